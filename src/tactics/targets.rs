//! Whom to aim at.

use smallvec::SmallVec;

use super::{Rated, Tactician, best};
use crate::engine::{Fighter, FighterId, Targets};

/// Which enemies are aimed at first. Someone whose fall wins the fight comes before the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Priority {
    Weakest,
    /// For what only hinders, and would be wasted on someone about to fall.
    Healthiest,
    /// For what does more to some than to others, so that all have to be weighed.
    Worth,
}

/// An enemy's place in line: by hit points, and then by age. It is one number because every turn
/// compares them all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u64);

impl Rank {
    fn new(hp: u32, who: FighterId) -> Self {
        Self(u64::from(hp) << u16::BITS | u64::from(who.0))
    }

    fn enemy(self) -> FighterId {
        FighterId(self.0 as u16)
    }
}

impl Tactician<'_> {
    pub(super) fn standing(&self) -> impl Iterator<Item = FighterId> {
        self.fight.fighters().entries().filter(|(_, fighter)| fighter.stands()).map(|(who, _)| who)
    }

    fn ranks(&self, priority: Priority) -> impl Iterator<Item = Rank> {
        let is_enemy =
            |other: &Fighter| self.fight.allegiance_of(other) != self.side && other.stands();
        let enemies = self.fight.fighters().entries().filter(move |(_, other)| is_enemy(other));
        enemies.map(move |(who, enemy)| match priority {
            Priority::Healthiest => Rank::new(u32::MAX - enemy.hp, who),
            Priority::Weakest | Priority::Worth => Rank::new(enemy.hp, who),
        })
    }

    /// Whether the hunted come first.
    fn hunts(&self, priority: Priority) -> bool {
        priority != Priority::Healthiest && self.has_quarry()
    }

    fn may_aim_at(&self, enemy: FighterId) -> bool {
        self.fight
            .check_enemy(
                self.me,
                enemy,
                crate::engine::Source::Weapon(self.fight.first_weapon(self.me)),
                self.timing,
            )
            .is_ok()
    }

    /// Of the enemies at whom I may aim.
    pub(super) fn first_enemy(&self, priority: Priority) -> Option<FighterId> {
        let find = |priority| {
            // The first will nearly always do, which spares sorting the others.
            let first = self.ranks(priority).min()?.enemy();
            let will_do = !self.hunts(priority) && self.may_aim_at(first);
            if will_do { Some(first) } else { self.enemies_in_order(priority).next() }
        };
        match priority {
            Priority::Healthiest => find(Priority::Healthiest),
            Priority::Weakest | Priority::Worth => {
                *self.weakest_enemy.get_or_init(|| find(Priority::Weakest))
            }
        }
    }

    /// Those at whom I may aim.
    pub(super) fn enemies_in_order(&self, priority: Priority) -> impl Iterator<Item = FighterId> {
        let mut line = SmallVec::<[Rank; 16]>::new();
        self.ranks(priority).for_each(|rank| line.push(rank));
        line.sort_unstable();
        if self.hunts(priority) {
            line.sort_by_cached_key(|rank| !self.is_quarry(rank.enemy()));
        }
        line.into_iter().map(Rank::enemy).filter(|who| self.may_aim_at(*who))
    }

    pub(super) fn has_enemies(&self) -> bool {
        self.ranks(Priority::Weakest).next().is_some()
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
        let is_worthwhile = |enemy: &Rated<FighterId>| enemy.worth > 0.0;
        if most == 1
            && let Some(first) = self.first_enemy(priority).map(rate).filter(is_worthwhile)
        {
            return together([first]);
        }
        together(
            self.enemies_in_order(priority).map(rate).filter(is_worthwhile).take(most as usize),
        )
    }

    /// My side, standing or down.
    pub(super) fn allies(&self) -> &[FighterId] {
        self.allies.get_or_init(|| {
            let mut allies = Targets::new();
            for (who, fighter) in self.fight.fighters().entries() {
                if self.fight.allegiance_of(fighter) == self.side
                    && self
                        .fight
                        .check_ally(
                            self.me,
                            who,
                            crate::engine::Source::Weapon(self.fight.first_weapon(self.me)),
                        )
                        .is_ok()
                {
                    allies.push(who);
                }
            }
            allies
        })
    }
}

/// Up to `most` of those who are worth anything, the best first.
pub(super) fn best_few(most: u32, rated: impl Iterator<Item = Rated<FighterId>>) -> Rated<Targets> {
    let rated = rated.filter(|next| next.worth > 0.0);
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
