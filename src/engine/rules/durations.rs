//! How effects, cooldowns and summons run out, each on one fighter's clock.

use smallvec::SmallVec;

use crate::engine::{
    ActiveEffect, EndReason, Event, EventSink, Fight, FightState, Fighter, FighterId, SlotId,
    Source, Step,
};
use crate::model::EffectId;

impl Fighter {
    /// Whether anything may stand at 0 on its clock.
    pub(super) fn has_expiries(&self) -> bool {
        self.dependants.next_end <= self.clock || self.has_own_expiries()
    }

    /// Whether its own time as a summon, or one of its cooldowns, stands at 0.
    fn has_own_expiries(&self) -> bool {
        let is_due = |ends: u32| ends <= self.clock;
        self.time_left() == Some(0)
            || self.spent.iter().any(|spent| spent.cooldown_ends.is_some_and(is_due))
    }

    /// Every duration on its clock drops by one.
    pub(super) fn count_down(&mut self, round: u32) {
        // Someone who has joined a group has no part in its turn until the next round.
        self.clock += u32::from(self.enters <= round);
    }
}

impl Fight {
    /// Actions left: 0 in the last turn, and `None` if it has no end.
    pub fn remaining(&self, active: &ActiveEffect) -> Option<u32> {
        active.timer.map(|timer| timer.ends.saturating_sub(self.fighter(timer.clock).clock))
    }

    pub(super) fn count_down(&mut self, who: FighterId) {
        self.state.fighters[who].count_down(self.state.flow.round);
    }

    pub(super) fn shorten(&mut self, bearer: FighterId, effect: EffectId) {
        let mut effects = self.state.fighters[bearer].effects.iter_mut().rev();
        let active = effects.find(|active| active.effect == effect);
        if let Some(timer) = active.and_then(|active| active.timer.as_mut()) {
            timer.ends = timer.ends.saturating_sub(1);
        }
        self.note_dependence(bearer);
    }

    /// The reading of the fighter's clock at which a cooldown that starts now stands at 0.
    pub(super) fn cooldown_end(&self, who: FighterId, turns: u32) -> u32 {
        // Cooldowns drop as Preparation begins, so its countdown is not for one that starts in it.
        let is_counted_early = |step: &Step| matches!(step, Step::Countdown(own) if *own == who);
        let spared = self.state.stack.iter().any(is_counted_early);
        self.fighter(who).clock.saturating_add(turns).saturating_add(spared.into())
    }

    /// At the end of a turn, whatever stands at 0 on the clocks of those who had it ends. Effects
    /// all end first, then their `on_end` lists run, and last a summon whose time is up leaves.
    pub(super) fn expire(&mut self, slot: SlotId, sink: &mut impl EventSink) {
        let ended = self.find_expired(slot);
        // A hint that is too wide may have led here, and must leave no trace.
        let mut in_turn = self.state.slots[slot].in_turn().iter();
        if !ended.is_empty() || in_turn.any(|who| self.fighter(*who).has_own_expiries()) {
            self.begin_exchange();
        }
        for &(bearer, active) in &ended {
            self.lift_one(bearer, active.effect, active.placed_by, EndReason::Expired, sink);
        }
        self.for_each_in_turn(slot, |fight, who| {
            fight.end_cooldowns(who, sink);
            if fight.fighter(who).time_left() == Some(0) {
                fight.push(Step::Dismiss(who));
            }
        });
        for &(bearer, active) in ended.iter().rev() {
            self.run_last_list(bearer, Source::EffectEnd(active.effect), active);
        }
    }

    /// The effects that stand at 0 on the clocks of those who have this turn, each with its bearer.
    /// Each of those clocks has its `next_end` worked out anew without them, so the caller has to
    /// lift them all.
    fn find_expired(&mut self, slot: SlotId) -> SmallVec<[(FighterId, ActiveEffect); 4]> {
        let FightState { fighters, slots, .. } = &mut self.state;
        let mut expired = SmallVec::new();
        let in_turn = slots[slot].in_turn();
        if in_turn.iter().all(|&who| fighters[who].dependants.next_end > fighters[who].clock) {
            return expired;
        }
        for &who in in_turn {
            fighters[who].dependants.0.next_end = u32::MAX;
        }
        for bearer in fighters.ids() {
            for place in 0..fighters[bearer].effects.len() {
                let active = fighters[bearer].effects[place];
                let Some(timer) = active.timer else { continue };
                let owner = &mut fighters[timer.clock];
                if timer.ends <= owner.clock && in_turn.binary_search(&timer.clock).is_ok() {
                    expired.push((bearer, active));
                } else {
                    owner.note_timer(timer);
                }
            }
        }
        expired
    }

    fn end_cooldowns(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let now = self.fighter(who).clock;
        for place in 0..self.fighter(who).spent.len() {
            let spent = &mut self.state.fighters[who].spent[place];
            let ability = spent.ability;
            let is_ready = spent.cooldown_ends.take_if(|ends| *ends <= now).is_some();
            if is_ready && self.fighter(who).stands() && self.uses_left(who, ability) != Some(0) {
                sink.record(Event::Ready { who, ability }, self);
            }
        }
    }
}
