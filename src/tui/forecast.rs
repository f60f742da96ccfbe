//! The simulator's estimate, worked out on other threads so that no key waits for it.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::event::{Task, Waker};
use crate::engine::Fight;
use crate::simulate::{self, Plan, Progress};
use crate::text::{Lang, say};
use crate::view;

const FIGHTS: u64 = 4_000;
/// A large fight is judged by however many fights fit in this time.
const TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct Forecast {
    lines: Vec<String>,
    task: Task<Vec<String>>,
    progress: Arc<Progress>,
}

impl Forecast {
    /// It plays copies, with dice of its own.
    pub fn start(fight: Fight, lang: Lang, waker: &Waker) -> Self {
        let progress = Arc::new(Progress::default());
        let watched = Arc::clone(&progress);
        let task = waker.spawn(move || {
            let _deadline = cancel_in_time(Arc::clone(&watched));
            // One core is left to the keys.
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let plan = Plan { fights: FIGHTS, seed: 0, threads: Some((cores - 1).max(1)) };
            match simulate::estimate(&fight, &plan, &watched) {
                Ok(estimate) => view::estimate_brief(lang, &fight, &estimate),
                Err(why) => vec![view::unplayable(lang, &fight, why)],
            }
        });
        Self { lines: vec![say!(lang, "pane-working")], task, progress }
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Tells whether the result has just come in.
    pub fn poll(&mut self) -> bool {
        self.task.take().map(|lines| self.lines = lines).is_some()
    }
}

impl Drop for Forecast {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Cancels the work when the time is up, or when what this returns is dropped.
fn cancel_in_time(progress: Arc<Progress>) -> mpsc::Sender<()> {
    let (guard, dropped) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        let _ = dropped.recv_timeout(TIME_LIMIT);
        progress.cancel();
    });
    guard
}
