//! Taking effects off, and changing those that stay.

use crate::engine::{
    ActiveEffect, EndReason, Event, EventSink, Fight, FighterId, Placement, Source, Step,
};
use crate::model::{Durations, EffectId, Effects};

impl Fight {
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
        is_cut: impl Fn(EffectId, Option<FighterId>) -> bool,
    ) {
        for step in &mut self.state.stack {
            if let Step::Land(landing) = step
                && let Source::Effect(effect) = landing.blow.source
            {
                landing.is_cut_short |=
                    landing.blow.from == bearer && is_cut(effect, landing.borne.placer);
            }
        }
    }

    /// Ends one effect, if the fighter bears it. The placer matters only for one that is kept `apart`.
    pub(super) fn lift_one(
        &mut self,
        who: FighterId,
        effect: EffectId,
        placer: Option<FighterId>,
        why: EndReason,
        sink: &mut impl EventSink,
    ) {
        let Some(place) = self.place_of(who, effect, placer) else { return };
        self.state.fighters[who].effects.remove(place);
        self.update_sheet(who);
        let is_apart = self.encounter.effects[effect].apart;
        self.cut_short_effects(who, |running, own| {
            running == effect && (!is_apart || own == placer)
        });
        sink.record(Event::EffectEnded { who, effect, why }, self);
    }

    /// Ends each of a fighter's effects that `goes` picks, the oldest first.
    pub(super) fn lift_all(
        &mut self,
        who: FighterId,
        why: EndReason,
        sink: &mut impl EventSink,
        goes: impl Fn(&Self, &ActiveEffect) -> bool,
    ) {
        self.lift_newest(who, None, why, sink, goes);
    }

    /// Like [`lift_all`](Self::lift_all), but spares all but the newest `count`.
    pub(super) fn lift_newest(
        &mut self,
        who: FighterId,
        count: Option<u32>,
        why: EndReason,
        sink: &mut impl EventSink,
        goes: impl Fn(&Self, &ActiveEffect) -> bool,
    ) {
        let picked = self.effects_picked(who, goes);
        let spared = count.map_or(0, |count| picked.len().saturating_sub(count as usize));
        for active in &picked[spared..] {
            self.lift_one(who, active.effect, active.placed_by, why, sink);
        }
    }

    fn effects_picked(
        &self,
        who: FighterId,
        is_picked: impl Fn(&Self, &ActiveEffect) -> bool,
    ) -> Vec<ActiveEffect> {
        self.fighter(who).effects.iter().filter(|it| is_picked(self, it)).copied().collect()
    }

    fn is_among(&self, effects: Effects, active: &ActiveEffect) -> bool {
        effects.includes(active.effect, &self.encounter.effects[active.effect])
    }

    /// Those of them that the fighter bears, each once.
    pub(super) fn effects_among(&self, who: FighterId, wanted: Effects) -> Vec<EffectId> {
        let mut effects = Vec::new();
        for active in self.fighter(who).effects.iter().filter(|it| self.is_among(wanted, it)) {
            effects.extend((!effects.contains(&active.effect)).then_some(active.effect));
        }
        effects
    }

    /// Ends the barriers that have nothing left, and returns them.
    pub(super) fn break_barriers(
        &mut self,
        who: FighterId,
        sink: &mut impl EventSink,
    ) -> Vec<ActiveEffect> {
        let is_spent = |fight: &Self, active: &ActiveEffect| {
            active.absorb == 0 && fight.encounter.effects[active.effect].absorb.is_some()
        };
        let spent = self.effects_picked(who, is_spent);
        self.lift_all(who, EndReason::Spent, sink, is_spent);
        spent
    }

    /// The outcome `Cure`. The count is of stacks if one effect is named, and otherwise of effects.
    pub(super) fn cure(
        &mut self,
        who: FighterId,
        effects: Effects,
        count: Option<u32>,
        sink: &mut impl EventSink,
    ) {
        let (Effects::Named(effect), Some(mut left)) = (effects, count) else {
            return self.lift_newest(who, count, EndReason::Cured, sink, |fight, it| {
                fight.is_among(effects, it)
            });
        };
        while let Some(place) =
            self.fighter(who).effects.iter().rposition(|it| left > 0 && it.effect == effect)
        {
            let active = &mut self.state.fighters[who].effects[place];
            let (stacks, placer) = (active.stacks.saturating_sub(left), active.placed_by);
            left = left.saturating_sub(active.stacks);
            if stacks == 0 {
                self.lift_one(who, effect, placer, EndReason::Cured, sink);
            } else {
                active.stacks = stacks;
                self.update_sheet(who);
                sink.record(Event::Stacked { who, effect, stacks }, self);
            }
        }
    }

    /// Whether `Cleanse` ends this effect on this fighter.
    pub fn is_cleansed(&self, who: FighterId, active: &ActiveEffect) -> bool {
        self.encounter.effects[active.effect].harmful
            && active.placed_by != Some(who)
            && !self.is_innate(who, active.effect)
    }

    /// Whether `Dispel` ends this effect.
    pub fn is_dispelled(&self, active: &ActiveEffect) -> bool {
        active.timer.is_some() && !self.encounter.effects[active.effect].harmful
    }

    /// The outcomes `Extend` and `Shorten`, which leave an endless effect as it is. One that is
    /// shortened to nothing is cured.
    pub(super) fn retime(
        &mut self,
        who: FighterId,
        effects: Effects,
        by: i64,
        sink: &mut impl EventSink,
    ) {
        for active in self.effects_picked(who, |fight, it| by != 0 && fight.is_among(effects, it)) {
            let ActiveEffect { effect, placed_by, .. } = active;
            let (Some(mut timer), Some(left)) = (active.timer, self.remaining(&active)) else {
                continue;
            };
            let actions = (i64::from(left) + by).clamp(0, crate::dice::MAX_NUMBER.into()) as u32;
            if actions == 0 {
                self.lift_one(who, effect, placed_by, EndReason::Cured, sink);
            } else if let Some(place) = self.place_of(who, effect, placed_by) {
                timer.ends = self.fighter(timer.clock).clock.saturating_add(actions);
                self.state.fighters[who].effects[place].timer = Some(timer);
                self.note_dependence(who);
                sink.record(Event::EffectRetimed { who, effect, actions }, self);
            }
        }
    }

    /// The outcome `Expire`. As at the end of a turn, they all end before any `on_end` runs.
    pub(super) fn expire_now(
        &mut self,
        who: FighterId,
        effects: Effects,
        sink: &mut impl EventSink,
    ) {
        let ended = self.effects_picked(who, |fight, it| fight.is_among(effects, it));
        for active in &ended {
            self.lift_one(who, active.effect, active.placed_by, EndReason::Hastened, sink);
        }
        for active in ended.into_iter().rev() {
            self.run_last_list(who, Source::EffectEnd(active.effect), active);
        }
    }

    /// The outcome `Move`. What the fighter's creature lists stays, and so does all if nobody is
    /// there to take it.
    pub(super) fn move_effects(
        &mut self,
        from: FighterId,
        effects: Effects,
        to: &[FighterId],
        sink: &mut impl EventSink,
    ) {
        let takers: Vec<_> =
            to.iter().filter(|it| **it != from && self.fighter(**it).stands()).collect();
        let moves = |fight: &Self, active: &ActiveEffect| {
            !takers.is_empty()
                && fight.is_among(effects, active)
                && !fight.is_innate(from, active.effect)
        };
        for active in self.effects_picked(from, moves) {
            self.lift_one(from, active.effect, active.placed_by, EndReason::Moved, sink);
            for &&taker in &takers {
                let new = self.copy_of(&active, taker);
                let counts = self.encounter.effects[active.effect].counts;
                let kept = active.timer.filter(|_| counts == Some(Durations::User));
                let clock = kept.map_or(taker, |timer| timer.clock);
                self.inflict(
                    Placement { clock, actions: new.actions.map(|left| left.max(1)), ..new },
                    sink,
                );
            }
        }
    }

    /// One who has just entered or got up gets the effects that spread on its side.
    pub(super) fn spread_effects_to(&mut self, who: FighterId, sink: &mut impl EventSink) {
        if !self.fighter(who).stands() {
            return;
        }
        for effect in self.encounter.effects.ids() {
            if self.encounter.effects[effect].spreads
                && let Some(new) = self.spreading(effect, who)
            {
                self.inflict(new, sink);
            }
        }
    }

    fn spreading(&self, effect: EffectId, who: FighterId) -> Option<Placement> {
        let is_beside = |it: &FighterId| {
            self.fighter(*it).stands() && self.allegiance(*it) == self.allegiance(who)
        };
        let borne = |bearer| Some((bearer, self.fighter(bearer).active_effect(effect)?));
        let (bearer, active) = self.fighters().ids().filter(is_beside).find_map(borne)?;
        let clock = active.foreign_clock(bearer).unwrap_or(who);
        let is_new = borne(who).is_none() && active.placed_by != Some(who);
        is_new.then(|| Placement { clock, absorb: None, ..self.copy_of(active, who) })
    }

    /// With all that is left of it.
    fn copy_of(&self, active: &ActiveEffect, bearer: FighterId) -> Placement {
        let ActiveEffect { effect, placed_by, stacks, value, by_trigger, absorb, .. } = *active;
        let absorb = (absorb > 0).then_some(absorb);
        let whole = Placement::on(bearer, effect, self.remaining(active));
        Placement { placed_by, stacks, value, absorb, by_trigger, ..whole }
    }
}
