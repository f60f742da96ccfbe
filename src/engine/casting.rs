//! Abilities and items: who can use them, on whom, and the use itself.

use std::sync::LazyLock;

use super::fighter::Spent;
use super::refusal::require;
use super::step::{Cast, Landing, Step};
use super::{
    Answer, Blow, Event, EventSink, Fight, Fighter, FighterId, Intent, Prompt, Purpose, Refusal,
    Source, Status, Targets, Timing, UsableRef,
};
use crate::dice::Dice;
use crate::model::{Aim, Bonus, Forbid, Kind, Outcome, Usable, UsableId};

/// What improvising amounts to, by kind and then by intent.
static IMPROVISED: LazyLock<[[Usable; 4]; 4]> = LazyLock::new(|| {
    [Kind::Magic, Kind::Domain, Kind::Racial, Kind::Item].map(|kind| {
        let doing =
            |aim, does| Usable { aim, does, up_to: u32::MAX, ..Usable::new(String::new(), kind) };
        [
            doing(None, vec![]),
            doing(Some(Aim::Enemy), vec![Outcome::Damage(Dice::Ask.into(), None)]),
            doing(Some(Aim::Ally), vec![Outcome::Heal(Dice::Ask.into())]),
            Usable {
                out_of_turn: kind.is_ability(),
                ..doing(Some(Aim::User), vec![Outcome::Ward])
            },
        ]
    })
});

impl Fight {
    #[inline]
    pub fn usable(&self, usable_ref: UsableRef) -> &Usable {
        match usable_ref {
            UsableRef::Known(usable) => &self.encounter.usables[usable],
            UsableRef::Improvised(kind, intent) => {
                &IMPROVISED[(kind as usize).min(3)][intent as usize]
            }
        }
    }

    /// In answer to a hit it is a ward; as an action, its first target decides what it does.
    pub fn improvised(&self, who: FighterId, kind: Kind, targets: &[FighterId]) -> UsableRef {
        let intent = match targets.first() {
            _ if self.timing() == Timing::OutOfTurn => Intent::Ward,
            None => Intent::Narrate,
            Some(first) if self.fighter(*first).side == self.fighter(who).side => Intent::Heal,
            Some(_) => Intent::Harm,
        };
        UsableRef::Improvised(kind, intent)
    }

    /// The ability or item whose check or outcomes are being rolled for.
    pub fn open_usable(&self) -> Option<UsableRef> {
        self.state.casts.last().map(|cast| cast.usable_ref)
    }

    /// Those whom it has yet to reach, the next one first.
    pub fn open_targets(&self) -> Targets {
        self.state.casts.last().iter().flat_map(|cast| cast.targets.iter().rev()).copied().collect()
    }

    /// `None` if there is no limit.
    pub fn uses_left(&self, who: FighterId, ability: UsableId) -> Option<u32> {
        let used = self.fighter(who).spent(ability).map_or(0, |spent| spent.times);
        self.encounter.usables[ability].uses.map(|uses| uses.saturating_sub(used))
    }

    /// Whether the fighter has it, may use its kind, and can pay for it.
    #[inline]
    pub fn check_ready(&self, who: FighterId, usable_ref: UsableRef) -> Result<(), Refusal> {
        let (usable, fighter) = (self.usable(usable_ref), self.fighter(who));
        match usable.kind {
            Kind::Resource => return Err(Refusal::OnlyCounted),
            Kind::Potion => self.check_permitted(who, Forbid::Potion)?,
            Kind::Item => {}
            Kind::Magic | Kind::Domain | Kind::Racial => {
                self.check_permitted(who, Forbid::Ability)?;
            }
        }
        let UsableRef::Known(id) = usable_ref else { return Ok(()) };
        if !usable.kind.is_ability() {
            return require(fighter.count_of(id) > 0, Refusal::NoneLeft);
        }
        require(self.creature(who).abilities.contains(&id), Refusal::NotTheirs)?;
        require(self.uses_left(who, id) != Some(0), Refusal::NoUsesLeft)?;
        if let Some(turns) = fighter.cooldown(id) {
            return Err(Refusal::CoolingDown { turns });
        }
        usable.costs.iter().try_for_each(|&(item, needs)| {
            let has = fighter.count_of(item);
            require(has >= needs, Refusal::CannotPay { item, needs, has })
        })
    }

    /// Whom an `Enemy` ability strikes if nobody is named: out of turn, the attacker.
    pub fn default_enemy(&self, user: FighterId) -> Option<FighterId> {
        let attacker = self.open_blow()?.from;
        (attacker != user && self.fighter(attacker).stands()).then_some(attacker)
    }

    pub(super) fn check_aim_possible(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        named: &[FighterId],
    ) -> Result<(), Refusal> {
        let lacks_enemy = self.usable(usable_ref).aim == Some(Aim::Enemy) && named.is_empty();
        require(!lacks_enemy || self.default_enemy(user).is_some(), Refusal::NeedsTarget)?;
        self.check_all_present(named)
    }

    pub(super) fn check_aim_allowed(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        named: &[FighterId],
    ) -> Result<(), Refusal> {
        let Usable { aim, up_to, .. } = *self.usable(usable_ref);
        match aim {
            None => return Ok(()),
            Some(Aim::User) if named == [user] => return Ok(()),
            Some(Aim::Ally | Aim::Enemy) => {}
            Some(_) => return require(named.is_empty(), Refusal::PicksItsOwnTargets),
        }
        require(named.len() <= up_to as usize, Refusal::TooManyTargets { most: up_to })?;
        named.iter().try_for_each(|&target| match (aim, self.fighter(target).status) {
            (Some(Aim::Enemy), _) => self.check_foe(user, target),
            (_, status) => require(status != Status::Waiting, Refusal::NotStanding(target, status)),
        })
    }

