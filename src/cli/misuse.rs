//! A wrong call, explained in the user's language rather than in clap's English.

use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, Error, ErrorKind};

use crate::names::{nearest, plain_line};
use crate::text::{Lang, say};

pub fn say(error: &Error, arguments: &[OsString], root: &Command, lang: Lang) -> String {
    // A misspelt subcommand is taken for a file, and the blame would fall on what follows it.
    let first =
        arguments.get(1).map(|word| plain_line(&word.to_string_lossy())).unwrap_or_default();
    if let Some(meant) = nearest(&first, root.get_subcommands().map(Command::get_name))
        .filter(|meant| *meant != first)
    {
        return with_advice(say!(lang, "mistake-unknown-command", word = &first), meant, lang);
    }
    let part = |kind| error.get(kind).map(|part| plain_line(&part.to_string())).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let fault = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(lang, "call-needs-value", argument = argument)
        }
        ErrorKind::InvalidValue => {
            let choices = part(ContextKind::ValidValue);
            say!(lang, "call-bad-choice", argument = argument, value = value, choices = choices)
        }
        ErrorKind::ValueValidation => {
            say!(lang, "call-bad-number", argument = argument, value = value)
        }
        ErrorKind::MissingRequiredArgument => say!(lang, "call-missing", argument = argument),
        ErrorKind::ArgumentConflict => say!(lang, "call-repeated", argument = argument),
        ErrorKind::InvalidUtf8 => say!(lang, "mistake-not-text"),
        _ => say!(
            lang,
            "call-unexpected",
            argument = argument + &part(ContextKind::InvalidSubcommand)
        ),
    };
    let near = part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand);
    with_advice(fault, &near, lang)
}

pub fn unexpected(argument: &str, lang: Lang) -> String {
    with_advice(say!(lang, "call-unexpected", argument = argument), "", lang)
}

fn with_advice(fault: String, near: &str, lang: Lang) -> String {
    let fault = if near.is_empty() {
        fault
    } else {
        say!(lang, "mistake-did-you-mean", mistake = fault, name = near)
    };
    format!("secha: {fault}\n{}", say!(lang, "call-see-help"))
}
