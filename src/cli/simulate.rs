//! `secha simulate`: plays an encounter, or the rest of a saved fight, many times.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use clap::{ValueHint, value_parser};
use indicatif::ProgressBar;

use super::args::StartOptions;
use super::{Failure, complain, warn_of};
use crate::engine::Fight;
use crate::launch::{Launch, Mustered, Target};
use crate::session::Session;
use crate::simulate::{self, Plan, Progress};
use crate::text::{Lang, say};
use crate::view;

const MOST_FIGHTS: u64 = 1_000_000_000_000;
const MOST_THREADS: i64 = 1_024;
/// How often the bar moves. A run shorter than this shows none.
const BAR_INTERVAL: Duration = Duration::from_millis(200);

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
    let fight = starting_point(args.file, &args.start.launch(lang))?;
    let progress = &Progress::default();
    let estimate = std::thread::scope(|scope| {
        let (_running, finished) = channel();
        scope.spawn(move || show_progress(plan.fights, progress, &finished));
        simulate::estimate(&fight, &plan, progress)
    });
    let estimate = estimate.map_err(|why| Failure::Message(view::unplayable(lang, &fight, why)))?;
    let report = match args.json {
        true => view::estimate_json(&fight, &estimate).to_string(),
        false => view::estimate_report(lang, &fight, &estimate),
    };
    Ok(writeln!(io::stdout(), "{}", report.trim_end())?)
}

fn starting_point(file: PathBuf, launch: &Launch) -> Result<Fight, Failure> {
    let loaded = match Target::of(file) {
        Target::Encounter(origin) => origin.load(launch.lang)?,
        Target::Save(path) => {
            if launch.carry.is_some() {
                complain(&say!(launch.lang, "call-carry-too-late"));
            }
            return Ok(Session::read(&path)?.session.fight().clone());
        }
    };
    warn_of(&loaded.warnings, launch.lang);
    let Mustered { fight, notes } = launch.muster(loaded.encounter)?;
    notes.iter().for_each(|note| complain(note));
    Ok(fight)
}

/// Draws on standard error, if that is a terminal, until the other end of `finished` is dropped.
fn show_progress(fights: u64, progress: &Progress, finished: &Receiver<()>) {
    let bar = ProgressBar::new(fights);
    while finished.recv_timeout(BAR_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        bar.set_position(progress.done());
    }
    bar.finish_and_clear();
}
