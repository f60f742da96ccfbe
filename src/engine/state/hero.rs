//! One hero as a fight left them.

use serde::{Deserialize, Serialize};

use crate::model::{Correction, Creature, CreatureId, EffectId, Encounter, UsableId, is_default};
use crate::names::key;

/// A fighter of the players', or a pet or mercenary of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    /// The name that the file gave, then every other that the hero has gone by, the latest last.
    pub(in crate::engine) names: Vec<String>,
    /// Its owner's name, if it is a helper.
    #[serde(default, skip_serializing_if = "is_default")]
    pub owner: Option<String>,
    /// All that the ids below refer to, as it was defined in that fight. It has no sides.
    pub definitions: Encounter,
    /// As the files had it. Comparing it with the next fight's shows what the GM has changed since.
    pub(in crate::engine) creature: CreatureId,
    /// What `set` had changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::engine) corrections: Vec<Correction>,
    pub hp: u32,
    pub max_hp: u32,
    pub items: Vec<(UsableId, u32)>,
    pub effects: Vec<LastingEffect>,
    /// It was not in the party's latest fight.
    #[serde(skip)]
    pub sat_out: bool,
    /// It was read from its own fight, and not from a later one's memory of that.
    #[serde(skip)]
    pub(in crate::engine) is_firsthand: bool,
}

/// An effect with no end, which outlasts the fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastingEffect {
    pub effect: EffectId,
    /// What is left of a barrier.
    pub absorb: u32,
    pub stacks: u32,
}

impl Hero {
    /// The name that the file gave.
    pub fn name(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    pub fn latest_name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    pub fn answers_to(&self, name: &str) -> bool {
        let wanted = key(name);
        self.names.iter().any(|own| key(own) == wanted)
    }

    pub fn creature(&self) -> &Creature {
        &self.definitions.creatures[self.creature]
    }
}
