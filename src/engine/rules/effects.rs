//! Placing effects, and running their lists.

use crate::engine::{
    ActiveEffect, Answer, Blow, Borne, Cause, Event, EventSink, Fight, FighterId, Landing, List,
    Matter, Occasion, Placement, Roll, Scope, Source, Step, Timer, Timing,
};
use crate::model::{Durations, EffectId, Moment};

impl Fight {
    /// Whether the fighter's creature lists this effect.
    pub fn is_innate(&self, who: FighterId, effect: EffectId) -> bool {
        self.creature(who).effects.iter().any(|starting| starting.effect == effect)
    }

    /// Where among the fighter's effects this one is. The placer matters only for one that is kept
    /// `apart`.
    pub(super) fn place_of(
        &self,
        who: FighterId,
        effect: EffectId,
        placer: Option<FighterId>,
    ) -> Option<usize> {
        let is_apart = self.encounter.effects[effect].apart;
        let mut effects = self.fighter(who).effects.iter();
        effects.position(|it| it.effect == effect && (!is_apart || it.placed_by == placer))
    }

    /// The outcome `Apply`.
    pub(super) fn apply_effect(
        &mut self,
        blow: Blow,
        cause: Cause,
        effect: EffectId,
        actions: Option<u32>,
        value: i32,
        sink: &mut impl EventSink,
    ) {
        let bearer = blow.target;
        let mut new = Placement {
            placed_by: cause.author(),
            value,
            ..Placement::on(bearer, effect, actions)
        };
        let own = self.encounter.effects[effect].counts;
        if let (Some(Durations::User), Some(placer)) = (own, new.placed_by) {
            new.clock = placer;
        }
        if let Some(cast) = self.cast_of(blow) {
            let usable = self.usable(cast.usable_ref);
            let counts = own.unwrap_or(self.encounter.rules.durations);
            let is_own_ability =
                cast.timing == Timing::Action && usable.kind.is_ability() && !usable.is_trigger();
            if is_own_ability && counts == Durations::User {
                new.clock = blow.from;
            }
            new.by_trigger = usable.is_trigger();
            new.is_drunk = cast.timing == Timing::Drunk && bearer == blow.from;
        }
        self.inflict(new, sink);
    }

    /// Places an effect as the rules do, which triggers and immunity can stand in the way of.
    pub(super) fn inflict(&mut self, new: Placement, sink: &mut impl EventSink) {
        let Placement { bearer: who, effect, .. } = new;
        if self.is_immune(who, effect) {
            sink.record(Event::Immune { who, effect }, self);
        } else if !self.hold(Moment::Gaining, who, || Matter::Effect(new)) {
            self.gain(new, sink);
        }
    }

    pub(super) fn gain(&mut self, new: Placement, sink: &mut impl EventSink) {
        let Placement { bearer, effect, placed_by, .. } = new;
        let has_no_tie = self.encounter.effects[effect].tied
            && placed_by.is_some_and(|placer| !self.fighter(placer).is_in_fight());
        if has_no_tie || new.actions == Some(0) || !self.fighter(bearer).is_in_fight() {
            return;
        }
        let renews = !self.outlasts(new);
        // It is placed first, so that the log has it from the potion and not from its own first turn.
        let beneath = self.state.stack.len();
        self.place_effect(new, renews, sink);
        if renews && new.is_drunk {
            let barrier = self.state.stack.split_off(beneath);
            self.push(Step::Shorten { bearer, effect });
            self.run_each_turn(bearer, effect, placed_by);
            self.state.stack.extend(barrier);
        }
    }

    /// Whether the bearer already has this effect, with more of it left.
    pub(super) fn outlasts(&self, new: Placement) -> bool {
        let endless = |actions: Option<u32>| actions.unwrap_or(u32::MAX);
        self.place_of(new.bearer, new.effect, new.placed_by).is_some_and(|place| {
            endless(self.remaining(&self.fighter(new.bearer).effects[place])) > endless(new.actions)
        })
    }

    /// [`add_effect`](Self::add_effect), told in the log and to the triggers.
    pub(super) fn place_effect(&mut self, new: Placement, renews: bool, sink: &mut impl EventSink) {
        let Placement { bearer: who, effect, actions, placed_by, .. } = new;
        let stacks = self.add_effect(new, renews);
        if renews {
            sink.record(Event::EffectPlaced { who, effect, actions }, self);
        } else if stacks == 1 {
            sink.record(Event::EffectKept { who, effect }, self);
        }
        if stacks > 1 {
            sink.record(Event::Stacked { who, effect, stacks }, self);
        }
        self.set_off_later(Moment::Gained, who, |fight| Occasion {
            effect: Some(effect),
            ..fight.occasion_in(fight.ongoing(), placed_by)
        });
        if renews
            && new.absorb.is_none()
            && self.encounter.effects[effect].absorb.as_ref().is_some_and(|it| it.is_rolled())
        {
            self.push(Step::Barrier { bearer: who, effect, placer: placed_by });
        }
    }

