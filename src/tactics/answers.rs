//! Answering a hit, guarding a friend against one, and deciding on a counterattack.

use super::moves::{Move, Prospect};
use super::{Rated, Tactician, best};
use crate::engine::{Blow, Defence, FighterId, Input, Ruling, Targets, UsableRef, WeaponId};
use crate::model::{ExhaustedBy, UsableId};

/// A hit that is being answered.
#[derive(Clone, Copy)]
struct OpenHit {
    blow: Blow,
    /// What it would cost my side if it landed.
    stake: f32,
    /// What its victim's own answer is worth, which a guard's ward or redirect takes away.
    forgone: f32,
}

impl Tactician<'_> {
    pub(super) fn answer_hit(&self) -> Input {
        let may_try = |defence| self.fight.check_defence(defence).is_ok();
        let may_block = may_try(Defence::Block);
        let may_dodge = may_try(Defence::Dodge);
        let is_ready = |id: &UsableId| self.fight.check_out_of_turn(UsableRef::Known(*id)).is_ok();
        let mut abilities = self.profile.answers.iter().copied().filter(is_ready).peekable();
        let is_guarded = self.fight.features().guards && self.fight.guards().next().is_some();
        // A choice of one needs no weighing.
        if may_block != may_dodge && !is_guarded && abilities.peek().is_none() {
            return if may_block { Input::Block } else { Input::Dodge };
        }

        let Some(blow) = self.fight.open_blow() else { return Input::Pass };
        let stake = (-self.patiently().blow_worth(blow)).max(0.0);
        let hit = OpenHit { blow, stake, forgone: 0.0 };
        let dodge = may_dodge.then(|| self.rate_dodge(hit));
        let block = may_block.then(|| {
            let odds = self.profile.block;
            let then_dodge = dodge.as_ref().map_or(0.0, |dodge| dodge.worth);
            let worth = odds.stops * stake + (1.0 - odds.success) * then_dodge;
            Rated { choice: Input::Block, worth }
        });
        let uses = abilities.filter_map(|usable| {
            let Rated { choice: targets, worth } = self.rate_answer(usable, hit)?;
            Some(Rated { choice: Input::Use { usable, targets }, worth })
        });
        let own = best(block.into_iter().chain(dodge).chain(uses))
            .unwrap_or(Rated { choice: Input::Pass, worth: 0.0 });
        let guard = is_guarded.then(|| self.best_guard(OpenHit { forgone: own.worth, ..hit }));
        guard.flatten().unwrap_or(own.choice)
    }

    fn rate_dodge(&self, OpenHit { blow, stake, .. }: OpenHit) -> Rated<Input> {
        let odds = self.profile.dodge;
        let counter = self.fight.dodge_earns_counter(blow).then(|| self.best_counter(blow.from));
        let counter = counter.flatten().map_or(0.0, |counter| counter.worth);
        Rated { choice: Input::Dodge, worth: odds.stops * stake + odds.full * counter }
    }

    /// The question is the victim's, so a guard is used by a ruling.
    fn best_guard(&self, hit: OpenHit) -> Option<Input> {
        let guards = self.fight.guards().filter_map(|(user, usable)| {
            let guard = Tactician::new(self.fight, self.memory, user);
            let Rated { choice: targets, worth } = guard.rate_answer(usable, hit)?;
            Some(Rated { choice: Ruling::Use { user, usable, targets }, worth })
        });
        best(guards).map(|guard| guard.choice.into())
    }

    /// An ability out of turn, on its best targets; `None` unless it is worth its price.
    fn rate_answer(&self, id: UsableId, hit: OpenHit) -> Option<Rated<Targets>> {
        let rated = if self.memory.gists[id].needs_a_hit {
            let shield = self.rate_shield(id, hit)?;
            Rated { worth: shield.worth - self.price(id), ..shield }
        } else {
            self.rate_use(id, 0.0)?
        };
        (rated.worth > 0.0).then_some(rated)
    }

    /// An ability that wards or redirects. It is aimed at one target, unless it picks its own.
    fn rate_shield(&self, id: UsableId, hit: OpenHit) -> Option<Rated<Targets>> {
        let usable_ref = UsableRef::Known(id);
        let attempt = self.use_move(id);
        let rate = |named: Targets| {
            self.fight.check_aim_allowed(self.me, usable_ref, self.timing, &named).ok()?;
            let reached = if named.is_empty() {
                self.fight.default_targets(self.me, usable_ref)
            } else {
                named.clone()
            };
            let besides: f32 =
                reached.iter().map(|who| self.prospect(&attempt, *who).expected()).sum();
            let saved = self.saved(id, &attempt, reached.first().copied().unwrap_or(self.me), hit);
            Some(Rated { choice: named, worth: saved + besides })
        };
        if self.usable(id).has_chosen_target() {
            // Of equal targets, those of the hit itself are the natural ones.
            let candidates = [hit.blow.target, hit.blow.from].into_iter();
            let candidates = candidates.filter(|who| self.fight.fighter(*who).stands());
            let candidates = candidates.chain(self.standing());
            best(candidates.filter_map(|who| rate(Targets::from_slice(&[who]))))
        } else {
            rate(Targets::new())
        }
    }

    /// What the wards and redirects of one use, aimed at `target`, save of the hit.
    fn saved(&self, id: UsableId, attempt: &Move, target: FighterId, hit: OpenHit) -> f32 {
        let OpenHit { blow, stake, forgone } = hit;
        let odds = self.use_odds(id);
        let impact = self.known_impact(self.me, attempt, target).impact;
        let wards = impact.wards.min(1.0);
        let warded = wards * (odds.stops * stake - odds.success * forgone);
        if impact.redirects == 0.0 {
            return warded;
        }
        let mut moved = self.patiently().blow_worth(Blow { target, ..blow });
        if self.is_ally(target) {
            // A wound matters as much as it brings someone nearer to falling.
            let hp = |who| self.fight.fighter(who).hp.max(1) as f32;
            moved *= hp(blow.target) / hp(target);
        }
        warded
            + (1.0 - wards) * impact.redirects.min(1.0) * odds.success * (stake + moved - forgone)
    }

    pub(super) fn answer_dodged_hit(&self) -> Input {
        let counter = self.fight.counter_target().and_then(|target| self.best_counter(target));
        counter.map_or(Input::Pass, |weapon| Input::Counter(Some(weapon.choice)))
    }

    /// `None` unless it is worth more than the exhaustion that it risks.
    fn best_counter(&self, target: FighterId) -> Option<Rated<WeaponId>> {
        let counters = self.profile.weapons.iter().map(|weapon| {
            let Prospect { lands, worth } = self.strike(&weapon.counter, target);
            Rated { choice: (weapon.id, lands), worth: lands * worth }
        });
        let Rated { choice: (weapon, lands), worth } = best(counters)?;
        let risk = match self.fight.encounter().rules.exhausted_by {
            ExhaustedBy::CounterAttempt => 1.0,
            ExhaustedBy::CounterHit => lands,
        };
        let worth = worth + risk * self.exhaustion();
        (worth > 0.0).then_some(Rated { choice: weapon, worth })
    }
}
