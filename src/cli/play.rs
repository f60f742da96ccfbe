//! The two calls that take over the terminal: the dashboard, and `secha watch`.

use std::path::PathBuf;

use super::{Call, Failure, wants_colour};
use crate::launch::Target;
use crate::save::SaveDir;
use crate::text::say;
use crate::tui::{self, App, Watch};

pub fn dashboard(call: &Call<'_>) -> Result<(), Failure> {
    let (launch, shelf, file) = (call.launch(), SaveDir::of_user(), call.get::<PathBuf>("file"));
    if !tui::is_available() {
        // A faulty file is the first thing that the GM would want to hear of.
        if let Some(Target::Encounter(origin)) = file.map(Target::of) {
            origin.load(call.lang)?;
        }
        return Err(no_terminal(call));
    }
    let app = match file {
        Some(path) => App::on_file(launch, shelf, path)?,
        None => App::at_home(launch, shelf, ".".into()),
    };
    Ok(tui::show(app, wants_colour())?)
}

pub fn watch(call: &Call<'_>) -> Result<(), Failure> {
    let watch = match call.get::<PathBuf>("file") {
        Some(path) => Watch::of(&path, call.lang)?,
        None => Watch::of_latest(SaveDir::of_user(), call.lang),
    };
    match tui::is_available() {
        true => Ok(tui::show(watch, wants_colour())?),
        false => Err(no_terminal(call)),
    }
}

fn no_terminal(call: &Call<'_>) -> Failure {
    Failure::Message(say!(call.lang, "call-no-terminal"))
}
