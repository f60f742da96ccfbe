//! Whom to aim at.

use smallvec::SmallVec;

use super::{Rated, Tactician};
use crate::engine::{Fighter, FighterId, Status, Targets};

/// Which enemies are aimed at first. Someone whose fall wins the fight comes before the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    Weakest,
    /// For what only hinders, and would be wasted on someone about to fall.
    Healthiest,
    /// For what does more to some than to others, so that all have to be weighed.
    Worth,
}

impl Tactician<'_> {
    pub(super) fn standing(&self) -> impl Iterator<Item = FighterId> {
        self.fight.fighters().entries().filter(|(_, fighter)| fighter.stands()).map(|(who, _)| who)
    }

    /// Each enemy as one number, which is the lower the sooner it is aimed at, and ends in its id.
    fn ranked_enemies(&self, priority: Priority) -> impl Iterator<Item = u64> {
        let rank = move |(who, enemy): (FighterId, &Fighter)| {
            let (is_later, hp) = match priority {
                Priority::Weakest | Priority::Worth => (!self.is_quarry(who), enemy.hp),
                Priority::Healthiest => (false, u32::MAX - enemy.hp),
            };
            u64::from(is_later) << 63 | u64::from(hp) << u16::BITS | u64::from(who.0)
        };
        let fighters = self.fight.fighters().entries();
        fighters.filter(|(who, other)| other.stands() && !self.is_ally(*who)).map(rank)
    }

    /// The enemy to aim at first, if it can be aimed at.
    pub(super) fn first_enemy(&self, priority: Priority) -> Option<FighterId> {
        self.ranked_enemies(priority).min().map(|rank| FighterId(rank as u16))
    }

    pub(super) fn enemies_in_order(&self, priority: Priority) -> impl Iterator<Item = FighterId> {
        let mut ranks: SmallVec<[u64; 16]> = self.ranked_enemies(priority).collect();
        ranks.sort_unstable();
        ranks.into_iter().map(|rank| FighterId(rank as u16))
    }

    /// Up to `most` enemies, in order of priority, among those on whom a blow is worth anything.
    pub(super) fn pick_enemies(
        &self,
        most: u32,
        priority: Priority,
        worth_on: impl Fn(FighterId) -> f32,
    ) -> Rated<Targets> {
        let rate = |who| Rated { choice: who, worth: worth_on(who) };
        if priority == Priority::Worth {
            return best_few(most, self.enemies_in_order(priority).map(rate));
        }
        // The first will nearly always do, which spares sorting the others.
        let first = self.first_enemy(priority).map(rate);
        let is_enough = most == 1 && first.is_none_or(|first| first.worth > 0.0);
        if is_enough {
            return together(first);
        }
        let rated = first.into_iter().chain(self.enemies_in_order(priority).skip(1).map(rate));
        together(rated.filter(|enemy| enemy.worth > 0.0).take(most as usize))
    }

    /// My side, standing or down.
    pub(super) fn allies(&self) -> impl Iterator<Item = (FighterId, &Fighter)> {
        self.fight.fighters().entries().filter(|(who, fighter)| {
            matches!(fighter.status, Status::Standing | Status::Down) && self.is_ally(*who)
        })
    }
}

/// Up to `most` of those who are worth anything, the best first.
pub(super) fn best_few(most: u32, rated: impl Iterator<Item = Rated<FighterId>>) -> Rated<Targets> {
    let mut ranking = SmallVec::<[Rated<FighterId>; 8]>::new();
    for next in rated.filter(|next| next.worth > 0.0) {
        ranking.insert(ranking.partition_point(|other| other.worth >= next.worth), next);
        ranking.truncate(most as usize);
    }
    together(ranking)
}

fn together(rated: impl IntoIterator<Item = Rated<FighterId>>) -> Rated<Targets> {
    let mut all = Rated { choice: Targets::new(), worth: 0.0 };
    for one in rated {
        all.choice.push(one.choice);
        all.worth += one.worth;
    }
    all
}
