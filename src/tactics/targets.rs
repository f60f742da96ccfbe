//! Whom to aim at.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use super::{Rated, Tactician};
use crate::engine::{Fighter, FighterId, Status, Targets};
use crate::model::SideId;

/// Which enemies are aimed at first.
#[derive(Clone, Copy)]
pub(super) enum Priority {
    Weakest,
    /// For what only hinders, and would be wasted on someone about to fall.
    Healthiest,
}

#[inline(always)]
fn is_enemy(other: &Fighter, side: SideId) -> bool {
    other.stands() & (other.side != side)
}

impl<'a> Tactician<'a> {
    pub(super) fn is_ally(self, who: FighterId) -> bool {
        self.fight.fighter(who).side == self.fight.fighter(self.me).side
    }

    #[inline]
    pub(super) fn enemies(self) -> impl Iterator<Item = (FighterId, &'a Fighter)> {
        let side = self.fight.fighter(self.me).side;
        self.fight.fighters().entries().filter(move |(_, other)| is_enemy(other, side))
    }

    /// The one with the fewest hit points, and the first of those who are equal.
    #[inline(always)]
    pub(super) fn weakest_enemy(self) -> Option<FighterId> {
        // Hit points and id make one number, so that the search has no branch to mispredict.
        let side = self.fight.fighter(self.me).side;
        let rank = |(place, other): (usize, &Fighter)| {
            let rank = (u64::from(other.hp) << u32::BITS) + place as u64;
            select_unpredictable(is_enemy(other, side), rank, u64::MAX)
        };
        let least = self.fight.fighters().iter().enumerate().map(rank).fold(u64::MAX, u64::min);
        (least < u64::MAX).then_some(FighterId(least as u16))
    }

    /// Up to `most` enemies, in order of priority, among those on whom a blow is worth anything.
    pub(super) fn pick_enemies(
        self,
        most: u32,
        priority: Priority,
        worth_on: impl Fn(FighterId) -> f32,
    ) -> Rated<Targets> {
        let rank = |(who, enemy): (FighterId, &Fighter)| match priority {
            Priority::Weakest => (enemy.hp, who),
            Priority::Healthiest => (u32::MAX - enemy.hp, who),
        };
        let mut picked = Rated { choice: Targets::new(), worth: 0.0 };
        let mut last = None;
        for _ in 0..most {
            let rest = || self.enemies().map(rank).filter(move |rank| Some(*rank) > last);
            let rated = |rank: (u32, FighterId)| (rank, worth_on(rank.1));
            // The first will nearly always do, which spares weighing the others.
            let first = rest().min().map(rated).filter(|(_, worth)| *worth > 0.0);
            let useful = || rest().map(rated).filter(|(_, worth)| *worth > 0.0);
            let Some((rank, worth)) = first.or_else(|| useful().min_by_key(|(rank, _)| *rank))
            else {
                break;
            };
            picked.choice.push(rank.1);
            picked.worth += worth;
            last = Some(rank);
        }
        picked
    }

    /// Up to `most` of my side, standing or down, who would gain the most.
    pub(super) fn pick_allies(
        self,
        most: u32,
        worth_on: impl Fn(FighterId) -> f32,
    ) -> Rated<Targets> {
        let mut ranking = SmallVec::<[Rated<FighterId>; 9]>::new();
        for (who, fighter) in self.fight.fighters().entries() {
            if self.is_ally(who) && matches!(fighter.status, Status::Standing | Status::Down) {
                let worth = worth_on(who);
                if worth > 0.0 {
                    let place = ranking.partition_point(|other| other.worth >= worth);
                    ranking.insert(place, Rated { choice: who, worth });
                    ranking.truncate(most as usize);
                }
            }
        }
        let worth = ranking.iter().map(|ally| ally.worth).sum();
        Rated { choice: ranking.iter().map(|ally| ally.choice).collect(), worth }
    }
}
