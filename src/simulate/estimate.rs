//! The figures of many fights, and how far they can be trusted.

use super::MAX_ROUNDS;
use crate::engine::{Fight, FighterId};
use crate::model::{IdVec, SideId, UsableId};

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z_95: f64 = 1.959_963_984_540_054;

/// What came of playing a fight many times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Estimate {
    /// How many fights were played: fewer than planned, if the run was cancelled.
    pub fights: u64,
    /// How many each side won.
    pub wins: IdVec<SideId, u64>,
    /// How many left nobody standing.
    pub draws: u64,
    /// How many were given up as endless.
    pub unfinished: u64,
    /// How many lasted each number of rounds, counted from the one that was being played.
    pub rounds: Vec<u64>,
    /// Everyone who was in the fight at the start, absent waves included.
    pub fighters: IdVec<FighterId, Fate>,
    /// In how many at least one of the [heroes](super::heroes) went down.
    pub hero_fell: u64,
    /// How many times each ability, item and trigger was used, in all fights together.
    pub uses: IdVec<UsableId, u64>,
    /// Attack and counterattack checks, in all fights together.
    pub attacks: u64,
    /// The time spent playing.
    pub seconds: f64,
}

/// What became of one fighter, summed over all fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fate {
    /// The fights in which it was down at least once.
    pub falls: u64,
    pub hp_left: u64,
    /// Its own potions, whoever drank them.
    pub potions: u64,
}

impl Fate {
    pub(super) fn add(&mut self, other: Self) {
        self.falls += other.falls;
        self.hp_left += other.hp_left;
        self.potions += other.potions;
    }
}

impl Estimate {
    pub(super) fn empty(start: &Fight) -> Self {
        Self {
            wins: vec![0; start.encounter().sides.len()].into(),
            rounds: vec![0; MAX_ROUNDS as usize + 1],
            fighters: vec![Fate::default(); start.fighters().len()].into(),
            uses: vec![0; start.encounter().usables.len()].into(),
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.fights += other.fights;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.attacks += other.attacks;
        self.hero_fell += other.hero_fell;
        add_counts(&mut self.wins, &other.wins);
        add_counts(&mut self.rounds, &other.rounds);
        add_counts(&mut self.uses, &other.uses);
        for (fate, more) in self.fighters.iter_mut().zip(other.fighters.iter()) {
            fate.add(*more);
        }
    }

    /// A sum over all fights as an average for one; 0 if none was played.
    pub fn per_fight(&self, sum: u64) -> f64 {
        sum as f64 / self.fights.max(1) as f64
    }

    /// A side's chance to win, from 0 to 1.
    pub fn chance(&self, side: SideId) -> f64 {
        self.per_fight(self.wins[side])
    }

    /// Wilson's 95% interval for [`chance`](Self::chance), which holds near 0 and 1 too.
    pub fn interval(&self, side: SideId) -> (f64, f64) {
        let wins = self.wins[side] as f64;
        let fights = self.fights as f64;
        let z2 = Z_95 * Z_95;
        let chance = self.chance(side);
        let middle = (wins + z2 / 2.0) / (fights + z2);
        let reach = Z_95 * (wins * (1.0 - chance) + z2 / 4.0).sqrt() / (fights + z2);
        ((middle - reach).clamp(0.0, chance), (middle + reach).clamp(chance, 1.0))
    }

    /// The average length of a fight. An unfinished one counts as 200 rounds.
    pub fn mean_rounds(&self) -> f64 {
        self.per_fight(self.rounds.iter().zip(0..).map(|(fights, rounds)| fights * rounds).sum())
    }

    /// The fewest rounds within which this share of the fights was over.
    pub fn rounds_within(&self, share: f64) -> u32 {
        let wanted = (share * self.fights as f64).ceil().max(1.0) as u64;
        let mut over = 0;
        let reached = self.rounds.iter().position(|fights| {
            over += fights;
            over >= wanted
        });
        reached.unwrap_or(0) as u32
    }
}

fn add_counts(counts: &mut [u64], more: &[u64]) {
    counts.iter_mut().zip(more).for_each(|(count, more)| *count += more);
}
