//! Playing one fight many times over, to learn how it tends to go.

mod estimate;
mod playable;
mod rating;
mod reach;
mod runner;
#[cfg(test)]
mod tests;
mod unjudged;
mod variations;

use std::mem::replace;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub use estimate::Estimate;
pub use playable::Unplayable;
pub use rating::{Cost, Danger, LONG_ROUNDS, heroes};
pub use reach::Definition;
pub use unjudged::Unjudged;
pub use variations::{Variation, variations};

use crate::dice::Roller;
use crate::engine::Fight;
use runner::Runner;

/// A fight that outlasts this many rounds is given up as unfinished. So is one whose fighters or
/// actions multiply without end.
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

/// Lets another thread follow a run, or stop it. It serves one run at a time.
#[derive(Debug, Default)]
pub struct Progress {
    total: Mutex<Estimate>,
    cancelled: AtomicBool,
}

impl Progress {
    /// The figures of the fights played so far.
    pub fn so_far(&self) -> Estimate {
        self.total().clone()
    }

    /// Makes the run return with the fights that it has finished.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    fn total(&self) -> MutexGuard<'_, Estimate> {
        self.total.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Plays `start` to its end again and again, whether it is only mustered or well under way.
pub fn estimate(start: &Fight, plan: &Plan, progress: &Progress) -> Result<Estimate, Unplayable> {
    playable::check(start)?;
    let began = Instant::now();
    *progress.total() = Estimate::empty(start);
    let batch = (FIGHTERS_IN_BATCH / start.fighters().len().max(1)).max(1) as u64;
    Run { start, plan, progress, batch, batches_taken: AtomicU64::new(0) }.on_all_threads()?;
    Ok(Estimate { seconds: began.elapsed().as_secs_f64(), ..progress.so_far() })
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
    fn on_all_threads(&self) -> Result<(), Unplayable> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let batches = usize::try_from(self.plan.fights.div_ceil(self.batch)).unwrap_or(usize::MAX);
        let threads = self.plan.threads.unwrap_or_else(cores).min(batches).min(MAX_THREADS);
        // If the system has no threads to give, this one does all the work.
        let pool =
            (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        match pool {
            Some(Ok(pool)) => pool.broadcast(|_| self.play_share()).into_iter().collect(),
            _ => self.play_share(),
        }
    }

    /// Each fight has dice of its own, and only whole numbers are summed, so it makes no
    /// difference which thread plays which.
    fn play_share(&self) -> Result<(), Unplayable> {
        let mut runner = Runner::new(self.start);
        while !self.progress.is_cancelled() {
            let first = self.batches_taken.fetch_add(1, Relaxed).saturating_mul(self.batch);
            if first >= self.plan.fights {
                break;
            }
            let mut batch = Estimate::empty(self.start);
            for number in first..first.saturating_add(self.batch).min(self.plan.fights) {
                runner.play(self.dice_of(number), self.progress, &mut batch)?;
                // A batch of such fights takes long, and whoever watches should not wait for it.
                if batch.unfinished > 0 {
                    self.progress.total().add(&replace(&mut batch, Estimate::empty(self.start)));
                }
            }
            self.progress.total().add(&batch);
        }
        Ok(())
    }

    /// Seeds are spread far apart, so that neighbouring ones have no fights in common.
    fn dice_of(&self, fight: u64) -> Roller {
        Roller::new(self.plan.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(fight))
    }
}
