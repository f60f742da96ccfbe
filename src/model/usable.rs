//! Abilities and items, which the rules treat alike, and the outcomes that they bring about.

use serde::{Deserialize, Serialize};

use super::{CreatureId, DamageKindId, EffectId, UsableId, is_default};
use crate::dice::Dice;

/// An ability or an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Usable {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    pub kind: Kind,
    pub does: Vec<Outcome>,
    /// `None` only if it does nothing, and the GM narrates.
    pub aim: Option<Aim>,
    pub up_to: u32,
    pub check: bool,
    pub out_of_turn: bool,
    pub unavoidable: bool,
    pub uses: Option<u32>,
    pub cooldown: Option<u32>,
    pub costs: Vec<(UsableId, u32)>,
}

impl Usable {
    /// One with every default of its kind.
    pub fn new(name: String, kind: Kind) -> Self {
        Self {
            name,
            text: String::new(),
            kind,
            does: Vec::new(),
            aim: (kind == Kind::Potion).then_some(Aim::Ally),
            up_to: 1,
            check: kind.is_ability(),
            out_of_turn: false,
            unavoidable: false,
            uses: None,
            cooldown: None,
            costs: Vec::new(),
        }
    }

    pub fn wards(&self) -> bool {
        self.does.contains(&Outcome::Ward)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Magic,
    Domain,
    Racial,
    Item,
    Potion,
    Resource,
}

impl Kind {
    pub fn is_ability(self) -> bool {
        matches!(self, Self::Magic | Self::Domain | Self::Racial)
    }
}

/// The file's `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Written `Self`.
    User,
    Ally,
    Enemy,
    AllAllies,
    AllEnemies,
}

impl Aim {
    /// Whether the user says at whom.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Ally | Self::Enemy)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Enemy | Self::AllEnemies)
    }
}

/// A number of actions is `None` for no end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Damage(Dice, Option<DamageKindId>),
    Drain(Dice, Option<DamageKindId>),
    Heal(Dice),
    Apply(EffectId, Option<u32>),
    Cure(EffectId),
    Summon(CreatureId, Option<u32>),
    Restore(UsableId, u32),
    Ward,
}

impl Outcome {
    #[inline]
    pub fn dice(&self) -> Option<&Dice> {
        match self {
            Self::Damage(dice, _) | Self::Drain(dice, _) | Self::Heal(dice) => Some(dice),
            _ => None,
        }
    }
}
