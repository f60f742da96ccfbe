//! What a driver can tell a fight.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Amount, FighterId};
use crate::model::{CreatureId, EffectId, Kind, SideId, UsableId, Verdict, id_type};

id_type!(
    /// A place in a creature's list of weapons.
    WeaponId(u32)
);

pub type Targets = SmallVec<[FighterId; 8]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Roll(Answer),
    /// An initiative roll that is owed, given ahead of its turn to be asked for.
    Initiative {
        who: FighterId,
        answer: Answer,
    },
    Drink(UsableId),
    Pass,
    Attack {
        target: FighterId,
        weapon: Option<WeaponId>,
    },
    Use {
        usable: UsableId,
        targets: Targets,
    },
    Improvise {
        kind: Kind,
        targets: Targets,
    },
    Interact(String),
    Actor(FighterId),
    Block,
    Dodge,
    Counter(Option<WeaponId>),
    Ruling(Box<Ruling>),
}

/// The answer to a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// What the dice show, summed, before any bonus.
    Shown(i32),
    Total(i32),
    Verdict(Verdict),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Damage {
        amount: Amount,
        targets: Targets,
    },
    Heal {
        amount: Amount,
        targets: Targets,
    },
    Effect {
        effect: Named<EffectId>,
        actions: Option<u32>,
        targets: Targets,
    },
    Cure {
        effect: EffectId,
        targets: Targets,
    },
    Join {
        joiners: Joiners,
        side: Option<SideId>,
    },
    Leave(Targets),
    Give {
        item: UsableId,
        count: i32,
        target: FighterId,
    },
    Side {
        side: SideId,
        targets: Targets,
    },
    Rename {
        target: FighterId,
        name: String,
    },
    Hide {
        hidden: bool,
        targets: Targets,
    },
    Note(String),
    Skip,
    Delay,
    /// `place` counts from 1.
    Move {
        target: FighterId,
        place: u32,
    },
    Initiative,
    Use {
        user: FighterId,
        usable: UsableId,
        targets: Targets,
    },
    Attack {
        attacker: FighterId,
        target: FighterId,
        weapon: Option<WeaponId>,
    },
    End(Option<SideId>),
}

/// A definition from the files, or the name of one that a ruling invents.
#[derive(Clone, Debug, PartialEq)]
pub enum Named<Id> {
    Known(Id),
    New(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Joiners {
    /// The whole of the absent wave that this fighter is in.
    Wave(FighterId),
    Creatures {
        creature: Named<CreatureId>,
        count: u32,
        hp: Option<u32>,
    },
}

impl Ruling {
    pub fn dealing(heals: bool, amount: Amount, targets: Targets) -> Self {
        if heals { Self::Heal { amount, targets } } else { Self::Damage { amount, targets } }
    }
}

impl From<Ruling> for Input {
    fn from(ruling: Ruling) -> Self {
        Self::Ruling(Box::new(ruling))
    }
}
