//! Unfinished business as plain data, so that a fight can be saved in the middle of anything.

use serde::{Deserialize, Serialize};

use super::{Aftermath, Blow, Borne, Facts, Hit, Judging, Landing, Pending, Position, Source};
use crate::engine::{Amount, Answer, Ending, FighterId, SlotId, Targets, WeaponId};
use crate::model::{
    Agent, Bonus, DamageKindId, EffectId, Formula, Kind, Moment, StatId, UsableId, is_default,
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
    /// Everyone's `RoundStart` triggers are next.
    StartRound,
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
    /// Finds the group at which the cast is aimed, with the faces rolled so far to pick from it.
    Aim(Vec<u32>),
    CastCheck,
    NextTarget,
    Hit(Hit),
    Counter {
        who: FighterId,
        target: FighterId,
        /// The hit that earned it.
        #[serde(default, skip_serializing_if = "is_default")]
        dodged: Option<Blow>,
    },
    /// A counterattack is over, exhaustion included.
    Countered(Blow),
    Exhaust(FighterId),
    Land(Box<Landing>),
    Pending(Box<Pending>),
    /// The dice of a barrier that has just been placed are rolled.
    Barrier {
        bearer: FighterId,
        effect: EffectId,
        placer: Option<FighterId>,
    },
    /// An action is over. `triggers` are the `Acts` that the fighter had before it.
    Acted {
        who: FighterId,
        by: Agent,
        triggers: Vec<UsableId>,
        #[serde(default, skip_serializing_if = "is_default")]
        source: Option<Source>,
    },
    /// Whatever stands at 0 on the clocks of those whose turn is ending runs out.
    Expire(SlotId),
    /// A summon's time is up.
    Dismiss(FighterId),
    /// The slot's turn goes to its next helper, or is over.
    HandOver(SlotId),
    /// The fighter's triggers for this moment of the round get in line.
    LineUp(FighterId, Moment),
    Fire(Box<Firing>),
    /// Lies under a line of triggers. When it is reached, each may fire again.
    EndChain,
    /// The GM's damage. `targets` are those not yet reached, the next one last.
    RuledDamage {
        amount: Box<Amount>,
        kind: Option<DamageKindId>,
        targets: Vec<FighterId>,
    },
    /// The GM's damage to one target is being dealt.
    RuledBlow(FighterId, Box<Aftermath>),
    /// Lies under what a ruling has begun. When it is reached, the exchange with this number goes on.
    Resume(u32),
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
            | Self::StartRound
            | Self::Second { .. }
            | Self::Acted { .. }
            | Self::HandOver(_) => false,
            Self::HitPoints { .. }
            | Self::Prepare(_)
            | Self::Countdown(_)
            | Self::Shorten { .. }
            | Self::Attack(_)
            | Self::Aim(_)
            | Self::Countered(_)
            | Self::Pending(_)
            | Self::Barrier { .. }
            | Self::RuledBlow(..)
            | Self::Resume(_)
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
    /// Its target has no choice: it is a `Strike` out of turn, or its roll was answered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unanswerable: bool,
    /// The ability or item whose `Strike` or `Attacks` it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub within: Option<UsableId>,
    /// It is made with the other weapon of a pair.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_second: bool,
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
    pub rolled: Vec<(Position, Answer)>,
    /// Each `Say` is said once for all targets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub said: Vec<Position>,
    /// Those who have answered it with a trigger, and so cannot answer its hit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answered_by: Vec<FighterId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub occasion: Occasion,
    /// Of the effect whose trigger it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub borne: Borne,
    /// `nth` is that of the latest target to be reached.
    #[serde(default, skip_serializing_if = "is_default")]
    pub facts: Facts,
    /// Its `then` or `on_fail` has begun, or is not to run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_closing: bool,
}

/// A trigger as one fighter has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listener {
    pub ability: UsableId,
    /// Of the effect whose trigger it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub borne: Borne,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub borne: Borne,
    /// Its `only_if` holds, and its owner is being asked whether it should fire.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_offered: bool,
}

/// What set off a trigger, or what an ability out of turn answers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Occasion {
    pub on: Option<Moment>,
    pub other: Option<FighterId>,
    pub by: Option<Agent>,
    /// The hit points that were lost or regained, or the amount of what is pending.
    pub amount: i32,
    /// The kinds of damage in it.
    pub kinds: Vec<DamageKindId>,
    /// Whose moment it is.
    #[serde(skip_serializing_if = "is_default")]
    pub subject: Option<FighterId>,
    /// The attack or use in which it came about.
    #[serde(skip_serializing_if = "is_default")]
    pub blow: Option<Blow>,
    /// The effect that is being placed.
    #[serde(skip_serializing_if = "is_default")]
    pub effect: Option<EffectId>,
    /// The bonus that the pending roll takes, and whether the roll would fail.
    #[serde(skip_serializing_if = "is_default")]
    pub roll: Option<(Bonus, bool)>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
        Self {
            attacker,
            target,
            weapon,
            counter: false,
            unanswerable: false,
            within: None,
            is_second: false,
        }
    }

    pub fn source(&self) -> Source {
        if self.counter { Source::Counter(self.weapon) } else { Source::Weapon(self.weapon) }
    }
}

impl Cast {
    pub fn blow_on(&self, target: FighterId) -> Blow {
        let blow = Blow::new(self.user, target, Source::Cast(self.usable_ref));
        Blow { power: self.power, facts: self.facts, ..blow }
    }

    /// The use as a whole, before any target is reached. Only a lone target is its second party.
    pub fn blow(&self) -> Blow {
        self.blow_on(if let [target] = self.targets[..] { target } else { self.user })
    }
}
