//! Going down every way that the dice may send a trial, one way at a time.

use smallvec::SmallVec;

/// The way taken at each fork so far. A trial is played from its start once for each path.
#[derive(Default)]
pub(super) struct Forks {
    /// Rolls that would make more paths than this take a typical course.
    most_paths: usize,
    path: SmallVec<[Fork; 8]>,
    /// How many forks of the path have been passed in this play.
    passed: usize,
    /// The chance of coming this far along the path.
    chance: f32,
    /// The successes that are due, less those given, among the rolls that could not fork.
    owed: f32,
}

#[derive(Clone, Copy)]
struct Fork {
    taken: usize,
    ways: usize,
}

impl Forks {
    pub fn new(most_paths: usize) -> Self {
        Self { most_paths, chance: 1.0, ..Self::default() }
    }

    pub fn chance(&self) -> f32 {
        self.chance
    }

    /// Goes back to the start, to take the next path. `false` once all have been taken.
    pub fn restart(&mut self) -> bool {
        (self.passed, self.chance, self.owed) = (0, 1.0, 0.0);
        while let Some(Fork { taken, ways }) = self.path.pop() {
            if taken + 1 < ways {
                self.path.push(Fork { taken: taken + 1, ways });
                return true;
            }
        }
        false
    }

    /// One of several ways that are equally likely.
    pub fn one_of(&mut self, ways: usize) -> usize {
        let Some(taken) = self.fork(ways) else { return ways / 2 };
        self.chance /= ways as f32;
        taken
    }

    /// Whether something with this chance happens.
    pub fn happens(&mut self, chance: f32) -> bool {
        if chance <= 0.0 || chance >= 1.0 {
            return chance > 0.0;
        }
        let Some(taken) = self.fork(2) else {
            self.owed += chance;
            let happens = self.owed >= 0.5;
            self.owed -= f32::from(happens);
            return happens;
        };
        self.chance *= [chance, 1.0 - chance][taken];
        taken == 0
    }

    /// `None` if that would make too many paths.
    fn fork(&mut self, ways: usize) -> Option<usize> {
        let paths: usize = self.path[..self.passed].iter().map(|fork| fork.ways).product();
        if paths * ways > self.most_paths {
            return None;
        }
        if self.passed == self.path.len() {
            self.path.push(Fork { taken: 0, ways });
        }
        self.passed += 1;
        Some(self.path[self.passed - 1].taken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of paths, their chances together, and the mean successes in that many rolls.
    fn explore(rolls: u32, chance: f32) -> (usize, f32, f32) {
        let (mut forks, mut paths, mut total, mut mean) = (Forks::new(32), 0, 0.0, 0.0);
        loop {
            let successes = (0..rolls).filter(|_| forks.happens(chance)).count();
            paths += 1;
            total += forks.chance();
            mean += forks.chance() * successes as f32;
            if !forks.restart() {
                return (paths, total, mean);
            }
        }
    }

    #[test]
    fn a_few_rolls_are_followed_every_way() {
        assert_eq!(explore(3, 0.25), (8, 1.0, 0.75));
    }

    #[test]
    fn many_rolls_make_no_more_paths_and_still_give_their_mean() {
        assert_eq!(explore(105, 0.25), (32, 1.0, 26.25));
    }
}
