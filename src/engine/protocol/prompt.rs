//! The question that a fight is waiting on.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::engine::{FighterId, Targets};
use crate::model::{Bonus, EffectId, Formula, SideId, UsableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)] // A plain tag is the quickest to read, and the simulator reads millions.
pub enum Prompt {
    Roll(FighterId, Purpose),
    /// A potion or an action.
    Turn(FighterId),
    /// May attack with the other weapon.
    Second(FighterId),
    React(FighterId),
    Counter(FighterId),
    Over(Ending),
    /// A file's own question about something that this fighter does, for the GM to decide; or
    /// whether a trigger of this fighter's that `may` fire should.
    Ask(FighterId),
}

/// What a roll is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Initiative,
    Tie,
    Attack,
    Ability,
    Block,
    Dodge,
    Counter,
    Damage,
    Healing,
    Chance,
    /// For `Passes`, `Fails` or the GM's `check`.
    Check,
    /// A duration or a count.
    Amount,
    /// A new fighter's maximum. The program rolls it whoever rolls the rest.
    HitPoints,
    /// A die with a face for each of those among whom it picks.
    Pick,
    /// Like a pick, but the number is chosen. The program never answers it by itself.
    Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won(SideId),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Initiative,
    Preparation,
    Action,
    Reaction,
    Over,
}

/// The dice that a prompt asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Roll<'a> {
    D20(Modifier),
    /// A d100, which succeeds at `percent` or less.
    Chance {
        percent: u32,
    },
    /// `dice` are the formula's, [worked out](Formula::dice) for this roll.
    Amount {
        dice: Cow<'a, Dice>,
        formula: &'a Formula,
        bonus: i32,
        power: u32,
    },
    Pick(Among),
}

/// What a die picks from, by its faces from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Among {
    Fighters(Targets),
    Items(Vec<UsableId>),
    Effects(Vec<EffectId>),
    Labels(Vec<String>),
}

impl Among {
    pub fn faces(&self) -> u32 {
        match self {
            Self::Fighters(fighters) => fighters.len() as u32,
            Self::Items(items) => items.len() as u32,
            Self::Effects(effects) => effects.len() as u32,
            Self::Labels(labels) => labels.len() as u32,
        }
    }
}

/// All that a fighter brings to a roll of the d20, and how the result is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifier {
    pub bonus: i32,
    /// Set if two dice are rolled.
    pub keep: Option<Keep>,
    /// The kind of check, named by the bonus that it takes. It says which table is read.
    pub check: Bonus,
    pub threshold: Threshold,
}

/// What a check has to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Threshold {
    /// The check table says.
    Table,
    /// This total, though the table's rows that ask for a face still apply.
    Number(i32),
    /// Nothing: it is the first roll of a contest.
    Opening,
    /// This total of the first roll of a contest, whatever the face.
    Opposed(i32),
}

/// Which of two d20 counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keep {
    Best,
    Worst,
}

impl Keep {
    /// Advantage and disadvantage cancel out.
    pub fn of(has_advantage: bool, has_disadvantage: bool) -> Option<Self> {
        match (has_advantage, has_disadvantage) {
            (true, false) => Some(Self::Best),
            (false, true) => Some(Self::Worst),
            (true, true) | (false, false) => None,
        }
    }
}

impl Modifier {
    /// One die, read from the table.
    pub fn plain(check: Bonus, bonus: i32) -> Self {
        Self { bonus, keep: None, check, threshold: Threshold::Table }
    }
}

impl Prompt {
    /// Who must answer.
    pub fn who(self) -> Option<FighterId> {
        match self {
            Self::Roll(who, _)
            | Self::Turn(who)
            | Self::Second(who)
            | Self::React(who)
            | Self::Counter(who)
            | Self::Ask(who) => Some(who),
            Self::Over(_) => None,
        }
    }
}

impl Purpose {
    /// Whether the roll succeeds or fails, so that a bare verdict can answer it.
    pub fn is_check(self) -> bool {
        match self {
            Self::Attack
            | Self::Ability
            | Self::Block
            | Self::Dodge
            | Self::Counter
            | Self::Chance
            | Self::Check => true,
            Self::Initiative
            | Self::Tie
            | Self::Damage
            | Self::Healing
            | Self::Amount
            | Self::HitPoints
            | Self::Pick
            | Self::Choice => false,
        }
    }

    /// Whether it takes a formula's dice, and not a d20 or a d100.
    pub fn is_amount(self) -> bool {
        matches!(self, Self::Damage | Self::Healing | Self::Amount | Self::HitPoints)
    }
}