    /// Whom a use reaches when nobody is named.
    pub fn default_targets(&self, user: FighterId, usable_ref: UsableRef) -> Targets {
        self.reached_by_default(user, usable_ref).collect()
    }

    /// The [default targets](Self::default_targets), one by one.
    pub fn reached_by_default(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
    ) -> impl Iterator<Item = FighterId> {
        let (aim, side) = (self.usable(usable_ref).aim, self.fighter(user).side);
        let (one, crowd) = match aim {
            None => (None, 0),
            Some(Aim::User | Aim::Ally) => (Some(user), 0),
            Some(Aim::Enemy) => (self.default_enemy(user), 0),
            Some(Aim::AllEnemies | Aim::AllAllies) => (None, usize::MAX),
        };
        let is_reached = move |other: &Fighter| match aim {
            Some(Aim::AllEnemies) => other.side != side && other.stands(),
            _ => other.side == side && matches!(other.status, Status::Standing | Status::Down),
        };
        let crowd = self.state.fighters.entries().take(crowd);
        one.into_iter().chain(crowd.filter(move |(_, other)| is_reached(other)).map(|(who, _)| who))
    }

    pub(super) fn cast(
        &mut self,
        user: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
        named: &[FighterId],
        sink: &mut impl EventSink,
    ) {
        let mut targets = match timing {
            Timing::Drunk => Targets::from_slice(&[user]),
            _ if named.is_empty() => self.default_targets(user, usable_ref),
            _ => Targets::from_slice(named),
        };
        targets.reverse();
        sink.record(Event::Used { who: user, usable_ref, timing, targets: named.into() }, self);
        if let UsableRef::Known(usable) = usable_ref {
            self.spend(user, usable, sink);
        }
        let rolled = Default::default();
        self.state.casts.push(Cast { user, usable_ref, timing, power: 100, targets, rolled });
        if self.usable(usable_ref).check {
            self.push(Step::CastCheck);
        } else {
            self.take_effect(100, sink);
        }
    }

    /// A use is spent, and its cooldown started, whatever comes of it.
    fn spend(&mut self, who: FighterId, id: UsableId, sink: &mut impl EventSink) {
        let Usable { kind, uses, cooldown, ref costs, .. } = self.encounter.usables[id];
        if !kind.is_ability() {
            let fighter = &mut self.state.fighters[who];
            return fighter.set_count(id, fighter.count_of(id).saturating_sub(1));
        }
        for &(item, count) in costs {
            let left = self.state.fighters[who].count_of(item).saturating_sub(count);
            self.state.fighters[who].set_count(item, left);
            sink.record(Event::Paid { who, item, count, left }, self);
        }
        if uses.or(cooldown).is_some() {
            let cooldown_ends = cooldown.map(|turns| self.wind_clock(who, turns));
            let spent = &mut self.state.fighters[who].spent;
            match spent.iter_mut().find(|spent| spent.ability == id) {
                Some(spent) => {
                    (spent.times, spent.cooldown_ends) = (spent.times + 1, cooldown_ends);
                }
                None => spent.push(Spent { ability: id, times: 1, cooldown_ends }),
            }
        }
    }

    pub(super) fn ask_cast_check(&mut self) -> Option<Prompt> {
        let user = self.state.casts.last().map(|cast| cast.user);
        let prompt = user.filter(|user| self.fighter(*user).is_in_fight());
        if prompt.is_none() {
            self.pop().state.casts.pop();
        }
        prompt.map(|user| Prompt::Roll(user, Purpose::Ability))
    }

    pub(super) fn roll_cast_check(&mut self, answer: Answer, sink: &mut impl EventSink) {
        let Some(&Cast { user: who, usable_ref, .. }) = self.state.casts.last() else { return };
        let check = self.read_check(answer, self.bonus(who, Bonus::Ability));
        sink.record(Event::CastChecked { who, usable_ref, check }, self);
        self.pop();
        if check.power == 0 {
            self.state.casts.pop();
        } else {
            self.take_effect(check.power, sink);
        }
    }

    fn take_effect(&mut self, power: u32, sink: &mut impl EventSink) {
        let Some(cast) = self.state.casts.last_mut() else { return };
        cast.power = power;
        let usable_ref = cast.usable_ref;
        if self.usable(usable_ref).wards() {
            self.ward(power, sink);
        }
        self.push(Step::NextTarget);
    }

    /// Whether such a use hits its targets, who may answer, rather than simply taking effect.
    #[inline]
    pub fn comes_as_hit(&self, usable_ref: UsableRef, timing: Timing) -> bool {
        let Usable { aim, unavoidable, .. } = *self.usable(usable_ref);
        timing == Timing::Action && aim.is_some_and(Aim::is_hostile) && !unavoidable
    }

    pub(super) fn reach_next_target(&mut self) -> Option<Prompt> {
        let cast = self.state.casts.last_mut()?;
        let Some(target) = cast.targets.pop() else {
            self.state.casts.pop();
            return None;
        };
        let Cast { user, usable_ref, timing, power, .. } = *cast;
        let blow = Blow { from: user, target, source: Source::Cast(usable_ref), power, stopped: 0 };
        self.push(Step::NextTarget);
        if self.comes_as_hit(usable_ref, timing) {
            return self.hit(blow);
        }
        self.push(Step::Land(Landing { blow, next: 0 }));
        None
    }
}
