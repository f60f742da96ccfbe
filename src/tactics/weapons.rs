//! Which weapon to strike with, and at whom.

use super::targets::Priority;
use super::{Rated, Tactician, best};
use crate::engine::{FighterId, Input, Odds, Source, WeaponId};
use crate::model::{Bonus, Forbid};

impl Tactician<'_> {
    /// Whom to attack when there is nothing to weigh: I have one weapon and nothing else, and
    /// nothing softens blows on the weakest enemy.
    #[inline(always)]
    pub(super) fn obvious_target(self) -> Option<FighterId> {
        let (fight, me) = (self.fight, self.me);
        let has_choice = fight.sheet(me).has_abilities
            || fight.sheet(me).has_second_weapon
            || !fight.fighter(me).items.is_empty();
        if has_choice || fight.is_forbidden(me, Forbid::Action) {
            return None;
        }
        let is_bare = |who: &FighterId| {
            fight.bonus(*who, Bonus::Armor) <= 0 && !fight.sheet(*who).has_resists
        };
        self.weakest_enemy().filter(is_bare)
    }

    /// On the weakest enemy whom my weapons can hurt; `None` if no enemy stands.
    pub(super) fn best_attack(self) -> Option<Rated<Input>> {
        self.aim_weapon(|target| self.opening_weapon(target))
    }

    pub(super) fn second_attack(self) -> Input {
        let follow_up = |target| {
            let weapons = self.fight.weapons(self.me);
            let allowed = weapons.filter(|w| self.may(&Input::Attack { target, weapon: Some(*w) }));
            best(allowed.map(|weapon| self.rate_weapon(weapon, Source::Weapon, target)))
        };
        self.aim_weapon(follow_up).map_or(Input::Pass, |attack| attack.choice)
    }

    fn aim_weapon(
        self,
        weapon_for: impl Fn(FighterId) -> Option<Rated<WeaponId>>,
    ) -> Option<Rated<Input>> {
        let attack = |target| {
            let Rated { choice, worth } = weapon_for(target)?;
            Some(Rated { choice: Input::Attack { target, weapon: Some(choice) }, worth })
        };
        let on_weakest = attack(self.weakest_enemy()?)?;
        if on_weakest.worth > 0.0 {
            return Some(on_weakest);
        }
        let worth_on = |target| weapon_for(target).map_or(0.0, |weapon| weapon.worth);
        let other = self.pick_enemies(1, Priority::Weakest, worth_on).choice.first().copied();
        other.and_then(attack).or(Some(on_weakest))
    }

    /// The better of the best pair, worth both its attacks, or else the best weapon alone.
    fn opening_weapon(self, target: FighterId) -> Option<Rated<WeaponId>> {
        let (mut alone, mut lead, mut follow) = (None, None::<Rated<WeaponId>>, 0.0_f32);
        for weapon in self.fight.weapons(self.me) {
            let rated = self.rate_weapon(weapon, Source::Weapon, target);
            if self.fight.partner_of(self.me, weapon).is_some() {
                follow = lead.map_or(0.0, |lead| follow.max(lead.worth.min(rated.worth)));
                lead = best(lead.into_iter().chain([rated]));
            } else {
                alone = best(alone.into_iter().chain([rated]));
            }
        }
        let pair = lead.map(|lead| Rated { worth: lead.worth + follow, ..lead });
        best(pair.into_iter().chain(alone))
    }

    pub(super) fn rate_weapon(
        self,
        weapon: WeaponId,
        used_as: fn(WeaponId) -> Source,
        target: FighterId,
    ) -> Rated<WeaponId> {
        let (blow, odds) = (self.blow(used_as(weapon), target), self.attack_odds(weapon));
        let worth = self.attempt_worth(blow, odds, self.fight.can_be_answered(blow.source));
        Rated { choice: weapon, worth }
    }

    pub(super) fn attack_odds(self, weapon: WeaponId) -> Odds {
        self.fight.odds(self.fight.attack_modifier(self.me, weapon))
    }
}
