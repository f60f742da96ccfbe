//! Who can be aimed at, and whom an ability or item reaches when nobody is named.

use crate::engine::{
    Fight, FighterId, Occasion, Refusal, Scope, Status, Targets, Timing, UsableRef, require,
};
use crate::model::{Aim, Condition, EffectId, Usable};

impl Fight {
    pub(super) fn check_present(&self, who: FighterId) -> Result<(), Refusal> {
        let fighter = self.fighter(who);
        require(fighter.is_present(), Refusal::Unreachable(who, fighter.status))
    }

    pub(super) fn check_all_present(&self, targets: &[FighterId]) -> Result<(), Refusal> {
        targets.iter().enumerate().try_for_each(|(place, &who)| {
            require(!targets[..place].contains(&who), Refusal::NamedTwice(who))?;
            self.check_present(who)
        })
    }

    /// Whether `who` may choose `target` for an attack or an `Enemy` ability, taunts aside. Anyone
    /// standing but oneself may be chosen, whatever their side.
    pub fn check_foe(&self, who: FighterId, target: FighterId) -> Result<(), Refusal> {
        let status = self.fighter(target).status;
        require(who != target, Refusal::NotOneself)?;
        require(status == Status::Standing, Refusal::NotStanding(target, status))?;
        self.check_choosable(who, target)
    }

    /// Whether `who` may choose `target` for an `Ally` ability: anyone standing or down.
    pub fn check_ally(&self, who: FighterId, target: FighterId) -> Result<(), Refusal> {
        let status = self.fighter(target).status;
        let has_entered = matches!(status, Status::Standing | Status::Down);
        require(has_entered, Refusal::NotStanding(target, status))?;
        self.check_choosable(who, target)
    }

    fn check_choosable(&self, who: FighterId, target: FighterId) -> Result<(), Refusal> {
        let sheet = self.sheet(target);
        require(!sheet.is_hazard, Refusal::Hazard(target))?;
        let is_open = !sheet.is_untargetable || self.allegiance(target) == self.allegiance(who);
        require(is_open, Refusal::Untargetable(target))
    }

    /// Those of whom this fighter has to choose one, each with the effect that says so.
    pub fn taunters(&self, who: FighterId) -> impl Iterator<Item = (FighterId, EffectId)> {
        let effects = self.fighter(who).effects.iter();
        let taunts = effects.filter(|active| self.encounter.effects[active.effect].taunts);
        taunts
            .filter_map(|active| Some((active.placed_by?, active.effect)))
            .filter(move |(placer, _)| self.check_foe(who, *placer).is_ok())
    }

    /// [`check_foe`](Self::check_foe) for an attack or an `Enemy` action, which a taunt binds.
    pub fn check_attack_target(&self, who: FighterId, target: FighterId) -> Result<(), Refusal> {
        self.check_foe(who, target)?;
        if self.sheet(who).is_taunted { self.check_taunts(who, target) } else { Ok(()) }
    }

    fn check_taunts(&self, who: FighterId, target: FighterId) -> Result<(), Refusal> {
        if self.taunters(who).any(|(placer, _)| placer == target) {
            return Ok(());
        }
        self.taunters(who)
            .next()
            .map_or(Ok(()), |(by, effect)| Err(Refusal::Taunted { by, effect }))
    }

    /// Whether `who` may choose `target` at this time. A taunt binds only an action.
    pub fn check_enemy(
        &self,
        who: FighterId,
        target: FighterId,
        timing: Timing,
    ) -> Result<(), Refusal> {
        if timing == Timing::Action {
            self.check_attack_target(who, target)
        } else {
            self.check_foe(who, target)
        }
    }

    /// Whom an `Enemy` ability strikes if nobody is named: out of turn, the attacker.
    pub fn default_enemy(&self, user: FighterId) -> Option<FighterId> {
        let attacker = self.open_blow()?.from;
        (attacker != user && self.fighter(attacker).stands()).then_some(attacker)
    }

