//! Choosing the user's language, and putting the help into it.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command, CommandFactory};

use super::args::Cli;
use crate::text::{Lang, say};

/// What stands for a value in the help, with the id of the message that translates it.
const PLACEHOLDERS: [(&str, &str); 6] = [
    ("FILE", "help-name-file"),
    ("SAVE", "help-name-save"),
    ("DIR", "help-name-folder"),
    ("HERO", "help-name-hero"),
    ("SHELL", "help-name-shell"),
    ("ADDRESS", "help-name-address"),
];

/// `--lang` is read ahead of the other arguments, since complaints about them are given in it.
pub fn language(arguments: &[OsString]) -> Lang {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let chosen = words.iter().enumerate().rev().find_map(|(place, word)| match &**word {
        "--lang" => words.get(place + 1).map(|code| code.to_string()),
        word => word.strip_prefix("--lang=").map(String::from),
    });
    let mut preferred = chosen.into_iter().chain(sys_locale::get_locales());
    preferred.find_map(|locale| language_of(&locale)).unwrap_or_default()
}

/// The language of a locale such as `ru-RU`, if we have it.
fn language_of(locale: &str) -> Option<Lang> {
    match locale.split(['-', '_']).next()?.to_lowercase().as_str() {
        // These ask for no translation, whatever is preferred after them.
        "c" | "posix" => Some(Lang::En),
        code => Lang::ALL.into_iter().find(|lang| lang.code() == code),
    }
}

/// All that the program takes, with its help in this language.
pub fn command(lang: Lang) -> Command {
    let option = |name: &'static str, help: &'static str| Arg::new(name).long(name).help(help);
    let codes = Lang::ALL.map(Lang::code);
    // Clap's own `--help` and `--version` describe themselves in English.
    let command = Cli::command()
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .next_display_order(None)
        .args([
            option("lang", "help-lang")
                .value_name(codes.join("|"))
                .value_parser(codes)
                .global(true),
            option("help", "help-help").short('h').action(ArgAction::Help).global(true),
            option("version", "help-version").short('V').action(ArgAction::Version),
        ]);
    translate(command, lang)
}

/// The help or the version, as it is printed. Clap has no setting for this one placeholder.
pub fn text(shown: &clap::Error, lang: Lang) -> String {
    shown.to_string().replace("[OPTIONS]", &format!("[{}]", say!(lang, "help-name-options")))
}

/// Replaces each message id by its message.
fn translate(command: Command, lang: Lang) -> Command {
    let message = |id: Option<&StyledStr>| id.map(|id| say!(lang, &id.to_string()));
    let about = message(command.get_about()).unwrap_or_default();
    let template = template(&command, lang);
    command
        .about(about)
        .help_template(template)
        .subcommand_value_name(say!(lang, "help-name-command"))
        .mut_args(|arg| {
            let arg = translate_placeholder(arg, lang);
            let help = message(arg.get_help()).unwrap_or_default();
            let takes_values = arg.get_action().takes_values();
            arg.help(help).hide_possible_values(takes_values).hide_default_value(takes_values)
        })
        .mut_subcommands(|subcommand| translate(subcommand, lang))
}

fn translate_placeholder(arg: Arg, lang: Lang) -> Arg {
    let placeholder = arg.get_value_names().and_then(|names| names.first());
    match PLACEHOLDERS.iter().find(|(english, _)| placeholder.is_some_and(|it| it == english)) {
        Some((_, id)) => arg.value_name(say!(lang, id)),
        None => arg,
    }
}

fn template(command: &Command, lang: Lang) -> String {
    let section = |heading, tag| format!("\n\n{}\n{{{tag}}}", say!(lang, heading));
    let mut template = format!("{{about}}\n\n{} {{usage}}", say!(lang, "help-usage"));
    if command.has_subcommands() {
        template += &section("help-commands", "subcommands");
    }
    template + &section("help-arguments", "positionals") + &section("help-options", "options")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_are_consistent_and_every_one_has_help() {
        for lang in Lang::ALL {
            let root = command(lang);
            let commands = root.get_subcommands().chain([&root]);
            for arg in commands.flat_map(Command::get_arguments) {
                assert!(
                    arg.get_help().is_some_and(|help| help.to_string().contains(' ')),
                    "{arg:?}"
                );
            }
            root.debug_assert();
        }
    }
}
