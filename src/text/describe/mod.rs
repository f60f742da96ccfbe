//! What a weapon, ability, item or effect does: in a few words, or in whole sentences.

mod blows;
mod conditions;
mod effects;
mod formulas;
mod outcomes;
#[cfg(test)]
mod tests;
mod traits;
mod usables;

use super::{Narrator, capitalized, say};
use crate::engine::FighterId;
use crate::model::{Aim, Outcome, Subject, Trigger, Usable};

/// How much is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A few words, for a row of a menu or a pane.
    Brief,
    /// Whole sentences.
    Full,
}

/// Describes one definition. It holds whatever is known of whom that will concern.
#[derive(Clone, Copy)]
struct Describer<'a> {
    narrator: Narrator<'a>,
    detail: Detail,
    /// The user, or an effect's bearer.
    user: Option<FighterId>,
    /// Whoever placed the effect.
    placer: Option<FighterId>,
    /// How many stacks of the effect are borne.
    stacks: Option<u32>,
    runs: Runs,
    /// The target is the user, as it always is in an effect.
    is_on_self: bool,
    /// Picks the words for `last`, by the outcome that has set it.
    last: &'static str,
}

/// When the outcomes will run.
#[derive(Clone, Copy, PartialEq)]
enum Runs {
    /// As soon as they are chosen, so all that they read of the user is known.
    Now,
    On(Trigger),
    /// After something else may have changed what they read, as in an effect's later turns.
    Later,
}

impl<'a> Describer<'a> {
    fn new(narrator: Narrator<'a>, detail: Detail, user: Option<FighterId>) -> Self {
        Self {
            narrator,
            detail,
            user,
            placer: None,
            stacks: None,
            runs: Runs::Now,
            is_on_self: false,
            last: "unknown",
        }
    }

    fn of_usable(
        narrator: Narrator<'a>,
        detail: Detail,
        user: Option<FighterId>,
        usable: &Usable,
    ) -> Self {
        let runs = usable.on.map_or(Runs::Now, Runs::On);
        let is_on_self = usable.aim == Some(Aim::User);
        Self { runs, is_on_self, ..Self::new(narrator, detail, user) }
    }

    fn of_effect(narrator: Narrator<'a>, detail: Detail, bearer: Option<FighterId>) -> Self {
        Self { runs: Runs::Later, is_on_self: true, ..Self::new(narrator, detail, bearer) }
    }

    /// For what follows this outcome in its list.
    fn after(self, outcome: &Outcome) -> Self {
        let last = match outcome {
            Outcome::Damage(..) | Outcome::Drain(..) => "damage",
            Outcome::Heal(_) => "healing",
            Outcome::Give(..) | Outcome::Restore(..) => "given",
            Outcome::Take(..) => "taken",
            Outcome::OnSelf(outcomes) => outcomes.iter().fold(self, Self::after).last,
            Outcome::If { then, otherwise, .. } => {
                let [then, otherwise] =
                    [then, otherwise].map(|branch| branch.iter().fold(self, Self::after).last);
                if then == otherwise { then } else { "unknown" }
            }
            Outcome::Apply(..)
            | Outcome::Cure(_)
            | Outcome::Summon(..)
            | Outcome::Cleanse
            | Outcome::Dispel
            | Outcome::Say(_)
            | Outcome::Strike
            | Outcome::Ward
            | Outcome::Redirect => self.last,
        };
        Self { last, ..self }
    }

    /// Picks a message's variant.
    fn style(self) -> &'static str {
        match self.detail {
            Detail::Brief => "brief",
            Detail::Full => "full",
        }
    }

    /// Picks the variant of a message that speaks of someone by the part that it plays.
    fn role(self, subject: Subject) -> &'static str {
        match (subject, self.runs) {
            (Subject::User, _) => "user",
            (Subject::Placer, _) => "placer",
            (Subject::Target, _) if self.is_on_self => "user",
            (Subject::Target, _) | (Subject::Other, Runs::On(Trigger::Hits)) => "target",
            (Subject::Other, Runs::On(Trigger::Kills)) => "victim",
            (Subject::Other, Runs::On(Trigger::AllyFalls)) => "fallen",
            (Subject::Other, _) => "attacker",
        }
    }

    fn fighter(self, subject: Subject) -> Option<FighterId> {
        match subject {
            Subject::User => self.user,
            Subject::Target => self.user.filter(|_| self.is_on_self),
            Subject::Placer => self.placer,
            Subject::Other => None,
        }
    }

    /// By name if it is known who that is, and otherwise such as `the attacker`.
    fn name(self, subject: Subject) -> String {
        match self.fighter(subject) {
            Some(who) => self.narrator.fighter(who),
            None => say!(self.narrator.lang, "role-name", role = self.role(subject)),
        }
    }

    /// `a, b and c`, with `last` the message that joins the last two.
    fn series(self, mut parts: Vec<String>, last: &str) -> String {
        match parts.pop() {
            Some(right) if !parts.is_empty() => {
                say!(self.narrator.lang, last, left = parts.join(", "), right = right)
            }
            only => only.unwrap_or_default(),
        }
    }
}

/// Each phrase as a sentence. They all begin with a word of ours, or with a name.
fn sentences(phrases: impl IntoIterator<Item = String>) -> String {
    let sentence = |phrase: String| {
        let has_its_stop = phrase.trim_end_matches('"').ends_with(['.', '!', '?']);
        capitalized(&phrase) + if has_its_stop { "" } else { "." }
    };
    let phrases = phrases.into_iter().filter(|phrase| !phrase.is_empty());
    phrases.map(sentence).collect::<Vec<_>>().join(" ")
}

fn listed(phrases: impl IntoIterator<Item = String>) -> String {
    phrases.into_iter().filter(|phrase| !phrase.is_empty()).collect::<Vec<_>>().join(", ")
}
