//! The GM's rulings, which work at any prompt and leave it open.

mod correct;
mod join;
mod reload;
mod rest;

use crate::dice::MAX_NUMBER;
use crate::engine::{
    Amount, Attack, Cached, Cause, Damage, EndReason, Ending, Event, EventSink, Fight, FighterId,
    Harm, Healing, Name, NameBase, Named, Placement, Prompt, Refusal, Ruling, SlotId, Step, Timing,
    TurnStage, UsableRef, require,
};
use crate::model::{DamageKindId, Effect, EffectId, Kind, Usable, UsableId};
use crate::names::key;

impl Fight {
    pub(super) fn check_ruling_possible(&self, ruling: &Ruling) -> Result<(), Refusal> {
        let check_targets = |targets: &[FighterId]| {
            require(!targets.is_empty(), Refusal::NeedsTarget)?;
            self.check_all_present(targets)
        };
        match ruling {
            Ruling::Damage { targets, .. }
            | Ruling::Heal { targets, .. }
            | Ruling::Effect { targets, .. }
            | Ruling::Cure { targets, .. }
            | Ruling::Leave(targets, _)
            | Ruling::Give { targets, .. }
            | Ruling::Side { targets, .. }
            | Ruling::Hide { targets, .. } => check_targets(targets),
            Ruling::Set { targets, setting } => {
                check_targets(targets)?;
                targets.iter().try_for_each(|who| self.check_setting(*who, setting))
            }
            Ruling::Rest(targets) => check_targets(&self.resting(targets)),
            Ruling::Check { who, .. } | Ruling::Learn { who, .. } => self.check_present(*who),
            Ruling::Rename { target, name } => {
                self.check_present(*target)?;
                let wanted = key(name);
                let mut others = self.state.fighters.entries().filter(|(who, _)| who != target);
                let namesake = others.find(|(_, other)| self.name_key(other.name) == wanted);
                namesake.map_or(Ok(()), |(who, _)| Err(Refusal::NameTaken(who)))
            }
            Ruling::Join { joiners, .. } => self.check_joiners(joiners),
            Ruling::Skip | Ruling::Delay => {
                require(matches!(self.prompt(), Prompt::Turn(_)), Refusal::WrongPrompt)
            }
            &Ruling::Move { target, place } => {
                let order = &self.state.order;
                let last = order.len() as u32;
                self.check_present(target)?;
                require(order.contains(&self.fighter(target).slot), Refusal::NotInOrder(target))?;
                require((1..=last).contains(&place), Refusal::NoSuchPlace { last })
            }
            Ruling::Use { user, usable, targets } => {
                self.check_able(*user)?;
                let needs_a_hit = self.encounter.usables[*usable].needs_a_hit();
                require(!needs_a_hit || self.open_blow().is_some(), Refusal::NoHitToWard)?;
                self.check_aim_possible(*user, UsableRef::Known(*usable), targets)
            }
            &Ruling::Attack { attacker, target, weapon } => {
                self.check_able(attacker)?;
                self.check_present(target)?;
                self.check_weapon(attacker, weapon)
            }
            Ruling::Note(_)
            | Ruling::Roll { .. }
            | Ruling::Reload(_)
            | Ruling::Initiative
            | Ruling::End(_) => Ok(()),
        }
    }

    /// Only acting as a fighter is bound by any rule.
    pub(super) fn check_ruling_allowed(&self, ruling: &Ruling) -> Result<(), Refusal> {
        let check_stands = |who| {
            require(self.fighter(who).stands(), Refusal::NotStanding(who, self.fighter(who).status))
        };
        match *ruling {
            Ruling::Use { user, usable, ref targets } => {
                check_stands(user)?;
                self.check_ready(user, UsableRef::Known(usable))?;
                self.check_aim_allowed(user, UsableRef::Known(usable), Timing::OutOfTurn, targets)
            }
            Ruling::Attack { attacker, target, weapon } => {
                check_stands(attacker)?;
                let weapon = weapon.unwrap_or_else(|| self.ready_weapon(attacker, Some(target)));
                self.check_attack(attacker, target, weapon)
            }
            _ => Ok(()),
        }
    }

