//! What a weapon, ability, item or effect does when it reaches its target.

use super::durations::Placement;
use super::step::{Landing, Step};
use super::turn::tick;
use super::{
    Amount, Answer, Blow, Cause, EndReason, Event, EventSink, Fight, FighterId, Harm, Prompt,
    Purpose, Roll, Source, Status, Timing,
};
use crate::dice::Dice;
use crate::model::{Bonus, DamageKindId, Durations, EffectId, Formula, Outcome, UsableId};

impl Fight {
    /// All that a blow does, in order.
    #[inline(always)]
    pub fn outcomes(&self, blow: Blow) -> &[Outcome] {
        match blow.source {
            Source::Weapon(weapon) | Source::Counter(weapon) => {
                &self.weapon(blow.from, weapon).does
            }
            Source::Cast(usable_ref) => &self.usable(usable_ref).does,
            Source::Effect(effect) => &self.encounter.effects[effect].each_turn,
        }
    }

    /// The blow whose damage or healing is being asked for.
    pub fn landing_blow(&self) -> Option<Blow> {
        let Step::Land(landing) = self.state.stack.last()? else { return None };
        Some(landing.blow)
    }

    /// What is added to the dice of a blow's outcome: only a weapon's own damage takes the bonus.
    #[inline(always)]
    pub fn amount_bonus(&self, blow: Blow, place: usize) -> i32 {
        let is_weapon = matches!(blow.source, Source::Weapon(_) | Source::Counter(_));
        if is_weapon && place == 0 { self.bonus(blow.from, Bonus::Damage) } else { 0 }
    }

    /// An amount as it would reach the blow's target, barriers aside.
    #[inline(always)]
    pub fn harm(&self, blow: Blow, amount: Amount, kind: Option<DamageKindId>) -> Harm {
        let is_effect = matches!(blow.source, Source::Effect(_));
        let armor = if is_effect { 0 } else { self.bonus(blow.target, Bonus::Armor) };
        let resists = if let Some(kind) = kind { self.resists(blow.target, kind) } else { 0 };
        Harm { amount, kind, stopped: blow.stopped, armor, resists, absorbed: 0 }
    }

    #[inline(always)]
    pub(super) fn outcome(&self, landing: Landing) -> Option<&Outcome> {
        self.outcomes(landing.blow).get(landing.next as usize)
    }

