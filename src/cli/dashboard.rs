//! `secha` with no subcommand: the dashboard.

use std::path::PathBuf;

use super::{Failure, no_terminal, terminal_options};
use crate::launch::{Launch, LaunchTarget};
use crate::save::SaveDir;
use crate::tui::{self, App, EventLoop};

pub fn run(file: Option<PathBuf>, launch: Launch) -> Result<(), Failure> {
    if !tui::is_available() {
        // A faulty file is the first thing that the GM would want to hear of.
        if let Some(LaunchTarget::Encounter(origin)) = file.map(LaunchTarget::of) {
            origin.load(launch.lang)?;
        }
        return Err(no_terminal(launch.lang));
    }
    let saves = SaveDir::of_user();
    let events = EventLoop::default();
    let app = match file {
        Some(path) => App::on_file(launch, saves, path, events.waker())?,
        None => App::at_home(launch, saves, ".".into(), events.waker()),
    };
    Ok(events.run(app, terminal_options())?)
}
