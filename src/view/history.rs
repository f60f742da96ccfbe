//! The party's history in words.

use std::collections::BTreeMap;
use std::time::SystemTime;

use chrono::{DateTime, Local};

use super::{HeroSummary, fate_name};
use crate::campaign::{Happening, Stage, Summary};
use crate::names::plain_line;
use crate::party::{Hero, Party};
use crate::text::{Lang, say};

pub fn date(time: SystemTime, lang: Lang) -> String {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let time = DateTime::from_timestamp(seconds.try_into().unwrap_or(0), 0).unwrap_or_default();
    let format = match lang {
        Lang::En => "%Y-%m-%d %H:%M",
        Lang::Ru => "%d.%m.%Y %H:%M",
    };
    time.with_timezone(&Local).format(format).to_string()
}

pub fn happening(summary: &Summary, lang: Lang) -> String {
    match &summary.happening {
        Happening::Fight { title, winner } => {
            let fight = plain_line(title);
            match (summary.stage(), winner) {
                (Some(Stage::UnderWay { round }), _) => {
                    say!(lang, "history-under-way", fight = fight, round = round)
                }
                (_, Some(side)) => {
                    say!(lang, "history-won", fight = fight, side = plain_line(side))
                }
                (_, None) => say!(lang, "history-fight", fight = fight),
            }
        }
        Happening::Camp => say!(lang, "camp-title"),
        Happening::SetUp => say!(lang, "history-between-fights"),
        Happening::Discarded { title } => {
            say!(lang, "history-discarded", fight = plain_line(title))
        }
        Happening::WentBack { to } => say!(lang, "history-went-back", date = date(*to, lang)),
        Happening::Settled { .. } => say!(lang, "history-settled"),
        Happening::Founded => say!(lang, "history-founded"),
    }
}

/// Like [`happening`], but a camp is told by the fight before it.
pub fn whereabouts(summary: &Summary, lang: Lang) -> String {
    match &summary.link {
        Some(link) if link.stage == Stage::Camp && !link.title.is_empty() => {
            say!(lang, "history-camp-after", fight = plain_line(&link.title))
        }
        _ => happening(summary, lang),
    }
}

/// A line for each hero who stands otherwise in `then`, such as `Olga: 12/30 → 30/30; Gold 30 → 0`.
pub fn party_changes(now: &Party, then: &Party, lang: Lang) -> Vec<String> {
    let line = |hero: &Hero| {
        let other =
            then.heroes.iter().find(|it| it.owner == hero.owner && it.is_named(hero.name()))?;
        let changes = hero_changes(hero, other, lang);
        (!changes.is_empty()).then(|| format!("{}: {}", hero.name(), changes.join("; ")))
    };
    now.heroes.iter().filter_map(line).collect()
}

fn hero_changes(now: &Hero, then: &Hero, lang: Lang) -> Vec<String> {
    let mut changes = Vec::new();
    let mut compare = |label: &str, [now, then]: [String; 2]| {
        changes.extend((now != then).then(|| format!("{label} {now} → {then}").trim().to_owned()));
    };
    let both = |describe: &dyn Fn(&Hero) -> String| [now, then].map(describe);
    let fate =
        |hero: &Hero| fate_name(hero.fate, lang).unwrap_or_else(|| say!(lang, "fate-is-active"));
    compare("", both(&fate));
    compare("", both(&|hero| format!("{}/{}", hero.hp, hero.max_hp)));

    let mut counts: BTreeMap<String, [u32; 2]> = BTreeMap::new();
    for (side, hero) in [now, then].into_iter().enumerate() {
        let name = |id| hero.definitions.usables[id].name.clone();
        let used = hero
            .used
            .iter()
            .map(|&(id, times)| (say!(lang, "history-used", ability = name(id)), times));
        for (label, count) in hero.items.iter().map(|&(id, count)| (name(id), count)).chain(used) {
            counts.entry(label).or_default()[side] = count;
        }
    }
    counts.iter().for_each(|(label, counts)| compare(label, counts.map(|count| count.to_string())));

    let effects = |hero: &Hero| {
        let names: Vec<_> =
            HeroSummary::of_hero(lang, hero).effects.into_iter().map(|it| it.0).collect();
        if names.is_empty() { say!(lang, "history-no-effects") } else { names.join(", ") }
    };
    compare("", both(&effects));
    changes
}
