//! What each outcome does, once its numbers are known.

use super::blows::{Operands, list_of};
use super::traits::During;
use crate::dice::MAX_NUMBER;
use crate::engine::{
    Amount, Blow, Damage, Departure, EndReason, Event, EventSink, Fight, FighterId, Harm, Healing,
    Landing, Occasion, Recipient, Source, Status, Step,
};
use crate::model::{Bonus, Effects, Moment, Outcome, StatId, UsableId, Usables};

/// What `Spawn` and `Join` bring in can breed at once, and in a crowd of thousands whose triggers
/// all overhear each other one round would take hours.
const MAX_BRED: u32 = 100;

impl Fight {
    /// Whether an outcome does anything to this target. Most do nothing to someone who is down.
    pub fn reaches(&self, outcome: &Outcome, target: FighterId) -> bool {
        let is_up = self.fighter(target).status != Status::Down;
        match outcome {
            Outcome::Damage(..) | Outcome::Drain(..) | Outcome::Kill | Outcome::SetHp(_) => {
                is_up && !self.is_hazard(target)
            }
            Outcome::Heal(_) => self.can_be_healed(target),
            Outcome::Raise(_) => !is_up,
            Outcome::Hit(_) => is_up,
            _ => is_up || outcome.works_on_anyone() || outcome.branch(0).is_some(),
        }
    }

