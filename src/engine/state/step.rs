//! Unfinished business as plain data, so that a fight can be saved in the middle of anything.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Hit, Judging, Landing, Position};
use crate::engine::{Amount, Answer, Ending, FighterId, SlotId, Targets, WeaponId};
use crate::model::{
    Agent, DamageKindId, EffectId, Formula, Kind, StatId, Trigger, UsableId, is_default,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[repr(u8)] // The loop reads the tag at every step, and a plain one is the quickest to read.
pub enum Step {
    /// A new fighter's maximum is rolled. `keeps_hp` is set if it was given hit points to start with.
    HitPoints {
        who: FighterId,
        formula: Box<Formula>,
        keeps_hp: bool,
    },
    Initiative(SlotId),
    /// This round's newcomers take their places.
    Enter,
    /// Finds the ties that new numbers have made.
    Ties,
    RollOff,
    /// The order is settled, so the newcomers' `Start` triggers are next.
    OpenRound,
    /// One fighter's effects apply.
    Prepare(FighterId),
    Countdown(FighterId),
    /// The countdown for an effect that came in a potion, after its bearer's own.
    Shorten {
        bearer: FighterId,
        effect: EffectId,
    },
    Attack(Attack),
    Second {
        who: FighterId,
        first: WeaponId,
    },
    CastCheck,
    NextTarget,
    Hit(Hit),
    Counter {
        who: FighterId,
        target: FighterId,
    },
    Exhaust(FighterId),
    Land(Box<Landing>),
    /// An action is over. `triggers` are the `Acts` that the fighter had before it.
    Acted {
        who: FighterId,
        by: Agent,
        triggers: Vec<UsableId>,
    },
    /// Whatever stands at 0 on the clocks of those whose turn is ending runs out.
    Expire(SlotId),
    /// A summon's time is up.
    Dismiss(FighterId),
    /// The slot's turn goes to its next helper, or is over.
    HandOver(SlotId),
    /// The fighter's triggers for this moment of the round get in line.
    LineUp(FighterId, Trigger),
    Fire(Box<Firing>),
    /// Lies under a line of triggers. When it is reached, each may fire again.
    EndChain,
    /// The GM's damage. `targets` are those not yet reached, the next one last.
    RuledDamage {
        amount: Box<Amount>,
        kind: Option<DamageKindId>,
        targets: Vec<FighterId>,
    },
    /// The GM's check.
    RuledCheck(FighterId, Option<StatId>),
    /// The GM has ended the fight. Only undo takes this step away.
    Declared(Ending),
}

impl Step {
    /// Whether it is part of something begun, which a victory has to wait for.
    pub fn holds_off_the_end(&self) -> bool {
        match self {
            Self::Initiative(_)
            | Self::Enter
            | Self::Ties
            | Self::RollOff
            | Self::OpenRound
            | Self::Second { .. }
            | Self::Acted { .. }
            | Self::HandOver(_) => false,
            Self::HitPoints { .. }
            | Self::Prepare(_)
            | Self::Countdown(_)
            | Self::Shorten { .. }
            | Self::Attack(_)
            | Self::CastCheck
            | Self::NextTarget
            | Self::Hit(_)
            | Self::Counter { .. }
            | Self::Exhaust(_)
            | Self::Land(_)
            | Self::Expire(_)
            | Self::Dismiss(_)
            | Self::LineUp(..)
            | Self::Fire(_)
            | Self::EndChain
            | Self::RuledDamage { .. }
            | Self::RuledCheck(..)
            | Self::Declared(_) => true,
        }
    }
}

/// An attack whose check is owed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: FighterId,
    pub target: FighterId,
    pub weapon: WeaponId,
    pub counter: bool,
    /// A `Strike` out of turn, which gives its target no choice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unanswerable: bool,
}

/// One use of an ability or item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub user: FighterId,
    pub usable_ref: UsableRef,
    pub timing: Timing,
    pub power: u32,
    /// Those not yet reached, the next one last.
    pub targets: Targets,
    /// Damage and healing are rolled once for all targets.
    pub rolled: SmallVec<[(Position, Answer); 1]>,
    /// Each `Say` is said once for all targets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub said: Vec<Position>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub occasion: Occasion,
}

/// A trigger that waits in line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Firing {
    pub owner: FighterId,
    pub ability: UsableId,
    pub occasion: Occasion,
    /// How far its `only_if` has been judged.
    #[serde(default, skip_serializing_if = "is_default")]
    pub judging: Judging,
}

/// What set off a trigger, or what an ability out of turn answers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Occasion {
    pub on: Option<Trigger>,
    pub other: Option<FighterId>,
    pub by: Option<Agent>,
    /// The hit points that were lost.
    pub amount: u32,
    /// The kinds of damage that they were lost to.
    pub kinds: Vec<DamageKindId>,
}

/// An ability or item, from a file or made up on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum UsableRef {
    Known(UsableId),
    Improvised(Kind, Intent),
}

/// What an improvised ability or item is meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Intent {
    Narrate,
    Harm,
    Heal,
    Ward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timing {
    /// A potion in Preparation.
    Drunk,
    Action,
    OutOfTurn,
    /// It fired by itself.
    Triggered,
}

impl Attack {
    pub fn new(attacker: FighterId, target: FighterId, weapon: WeaponId) -> Self {
        Self { attacker, target, weapon, counter: false, unanswerable: false }
    }
}
