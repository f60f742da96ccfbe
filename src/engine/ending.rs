//! Who is still in the fight, and when it is over. Being over clears nothing, so it can reopen.

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{Event, EventSink, Fight, FighterId, Status};
use crate::model::SideId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won(SideId),
    Draw,
}

impl Fight {
    /// Whether fewer than two sides have anyone in the fight.
    pub fn is_decided(&self) -> bool {
        self.state.flow.decided.is_some()
    }

    /// Going down, or leaving, ends the timed effects that a fighter bears.
    pub(super) fn go(&mut self, who: FighterId, status: Status) {
        self.state.fighters[who].status = status;
        if !self.fighter(who).is_in_fight() {
            self.drop_effects(who, |active| active.timer.is_some());
        }
    }

    pub(super) fn set_status(&mut self, who: FighterId, status: Status, sink: &mut impl EventSink) {
        self.go(who, status);
        if self.fighter(who).has_helpers && !self.fighter(who).is_in_fight() {
            self.dismiss_orphans(who, sink);
        }
        self.count_sides();
    }

    /// To be called whenever a fighter's status or side has changed.
    pub(super) fn count_sides(&mut self) {
        let mut sides = self.state.fighters.iter().filter(|f| f.is_in_fight()).map(|f| f.side);
        self.state.flow.decided = match sides.next() {
            None => Some(Ending::Draw),
            Some(first) => sides.all(|side| side == first).then_some(Ending::Won(first)),
        };
    }

    /// The ending, once there is one and nothing is still being resolved.
    #[inline]
    pub(super) fn judge(&mut self, sink: &mut impl EventSink) -> Option<Ending> {
        let flow = &self.state.flow;
        if flow.decided.is_none() && flow.announced.is_none() {
            return None;
        }
        self.judge_closely(sink)
    }

    #[cold]
    fn judge_closely(&mut self, sink: &mut impl EventSink) -> Option<Ending> {
        let stack = &self.state.stack;
        if stack.iter().any(|step| matches!(step, Step::Declared(_))) {
            return None;
        }
        let Some(ending) = self.state.flow.decided else {
            self.state.flow.announced = None;
            sink.record(Event::Reopened, self);
            return None;
        };
        if stack.iter().any(Step::holds_off_the_end) {
            return None;
        }
        if self.state.flow.announced.replace(ending) != Some(ending) {
            sink.record(Event::Ended(ending), self);
        }
        Some(ending)
    }
}