    /// Carries out a blow's next outcome, which has no list inside it. The blow goes back on the
    /// stack first, beneath whatever the outcome begins.
    pub(super) fn apply_outcome(
        &mut self,
        mut landing: Box<Landing>,
        recipient: Recipient,
        operands: &Operands,
        sink: &mut impl EventSink,
    ) {
        let Recipient { target: who, stopped, .. } = recipient;
        let blow = Blow { target: who, stopped, ..landing.blow };
        let cause = self.cause_of(&landing);
        let user = blow.from;
        let list = list_of(
            &self.encounter,
            self.fighter(user).creature,
            blow.source,
            landing.position.list,
        );
        let Some(outcome) = landing.position.find(list).0 else { return };
        if outcome.sets_last() {
            (landing.last, landing.excess) = (0, 0);
            landing.last_had_power = outcome.takes_power();
        }
        landing.owes_drain = matches!(outcome, Outcome::Drain(..));
        // One use says a thing once, however many targets it has.
        let cast = self.state.casts.last_mut().filter(|_| matches!(blow.source, Source::Cast(_)));
        let is_said = matches!(outcome, Outcome::Say(_))
            && cast.is_some_and(|cast| {
                let is_said = cast.said.contains(&landing.position);
                cast.said.extend((!is_said).then(|| landing.position.clone()));
                is_said
            });
        let value = landing.value.unwrap_or(landing.borne.value);
        let lifetime = match outcome {
            Outcome::Spawn(.., Some(actions)) => {
                actions.typical(&self.reader(&self.scope_in(&landing, recipient)))
            }
            _ => None,
        };
        if landing.is_at_weapons_damage() {
            self.explain(user, Bonus::Damage, During::Blow(&landing.blow), sink);
        }
        landing.advance();
        self.state.stack.push(Step::Land(landing));

        let amount = operands.amount.unwrap_or(Amount::exactly(0));
        // `None` where the formula may be left out, and is.
        let count = || operands.amount.map(Amount::value);
        let healing = || Healing { who, amount, stopped, cause, blow: Some(blow), sets_last: true };
        let chosen = |effects| operands.effect.map_or(effects, Effects::Named);
        match *outcome {
            Outcome::Damage(_, kind) | Outcome::Drain(_, kind) => {
                let harm = Harm { stopped, ..Harm::new(amount, kind) };
                let meets_armor =
                    !recipient.is_on_self && self.effect_behind(blow.source).is_none();
                self.deal_damage(Damage { who, harm, meets_armor, cause, blow: Some(blow) }, sink);
            }
            Outcome::Heal(_) => self.give_healing(healing(), sink),
            Outcome::Raise(_) => {
                let amount = Amount::exactly(amount.signed().max(1));
                self.regain(Healing { amount, stopped: 0, ..healing() }, sink);
            }
            Outcome::Kill => self.slay(who, cause, blow, sink),
            Outcome::SetHp(_) => match amount.value().min(self.fighter(who).max_hp) {
                0 => self.slay(who, cause, blow, sink),
                hp => self.set_hit_points(who, hp, self.fighter(who).max_hp, sink),
            },
            Outcome::MaxHp(_) => {
                let fighter = &mut self.state.fighters[who];
                let max_hp =
                    fighter.max_hp.saturating_add_signed(amount.signed()).clamp(1, MAX_NUMBER);
                fighter.added_hp =
                    fighter.added_hp.saturating_add(max_hp as i32 - fighter.max_hp as i32);
                self.set_max_hp(who, max_hp, sink);
            }
            Outcome::Apply(..) | Outcome::Summon(..) | Outcome::Spawn(..) | Outcome::Join(..)
                if count() == Some(0) => {}
            Outcome::Spawn(..) | Outcome::Join(..) if self.state.flow.bred >= MAX_BRED => {
                sink.record(Event::NoRoom, self)
            }
            Outcome::Apply(effect, _) => {
                self.apply_effect(blow, cause, effect, count(), value, sink)
            }
            Outcome::Summon(creature, _) => self.summon(who, creature, count(), sink),
            Outcome::Cure(effects, _) => self.cure(who, chosen(effects), count(), sink),
            Outcome::Cleanse(_) => {
                self.lift_newest(who, count(), EndReason::Cured, sink, |fight, it| {
                    fight.is_cleansed(who, it)
                });
            }
            Outcome::Dispel(_) => {
                self.lift_newest(who, count(), EndReason::Dispelled, sink, Self::is_dispelled)
            }
            Outcome::Extend(effects, _) => {
                self.retime(who, chosen(effects), amount.value().into(), sink)
            }
            Outcome::Shorten(effects, _) => {
                self.retime(who, chosen(effects), -i64::from(amount.value()), sink)
            }
            Outcome::Expire(effects) => self.expire_now(who, chosen(effects), sink),
            Outcome::Move(effects, _) => {
                self.move_effects(who, chosen(effects), &operands.members, sink)
            }
            Outcome::Restore(item, _) => {
                self.add_items(
                    who,
                    item,
                    amount.value().min(self.room_for(who, item)).into(),
                    sink,
                );
            }
            Outcome::Give(item, _) => _ = self.add_items(who, item, amount.value().into(), sink),
            Outcome::Take(item, _) => {
                _ = self.add_items(who, item, -i64::from(amount.value()), sink)
            }
            Outcome::Steal(..) => {
                if let Some(item) = operands.item.filter(|_| user != who) {
                    let taken = self.add_items(who, item, -i64::from(count().unwrap_or(1)), sink);
                    self.add_items(user, item, taken.into(), sink);
                }
            }
            Outcome::Refresh(abilities) => self.refresh(who, abilities, sink),
            Outcome::Ready(abilities) => self.make_ready(who, abilities, sink),
            Outcome::Lock(abilities, _) => self.lock(who, abilities, amount.value(), sink),
            Outcome::Set(stat, _) => self.keep(who, stat, |_| amount.signed(), sink),
            Outcome::Add(stat, _) => {
                self.keep(who, stat, |now| now.saturating_add(amount.signed()), sink)
            }
            Outcome::Initiative(_) => self.shift_initiative(who, amount.signed(), sink),
            Outcome::Say(_) if is_said => {}
            Outcome::Say(ref text) => {
                sink.record(Event::Said { who: user, text: text.clone() }, self)
            }
            Outcome::Spawn(creature, ..) => {
                let actions = lifetime.map(|actions| actions.max(1).unsigned_abs());
                self.spawn(cause.author().unwrap_or(user), creature, count(), actions, sink);
            }
            Outcome::Actions(_) => {
                let (more, count) = (&mut self.state.fighters[who].more_actions, amount.value());
                *more = more.saturating_add(count);
                sink.record(Event::ActionsGained { who, count }, self);
            }
            Outcome::LoseAction => self.lose_action(who, sink),
            Outcome::ExtraTurn => self.grant_extra_turn(who),
            Outcome::NewInitiative if self.state.flow.roll_anew => {}
            Outcome::NewInitiative => self.call_new_initiative(sink),
            Outcome::Join(creature, _) => self.reinforce(who, creature, count(), sink),
            Outcome::Catch => self.catch(user, who),
            Outcome::Release => {
                let caught = self.state.fighters[user].past.caught.take();
                self.use_for_nothing(user, caught, who, sink);
            }
            Outcome::Lose(_) => {
                let paid = self.pay_hp(who, amount.value(), sink);
                self.set_last(paid, 0);
            }
            Outcome::SetDie(_) => _ = self.set_pending_die(amount.signed(), sink),
            Outcome::Mimic => {
                self.use_for_nothing(user, self.fighter(who).past.latest_ability, who, sink);
            }
            Outcome::Strike => self.strike(blow),
            Outcome::Attacks(_) => self.make_attack(who, &operands.members, blow.source),
            Outcome::Leave if self.fighter(who).stands() => self.leave(who, Departure::Fled, sink),
            Outcome::Leave => self.leave(who, Departure::Ruling, sink),
            Outcome::Ward => self.ward(blow.power, sink),
            Outcome::Redirect => self.redirect(who, false, sink),
            Outcome::Intercept => self.redirect(who, true, sink),
            Outcome::Change(_) => _ = self.change_pending(amount, sink),
            Outcome::Cancel => _ = self.cancel_pending(sink),
            Outcome::Reroll => match self.cast_of(blow).map(|cast| &cast.occasion) {
                Some(&Occasion { on: Some(Moment::Start), subject, .. }) => {
                    self.reroll_initiative(subject.unwrap_or(user));
                }
                _ => _ = self.reroll_pending(sink),
            },
            Outcome::If { .. }
            | Outcome::Choose(_)
            | Outcome::Hit(_)
            | Outcome::Remember(_)
            | Outcome::OnSelf(_)
            | Outcome::To(..)
            | Outcome::Times(..)
            | Outcome::Roll(..)
            | Outcome::After(..) => {}
        }
    }

