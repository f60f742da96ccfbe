//! Answering a hit, and deciding on a counterattack.

use super::{Rated, Tactician, best};
use crate::engine::{Blow, Defence, FighterId, Input, Source, Timing, WeaponId};
use crate::model::{EffectId, ExhaustedBy, Forbid, UsableId};

impl Tactician<'_> {
    pub(super) fn answer_hit(self) -> Input {
        let Some(blow) = self.fight.open_blow() else { return Input::Pass };
        let mut abilities = self.fight.ready_out_of_turn(self.me).peekable();
        let (may_block, may_dodge) = (self.may(&Input::Block), self.may(&Input::Dodge));
        if abilities.peek().is_none() && may_block != may_dodge {
            return if may_block { Input::Block } else { Input::Dodge };
        }

        // Each answer is worth what it saves of this, and whatever it brings besides.
        let at_stake = (-self.patiently().blow_worth(blow)).max(0.0);
        let dodge = may_dodge.then(|| self.rate_dodge(blow, at_stake));
        let block = may_block.then(|| {
            let odds = self.defence_odds(self.me, Defence::Block);
            let then_dodge = dodge.as_ref().map_or(0.0, |dodge| dodge.worth);
            let worth = odds.stops * at_stake + (1.0 - odds.success) * then_dodge;
            Rated { choice: Input::Block, worth }
        });
        let abilities = abilities.map(|ability| self.rate_out_of_turn(ability, at_stake));
        let abilities = abilities.filter(|answer| answer.worth > 0.0 && self.may(&answer.choice));
        best(block.into_iter().chain(dodge).chain(abilities)).map_or(Input::Pass, |a| a.choice)
    }

    fn rate_dodge(self, blow: Blow, at_stake: f32) -> Rated<Input> {
        let odds = self.defence_odds(self.me, Defence::Dodge);
        let counter = self.fight.dodge_earns_counter(blow).then(|| self.best_counter(blow.from));
        let counter = counter.flatten().map_or(0.0, |counter| counter.worth);
        Rated { choice: Input::Dodge, worth: odds.stops * at_stake + odds.full * counter }
    }

    fn rate_out_of_turn(self, ability: UsableId, at_stake: f32) -> Rated<Input> {
        let usable = &self.fight.encounter().usables[ability];
        let mut answer = self.rate_use(ability, Timing::OutOfTurn);
        if usable.wards() {
            answer.worth += self.use_odds(usable).stops * at_stake;
        }
        answer
    }

    pub(super) fn answer_dodged_hit(self) -> Input {
        let counter = self.fight.counter_target().and_then(|target| self.best_counter(target));
        counter.map_or(Input::Pass, |weapon| Input::Counter(Some(weapon.choice)))
    }

    /// `None` unless it is worth more than the exhaustion that it risks.
    fn best_counter(self, target: FighterId) -> Option<Rated<WeaponId>> {
        let weapons = self.fight.weapons(self.me);
        let counter =
            best(weapons.map(|weapon| self.rate_weapon(weapon, Source::Counter, target)))?;
        let risk = match self.fight.encounter().rules.exhausted_by {
            ExhaustedBy::CounterAttempt => 1.0,
            ExhaustedBy::CounterHit => {
                let is_answered = self.fight.can_be_answered(Source::Counter(counter.choice));
                let lands = if is_answered { self.gets_past(target) } else { 1.0 };
                self.attack_odds(counter.choice).success * lands
            }
        };
        let worth = counter.worth + risk * self.exhaustion();
        (worth > 0.0).then_some(Rated { worth, ..counter })
    }

    /// What exhaustion is worth to me: nothing, if my next action is lost anyway.
    fn exhaustion(self) -> f32 {
        let effect = EffectId::EXHAUSTION;
        let is_spared = self.fight.is_immune(self.me, effect)
            || self.fight.is_forbidden(self.me, Forbid::Action)
            || self.fight.fighter(self.me).active_effect(effect).is_some();
        if is_spared {
            return 0.0;
        }
        let action = self.best_action().map_or(0.0, |action| action.worth);
        self.patiently().bearing(effect, 1.0, self.me, action)
    }
}
