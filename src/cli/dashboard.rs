//! `secha` with no subcommand: the dashboard.

use std::path::{Path, PathBuf};

use super::{Failure, no_terminal, terminal_options};
use crate::campaign::Campaign;
use crate::content::MANIFEST;
use crate::launch::{self, Launch, LaunchTarget};
use crate::save::{SaveDir, folder_of};
use crate::tui::{self, App, EventLoop};

pub fn run(file: Option<PathBuf>, launch: Launch) -> Result<(), Failure> {
    let (file, folder) = match file {
        Some(folder) if folder.is_dir() => (None, folder),
        // As when a campaign's own file is dropped on the program.
        Some(file) if is_manifest(&file) => (None, folder_of(&file).to_owned()),
        file => (file, ".".into()),
    };
    if !tui::is_available() {
        // A faulty file is the first thing that the GM would want to hear of.
        if let Some(LaunchTarget::Encounter(origin)) = file.map(LaunchTarget::of) {
            launch::load(&origin)?;
        }
        return Err(no_terminal(launch.lang));
    }
    let saves = SaveDir::of_user();
    let events = EventLoop::default();
    let app = match file {
        Some(path) => App::on_file(launch, saves, path, events.waker())?,
        None => App::at_home(launch, saves, folder, events.waker()),
    };
    Ok(events.run(app, terminal_options())?)
}

fn is_manifest(file: &Path) -> bool {
    file.ends_with(MANIFEST)
        && file.exists()
        && Campaign::find(file) == folder_of(file).canonicalize().ok()
}
