//! Traits: what a creature is by nature, or what an effect makes of its bearer.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::{DamageKindId, EffectId, Formula, StatId, TagId, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    #[serde(skip_serializing_if = "is_default")]
    pub bonuses: EnumMap<Bonus, i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub forbids: Vec<Forbid>,
    #[serde(skip_serializing_if = "is_default")]
    pub resists: Vec<(DamageKindId, i32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub immune: Vec<EffectId>,
    #[serde(skip_serializing_if = "is_default")]
    pub stats: Vec<(StatId, i32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<TagId>,
    /// The checks, named by the bonus that they take, for which the better of two d20 is kept.
    #[serde(skip_serializing_if = "is_default")]
    pub advantage: Vec<Bonus>,
    #[serde(skip_serializing_if = "is_default")]
    pub disadvantage: Vec<Bonus>,
    #[serde(skip_serializing_if = "is_default")]
    pub untargetable: bool,
    /// Nobody else can choose it, and groups leave it out.
    #[serde(skip_serializing_if = "is_default")]
    pub out_of_reach: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub extra_actions: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub extra_potions: u32,
    /// Bonuses that are worked out whenever they are read. They have no dice.
    #[serde(skip_serializing_if = "is_default")]
    pub formulas: Vec<(Bonus, Formula)>,
    /// All that may answer the fighter's hits.
    #[serde(skip_serializing_if = "is_default")]
    pub defences: Option<Vec<Reaction>>,
    /// Whoever attacks the fighter, or aims at it, has these for that attack or use.
    #[serde(skip_serializing_if = "is_default")]
    pub against: Option<Box<Traits>>,
    /// Whomever the fighter attacks, or aims at, has these for that attack or use.
    #[serde(skip_serializing_if = "is_default")]
    pub on_target: Option<Box<Traits>>,
}

impl Traits {
    pub fn bonus(&self, bonus: Bonus) -> i32 {
        self.bonuses[bonus]
    }

    pub fn resists(&self, kind: DamageKindId) -> i32 {
        value_of(&self.resists, kind)
    }

    pub fn stat(&self, stat: StatId) -> i32 {
        value_of(&self.stats, stat)
    }

    /// Whether any of them is to a fighter's disadvantage.
    pub(super) fn hinder(&self) -> bool {
        self.bonuses.values().any(|bonus| *bonus < 0)
            || self.resists.iter().any(|(_, percent)| *percent < 0)
            || self.stats.iter().any(|(_, value)| *value < 0)
            || !self.forbids.is_empty()
            || !self.disadvantage.is_empty()
            || self.against.as_ref().is_some_and(|against| against.help())
    }

    fn help(&self) -> bool {
        self.bonuses.values().any(|bonus| *bonus > 0) || !self.advantage.is_empty()
    }
}

fn value_of<Id: PartialEq>(entries: &[(Id, i32)], wanted: Id) -> i32 {
    entries.iter().find(|(id, _)| *id == wanted).map_or(0, |(_, value)| *value)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
pub enum Bonus {
    Initiative,
    Attack,
    Ability,
    Block,
    Dodge,
    Damage,
    Armor,
    /// For saves and contests.
    Check,
    /// The points of a target's armour that do not count.
    Pierce,
    /// Taken off the first of an ability's `costs`.
    Discount,
}

impl Bonus {
    pub const ALL: [Self; Self::LENGTH] = [
        Self::Initiative,
        Self::Attack,
        Self::Ability,
        Self::Block,
        Self::Dodge,
        Self::Damage,
        Self::Armor,
        Self::Check,
        Self::Pierce,
        Self::Discount,
    ];

    /// Those of the checks, which are every d20 but initiative's. A file's `all` stands for them.
    pub const CHECKS: [Self; 5] =
        [Self::Attack, Self::Ability, Self::Block, Self::Dodge, Self::Check];
}

/// A way to answer a hit, as `defences` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
pub enum Reaction {
    Block,
    Dodge,
    /// Out of turn, a guard's too.
    Ability,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
pub enum Forbid {
    Action,
    Ability,
    Potion,
    Block,
    Dodge,
    Counter,
    /// Counterattacks and `Strike` too.
    Attack,
    Magic,
    Domain,
    Racial,
    /// Not potions.
    Item,
    /// Nothing but a ruling heals it.
    Healing,
    Technique,
}
