//! A fighter's potion and action, and attacks with weapons.

use super::refusal::require;
use super::step::{Attack, Step};
use super::{
    Answer, Blow, Event, EventSink, Fight, FighterId, Input, Prompt, Purpose, Refusal, Source,
    Timing, TurnStage, UsableRef, WeaponId,
};
use crate::model::{Bonus, ExhaustedBy, Forbid, Weapon};

impl WeaponId {
    pub const FIRST: Self = Self(0);
}

impl Fight {
    #[inline(always)]
    pub fn weapon(&self, who: FighterId, weapon: WeaponId) -> &Weapon {
        &self.creature(who).weapons[usize::from(weapon)]
    }

    pub fn weapons(&self, who: FighterId) -> impl Iterator<Item = WeaponId> + Clone + use<> {
        (0..self.creature(who).weapons.len()).map(WeaponId::from)
    }

    #[inline(always)]
    pub fn attack_bonus(&self, who: FighterId, weapon: WeaponId) -> i32 {
        self.bonus(who, Bonus::Attack).saturating_add(self.weapon(who, weapon).attack)
    }

    /// The attack whose check is being asked for: its target and weapon.
    pub fn open_attack(&self) -> Option<(FighterId, WeaponId)> {
        let Step::Attack(attack) = self.state.stack.last()? else { return None };
        Some((attack.target, attack.weapon))
    }

    /// An attack as the action. A weapon that pairs with this one is offered after it.
    #[inline(always)]
    pub(super) fn attack(
        &mut self,
        who: FighterId,
        target: FighterId,
        weapon: Option<WeaponId>,
    ) -> Option<Prompt> {
        let weapon = weapon.unwrap_or(WeaponId::FIRST);
        self.take_action(who);
        if self.sheet(who).has_second_weapon && self.partner_of(who, weapon).is_some() {
            self.push(Step::Second { who, first: weapon });
        }
        let attack = Attack { attacker: who, target, weapon, counter: false };
        self.push(Step::Attack(attack));
        self.ask_attack(attack)
    }

    /// Any answer but an attack.
    pub(super) fn answer_turn(&mut self, who: FighterId, input: &Input, sink: &mut impl EventSink) {
        match input {
            Input::Use { usable, targets } => {
                self.take_action(who);
                self.cast(who, UsableRef::Known(*usable), Timing::Action, targets, sink);
            }
            Input::Improvise { kind, targets } => {
                self.take_action(who);
                self.cast(who, self.improvised(who, *kind, targets), Timing::Action, targets, sink);
            }
            Input::Interact(text) => {
                self.take_action(who);
                sink.record(Event::Interacted { who, text: text.clone() }, self);
            }
            &Input::Drink(potion) => {
                self.state.fighters[who].stage = TurnStage::Acting;
                self.cast(who, UsableRef::Known(potion), Timing::Drunk, &[], sink);
            }
            &Input::Actor(next) => {
                let fighter = &mut self.state.fighters[next];
                if fighter.stage == TurnStage::Idle {
                    fighter.stage = TurnStage::Acting;
                }
                self.state.slots[fighter.slot].actor = Some(next);
            }
            _ if self.fighter(who).stage == TurnStage::Preparing => {
                self.state.fighters[who].stage = TurnStage::Acting;
            }
            _ => {
                self.state.fighters[who].stage = TurnStage::Idle;
                sink.record(Event::ActionLost(who), self);
            }
        }
    }

    /// Spends the action, which also brings a hidden fighter into the open.
    #[inline(always)]
    fn take_action(&mut self, who: FighterId) {
        let fighter = &mut self.state.fighters[who];
        (fighter.stage, fighter.hidden) = (TurnStage::Idle, false);
    }

    #[inline(always)]
    pub(super) fn ask_attack(&mut self, attack: Attack) -> Option<Prompt> {
        let Attack { attacker, target, counter, .. } = attack;
        let has_point = self.fighter(attacker).is_in_fight() && self.fighter(target).is_in_fight();
        let purpose = if counter { Purpose::Counter } else { Purpose::Attack };
        self.ask_if(has_point, Prompt::Roll(attacker, purpose))
    }

    #[inline(always)]
    pub(super) fn roll_attack(
        &mut self,
        attack: Attack,
        answer: Answer,
        sink: &mut impl EventSink,
    ) -> Option<Prompt> {
        let Attack { attacker: who, target, weapon, counter } = attack;
        let check = self.read_check(answer, self.attack_bonus(who, weapon));
        self.pop();
        sink.record(Event::Attacked { who, target, weapon, counter, check }, self);
        if counter && self.encounter.rules.exhausted_by == ExhaustedBy::CounterAttempt {
            self.push(Step::Exhaust(who));
        }
        if check.power == 0 {
            return None;
        }
        let source = if counter { Source::Counter(weapon) } else { Source::Weapon(weapon) };
        self.hit(Blow { from: who, target, source, power: check.power, stopped: 0 })
    }

    /// The first weapon that can follow this one in the same action.
    pub fn partner_of(&self, who: FighterId, first: WeaponId) -> Option<WeaponId> {
        self.weapons(who).find(|&second| self.check_pair(who, first, second).is_ok())
    }

    #[inline]
    fn check_pair(&self, who: FighterId, first: WeaponId, second: WeaponId) -> Result<(), Refusal> {
        require(first != second, Refusal::SameWeapon)?;
        let is_light = |weapon| !self.weapon(who, weapon).two_handed;
        require(is_light(first) && is_light(second), Refusal::TwoHanded)
    }

    fn first_weapon(&self) -> Option<WeaponId> {
        let Step::Second { first, .. } = self.state.stack.last()? else { return None };
        Some(*first)
    }

    /// The weapon that an attack at this prompt is made with, unless another is named.
    pub fn default_weapon(&self, who: FighterId) -> WeaponId {
        self.first_weapon().and_then(|first| self.partner_of(who, first)).unwrap_or(WeaponId::FIRST)
    }

    pub(super) fn check_second_weapon(
        &self,
        who: FighterId,
        second: Option<WeaponId>,
    ) -> Result<(), Refusal> {
        let pair = self.first_weapon().zip(second);
        pair.map_or(Ok(()), |(first, second)| self.check_pair(who, first, second))
    }

    pub(super) fn offer_second(&mut self, who: FighterId) -> Option<Prompt> {
        let may_act = self.fighter(who).stands() && !self.is_forbidden(who, Forbid::Action);
        self.ask_if(may_act, Prompt::Second(who))
    }

    pub(super) fn answer_second(&mut self, who: FighterId, input: &Input) {
        let default = self.default_weapon(who);
        self.pop();
        if let &Input::Attack { target, weapon } = input {
            let weapon = weapon.unwrap_or(default);
            self.push(Step::Attack(Attack { attacker: who, target, weapon, counter: false }));
        }
    }
}
