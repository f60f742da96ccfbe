//! Which weapon to strike with, and at whom.

use super::targets::{MOST_WEIGHED, Priority};
use super::trial::Attempt;
use super::{Rated, Tactician, best};
use crate::engine::{Deed, FighterId, Input, WeaponId};

/// A weapon and its target.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    target: FighterId,
    weapon: WeaponId,
    backfires: bool,
}

impl From<Swing> for Input {
    fn from(Swing { target, weapon, .. }: Swing) -> Self {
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
            best(allowed.filter_map(|weapon| self.rate_swing(weapon.id, target)))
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
        let weapon = self.profile.weapons.first()?.id;
        let target =
            self.standing().find(|who| is_charmed(*who) && self.may_attack(*who, weapon))?;
        Some(Swing { target, weapon, backfires: false })
    }

    fn may_attack(&self, target: FighterId, weapon: WeaponId) -> bool {
        self.fight.check_attack(self.me, target, weapon).is_ok()
    }

    /// At the first enemy whom I may attack and can hurt, or else the first whom I may attack. If
    /// that would cost my side something, at whomever it is worth the most.
    fn aim_weapon(
        &self,
        swing: impl Fn(FighterId) -> Option<Rated<Swing>>,
    ) -> Option<Rated<Swing>> {
        let swings = || self.enemies_in_order(Priority::Weakest).filter_map(&swing);
        let first = swing(self.first_enemy(Priority::Weakest)?).or_else(|| swings().next())?;
        if first.choice.backfires {
            best(swings().take(MOST_WEIGHED))
        } else if first.worth > 0.0 {
            Some(first)
        } else {
            swings().find(|swing| swing.worth > 0.0).or(Some(first))
        }
    }

    /// The better of the best pair, worth both its attacks, or else the best weapon alone.
    fn opening_weapon(&self, target: FighterId) -> Option<Rated<Swing>> {
        let mut alone = None;
        let mut lead: Option<Rated<Swing>> = None;
        let mut follow = 0.0_f32;
        for weapon in &self.profile.weapons {
            let Some(rated) = self.rate_swing(weapon.id, target) else { continue };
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

    /// `None` if this weapon may not be aimed at this target.
    fn rate_swing(&self, weapon: WeaponId, target: FighterId) -> Option<Rated<Swing>> {
        self.may_attack(target, weapon).then(|| {
            let it = self.prospect(Attempt::new(self.me, Deed::Attack(weapon), &[target]));
            Rated { choice: Swing { target, weapon, backfires: it.backfires }, worth: it.worth }
        })
    }
}

fn better<T>(so_far: Option<Rated<T>>, next: Rated<T>) -> Rated<T> {
    so_far.filter(|so_far| so_far.worth >= next.worth).unwrap_or(next)
}
