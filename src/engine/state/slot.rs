//! A place in the order: one fighter, or a group that moves together.

use serde::{Deserialize, Serialize};

use crate::engine::{FighterId, Targets};
use crate::model::{id_type, is_default};

id_type!(SlotId(u16));

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    /// In order of creation, without their helpers. Never empty.
    pub(in crate::engine) members: Targets,
    pub initiative: Option<i32>,
    pub progress: SlotProgress,
    /// The member whose potion and action are being asked for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub actor: Option<FighterId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub owes_initiative: bool,
    /// Its number is new, so a tie that it is in has yet to be settled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unsettled: bool,
    /// Neighbours in the order with the same mark are rolling off against each other.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tie: Option<SlotId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tie_roll: Option<i32>,
    /// Its turn is an extra one, of one fighter alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_in_extra_turn: bool,
}

/// How far a slot has got in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SlotProgress {
    /// Not yet in the order.
    #[default]
    Outside,
    Due,
    Members,
    Helper(FighterId),
    Done,
}

impl Slot {
    /// Its first member has to be added at once.
    pub(in crate::engine) fn empty() -> Self {
        Self {
            members: Targets::new(),
            initiative: None,
            progress: SlotProgress::Outside,
            actor: None,
            owes_initiative: false,
            unsettled: false,
            tie: None,
            tie_roll: None,
            is_in_extra_turn: false,
        }
    }

    pub fn first(&self) -> FighterId {
        self.members[0]
    }

    pub fn members(
        &self,
    ) -> impl DoubleEndedIterator<Item = FighterId> + ExactSizeIterator + Clone {
        self.members.iter().copied()
    }

    /// Those who have its turn: its members together, or later one helper.
    pub(in crate::engine) fn in_turn(&self) -> &[FighterId] {
        match &self.progress {
            SlotProgress::Helper(helper) => std::slice::from_ref(helper),
            SlotProgress::Outside
            | SlotProgress::Due
            | SlotProgress::Members
            | SlotProgress::Done => &self.members,
        }
    }

    pub(in crate::engine) fn leave_tie(&mut self) {
        self.tie = None;
        self.tie_roll = None;
    }
}
