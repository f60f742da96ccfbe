//! The simulator's estimate, worked out on other threads so that no key waits for it.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::engine::Fight;
use crate::simulate::{self, Plan, Progress};
use crate::text::{Lang, say};
use crate::view;

const FIGHTS: u64 = 4_000;
/// A large fight is judged by however many fights fit in this time.
const TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct Forecast {
    lines: Vec<String>,
    work: Option<JoinHandle<Vec<String>>>,
    progress: Arc<Progress>,
    started: Instant,
}

impl Forecast {
    /// It plays copies, with dice of its own.
    pub fn start(fight: Fight, lang: Lang) -> Self {
        let progress = Arc::new(Progress::default());
        let watched = Arc::clone(&progress);
        let work = std::thread::Builder::new().spawn(move || {
            // One core is left to the keys.
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let plan = Plan { fights: FIGHTS, seed: 0, threads: Some((cores - 1).max(1)) };
            match simulate::estimate(&fight, &plan, &watched) {
                Ok(estimate) => view::estimate_brief(lang, &fight, &estimate),
                Err(why) => vec![view::unplayable(lang, &fight, why)],
            }
        });
        let lines = vec![say!(lang, "pane-working")];
        Self { lines, work: work.ok(), progress, started: Instant::now() }
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    pub fn is_pending(&self) -> bool {
        self.work.is_some()
    }

    /// Tells whether the result has just come in.
    pub fn poll(&mut self) -> bool {
        if self.started.elapsed() > TIME_LIMIT {
            self.progress.cancel();
        }
        let result = self.work.take_if(|work| work.is_finished()).and_then(|work| work.join().ok());
        let Some(lines) = result else { return false };
        self.lines = lines;
        true
    }
}

impl Drop for Forecast {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
