//! Checks and amounts, each with the arithmetic that gave it.

use serde::{Deserialize, Serialize};

use crate::dice::Roller;
use crate::model::{Bonus, DamageKindId, Formula, RowId, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct D20 {
    pub face: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bonus: i32,
    /// Only the total was given, and the face is worked out from it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub announced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    /// `None` for a bare verdict.
    pub roll: Option<D20>,
    pub row: RowId,
    pub power: u32,
    /// Set if the row is in the table that such checks have to themselves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub table: Option<Bonus>,
    /// The total that it needed, if the table did not say.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Option<i32>,
}

/// Damage or healing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amount {
    /// What the dice showed, if there were any.
    pub shown: Option<i32>,
    /// What the rest of the formula, and any bonus, added to the dice.
    pub flat: i32,
    pub power: u32,
    /// Its formula read more than its user's own figures, so it may give away a secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reads_others: bool,
    /// Its formula does more than add to its dice, so `flat` is only what the result differs by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_scaled: bool,
    /// What a trigger has made of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed_to: Option<u32>,
}

/// An amount of damage, and all that came between it and the hit points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub amount: Amount,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<DamageKindId>,
    /// The percent that a defence stopped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stopped: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armor: i32,
    /// The percent that was resisted; below 0 for a weakness.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resists: i32,
    /// The points that barriers took.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absorbed: u32,
    /// What a trigger has made of it, after armour and resistance.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed_to: Option<u32>,
}

impl D20 {
    pub fn total(self) -> i32 {
        self.face.saturating_add(self.bonus)
    }
}

impl Amount {
    /// An amount that stands as it is.
    pub fn exactly(total: i32) -> Self {
        Self {
            shown: None,
            flat: total,
            power: 100,
            reads_others: false,
            is_scaled: false,
            changed_to: None,
        }
    }

    /// A formula that reads nobody, with its dice thrown.
    pub fn thrown(formula: &Formula, roller: &mut Roller) -> Self {
        let dice = formula.dice(&|_| 0);
        let shown = roller.throw(&dice);
        let flat = formula.value(shown, &|_| 0).saturating_sub(shown);
        let shown = (!dice.is_number()).then_some(shown);
        Self { shown, is_scaled: formula.scales_its_dice(), ..Self::exactly(flat) }
    }

    pub fn value(self) -> u32 {
        let sum = i64::from(self.shown.unwrap_or(0)) + i64::from(self.flat);
        self.changed_to.unwrap_or_else(|| percent(at_least_zero(sum), self.power.into()))
    }

    /// Before any power, and perhaps below 0.
    pub fn signed(self) -> i32 {
        self.shown.unwrap_or(0).saturating_add(self.flat)
    }

    /// What is left of it when that many percent were stopped.
    pub fn past(self, stopped: u8) -> u32 {
        percent(self.value(), 100 - i64::from(stopped))
    }
}

impl Harm {
    /// Before anything has come between.
    pub fn new(amount: Amount, kind: Option<DamageKindId>) -> Self {
        Self { amount, kind, stopped: 0, armor: 0, resists: 0, absorbed: 0, changed_to: None }
    }

    /// What reaches barriers and hit points: after the defence, then armour, then resistance.
    pub fn dealt(self) -> u32 {
        let past_armor = i64::from(self.amount.past(self.stopped)) - i64::from(self.armor);
        let resisted = || percent(at_least_zero(past_armor), 100 - i64::from(self.resists));
        self.changed_to.unwrap_or_else(resisted)
    }
}

fn percent(value: u32, percent: i64) -> u32 {
    at_least_zero(i64::from(value).saturating_mul(percent) / 100)
}

fn at_least_zero(value: i64) -> u32 {
    value.clamp(0, u32::MAX.into()) as u32
}
