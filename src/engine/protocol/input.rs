//! What a driver can tell a fight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::engine::{Amount, Departure, FighterId, WeaponId};
use crate::model::{
    Bonus, CreatureId, DamageKindId, EffectId, Encounter, Formula, Kind, SideId, StatId, UsableId,
    Verdict,
};

pub type Targets = SmallVec<[FighterId; 8]>;

#[derive(Clone, Debug, PartialEq)]
#[repr(u8)] // A plain tag is the quickest to read, and the simulator reads millions.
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
    /// Yes or no to an `Ask`, or to a trigger that `may` fire.
    Decide(bool),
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
    /// Resistance to `kind` counts, and armour does not.
    Damage {
        amount: Amount,
        kind: Option<DamageKindId>,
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
    Leave(Targets, Departure),
    Give {
        item: Named<UsableId>,
        count: i32,
        targets: Targets,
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
    /// A roll for the log alone. `shown` is without the flat part.
    Roll {
        dice: Formula,
        shown: i32,
    },
    Check {
        who: FighterId,
        stat: Option<StatId>,
    },
    Set {
        targets: Targets,
        setting: Setting,
    },
    /// The fighter has this ability of another encounter for the rest of the fight. What the
    /// ability names is copied with it, unless the fight has something of that name.
    Learn {
        who: FighterId,
        from: Arc<Encounter>,
        ability: UsableId,
    },
    /// With no targets, the players' sides.
    Rest(Targets),
    /// The encounter as its files now have it.
    Reload(Arc<Encounter>),
}

/// What `set` gives one fighter in place of its own figure.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Hp(u32),
    MaxHp(u32),
    Shield(bool),
    Bonus(Bonus, i32),
    Stat(Named<StatId>, i32),
    /// Of its first weapon.
    Damage(Formula),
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
    Creatures(Newcomers),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Newcomers {
    pub creature: Named<CreatureId>,
    pub count: u32,
    /// A number is where their hit points start; dice are rolled for each one's maximum.
    pub hp: Option<Formula>,
    /// Of an invented creature's strike, which is otherwise `"?"`.
    pub damage: Option<Formula>,
    /// Someone whose slot they share, and so roll no initiative.
    pub group: Option<FighterId>,
}

impl Newcomers {
    pub fn new(creature: Named<CreatureId>, count: u32) -> Self {
        Self { creature, count, hp: None, damage: None, group: None }
    }
}

impl<Id: Copy> Named<Id> {
    pub(in crate::engine) fn id_or_else(&self, invent: impl FnOnce(String) -> Id) -> Id {
        match self {
            Self::Known(id) => *id,
            Self::New(name) => invent(name.clone()),
        }
    }
}

impl From<Ruling> for Input {
    fn from(ruling: Ruling) -> Self {
        Self::Ruling(Box::new(ruling))
    }
}
