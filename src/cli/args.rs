//! The arguments that the program takes, with their help in the user's language.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Arg, ArgAction, ArgMatches, Command, Id, ValueHint, value_parser};

use crate::command::{DefenceMode, DiceMode};
use crate::launch::Launch;
use crate::names::plain_path;
use crate::text::{Lang, say};

const MOST_FIGHTS: u64 = 1_000_000_000_000;
const MOST_THREADS: u64 = 1_024;

/// Read ahead of the rest, since help and complaints about the rest are given in it.
pub fn language(arguments: &[OsString]) -> Lang {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let chosen = words.iter().enumerate().rev().find_map(|(place, word)| match &**word {
        "--lang" => words.get(place + 1).map(|code| code.to_string()),
        word => word.strip_prefix("--lang=").map(String::from),
    });
    let code = chosen.or_else(sys_locale::get_locale).unwrap_or_default().to_lowercase();
    Lang::ALL.into_iter().find(|lang| code.starts_with(lang.code())).unwrap_or_default()
}

pub fn command(lang: Lang) -> Command {
    let option = |name: &'static str, value: &'static str, help| {
        Arg::new(name).long(name).value_name(value).help(say!(lang, help))
    };
    let flag = |name: &'static str, help, action| {
        Arg::new(name).long(name).action(action).help(say!(lang, help))
    };
    let path = |arg: Arg| arg.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath);
    let file =
        |value: &'static str, help| path(Arg::new("file").value_name(value).help(say!(lang, help)));
    let choice = |name, words: &'static [&'static str], help| {
        Arg::new(name)
            .long(name)
            .value_name(words.join("|"))
            .value_parser(words.to_vec())
            .help(say!(lang, help))
            .hide_possible_values(true)
    };
    let count = |name, most: u64, help| {
        option(name, "N", help).value_parser(RangedU64ValueParser::<u64>::new().range(1..=most))
    };

    let seed = option("seed", "N", "help-seed").value_parser(value_parser!(u64));
    let carry = path(option("carry", "SAVE", "help-carry"));
    let json = flag("json", "help-json", ArgAction::SetTrue);
    let playing = [
        seed.clone(),
        choice("dice", &["players", "ask", "auto"], "help-dice"),
        choice("defence", &["auto", "ask"], "help-defence"),
        path(option("save", "FILE", "help-save")),
        carry.clone(),
    ];
    let template = |lists: &[(&str, &str)]| {
        let list =
            |(heading, tag): &(&str, &str)| format!("\n\n{}\n{{{tag}}}", say!(lang, heading));
        let lists: String = lists.iter().map(list).collect();
        format!("{{about}}\n\n{} {{usage}}{lists}", say!(lang, "help-usage"))
    };
    let lists = [
        ("help-commands", "subcommands"),
        ("help-arguments", "positionals"),
        ("help-options", "options"),
    ];
    let sub = |name: &'static str, about| {
        Command::new(name).about(say!(lang, about)).help_template(template(&lists[1..]))
    };
    let shell =
        Arg::new("shell").value_name("SHELL").value_parser(value_parser!(clap_complete::Shell));

    Command::new("secha")
        .bin_name("secha")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say!(lang, "help-about"))
        .help_template(template(&lists))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(file("FILE", "help-file-or-home"))
        .args(&playing)
        .arg(choice("lang", &["en", "ru"], "help-lang").global(true))
        .arg(flag("help", "help-help", ArgAction::Help).short('h').global(true))
        .arg(flag("version", "help-version", ArgAction::Version).short('V'))
        .subcommands([
            sub("run", "help-run")
                .arg(file("FILE", "help-file").required(true))
                .args(&playing)
                .arg(&json),
            sub("check", "help-check").arg(file("FILE", "help-files").required(true).num_args(1..)),
            sub("new", "help-new")
                .arg(file("DIR", "help-folder").required(true).value_hint(ValueHint::DirPath)),
            sub("simulate", "help-simulate").arg(file("FILE", "help-file").required(true)).args([
                count("fights", MOST_FIGHTS, "help-fights"),
                count("threads", MOST_THREADS, "help-threads"),
                seed,
                carry,
                json,
            ]),
            sub("watch", "help-watch").arg(file("SAVE", "help-save-or-latest")),
            sub("log", "help-log").arg(file("SAVE", "help-saved-fight").required(true)),
            sub("completions", "help-completions").arg(
                shell
                    .required(true)
                    .help("bash, elvish, fish, powershell, zsh")
                    .hide_possible_values(true),
            ),
        ])
}

/// A parsed call. An option may stand before the subcommand or after it.
pub struct Call<'a> {
    pub lang: Lang,
    pub subcommand: &'a str,
    own: &'a ArgMatches,
    root: &'a ArgMatches,
}

impl<'a> Call<'a> {
    pub fn new(root: &'a ArgMatches, lang: Lang) -> Self {
        let (subcommand, own) = root.subcommand().unwrap_or(("", root));
        Self { lang, subcommand, own, root }
    }

    pub fn get<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        [self.own, self.root].into_iter().find_map(|given| given.try_get_one(name).ok()?.cloned())
    }

    /// Something given before the subcommand that the subcommand has no use for.
    pub fn stray_argument(&self, root: &Command) -> Option<String> {
        let own = root.find_subcommand(self.subcommand)?;
        if let Some(file) = self.root.get_one::<PathBuf>("file") {
            return Some(plain_path(file));
        }
        let is_known =
            |id: &&Id| *id == "lang" || own.get_arguments().any(|known| known.get_id() == *id);
        self.root.ids().find(|id| !is_known(id)).map(|id| format!("--{id}"))
    }

    /// For a subcommand that requires one.
    pub fn file(&self) -> PathBuf {
        self.get("file").unwrap_or_default()
    }

    pub fn files(&self) -> impl Iterator<Item = &'a PathBuf> {
        self.own.get_many("file").into_iter().flatten()
    }

    pub fn wants_json(&self) -> bool {
        self.get("json").unwrap_or(false)
    }

    pub fn launch(&self) -> Launch {
        Launch {
            lang: self.lang,
            seed: self.get("seed"),
            dice: self.get::<String>("dice").and_then(|word| DiceMode::named(&word)),
            defence: self.get::<String>("defence").and_then(|word| DefenceMode::named(&word)),
            save: self.get("save"),
            carry: self.get("carry"),
        }
    }
}
