//! Why an input is not accepted.

use super::{FighterId, Status};
use crate::model::{EffectId, Forbid, UsableId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    // What cannot be, whatever the GM says.
    WrongPrompt,
    CannotShow {
        low: i32,
        high: i32,
    },
    NotACheck,
    OwesNoInitiative(FighterId),
    Unreachable(FighterId, Status),
    NeedsTarget,
    NamedTwice(FighterId),
    NoSuchWeapon,
    NotInGroup(FighterId),
    NoHitToWard,
    NotInOrder(FighterId),
    NoSuchPlace {
        last: u32,
    },
    NameTaken(FighterId),
    NeedsHitPoints,
    TooManyFighters,

    // What a rule refuses, and the GM may allow.
    /// `by` is the effect that forbids it, unless the creature itself does.
    Forbidden {
        what: Forbid,
        by: Option<EffectId>,
    },
    MustAct,
    PotionTimeOver,
    NotAPotion,
    NotOneself,
    NotStanding(FighterId, Status),
    TooManyTargets {
        most: u32,
    },
    PicksItsOwnTargets,
    NotTheirs,
    NoneLeft,
    OnlyCounted,
    NoUsesLeft,
    CoolingDown {
        turns: u32,
    },
    CannotPay {
        item: UsableId,
        needs: u32,
        has: u32,
    },
    SameWeapon,
    TwoHanded,
    HasActed(FighterId),
    NoShield,
    AlreadyTried,
    NotOutOfTurn,
    OnlyAsFirstAnswer,
}

impl Refusal {
    /// Whether [`Fight::force`](super::Fight::force) would get past it.
    pub fn can_be_forced(self) -> bool {
        !matches!(
            self,
            Self::WrongPrompt
                | Self::CannotShow { .. }
                | Self::NotACheck
                | Self::OwesNoInitiative(_)
                | Self::Unreachable(..)
                | Self::NeedsTarget
                | Self::NamedTwice(_)
                | Self::NoSuchWeapon
                | Self::NotInGroup(_)
                | Self::NoHitToWard
                | Self::NotInOrder(_)
                | Self::NoSuchPlace { .. }
                | Self::NameTaken(_)
                | Self::NeedsHitPoints
                | Self::TooManyFighters
        )
    }
}

#[inline]
pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
