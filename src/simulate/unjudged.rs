//! What in a fight the estimate could not take into account.

use super::Estimate;
use super::reach::{Definition, Reach};
use crate::engine::Fight;
use crate::model::{Condition, Effect, Kind, Outcome, Usable};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unjudged {
    /// These have an `Ask`, which was always answered yes.
    pub questions: Vec<Definition>,
    /// These have a `Say`, or do nothing at all, so that the GM has to carry them out.
    pub narrated: Vec<Definition>,
    /// Effects that are only a name.
    pub labels: Vec<Definition>,
    /// Abilities, items and triggers on offer that the tactics never chose.
    pub unused: Vec<Definition>,
    /// How many reminders are still to come.
    pub reminders: usize,
}

impl Unjudged {
    pub fn of(start: &Fight, estimate: &Estimate) -> Self {
        let encounter = start.encounter();
        let reach = Reach::of(start);
        let reminders = encounter.reminders.iter().filter(|it| it.round > start.round()).count();
        let mut unjudged = Self { reminders, ..Self::default() };
        // A parry needs no outcome: its traits hold until the hit has landed.
        let is_answer = |id| {
            let usable: &Usable = &encounter.usables[id];
            usable.out_of_turn && !usable.in_use.parts.is_empty()
        };
        for definition in reach.definitions() {
            let mut leaves = reach.conditions(definition).flat_map(Condition::leaves);
            if leaves.any(|leaf| matches!(leaf, Condition::Ask(_))) {
                unjudged.questions.push(definition);
            }
            let says = reach.outcomes(definition).any(|it| matches!(it, Outcome::Say(_)));
            let list = match definition {
                _ if says => &mut unjudged.narrated,
                Definition::Usable(id) => match &encounter.usables[id] {
                    usable if usable.kind == Kind::Resource || usable.ends() => continue,
                    usable if !usable.passive.is_empty() && usable.does.is_empty() => continue,
                    _ if reach.outcomes(definition).next().is_none() && !is_answer(id) => {
                        &mut unjudged.narrated
                    }
                    usable if (!usable.is_passive() || usable.may) && estimate.uses[id] == 0 => {
                        &mut unjudged.unused
                    }
                    _ => continue,
                },
                Definition::Effect(id)
                    if does_nothing(&encounter.effects[id]) && !reach.mentioned.contains(&id) =>
                {
                    &mut unjudged.labels
                }
                Definition::Effect(_) | Definition::Weapon(..) | Definition::Creature(_) => {
                    continue;
                }
            };
            list.push(definition);
        }
        unjudged
    }
}

/// Whatever its text says, and whether or not it is marked as harmful.
fn does_nothing(effect: &Effect) -> bool {
    Effect { text: String::new(), harmful: false, stacks: None, tied: false, ..effect.clone() }
        .is_label()
}
