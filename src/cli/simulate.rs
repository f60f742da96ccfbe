//! `secha simulate`: plays an encounter, or the rest of a saved fight, many times.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use clap::{ValueHint, value_parser};
use signal_hook::consts::SIGINT;

use super::args::StartOptions;
use super::report::{LiveReport, has_colour, styled};
use super::{Failure, complain, warn_of};
use crate::engine::Fight;
use crate::launch::{self, Launch, LaunchTarget, Mustered};
use crate::party::Muster;
use crate::session::Session;
use crate::simulate::{self, Plan, Progress};
use crate::text::{Lang, say};
use crate::view::{self, Figures, ReportLine};

const MOST_FIGHTS: u64 = 1_000_000_000_000;
const MOST_THREADS: i64 = 1_024;
/// How often the figures so far are shown. A run shorter than this shows none.
const REFRESH: Duration = Duration::from_millis(200);
/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-file", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[arg(long, help = "help-fights", value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MOST_FIGHTS))]
    fights: u64,
    #[arg(long, help = "help-threads", value_name = "N")]
    #[arg(value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    #[command(flatten)]
    pub start: StartOptions,
    #[arg(long, help = "help-json")]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let plan = Plan {
        fights: args.fights,
        seed: args.start.seed.unwrap_or_else(rand::random),
        threads: args.threads.map(usize::from),
    };
    let launch = args.start.launch(lang);
    let fight = &starting_point(args.file, &launch)?;
    let progress = &Progress::default();
    let mut monitor = ProgressMonitor::new(progress)?;

    let so_far = || {
        let figures = Figures { lang, fight, estimate: &progress.so_far() };
        figures.so_far(figures.progress(plan.fights))
    };
    let estimate = monitor.follow(|| simulate::estimate(fight, &plan, progress), so_far);
    let estimate = &estimate.map_err(|why| Failure::Message(view::unplayable(lang, fight, why)))?;
    let report = if args.json {
        view::estimate_json(fight, estimate).to_string()
    } else {
        let figures = Figures { lang, fight, estimate };
        let muster =
            |encounter| launch.muster(encounter).ok().map(|mustered| mustered.muster.fight);
        let search = |danger| simulate::variations(fight, danger, &plan, progress, muster);
        let variations = monitor.follow(
            || estimate.danger(fight).map(search).unwrap_or_default(),
            || figures.so_far(say!(lang, "odds-varying")),
        );
        let has_colour = has_colour(io::stdout().is_terminal());
        let lines = figures.report(plan.fights, &variations);
        lines.iter().map(|line| styled(line, has_colour)).collect::<Vec<_>>().join("\n")
    };
    drop(monitor);
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn starting_point(file: PathBuf, launch: &Launch) -> Result<Fight, Failure> {
    let loaded = match LaunchTarget::of(file) {
        LaunchTarget::Encounter(origin) => launch::load(&origin)?,
        LaunchTarget::Save(path) => {
            if launch.carry.is_some() {
                complain(&say!(launch.lang, "call-carry-too-late"));
            }
            return Ok(Session::read(&path)?.session.fight().clone());
        }
    };
    warn_of(&loaded.warnings, launch.lang);
    let Mustered { muster: Muster { fight, .. }, notes } = launch.muster(loaded.encounter)?;
    notes.iter().for_each(|note| complain(note));
    Ok(fight)
}

/// Shows how the work is going, and stops it at Ctrl+C.
struct ProgressMonitor<'a> {
    progress: &'a Progress,
    is_interrupted: Arc<AtomicBool>,
    live: LiveReport,
}

impl<'a> ProgressMonitor<'a> {
    fn new(progress: &'a Progress) -> io::Result<Self> {
        let is_interrupted = Arc::<AtomicBool>::default();
        // A second Ctrl+C finds the flag set, and ends the program at once.
        signal_hook::flag::register_conditional_shutdown(
            SIGINT,
            INTERRUPTED,
            is_interrupted.clone(),
        )?;
        signal_hook::flag::register(SIGINT, is_interrupted.clone())?;
        Ok(Self { progress, is_interrupted, live: LiveReport::default() })
    }

    fn follow<T>(
        &mut self,
        work: impl FnOnce() -> T,
        so_far: impl Fn() -> Vec<ReportLine> + Send,
    ) -> T {
        std::thread::scope(|scope| {
            let (_working, finished) = channel::<()>();
            // If the system has no thread to give, the work is only done unseen.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                while finished.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                    if self.is_interrupted.load(Relaxed) {
                        self.progress.cancel();
                    }
                    self.live.show(&so_far);
                }
            });
            work()
        })
    }
}
