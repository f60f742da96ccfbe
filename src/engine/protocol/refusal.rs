//! Why an input is not accepted.

use crate::engine::{FighterId, Giver, Source, Status, UsableRef};
use crate::model::{EffectId, Forbid, Reaction, UsableId};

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
    AboveMaximum {
        who: FighterId,
        max_hp: u32,
    },
    /// The command would never be done. The list that was running is named, if one was.
    Endless(Option<(FighterId, Source)>),

    // What a rule refuses, and the GM may allow.
    /// `by` is what forbids it, with the fighter who holds that.
    Forbidden {
        what: Forbid,
        by: (FighterId, Giver),
        /// The ban has a condition, so another weapon, ability or target may be allowed.
        is_conditional: bool,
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
    NothingCaught,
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
    CannotPayHp {
        cost: u32,
        has: u32,
    },
    /// It is a passive.
    FiresByItself,
    /// It is a guard, and the hit is on its owner.
    GuardsOthers,
    /// Its `only_if` does not hold: for this target, or for any.
    RequirementUnmet(Option<FighterId>, UsableRef),
    Untargetable(FighterId),
    /// The group that it is aimed at is empty.
    NobodyThere,
    /// The hit cannot be answered in this way.
    Indefensible(Reaction),
    OnlyPlayersDefend,
    Hazard(FighterId),
    /// The target has to be `by`.
    Taunted {
        by: FighterId,
        effect: EffectId,
    },
}

impl Refusal {
    /// Whether [`Fight::force`](crate::engine::Fight::force) would get past it.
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
                | Self::AboveMaximum { .. }
                | Self::Endless(_)
        )
    }
}

pub fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
