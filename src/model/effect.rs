//! Effects, and the traits that they share with creatures.

use serde::{Deserialize, Serialize};

use super::{DamageKindId, EffectId, Outcome, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effect {
    /// Empty for exhaustion, which each language names for itself.
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub text: String,
    pub harmful: bool,
    pub each_turn: Vec<Outcome>,
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Traits,
    /// Points of damage that it takes in place of its bearer; 0 if it is no barrier.
    pub absorb: u32,
}

impl EffectId {
    pub const EXHAUSTION: Self = Self(0);
}

impl Effect {
    /// What files and commands may call exhaustion, whatever the language.
    pub const EXHAUSTION_NAMES: [&str; 2] = ["Exhaustion", "Истощение"];

    /// Exhaustion, where no house rule says otherwise.
    pub fn default_exhaustion() -> Self {
        let traits = Traits { forbids: vec![Forbid::Action, Forbid::Counter], ..Traits::default() };
        Self { harmful: true, traits, ..Self::default() }
    }

    /// Only a name, such as a ruling invents: nothing tells whether it is for good or ill.
    pub fn is_label(&self) -> bool {
        *self == Self { name: self.name.clone(), ..Self::default() }
    }

    /// The default for `harmful`: it damages, lowers or forbids.
    pub fn looks_harmful(&self) -> bool {
        self.each_turn.iter().any(|outcome| matches!(outcome, Outcome::Damage(..)))
            || Bonus::ALL.iter().any(|bonus| self.traits.bonus(*bonus) < 0)
            || self.traits.resists.iter().any(|(_, percent)| *percent < 0)
            || !self.traits.forbids.is_empty()
    }
}

/// An effect that a fighter starts with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartingEffect {
    pub effect: EffectId,
    /// `None` for no end.
    pub actions: Option<u32>,
}

/// What a creature is by nature, or what an effect makes of its bearer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Traits {
    /// In the order of [`Bonus::ALL`].
    pub bonuses: [i32; 7],
    pub forbids: Vec<Forbid>,
    pub resists: Vec<(DamageKindId, i32)>,
    pub immune: Vec<EffectId>,
}

impl Traits {
    #[inline]
    pub fn bonus(&self, bonus: Bonus) -> i32 {
        self.bonuses[bonus as usize]
    }

    pub fn resists(&self, kind: DamageKindId) -> i32 {
        self.resists.iter().find(|(resisted, _)| *resisted == kind).map_or(0, |(_, by)| *by)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    Initiative,
    Attack,
    Ability,
    Block,
    Dodge,
    Damage,
    Armor,
}

impl Bonus {
    pub const ALL: [Self; 7] = [
        Self::Initiative,
        Self::Attack,
        Self::Ability,
        Self::Block,
        Self::Dodge,
        Self::Damage,
        Self::Armor,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forbid {
    Action,
    Ability,
    Potion,
    Block,
    Dodge,
    Counter,
}