    fn check_able(&self, who: FighterId) -> Result<(), Refusal> {
        let fighter = self.fighter(who);
        require(fighter.is_in_fight(), Refusal::Unreachable(who, fighter.status))
    }

    /// A ruling is an exchange of its own, after which the one that it broke into goes on.
    pub(super) fn break_in(&mut self, ruling: &Ruling, sink: &mut impl EventSink) {
        let interrupted = self.exchange();
        // The initiative of joiners is asked for along with any that is already owed.
        let is_joining = matches!(ruling, Ruling::Join { .. });
        if !is_joining && !self.state.stack.is_empty() {
            self.push(Step::Resume(interrupted));
        }
        self.steps.0 = 0;
        self.begin_exchange();
        self.execute_ruling(ruling, sink);
        if is_joining {
            self.state.flow.exchange = interrupted;
        }
    }

    fn execute_ruling(&mut self, ruling: &Ruling, sink: &mut impl EventSink) {
        match *ruling {
            Ruling::Damage { amount, kind, ref targets } => {
                let targets = targets.iter().rev().copied().collect();
                self.push(Step::RuledDamage { amount: Box::new(amount), kind, targets });
            }
            Ruling::Heal { amount, ref targets } => self.each(targets, |fight, who| {
                let cause = Cause::Ruling;
                fight.regain(
                    Healing { who, amount, stopped: 0, cause, blow: None, sets_last: false },
                    sink,
                );
            }),
            Ruling::Effect { ref effect, actions, ref targets } => {
                let effect = self.effect_named(effect);
                self.each(targets, |fight, who| {
                    // The GM's duration stands, but a further stack never shortens the others.
                    let placement = Placement::on(who, effect, actions);
                    let stacks = fight.encounter.effects[effect].stacks.is_some();
                    fight.place_effect(placement, !(stacks && fight.outlasts(placement)), sink);
                });
            }
            Ruling::Cure { effect, ref targets } => self.each(targets, |fight, who| {
                if fight.fighter(who).active_effect(effect).is_none() {
                    sink.record(Event::NothingToCure { who, effect }, fight);
                }
                fight.lift_all(who, EndReason::Cured, sink, |_, active| active.effect == effect);
            }),
            Ruling::Join { ref joiners, side } => self.join(joiners, side, None, sink),
            Ruling::Leave(ref targets, why) => {
                self.each(targets, |fight, who| fight.leave(who, why, sink))
            }
            Ruling::Learn { who, ref from, ability } => self.learn(who, from, ability),
            Ruling::Give { ref item, count, ref targets } => {
                let item = self.item_named(item);
                self.each(targets, |fight, who| {
                    let before = fight.fighter(who).count_of(item);
                    let after = before.saturating_add_signed(count).min(MAX_NUMBER.max(before));
                    fight.set_count(who, item, after);
                    sink.record(Event::ItemsChanged { who, item, before, after }, fight);
                });
            }
            Ruling::Side { side, ref targets } => self.each(targets, |fight, who| {
                let is_player = fight.is_player(who);
                let fighter = &mut fight.state.fighters[who];
                fighter.is_turncoat |= !is_player && !fighter.was_player;
                fighter.was_player |= is_player;
                fighter.side = side;
                sink.record(Event::ChangedSide { who, side }, fight);
            }),
            Ruling::Rename { target: who, ref name } => {
                let given = self.encounter_mut().names.add(name.clone());
                let to = Name { base: NameBase::Given(given), number: None };
                let from = std::mem::replace(&mut self.state.fighters[who].name, to);
                self.state.fighters[who].first_name.get_or_insert(from);
                sink.record(Event::Renamed { who, from, to }, self);
            }
            Ruling::Hide { hidden, ref targets } => self.each(targets, |fight, who| {
                // Told first, so that the log knows whether it had been in sight.
                sink.record(Event::Hidden { who, hidden }, fight);
                fight.state.fighters[who].hidden = hidden;
            }),
            Ruling::Note(ref text) => sink.record(Event::Note(text.clone()), self),
            Ruling::Roll { ref dice, shown } => {
                let formula = dice.scales_its_dice().then(|| dice.clone());
                let dice = dice.dice(&|_| 0).into_owned();
                sink.record(Event::DiceRolled { dice, shown, formula }, self);
            }
            Ruling::Check { who, stat } => self.push(Step::RuledCheck(who, stat)),
            Ruling::Set { ref targets, ref setting } => self.set(targets, setting, sink),
            Ruling::Rest(ref targets) => {
                self.each(&self.resting(targets), |fight, who| fight.rest(who, sink));
            }
            Ruling::Reload(ref files) => self.reload(files, sink),
            Ruling::Skip => {
                let Prompt::Turn(who) = self.prompt() else { return };
                self.state.fighters[who].stage = TurnStage::Idle;
                sink.record(Event::Skipped(who), self);
            }
            Ruling::Delay => {
                let Prompt::Turn(who) = self.prompt() else { return };
                self.state.delayed.extend(self.state.flow.current.take());
                sink.record(Event::Delayed(who), self);
            }
            Ruling::Move { target: who, place } => {
                self.move_slot(self.fighter(who).slot, place as usize - 1);
                sink.record(Event::Moved { who, place }, self);
            }
            Ruling::Initiative => self.call_new_initiative(sink),
            Ruling::Use { user, usable, ref targets } => {
                self.note_guard(user, usable);
                self.cast(user, UsableRef::Known(usable), Timing::OutOfTurn, targets, sink);
            }
            Ruling::Attack { attacker, target, weapon } => {
                let weapon = weapon.unwrap_or_else(|| self.ready_weapon(attacker, Some(target)));
                self.state.fighters[attacker].hidden = false;
                sink.record(Event::Interrupted(attacker), self);
                self.push(Step::Attack(Attack::new(attacker, target, weapon)));
            }
            Ruling::End(winner) => {
                self.declare(winner.map_or(Ending::Draw, Ending::Won), sink);
                self.line_up_the_end();
            }
        }
        self.update_decision();
    }

