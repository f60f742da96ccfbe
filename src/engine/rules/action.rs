//! A fighter's potion and action, and attacks with weapons.

use super::traits::During;
use crate::engine::{
    Attack, Blow, Event, EventSink, Facts, Fight, FighterId, Giver, Input, List, Prompt, Purpose,
    Refusal, Rolled, Source, Step, Timing, TurnStage, UsableRef, WeaponId,
};
use crate::model::{ExhaustedBy, Forbid, Moment};

impl Fight {
    /// The attack whose check is being asked for: its target and weapon.
    pub fn open_attack(&self) -> Option<(FighterId, WeaponId)> {
        let Step::Attack(attack) = self.asking_step()? else { return None };
        Some((attack.target, attack.weapon))
    }

    /// Whether that attack is with the other weapon of a pair.
    pub fn is_second_attack(&self) -> bool {
        matches!(self.asking_step(), Some(Step::Attack(attack)) if attack.is_second)
    }

    pub(super) fn answer_turn(&mut self, who: FighterId, input: &Input, sink: &mut impl EventSink) {
        self.begin_exchange();
        match *input {
            Input::Attack { target, weapon } => {
                let first = weapon.unwrap_or_else(|| self.ready_weapon(who, Some(target)));
                self.take_action(who, Some(Source::Weapon(first)));
                if self.second_weapon(who, first).is_some() {
                    self.push(Step::Second { who, first });
                }
                self.push(Step::Attack(Attack::new(who, target, first)));
            }
            Input::Use { usable, ref targets } => {
                self.take_action(who, Some(Source::Cast(UsableRef::Known(usable))));
                self.cast(who, UsableRef::Known(usable), Timing::Action, targets, sink);
            }
            Input::Improvise { kind, ref targets } => {
                let usable_ref = self.improvised(who, kind, targets);
                self.take_action(who, Some(Source::Cast(usable_ref)));
                self.cast(who, usable_ref, Timing::Action, targets, sink);
            }
            Input::Interact(ref text) => {
                self.take_action(who, None);
                sink.record(Event::Interacted { who, text: text.clone() }, self);
            }
            Input::Drink(potion) => {
                let extra = self.total(who, During::Now, |totals| totals.extra_potions);
                let fighter = &mut self.state.fighters[who];
                if fighter.extra_potions_drunk < extra {
                    fighter.extra_potions_drunk += 1;
                } else if fighter.stage == TurnStage::Preparing {
                    fighter.stage = TurnStage::Acting;
                }
                self.cast(who, UsableRef::Known(potion), Timing::Drunk, &[], sink);
            }
            Input::Actor(next) => {
                let fighter = &mut self.state.fighters[next];
                if fighter.stage == TurnStage::Idle {
                    fighter.stage = TurnStage::Acting;
                }
                self.state.slots[fighter.slot].actor = Some(next);
            }
            Input::Pass => self.pass_turn(who, sink),
            Input::Roll(_)
            | Input::Initiative { .. }
            | Input::Decide(_)
            | Input::Block
            | Input::Dodge
            | Input::Counter(_)
            | Input::Ruling(_) => {}
        }
    }

    /// Declines the potion, the action or the extra actions, whichever is on offer.
    fn pass_turn(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let stage = &mut self.state.fighters[who].stage;
        match *stage {
            TurnStage::Preparing => *stage = TurnStage::Acting,
            TurnStage::Acted => *stage = TurnStage::Idle,
            TurnStage::Acting | TurnStage::Idle => {
                *stage = TurnStage::Idle;
                match self.state.fighters[who].windup.take() {
                    Some(windup) => self.wind_up(who, windup, sink),
                    None => sink.record(self.lost_action(who), self),
                }
            }
        }
    }

    fn lost_action(&self, who: FighterId) -> Event {
        match self.check_permitted(who, Forbid::Action) {
            Err(Refusal::Forbidden { by, .. }) if by != (who, Giver::Creature) => {
                Event::ActionForbidden { who, by }
            }
            _ => Event::ActionLost(who),
        }
    }

