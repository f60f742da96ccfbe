//! Something that is about to happen, and that triggers may still alter.

use serde::{Deserialize, Serialize};

use super::{Blow, Firing};
use crate::engine::{Amount, Cause, Check, FighterId, Harm, Modifier, Purpose};
use crate::model::{EffectId, Moment, StatId, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pending {
    pub moment: Moment,
    pub subject: FighterId,
    pub matter: Matter,
    /// The triggers that have yet to see it, the next one last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::engine) line: Vec<Firing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::engine) is_cancelled: bool,
    /// A `Reroll` has asked for the die again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::engine) owes_roll: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Matter {
    Roll(Rolled),
    /// The use whose check is the step beneath.
    Use,
    /// The hit that is the step beneath.
    Hit,
    Damage(Damage),
    Healing(Healing),
    Effect(Placement),
    /// Of the subject, who has lost its last hit point to this damage.
    Fall {
        cause: Cause,
        blow: Option<Blow>,
    },
}

/// A d20 check that has been rolled, and has yet to count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolled {
    pub who: FighterId,
    pub purpose: Purpose,
    /// Of a save or a contest.
    pub stat: Option<StatId>,
    pub modifier: Modifier,
    pub check: Check,
    /// These two are what the table's answer stands for, even if it was a bare verdict.
    pub face: i32,
    pub total: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Damage {
    pub who: FighterId,
    /// Its armour and resistance are filled in after `Dealing`.
    pub harm: Harm,
    pub meets_armor: bool,
    pub cause: Cause,
    /// `None` for a ruling.
    pub blow: Option<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Healing {
    pub who: FighterId,
    pub amount: Amount,
    pub stopped: u8,
    pub cause: Cause,
    /// `None` for a ruling.
    pub blow: Option<Blow>,
    /// What it gives is the blow's `last`, unless it is the second half of a `Drain`.
    pub sets_last: bool,
}

/// An effect about to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub bearer: FighterId,
    pub effect: EffectId,
    /// `None` for no end.
    pub actions: Option<u32>,
    /// In whose turns it runs down.
    pub clock: FighterId,
    pub placed_by: Option<FighterId>,
    pub stacks: u32,
    pub value: i32,
    /// What is left of a barrier that is not new.
    pub absorb: Option<u32>,
    pub by_trigger: bool,
    /// It came in a potion, when the drinker's Preparation was past its effects and countdown.
    pub is_drunk: bool,
}

impl Placement {
    /// One stack, on the bearer's own clock, with no placer.
    pub fn on(bearer: FighterId, effect: EffectId, actions: Option<u32>) -> Self {
        Self {
            bearer,
            effect,
            actions,
            clock: bearer,
            placed_by: None,
            stacks: 1,
            value: 0,
            absorb: None,
            by_trigger: false,
            is_drunk: false,
        }
    }
}

impl Pending {
    /// What a trigger reads as `amount`.
    pub fn amount(&self) -> i32 {
        let signed = |amount: u32| i32::try_from(amount).unwrap_or(i32::MAX);
        match self.matter {
            Matter::Roll(rolled) => rolled.total,
            Matter::Damage(Damage { harm, .. }) if self.moment == Moment::Dealing => {
                signed(harm.amount.value())
            }
            Matter::Damage(Damage { harm, .. }) => signed(harm.dealt()),
            Matter::Healing(Healing { amount, stopped, .. }) => signed(amount.past(stopped)),
            Matter::Effect(placement) => signed(placement.actions.unwrap_or(0)),
            Matter::Use | Matter::Hit | Matter::Fall { .. } => 0,
        }
    }
}
