//! When each fighter's turns will come, if nobody changes the order.

use super::roster::{RosterRow, whole_roster};
use crate::engine::{Fight, FighterId, SlotProgress, TurnStage};
use crate::model::IdVec;

/// A turn that is under way or to come. An earlier turn is less than a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    pub round: u32,
    queue: Queue,
    /// The members of a group share a place, and each helper has its own.
    place: u32,
}

/// The parts of a round, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Queue {
    UnderWay,
    /// The helpers of those whose turn is under way.
    Following,
    InOrder,
    Delayed,
}

#[derive(Clone, Copy)]
struct Entry {
    /// The first of the fighter's turns that has not ended.
    next: Turn,
    has_begun: bool,
    /// Whether that turn's Preparation has already counted the durations down.
    has_counted: bool,
}

pub struct Schedule<'a> {
    fight: &'a Fight,
    /// `None` for a fighter who left before it had a place in the order.
    entries: IdVec<FighterId, Option<Entry>>,
    /// Everyone who has an entry, from the top of the order.
    listed: Vec<FighterId>,
}

/// A turn that is yet to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upcoming {
    pub who: FighterId,
    pub round: u32,
}

impl Turn {
    pub fn is_under_way(self) -> bool {
        self.queue == Queue::UnderWay
    }

    /// The same fighter's turn, that many rounds on.
    pub fn later(self, rounds: u32) -> Self {
        let queue = if rounds == 0 { self.queue } else { Queue::InOrder };
        Self { round: self.round.saturating_add(rounds), queue, ..self }
    }
}

impl<'a> Schedule<'a> {
    pub fn of(fight: &'a Fight) -> Self {
        let listed: Vec<_> =
            whole_roster(fight).into_iter().filter_map(RosterRow::fighter).collect();
        let mut entries = IdVec::from(vec![None; fight.fighters().len()]);
        let actor = fight.actor();
        let mut place = 0;
        let mut has_passed_helper = false;
        for &who in &listed {
            let fighter = fight.fighter(who);
            let slot = &fight.slots()[fighter.slot];
            let is_member = fighter.bond.is_none();
            place += u32::from(!is_member || who == slot.first());
            has_passed_helper &= !is_member;
            let (has_begun, has_ended) = match slot.progress {
                SlotProgress::Outside | SlotProgress::Due => (false, false),
                SlotProgress::Members => (is_member, false),
                SlotProgress::Helper(helper) => {
                    has_passed_helper |= helper == who;
                    (helper == who, !has_passed_helper)
                }
                SlotProgress::Done => (false, true),
            };
            let queue = match slot.progress {
                SlotProgress::Outside | SlotProgress::Due | SlotProgress::Done => Queue::InOrder,
                _ if fight.is_delayed(fighter.slot) => Queue::Delayed,
                _ if has_begun => Queue::UnderWay,
                _ => Queue::Following,
            };
            let wait = fighter.enters.saturating_sub(fight.round()).max(has_ended.into());
            // A group prepares member by member, before any of them is asked for an action.
            let is_preparing = queue == Queue::UnderWay
                && slot.actor.is_none()
                && actor.is_some_and(|actor| actor <= who);
            entries[who] = Some(Entry {
                next: Turn { round: fight.round(), queue, place }.later(wait),
                has_begun: has_begun && wait == 0,
                has_counted: has_begun && wait == 0 && !is_preparing,
            });
        }
        Self { fight, entries, listed }
    }

    /// The turn whose end finishes a duration that has `left` on this fighter's clock.
    pub fn last_turn(&self, clock: FighterId, left: u32) -> Option<Turn> {
        let Entry { next, has_counted, .. } = self.entries[clock]?;
        Some(next.later(left.saturating_sub((!has_counted).into())))
    }

    /// Of the fighter's turns that have yet to begin, the `nth`; and for 0 the present one.
    pub fn coming_turn(&self, who: FighterId, nth: u32) -> Option<Turn> {
        let Entry { next, has_begun, .. } = self.entries[who]?;
        Some(next.later(nth.saturating_sub((!has_begun).into())))
    }

    /// The turn in which the fighter will next act. The actor's present action is not counted.
    pub fn next_action(&self, who: FighterId) -> Option<Turn> {
        let Entry { next, has_counted, .. } = self.entries[who]?;
        let is_acting = next.is_under_way() && self.fight.actor() == Some(who);
        let has_acted = has_counted && self.fight.fighter(who).stage == TurnStage::Idle;
        Some(next.later((is_acting || has_acted).into()))
    }

    /// The next turn of everyone who stands, soonest first.
    pub fn upcoming(&self) -> Vec<Upcoming> {
        let standing = self.listed.iter().filter(|who| self.fight.fighter(**who).stands());
        let mut turns: Vec<_> =
            standing.filter_map(|&who| Some((self.next_action(who)?, who))).collect();
        turns.sort_by_key(|(turn, _)| *turn);
        turns.into_iter().map(|(turn, who)| Upcoming { who, round: turn.round }).collect()
    }
}

/// The next turn of everyone who stands, soonest first.
pub fn upcoming(fight: &Fight) -> Vec<Upcoming> {
    Schedule::of(fight).upcoming()
}