    /// Spends an action, which also brings a hidden fighter into the open. `source` is what it is
    /// made with, unless it is made with the surroundings.
    pub(super) fn take_action(&mut self, who: FighterId, source: Option<Source>) {
        let fighter = &mut self.state.fighters[who];
        fighter.stage = TurnStage::Acted;
        fighter.actions_taken += 1;
        fighter.hidden = false;
        if let Some(used) = source.filter(|_| self.may_be_heard(Moment::Acts, who)) {
            let triggers = self.acts_triggers(who);
            self.push(Step::Acted { who, by: self.agent(used), triggers, source });
        }
    }

    pub(super) fn ask_attack(&mut self, attack: Attack) -> Option<Prompt> {
        let Attack { attacker, target, counter, .. } = attack;
        let has_point = self.fighter(attacker).is_in_fight() && self.fighter(target).is_in_fight();
        let purpose = if counter { Purpose::Counter } else { Purpose::Attack };
        self.ask_if(has_point, Prompt::Roll(attacker, purpose))
    }

    pub(super) fn count_attack(
        &mut self,
        attack: Attack,
        rolled: &Rolled,
        sink: &mut impl EventSink,
    ) {
        let Attack { attacker: who, target, weapon, counter, unanswerable, within, .. } = attack;
        let Rolled { check, face, .. } = *rolled;
        let source = attack.source();
        let past = &mut self.state.fighters[who].past;
        let (used, streak) = (past.note_use(source), past.streak_on(target));
        // It goes on only if this attack lands too.
        past.streak = None;
        let facts = Facts { die: face as u16, used, streak, ..Facts::default() };
        let blow = Blow { power: check.power, within, facts, ..Blow::new(who, target, source) };
        self.drop_step();
        sink.record(Event::Attacked { who, target, weapon, counter, check }, self);
        if counter && self.features.moments[Moment::Counters] {
            self.push(Step::Countered(blow));
        }
        if counter && self.encounter.rules.exhausted_by == ExhaustedBy::CounterAttempt {
            self.push(Step::Exhaust(who));
        }
        if check.power > 0 {
            self.run_list(&blow, List::Then);
            self.hit(blow, !unanswerable && self.can_be_answered(source));
        } else {
            self.run_list(&blow, List::OnFail);
            self.set_off_both(&blow, Moment::Misses, Moment::Missed);
        }
    }

    /// The outcome `Strike`.
    pub(super) fn strike(&mut self, blow: Blow) {
        let Blow { from: user, target, .. } = blow;
        let Some(cast) = self.cast_of(blow) else { return };
        let usable = self.usable(cast.usable_ref);
        let attack = Attack::new(user, target, self.striking_weapon(user, usable, Some(target)));
        if !self.can_attack(attack) {
            return;
        }
        let unanswerable = cast.timing == Timing::OutOfTurn && !usable.is_trigger();
        let within = blow.source.known_usable();
        self.push(Step::Attack(Attack { unanswerable, within, ..attack }));
    }

    /// The outcome `Attacks`.
    pub(super) fn make_attack(
        &mut self,
        attacker: FighterId,
        targets: &[FighterId],
        ordered_by: Source,
    ) {
        let within = ordered_by.known_usable();
        for &target in targets.iter().rev() {
            let attack = Attack::new(attacker, target, self.ready_weapon(attacker, Some(target)));
            if self.can_attack(attack) && !self.is_hazard(target) {
                self.push(Step::Attack(Attack { within, ..attack }));
            }
        }
    }

    fn can_attack(&self, Attack { attacker, target, weapon, .. }: Attack) -> bool {
        attacker != target
            && self.fighter(attacker).stands()
            && self.weapons_against(attacker, target).any(|allowed| allowed == weapon)
    }

    /// A change of weapons since the first attack forfeits the second.
    pub(super) fn offer_second(&mut self, who: FighterId, first: WeaponId) -> Option<Prompt> {
        let may_attack = self.fighter(who).stands()
            && !self.is_forbidden(who, Forbid::Action)
            && self.has_weapon(who, first)
            && self.second_weapon(who, first).is_some();
        self.ask_if(may_attack, Prompt::Second(who))
    }

    pub(super) fn answer_second(&mut self, who: FighterId, input: &Input) {
        let default = self.default_weapon(who, None);
        self.drop_step();
        if let &Input::Attack { target, weapon } = input {
            let attack = Attack::new(who, target, weapon.unwrap_or(default));
            self.push(Step::Attack(Attack { is_second: true, ..attack }));
        }
    }
}
