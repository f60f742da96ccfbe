//! `secha watch`: the players' view of a running fight.

use std::path::PathBuf;

use clap::ValueHint;

use super::{Failure, no_terminal, terminal_options};
use crate::save::SaveDir;
use crate::text::Lang;
use crate::tui::{self, EventLoop, Watch};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-save-or-latest", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let watch = match args.save {
        Some(path) => Watch::of(&path, lang)?,
        None => Watch::of_latest(SaveDir::of_user(), lang),
    };
    if !tui::is_available() {
        return Err(no_terminal(lang));
    }
    Ok(EventLoop::default().run(watch, terminal_options())?)
}
