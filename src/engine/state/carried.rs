//! The part of a fighter that outlasts the fight.

use serde::{Deserialize, Serialize};

use crate::model::{Correction, Creature, CreatureId, EffectId, StartingEffect, UsableId, id_type};

id_type!(
    /// The caller's own number for a fighter whom it has restored. The rules never read it.
    HeroId(u32)
);

#[derive(Clone, Debug, PartialEq)]
pub struct Carried {
    /// As the files have it, without the corrections.
    pub creature: CreatureId,
    /// What `set` has changed.
    pub corrections: Vec<Correction>,
    pub hp: u32,
    pub max_hp: u32,
    pub items: Vec<(UsableId, u32)>,
    pub effects: Vec<LastingEffect>,
    /// How often it has used each ability whose uses come back only at a rest.
    pub used: Vec<(UsableId, u32)>,
}

/// An effect with no end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastingEffect {
    pub effect: EffectId,
    /// What is left of a barrier; 0 for one that is whole.
    pub absorb: u32,
    pub stacks: u32,
    /// What `value` reads in it.
    #[serde(default, skip_serializing_if = "crate::model::is_default")]
    pub value: i32,
}

/// The items and effects that a creature's fighters start with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    pub items: Vec<(UsableId, u32)>,
    pub effects: Vec<StartingEffect>,
}

impl Kit {
    pub fn of(creature: &Creature) -> Self {
        Self { items: creature.items.clone(), effects: creature.effects.clone() }
    }
}