    /// Adds the effect, or stacks to the one that is there, which takes the new one's duration if
    /// `renews` is set. Returns the stacks.
    pub(super) fn add_effect(&mut self, new: Placement, renews: bool) -> u32 {
        let Placement { bearer, effect, actions, clock, placed_by, by_trigger, .. } = new;
        let now = self.fighter(clock).clock;
        let fresh = ActiveEffect {
            effect,
            timer: actions.map(|actions| Timer { clock, ends: now.saturating_add(actions) }),
            absorb: 0,
            placed_by,
            stacks: 0,
            by_trigger,
            age: new.is_drunk.into(),
            placed_in: self.exchange(),
            value: new.value,
        };
        let most = self.encounter.effects[effect].stacks.unwrap_or(1);
        let place = self.place_of(bearer, effect, placed_by);
        let effects = &mut self.state.fighters[bearer].effects;
        let is_fresh = renews || place.is_none();
        let place = place.unwrap_or_else(|| {
            effects.push(fresh);
            effects.len() - 1
        });
        let stacks = effects[place].stacks.saturating_add(new.stacks).min(most);
        effects[place] = ActiveEffect { stacks, ..if renews { fresh } else { effects[place] } };
        self.update_sheet(bearer);
        if is_fresh {
            self.fill_barrier(bearer, effect, placed_by, None);
            let whole = &mut self.state.fighters[bearer].effects[place].absorb;
            *whole = new.absorb.unwrap_or(u32::MAX).min(*whole);
        }
        let definition = &self.encounter.effects[effect];
        let triggers = definition.parts.iter().flat_map(|part| &part.triggers);
        let triggers: Vec<_> = triggers.chain(&definition.until).copied().collect();
        self.forget_uses(bearer, &triggers);
        stacks
    }

    fn barrier_scope(
        &self,
        bearer: FighterId,
        effect: EffectId,
        placer: Option<FighterId>,
    ) -> Option<Scope<'_>> {
        let active = self.fighter(bearer).effects[self.place_of(bearer, effect, placer)?];
        Some(Scope { target: Some(bearer), borne: active.borne(), ..Scope::of(bearer) })
    }

    /// The roll for a barrier's dice, while the barrier is there and has any.
    pub(super) fn barrier_roll(
        &self,
        bearer: FighterId,
        effect: EffectId,
        placer: Option<FighterId>,
    ) -> Option<Roll<'_>> {
        let formula = self.encounter.effects[effect].absorb.as_ref()?;
        let dice = formula.dice(&self.reader(&self.barrier_scope(bearer, effect, placer)?));
        (!dice.is_number()).then_some(Roll::Amount { dice, formula, bonus: 0, power: 100 })
    }

    /// With no answer, a barrier's dice stand at their average.
    pub(super) fn fill_barrier(
        &mut self,
        bearer: FighterId,
        effect: EffectId,
        placer: Option<FighterId>,
        answer: Option<Answer>,
    ) -> Option<()> {
        let formula = self.encounter.effects[effect].absorb.as_ref()?;
        let scope = self.barrier_scope(bearer, effect, placer)?;
        let rolled = self.amount(formula, || scope, answer, 0, 100).map(|amount| amount.signed());
        let points = rolled.or_else(|| formula.typical(&self.reader(&scope))).unwrap_or(0);
        let place = self.place_of(bearer, effect, placer)?;
        self.state.fighters[bearer].effects[place].absorb = points.max(0).unsigned_abs();
        Some(())
    }

    /// Runs an effect's `each_turn`, if it has one.
    pub(super) fn run_each_turn(
        &mut self,
        bearer: FighterId,
        effect: EffectId,
        placer: Option<FighterId>,
    ) {
        let blow = Blow::new(bearer, bearer, Source::Effect(effect));
        self.run_effect(Landing {
            borne: Borne { placer, ..Borne::default() },
            ..Landing::new(blow)
        });
    }

    /// Runs the `on_end` or `on_break` of an effect that has just ended, if it has one.
    pub(super) fn run_last_list(&mut self, bearer: FighterId, source: Source, ended: ActiveEffect) {
        let blow = Blow::new(bearer, bearer, source);
        self.run_effect(Landing { borne: ended.borne(), ..Landing::new(blow) });
    }

    pub(super) fn run_on_break(
        &mut self,
        bearer: FighterId,
        broken: ActiveEffect,
        breaker: Option<FighterId>,
    ) {
        let blow = Blow::new(bearer, bearer, Source::EffectBreak(broken.effect));
        self.run_effect(Landing { borne: broken.borne(), breaker, ..Landing::new(blow) });
    }

    /// An effect's list has its bearer as both user and target.
    fn run_effect(&mut self, landing: Landing) {
        if !self.list(&landing.blow, List::Does).is_empty() {
            self.push(Step::Land(Box::new(landing)));
        }
    }
}
