//! Whom to aim at.

use std::cmp::Reverse;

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

    fn enemies(&self) -> impl Iterator<Item = (FighterId, &Fighter)> {
        let fighters = self.fight.fighters().entries();
        fighters.filter(|(_, other)| other.stands() && self.fight.allegiance_of(other) != self.side)
    }

    /// The enemy to aim at first, if it can be aimed at. Of equals it is the oldest.
    pub(super) fn first_enemy(&self, priority: Priority) -> Option<FighterId> {
        if priority == Priority::Healthiest {
            return self.enemies().min_by_key(|(_, enemy)| Reverse(enemy.hp)).map(|(who, _)| who);
        }
        *self.weakest_enemy.get_or_init(|| match self.has_quarry() {
            true => self.enemies_in_order(priority).next(),
            false => self.enemies().min_by_key(|(_, enemy)| enemy.hp).map(|(who, _)| who),
        })
    }

    pub(super) fn enemies_in_order(&self, priority: Priority) -> impl Iterator<Item = FighterId> {
        let rank = |(who, enemy): (FighterId, &Fighter)| match priority {
            Priority::Weakest | Priority::Worth => (!self.is_quarry(who), enemy.hp, who),
            Priority::Healthiest => (false, u32::MAX - enemy.hp, who),
        };
        let mut ranks: SmallVec<[_; 16]> = self.enemies().map(rank).collect();
        ranks.sort_unstable();
        ranks.into_iter().map(|(.., who)| who)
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
        self.fight.fighters().entries().filter(|(_, fighter)| {
            matches!(fighter.status, Status::Standing | Status::Down)
                && self.fight.allegiance_of(fighter) == self.side
        })
    }
}

/// Up to `most` of those who are worth anything, the best first.
pub(super) fn best_few(most: u32, rated: impl Iterator<Item = Rated<FighterId>>) -> Rated<Targets> {
    let mut ranking = SmallVec::<[Rated<FighterId>; 8]>::new();
    rated.filter(|next| next.worth > 0.0).for_each(|next| {
        ranking.insert(ranking.partition_point(|other| other.worth >= next.worth), next);
        ranking.truncate(most as usize);
    });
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
