//! Answering a hit, guarding a friend against one, and deciding on a counterattack.

use smallvec::{SmallVec, smallvec};

use super::foresight::Foreseen;
use super::impact::Course;
use super::odds::ByCourse;
use super::targets::{MOST_WEIGHED, Priority};
use super::trial::{Attempt, Reply};
use super::{Rated, Tactician, best};
use crate::engine::{
    Blow, Deed, Defence, FighterId, Input, Odds, Source, Targets, Timing, UsableRef, WeaponId,
};
use crate::model::{Aim, UsableId};

type Aims = SmallVec<[Targets; 2]>;

/// A hit that is being answered.
#[derive(Clone, Copy)]
struct OpenHit<'a> {
    blow: Blow,
    attempt: Attempt<'a>,
    /// What it is worth to my side if it lands.
    landed: f32,
    /// What its victim's own answer is worth, which a guard may take away.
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
        let targets = [blow.target];
        let attempt = Attempt {
            power: blow.power,
            ..Attempt::new(blow.from, Deed::of(blow.source), &targets)
        };
        let worth = self.on_each_course(&self.foresight.foresee(&attempt), self.me);
        let hit = OpenHit { blow, attempt, landed: worth[Course::Landed], forgone: 0.0 };
        let saved = |course| (worth[course] - hit.landed).max(0.0);
        let odds = |defence| self.fight.defence_odds(defence, &blow).unwrap_or(Odds::CERTAIN);

        let dodge = may_dodge.then(|| {
            let odds = odds(Defence::Dodge);
            let counter =
                self.fight.dodge_earns_counter(blow).then(|| self.best_counter(blow.from));
            let counter = counter.flatten().map_or(0.0, |counter| counter.worth);
            Rated {
                choice: Input::Dodge,
                worth: odds.stops * saved(Course::Dodged) + odds.full * counter,
            }
        });
        let block = may_block.then(|| {
            let odds = odds(Defence::Block);
            let then_dodge = dodge.as_ref().map_or(0.0, |dodge| dodge.worth);
            let worth = odds.stops * saved(Course::Blocked) + (1.0 - odds.success) * then_dodge;
            Rated { choice: Input::Block, worth }
        });
        let uses = abilities.filter_map(|usable| self.rate_reply(usable, hit));
        let own = best(block.into_iter().chain(dodge).chain(uses))
            .unwrap_or(Rated { choice: Input::Pass, worth: 0.0 });
        let guard = is_guarded.then(|| self.best_guard(OpenHit { forgone: own.worth, ..hit }));
        guard.flatten().unwrap_or(own).choice
    }

    fn best_guard(&self, hit: OpenHit<'_>) -> Option<Rated<Input>> {
        best(self.fight.guards().filter_map(|(user, usable)| {
            Tactician::new(self.fight, self.memory, user).patiently().rate_reply(usable, hit)
        }))
    }

    /// An ability out of turn, on its best targets: how much better the hit goes with it, its price
    /// included. `None` unless that is any better.
    fn rate_reply(&self, usable: UsableId, hit: OpenHit<'_>) -> Option<Rated<Input>> {
        let usable_ref = UsableRef::Known(usable);
        let rate = |targets: Targets| {
            self.fight.check_aim_allowed(self.me, usable_ref, Timing::OutOfTurn, &targets).ok()?;
            let reply = Reply { user: self.me, usable, targets: &targets };
            let seen = self.foresight.foresee(&Attempt { reply: Some(reply), ..hit.attempt });
            let worth = self.on_each_course(&seen, hit.blow.target);
            let gain = |course| {
                worth[course] - hit.landed - (1.0 - seen.impact.leaves_open[course]) * hit.forgone
            };
            let deed = Deed::Use(usable_ref, Timing::OutOfTurn);
            let success = self.foresight.odds(&Attempt::new(self.me, deed, &targets)).success;
            let worth = success * gain(Course::Landed) + (1.0 - success) * gain(Course::Failed);
            Some(Rated { choice: reply.input(hit.blow.target), worth })
        };
        best(self.aims(usable, hit.blow).into_iter().filter_map(rate)).filter(|it| it.worth > 0.0)
    }

    /// The targets that are worth weighing for an answer. Of equal ones, the first is taken.
    fn aims(&self, id: UsableId, blow: Blow) -> Aims {
        let alone = |who| Targets::from_slice(&[who]);
        let (usable, gist) = (self.usable(id), self.gist(id));
        match usable.aim {
            Some(Aim::Enemy) => {
                let with = Source::Cast(UsableRef::Known(id));
                let may_aim_at =
                    |who: &FighterId| self.fight.check_foe(self.me, *who, with).is_ok();
                let enemies = || self.enemies_in_order(gist.priority).filter(may_aim_at);
                let mut aims: Aims = if gist.needs_a_hit {
                    smallvec![alone(blow.from), enemies().take(1).collect()]
                } else {
                    smallvec![enemies().take(usable.up_to as usize).collect(), alone(blow.from)]
                };
                if gist.priority == Priority::Worth {
                    aims.extend(enemies().skip(1).take(MOST_WEIGHED).map(alone));
                }
                aims
            }
            Some(Aim::Ally) => {
                let others = self.allies().map(|(who, _)| who).filter(|who| *who != blow.target);
                [blow.target].into_iter().chain(others).take(MOST_WEIGHED).map(alone).collect()
            }
            _ => smallvec![Targets::new()],
        }
    }

    /// What a hit on `victim` is worth to me. If it falls on a friend instead, it matters as much
    /// as it brings that friend nearer to falling.
    fn on_each_course(&self, seen: &Foreseen, victim: FighterId) -> ByCourse {
        let hp = |who| self.fight.fighter(who).hp.max(1) as f32;
        let mut sum = ByCourse::default();
        for (who, fate) in seen.fates() {
            let weight =
                if self.is_ally(who) && fate.is_hurt() { hp(victim) / hp(who) } else { 1.0 };
            for (course, worth) in self.worth(seen, who, fate, 1.0) {
                sum[course] += worth * weight;
            }
        }
        sum
    }

    pub(super) fn answer_dodged_hit(&self) -> Input {
        let counter = self.fight.counter_target().and_then(|it| self.best_counter(it));
        counter.map_or(Input::Pass, |weapon| Input::Counter(Some(weapon.choice)))
    }

    /// `None` unless it is worth more than the exhaustion that it risks.
    fn best_counter(&self, target: FighterId) -> Option<Rated<WeaponId>> {
        let weapons = self.profile.weapons.iter();
        let allowed = weapons.filter(|it| self.fight.may_wield(self.me, it.id, Some(target)));
        let counters = allowed.map(|weapon| Rated {
            choice: weapon.id,
            worth: self.prospect(Attempt::new(self.me, Deed::Counter(weapon.id), &[target])).worth,
        });
        best(counters).filter(|counter| counter.worth > 0.0)
    }
}
