//! All that changes during a fight. Saves hold these types, so a change to their shape needs an
//! upgrade step.

mod blow;
mod cached;
mod carried;
mod dependants;
mod fighter;
mod holdings;
mod landing;
mod lookups;
mod past;
mod patch;
mod pending;
mod sheet;
mod slot;
mod step;

use serde::{Deserialize, Serialize};

pub use blow::{Blow, Borne, Defence, Facts, Source, WeaponId};
pub(crate) use blow::{Hit, Reply};
pub use cached::Cached;
pub use carried::{Carried, HeroId, Kit, LastingEffect};
pub use fighter::{
    ActiveEffect, Fighter, FighterId, Name, NameBase, Status, TurnStage, WhichTurn, Windup,
};
pub(super) use fighter::{Bond, Spent, Timer};
pub use holdings::{Giver, Holding};
pub(crate) use landing::{Aftermath, Judging, Landing, Position, Recipient, Repeat, Wound};
pub use landing::{Delayed, List};
pub(super) use lookups::Lookups;
pub use patch::Patch;
pub use pending::{Damage, Healing, Matter, Pending, Placement, Rolled};
pub use sheet::Features;
pub(super) use sheet::{Totals, for_each_stack};
pub use slot::{Slot, SlotId, SlotProgress};
pub(crate) use step::{Attack, Cast, Firing, Listener, Step};
pub use step::{Intent, Occasion, Timing, UsableRef};

use super::{Ending, Prompt};
use crate::model::{IdVec, UsableId, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct FightState {
    pub fighters: IdVec<FighterId, Fighter>,
    pub slots: IdVec<SlotId, Slot>,
    pub order: Vec<SlotId>,
    /// Slots that finish their turns after everyone else, first come first served.
    pub delayed: Vec<SlotId>,
    /// Unfinished business, the most urgent last.
    pub stack: Vec<Step>,
    /// Abilities and items being used. A step that speaks of a cast means the last.
    pub casts: Vec<Cast>,
    /// The triggers that have fired in the open chain, sorted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fired: Vec<Fired>,
    pub flow: RoundState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RoundState {
    pub round: u32,
    pub prompt: Prompt,
    /// The slot whose turn it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub current: Option<SlotId>,
    /// Everyone has had a turn, and the next round has not begun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_round_over: bool,
    /// The rounds that have begun since anyone was asked for an action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idle_rounds: u32,
    /// Someone was caught unaware, and no initiative has been rolled since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ambush: bool,
    /// Everyone rolls initiative as the next round begins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll_anew: bool,
    /// The ending last told, so that it is told once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub announced: Option<Ending>,
    /// `FightEnd` comes once, even if the fight is reopened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_had_end: bool,
    /// How many fighters `Spawn` and `Join` have brought in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bred: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_in_camp: bool,
    /// The number of the exchange under way, and of the latest to have begun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub exchange: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exchanges: u32,
}

impl Default for RoundState {
    fn default() -> Self {
        Self {
            round: 0,
            prompt: Prompt::Over(Ending::Draw),
            current: None,
            is_round_over: false,
            idle_rounds: 0,
            ambush: false,
            roll_anew: false,
            announced: None,
            has_had_end: false,
            bred: 0,
            is_in_camp: false,
            exchange: 0,
            exchanges: 0,
        }
    }
}

impl FightState {
    /// A derived `clone_from` would allocate every list anew.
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
        self.fired.clone_from(&other.fired);
        self.flow = other.flow;
    }
}

/// A trigger's owner, the trigger, and whose fall it overheard, since it hears each of those once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fired(
    pub FighterId,
    pub UsableId,
    #[serde(default, skip_serializing_if = "is_default")] pub Option<FighterId>,
);
