//! `secha check`: what is wrong with each file, or a line that sums it up.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::{Failure, complain, errors_have_colour, warn_of};
use crate::launch::LaunchError;
use crate::names::plain_path;
use crate::session::Session;
use crate::text::{self, Lang, say};
use crate::{content, save};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-files", value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in &args.files {
        match summary(path, lang) {
            Ok(summary) => writeln!(io::stdout(), "{}: {summary}", plain_path(path))?,
            Err(error) => {
                complain(&error.say(lang, errors_have_colour()));
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

fn summary(path: &Path, lang: Lang) -> Result<String, LaunchError> {
    if save::is_save(path) {
        let opened = Session::read(path)?;
        if let Some(warning) = opened.warning(lang) {
            complain(&warning);
        }
        let round = opened.session.fight().round();
        return Ok(say!(lang, "save-summary", name = opened.title.name, round = round));
    }
    let loaded = content::load(path).map_err(LaunchError::File)?;
    warn_of(&loaded.warnings, lang);
    Ok(text::summary(lang, &loaded.encounter))
}