    /// Each target is a blow of its own, so its triggers fire before the next is reached.
    pub(super) fn deal_ruled_damage(
        &mut self,
        amount: Box<Amount>,
        kind: Option<DamageKindId>,
        mut targets: Vec<FighterId>,
        sink: &mut impl EventSink,
    ) {
        let Some(who) = targets.pop() else { return };
        let harm = Harm::new(*amount, kind);
        self.push(Step::RuledDamage { amount, kind, targets });
        self.each(&[who], |fight, who| {
            fight.push(Step::RuledBlow(who, Box::default()));
            let cause = Cause::Ruling;
            fight.take_damage(Damage { who, harm, meets_armor: false, cause, blow: None }, sink);
        });
    }

    /// A summon may have left with its owner by the time that its own turn in the list comes.
    fn each(&mut self, targets: &[FighterId], mut act: impl FnMut(&mut Self, FighterId)) {
        for &who in targets {
            if self.fighter(who).is_present() {
                act(self, who);
            }
        }
    }

    fn effect_named(&mut self, effect: &Named<EffectId>) -> EffectId {
        effect.id_or_else(|name| {
            self.encounter_mut().effects.add(Effect { name, ..Effect::default() })
        })
    }

    fn item_named(&mut self, item: &Named<UsableId>) -> UsableId {
        item.id_or_else(|name| self.encounter_mut().usables.add(Usable::new(name, Kind::Resource)))
    }

    /// The slot takes the place, and the initiative number, of the one that was there.
    fn move_slot(&mut self, slot: SlotId, place: usize) {
        let state = &mut self.state;
        state.slots[slot].initiative = state.slots[state.order[place]].initiative;
        state.slots[slot].leave_tie();
        state.order.retain(|other| *other != slot);
        state.order.insert(place, slot);
        self.passed = Cached(0);
    }
}
