//! Placing effects, running them, and taking them off.

use crate::engine::{
    ActiveEffect, Blow, EndReason, Event, EventSink, Fight, FighterId, Landing, Source, Step, Timer,
};
use crate::model::EffectId;

/// An effect about to be placed.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub effect: EffectId,
    /// `None` for no end.
    pub actions: Option<u32>,
    /// In whose turns it runs down.
    pub clock: FighterId,
    pub placed_by: Option<FighterId>,
    pub by_trigger: bool,
}

impl Placement {
    /// On the bearer's own clock, with no placer.
    pub fn on(bearer: FighterId, effect: EffectId, actions: Option<u32>) -> Self {
        Self { effect, actions, clock: bearer, placed_by: None, by_trigger: false }
    }
}

impl Fight {
    /// Whether the fighter's creature lists this effect.
    pub fn is_innate(&self, who: FighterId, effect: EffectId) -> bool {
        self.creature(who).effects.iter().any(|starting| starting.effect == effect)
    }

    /// Places an effect as the rules do, and tells whether it is the new one that stands.
    pub(super) fn inflict(
        &mut self,
        who: FighterId,
        new: Placement,
        sink: &mut impl EventSink,
    ) -> bool {
        let effect = new.effect;
        if self.is_immune(who, effect) {
            sink.record(Event::Immune { who, effect }, self);
            return false;
        }
        let has_no_tie = self.encounter.effects[effect].tied
            && new.placed_by.is_some_and(|placer| !self.fighter(placer).is_in_fight());
        let renews = !has_no_tie && !self.outlasts(who, new);
        if !has_no_tie {
            self.place(who, new, renews, sink);
        }
        renews
    }

    /// Whether the fighter already bears this effect, with more of it left.
    pub(super) fn outlasts(&self, who: FighterId, new: Placement) -> bool {
        let endless = |actions: Option<u32>| actions.unwrap_or(u32::MAX);
        let old = self.fighter(who).active_effect(new.effect);
        old.is_some_and(|old| endless(self.remaining(old)) > endless(new.actions))
    }

    /// [`bear`](Self::bear), told in the log.
    pub(super) fn place(
        &mut self,
        who: FighterId,
        new: Placement,
        renews: bool,
        sink: &mut impl EventSink,
    ) {
        let Placement { effect, actions, .. } = new;
        let stacks = self.bear(who, new, renews);
        self.update_sheet(who);
        if renews {
            sink.record(Event::EffectPlaced { who, effect, actions }, self);
        } else if stacks == 1 {
            sink.record(Event::EffectKept { who, effect }, self);
        }
        if stacks > 1 {
            sink.record(Event::Stacked { who, effect, stacks }, self);
        }
    }

    /// Adds the effect, or a stack to the one that is there, which takes the new one's duration if
    /// `renews` is set. Returns the stacks, and leaves the sheet to the caller.
    pub(super) fn bear(&mut self, who: FighterId, new: Placement, renews: bool) -> u32 {
        let active = self.activate(new);
        let most = self.encounter.effects[new.effect].stacks.unwrap_or(1);
        let effects = &mut self.state.fighters[who].effects;
        let Some(old) = effects.iter_mut().find(|old| old.effect == new.effect) else {
            effects.push(active);
            return 1;
        };
        let stacks = old.stacks.saturating_add(1).min(most);
        *old = ActiveEffect { stacks, ..if renews { active } else { *old } };
        stacks
    }

    pub(super) fn activate(&self, new: Placement) -> ActiveEffect {
        let Placement { effect, actions, clock, placed_by, by_trigger } = new;
        let now = self.fighter(clock).clock;
        let timer = actions.map(|actions| Timer { clock, ends: now.saturating_add(actions) });
        let absorb = self.encounter.effects[effect].absorb;
        ActiveEffect { effect, timer, absorb, placed_by, stacks: 1, by_trigger }
    }

    /// Runs an effect's `each_turn`, if it has one.
    pub(super) fn run_each_turn(&mut self, bearer: FighterId, effect: EffectId) {
        if !self.encounter.effects[effect].each_turn.is_empty() {
            self.push(Step::Land(Box::new(Landing::new(blow_on(bearer, Source::Effect(effect))))));
        }
    }

    /// Runs the `on_end` of an effect that has just ended, if it has one.
    pub(super) fn run_on_end(&mut self, bearer: FighterId, ended: ActiveEffect) {
        if !self.encounter.effects[ended.effect].on_end.is_empty() {
            let landing = Landing::new(blow_on(bearer, Source::EffectEnd(ended.effect)));
            self.push(Step::Land(Box::new(Landing {
                placer: ended.placed_by,
                stacks: ended.stacks,
                ..landing
            })));
        }
    }

    /// Takes effects off without a word in the log.
    pub(super) fn drop_effects(&mut self, who: FighterId, goes: impl Fn(&ActiveEffect) -> bool) {
        let effects = &mut self.state.fighters[who].effects;
        if effects.iter().any(&goes) {
            effects.retain(|active| !goes(active));
            self.update_sheet(who);
        }
    }

    /// Stops the `each_turn` lists that have begun or wait in this Preparation, even if the effect
    /// is placed again, or the bearer raised, before they come to the top.
    pub(super) fn cut_short_effects(
        &mut self,
        bearer: FighterId,
        is_cut: impl Fn(EffectId) -> bool,
    ) {
        for step in &mut self.state.stack {
            if let Step::Land(landing) = step
                && let Source::Effect(effect) = landing.blow.source
            {
                landing.is_cut_short |= landing.blow.target == bearer && is_cut(effect);
            }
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
            self.cut_short_effects(who, |running| running == effect);
            sink.record(Event::EffectEnded { who, effect, why }, self);
        }
        bore
    }

    /// Ends each of a fighter's effects that `goes` picks, the oldest first.
    pub(super) fn lift_all(
        &mut self,
        who: FighterId,
        why: EndReason,
        sink: &mut impl EventSink,
        goes: impl Fn(&Self, &ActiveEffect) -> bool,
    ) {
        while let Some(active) = self.fighter(who).effects.iter().find(|active| goes(self, active))
        {
            self.lift(who, active.effect, why, sink);
        }
    }
}

/// An effect's list has its bearer as both user and target.
fn blow_on(bearer: FighterId, source: Source) -> Blow {
    Blow { from: bearer, target: bearer, source, power: 100, stopped: 0 }
}
