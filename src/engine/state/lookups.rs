//! What is worked out from the definitions when it is first needed, and shared by a fight's copies.

use std::sync::OnceLock;

use crate::engine::{Fight, NameBase, Odds};
use crate::names::key;

#[derive(Debug, Default)]
pub struct Lookups {
    /// By bonus, and by which die is kept.
    pub odds: OnceLock<Vec<[Odds; 3]>>,
    /// Of the creatures' names, and then of the given ones.
    name_keys: OnceLock<Vec<OnceLock<String>>>,
    has_guards: OnceLock<bool>,
}

impl Fight {
    /// The [`key`] of a name without its number.
    pub(in crate::engine) fn base_key(&self, base: NameBase) -> &str {
        let creatures = self.encounter.creatures.len();
        let all = || vec![OnceLock::new(); creatures + self.encounter.names.len()];
        let place = match base {
            NameBase::Creature(creature) => usize::from(creature),
            NameBase::Given(name) => creatures + usize::from(name),
        };
        self.lookups.name_keys.get_or_init(all)[place].get_or_init(|| key(self.base_name(base)))
    }

    /// Whether the encounter defines any guard at all. Most do not, and every hit asks.
    pub(in crate::engine) fn defines_guards(&self) -> bool {
        *self.lookups.has_guards.get_or_init(|| self.encounter.usables.iter().any(|it| it.guards))
    }
}
