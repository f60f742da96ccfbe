//! The recap of a fight for the group's chat: plain text that fits one message.
//!
//! It is in this folder because the players read it, and takes from [`Witness`] what they know.

mod highlights;
#[cfg(test)]
mod tests;

use super::present::Present;
use super::seen::Seen;
use super::{PlayerNames, Witness, is_hero};
use crate::engine::{FighterId, Prompt, Status};
use crate::session::Session;
use crate::text::{Lang, say};
use highlights::{HeroFigures, Highlights, TurningPoint};

/// Discord's limit, which is the lowest among the usual chats.
const LONGEST_RECAP: usize = 2_000;
/// The heroes' lines leave the rest for the turning points.
const ROOM_FOR_HEROES: usize = 1_100;
const ROOM_FOR_FALLEN: usize = 200;
const MOST_TURNING_POINTS: usize = 10;
const LONGEST_NAME: usize = 40;

pub fn recap(session: &Session, lang: Lang) -> String {
    let names = PlayerNames::of(session);
    let seen = Seen::of(session);
    let witness = Witness { fight: session.fight(), lang, names: &names, seen: &seen };
    let Highlights { turning_points, figures } = witness.highlights();

    let result = [Some(witness.result()), witness.defeated()];
    let result = result.into_iter().flatten().collect::<Vec<_>>().join("\n") + "\n";
    let heroes = witness.fight.fighters().ids().filter(|who| witness.has_a_line(*who));
    let heroes: Vec<_> = heroes.map(|who| witness.hero_line(who, figures[who])).collect();
    let heroes = if heroes.is_empty() {
        String::new()
    } else {
        section(&say!(lang, "recap-heroes"), &within(ROOM_FOR_HEROES, heroes, lang))
    };
    let room = LONGEST_RECAP.saturating_sub(length(&result) + length(&heroes));
    [result, story(turning_points, room, lang), heroes].concat()
}

/// As chats count it: a letter outside the basic plane, such as an emoji, is two.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

fn section(heading: &str, lines: &[String]) -> String {
    format!("\n{heading}\n{}\n", lines.join("\n"))
}

/// As many as there is room for, and then how many are left out.
fn within(room: usize, mut parts: Vec<String>, lang: Lang) -> Vec<String> {
    let mut used = 0;
    let fits = |part: &&String| {
        used += length(part) + ", ".len();
        used <= room
    };
    let kept = parts.iter().take_while(fits).count();
    let left_out = parts.drain(kept..).count();
    parts.extend((left_out > 0).then(|| say!(lang, "recap-more", count = left_out)));
    parts
}

/// The weightiest turning points that fit, in the order in which they came, a line for each round.
fn story(points: Vec<TurningPoint>, room: usize, lang: Lang) -> String {
    let mut by_weight: Vec<_> = (0..points.len()).collect();
    by_weight.sort_by_key(|place| std::cmp::Reverse((points[*place].weight, *place)));
    let told = |count: usize| {
        let mut places = by_weight[..count].to_vec();
        places.sort_unstable();
        let line = |places: &[usize]| {
            let texts: Vec<_> = places.iter().map(|place| points[*place].text.as_str()).collect();
            say!(lang, "recap-round", round = points[places[0]].round, text = texts.join(" "))
        };
        let rounds = places.chunk_by(|a, b| points[*a].round == points[*b].round);
        section(&say!(lang, "recap-story"), &rounds.map(line).collect::<Vec<_>>())
    };
    let counts = (1..=points.len().min(MOST_TURNING_POINTS)).rev();
    counts.map(told).find(|text| length(text) <= room).unwrap_or_default()
}

impl Witness<'_> {
    fn short_name(self, who: FighterId) -> String {
        shortened(&self.name(who))
    }

    fn result(self) -> String {
        let round = Present::of(self.fight).round;
        match self.fight.prompt() {
            Prompt::Over(ending) => {
                say!(self.lang, "recap-over", ending = self.ending(ending), count = round)
            }
            _ => say!(self.lang, "tally-unfinished", round = round),
        }
    }

    /// Such as `Defeated: Wolf ×4, Werewolf.`
    fn defeated(self) -> Option<String> {
        let fight = self.fight;
        let is_defeated = |who: &FighterId| {
            self.sees(*who) && !fight.is_player(*who) && fight.fighter(*who).status == Status::Down
        };
        let fallen = fight.fighters().ids().filter(is_defeated);
        let mut names: Vec<_> = fallen.map(|who| self.names.base(fight, who)).collect();
        names.sort_unstable();
        let counted = |same: &[&str]| match (shortened(same[0]), same.len()) {
            (name, 1) => name,
            (name, count) => format!("{name} ×{count}"),
        };
        let kinds = names.chunk_by(|a, b| a == b).map(counted).collect();
        let kinds = within(ROOM_FOR_FALLEN, kinds, self.lang).join(", ");
        (!names.is_empty()).then(|| say!(self.lang, "recap-defeated", names = kinds))
    }

    fn has_a_line(self, who: FighterId) -> bool {
        self.sees(who) && is_hero(self.fight, who) && !self.fight.fighter(who).is_summon()
    }

    /// Such as `Bran (19/30): dealt 45, took 11, blocked 3 hits.`
    fn hero_line(self, who: FighterId, figures: HeroFigures) -> String {
        let lang = self.lang;
        let fighter = self.fight.fighter(who);
        let state = match fighter.status {
            Status::Down | Status::Left => lang.status(fighter.status),
            _ => format!("{}/{}", fighter.hp, fighter.max_hp),
        };
        let counts = [
            ("recap-dealt", figures.dealt),
            ("recap-taken", figures.taken),
            ("recap-healed", figures.healed),
            ("recap-felled", figures.felled),
            ("recap-stopped", figures.stopped),
        ];
        let counts = counts.into_iter().filter(|(_, count)| *count > 0);
        let counts: Vec<_> = counts.map(|(id, count)| say!(lang, id, count = count)).collect();
        if counts.is_empty() {
            format!("{} ({state})", self.short_name(who))
        } else {
            format!("{} ({state}): {}", self.short_name(who), counts.join(", "))
        }
    }
}