    #[inline(always)]
    pub(super) fn amount_roll(&self, landing: Landing) -> Option<Roll<'_>> {
        let dice = self.outcome(landing)?.dice()?;
        let bonus = self.amount_bonus(landing.blow, landing.next as usize);
        Some(Roll::Amount { dice, bonus, power: landing.blow.power })
    }

    /// The roll that the next outcome waits for, if it does.
    #[inline(always)]
    pub(super) fn amount_owed(&self, landing: Landing) -> Option<Purpose> {
        let outcome = self.outcome(landing)?;
        let is_known = outcome.dice()?.is_number() || self.rolled_before(landing).is_some();
        let heals = matches!(outcome, Outcome::Heal(_));
        let purpose = if heals { Purpose::Healing } else { Purpose::Damage };
        let is_owed = !is_known && self.reaches(landing.blow, outcome);
        is_owed.then_some(purpose)
    }

    #[inline(never)]
    pub(super) fn land(&mut self, landing: Landing, sink: &mut impl EventSink) -> Option<Prompt> {
        if let Some(purpose) = self.amount_owed(landing) {
            return Some(Prompt::Roll(landing.blow.from, purpose));
        }
        match self.outcome(landing).filter(|outcome| self.reaches(landing.blow, outcome)) {
            Some(outcome) if outcome.dice().is_some() => {
                self.deal(landing, |_| Some(Answer::Shown(0)), sink);
            }
            reaching => {
                let (reaches, count) = (reaching.is_some(), self.outcomes(landing.blow).len());
                self.pass_outcome(landing, count);
                if reaches {
                    self.bring_about(landing, sink);
                }
            }
        }
        None
    }

    /// On a target who is down only an ability's or item's healing does anything.
    #[inline(always)]
    pub fn reaches(&self, blow: Blow, outcome: &Outcome) -> bool {
        let target = self.fighter(blow.target);
        match (blow.source, target.status) {
            (Source::Effect(effect), _) => {
                target.stands() && target.active_effect(effect).is_some()
            }
            (_, Status::Down) => matches!(outcome, Outcome::Heal(_)),
            _ => target.is_in_fight(),
        }
    }

    /// Goes on to the next of the blow's `count` outcomes, if there is one.
    #[inline(always)]
    fn pass_outcome(&mut self, Landing { blow, next }: Landing, count: usize) {
        self.pop();
        if next as usize + 1 < count {
            self.push(Step::Land(Landing { blow, next: next + 1 }));
        }
    }

    /// An ability's dice are rolled once for all its targets.
    #[inline(always)]
    fn rolled_before(&self, landing: Landing) -> Option<Amount> {
        let Source::Cast(_) = landing.blow.source else { return None };
        let rolled = &self.state.casts.last()?.rolled;
        rolled.iter().find(|(place, _)| *place == landing.next).map(|(_, amount)| *amount)
    }

    /// Carries out an outcome that has an amount; `None` if its dice get no answer.
    #[inline(always)]
    pub(super) fn deal(
        &mut self,
        landing: Landing,
        answer: impl FnOnce(&Dice) -> Option<Answer>,
        sink: &mut impl EventSink,
    ) -> Option<()> {
        let (blow, place) = (landing.blow, landing.next as usize);
        let outcomes = self.outcomes(blow);
        let (dice, damage, drains) = match outcomes.get(place)? {
            Outcome::Damage(dice, kind) => (dice.plain(), Some(*kind), false),
            Outcome::Drain(dice, kind) => (dice.plain(), Some(*kind), true),
            outcome => (outcome.dice()?, None, false),
        };
        let rolled = match (answer(dice)?, dice) {
            (Answer::Total(total), _) | (Answer::Shown(total), Dice::Ask) => Amount::exactly(total),
            (Answer::Shown(shown), _) => {
                Amount::of(dice, shown, self.amount_bonus(blow, place), blow.power)
            }
            (Answer::Verdict(_), _) => return None,
        };
        self.pass_outcome(landing, outcomes.len());
        let is_cast = matches!(blow.source, Source::Cast(_));
        let amount = if is_cast { self.first_rolled(landing, rolled) } else { rolled };
        let cause = self.cause(blow);
        let Some(kind) = damage else {
            self.heal(blow.target, amount, blow.stopped, cause, sink);
            return Some(());
        };
        let lost = self.damage(blow.target, self.harm(blow, amount, kind), cause, sink);
        if drains && lost > 0 && self.fighter(blow.from).stands() {
            self.heal(blow.from, Amount::exactly(lost as i32), 0, cause, sink);
        }
        Some(())
    }

    /// What was rolled for an earlier target, or else `amount`, which is kept for later ones.
    fn first_rolled(&mut self, landing: Landing, amount: Amount) -> Amount {
        self.rolled_before(landing).unwrap_or_else(|| {
            if let Some(cast) = self.state.casts.last_mut().filter(|cast| !cast.targets.is_empty())
            {
                cast.rolled.push((landing.next, amount));
            }
            amount
        })
    }

    /// Carries out an outcome that has no amount, in full at any power.
    fn bring_about(&mut self, landing: Landing, sink: &mut impl EventSink) {
        let blow = landing.blow;
        match self.outcome(landing) {
            Some(&Outcome::Apply(effect, ref actions)) => {
                let actions = actions.as_ref().map(Formula::number);
                self.apply_effect(blow, effect, actions, sink);
            }
            Some(&Outcome::Cure(effect)) => {
                self.lift(blow.target, effect, EndReason::Cured, sink);
            }
            Some(&Outcome::Summon(creature, ref actions)) => {
                let actions = actions.as_ref().map(Formula::number);
                self.summon(blow.target, creature, actions, sink);
            }
            Some(&Outcome::Restore(item, ref count)) => {
                self.restore(blow.target, item, count.number(), sink)
            }
            // A ward has done its work as soon as its check has passed.
            _ => {}
        }
    }

    #[inline(always)]
    fn cause(&self, blow: Blow) -> Cause {
        let Source::Effect(effect) = blow.source else { return Cause::Fighter(blow.from) };
        let placed_by =
            self.fighter(blow.target).active_effect(effect).and_then(|active| active.placed_by);
        Cause::Effect { effect, placed_by }
    }

    fn apply_effect(
        &mut self,
        blow: Blow,
        effect: EffectId,
        actions: Option<u32>,
        sink: &mut impl EventSink,
    ) {
        let cast = self.state.casts.last().filter(|_| matches!(blow.source, Source::Cast(_)));
        let timing = cast.map(|cast| cast.timing);
        let on_users_clock = timing == Some(Timing::Action)
            && cast.is_some_and(|cast| self.usable(cast.usable_ref).kind.is_ability())
            && self.encounter.rules.durations == Durations::User;
        let bearer = blow.target;
        let clock = if on_users_clock { blow.from } else { bearer };
        let placement = Placement { effect, actions, clock, placed_by: Some(blow.from) };
        // The drinker's Preparation is past its effects and countdown, so this one catches up.
        if self.inflict(bearer, placement, sink) && timing == Some(Timing::Drunk) {
            self.push(Step::Shorten { bearer, effect });
            self.push(tick(bearer, effect));
        }
    }

    /// How many can be restored: up to the number that the creature starts with.
    pub fn room_for(&self, who: FighterId, item: UsableId) -> u32 {
        let full = self.creature(who).items.iter().find(|(own, _)| *own == item).map_or(0, |i| i.1);
        full.saturating_sub(self.fighter(who).count_of(item))
    }

    fn restore(&mut self, who: FighterId, item: UsableId, count: u32, sink: &mut impl EventSink) {
        let before = self.fighter(who).count_of(item);
        let after = before + count.min(self.room_for(who, item));
        if after > before {
            self.state.fighters[who].set_count(item, after);
            sink.record(Event::ItemsChanged { who, item, before, after }, self);
        }
    }

    /// Returns the hit points lost.
    #[inline(always)]
    pub(super) fn damage(
        &mut self,
        who: FighterId,
        mut harm: Harm,
        cause: Cause,
        sink: &mut impl EventSink,
    ) -> u32 {
        let fighter = &mut self.state.fighters[who];
        let mut damage = harm.dealt();
        for barrier in &mut fighter.effects {
            let taken = barrier.absorb.min(damage);
            barrier.absorb -= taken;
            harm.absorbed += taken;
            damage -= taken;
        }
        let (before, after) = (fighter.hp, fighter.hp.saturating_sub(damage));
        fighter.hp = after;
        sink.record(Event::Damaged { who, cause, harm, before, after }, self);
        if harm.absorbed > 0 {
            self.lift_spent_barriers(who, sink);
        }
        if after == 0 && before > 0 {
            sink.record(Event::Fell(who), self);
            self.set_status(who, Status::Down, sink);
        }
        before - after
    }

    fn lift_spent_barriers(&mut self, who: FighterId, sink: &mut impl EventSink) {
        while let Some(spent) =
            self.fighter(who).effects.iter().find(|active| {
                active.absorb == 0 && self.encounter.effects[active.effect].absorb > 0
            })
        {
            self.lift(who, spent.effect, EndReason::Spent, sink);
        }
    }

    pub(super) fn heal(
        &mut self,
        who: FighterId,
        amount: Amount,
        stopped: u8,
        cause: Cause,
        sink: &mut impl EventSink,
    ) {
        let fighter = &mut self.state.fighters[who];
        let before = fighter.hp;
        let after = before.saturating_add(amount.past(stopped)).min(fighter.max_hp);
        fighter.hp = after;
        sink.record(Event::Healed { who, cause, amount, stopped, before, after }, self);
        if before == 0 && after > 0 {
            let has_entered = self.fighter(who).enters <= self.round();
            sink.record(Event::Rose(who), self);
            self.set_status(
                who,
                if has_entered { Status::Standing } else { Status::Waiting },
                sink,
            );
        }
    }
}
