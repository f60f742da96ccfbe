//! A fighter's potion and action, and attacks with weapons.

use crate::engine::{
    Answer, Attack, Blow, Event, EventSink, Fight, FighterId, Input, Prompt, Purpose, Refusal,
    Source, Step, Timing, TurnStage, UsableRef, WeaponId, require,
};
use crate::model::{Agent, ExhaustedBy, Forbid, Trigger};

impl Fight {
    /// The attack whose check is being asked for: its target and weapon.
    pub fn open_attack(&self) -> Option<(FighterId, WeaponId)> {
        let Step::Attack(attack) = self.state.stack.last()? else { return None };
        Some((attack.target, attack.weapon))
    }

    pub(super) fn answer_turn(&mut self, who: FighterId, input: &Input, sink: &mut impl EventSink) {
        match *input {
            Input::Attack { target, weapon } => {
                let first = weapon.unwrap_or_else(|| self.first_weapon(who));
                self.take_action(who, Some(Agent::Weapon));
                if self.partner_of(who, first).is_some() {
                    self.push(Step::Second { who, first });
                }
                self.push(Step::Attack(Attack::new(who, target, first)));
            }
            Input::Use { usable, ref targets } => {
                self.take_action(who, Some(self.encounter.usables[usable].kind.into()));
                self.cast(who, UsableRef::Known(usable), Timing::Action, targets, sink);
            }
            Input::Improvise { kind, ref targets } => {
                self.take_action(who, Some(kind.into()));
                self.cast(who, self.improvised(who, kind, targets), Timing::Action, targets, sink);
            }
            Input::Interact(ref text) => {
                self.take_action(who, None);
                sink.record(Event::Interacted { who, text: text.clone() }, self);
            }
            Input::Drink(potion) => {
                let stage = &mut self.state.fighters[who].stage;
                if *stage == TurnStage::Preparing {
                    *stage = TurnStage::Acting;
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
                sink.record(Event::ActionLost(who), self);
            }
        }
    }

    /// Spends an action, which also brings a hidden fighter into the open. `by` is what it is
    /// made with, unless it is made with the surroundings.
    fn take_action(&mut self, who: FighterId, by: Option<Agent>) {
        let fighter = &mut self.state.fighters[who];
        fighter.stage = TurnStage::Acted;
        fighter.actions_taken += 1;
        fighter.hidden = false;
        if let Some(by) = by.filter(|_| self.sheet(who).triggers[Trigger::Acts]) {
            let triggers = self.triggers_of(who, Trigger::Acts).collect();
            self.push(Step::Acted { who, by, triggers });
        }
    }

    pub(super) fn ask_attack(&mut self, attack: Attack) -> Option<Prompt> {
        let Attack { attacker, target, counter, .. } = attack;
        let has_point = self.fighter(attacker).is_in_fight() && self.fighter(target).is_in_fight();
        let purpose = if counter { Purpose::Counter } else { Purpose::Attack };
        self.ask_if(has_point, Prompt::Roll(attacker, purpose))
    }

    pub(super) fn roll_attack(&mut self, answer: Answer, sink: &mut impl EventSink) {
        let Some(&Step::Attack(attack)) = self.state.stack.last() else { return };
        let Attack { attacker: who, target, weapon, counter, unanswerable } = attack;
        let check = self.read_check(answer, self.attack_modifier(who, weapon).bonus);
        self.pop();
        sink.record(Event::Attacked { who, target, weapon, counter, check }, self);
        if counter && self.encounter.rules.exhausted_by == ExhaustedBy::CounterAttempt {
            self.push(Step::Exhaust(who));
        }
        if check.power > 0 {
            let source = if counter { Source::Counter(weapon) } else { Source::Weapon(weapon) };
            let blow = Blow { from: who, target, source, power: check.power, stopped: 0 };
            self.hit(blow, !unanswerable && self.can_be_answered(source));
        }
    }

    /// Whether the fighter has a weapon and may attack at all.
    pub(super) fn may_attack(&self, who: FighterId) -> bool {
        !self.is_forbidden(who, Forbid::Attack) && self.has_weapon(who, self.first_weapon(who))
    }

    /// The first weapon that can follow this one in the same action.
    pub fn partner_of(&self, who: FighterId, first: WeaponId) -> Option<WeaponId> {
        if !self.sheet(who).has_second_weapon {
            return None;
        }
        self.weapons(who).find(|&second| self.check_pair(who, first, second).is_ok())
    }

    fn check_pair(&self, who: FighterId, first: WeaponId, second: WeaponId) -> Result<(), Refusal> {
        require(first != second, Refusal::SameWeapon)?;
        let is_light = |weapon| !self.weapon(who, weapon).two_handed;
        require(is_light(first) && is_light(second), Refusal::TwoHanded)
    }

    /// The weapon of the first attack, while the second is on offer.
    fn opening_weapon(&self) -> Option<WeaponId> {
        let Step::Second { first, .. } = self.state.stack.last()? else { return None };
        Some(*first)
    }

    /// The weapon that an attack at this prompt is made with, unless another is named.
    pub fn default_weapon(&self, who: FighterId) -> WeaponId {
        let second = self.opening_weapon().and_then(|first| self.partner_of(who, first));
        second.unwrap_or_else(|| self.first_weapon(who))
    }

    pub fn check_second_weapon(
        &self,
        who: FighterId,
        second: Option<WeaponId>,
    ) -> Result<(), Refusal> {
        let pair = self.opening_weapon().zip(second);
        pair.map_or(Ok(()), |(first, second)| self.check_pair(who, first, second))
    }

    /// A change of weapons since the first attack forfeits the second.
    pub(super) fn offer_second(&mut self, who: FighterId, first: WeaponId) -> Option<Prompt> {
        let may_attack = self.fighter(who).stands()
            && !self.is_forbidden(who, Forbid::Action)
            && self.may_attack(who)
            && self.has_weapon(who, first)
            && self.partner_of(who, first).is_some();
        self.ask_if(may_attack, Prompt::Second(who))
    }

    pub(super) fn answer_second(&mut self, who: FighterId, input: &Input) {
        let default = self.default_weapon(who);
        self.pop();
        if let &Input::Attack { target, weapon } = input {
            self.push(Step::Attack(Attack::new(who, target, weapon.unwrap_or(default))));
        }
    }
}
