//! What a weapon, ability, item or effect does: in a few words, or in whole sentences.
//!
//! The sentences are those of the language's description. Only what cannot change before an outcome
//! runs is worked out, and the rest is named.

mod conditions;
mod definitions;
mod effects;
mod formulas;
mod outcomes;
#[cfg(test)]
mod tests;
mod traits;
mod triggers;
mod usables;
mod words;

pub use definitions::definition_card;

use super::{Lang, Narrator, capitalized, say};
use crate::engine::{Fight, FighterId};
use crate::model::{Aim, Encounter, Moment, Outcome, Usable, Who};

/// How much is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A few words, for a row of a menu or a pane.
    Brief,
    /// Whole sentences.
    Full,
    /// Whole sentences for the players: with nothing that is written for the GM's eyes, nobody's
    /// name or figures but the holder's, and no word of what a harmful effect will set off.
    Public,
}

/// Describes one definition. It holds whatever is known of whom that will concern.
#[derive(Clone, Copy)]
struct Describer<'a> {
    lang: Lang,
    encounter: &'a Encounter,
    fight: Option<&'a Fight>,
    detail: Detail,
    /// Nothing secret is said, however brief a part of the text is.
    is_public: bool,
    /// The user, or an effect's bearer.
    user: Option<FighterId>,
    /// Whoever placed the effect.
    placer: Option<FighterId>,
    /// How many stacks of the effect are borne.
    stacks: Option<u32>,
    steady: Steady,
    /// The first moment of the trigger that is being described.
    moment: Option<Moment>,
    /// Whom `Target` and `Subject` come to here.
    target: Who,
    subject: Who,
    /// The power of a hit that is about to land.
    power: Option<u32>,
    /// Between what two numbers the next outcome of that hit will lie, if that is known.
    bounds: Option<(u32, u32)>,
    /// Picks the words for `last`, by the outcome that has set it.
    last: &'static str,
}

/// What will still be as it is now when the outcome runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Steady {
    Nothing,
    /// The stats that a creature has of its own, and its maximum.
    Sheet,
    /// It runs as soon as it is chosen, and before anything else.
    Everything,
}

impl<'a> Narrator<'a> {
    fn describer(self, detail: Detail, user: Option<FighterId>) -> Describer<'a> {
        let describer = Describer::new(self.lang, self.fight.encounter(), detail);
        Describer { fight: Some(self.fight), user, ..describer }
    }
}

impl<'a> Describer<'a> {
    fn new(lang: Lang, encounter: &'a Encounter, detail: Detail) -> Self {
        Self {
            lang,
            encounter,
            fight: None,
            detail,
            is_public: detail == Detail::Public,
            user: None,
            placer: None,
            stacks: None,
            steady: Steady::Everything,
            moment: None,
            target: Who::Target,
            subject: Who::User,
            power: None,
            bounds: None,
            last: "unknown",
        }
    }

    fn for_usable(self, usable: &Usable) -> Self {
        let is_paid = usable.hp_cost > 0 || !usable.costs.is_empty();
        let is_put_off = is_paid || usable.is_trigger() || usable.is_on_many() || usable.windup > 0;
        let target = match usable.aim {
            Some(Aim::User) => Who::User,
            _ => Who::Target,
        };
        Self {
            moment: usable.on.first().copied(),
            subject: if usable.whose.is_some() { Who::Subject } else { Who::User },
            ..if is_put_off { self.later() } else { self }.aimed_at(target)
        }
    }

    /// For an effect's own lists.
    fn for_effect(self) -> Self {
        Self { moment: None, power: None, ..self.later().aimed_at(Who::User) }
    }

    fn later(self) -> Self {
        Self { steady: self.steady.min(Steady::Sheet), ..self }
    }

    /// With no name replaced by its number.
    fn unread(self) -> Self {
        Self { steady: Steady::Nothing, stacks: None, ..self }
    }

    fn aimed_at(self, target: Who) -> Self {
        Self { target, ..self }
    }

    fn briefly(self) -> Self {
        Self { detail: Detail::Brief, ..self }
    }

    fn is_brief(self) -> bool {
        self.detail == Detail::Brief
    }

    /// For what follows this outcome in its list.
    fn after(self, outcome: &Outcome) -> Self {
        let ends = outcome.branches().map(|branch| branch.iter().fold(self, Self::after));
        let ends: Vec<_> = ends.collect();
        let last = match outcome {
            Outcome::Damage(..) | Outcome::Drain(..) => "damage",
            Outcome::Heal(_) => "healing",
            Outcome::Give(..) | Outcome::Restore(..) => "given",
            Outcome::Take(..) => "taken",
            Outcome::Apply(..) | Outcome::Say(_) | Outcome::After(..) | Outcome::Remember(_) => {
                self.last
            }
            _ if !ends.is_empty() && ends.iter().all(|end| end.last == ends[0].last) => {
                ends[0].last
            }
            _ => "unknown",
        };
        let keeps_the_sheet = match *outcome {
            Outcome::Apply(effect, _) => self.encounter.effects[effect].traits.stats.is_empty(),
            Outcome::Set(..) | Outcome::Add(..) | Outcome::MaxHp(_) => false,
            _ => ends.iter().all(|end| end.steady != Steady::Nothing),
        };
        let steady = if keeps_the_sheet { self.later().steady } else { Steady::Nothing };
        Self { last, steady, bounds: None, ..self }
    }

    /// Picks a message's variant.
    fn style(self) -> &'static str {
        if self.is_brief() { "brief" } else { "full" }
    }

    fn narrator(self) -> Option<Narrator<'a>> {
        self.fight.map(|fight| Narrator::new(self.lang, fight))
    }

    /// `a, b and c`, with `last` the message that joins the last two.
    fn series(self, mut parts: Vec<String>, last: &str) -> String {
        match parts.pop() {
            Some(right) if !parts.is_empty() => {
                say!(self.lang, last, left = parts.join(", "), right = right)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// As sentences, or in brief as one row.
    fn paragraph(self, phrases: impl IntoIterator<Item = String>) -> String {
        if self.is_brief() { joined(phrases, "; ") } else { sentences(phrases) }
    }
}

/// Each phrase as a sentence. They all begin with a word of ours, or with a name.
fn sentences(phrases: impl IntoIterator<Item = String>) -> String {
    let sentence = |phrase: String| {
        let has_its_stop = phrase.trim_end_matches('"').ends_with(['.', '!', '?']);
        capitalized(&phrase) + if has_its_stop { "" } else { "." }
    };
    joined(phrases.into_iter().filter(|phrase| !phrase.is_empty()).map(sentence), " ")
}

fn listed(phrases: impl IntoIterator<Item = String>) -> String {
    joined(phrases, ", ")
}

fn joined(phrases: impl IntoIterator<Item = String>, separator: &str) -> String {
    phrases.into_iter().filter(|phrase| !phrase.is_empty()).collect::<Vec<_>>().join(separator)
}

/// `label: text`, or whichever of them is not empty.
fn labelled(label: String, text: String) -> String {
    joined([label, text], ": ")
}
