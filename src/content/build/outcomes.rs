//! Outcomes such as `Damage("1d6")`, and which of them may stand where.

use super::Builder;
use super::values::Keywords;
use crate::content::problem::{Category, Problem};
use crate::content::syntax::{self, Call};
use crate::model::Outcome;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Damage,
    Drain,
    Heal,
    Apply,
    Cure,
    Summon,
    Restore,
    Ward,
}

use Verb::*;

const VERBS: &Keywords<Verb> = &[
    ("Damage", Damage),
    ("Drain", Drain),
    ("Heal", Heal),
    ("Apply", Apply),
    ("Cure", Cure),
    ("Summon", Summon),
    ("Restore", Restore),
    ("Ward", Ward),
];

pub const ON_HIT: &[Verb] = &[Damage, Drain, Apply, Cure];
pub const EACH_TURN: &[Verb] = &[Damage, Heal, Restore];
pub const OF_ITEM: &[Verb] = &[Damage, Drain, Heal, Apply, Cure, Summon, Restore];
pub const OF_ABILITY: &[Verb] = &[Damage, Drain, Heal, Apply, Cure, Summon, Restore, Ward];

impl Verb {
    /// Every way of writing it, in a form that reads the same in any language.
    fn examples(self) -> &'static str {
        match self {
            Damage => r#"Damage("1d6"), Damage("1d6", "…")"#,
            Drain => r#"Drain("1d6"), Drain("1d6", "…")"#,
            Heal => r#"Heal("1d6")"#,
            Apply => r#"Apply("…", 2), Apply("…")"#,
            Cure => r#"Cure("…")"#,
            Summon => r#"Summon("…", 3), Summon("…")"#,
            Restore => r#"Restore("…", 1)"#,
            Ward => "Ward",
        }
    }
}

impl Builder<'_> {
    pub(super) fn outcome(&mut self, call: &Call, allowed: &[Verb]) -> Option<Outcome> {
        let (word, verb) = self.read(call.word, |written, at| syntax::word(written, at, VERBS))?;
        if !allowed.contains(&verb) {
            let words = VERBS.iter().filter(|(_, verb)| allowed.contains(verb));
            let allowed = words.map(|(word, _)| *word).collect();
            self.report(Problem::MisplacedOutcome { outcome: word, allowed }, call.word);
            return None;
        }
        let arguments = match call.arguments.as_deref() {
            Some([]) => Some((None, None)),
            Some(&[first @ Some(_)]) => Some((first, None)),
            Some(&[first @ Some(_), second]) => Some((first, second)),
            _ => None,
        };
        Some(match (verb, arguments) {
            (Damage, Some((Some(dice), kind))) => {
                Outcome::Damage(self.dice(dice), self.dealt_kind(kind))
            }
            (Drain, Some((Some(dice), kind))) => {
                Outcome::Drain(self.dice(dice), self.dealt_kind(kind))
            }
            (Heal, Some((Some(dice), None))) => Outcome::Heal(self.dice(dice)),
            (Apply, Some((Some(effect), actions))) => {
                let actions = self.count(actions).map(Into::into);
                Outcome::Apply(self.resolve(Category::Effect, effect)?, actions)
            }
            (Cure, Some((Some(effect), None))) => {
                Outcome::Cure(self.resolve(Category::Effect, effect)?)
            }
            (Summon, Some((Some(creature), actions))) => {
                let actions = self.count(actions).map(Into::into);
                Outcome::Summon(self.resolve(Category::Creature, creature)?, actions)
            }
            (Restore, Some((Some(item), Some(count)))) => {
                let count = self.count(count).map(Into::into);
                Outcome::Restore(self.resolve(Category::Item, item)?, count?)
            }
            (Ward, Some((None, None))) => Outcome::Ward,
            _ => {
                self.report(Problem::Arguments(verb.examples()), call.place);
                return None;
            }
        })
    }
}
