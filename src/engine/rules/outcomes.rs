//! What each outcome does. It is first resolved, which changes nothing and may need a roll, and
//! then applied.

use super::blows::{Next, Recipient};
use super::effects::Placement;
use crate::dice::MAX_NUMBER;
use crate::engine::{
    ActiveEffect, Amount, Attack, Blow, Cast, Cause, EndReason, Event, EventSink, Fight, FighterId,
    Judging, Landing, Prompt, Purpose, Source, Status, Step, Timing,
};
use crate::model::{CreatureId, DamageKindId, Durations, EffectId, Formula, Outcome, UsableId};

/// An outcome whose numbers are known. A duration of `None` has no end.
pub(super) enum Resolved {
    Nothing,
    /// One that would have set `last`, and takes or gives nothing.
    NoAmount,
    Damage {
        amount: Amount,
        kind: Option<DamageKindId>,
        drains: bool,
    },
    Heal(Amount),
    Apply(EffectId, Option<u32>),
    Cure(EffectId),
    Summon(CreatureId, Option<u32>),
    /// The target comes to have this many.
    Count(UsableId, u32),
    Cleanse,
    Dispel,
    Say(String),
    Strike,
    Ward,
    Redirect,
}

impl Fight {
    /// Whether an outcome does anything to this target. Most do nothing to someone who is down.
    pub fn reaches(&self, outcome: &Outcome, target: FighterId) -> bool {
        let is_up = self.fighter(target).status != Status::Down;
        match outcome {
            Outcome::Heal(_)
            | Outcome::Say(_)
            | Outcome::Ward
            | Outcome::Summon(..)
            | Outcome::If { .. }
            | Outcome::OnSelf(_) => true,
            Outcome::Damage(..) | Outcome::Drain(..) => is_up && !self.is_hazard(target),
            Outcome::Apply(..)
            | Outcome::Cure(_)
            | Outcome::Restore(..)
            | Outcome::Give(..)
            | Outcome::Take(..)
            | Outcome::Cleanse
            | Outcome::Dispel
            | Outcome::Strike
            | Outcome::Redirect => is_up,
        }
    }

    pub(super) fn resolve(
        &self,
        outcome: &Outcome,
        landing: &Landing,
        recipient: Recipient,
    ) -> Next {
        self.try_resolve(outcome, landing, recipient).unwrap_or_else(|purpose| {
            Next::Ask(Prompt::Roll(landing.blow.from, purpose), Judging::default())
        })
    }

    /// The error is the roll that the outcome waits for.
    fn try_resolve(
        &self,
        outcome: &Outcome,
        landing: &Landing,
        Recipient { target, .. }: Recipient,
    ) -> Result<Next, Purpose> {
        if !self.reaches(outcome, target) {
            let sets_last = outcome.formula().is_some() && !matches!(outcome, Outcome::Apply(..));
            return Ok(Next::Run(if sets_last { Resolved::NoAmount } else { Resolved::Nothing }));
        }
        let scope = || self.scope_in(landing, target);
        let amount = |formula: &Formula, purpose| {
            let (bonus, power) = self.scaling(outcome, landing);
            self.amount(formula, scope, self.answer_for(landing), bonus, power).ok_or(purpose)
        };
        let count = |formula| amount(formula, Purpose::Amount).map(Amount::value);
        let held = |item| self.fighter(target).count_of(item);
        Ok(Next::Run(match *outcome {
            Outcome::Damage(ref formula, kind) | Outcome::Drain(ref formula, kind) => {
                let drains = matches!(outcome, Outcome::Drain(..));
                Resolved::Damage { amount: amount(formula, Purpose::Damage)?, kind, drains }
            }
            Outcome::Heal(ref formula) => Resolved::Heal(amount(formula, Purpose::Healing)?),
            // The log tells of the immunity, and no duration is rolled for it.
            Outcome::Apply(effect, _) if self.is_immune(target, effect) => {
                Resolved::Apply(effect, None)
            }
            Outcome::Apply(effect, ref actions) => match actions.as_ref().map(count).transpose()? {
                Some(0) => Resolved::Nothing,
                actions => Resolved::Apply(effect, actions),
            },
            Outcome::Cure(effect) => Resolved::Cure(effect),
            Outcome::Summon(creature, ref actions) => {
                match actions.as_ref().map(count).transpose()? {
                    Some(0) => Resolved::Nothing,
                    actions => Resolved::Summon(creature, actions),
                }
            }
            Outcome::Restore(item, ref formula) => {
                Resolved::Count(item, held(item) + count(formula)?.min(self.room_for(target, item)))
            }
            Outcome::Give(item, ref formula) => {
                let sum = held(item).saturating_add(count(formula)?);
                Resolved::Count(item, sum.min(MAX_NUMBER).max(held(item)))
            }
            Outcome::Take(item, ref formula) => {
                Resolved::Count(item, held(item).saturating_sub(count(formula)?))
            }
            Outcome::Cleanse => Resolved::Cleanse,
            Outcome::Dispel => Resolved::Dispel,
            Outcome::Say(ref text) => match self.cast_of(landing.blow) {
                Some(cast) if cast.said.contains(&landing.position) => Resolved::Nothing,
                _ => Resolved::Say(text.clone()),
            },
            Outcome::Strike => Resolved::Strike,
            Outcome::Ward => Resolved::Ward,
            Outcome::Redirect => Resolved::Redirect,
            Outcome::If { ref condition, .. } => {
                return Ok(match self.judge(condition, &scope(), landing.judging) {
                    Ok(holds) => Next::Enter(if holds { 0 } else { 1 }),
                    Err(pending) => Next::Ask(pending.prompt, pending.judging),
                });
            }
            Outcome::OnSelf(_) => return Ok(Next::Enter(0)),
        }))
    }

