//! Firing the triggers that stand in line.
//!
//! After the fact, a line and all that happens until it is done are one chain, in which each
//! trigger fires at most once. Before the fact, each fires once for each thing that is pending.

use super::casting::Use;
use super::questions::Need;
use crate::engine::{
    Borne, EndReason, Event, EventSink, Fight, FighterId, Fired, Firing, Prompt, Source, Step,
    Targets, Timing, UsableRef,
};
use crate::model::{Aim, Moment, Outcome, UsableId};

impl Fight {
    /// What only ends an effect or a wind-up goes last, so that the others still find it there.
    pub(super) fn start_line(&mut self, mut line: Vec<Firing>) {
        if line.is_empty() {
            return;
        }
        if !self.state.stack.iter().any(|step| matches!(step, Step::EndChain)) {
            self.push(Step::EndChain);
        }
        line.sort_by_key(|firing| self.encounter.usables[firing.ability].ends());
        for firing in line.into_iter().rev() {
            if !self.has_fired(&firing) {
                self.push(Step::Fire(Box::new(firing)));
            }
        }
    }

    /// In the open chain.
    fn has_fired(&self, firing: &Firing) -> bool {
        !firing.occasion.on.is_some_and(Moment::is_before)
            && self.state.fired.binary_search(&mark_of(firing)).is_ok()
    }

    /// If the trigger's owner can still fire it: its effect as that is now.
    fn still_held(&self, firing: &Firing) -> Option<Borne> {
        let Firing { owner, ability, ref occasion, borne, .. } = *firing;
        let trigger = &self.encounter.usables[ability];
        let is_own_fall =
            occasion.on == Some(Moment::Falls) && occasion.subject.is_none_or(|it| it == owner);
        if is_own_fall && !trigger.ends() {
            return Some(borne);
        }
        let is_apart = trigger.effect().is_some_and(|effect| self.encounter.effects[effect].apart);
        let mut found = None;
        self.for_each_trigger(owner, occasion.on?, occasion.blow.as_ref(), |listener| {
            if listener.ability == ability && (!is_apart || listener.borne.placer == borne.placer) {
                found = Some(listener.borne);
            }
        });
        found.filter(|_| self.is_able(owner, ability))
    }

    /// Whether a trigger that is still held can fire, its `only_if` aside.
    pub(super) fn can_fire(&self, firing: &Firing) -> bool {
        let other = firing.occasion.other.filter(|other| !self.is_hazard(*other));
        let trigger = &self.encounter.usables[firing.ability];
        let has_nothing_to_reroll = firing.occasion.on == Some(Moment::Start)
            && !self.rolls_initiative(firing.occasion.subject.unwrap_or(firing.owner))
            && trigger.does[..] == [Outcome::Reroll];
        let has_target = match &trigger.aim {
            Some(Aim::Enemy) => other.is_some_and(|other| self.fighter(other).stands()),
            Some(Aim::Ally) => other.is_some(),
            Some(Aim::Group(group)) => {
                !self.candidates(group, &self.scope_of_firing(firing)).is_empty()
            }
            Some(Aim::User | Aim::AllAllies | Aim::AllEnemies) | None => true,
        };
        let source = Source::Cast(UsableRef::Known(firing.ability));
        has_target
            && !has_nothing_to_reroll
            && self.check_not_banned(firing.owner, firing.owner, source).is_ok()
            && !self.has_fired(firing)
            && self.check_price(firing.owner, firing.ability).is_ok()
    }

    pub(super) fn judge_firing(&self, firing: &Firing) -> Result<bool, Need<'_>> {
        let only_if = self.encounter.usables[firing.ability].only_if.as_ref();
        let judge =
            |condition| self.judge(condition, &self.scope_of_firing(firing), firing.judging);
        only_if.filter(|_| !firing.is_offered).map_or(Ok(true), judge)
    }

    pub(super) fn resume_firing(
        &mut self,
        mut firing: Box<Firing>,
        sink: &mut impl EventSink,
    ) -> Option<Prompt> {
        firing.borne = self.still_held(&firing)?;
        if !self.can_fire(&firing) {
            return None;
        }
        let prompt = match self.judge_firing(&firing) {
            Ok(false) => return None,
            Ok(true) if self.encounter.usables[firing.ability].may => {
                firing.is_offered = true;
                Prompt::Ask(firing.owner)
            }
            Ok(true) => {
                self.fire(*firing, sink);
                return None;
            }
            Err(need) => {
                firing.judging = need.judging;
                need.prompt()
            }
        };
        self.push(Step::Fire(firing));
        Some(prompt)
    }

    pub(super) fn fire(&mut self, firing: Firing, sink: &mut impl EventSink) {
        let mark = mark_of(&firing);
        let Firing { owner: who, ability, occasion, borne, .. } = firing;
        let trigger = &self.encounter.usables[ability];
        if trigger.ends() {
            let count = if trigger.sums() { occasion.amount.max(0).unsigned_abs() } else { 1 };
            return self.count_towards_end(who, ability, count, borne, sink);
        }
        let usable_ref = UsableRef::Known(ability);
        let targets: Targets = if trigger.has_chosen_target() {
            occasion.other.into_iter().collect()
        } else {
            self.default_targets(who, usable_ref)
        };
        let Some(on) = occasion.on else { return };
        if let (Err(place), false) = (self.state.fired.binary_search(&mark), on.is_before()) {
            self.state.fired.insert(place, mark);
        }
        if self.encounter.usables[ability].answers {
            self.use_up_answer(who, on);
        }
        let subject = occasion.subject.filter(|subject| *subject != who);
        sink.record(Event::Triggered { who, ability, on, other: occasion.other, subject }, self);
        let timing = Timing::Triggered;
        self.start_cast(Use { user: who, usable_ref, timing, targets, occasion, borne }, sink);
    }

    /// An entry of an `until` has heard its moment.
    fn count_towards_end(
        &mut self,
        who: FighterId,
        entry: UsableId,
        count: u32,
        borne: Borne,
        sink: &mut impl EventSink,
    ) {
        if self.uses_left(who, entry).is_some_and(|left| left > count) {
            return self.count_uses(who, entry, count);
        }
        self.forget_uses(who, &[entry]);
        self.stand_apart();
        match self.encounter.usables[entry].effect() {
            Some(effect) => self.lift_one(who, effect, borne.placer, EndReason::Broken, sink),
            None => self.break_windup(who, sink),
        }
    }
}

fn mark_of(&Firing { owner, ability, ref occasion, .. }: &Firing) -> Fired {
    let fallen = occasion.subject.filter(|it| *it != owner && occasion.on == Some(Moment::Falls));
    Fired(owner, ability, fallen)
}
