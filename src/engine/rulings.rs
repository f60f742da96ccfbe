//! The GM's rulings, which work at any prompt and leave it open.

use std::sync::Arc;

use super::durations::Placement;
use super::refusal::require;
use super::roster::Arrival;
use super::step::{Attack, Step};
use super::{
    Cause, Departure, EndReason, Ending, Event, EventSink, Fight, FighterId, Harm, Joiners,
    NameBase, Named, Prompt, Refusal, Ruling, SlotId, Status, Timing, TurnStage, UsableRef,
    WeaponId,
};
use crate::model::{Creature, CreatureId, Effect, EffectId, MAX_FIGHTERS, Member, SideId};
use crate::names::Fingerprint;

impl Fight {
    pub(super) fn check_ruling_possible(&self, ruling: &Ruling) -> Result<(), Refusal> {
        match ruling {
            Ruling::Damage { targets, .. }
            | Ruling::Heal { targets, .. }
            | Ruling::Effect { targets, .. }
            | Ruling::Cure { targets, .. }
            | Ruling::Leave(targets)
            | Ruling::Side { targets, .. }
            | Ruling::Hide { targets, .. } => {
                require(!targets.is_empty(), Refusal::NeedsTarget)?;
                self.check_all_present(targets)
            }
            Ruling::Give { target, .. } => self.check_present(*target),
            Ruling::Rename { target, name } => {
                self.check_present(*target)?;
                let print = Fingerprint::of(name);
                let mut others = self.state.fighters.entries().filter(|(who, _)| who != target);
                let namesake = others.find(|(_, other)| other.name.whole_print() == print);
                namesake.map_or(Ok(()), |(who, _)| Err(Refusal::NameTaken(who)))
            }
            Ruling::Join { joiners, .. } => self.check_joiners(joiners),
            Ruling::Skip | Ruling::Delay => {
                require(matches!(self.prompt(), Prompt::Turn(_)), Refusal::WrongPrompt)
            }
            &Ruling::Move { target, place } => {
                let (order, last) = (&self.state.order, self.state.order.len() as u32);
                self.check_present(target)?;
                require(order.contains(&self.fighter(target).slot), Refusal::NotInOrder(target))?;
                require((1..=last).contains(&place), Refusal::NoSuchPlace { last })
            }
            Ruling::Use { user, usable, targets } => {
                self.check_able(*user)?;
                let lacks_hit =
                    self.encounter.usables[*usable].wards() && self.open_blow().is_none();
                require(!lacks_hit, Refusal::NoHitToWard)?;
                self.check_aim_possible(*user, UsableRef::Known(*usable), targets)
            }
            &Ruling::Attack { attacker, target, weapon } => {
                self.check_able(attacker)?;
                self.check_present(target)?;
                self.check_weapon(attacker, weapon)
            }
            Ruling::Note(_) | Ruling::Initiative | Ruling::End(_) => Ok(()),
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
                self.check_aim_allowed(user, UsableRef::Known(usable), targets)
            }
            Ruling::Attack { attacker, target, .. } => {
                check_stands(attacker)?;
                self.check_foe(attacker, target)
            }
            _ => Ok(()),
        }
    }

    fn check_able(&self, who: FighterId) -> Result<(), Refusal> {
        let fighter = self.fighter(who);
        require(fighter.is_in_fight(), Refusal::Unreachable(who, fighter.status))
    }

    fn check_joiners(&self, joiners: &Joiners) -> Result<(), Refusal> {
        let (count, helpers) = match *joiners {
            Joiners::Wave(who) => {
                let status = self.fighter(who).status;
                return require(status == Status::Absent, Refusal::Unreachable(who, status));
            }
            Joiners::Creatures { creature: Named::New(_), hp: None, .. } => {
                return Err(Refusal::NeedsHitPoints);
            }
            Joiners::Creatures { creature: Named::New(_), count, .. } => (count, 0),
            Joiners::Creatures { creature: Named::Known(id), count, .. } => {
                (count, self.encounter.creatures[id].helpers.len())
            }
        };
        let arriving = (count as usize).saturating_mul(helpers + 1);
        require(count > 0, Refusal::NeedsTarget)?;
        require(arriving <= MAX_FIGHTERS - self.state.fighters.len(), Refusal::TooManyFighters)
    }

    pub(super) fn rule(&mut self, ruling: &Ruling, sink: &mut impl EventSink) {
        match *ruling {
            Ruling::Damage { amount, ref targets } => self.each(targets, |fight, who| {
                let harm =
                    Harm { amount, kind: None, stopped: 0, armor: 0, resists: 0, absorbed: 0 };
                fight.damage(who, harm, Cause::Ruling, sink);
            }),
            Ruling::Heal { amount, ref targets } => {
                self.each(targets, |fight, who| fight.heal(who, amount, 0, Cause::Ruling, sink));
            }
            Ruling::Effect { ref effect, actions, ref targets } => {
                let effect = self.effect_named(effect);
                self.each(targets, |fight, who| {
                    fight.place(
                        who,
                        Placement { effect, actions, clock: who, placed_by: None },
                        sink,
                    );
                });
            }
            Ruling::Cure { effect, ref targets } => self.each(targets, |fight, who| {
                if !fight.lift(who, effect, EndReason::Cured, sink) {
                    sink.record(Event::NothingToCure { who, effect }, fight);
                }
            }),
            Ruling::Join { ref joiners, side } => self.join(joiners, side, sink),
            Ruling::Leave(ref targets) => self.each(targets, |fight, who| {
                sink.record(Event::Left { who, why: Departure::Ruling }, fight);
                fight.set_status(who, Status::Left, sink);
            }),
            Ruling::Give { item, count, target: who } => {
                let before = self.fighter(who).count_of(item);
                let after = before.saturating_add_signed(count);
                self.state.fighters[who].set_count(item, after);
                sink.record(Event::ItemsChanged { who, item, before, after }, self);
            }
            Ruling::Side { side, ref targets } => self.each(targets, |fight, who| {
                fight.state.fighters[who].side = side;
                fight.count_sides();
                sink.record(Event::ChangedSide { who, side }, fight);
            }),
            Ruling::Rename { target: who, ref name } => {
                let given = Arc::make_mut(&mut self.encounter).names.add(name.clone());
                let to = self.unnumbered(NameBase::Given(given));
                let from = std::mem::replace(&mut self.state.fighters[who].name, to);
                sink.record(Event::Renamed { who, from, to }, self);
            }
            Ruling::Hide { hidden, ref targets } => self.each(targets, |fight, who| {
                // Told first, so that the log knows whether it had been in sight.
                sink.record(Event::Hidden { who, hidden }, fight);
                fight.state.fighters[who].hidden = hidden;
            }),
            Ruling::Note(ref text) => sink.record(Event::Note(text.clone()), self),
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
            Ruling::Initiative => {
                self.state.flow.roll_anew = true;
                sink.record(Event::InitiativeCalled, self);
            }
            Ruling::Use { user, usable, ref targets } => {
                self.cast(user, UsableRef::Known(usable), Timing::OutOfTurn, targets, sink);
            }
            Ruling::Attack { attacker, target, weapon } => {
                let weapon = weapon.unwrap_or(WeaponId::FIRST);
                self.state.fighters[attacker].hidden = false;
                sink.record(Event::Interrupted(attacker), self);
                self.push(Step::Attack(Attack { attacker, target, weapon, counter: false }));
            }
            Ruling::End(winner) => {
                let ending = winner.map_or(Ending::Draw, Ending::Won);
                self.push(Step::Declared(ending));
                self.state.flow.announced = Some(ending);
                sink.record(Event::Ended(ending), self);
            }
        }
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
        match effect {
            Named::Known(effect) => *effect,
            Named::New(name) => {
                let label = Effect { name: name.clone(), ..Effect::default() };
                Arc::make_mut(&mut self.encounter).effects.add(label)
            }
        }
    }

    fn creature_named(&mut self, creature: &Named<CreatureId>, hp: Option<u32>) -> CreatureId {
        match creature {
            Named::Known(creature) => *creature,
            Named::New(name) => {
                let stranger = Creature::bare(name.clone(), hp.unwrap_or(1));
                Arc::make_mut(&mut self.encounter).creatures.add(stranger)
            }
        }
    }

    /// The side that joiners take unless another is named: the first that is not the players'.
    pub fn default_side(&self) -> SideId {
        let sides = &self.encounter.sides;
        SideId::from(sides.iter().position(|side| !side.players).unwrap_or(sides.len() - 1))
    }

    /// Joiners roll now, and enter with the next round.
    fn join(&mut self, joiners: &Joiners, side: Option<SideId>, sink: &mut impl EventSink) {
        let enters = self.round() + 1;
        let arrivals: Vec<FighterId> = match *joiners {
            Joiners::Wave(one) => {
                let member = self.fighter(one).member;
                self.state
                    .fighters
                    .ids()
                    .filter(|who| self.fighter(*who).member == member)
                    .collect()
            }
            Joiners::Creatures { ref creature, count, hp } => {
                let (first, side) =
                    (self.state.fighters.len(), side.unwrap_or(self.default_side()));
                let member =
                    Member { count, hp, ..Member::new(side, self.creature_named(creature, hp)) };
                let status = Status::Waiting;
                self.add_member(
                    &member,
                    Arrival { member: None, side, status, enters, hidden: false },
                );
                self.number_namesakes(first);
                self.state.fighters.ids().skip(first).collect()
            }
        };
        for &who in &arrivals {
            let fighter = &mut self.state.fighters[who];
            (fighter.status, fighter.enters) = (Status::Waiting, enters);
            fighter.side = side.unwrap_or(fighter.side);
            sink.record(Event::Joined { who, enters }, self);
        }
        for &who in arrivals.iter().rev() {
            let slot = self.fighter(who).slot;
            if self.state.slots[slot].first == who {
                self.owe_initiative(slot);
            }
        }
        self.count_sides();
    }

    /// The slot takes the place, and the initiative number, of the one that was there.
    fn move_slot(&mut self, slot: SlotId, place: usize) {
        let state = &mut self.state;
        state.slots[slot].initiative = state.slots[state.order[place]].initiative;
        state.slots[slot].leave_tie();
        state.order.retain(|other| *other != slot);
        state.order.insert(place, slot);
        state.flow.passed = 0;
    }
}
