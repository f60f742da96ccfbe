//! `secha simulate`: plays an encounter, or the rest of a saved fight, many times.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use super::{Call, Failure, complain, warn_of};
use crate::engine::Fight;
use crate::launch::Target;
use crate::session::Session;
use crate::simulate::{self, Plan, Progress};
use crate::text::say;
use crate::view;

const DEFAULT_FIGHTS: u64 = 100_000;
/// A run shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const BAR_INTERVAL: Duration = Duration::from_millis(100);
const BAR_COLUMNS: usize = 30;

pub fn run(call: &Call<'_>) -> Result<(), Failure> {
    let (fight, lang) = (starting_point(call)?, call.lang);
    let plan = Plan {
        fights: call.get("fights").unwrap_or(DEFAULT_FIGHTS),
        seed: call.get("seed").unwrap_or_else(rand::random),
        threads: call.get::<u64>("threads").map(|threads| threads as usize),
    };
    let progress = &Progress::default();
    let estimate = std::thread::scope(|scope| {
        let (_running, finished) = channel();
        scope.spawn(move || show_progress(plan.fights, progress, &finished));
        simulate::estimate(&fight, &plan, progress)
    });
    let estimate = estimate.map_err(|why| Failure::Message(view::unplayable(lang, &fight, why)))?;
    let report = match call.has_flag("json") {
        true => view::estimate_json(&fight, &estimate).to_string(),
        false => view::estimate_report(lang, &fight, &estimate),
    };
    Ok(writeln!(io::stdout(), "{}", report.trim_end())?)
}

fn starting_point(call: &Call<'_>) -> Result<Fight, Failure> {
    let loaded = match Target::of(call.file()) {
        Target::Encounter(origin) => origin.load(call.lang)?,
        Target::Save(path) => {
            if call.launch().carry.is_some() {
                complain(&say!(call.lang, "call-carry-too-late"));
            }
            return Ok(Session::read(&path)?.session.fight().clone());
        }
    };
    warn_of(&loaded.warnings, call.lang);
    Ok(call.launch().muster(loaded.encounter)?)
}

/// Draws on standard error, if that is a terminal, until the other end of `finished` is dropped.
fn show_progress(fights: u64, progress: &Progress, finished: &Receiver<()>) {
    let is_running = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !io::stderr().is_terminal() || !is_running(PATIENCE) {
        return;
    }
    // A bar that cannot be drawn is no reason to stop.
    let show = |line: String| drop(write!(io::stderr(), "\r{line}\r"));
    while is_running(BAR_INTERVAL) {
        let percent = progress.done() * 100 / fights;
        let done = "■".repeat(percent as usize * BAR_COLUMNS / 100);
        show(format!("{done:·<BAR_COLUMNS$} {percent:>3}%"));
    }
    show(" ".repeat(BAR_COLUMNS + " 100%".len()));
}
