//! All that the players may know of a fight, as one value.
//!
//! The TV, the page for phones and `secha log --players` are drawn from a [`PlayerView`] and from
//! nothing else. It holds only finished words and the heroes' own numbers: no ids, whose gaps would
//! count the hidden, and no way back to the fight. So this folder is the one place that decides
//! what is secret.

mod call;
mod foes;
mod heroes;
mod markdown;

mod names;
mod present;
mod recap;
mod seen;
mod sentences;
mod sheet;
mod story;
#[cfg(test)]
mod tests;

pub use foes::{Foes, Wounds};
pub use heroes::{Cue, ShownHero, Urgency};
pub use names::PlayerNames;
pub use recap::recap;
pub use sheet::{Fact, Section};
pub use story::Passage;

use crate::engine::{Ending, Fight, FighterId, Keep, Modifier, Prompt};
use crate::model::{Announce, Outcome, UsableId};
use crate::session::Session;
use crate::text::{Lang, Narrator, say};
use crate::view::Mark;
use call::Call;
use present::Present;
use seen::Seen;

/// How many passages of the log the screen and the page have room for.
const RECENT_PASSAGES: usize = 6;
/// How many of those who act next are named.
const NAMED_NEXT: usize = 2;
/// In letters. Past it, the rest of a list of names is counted, or left out.
const ROOM_FOR_NAMES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub lang: Lang,
    pub round: u32,
    /// The party is between fights.
    pub is_in_camp: bool,
    /// How the fight ended, once it has.
    pub ending: Option<String>,
    pub call: Call,
    pub next: Vec<NextUp>,
    /// Each is followed by its helpers.
    pub heroes: Vec<ShownHero>,
    /// Everyone else who is in sight and not down.
    pub foes: Vec<Foes>,
    pub fallen_foes: usize,
    /// The oldest first.
    pub story: Vec<Passage>,
}

/// One of those who act next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextUp {
    pub name: String,
    pub is_hero: bool,
}

/// An effect that the players can see on someone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShownEffect {
    /// With its stacks, if it has several.
    pub name: String,
    /// Turns left, where 0 is the last. Only heroes' effects have them.
    pub turns: Option<u32>,
    pub mark: Mark,
}

impl PlayerView {
    /// With the latest few passages of the log.
    pub fn of(session: &Session, lang: Lang) -> Self {
        Self::with_passages(session, lang, RECENT_PASSAGES)
    }

    pub fn with_whole_log(session: &Session, lang: Lang) -> Self {
        Self::with_passages(session, lang, usize::MAX)
    }

    fn with_passages(session: &Session, lang: Lang, passages: usize) -> Self {
        let fight = session.fight();
        let names = PlayerNames::of(session);
        let seen = Seen::of(session);
        let witness = Witness { fight, lang, names: &names, seen: &seen };
        let present = Present::of(fight);
        let mut call = witness.call(&present);
        let others =
            if call.is_for_heroes { witness.others_called(session, &present) } else { Vec::new() };
        if !others.is_empty() {
            let names = witness.names(&Vec::from_iter(others.iter().map(|(who, _)| *who)));
            let also = say!(lang, "players-also-called", names = names);
            call.situation = format!("{} {also}", call.situation).trim_start().to_owned();
        }
        let next_up =
            |who: &FighterId| NextUp { name: witness.name(*who), is_hero: is_hero(fight, *who) };
        let ending = match fight.prompt() {
            Prompt::Over(ending) => Some(witness.ending(ending)),
            _ => None,
        };
        Self {
            lang,
            round: present.round,
            is_in_camp: fight.is_in_camp(),
            ending,
            next: present.queue.iter().take(NAMED_NEXT).map(next_up).collect(),
            heroes: witness.heroes(&present, &call, &others),
            call,
            foes: witness.foes(&present),
            fallen_foes: witness.fallen_foes(),
            story: witness.story(passages),
        }
    }

    /// Such as "Round 2", or nothing between fights.
    pub fn round_line(&self) -> String {
        if self.is_in_camp {
            String::new()
        } else {
            say!(self.lang, "players-round", round = self.round)
        }
    }

