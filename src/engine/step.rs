//! Unfinished business as plain data, so that a fight can be saved in the middle of anything.
//!
//! Saves hold these types: they only ever gain variants, and fields that have a default.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Amount, Ending, FighterId, SlotId, Targets, WeaponId};
use crate::model::{EffectId, Kind, UsableId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[repr(u8)] // A plain tag is quicker to read than one hidden in a field.
pub enum Step {
    Initiative(SlotId),
    /// This round's newcomers take their places.
    Enter,
    /// Finds the ties that new numbers have made.
    Ties,
    RollOff,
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
    Land(Landing),
    /// The GM has ended the fight. Only undo takes this step away.
    Declared(Ending),
}

impl Step {
    /// Whether it is part of an attack, ability, item or Preparation, which victory waits for.
    pub fn holds_off_the_end(&self) -> bool {
        !matches!(
            self,
            Self::Initiative(_) | Self::Enter | Self::Ties | Self::RollOff | Self::Second { .. }
        )
    }
}

/// An attack whose check is owed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: FighterId,
    pub target: FighterId,
    pub weapon: WeaponId,
    pub counter: bool,
}

/// Something on its way to one target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    /// Who rolls its dice.
    pub from: FighterId,
    pub target: FighterId,
    pub source: Source,
    pub power: u32,
    /// The percent of it that was stopped.
    pub stopped: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Weapon(WeaponId),
    Counter(WeaponId),
    Cast(UsableRef),
    Effect(EffectId),
}

/// A blow that its target is answering.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub blow: Blow,
    pub reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Open { failed: Option<Defence> },
    Rolling(Defence),
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Block,
    Dodge,
}

/// A blow whose outcomes are being carried out, from the one at `next`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub blow: Blow,
    pub next: u32,
}

/// One use of an ability or item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub user: FighterId,
    #[serde(rename = "means")]
    pub usable_ref: UsableRef,
    pub timing: Timing,
    pub power: u32,
    /// Those not yet reached, the next one last.
    pub targets: Targets,
    /// Amounts already rolled, by the place of their outcome.
    pub rolled: SmallVec<[(u32, Amount); 2]>,
}

/// An ability or item, from a file or made up on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UsableRef {
    Known(UsableId),
    Improvised(Kind, Intent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}
