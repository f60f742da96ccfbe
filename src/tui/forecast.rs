//! The simulator's estimate, worked out on other threads so that no key waits for it.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::event::{Task, Waker};
use crate::engine::Fight;
use crate::model::SideId;
use crate::simulate::{self, Danger, Plan, Progress};
use crate::text::{Lang, say};
use crate::view;

const FIGHTS: u64 = 4_000;
/// A large fight is judged by however many fights fit in this time.
const TIME_LIMIT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Assessment {
    pub danger: Option<Danger>,
    /// Each side's chance to win, from 0 to 1.
    pub chances: Vec<(SideId, f64)>,
    /// The odds in brief, the danger first; or why there are none.
    pub lines: Vec<String>,
}

pub struct Forecast {
    assessment: Assessment,
    /// `None` once its result has come in.
    task: Option<Task<Assessment>>,
    progress: Arc<Progress>,
    /// The fight has changed since, and the next forecast is yet to be started.
    is_outdated: bool,
    /// Until then, the assessment only says that one is on its way.
    has_result: bool,
}

impl Assessment {
    /// Plays copies, with dice of its own, for a second at most.
    fn of(fight: &Fight, lang: Lang, progress: &Arc<Progress>) -> Self {
        let _deadline = cancel_in_time(Arc::clone(progress));
        // One core is left to the keys.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let plan = Plan { fights: FIGHTS, seed: 0, threads: Some((cores - 1).max(1)) };
        match simulate::estimate(fight, &plan, progress) {
            Ok(estimate) => Self {
                danger: estimate.danger(fight),
                chances: (fight.encounter().sides.ids())
                    .filter(|_| estimate.fights > 0)
                    .map(|side| (side, estimate.chance(side)))
                    .collect(),
                lines: view::estimate_brief(lang, fight, &estimate),
            },
            Err(why) => Self::saying(view::unplayable(lang, fight, why)),
        }
    }

    fn saying(text: String) -> Self {
        Self { danger: None, chances: Vec::new(), lines: vec![text] }
    }
}

impl Forecast {
    pub fn start(fight: Fight, lang: Lang, waker: &Waker) -> Self {
        Self::of(move || Ok(fight), lang, waker)
    }

    /// For a fight that takes time to line up, which is then done on the other thread too.
    pub fn of(
        line_up: impl FnOnce() -> Result<Fight, String> + Send + 'static,
        lang: Lang,
        waker: &Waker,
    ) -> Self {
        let progress = Arc::new(Progress::default());
        let watched = Arc::clone(&progress);
        let task = waker.spawn_in_turn(move || {
            // A later key has made it needless while it waited.
            if watched.is_cancelled() {
                return Assessment::saying(String::new());
            }
            line_up().map_or_else(Assessment::saying, |it| Assessment::of(&it, lang, &watched))
        });
        let assessment = Assessment::saying(say!(lang, "pane-working"));
        Self { assessment, task: Some(task), progress, is_outdated: false, has_result: false }
    }

    /// Shows what an earlier forecast did until its own result comes, so that nothing flickers.
    /// An old reason for having no odds is not shown: it would read as a fault that is still there.
    pub fn following(mut self, earlier: &Self) -> Self {
        if !earlier.chances().is_empty() {
            self.assessment.clone_from(&earlier.assessment);
            self.has_result = earlier.has_result;
        }
        self
    }

    pub fn lines(&self) -> &[String] {
        &self.assessment.lines
    }

    pub fn chances(&self) -> &[(SideId, f64)] {
        &self.assessment.chances
    }

    pub fn danger(&self) -> Option<Danger> {
        self.assessment.danger
    }

    pub fn outdate(&mut self) {
        self.is_outdated = true;
    }

    pub fn is_pending(&self) -> bool {
        self.task.is_some() || self.is_outdated
    }

    /// Whether it shows a result that a newer one is about to replace.
    pub fn is_old(&self) -> bool {
        self.has_result && self.is_pending()
    }

    /// Tells whether the result has just come in.
    pub fn poll(&mut self) -> bool {
        let Some(assessment) = self.task.as_ref().and_then(Task::take) else { return false };
        self.assessment = assessment;
        self.has_result = true;
        self.task = None;
        true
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
