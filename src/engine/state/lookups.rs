//! What is worked out from the definitions when it is first needed, and shared by a fight's copies.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::engine::{Fight, NameBase, Odds};
use crate::model::{Goal, IdVec, TagId};
use crate::names::key;

#[derive(Debug, Default)]
pub struct Lookups {
    /// By bonus, and by which die is kept.
    pub odds: OnceLock<Vec<[Odds; 3]>>,
    /// Of the creatures' names, and then of the given ones.
    name_keys: OnceLock<Vec<OnceLock<String>>>,
    /// Of the names in the sides' `Defeat` goals.
    goal_keys: OnceLock<BTreeMap<String, String>>,
    tag_keys: OnceLock<IdVec<TagId, String>>,
    pub with_dummy: OnceLock<Fight>,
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

    /// Whether a tag is spelt like this name, so that `By` may mean either.
    pub(in crate::engine) fn is_tag_of_name(&self, tag: TagId, name: &str) -> bool {
        let all = || self.encounter.tags.iter().map(|tag| key(tag)).collect::<Vec<_>>().into();
        self.lookups.tag_keys.get_or_init(all)[tag] == key(name)
    }
}
