//! Creatures, with their weapons and helpers.

use serde::{Deserialize, Serialize};

use super::{
    CreatureId, DamageKindId, NameId, Outcome, StartingEffect, Traits, UsableId, is_default,
};
use crate::dice::Dice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    pub hp: u32,
    pub shield: bool,
    /// Never empty.
    pub weapons: Vec<Weapon>,
    pub abilities: Vec<UsableId>,
    pub items: Vec<(UsableId, u32)>,
    pub effects: Vec<StartingEffect>,
    pub helpers: Vec<Helper>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
}

impl Creature {
    /// Someone of whom only a name and hit points are known.
    pub fn bare(name: String, hp: u32) -> Self {
        Self {
            name,
            text: String::new(),
            hp,
            shield: false,
            weapons: vec![Weapon::plain_strike()],
            abilities: Vec::new(),
            items: Vec::new(),
            effects: Vec::new(),
            helpers: Vec::new(),
            traits: Traits::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    /// Empty for the plain strike, which each language names for itself.
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    pub attack: i32,
    pub two_handed: bool,
    /// What a hit does: the weapon's own `Damage` first, then the file's `on_hit`.
    pub does: Vec<Outcome>,
}

impl Weapon {
    pub fn new(name: String, damage: Dice, deals: Option<DamageKindId>) -> Self {
        let does = vec![Outcome::Damage(damage, deals)];
        Self { name, text: String::new(), attack: 0, two_handed: false, does }
    }

    pub fn plain_strike() -> Self {
        Self::new(String::new(), Dice::Ask, None)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Helper {
    pub creature: CreatureId,
    pub kind: HelperKind,
    pub name: Option<NameId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HelperKind {
    Pet,
    Mercenary,
    Summon,
}