    /// Whom a use reaches when nobody is named.
    pub fn default_targets(&self, user: FighterId, usable_ref: UsableRef) -> Targets {
        let usable = self.usable(usable_ref);
        let victim = || self.open_blow().filter(|_| usable.guards).map(|blow| blow.target);
        match usable.aim {
            None => Targets::new(),
            Some(Aim::User) => Targets::from_slice(&[user]),
            Some(Aim::Ally) => Targets::from_slice(&[victim().unwrap_or(user)]),
            Some(Aim::Enemy) => self.default_enemy(user).into_iter().collect(),
            Some(Aim::AllAllies | Aim::AllEnemies) => {
                let mut crowd = self.crowd(user, usable);
                let fits = |target| self.meets_requirement(user, usable, Some(target));
                // With nobody left the use is refused, so the GM has forced it.
                if usable.requirement().is_some() && crowd.iter().copied().any(fits) {
                    crowd.retain(|target| fits(*target));
                }
                crowd
            }
        }
    }

    /// Everyone whom its `AllAllies` or `AllEnemies` takes in, in order of creation.
    fn crowd(&self, user: FighterId, usable: &Usable) -> Targets {
        let side = self.allegiance(user);
        let is_hostile = usable.aim == Some(Aim::AllEnemies);
        let reaches_the_fallen = !is_hostile && usable.on.is_none();
        let mut crowd = Targets::new();
        for (who, fighter) in self.state.fighters.entries() {
            if (self.allegiance_of(fighter) != side) == is_hostile
                && (fighter.stands() || (fighter.status == Status::Down && reaches_the_fallen))
                && !fighter.sheet.is_hazard
            {
                crowd.push(who);
            }
        }
        crowd
    }

    /// What an ability that is chosen now would be answering.
    pub fn answered_occasion(&self) -> Occasion {
        Occasion { by: self.open_blow().map(|blow| self.agent(blow.source)), ..Occasion::default() }
    }

    pub fn meets_requirement(
        &self,
        user: FighterId,
        usable: &Usable,
        target: Option<FighterId>,
    ) -> bool {
        usable.requirement().is_none_or(|requirement| self.holds_for(requirement, user, target))
    }

    fn holds_for(
        &self,
        requirement: &Condition,
        user: FighterId,
        target: Option<FighterId>,
    ) -> bool {
        let occasion = self.answered_occasion();
        let scope = Scope { target, occasion: &occasion, ..Scope::of(user) };
        self.judge_now(requirement, &scope) == Some(true)
    }

    pub(super) fn check_requirement(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        target: Option<FighterId>,
    ) -> Result<(), Refusal> {
        let is_met = self.meets_requirement(user, self.usable(usable_ref), target);
        require(is_met, Refusal::RequirementUnmet(target, usable_ref))
    }

    /// Whether there is anyone on whom this use would be accepted.
    pub(super) fn has_target(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
    ) -> bool {
        let is_accepted =
            |named: &[FighterId]| self.check_aim_allowed(user, usable_ref, timing, named).is_ok();
        if self.usable(usable_ref).aim.is_some_and(Aim::is_chosen) {
            self.state.fighters.ids().any(|target| is_accepted(&[target]))
        } else {
            is_accepted(&[])
        }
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

    /// What the rules have against these targets, whatever they have against the use itself.
    pub fn check_aim_allowed(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
        named: &[FighterId],
    ) -> Result<(), Refusal> {
        let usable = self.usable(usable_ref);
        match usable.aim {
            None => self.check_requirement(user, usable_ref, None),
            Some(Aim::User) => {
                require(named.is_empty() || named == [user], Refusal::PicksItsOwnTargets)?;
                self.check_requirement(user, usable_ref, Some(user))
            }
            Some(Aim::AllAllies | Aim::AllEnemies) => {
                require(named.is_empty(), Refusal::PicksItsOwnTargets)?;
                let fits = |target| self.meets_requirement(user, usable, Some(target));
                let is_met = usable.requirement().is_none()
                    || self.crowd(user, usable).into_iter().any(fits);
                require(is_met, Refusal::RequirementUnmet(None, usable_ref))
            }
            Some(aim @ (Aim::Ally | Aim::Enemy)) => {
                let most = usable.up_to;
                require(named.len() <= most as usize, Refusal::TooManyTargets { most })?;
                let default = named.is_empty().then(|| self.default_targets(user, usable_ref));
                default.as_deref().unwrap_or(named).iter().try_for_each(|&target| {
                    if aim.is_hostile() {
                        self.check_enemy(user, target, timing)?;
                    } else {
                        self.check_ally(user, target)?;
                    }
                    self.check_requirement(user, usable_ref, Some(target))
                })
            }
        }
    }
}
