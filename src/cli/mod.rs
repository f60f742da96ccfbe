//! The command line: arguments, and a file for each subcommand.

mod args;
mod check;
mod misuse;
mod new;
mod play;
mod run;
mod simulate;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use crate::launch::LaunchError;
use crate::save::{SaveError, io_cause};
use crate::session::Session;
use crate::text::{Lang, say};
use crate::view::{self, Audience};
use args::Call;

const WRONG_CALL: u8 = 2;

/// Why a subcommand did not end well.
enum Failure {
    /// What was wrong has been said already.
    Reported,
    Message(String),
    WrongCall(String),
    LaunchError(LaunchError),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<LaunchError> for Failure {
    fn from(obstacle: LaunchError) -> Self {
        Self::LaunchError(obstacle)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self::LaunchError(error.into())
    }
}

/// The whole of the `secha` program.
pub fn main() -> ExitCode {
    // Once this is caught, a limit on file size is only a full disk, which a save reports for itself.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());

    let arguments: Vec<_> = std::env::args_os().collect();
    let lang = args::language(&arguments);
    let outcome = match args::dashboard_call(&arguments, lang) {
        Some(matches) => play::dashboard(&Call::new(&matches, lang)),
        None => any_call(&arguments, lang),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Io(error)) => complain(&say!(lang, "call-io", cause = io_cause(lang, &error))),
        Err(Failure::LaunchError(obstacle)) => complain(&obstacle.say(lang, errors_have_colour())),
        Err(Failure::Message(message)) => complain(&message),
        Err(Failure::WrongCall(message)) => {
            complain(&message);
            return ExitCode::from(WRONG_CALL);
        }
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

fn any_call(arguments: &[OsString], lang: Lang) -> Result<(), Failure> {
    let mut command = args::command(lang);
    match command.try_get_matches_from_mut(arguments) {
        Ok(matches) => {
            let call = Call::new(&matches, lang);
            match call.stray_argument(&command) {
                Some(stray) => Err(Failure::WrongCall(misuse::unexpected(&stray, lang))),
                None => dispatch(&call),
            }
        }
        Err(error) if error.use_stderr() => {
            Err(Failure::WrongCall(misuse::say(&error, arguments, &command, lang)))
        }
        Err(help) => Ok(write!(io::stdout(), "{help}")?),
    }
}

fn dispatch(call: &Call<'_>) -> Result<(), Failure> {
    match call.subcommand {
        "run" => run::run(call),
        "check" => check::run(call),
        "new" => new::run(call),
        "simulate" => simulate::run(call),
        "watch" => play::watch(call),
        "log" => log(call),
        "completions" => completions(call),
        _ => play::dashboard(call),
    }
}

fn log(call: &Call<'_>) -> Result<(), Failure> {
    let opened = Session::read(&call.file())?;
    if let Some(warning) = opened.warning(call.lang) {
        complain(&warning);
    }
    let audience = if call.has_flag("players") { Audience::Players } else { Audience::Gm };
    Ok(io::stdout().write_all(view::markdown(&opened.session, call.lang, audience).as_bytes())?)
}

fn completions(call: &Call<'_>) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    if let Some(shell) = call.get::<clap_complete::Shell>("shell") {
        clap_complete::generate(shell, &mut args::command(call.lang), "secha", &mut script);
    }
    Ok(io::stdout().write_all(&script)?)
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
fn complain(message: &str) {
    if !message.is_empty() {
        let _ = writeln!(io::stderr(), "{}", message.trim_end());
    }
}

fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// The old Windows console would print the escapes as they are.
fn errors_have_colour() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    wants_colour() && io::stderr().is_terminal()
}

fn warn_of(warnings: &crate::content::Report, lang: Lang) {
    if !warnings.is_empty() {
        complain(&crate::text::diagnostics(lang, warnings, errors_have_colour()));
    }
}
