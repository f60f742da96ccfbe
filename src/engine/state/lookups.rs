//! What is worked out from the definitions when it is first needed, and shared by a fight's copies.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::sheet::Sheet;
use crate::engine::{Fight, NameBase, Odds};
use crate::model::{CreatureId, Goal, IdVec};
use crate::names::key;

#[derive(Debug, Default)]
pub struct Lookups {
    /// By bonus, and by which die is kept.
    pub odds: OnceLock<Vec<[Odds; 3]>>,
    /// Of the creatures' names, and then of the given ones.
    name_keys: OnceLock<Vec<OnceLock<String>>>,
    /// Of the names in the sides' `Defeat` goals.
    goal_keys: OnceLock<BTreeMap<String, String>>,
    features: OnceLock<Features>,
    bare_sheets: OnceLock<IdVec<CreatureId, OnceLock<Box<Sheet>>>>,
}

/// Whether an encounter defines any of these at all. Most do not, and then the fighters need
/// not be searched for them at every hit and every fall.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    pub guards: bool,
    pub tied_effects: bool,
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

    /// The [`key`] of a name, if some side has to defeat those who bear it.
    pub(in crate::engine) fn goal_key(&self, name: &str) -> Option<&str> {
        let all = || {
            let goals = self.encounter.sides.iter().flat_map(|side| &side.wins);
            let keyed = goals.filter_map(|goal| match goal {
                Goal::Defeat(name) => Some((name.clone(), key(name))),
                Goal::Survive(_) => None,
            });
            keyed.collect()
        };
        self.lookups.goal_keys.get_or_init(all).get(name).map(String::as_str)
    }

    /// The sheet of a fighter of this creature who bears no effects.
    pub(super) fn bare_sheet(&self, creature: CreatureId) -> &Sheet {
        let all = || vec![OnceLock::new(); self.encounter.creatures.len()].into();
        let known = &self.lookups.bare_sheets.get_or_init(all)[creature];
        known.get_or_init(|| Box::new(Sheet::of(&self.encounter, creature)))
    }

    pub fn features(&self) -> Features {
        *self.lookups.features.get_or_init(|| Features {
            guards: self.encounter.usables.iter().any(|usable| usable.guards),
            tied_effects: self.encounter.effects.iter().any(|effect| effect.tied),
        })
    }
}
