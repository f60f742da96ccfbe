//! Moments before the fact: a roll, a hit, a wound or the like waits while triggers alter it.
//!
//! Each rule that has such a moment calls [`Fight::hold`], and goes straight on if nobody listens.
//! Otherwise [`Fight::commit`] goes on for it, at the same place, once the triggers are done.

use crate::engine::{
    Amount, Cause, D20, Event, EventSink, Fight, FighterId, Firing, Matter, Occasion, Pending,
    Prompt, Rolled, Step, UsableRef,
};
use crate::model::Moment;

impl Pending {
    /// The check, at a `Rolling`.
    pub fn rolled(&self) -> Option<&Rolled> {
        let Matter::Roll(rolled) = &self.matter else { return None };
        Some(rolled)
    }
}

impl Fight {
    /// The latest thing that triggers are still looking at.
    pub fn pending(&self) -> Option<&Pending> {
        self.state.stack.iter().rev().find_map(|step| match step {
            Step::Pending(pending) => Some(&**pending),
            _ => None,
        })
    }

    pub(super) fn pending_mut(&mut self) -> Option<&mut Pending> {
        self.state.stack.iter_mut().rev().find_map(|step| match step {
            Step::Pending(pending) => Some(&mut **pending),
            _ => None,
        })
    }

    /// Announces a moment before the fact, and tells whether any trigger listens. If one does, the
    /// matter is pending, and the caller leaves it be.
    #[inline]
    pub(super) fn hold(
        &mut self,
        moment: Moment,
        subject: FighterId,
        matter: impl FnOnce() -> Matter,
    ) -> bool {
        self.features.moments[moment] && self.hold_for_listeners(moment, subject, matter())
    }

    fn hold_for_listeners(&mut self, moment: Moment, subject: FighterId, matter: Matter) -> bool {
        let mut line = Vec::new();
        self.announce(&mut line, moment, subject, || self.occasion_of(subject, &matter));
        line.retain(|firing| !self.is_running(firing));
        if line.is_empty() {
            return false;
        }
        let (ends, mut line): (Vec<_>, Vec<_>) =
            line.into_iter().partition(|firing| self.encounter.usables[firing.ability].ends());
        if matter == Matter::Hit {
            // What lasts until its bearer is attacked still counts against that attack.
            let under_hit = self.state.stack.len() - 1;
            let steps = ends.into_iter().rev().map(|firing| Step::Fire(Box::new(firing)));
            self.state.stack.splice(under_hit..under_hit, steps);
        } else {
            line.extend(ends);
        }
        line.reverse();
        let pending =
            Pending { moment, subject, matter, line, is_cancelled: false, owes_roll: false };
        self.push(Step::Pending(Box::new(pending)));
        true
    }

    /// Whether this trigger is already being judged or carried out for its owner.
    fn is_running(&self, &Firing { owner, ability, .. }: &Firing) -> bool {
        let is_judged = |step: &Step| matches!(step, Step::Fire(it) if (it.owner, it.ability) == (owner, ability));
        let mut casts = self.state.casts.iter();
        casts.any(|cast| (cast.user, cast.usable_ref) == (owner, UsableRef::Known(ability)))
            || self.state.stack.iter().any(is_judged)
    }

    /// All but the amount and the roll, which each trigger reads as its turn comes.
    fn occasion_of(&self, subject: FighterId, matter: &Matter) -> Occasion {
        let second_party =
            |cause: Cause, who| if who == subject { cause.author() } else { Some(who) };
        let ongoing = self.ongoing();
        let (other, blow) = match *matter {
            Matter::Damage(damage) => (second_party(damage.cause, damage.who), damage.blow),
            Matter::Healing(healing) => (second_party(healing.cause, healing.who), healing.blow),
            Matter::Fall { cause, blow } => (cause.author(), blow),
            Matter::Effect(placement) => (placement.placed_by, ongoing),
            Matter::Roll(_) | Matter::Use | Matter::Hit => {
                (ongoing.and_then(|blow| blow.other_than(subject)), ongoing)
            }
        };
        let mut occasion = self.occasion_in(blow, other);
        match *matter {
            Matter::Damage(damage) => occasion.kinds.extend(damage.harm.kind),
            Matter::Effect(placement) => occasion.effect = Some(placement.effect),
            _ => {}
        }
        occasion
    }

    pub(super) fn resume_pending(
        &mut self,
        mut pending: Box<Pending>,
        sink: &mut impl EventSink,
    ) -> Option<Prompt> {
        if let Some(&Rolled { who, purpose, .. }) = pending.rolled().filter(|_| pending.owes_roll) {
            self.push(Step::Pending(pending));
            return Some(Prompt::Roll(who, purpose));
        }
        let Some(mut firing) = pending.line.pop() else {
            self.commit(&pending, sink);
            return None;
        };
        firing.occasion.amount = pending.amount();
        if let Some(rolled) = pending.rolled() {
            firing.occasion.roll = Some((rolled.modifier.check, rolled.check.power == 0));
            if let Some(blow) = &mut firing.occasion.blow {
                blow.facts.die = rolled.face as u16;
            }
        }
        self.push(Step::Pending(pending));
        self.push(Step::Fire(Box::new(firing)));
        None
    }

