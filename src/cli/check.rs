//! `secha check`: what is wrong with each file, or a line that sums it up.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use crossterm::style::Stylize;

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

/// How a file has fared, as a terminal shows it before the file's name.
#[derive(Clone, Copy)]
enum FileStatus {
    Sound,
    Doubtful,
    Faulty,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in &args.files {
        match summary(path, lang) {
            Ok((status, summary)) => {
                let has_colour = errors_have_colour() && io::stdout().is_terminal();
                writeln!(io::stdout(), "{}", last_line(path, status, &summary, has_colour))?;
            }
            Err(error) => {
                let mut message = error.say(lang, errors_have_colour());
                // One error is its own summary.
                if let LaunchError::File(report) = &error
                    && report.diagnostics().len() > 1
                {
                    let counts = text::problem_counts(lang, report);
                    message += "\n\n";
                    message += &last_line(path, FileStatus::Faulty, &counts, errors_have_colour());
                }
                complain(&message);
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

fn last_line(path: &Path, status: FileStatus, summary: &str, has_colour: bool) -> String {
    let path = plain_path(path);
    let sign = match status {
        _ if !has_colour => return format!("{path}: {summary}"),
        FileStatus::Sound => "√".green(),
        FileStatus::Doubtful => "!".yellow(),
        FileStatus::Faulty => "×".red(),
    };
    format!("{} {}: {summary}", sign.bold(), path.bold())
}

fn summary(path: &Path, lang: Lang) -> Result<(FileStatus, String), LaunchError> {
    if save::is_save(path) {
        let opened = Session::read(path)?;
        if let Some(warning) = opened.warning(lang) {
            complain(&warning);
        }
        let round = opened.session.fight().round();
        let summary = say!(lang, "save-summary", name = opened.title.name, round = round);
        return Ok((FileStatus::Sound, summary));
    }
    let loaded = content::load(path).map_err(LaunchError::File)?;
    warn_of(&loaded.warnings, lang);
    let status = if loaded.warnings.is_empty() { FileStatus::Sound } else { FileStatus::Doubtful };
    Ok((status, text::summary(lang, &loaded.encounter)))
}
