//! Whose turn it is, and Preparation.

use std::iter::once;

use super::step::{Landing, Step};
use super::{Blow, Event, EventSink, Fight, FighterId, SlotId, SlotProgress, Source, TurnStage};
use crate::model::EffectId;

impl Fight {
    /// Whose turn it is, whoever has to answer at the moment.
    pub fn actor(&self) -> Option<FighterId> {
        let slot = &self.state.slots[self.state.flow.current?];
        let preparing = self.state.stack.iter().rev().find_map(|step| match step {
            Step::Countdown(who) => Some(*who),
            _ => None,
        });
        match slot.progress {
            SlotProgress::Helper(who) => Some(who),
            _ => preparing.or(slot.actor),
        }
    }

    pub fn is_delayed(&self, slot: SlotId) -> bool {
        self.state.delayed.contains(&slot)
    }

    /// With nothing left to resolve: finds who acts next, or ends a turn and begins another.
    #[inline(always)]
    pub(super) fn advance_turn(&mut self, sink: &mut impl EventSink) -> Option<FighterId> {
        if let Some(id) = self.state.flow.current {
            let slot = &self.state.slots[id];
            let next = match slot.progress {
                SlotProgress::Helper(helper) => self.advance_helper(helper, sink),
                // The same as below, but compiled without its loops.
                _ if slot.size == 1 => self.advance_members(id, once(slot.first), sink),
                _ => self.advance_members(id, slot.members(), sink),
            };
            if self.state.flow.current.is_some() || self.state.flow.decided.is_some() {
                return next;
            }
        }
        self.take_next_slot(sink)
    }

    #[inline(always)]
    fn advance_members(
        &mut self,
        id: SlotId,
        members: impl Iterator<Item = FighterId> + Clone,
        sink: &mut impl EventSink,
    ) -> Option<FighterId> {
        let may_act = |who: &FighterId| self.may_still_act(*who);
        if let Some(first) = members.clone().find(may_act) {
            let next = self.state.slots[id].actor.filter(may_act).or(Some(first));
            self.state.slots[id].actor = next;
            return next;
        }
        let mut has_helpers = false;
        for who in members.clone() {
            has_helpers |= self.fighter(who).has_helpers;
            self.end_turn(who, sink);
        }
        let helper = if has_helpers { self.first_helper_of(members) } else { None };
        self.hand_over(id, helper, sink);
        None
    }

    #[inline(never)]
    fn advance_helper(
        &mut self,
        helper: FighterId,
        sink: &mut impl EventSink,
    ) -> Option<FighterId> {
        if self.may_still_act(helper) {
            return Some(helper);
        }
        self.end_turn(helper, sink);
        self.hand_over(self.fighter(helper).slot, self.helper_after(helper), sink);
        None
    }

    /// The slot's turn goes to this helper, or is over.
    #[inline(always)]
    fn hand_over(&mut self, id: SlotId, helper: Option<FighterId>, sink: &mut impl EventSink) {
        let slot = &mut self.state.slots[id];
        (slot.actor, slot.progress) =
            (None, helper.map_or(SlotProgress::Done, SlotProgress::Helper));
        match helper {
            Some(helper) => _ = self.prepare(once(helper), sink),
            None => self.state.flow.current = None,
        }
    }

    #[inline(always)]
    fn may_still_act(&self, who: FighterId) -> bool {
        self.fighter(who).stage != TurnStage::Idle && self.fighter(who).stands()
    }

    /// The next slot is the first in the order that has not had its turn in this round.
    #[inline(always)]
    fn take_next_slot(&mut self, sink: &mut impl EventSink) -> Option<FighterId> {
        let state = &mut self.state;
        while let Some(&id) = state.order.get(usize::from(state.flow.passed)) {
            state.flow.passed += 1;
            let slot = &mut state.slots[id];
            if slot.progress == SlotProgress::Due {
                (slot.progress, state.flow.current) = (SlotProgress::Members, Some(id));
                let (first, members) = (slot.first, slot.members());
                let first = match slot.size {
                    1 => self.prepare(once(first), sink),
                    _ => self.prepare(members, sink),
                };
                self.state.slots[id].actor = first;
                return first;
            }
        }
        if state.delayed.is_empty() {
            self.begin_round(sink);
        } else {
            state.flow.current = Some(state.delayed.remove(0));
        }
        None
    }

    /// One Preparation, member by member. The clocks of the fallen and the gone run too.
    /// Returns the first to act, unless effects have to apply before that.
    #[inline(always)]
    fn prepare(
        &mut self,
        members: impl DoubleEndedIterator<Item = FighterId> + Clone,
        sink: &mut impl EventSink,
    ) -> Option<FighterId> {
        let (mut first, mut has_effects) = (None, false);
        for who in members.clone() {
            let fighter = &mut self.state.fighters[who];
            if fighter.stands() {
                fighter.stage = TurnStage::Preparing;
                has_effects |= !fighter.effects.is_empty();
                first = first.or(Some(who));
                sink.record(Event::TurnBegan(who), self);
            }
        }
        if has_effects {
            members.rev().for_each(|who| self.push(Step::Prepare(who)));
            return None;
        }
        members.for_each(|who| self.count_down(who));
        first
    }

    /// Every effect runs, in the order in which they were placed; then comes the countdown.
    pub(super) fn apply_effects(&mut self, who: FighterId) {
        self.push(Step::Countdown(who));
        for active in self.state.fighters[who].effects.iter().rev() {
            if !self.encounter.effects[active.effect].each_turn.is_empty() {
                self.state.stack.push(tick(who, active.effect));
            }
        }
    }

    #[inline(always)]
    fn end_turn(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let fighter = &mut self.state.fighters[who];
        fighter.stage = TurnStage::Idle;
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
