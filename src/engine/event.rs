//! What happened, as ids and numbers.
//!
//! Saves hold these types: they only ever gain variants, and fields that have a default.

use serde::{Deserialize, Serialize};

use super::{Defence, Ending, Fight, FighterId, Name, Targets, Timing, UsableRef, WeaponId};
use crate::model::{DamageKindId, EffectId, SideId, UsableId, is_default};

/// Where events go. `fight` is as it stands at that moment.
pub trait EventSink {
    fn record(&mut self, event: Event, fight: &Fight);

    /// For what the GM did by a ruling.
    fn record_ruling(&mut self, event: Event, fight: &Fight) {
        self.record(event, fight);
    }
}

impl EventSink for Vec<Event> {
    fn record(&mut self, event: Event, _: &Fight) {
        self.push(event);
    }
}

pub(super) struct AsRuling<'a, S>(pub &'a mut S);

impl<S: EventSink> EventSink for AsRuling<'_, S> {
    fn record(&mut self, event: Event, fight: &Fight) {
        self.0.record_ruling(event, fight);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    RoundBegan(u32),
    /// A place in the encounter's reminders.
    Reminder(u32),
    Ambush,
    InitiativeRolled {
        who: FighterId,
        roll: D20,
    },
    TieRolled {
        who: FighterId,
        roll: D20,
    },
    Joined {
        who: FighterId,
        enters: u32,
    },
    Entered(FighterId),
    TurnBegan(FighterId),
    ActionLost(FighterId),
    Interacted {
        who: FighterId,
        text: String,
    },
    Attacked {
        who: FighterId,
        target: FighterId,
        weapon: WeaponId,
        counter: bool,
        check: Check,
    },
    /// `targets` are those named; none when the ability picks its own.
    Used {
        who: FighterId,
        #[serde(rename = "means")]
        usable_ref: UsableRef,
        timing: Timing,
        targets: Targets,
    },
    Paid {
        who: FighterId,
        item: UsableId,
        count: u32,
        left: u32,
    },
    CastChecked {
        who: FighterId,
        #[serde(rename = "means")]
        usable_ref: UsableRef,
        check: Check,
    },
    Defended {
        who: FighterId,
        defence: Defence,
        check: Check,
    },
    Warded {
        who: FighterId,
        stopped: u8,
    },
    Damaged {
        who: FighterId,
        cause: Cause,
        harm: Harm,
        before: u32,
        after: u32,
    },
    Healed {
        who: FighterId,
        cause: Cause,
        amount: Amount,
        stopped: u8,
        before: u32,
        after: u32,
    },
    Fell(FighterId),
    Rose(FighterId),
    EffectPlaced {
        who: FighterId,
        effect: EffectId,
        actions: Option<u32>,
    },
    /// The one already there has more left.
    EffectKept {
        who: FighterId,
        effect: EffectId,
    },
    Immune {
        who: FighterId,
        effect: EffectId,
    },
    EffectEnded {
        who: FighterId,
        effect: EffectId,
        why: EndReason,
    },
    NothingToCure {
        who: FighterId,
        effect: EffectId,
    },
    Ready {
        who: FighterId,
        ability: UsableId,
    },
    ItemsChanged {
        who: FighterId,
        item: UsableId,
        before: u32,
        after: u32,
    },
    Summoned {
        who: FighterId,
        owner: FighterId,
    },
    /// A summon was called for, and the fight already has all the fighters that it can hold.
    NoRoom,
    Left {
        who: FighterId,
        why: Departure,
    },
    ChangedSide {
        who: FighterId,
        side: SideId,
    },
    Renamed {
        who: FighterId,
        from: Name,
        to: Name,
    },
    Hidden {
        who: FighterId,
        hidden: bool,
    },
    Note(String),
    Skipped(FighterId),
    Delayed(FighterId),
    Moved {
        who: FighterId,
        place: u32,
    },
    InitiativeCalled,
    /// Acts outside its turn, by the GM's leave.
    Interrupted(FighterId),
    Forced,
    Ended(Ending),
    Reopened,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct D20 {
    pub face: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bonus: i32,
    /// Only the total was given, and the face is worked out from it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub announced: bool,
}

impl D20 {
    #[inline]
    pub fn total(self) -> i32 {
        self.face.saturating_add(self.bonus)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    /// `None` for a bare verdict.
    pub roll: Option<D20>,
    pub row: u32,
    pub power: u32,
}

/// Damage or healing, with the arithmetic that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amount {
    /// What the dice showed, if there were any.
    pub shown: Option<i32>,
    pub flat: i32,
    pub power: u32,
}

/// An amount of damage, and all that came between it and the hit points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub amount: Amount,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: Option<DamageKindId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stopped: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armor: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resists: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub absorbed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Fighter(FighterId),
    Effect { effect: EffectId, placed_by: Option<FighterId> },
    Ruling,
}

impl Cause {
    /// Who gets the credit.
    pub fn author(self) -> Option<FighterId> {
        match self {
            Self::Fighter(who) => Some(who),
            Self::Effect { placed_by, .. } => placed_by,
            Self::Ruling => None,
        }
    }
}

/// Why an effect ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EndReason {
    Expired,
    Cured,
    Spent,
}

/// Why a fighter left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Departure {
    Ruling,
    TimeUp,
    OwnerGone,
}

impl Event {
    /// Everyone whom the event's sentence names, its subject first.
    pub fn named(&self) -> Targets {
        match *self {
            Self::Attacked { who, target: other, .. } | Self::Summoned { who, owner: other } => {
                Targets::from_slice(&[who, other])
            }
            Self::Used { who, ref targets, .. } => [who].iter().chain(targets).copied().collect(),
            Self::InitiativeRolled { who, .. }
            | Self::TieRolled { who, .. }
            | Self::Joined { who, .. }
            | Self::Entered(who)
            | Self::TurnBegan(who)
            | Self::ActionLost(who)
            | Self::Interacted { who, .. }
            | Self::Paid { who, .. }
            | Self::CastChecked { who, .. }
            | Self::Defended { who, .. }
            | Self::Warded { who, .. }
            | Self::Damaged { who, .. }
            | Self::Healed { who, .. }
            | Self::Fell(who)
            | Self::Rose(who)
            | Self::EffectPlaced { who, .. }
            | Self::EffectKept { who, .. }
            | Self::Immune { who, .. }
            | Self::EffectEnded { who, .. }
            | Self::NothingToCure { who, .. }
            | Self::Ready { who, .. }
            | Self::ItemsChanged { who, .. }
            | Self::Left { who, .. }
            | Self::ChangedSide { who, .. }
            | Self::Renamed { who, .. }
            | Self::Hidden { who, .. }
            | Self::Skipped(who)
            | Self::Delayed(who)
            | Self::Moved { who, .. }
            | Self::Interrupted(who) => Targets::from_slice(&[who]),
            Self::RoundBegan(_)
            | Self::Reminder(_)
            | Self::Ambush
            | Self::NoRoom
            | Self::Note(_)
            | Self::InitiativeCalled
            | Self::Forced
            | Self::Ended(_)
            | Self::Reopened => Targets::new(),
        }
    }
}
