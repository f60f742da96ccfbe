//! Who can be aimed at, and whom an ability or item reaches when nobody is named.

use super::traits::During;
use crate::engine::{
    Blow, Fight, FighterId, Occasion, Refusal, Scope, Source, Status, Targets, Timing, UsableRef,
    WeaponId, require,
};
use crate::model::{Aim, Condition, EffectId, Group, Usable};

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
    pub fn check_foe(
        &self,
        who: FighterId,
        target: FighterId,
        with: Source,
    ) -> Result<(), Refusal> {
        let status = self.fighter(target).status;
        require(who != target, Refusal::NotOneself)?;
        require(status == Status::Standing, Refusal::NotStanding(target, status))?;
        self.check_choosable(who, target, with)
    }

    /// Whether `who` may choose `target` for an `Ally` ability: anyone standing or down.
    pub fn check_ally(
        &self,
        who: FighterId,
        target: FighterId,
        with: Source,
    ) -> Result<(), Refusal> {
        let status = self.fighter(target).status;
        let has_entered = matches!(status, Status::Standing | Status::Down);
        require(has_entered, Refusal::NotStanding(target, status))?;
        self.check_choosable(who, target, with)?;
        self.check_target_not_banned(who, target, with)
    }

    fn check_choosable(
        &self,
        who: FighterId,
        target: FighterId,
        with: Source,
    ) -> Result<(), Refusal> {
        require(!self.is_hazard(target), Refusal::Hazard(target))?;
        let blow = self.features.situational_traits.then(|| self.aimed(who, target, with));
        let during = blow.as_ref().map_or(During::Constants, During::Blow);
        let is_open = self.is_open_to(who, target, during);
        let is_near = who == target || !self.sheet(target).totals.is_out_of_reach;
        require(is_open && is_near, Refusal::Untargetable(target))
    }

    /// The untargetable are open only to their own side.
    fn is_open_to(&self, who: FighterId, target: FighterId, during: During<'_>) -> bool {
        !self.total(target, during, |totals| totals.is_untargetable)
            || self.allegiance(target) == self.allegiance(who)
    }

    /// The blow that choosing this target leads to: for an ability with a `Strike`, that attack.
    pub fn aimed(&self, who: FighterId, target: FighterId, with: Source) -> Blow {
        match with {
            Source::Cast(UsableRef::Known(id)) if self.encounter.usables[id].strikes() => {
                let weapon = self.striking_weapon(who, &self.encounter.usables[id], Some(target));
                Blow { within: Some(id), ..self.intended(who, target, Source::Weapon(weapon)) }
            }
            _ => self.intended(who, target, with),
        }
    }

    /// Those of whom this fighter has to choose one, each with the effect that says so.
    pub fn taunters(
        &self,
        who: FighterId,
        with: Source,
    ) -> impl Iterator<Item = (FighterId, EffectId)> {
        self.taunts_on(who).filter(move |(placer, _)| self.check_foe(who, *placer, with).is_ok())
    }

    /// Each with its placer, whether or not that one can be chosen.
    fn taunts_on(&self, who: FighterId) -> impl Iterator<Item = (FighterId, EffectId)> {
        let effects = self.fighter(who).effects.iter();
        let taunts = effects.filter(|active| self.encounter.effects[active.effect].taunts);
        taunts.filter_map(|active| Some((active.placed_by?, active.effect)))
    }

    /// Whether `who` may attack `target` with this weapon, as an action.
    pub fn check_attack(
        &self,
        who: FighterId,
        target: FighterId,
        weapon: WeaponId,
    ) -> Result<(), Refusal> {
        let with = Source::Weapon(weapon);
        self.check_foe(who, target, with)?;
        self.check_taunts(who, target, with)?;
        self.check_not_banned(who, target, with)
    }

    #[inline]
    fn check_taunts(&self, who: FighterId, target: FighterId, with: Source) -> Result<(), Refusal> {
        if !self.sheet(who).is_taunted
            || self.taunters(who, with).any(|(placer, _)| placer == target)
        {
            return Ok(());
        }
        self.taunters(who, with)
            .next()
            .map_or(Ok(()), |(by, effect)| Err(Refusal::Taunted { by, effect }))
    }

    /// What the rules have against choosing `target` at this time, whatever they have against the
    /// attack or the use itself. A taunt binds only an action.
    pub fn check_enemy(
        &self,
        who: FighterId,
        target: FighterId,
        with: Source,
        timing: Timing,
    ) -> Result<(), Refusal> {
        self.check_foe(who, target, with)?;
        if timing == Timing::Action {
            self.check_taunts(who, target, with)?;
        }
        self.check_target_not_banned(who, target, with)
    }

    /// Those of a `Chosen` group whom its user may pick. A taunt binds no trigger and no answer.
    pub(super) fn open_to_choice(&self, mut members: Targets, scope: &Scope<'_>) -> Targets {
        let user = scope.user;
        let is_ally = |who: FighterId| self.allegiance(who) == self.allegiance(user);
        members.retain(|it| self.is_open_to(user, *it, scope.during));
        let is_taunter = |who: FighterId| self.taunts_on(user).any(|(placer, _)| placer == who);
        let is_action = scope.occasion.on.is_none() && self.actor() == Some(user);
        if is_action && members.iter().any(|it| is_taunter(*it)) {
            members.retain(|it| is_ally(*it) || is_taunter(*it));
        }
        members
    }

    /// Whom an `Enemy` ability strikes if nobody is named: out of turn, the attacker.
    pub fn default_enemy(&self, user: FighterId) -> Option<FighterId> {
        let attacker = self.open_blow()?.from;
        (attacker != user && self.fighter(attacker).stands()).then_some(attacker)
    }

    /// Whom a use reaches when nobody is named. A group is found only once the use has begun.
    pub fn default_targets(&self, user: FighterId, usable_ref: UsableRef) -> Targets {
        let usable = self.usable(usable_ref);
        let victim = || self.open_blow().filter(|_| usable.guards).map(|blow| blow.target);
        match usable.aim {
            None | Some(Aim::Group(_)) => Targets::new(),
            Some(Aim::User) => Targets::from_slice(&[user]),
            Some(Aim::Ally) => Targets::from_slice(&[victim().unwrap_or(user)]),
            Some(Aim::Enemy) => self.default_enemy(user).into_iter().collect(),
            Some(Aim::AllAllies | Aim::AllEnemies) => {
                self.meeting_requirement(user, usable_ref, self.crowd(user, usable))
            }
        }
    }

    /// Those of a group who meet the requirement. If none does the GM has forced the use, and all stay.
    pub(super) fn meeting_requirement(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        mut group: Targets,
    ) -> Targets {
        let fits = |target| self.meets_requirement(user, usable_ref, Some(target));
        if self.usable(usable_ref).requirement().is_some() && group.iter().copied().any(fits) {
            group.retain(|target| fits(*target));
        }
        group
    }

    /// Everyone whom its `AllAllies` or `AllEnemies` takes in, in order of creation.
    fn crowd(&self, user: FighterId, usable: &Usable) -> Targets {
        let side = self.allegiance(user);
        let is_hostile = usable.aim == Some(Aim::AllEnemies);
        let reaches_the_fallen = !is_hostile && !usable.is_trigger();
        let mut crowd = Targets::new();
        for (who, fighter) in self.state.fighters.entries() {
            if (self.allegiance_of(fighter) != side) == is_hostile
                && (fighter.stands() || (fighter.status == Status::Down && reaches_the_fallen))
                && fighter.sheet.can_be_in_a_group(who == user)
            {
                crowd.push(who);
            }
        }
        crowd
    }

    /// What an ability that is chosen now would be answering.
    pub fn answered_occasion(&self, user: FighterId) -> Occasion {
        let blow = self.open_blow();
        let occasion = self.occasion_in(blow, blow.map(|it| it.from).filter(|from| *from != user));
        Occasion { subject: blow.map(|blow| blow.target), ..occasion }
    }

    pub fn meets_requirement(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        target: Option<FighterId>,
    ) -> bool {
        let is_met = |requirement: &Condition| {
            let occasion = self.answered_occasion(user);
            let facts = self.intended(user, target.unwrap_or(user), Source::Cast(usable_ref)).facts;
            self.holds(requirement, &Scope { target, facts, ..Scope::on(user, &occasion) })
        };
        self.usable(usable_ref).requirement().is_none_or(is_met)
    }

    pub(super) fn check_requirement(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        target: Option<FighterId>,
    ) -> Result<(), Refusal> {
        let is_met = self.meets_requirement(user, usable_ref, target);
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
        if self.usable(usable_ref).has_chosen_target() {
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
        let with = Source::Cast(usable_ref);
        match &usable.aim {
            Some(Aim::Group(group)) => {
                let members =
                    self.candidates(group, &Scope::on(user, &self.answered_occasion(user)));
                require(!members.is_empty(), Refusal::NobodyThere)?;
                // Those whom the user would be asked to choose may as well be named at once.
                let may_name = matches!(group, Group::Chosen(_, most) if named.len() <= most.unwrap_or(1) as usize)
                    && named.iter().all(|target| members.contains(target));
                require(named.is_empty() || may_name, Refusal::PicksItsOwnTargets)?;
                let is_met = members
                    .into_iter()
                    .any(|it| self.meets_requirement(user, usable_ref, Some(it)));
                require(is_met, Refusal::RequirementUnmet(None, usable_ref))
            }
            None => self.check_requirement(user, usable_ref, None),
            Some(Aim::User) => {
                require(named.is_empty() || named == [user], Refusal::PicksItsOwnTargets)?;
                self.check_requirement(user, usable_ref, Some(user))
            }
            Some(Aim::AllAllies | Aim::AllEnemies) => {
                require(named.is_empty(), Refusal::PicksItsOwnTargets)?;
                let fits = |target| self.meets_requirement(user, usable_ref, Some(target));
                let is_met = usable.requirement().is_none()
                    || self.crowd(user, usable).into_iter().any(fits);
                require(is_met, Refusal::RequirementUnmet(None, usable_ref))
            }
            Some(Aim::Ally | Aim::Enemy) => {
                let most = usable.up_to;
                require(named.len() <= most as usize, Refusal::TooManyTargets { most })?;
                let default = named.is_empty().then(|| self.default_targets(user, usable_ref));
                default.as_deref().unwrap_or(named).iter().try_for_each(|&target| {
                    if usable.is_hostile() {
                        self.check_enemy(user, target, with, timing)?;
                    } else {
                        self.check_ally(user, target, with)?;
                    }
                    self.check_requirement(user, usable_ref, Some(target))
                })
            }
        }
    }
}