    /// Goes on from where the rule that held the matter left off.
    fn commit(&mut self, pending: &Pending, sink: &mut impl EventSink) {
        let Pending { moment, subject, is_cancelled, .. } = *pending;
        match pending.matter {
            Matter::Use if is_cancelled => self.drop_cast(),
            Matter::Hit if is_cancelled => self.drop_step(),
            _ if is_cancelled => {}
            Matter::Use | Matter::Hit => {}
            Matter::Roll(rolled) => self.count_check(&rolled, sink),
            Matter::Damage(damage) if !self.fighter(damage.who).is_in_fight() => {}
            Matter::Damage(damage) if moment == Moment::Dealing => self.take_damage(damage, sink),
            Matter::Damage(damage) => self.suffer(damage, sink),
            Matter::Healing(healing) if !self.can_be_healed(healing.who) => {}
            Matter::Healing(healing) if moment == Moment::Mending => {
                self.receive_healing(healing, sink)
            }
            Matter::Healing(healing) => self.regain(healing, sink),
            Matter::Effect(placement) => self.gain(placement, sink),
            Matter::Fall { cause, blow } => self.fall_to_wound(subject, cause, blow, sink),
        }
    }

    /// The outcome `Change`.
    pub(super) fn change_pending(&mut self, new: Amount, sink: &mut impl EventSink) -> Option<()> {
        let pending = self.pending().filter(|it| it.moment.takes_change() && !it.is_cancelled)?;
        let Pending { moment, subject: who, mut matter, .. } = *pending;
        let from = pending.amount();
        let amount = new.value();
        let to = i32::try_from(amount).unwrap_or(i32::MAX);
        match &mut matter {
            _ if from == to => return None,
            Matter::Roll(rolled) => {
                rolled.modifier.bonus =
                    rolled.modifier.bonus.saturating_add(to.saturating_sub(from));
                rolled.total = to;
                let announced = rolled.check.roll.is_none_or(|roll| roll.announced);
                let roll = D20 { face: rolled.face, bonus: to - rolled.face, announced };
                rolled.check = self.read_d20(roll, rolled.modifier);
            }
            Matter::Damage(damage) if moment == Moment::Dealing => {
                damage.harm.amount.changed_to = Some(amount);
                damage.harm.amount.reads_others |=
                    new.reads_others || self.state.casts.last()?.user != who;
            }
            Matter::Damage(damage) => damage.harm.changed_to = Some(amount),
            Matter::Healing(healing) => {
                healing.amount.changed_to = Some(amount);
                healing.stopped = 0;
            }
            Matter::Effect(placement) => *placement.actions.as_mut()? = amount,
            Matter::Use | Matter::Hit | Matter::Fall { .. } => return None,
        }
        self.pending_mut()?.matter = matter;
        self.state.casts.last_mut()?.occasion.amount = to;
        sink.record(Event::Changed { who, moment, from, to }, self);
        Some(())
    }

    /// The outcome `SetDie`.
    pub(super) fn set_pending_die(&mut self, face: i32, sink: &mut impl EventSink) -> Option<()> {
        let old = *self.pending()?.rolled()?;
        let roll = D20 { face: face.clamp(1, 20), bonus: old.modifier.bonus, announced: false };
        let (check, to) = (self.read_d20(roll, old.modifier), roll.total());
        self.pending_mut()?.matter =
            Matter::Roll(Rolled { check, face: roll.face, total: to, ..old });
        sink.record(
            Event::Changed { who: old.who, moment: Moment::Rolling, from: old.total, to },
            self,
        );
        Some(())
    }

    /// The outcome `Cancel`.
    pub(super) fn cancel_pending(&mut self, sink: &mut impl EventSink) -> Option<()> {
        let pending =
            self.pending_mut().filter(|it| it.moment.takes_cancel() && !it.is_cancelled)?;
        pending.is_cancelled = true;
        let Pending { moment, subject: who, .. } = *pending;
        let effect = if let Matter::Effect(new) = pending.matter { Some(new.effect) } else { None };
        self.silence_pending();
        sink.record(Event::Cancelled { who, moment, effect }, self);
        let fighter = self.fighter(who);
        if moment == Moment::Falling && fighter.hp == 0 && fighter.is_in_fight() {
            self.set_hit_points(who, 1, fighter.max_hp, sink);
        }
        Some(())
    }

    /// No further trigger sees what is pending, though what ends at that moment still ends.
    pub(super) fn silence_pending(&mut self) -> Option<()> {
        let mut line = std::mem::take(&mut self.pending_mut()?.line);
        line.retain(|firing| self.encounter.usables[firing.ability].ends());
        self.pending_mut()?.line = line;
        Some(())
    }

    /// The outcome `Reroll`.
    pub(super) fn reroll_pending(&mut self, sink: &mut impl EventSink) -> Option<()> {
        let pending = self.pending_mut().filter(|pending| !pending.owes_roll)?;
        let Rolled { who, check: was, .. } = *pending.rolled()?;
        pending.owes_roll = true;
        sink.record(Event::Rerolled { who, was }, self);
        Some(())
    }
}
