//! Whose turn it is, and Preparation.

use super::step::{Landing, Step};
use super::{Blow, Event, Fight, FighterId, Progress, Prompt, Sink, SlotId, Source, Stage};
use crate::model::EffectId;

impl Fight {
    /// The slot whose turn it is, its helpers' turns included.
    pub fn current_slot(&self) -> Option<SlotId> {
        self.state.flow.current
    }

    /// Whose turn it is, whoever has to answer at the moment.
    pub fn actor(&self) -> Option<FighterId> {
        let slot = &self.state.slots[self.state.flow.current?];
        let preparing = self.state.stack.iter().rev().find_map(|step| match step {
            Step::Countdown(who) => Some(*who),
            _ => None,
        });
        match slot.progress {
            Progress::Helper(who) => Some(who),
            _ => preparing.or(slot.actor),
        }
    }

    pub fn is_delayed(&self, slot: SlotId) -> bool {
        self.state.delayed.contains(&slot)
    }

    /// With nothing left to resolve: asks for the next action, or ends a turn and begins another.
    #[inline]
    pub(super) fn advance_turn(&mut self, sink: &mut impl Sink) -> Option<Prompt> {
        let Some(id) = self.state.flow.current else {
            self.take_next_slot(sink);
            return None;
        };
        let slot = self.state.slots[id];
        let helper = if let Progress::Helper(helper) = slot.progress {
            if self.may_still_act(helper) {
                return Some(Prompt::Turn(helper));
            }
            self.end_turn(helper, sink);
            self.helper_after(helper)
        } else {
            let mut next = slot.actor.into_iter().chain(slot.members());
            if let Some(who) = next.find(|who| self.may_still_act(*who)) {
                self.state.slots[id].actor = Some(who);
                return Some(Prompt::Turn(who));
            }
            for who in slot.members() {
                self.end_turn(who, sink);
            }
            self.first_helper_of(slot.members())
        };
        let slot = &mut self.state.slots[id];
        (slot.actor, slot.progress) = (None, helper.map_or(Progress::Done, Progress::Helper));
        match helper {
            Some(helper) => self.prepare(std::iter::once(helper), sink),
            None => self.state.flow.current = None,
        }
        None
    }

    #[inline]
    fn may_still_act(&self, who: FighterId) -> bool {
        self.fighter(who).stage != Stage::Idle && self.fighter(who).stands()
    }

    /// The next slot is the first in the order that has not had its turn in this round.
    #[inline]
    fn take_next_slot(&mut self, sink: &mut impl Sink) {
        let state = &mut self.state;
        if let Some(&slot) = state.order.iter().find(|s| state.slots[**s].progress == Progress::Due)
        {
            state.flow.current = Some(slot);
            state.slots[slot].progress = Progress::Members;
            self.prepare(self.state.slots[slot].members(), sink);
        } else if !state.delayed.is_empty() {
            state.flow.current = Some(state.delayed.remove(0));
        } else {
            self.begin_round(sink);
        }
    }

    /// One Preparation, member by member. The clocks of the fallen and the gone run too.
    #[inline]
    fn prepare(
        &mut self,
        members: impl DoubleEndedIterator<Item = FighterId> + Clone,
        sink: &mut impl Sink,
    ) {
        let mut has_effects = false;
        for who in members.clone() {
            let fighter = &mut self.state.fighters[who];
            if fighter.stands() {
                fighter.stage = Stage::Preparing;
                has_effects |= !fighter.effects.is_empty();
                sink.record(Event::TurnBegan(who), self);
            }
        }
        for who in members.rev() {
            if has_effects {
                self.push(Step::Prepare(who));
            } else {
                self.count_down(who);
            }
        }
    }

    /// Every effect runs, in the order in which they were placed; then comes the countdown.
    pub(super) fn apply_effects(&mut self, who: FighterId) {
        self.push(Step::Countdown(who));
        for borne in self.state.fighters[who].effects.iter().rev() {
            if !self.encounter.effects[borne.effect].each_turn.is_empty() {
                self.state.stack.push(tick(who, borne.effect));
            }
        }
    }

    #[inline]
    fn end_turn(&mut self, who: FighterId, sink: &mut impl Sink) {
        let fighter = &mut self.state.fighters[who];
        fighter.stage = Stage::Idle;
        if fighter.clock <= fighter.clock_runs_to {
            self.end_durations(who, sink);
        }
    }
}

/// One run of an effect's `each_turn`. The bearer rolls.
pub(super) fn tick(bearer: FighterId, effect: EffectId) -> Step {
    let source = Source::Effect(effect);
    let blow = Blow { from: bearer, target: bearer, source, power: 100, stopped: 0 };
    Step::Land(Landing { blow, next: 0 })
}
