//! Effects, cooldowns and summons' time, each on one fighter's clock.

use super::fighter::Timer;
use super::{ActiveEffect, Departure, EndReason, Event, EventSink, Fight, FighterId, Status};
use crate::model::EffectId;

/// An effect about to be placed.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub effect: EffectId,
    pub actions: Option<u32>,
    pub clock: FighterId,
    pub placed_by: Option<FighterId>,
}

impl Fight {
    /// Actions left: 0 in the last turn, and `None` if it has no end.
    pub fn remaining(&self, active: &ActiveEffect) -> Option<u32> {
        active.timer.map(|timer| timer.ends.saturating_sub(self.fighter(timer.clock).clock))
    }

    /// Every duration on this fighter's clock drops by one.
    #[inline]
    pub(super) fn count_down(&mut self, who: FighterId) {
        self.state.fighters[who].clock += 1;
    }

    pub(super) fn shorten(&mut self, bearer: FighterId, effect: EffectId) {
        let mut effects = self.state.fighters[bearer].effects.iter_mut();
        if let Some(timer) = effects.find(|b| b.effect == effect).and_then(|b| b.timer.as_mut()) {
            timer.ends = timer.ends.saturating_sub(1);
        }
    }

    /// The reading of this fighter's clock after that many more of its Preparations.
    pub(super) fn wind_clock(&mut self, who: FighterId, actions: u32) -> u32 {
        let fighter = &mut self.state.fighters[who];
        let ends = fighter.clock.saturating_add(actions);
        fighter.clock_runs_to = fighter.clock_runs_to.max(ends);
        ends
    }

    /// Places an effect as the rules do, and tells whether it took.
    pub(super) fn inflict(
        &mut self,
        who: FighterId,
        new: Placement,
        sink: &mut impl EventSink,
    ) -> bool {
        let effect = new.effect;
        if self.is_immune(who, effect) {
            sink.record(Event::Immune { who, effect }, self);
            false
        } else if self.outlasts(who, new) {
            sink.record(Event::EffectKept { who, effect }, self);
            false
        } else {
            self.place(who, new, sink);
            true
        }
    }

    /// Whether the fighter already bears this effect, with more of it left.
    pub(super) fn outlasts(&self, who: FighterId, new: Placement) -> bool {
        let endless = |actions: Option<u32>| actions.unwrap_or(u32::MAX);
        let old = self.fighter(who).active_effect(new.effect);
        old.is_some_and(|old| endless(self.remaining(old)) > endless(new.actions))
    }

    pub(super) fn place(&mut self, who: FighterId, new: Placement, sink: &mut impl EventSink) {
        self.bear(who, new);
        sink.record(Event::EffectPlaced { who, effect: new.effect, actions: new.actions }, self);
    }

    /// Effects do not stack: a second one takes the first one's place.
    pub(super) fn bear(&mut self, who: FighterId, new: Placement) {
        let Placement { effect, actions, clock, placed_by } = new;
        let timer = actions.map(|actions| Timer { clock, ends: self.wind_clock(clock, actions) });
        let absorb = self.encounter.effects[effect].absorb;
        let active = ActiveEffect { effect, timer, absorb, placed_by };
        let effects = &mut self.state.fighters[who].effects;
        match effects.iter_mut().find(|old| old.effect == effect) {
            Some(old) => *old = active,
            None => effects.push(active),
        }
        self.update_sheet(who);
    }

    pub(super) fn drop_effects(&mut self, who: FighterId, goes: impl Fn(&ActiveEffect) -> bool) {
        let effects = &mut self.state.fighters[who].effects;
        if effects.iter().any(&goes) {
            effects.retain(|active| !goes(active));
            self.update_sheet(who);
        }
    }

    /// Ends an effect, and tells whether the fighter bore it.
    pub(super) fn lift(
        &mut self,
        who: FighterId,
        effect: EffectId,
        why: EndReason,
        sink: &mut impl EventSink,
    ) -> bool {
        let bore = self.fighter(who).active_effect(effect).is_some();
        if bore {
            self.drop_effects(who, |active| active.effect == effect);
            sink.record(Event::EffectEnded { who, effect, why }, self);
        }
        bore
    }

    /// At the end of a fighter's turn, whatever stands at 0 on its clock ends.
    #[inline(never)]
    pub(super) fn end_durations(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let now = self.fighter(who).clock;
        let is_up =
            |active: &&ActiveEffect| active.timer.is_some_and(|t| t.clock == who && t.ends <= now);
        for bearer in self.state.fighters.ids() {
            while let Some(active) = self.fighter(bearer).effects.iter().find(is_up) {
                self.lift(bearer, active.effect, EndReason::Expired, sink);
            }
        }
        for place in 0..self.fighter(who).spent.len() {
            let spent = &mut self.state.fighters[who].spent[place];
            let ability = spent.ability;
            let is_ready = spent.cooldown_ends.take_if(|ends| *ends <= now).is_some();
            if is_ready && self.fighter(who).stands() && self.uses_left(who, ability) != Some(0) {
                sink.record(Event::Ready { who, ability }, self);
            }
        }
        if self.fighter(who).time_left() == Some(0) && self.fighter(who).is_present() {
            sink.record(Event::Left { who, why: Departure::TimeUp }, self);
            self.set_status(who, Status::Left, sink);
        }
    }
}
