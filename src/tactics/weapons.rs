//! Which weapon to strike with, and at whom.

use super::moves::{Move, Prospect};
use super::profile::WeaponOption;
use super::targets::Priority;
use super::{Rated, Tactician, best};
use crate::engine::{FighterId, Input, WeaponId};

/// A weapon and its target.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    target: FighterId,
    weapon: WeaponId,
}

impl From<Swing> for Input {
    fn from(Swing { target, weapon }: Swing) -> Self {
        Self::Attack { target, weapon: Some(weapon) }
    }
}

impl Tactician<'_> {
    /// `None` if there is nobody whom I may attack.
    pub(super) fn best_attack(&self) -> Option<Rated<Swing>> {
        self.aim_weapon(|target| self.opening_weapon(target))
    }

    pub(super) fn second_attack(&self) -> Input {
        let follow_up = |target| {
            let weapons = self.profile.weapons.iter();
            let allowed =
                weapons.filter(|it| self.fight.check_second_weapon(self.me, Some(it.id)).is_ok());
            best(allowed.map(|weapon| self.rate_weapon(weapon, target)))
        };
        self.aim_weapon(follow_up).map_or(Input::Pass, |attack| attack.choice.into())
    }

    /// With only the charmed left to fight, they are attacked, or the fight might never end.
    pub(super) fn attack_on_the_charmed(&self) -> Option<Swing> {
        let own_side = |who| self.fight.fighter(who).side;
        let is_charmed = |who| own_side(who) != self.side;
        if is_charmed(self.me) || self.has_enemies() {
            return None;
        }
        let may_attack = |who| {
            self.fight
                .check_attack_target(
                    self.me,
                    who,
                    crate::engine::Source::Weapon(self.fight.first_weapon(self.me)),
                )
                .is_ok()
        };
        let target = self.standing().find(|who| is_charmed(*who) && may_attack(*who))?;
        Some(Swing { target, weapon: self.profile.weapons.first()?.id })
    }

    /// At the first enemy whom I may attack and can hurt, or else the first whom I may attack.
    fn aim_weapon(
        &self,
        weapon_for: impl Fn(FighterId) -> Option<Rated<WeaponId>>,
    ) -> Option<Rated<Swing>> {
        let attack = |target| {
            let Rated { choice: weapon, worth } = weapon_for(target)?;
            Some(Rated { choice: Swing { target, weapon }, worth })
        };
        let hurts = |attack: &Rated<Swing>| attack.worth > 0.0;
        attack(self.first_enemy(Priority::Weakest)?).filter(hurts).or_else(|| {
            let attacks = || self.enemies_in_order(Priority::Weakest).filter_map(&attack);
            attacks().find(hurts).or_else(|| attacks().next())
        })
    }

    /// The better of the best pair, worth both its attacks, or else the best weapon alone.
    fn opening_weapon(&self, target: FighterId) -> Option<Rated<WeaponId>> {
        let mut alone = None;
        let mut lead: Option<Rated<WeaponId>> = None;
        let mut follow = 0.0_f32;
        for weapon in &self.profile.weapons {
            let rated = self.rate_weapon(weapon, target);
            if weapon.pairs {
                follow = lead.map_or(0.0, |lead| follow.max(lead.worth.min(rated.worth)));
                lead = Some(better(lead, rated));
            } else {
                alone = Some(better(alone, rated));
            }
        }
        let pair = lead.map(|lead| Rated { worth: lead.worth + follow, ..lead });
        alone.map(|alone| better(pair, alone)).or(pair)
    }

    fn rate_weapon(&self, weapon: &WeaponOption, target: FighterId) -> Rated<WeaponId> {
        Rated { choice: weapon.id, worth: self.strike(&weapon.attack, target).expected() }
    }

    /// With what my triggers add to a hit.
    pub(super) fn strike(&self, attempt: &Move, target: FighterId) -> Prospect {
        let Prospect { lands, worth } = self.prospect(attempt, target);
        Prospect { lands, worth: worth - self.worth_to_me(target, self.profile.hit_surplus) }
    }

    /// What a `Strike` by `user` is worth to me.
    pub(super) fn striking(&self, user: FighterId, target: FighterId) -> f32 {
        let striker = Tactician::new(self.fight, self.memory, user);
        let weapon = striker.profile.weapons.first().filter(|_| user != target);
        let worth = weapon.map_or(0.0, |it| striker.rate_weapon(it, target).worth);
        self.worth_to_me(user, worth)
    }
}

fn better<T>(so_far: Option<Rated<T>>, next: Rated<T>) -> Rated<T> {
    so_far.filter(|so_far| so_far.worth >= next.worth).unwrap_or(next)
}
