//! Whom to aim at.

use smallvec::SmallVec;

use super::{Rated, Tactician, best};
use crate::engine::{Fighter, FighterId, Status, Targets};

/// In a crowd, only this many are weighed against each other.
pub(super) const MOST_WEIGHED: usize = 16;

/// Which enemies are aimed at first. Someone whose fall wins the fight comes before the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    /// Whoever takes the least to bring down, its block and dodge counted.
    Weakest,
    /// For what only hinders, and would be wasted on someone about to fall.
    Healthiest,
    /// For what does more to some than to others, so that all have to be weighed.
    Worth,
}

/// An enemy's place in line: by its priority, and then by age. It is one number because every turn
/// compares them all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u64);

impl Rank {
    fn new(measure: u32, who: FighterId) -> Self {
        Self(u64::from(measure) << u16::BITS | u64::from(who.0))
    }

    fn enemy(self) -> FighterId {
        FighterId(self.0 as u16)
    }
}

impl Tactician<'_> {
    pub(super) fn standing(&self) -> impl Iterator<Item = FighterId> {
        self.fight.fighters().entries().filter(|(_, fighter)| fighter.stands()).map(|(who, _)| who)
    }

    /// Of the standing enemies who are `wanted`.
    fn ranks(
        &self,
        priority: Priority,
        wanted: impl Fn(FighterId) -> bool,
    ) -> impl Iterator<Item = Rank> {
        let is_enemy =
            |other: &Fighter| other.stands() && self.fight.allegiance_of(other) != self.side;
        let enemies = self.fight.fighters().entries();
        enemies.filter(move |(who, other)| is_enemy(other) && wanted(*who)).map(
            move |(who, enemy)| match priority {
                Priority::Healthiest => Rank::new(u32::MAX - enemy.hp, who),
                // The bits of numbers that are not negative are in the same order.
                Priority::Weakest | Priority::Worth => {
                    Rank::new(self.toughness(who).to_bits(), who)
                }
            },
        )
    }

    /// Whether the hunted come first.
    fn hunts(&self, priority: Priority) -> bool {
        priority != Priority::Healthiest && self.has_quarry()
    }

    /// Whether or not I may aim at it.
    pub(super) fn first_enemy(&self, priority: Priority) -> Option<FighterId> {
        let find = |priority| {
            let is_hunted = |who| self.is_quarry(who);
            let hunted = self.hunts(priority).then(|| self.ranks(priority, is_hunted).min());
            hunted.flatten().or_else(|| self.ranks(priority, |_| true).min()).map(Rank::enemy)
        };
        match priority {
            Priority::Healthiest => find(Priority::Healthiest),
            Priority::Weakest | Priority::Worth => {
                *self.weakest_enemy.get_or_init(|| find(Priority::Weakest))
            }
        }
    }

    /// The [first](Self::first_enemy) will nearly always do, which spares sorting these.
    pub(super) fn enemies_in_order(&self, priority: Priority) -> impl Iterator<Item = FighterId> {
        let mut line = SmallVec::<[Rank; 16]>::new();
        self.ranks(priority, |_| true).for_each(|rank| line.push(rank));
        line.sort_unstable();
        if self.hunts(priority) {
            line.sort_by_key(|rank| !self.is_quarry(rank.enemy()));
        }
        line.into_iter().map(Rank::enemy)
    }

    pub(super) fn has_enemies(&self) -> bool {
        self.ranks(Priority::Weakest, |_| true).next().is_some()
    }

    /// Up to `most` enemies, in order of priority, among those on whom a blow is worth anything.
    /// `rate` gives `None` for someone at whom I may not aim.
    pub(super) fn pick_enemies(
        &self,
        most: u32,
        priority: Priority,
        rate: impl Fn(FighterId) -> Option<Rated<FighterId>>,
    ) -> Rated<Targets> {
        if priority == Priority::Worth {
            return best_few(most, self.enemies_in_order(priority).filter_map(rate));
        }
        let is_worthwhile = |enemy: &Rated<FighterId>| enemy.worth > 0.0;
        if most == 1
            && let Some(first) = self.first_enemy(priority).and_then(&rate).filter(is_worthwhile)
        {
            return together([first]);
        }
        together(
            self.enemies_in_order(priority)
                .filter_map(rate)
                .filter(is_worthwhile)
                .take(most as usize),
        )
    }

    /// My side, standing or down.
    pub(super) fn allies(&self) -> impl Iterator<Item = (FighterId, &Fighter)> {
        self.fight.fighters().entries().filter(|(_, fighter)| {
            self.fight.allegiance_of(fighter) == self.side
                && matches!(fighter.status, Status::Standing | Status::Down)
        })
    }
}

/// Up to `most` of those who are worth anything, the best first.
pub(super) fn best_few(most: u32, rated: impl Iterator<Item = Rated<FighterId>>) -> Rated<Targets> {
    let rated = rated.take(MOST_WEIGHED.max(most as usize)).filter(|next| next.worth > 0.0);
    if most == 1 {
        return together(best(rated));
    }
    let mut ranking = SmallVec::<[Rated<FighterId>; 8]>::new();
    rated.for_each(|next| {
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