    /// `depth` is where on the stack the blow is.
    pub(super) fn apply_outcome(
        &mut self,
        outcome: Resolved,
        recipient: Recipient,
        depth: usize,
        sink: &mut impl EventSink,
    ) -> Option<()> {
        let landing = self.landing_at(depth)?;
        let author = landing.author();
        let stopped = if recipient.is_on_self { 0 } else { landing.blow.stopped };
        let who = recipient.target;
        let blow = Blow { target: who, stopped, ..landing.blow };
        let cause = match blow.source.effect() {
            Some(effect) => Cause::Effect { effect, placed_by: author },
            None => Cause::Fighter(blow.from),
        };
        match outcome {
            Resolved::Nothing => {}
            Resolved::NoAmount => landing.last = 0,
            Resolved::Damage { amount, kind, drains } => {
                let mut harm = self.harm(blow, amount, kind);
                if recipient.is_on_self {
                    harm.armor = 0;
                }
                let wound = self.damage(who, harm, cause, sink);
                let lost = wound.lost;
                let landing = self.landing_at(depth)?;
                landing.last = lost;
                if lost > 0 {
                    landing.wounds.push(wound);
                }
                if let Some(author) =
                    author.filter(|it| drains && lost > 0 && self.fighter(*it).stands())
                {
                    self.heal(author, Amount::exactly(lost as i32), 0, cause, sink);
                }
            }
            Resolved::Heal(amount) => {
                self.landing_at(depth)?.last = self.heal(who, amount, stopped, cause, sink);
            }
            Resolved::Count(item, after) => {
                let before = self.fighter(who).count_of(item);
                self.landing_at(depth)?.last = before.abs_diff(after);
                if before != after {
                    self.state.fighters[who].set_count(item, after);
                    sink.record(Event::ItemsChanged { who, item, before, after }, self);
                }
            }
            Resolved::Apply(effect, actions) => {
                let placement =
                    Placement { placed_by: author, ..Placement::on(who, effect, actions) };
                self.apply_effect(blow, placement, sink);
            }
            Resolved::Cure(effect) => _ = self.lift(who, effect, EndReason::Cured, sink),
            Resolved::Summon(creature, actions) => self.summon(who, creature, actions, sink),
            Resolved::Cleanse => {
                self.lift_all(who, EndReason::Cured, sink, |fight, active| {
                    fight.is_cleansed(who, active)
                });
            }
            Resolved::Dispel => self.lift_all(who, EndReason::Dispelled, sink, Self::is_dispelled),
            Resolved::Say(text) => {
                let position = landing.position.clone();
                if let (Source::Cast(_), Some(cast)) = (blow.source, self.state.casts.last_mut()) {
                    cast.said.push(position);
                }
                sink.record(Event::Said { who: blow.from, text }, self);
            }
            Resolved::Strike => self.strike(blow),
            Resolved::Ward => self.ward(blow.power, sink),
            Resolved::Redirect => self.redirect(who, sink),
        }
        Some(())
    }

    /// The use that a blow under way is part of, if it is an ability's or an item's.
    pub(super) fn cast_of(&self, blow: Blow) -> Option<&Cast> {
        self.state.casts.last().filter(|_| matches!(blow.source, Source::Cast(_)))
    }

    fn apply_effect(&mut self, blow: Blow, mut placement: Placement, sink: &mut impl EventSink) {
        let cast = self.cast_of(blow);
        let timing = cast.map(|cast| cast.timing);
        let usable = cast.map(|cast| self.usable(cast.usable_ref));
        placement.by_trigger = usable.is_some_and(|usable| usable.on.is_some());
        let is_on_users_clock = timing == Some(Timing::Action)
            && usable.is_some_and(|usable| usable.kind.is_ability() && usable.on.is_none())
            && self.encounter.rules.durations == Durations::User;
        if is_on_users_clock {
            placement.clock = blow.from;
        }
        let bearer = blow.target;
        // The drinker's Preparation is past its effects and countdown, so this one catches up.
        if self.inflict(bearer, placement, sink) && timing == Some(Timing::Drunk) {
            self.push(Step::Shorten { bearer, effect: placement.effect });
            self.run_each_turn(bearer, placement.effect);
        }
    }

    fn strike(&mut self, blow: Blow) {
        let Blow { from: user, target, .. } = blow;
        if user == target || !self.fighter(user).stands() || !self.may_attack(user) {
            return;
        }
        let unanswerable = self.cast_of(blow).is_some_and(|cast| {
            cast.timing == Timing::OutOfTurn && self.usable(cast.usable_ref).on.is_none()
        });
        let attack = Attack::new(user, target, self.first_weapon(user));
        self.push(Step::Attack(Attack { unanswerable, ..attack }));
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

    /// How many can be restored: up to the number that the creature starts with.
    pub fn room_for(&self, who: FighterId, item: UsableId) -> u32 {
        self.creature(who).starting_count(item).saturating_sub(self.fighter(who).count_of(item))
    }
}
