//! The part of the report that is in words: the verdict, what would change it, and its limits.

use super::ReportRole::{self, Faint, Heading, Plain};
use super::numbers::in_words;
use super::{Figures, ReportLine, clipped, definition_names};
use crate::engine::FighterId;
use crate::simulate::{Cost, Danger, Definition, LONG_ROUNDS, Unjudged, Variation, heroes};
use crate::text::{Lang, fighter_name, say};

const COLUMNS: usize = 80;
/// The most names in one list of what was not judged.
const MOST_NAMES: usize = 12;

pub fn danger_name(lang: Lang, danger: Danger) -> String {
    match danger {
        Danger::Easy => say!(lang, "odds-easy"),
        Danger::Moderate => say!(lang, "odds-moderate"),
        Danger::Hard => say!(lang, "odds-hard"),
        Danger::Even => say!(lang, "odds-even"),
        Danger::Deadly => say!(lang, "odds-deadly"),
    }
}

impl Figures<'_> {
    pub(super) fn headline(self) -> Option<ReportLine> {
        let rating = self.estimate.rating(self.fight)?;
        let word = danger_name(self.lang, rating.danger);
        let word =
            if rating.is_long { say!(self.lang, "odds-and-long", word = word) } else { word };
        let lead = say!(self.lang, "odds-danger") + " ";
        Some(ReportLine::of(Heading, lead).and(ReportRole::Danger(rating.danger), word))
    }

    pub(super) fn verdict(self) -> Vec<ReportLine> {
        let lang = self.lang;
        let Some(rating) = self.estimate.rating(self.fight) else {
            let never_ends = self.estimate.unfinished * 2 >= self.estimate.fights;
            let why = if never_ends { "odds-never-ends" } else { "odds-no-players" };
            return wrapped(Plain, &say!(lang, why), "");
        };
        let by_wins = say!(
            lang,
            "odds-grounds",
            wins = in_words(lang, rating.wins),
            falls = in_words(lang, rating.any_falls),
        );
        let cost = rating.raised_by.map(|cost| match cost {
            Cost::ManyFall => say!(lang, "odds-cost-many-fall"),
            Cost::SomeoneFalls => say!(lang, "odds-cost-someone-falls"),
            Cost::Length => say!(lang, "odds-cost-length", rounds = LONG_ROUNDS),
        });
        let sentences = [Some(by_wins), cost, self.risk()];
        let sentences = sentences.into_iter().flatten().flat_map(|it| wrapped(Plain, &it, ""));
        self.headline().into_iter().chain(sentences).collect()
    }

    pub(super) fn variations(self, variations: &[Variation]) -> Vec<ReportLine> {
        let lang = self.lang;
        let present = self.estimate.danger(self.fight);
        let line = |&Variation { creature, more, is_all, danger }: &Variation| {
            let name = clipped(&self.fight.encounter().creatures[creature].name);
            let count = more.unsigned_abs();
            let change = match more {
                _ if is_all => say!(lang, "odds-without", name = name),
                ..0 => say!(lang, "odds-fewer", name = name, count = count),
                _ => say!(lang, "odds-more", name = name, count = count),
            };
            let word = danger_name(lang, danger);
            let is_same = present == Some(danger);
            let word = if is_same { say!(lang, "odds-still", word = word) } else { word };
            ReportLine::of(Plain, format!("  {change} ")).and(ReportRole::Danger(danger), word)
        };
        let heading = (!variations.is_empty()).then(|| say!(lang, "odds-variations"));
        let heading = heading.map(|heading| ReportLine::of(Heading, heading));
        heading.into_iter().chain(variations.iter().map(line)).collect()
    }

    pub(super) fn unjudged(self) -> Vec<ReportLine> {
        let lang = self.lang;
        let Unjudged { questions, narrated, labels, unused, reminders } =
            Unjudged::of(self.fight, self.estimate);
        let lists = [
            ("odds-questions", questions),
            ("odds-narrated", narrated),
            ("odds-labels", labels),
            ("odds-unused", unused),
        ];
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        let sentences = lists
            .map(|(message, list)| say!(lang, message, names = self.names(&list)))
            .chain((reminders > 0).then(|| say!(lang, "odds-reminders", count = reminders)));
        [ReportLine::of(Heading, say!(lang, "odds-unjudged"))]
            .into_iter()
            .chain(sentences.flat_map(|sentence| wrapped(Plain, &sentence, "  ")))
            .chain(wrapped(Faint, &say!(lang, "odds-never-judged"), "  "))
            .collect()
    }

    fn names(self, list: &[Definition]) -> String {
        let list = definition_names(self.narrator(), list);
        let names: Vec<_> = list.iter().take(MOST_NAMES).map(|name| clipped(name)).collect();
        match list.len() - names.len() {
            0 => names.join(", "),
            more => say!(self.lang, "odds-and-more", names = names.join(", "), count = more),
        }
    }

    /// The hero who is the likeliest to fall.
    pub(super) fn risk(self) -> Option<String> {
        let falls = |who: &FighterId| self.estimate.fighters[*who].falls;
        let who = heroes(self.fight).max_by_key(falls).filter(|who| falls(who) > 0)?;
        let name = clipped(&fighter_name(self.fight, who));
        let percent = in_words(self.lang, self.estimate.per_fight(falls(&who)));
        Some(say!(self.lang, "odds-brief-risk", name = name, percent = percent))
    }
}

/// Lines after the first stand further in, if the first does.
pub(super) fn wrapped(role: ReportRole, text: &str, indent: &str) -> Vec<ReportLine> {
    let hanging = indent.repeat(2);
    let options =
        textwrap::Options::new(COLUMNS).initial_indent(indent).subsequent_indent(&hanging);
    textwrap::wrap(text, options).into_iter().map(|line| ReportLine::of(role, line)).collect()
}
