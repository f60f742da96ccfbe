//! Playing one fight many times over, to learn how it tends to go.

mod danger;
mod estimate;
mod playable;
mod runner;
#[cfg(test)]
mod tests;

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

pub use danger::Danger;
pub use estimate::Estimate;
pub use playable::Unplayable;

use crate::dice::Roller;
use crate::engine::Fight;
use runner::Runner;

/// A fight that outlasts this many rounds is given up as unfinished.
pub const MAX_ROUNDS: u32 = 200;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;
/// A thread takes as many fights at a time as have about this many fighters between them.
const FIGHTERS_IN_BATCH: usize = 512;

/// How much to play, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// How many fights to play.
    pub fights: u64,
    /// The same seed gives the same figures, on any number of threads.
    pub seed: u64,
    /// `None` for every core.
    pub threads: Option<usize>,
}

/// Lets another thread follow a run, or stop it.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// How many fights have been played.
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// Makes the run return with the fights that it has finished.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// Plays `start` to its end again and again, whether it is only mustered or well under way.
pub fn estimate(start: &Fight, plan: &Plan, progress: &Progress) -> Result<Estimate, Unplayable> {
    playable::check(start)?;
    let began = Instant::now();
    let batch = (FIGHTERS_IN_BATCH / start.fighters().len().max(1)).max(1) as u64;
    let run = Run { start, plan, progress, batch, batches_taken: AtomicU64::new(0) };
    let mut total = Estimate::empty(start);
    for share in run.on_all_threads() {
        total.add(&share?);
    }
    total.seconds = began.elapsed().as_secs_f64();
    Ok(total)
}

/// What the threads of one run share.
struct Run<'a> {
    start: &'a Fight,
    plan: &'a Plan,
    progress: &'a Progress,
    batch: u64,
    batches_taken: AtomicU64,
}

impl Run<'_> {
    fn on_all_threads(&self) -> Vec<Result<Estimate, Unplayable>> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let batches = usize::try_from(self.plan.fights.div_ceil(self.batch)).unwrap_or(usize::MAX);
        let threads = self.plan.threads.unwrap_or_else(cores).min(batches).min(MAX_THREADS);
        // If the system has no threads to give, this one does all the work.
        let pool =
            (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        match pool {
            Some(Ok(pool)) => pool.broadcast(|_| self.play_share()),
            _ => vec![self.play_share()],
        }
    }

    /// Each fight has dice of its own, and only whole numbers are summed, so it makes no
    /// difference which thread plays which.
    fn play_share(&self) -> Result<Estimate, Unplayable> {
        let (mut table, mut share) = (Runner::new(self.start), Estimate::empty(self.start));
        loop {
            let first = self.batches_taken.fetch_add(1, Relaxed).saturating_mul(self.batch);
            let played_before = share.fights;
            for number in first..first.saturating_add(self.batch).min(self.plan.fights) {
                table.play(self.dice_of(number), self.progress, &mut share)?;
            }
            if share.fights == played_before {
                return Ok(share);
            }
            self.progress.done.fetch_add(share.fights - played_before, Relaxed);
        }
    }

    /// Seeds are spread far apart, so that neighbouring ones have no fights in common.
    fn dice_of(&self, fight: u64) -> Roller {
        Roller::new(self.plan.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(fight))
    }
}
