//! Creatures, with their weapons and helpers.

use serde::{Deserialize, Serialize};

use super::{
    Bonus, CreatureId, DamageKindId, Formula, InUse, NameId, Outcome, Part, Revisable,
    StartingEffect, StatId, Traits, UsableId, is_default,
};
use crate::names::key;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// Has no names in it. Its dice are rolled for each fighter.
    pub hp: Formula,
    pub shield: bool,
    /// Empty only for a hazard.
    pub weapons: Revisable<Weapon>,
    pub abilities: Vec<UsableId>,
    pub items: Vec<(UsableId, u32)>,
    pub effects: Vec<StartingEffect>,
    pub helpers: Vec<Helper>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Traits,
    /// A trap or the like: it takes turns, and nobody can fight it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hazard: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub variant: Option<Variant>,
    /// Its triggers, and any traits that have a `while` or an `aura`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub parts: Vec<Part>,
    /// These four are for a hero's sheet, and no rule reads them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub race: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub domain: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<u32>,
}

/// Marks a creature as one fighter's own copy of another, which the GM has corrected with `set`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub of: CreatureId,
    /// Kept so that they can be made again when `reload` replaces the original.
    pub corrections: Vec<Correction>,
}

/// A value that takes the place of the creature's own. Effects still add to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    Shield(bool),
    Bonus(Bonus, i32),
    Stat(StatId, i32),
    /// Of its first weapon.
    Damage(Formula),
    /// An ability that was made up at the table.
    Learnt(UsableId),
}

impl Creature {
    /// Someone of whom only a name and hit points are known.
    pub fn bare(name: String, hp: u32) -> Self {
        Self {
            name,
            text: String::new(),
            hp: hp.into(),
            shield: false,
            weapons: vec![Weapon::plain_strike()].into(),
            abilities: Vec::new(),
            items: Vec::new(),
            effects: Vec::new(),
            helpers: Vec::new(),
            traits: Traits::default(),
            hazard: false,
            variant: None,
            parts: Vec::new(),
            race: String::new(),
            class: String::new(),
            domain: String::new(),
            level: None,
        }
    }

    /// Its hit points, on an average roll if they are dice.
    pub fn typical_hp(&self) -> u32 {
        self.hp.typical(&|_| 0).unwrap_or(1).max(1).unsigned_abs()
    }

    pub fn starting_count(&self, item: UsableId) -> u32 {
        self.items.iter().find(|(own, _)| *own == item).map_or(0, |(_, count)| *count)
    }

    /// Becomes `new`, but keeps the weapons that the log may still name.
    pub fn replace_with(&mut self, new: Self) {
        *self = Self { weapons: Weapon::revised(&self.weapons, &new.weapons), ..new };
    }

    pub fn correct(&mut self, correction: &Correction) {
        match *correction {
            Correction::Shield(shield) => self.shield = shield,
            Correction::Bonus(bonus, value) => self.traits.bonuses[bonus] = value,
            Correction::Stat(stat, value) => {
                match self.traits.stats.iter_mut().find(|(own, _)| *own == stat) {
                    Some(own) => own.1 = value,
                    None => self.traits.stats.push((stat, value)),
                }
            }
            Correction::Learnt(ability) => {
                if !self.abilities.contains(&ability) {
                    self.abilities.push(ability);
                }
            }
            Correction::Damage(ref damage) => {
                if self.weapons.is_empty() {
                    self.weapons = Weapon::revised(&self.weapons, &[Weapon::plain_strike()]);
                }
                if let Some(Outcome::Damage(own, _)) = self.weapons[0].does.first_mut() {
                    own.clone_from(damage);
                }
            }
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_use: InUse,
    /// What it gives for as long as it is in hand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passive: Vec<Part>,
}

impl Weapon {
    pub fn new(name: String, damage: Formula, deals: Option<DamageKindId>) -> Self {
        let does = vec![Outcome::Damage(damage, deals)];
        Self {
            name,
            text: String::new(),
            attack: 0,
            two_handed: false,
            does,
            in_use: InUse::default(),
            passive: Vec::new(),
        }
    }

    pub fn plain_strike() -> Self {
        Self::new(String::new(), Formula::ASK, None)
    }

    /// The list `old`, with `new` as its present weapons.
    pub(super) fn revised(old: &Revisable<Self>, new: &[Self]) -> Revisable<Self> {
        let mut weapons = old.clone();
        weapons.revise(new.to_vec(), |old, new| key(&old.name) == key(&new.name));
        weapons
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
    /// A summon that outlives its owner.
    Spawn,
}
