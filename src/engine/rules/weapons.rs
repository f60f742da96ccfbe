//! Which weapons a fighter may attack with, and which one it takes unless told.

use crate::engine::{Fight, FighterId, Refusal, Source, Step, WeaponId, require};
use crate::model::Usable;

impl Fight {
    /// Those in hand with which the fighter may attack this target.
    pub(super) fn weapons_against(
        &self,
        who: FighterId,
        target: FighterId,
    ) -> impl Iterator<Item = WeaponId> + Clone {
        self.weapons(who).filter(move |weapon| self.may_wield(who, *weapon, Some(target)))
    }

    /// Whether this weapon is not banned against the target or, until one is chosen, against someone.
    pub fn may_wield(&self, who: FighterId, weapon: WeaponId, target: Option<FighterId>) -> bool {
        match target {
            Some(target) => self.check_not_banned(who, target, Source::Weapon(weapon)).is_ok(),
            None => self.check_not_banned_outright(who, Source::Weapon(weapon)).is_ok(),
        }
    }

    /// The first weapon that is not banned. If all are, the first, so that a refusal can name it.
    pub fn ready_weapon(&self, who: FighterId, target: Option<FighterId>) -> WeaponId {
        let ready = self.weapons(who).find(|weapon| self.may_wield(who, *weapon, target));
        ready.unwrap_or_else(|| self.first_weapon(who))
    }

    /// The weapon that an attack at this prompt is made with, unless another is named.
    pub fn default_weapon(&self, who: FighterId, target: Option<FighterId>) -> WeaponId {
        let second = self.opening_weapon().and_then(|first| self.second_weapon(who, first));
        second.unwrap_or_else(|| self.ready_weapon(who, target))
    }

    /// The weapon of an ability's `Strike`: the first that shares a tag with it, or else the first.
    pub fn striking_weapon(
        &self,
        who: FighterId,
        usable: &Usable,
        target: Option<FighterId>,
    ) -> WeaponId {
        let fits = |weapon: &WeaponId| {
            let own = &self.weapon(who, *weapon).in_use.tags;
            usable.in_use.tags.iter().any(|tag| own.contains(tag))
                && self.may_wield(who, *weapon, target)
        };
        self.weapons(who).find(fits).unwrap_or_else(|| self.ready_weapon(who, target))
    }

    /// Those that make a pair with this one, banned or not.
    pub fn partners_of(&self, who: FighterId, first: WeaponId) -> impl Iterator<Item = WeaponId> {
        self.weapons(who).filter(move |second| self.check_pair(who, first, *second).is_ok())
    }

    /// The first weapon that can follow this one in the same action.
    pub fn second_weapon(&self, who: FighterId, first: WeaponId) -> Option<WeaponId> {
        if !self.sheet(who).has_second_weapon {
            return None;
        }
        self.partners_of(who, first).find(|second| self.may_wield(who, *second, None))
    }

    pub fn check_second_weapon(
        &self,
        who: FighterId,
        second: Option<WeaponId>,
    ) -> Result<(), Refusal> {
        let pair = self.opening_weapon().zip(second);
        pair.map_or(Ok(()), |(first, second)| self.check_pair(who, first, second))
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
}
