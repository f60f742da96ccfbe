//! A blow: one run of a list of outcomes on one target.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::engine::{FighterId, Landing, UsableRef};
use crate::model::{
    Bonus, CreatureId, EffectId, Encounter, LastingIndex, UsableId, Weapon, is_default,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    /// The user of its list, who rolls its dice. For an effect that is the bearer.
    pub from: FighterId,
    pub target: FighterId,
    pub source: Source,
    pub power: u32,
    /// The percent of it that was stopped.
    pub stopped: u8,
    /// The ability or item whose `Strike` this attack is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub within: Option<UsableId>,
    /// The latest ability that has answered it, with its user.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answer: Option<(FighterId, UsableId)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facts: Facts,
}

/// What formulas can read of an attack or a use. Each is the [`Variable`](crate::model::Variable)
/// of its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    pub die: u16,
    pub nth: u16,
    pub targets: u16,
    pub used: u16,
    pub streak: u16,
}

/// What an effect's lists and triggers can read of the effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Borne {
    pub placer: Option<FighterId>,
    pub stacks: u32,
    pub age: u32,
    pub value: i32,
    pub placed_in: u32,
}

/// Whose list a blow runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    Weapon(WeaponId),
    Counter(WeaponId),
    Cast(UsableRef),
    /// Its `each_turn`.
    Effect(EffectId),
    /// Its `on_end`.
    EffectEnd(EffectId),
    /// Its `on_break`.
    EffectBreak(EffectId),
}

/// One of a fighter's weapons. It keeps its meaning when the fighter's weapons change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct WeaponId {
    /// The effect that lists it, unless the creature does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::engine) granted_by: Option<EffectId>,
    pub(in crate::engine) index: LastingIndex<Weapon>,
}

/// A blow that can still be answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub blow: Blow,
    pub reply: Reply,
    /// The guards that have been tried against it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: Vec<(FighterId, UsableId)>,
    /// For the outcome `Hit`: the landing of its list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub within: Option<Box<Landing>>,
}

/// How far the target has got with its answer to a hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Open { failed: Option<Defence> },
    Rolling(Defence),
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Block,
    Dodge,
}

impl Source {
    /// The ability or item that is being used, unless it was made up on the spot.
    pub fn known_usable(self) -> Option<UsableId> {
        if let Self::Cast(UsableRef::Known(id)) = self { Some(id) } else { None }
    }

    /// A counterattack is a use of its weapon like any other.
    pub(super) fn as_tool(self) -> Self {
        self.weapon().map_or(self, Self::Weapon)
    }

    pub fn weapon(self) -> Option<WeaponId> {
        match self {
            Self::Weapon(weapon) | Self::Counter(weapon) => Some(weapon),
            Self::Cast(_) | Self::Effect(_) | Self::EffectEnd(_) | Self::EffectBreak(_) => None,
        }
    }

    pub fn effect(self) -> Option<EffectId> {
        match self {
            Self::Effect(effect) | Self::EffectEnd(effect) | Self::EffectBreak(effect) => {
                Some(effect)
            }
            Self::Weapon(_) | Self::Counter(_) | Self::Cast(_) => None,
        }
    }
}

impl Defence {
    pub fn bonus(self) -> Bonus {
        match self {
            Self::Block => Bonus::Block,
            Self::Dodge => Bonus::Dodge,
        }
    }
}

impl Blow {
    /// At full power, with nothing stopped and nothing known of it yet.
    pub fn new(from: FighterId, target: FighterId, source: Source) -> Self {
        let facts = Facts::default();
        Self { from, target, source, power: 100, stopped: 0, within: None, answer: None, facts }
    }

    /// The second party, if this fighter is one of two.
    pub fn other_than(&self, who: FighterId) -> Option<FighterId> {
        match (who == self.from, who == self.target) {
            (true, false) => Some(self.target),
            (false, true) => Some(self.from),
            (true, true) | (false, false) => None,
        }
    }
}

impl WeaponId {
    /// The weapon that it names for a fighter of this creature.
    pub(in crate::engine) fn of(self, encounter: &Encounter, creature: CreatureId) -> &Weapon {
        let weapons = match self.granted_by {
            Some(effect) => &encounter.effects[effect].weapons,
            None => &encounter.creatures[creature].weapons,
        };
        weapons.by_index(self.index).unwrap_or_else(plain_strike)
    }
}

#[cold]
fn plain_strike<'a>() -> &'a Weapon {
    static PLAIN_STRIKE: LazyLock<Weapon> = LazyLock::new(Weapon::plain_strike);
    &PLAIN_STRIKE
}