    /// Such as "Next: Wolf 3, then VESNA", or nothing if nobody is.
    pub fn next_line(&self) -> String {
        let loud =
            |next: &NextUp| if next.is_hero { next.name.to_uppercase() } else { next.name.clone() };
        match &self.next[..] {
            [] => String::new(),
            [first, second]
                if (first.name.chars().chain(second.name.chars())).count()
                    <= ROOM_FOR_NAMES / 2 =>
            {
                say!(self.lang, "players-next-then", first = loud(first), second = loud(second))
            }
            [first, ..] => say!(self.lang, "players-next", first = loud(first)),
        }
    }
}

/// A trap that the heroes have laid is on their side, and so is a creature that has gone over to
/// them, but neither is one of them.
fn is_hero(fight: &Fight, who: FighterId) -> bool {
    fight.came_as_player(who) && !fight.is_hazard(who)
}

/// Speaks of a fight as someone at the table sees it.
#[derive(Clone, Copy)]
struct Witness<'a> {
    fight: &'a Fight,
    lang: Lang,
    names: &'a PlayerNames,
    seen: &'a Seen<'a>,
}

impl<'a> Witness<'a> {
    fn name(self, who: FighterId) -> String {
        self.names.name(self.fight, who)
    }

    /// Such as "Wolf 1–4, Ogre", or "Svyatopolk, Vasilisa and 5 more".
    fn names(self, fighters: &[FighterId]) -> String {
        let list = |count: usize| self.names.list(self.fight, &fighters[..count]);
        let fits = |count: &usize| list(*count).chars().count() <= ROOM_FOR_NAMES;
        if fighters.len() <= 2 || fits(&fighters.len()) {
            return list(fighters.len());
        }
        let named = Vec::from_iter(2..fighters.len() - 1).partition_point(fits) + 1;
        format!(
            "{} {}",
            list(named),
            say!(self.lang, "players-more", count = fighters.len() - named)
        )
    }

    fn sees(self, who: FighterId) -> bool {
        !self.fight.fighter(who).is_unseen()
    }

    /// Only for the names of things: its sentences and its names of fighters are the GM's.
    fn things(self) -> Narrator<'a> {
        Narrator::new(self.lang, self.fight)
    }

    /// A trigger that only says something is a reminder for the GM, and no ability of a hero's.
    fn is_reminder(self, ability: UsableId) -> bool {
        let usable = &self.fight.encounter().usables[ability];
        usable.is_trigger() && usable.does.iter().all(|outcome| matches!(outcome, Outcome::Say(_)))
    }

    /// Such as "d20", or "d20+2" at a table that tells its totals.
    fn die(self, bonus: i32) -> String {
        self.lang.d20(if self.tells_totals() { bonus } else { 0 })
    }

    fn tells_totals(self) -> bool {
        self.fight.encounter().rules.announce == Announce::Totals
    }

    /// What a check needs, such as "10+". A total is no use without its bonus: "d20+2: 12+".
    fn needs(self, modifier: Modifier) -> String {
        let number = self.number_to_beat(modifier);
        if self.tells_totals() { format!("{}: {number}", self.die(modifier.bonus)) } else { number }
    }

    /// Such as "10+" or "10+, best of two".
    fn number_to_beat(self, modifier: Modifier) -> String {
        let number = self.things().target_number(modifier);
        match modifier.keep {
            None => number,
            Some(Keep::Best) => say!(self.lang, "players-best-of-two", number = number),
            Some(Keep::Worst) => say!(self.lang, "players-worst-of-two", number = number),
        }
    }

    /// A side of which nobody is in sight is not named.
    fn ending(self, ending: Ending) -> String {
        let is_in_sight =
            |side| self.fight.fighters().iter().any(|own| own.side == side && !own.is_unseen());
        match ending {
            Ending::Won(side) if is_in_sight(side) => {
                say!(self.lang, "players-won", side = self.things().side(side))
            }
            Ending::Won(_) => say!(self.lang, "players-over"),
            Ending::Draw => say!(self.lang, "players-draw"),
        }
    }
}
