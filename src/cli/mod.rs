//! The command line: arguments, and a file for each subcommand.

mod args;
mod check;
mod completions;
mod dashboard;
mod help;
mod import;
mod log;
mod misuse;
mod new;
mod party;
mod report;
mod run;
mod simulate;
mod watch;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::FromArgMatches;

use crate::campaign::CampaignError;
use crate::content::Report;
use crate::launch::LaunchError;
use crate::names::plain_path;
use crate::save::{SaveError, io_cause, write_new};
use crate::text::{Lang, diagnostics, say};
use crate::tui::TerminalOptions;
use args::{Cli, CliCommand};

const USAGE_ERROR: u8 = 2;

/// Why a subcommand did not end well.
enum Failure {
    /// What was wrong has been said already.
    Reported,
    Message(String),
    /// The arguments themselves were wrong.
    Usage(String),
    Launch(CampaignError),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<LaunchError> for Failure {
    fn from(error: LaunchError) -> Self {
        Self::Launch(error.into())
    }
}

impl From<CampaignError> for Failure {
    fn from(error: CampaignError) -> Self {
        Self::Launch(error)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self::Launch(error.into())
    }
}

/// The whole of the `secha` program.
pub fn main() -> ExitCode {
    // Once this is caught, a limit on file size is only a full disk, which a save reports for itself.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());

    let arguments: Vec<_> = std::env::args_os().collect();
    let lang = help::language(&arguments);
    #[cfg(windows)]
    let _window = crate::tui::OwnWindow::claim(&arguments, lang);
    match parse_and_run(&arguments, lang) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Io(error)) => complain(&say!(lang, "call-io", cause = io_cause(lang, &error))),
        Err(Failure::Launch(error)) => complain(&error.say(lang, errors_have_colour())),
        Err(Failure::Message(message)) => complain(&message),
        Err(Failure::Usage(message)) => {
            complain(&message);
            return ExitCode::from(USAGE_ERROR);
        }
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

fn parse_and_run(arguments: &[OsString], lang: Lang) -> Result<(), Failure> {
    let mut command = help::command(lang);
    let matches = command.try_get_matches_from_mut(arguments);
    let mut cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            return Err(Failure::Usage(misuse::say(&error, arguments, &command, lang)));
        }
        Err(shown) => return Ok(write!(io::stdout(), "{}", help::text(&shown, lang))?),
    };
    cli.pass_options_on().map_err(|unused| Failure::Usage(misuse::unexpected(&unused, lang)))?;
    match cli.subcommand {
        None => dashboard::run(cli.file, cli.play.launch(lang)),
        Some(CliCommand::Run(args)) => run::run(args, lang),
        Some(CliCommand::Check(args)) => check::run(args, lang),
        Some(CliCommand::New(args)) => new::run(args, lang),
        Some(CliCommand::Import(args)) => import::run(args, lang),
        Some(CliCommand::Simulate(args)) => simulate::run(args, lang),
        Some(CliCommand::Watch(args)) => watch::run(args, lang),
        Some(CliCommand::Party(args)) => party::run(args, lang),
        Some(CliCommand::Log(args)) => log::run(args, lang),
        Some(CliCommand::Completions(args)) => completions::run(args, lang),
    }
}

/// To standard output, or to a file that must not exist.
fn output(text: &str, file: Option<&Path>, lang: Lang) -> Result<(), Failure> {
    let Some(path) = file else { return Ok(io::stdout().write_all(text.as_bytes())?) };
    write_new(path, text).map_err(|error| {
        let path = plain_path(path);
        Failure::Message(match error.kind() {
            io::ErrorKind::AlreadyExists => say!(lang, "call-new-exists", path = path),
            _ => format!("{path}: {}", io_cause(lang, &error)),
        })
    })
}

fn no_terminal(lang: Lang) -> Failure {
    Failure::Message(say!(lang, "call-no-terminal"))
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
fn complain(message: &str) {
    if !message.is_empty() {
        let _ = writeln!(io::stderr(), "{}", message.trim_end());
    }
}

fn terminal_options() -> TerminalOptions {
    let mouse = std::env::var_os("SECHA_NO_MOUSE").is_none_or(|value| value.is_empty());
    TerminalOptions { colour: wants_colour(), mouse }
}

fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

fn errors_have_colour() -> bool {
    report::has_colour(io::stderr().is_terminal())
}

fn warn_of(warnings: &Report, lang: Lang) {
    if !warnings.is_empty() {
        complain(&diagnostics(lang, warnings, errors_have_colour()));
    }
}
