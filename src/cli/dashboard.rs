//! `secha` with no subcommand: the dashboard.

use std::path::PathBuf;

use super::{Failure, no_terminal, wants_colour};
use crate::launch::{Launch, Target};
use crate::save::SaveDir;
use crate::tui::{self, App};

pub fn run(file: Option<PathBuf>, launch: Launch) -> Result<(), Failure> {
    if !tui::is_available() {
        // A faulty file is the first thing that the GM would want to hear of.
        if let Some(Target::Encounter(origin)) = file.map(Target::of) {
            origin.load(launch.lang)?;
        }
        return Err(no_terminal(launch.lang));
    }
    let saves = SaveDir::of_user();
    let app = match file {
        Some(path) => App::on_file(launch, saves, path)?,
        None => App::at_home(launch, saves, ".".into()),
    };
    Ok(tui::show(app, wants_colour())?)
}