    /// Tells the blow under way what its latest outcome really took or gave, and what went to waste.
    pub(super) fn set_last(&mut self, last: u32, excess: u32) {
        if let Some(Step::Land(landing)) = self.state.stack.last_mut() {
            (landing.last, landing.excess) = (last, excess);
        }
    }

    /// Gives items, or takes them as far as there are any. Returns how many changed hands.
    fn add_items(
        &mut self,
        who: FighterId,
        item: UsableId,
        count: i64,
        sink: &mut impl EventSink,
    ) -> u32 {
        let before = self.fighter(who).count_of(item);
        let after = (i64::from(before) + count).clamp(0, MAX_NUMBER.max(before).into()) as u32;
        let asked = u32::try_from(count.unsigned_abs()).unwrap_or(u32::MAX);
        self.set_last(before.abs_diff(after), asked - before.abs_diff(after));
        if before != after {
            self.set_count(who, item, after);
            sink.record(Event::ItemsChanged { who, item, before, after }, self);
        }
        before.abs_diff(after)
    }

    /// The one way in which a bag changes, since an item may give traits and triggers from it.
    pub(super) fn set_count(&mut self, who: FighterId, item: UsableId, count: u32) {
        let fighter = &mut self.state.fighters[who];
        let had_any = fighter.count_of(item) > 0;
        fighter.set_count(item, count);
        if had_any != (count > 0) {
            self.update_sheet(who);
        }
    }

    /// Those of them that the fighter has any of.
    pub(super) fn items_among(&self, who: FighterId, wanted: Usables) -> Vec<UsableId> {
        let held = self.fighter(who).items.iter().filter(|(_, count)| *count > 0);
        held.map(|(id, _)| *id)
            .filter(|id| wanted.includes(*id, &self.encounter.usables[*id], None))
            .collect()
    }

    /// How many can be restored: up to the number that the creature starts with.
    pub fn room_for(&self, who: FighterId, item: UsableId) -> u32 {
        self.creature(who).starting_count(item).saturating_sub(self.fighter(who).count_of(item))
    }

    /// Gives a stat a new value. Effects still come and go on top of it.
    fn keep(
        &mut self,
        who: FighterId,
        stat: StatId,
        value: impl FnOnce(i32) -> i32,
        sink: &mut impl EventSink,
    ) {
        let before = self.stat(who, stat);
        let after = value(before).clamp(-(MAX_NUMBER as i32), MAX_NUMBER as i32);
        if before == after {
            return;
        }
        let change = after.saturating_sub(before);
        let kept = &mut self.state.fighters[who].kept;
        match kept.iter_mut().find(|(own, _)| *own == stat) {
            Some((_, kept)) => *kept = kept.saturating_add(change),
            None => kept.push((stat, change)),
        }
        self.update_sheet(who);
        sink.record(Event::StatChanged { who, stat, before, after }, self);
    }
}
