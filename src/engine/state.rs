//! All that changes during a fight.

use serde::{Deserialize, Serialize};

use super::step::{Cast, Step};
use super::{Ending, Fighter, FighterId, Prompt};
use crate::model::{IdVec, id_type, is_default};

id_type!(SlotId(u16));

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub fighters: IdVec<FighterId, Fighter>,
    pub slots: IdVec<SlotId, Slot>,
    pub order: Vec<SlotId>,
    /// Slots that finish their turns after everyone else, first come first served.
    pub delayed: Vec<SlotId>,
    /// Unfinished business, the most urgent last.
    pub stack: Vec<Step>,
    /// Abilities and items being used. A step that speaks of a cast means the last.
    pub casts: Vec<Cast>,
    pub flow: RoundState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundState {
    pub round: u32,
    pub prompt: Prompt,
    /// The slot whose turn it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub current: Option<SlotId>,
    /// No slot before this place in the order is due, which spares each turn a search.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passed: u16,
    /// Someone was caught unaware, and no initiative has been rolled since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ambush: bool,
    /// Everyone rolls initiative as the next round begins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll_anew: bool,
    /// Set while at most one side has anyone in the fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub decided: Option<Ending>,
    /// The ending last told, so that it is told once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub announced: Option<Ending>,
}

/// A place in the order: one fighter, or a group that moves together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    /// Its members are created together, so their ids run on from this one.
    pub first: FighterId,
    pub size: u16,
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
}

/// How far a slot has got in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SlotProgress {
    /// Not yet in the order.
    Outside,
    Due,
    Members,
    Helper(FighterId),
    Done,
}

impl Slot {
    pub(super) fn new(first: FighterId, size: u16) -> Self {
        Self {
            first,
            size,
            initiative: None,
            progress: SlotProgress::Outside,
            actor: None,
            owes_initiative: false,
            unsettled: false,
            tie: None,
            tie_roll: None,
        }
    }

    #[inline]
    pub fn members(&self) -> impl DoubleEndedIterator<Item = FighterId> + Clone + use<> {
        (self.first.0..self.first.0 + self.size).map(FighterId)
    }
}

impl Default for RoundState {
    fn default() -> Self {
        Self {
            round: 0,
            prompt: Prompt::Over(Ending::Draw),
            current: None,
            passed: 0,
            ambush: false,
            roll_anew: false,
            decided: None,
            announced: None,
        }
    }
}

impl State {
    pub fn reset_to(&mut self, other: &Self) {
        self.fighters.truncate(other.fighters.len());
        let kept = self.fighters.len();
        for (mine, theirs) in self.fighters.iter_mut().zip(other.fighters.iter()) {
            mine.reset_to(theirs);
        }
        self.fighters.extend(other.fighters.iter().skip(kept).cloned());
        Vec::clone_from(&mut self.slots, &other.slots);
        self.order.clone_from(&other.order);
        self.delayed.clone_from(&other.delayed);
        self.stack.clone_from(&other.stack);
        self.casts.clone_from(&other.casts);
        self.flow = other.flow;
    }
}
