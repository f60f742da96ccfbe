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

/// A call that opens the dashboard, read without the subcommands: building those would delay the
/// first frame. `None` if it may be any other call, a wrong one included.
pub fn dashboard_call(arguments: &[OsString], lang: Lang) -> Option<ArgMatches> {
    let matches = Wording(lang).root().try_get_matches_from(arguments).ok()?;
    let file = matches.get_one::<PathBuf>("file");
    file.is_none_or(|file| file.extension().is_some()).then_some(matches)
}

pub fn command(lang: Lang) -> Command {
    let wording = Wording(lang);
    wording.root().help_template(wording.template(&LISTS)).subcommands(wording.subcommands())
}

/// The parts of the help: each one's heading, and clap's name for it.
const LISTS: [(&str, &str); 3] = [
    ("help-commands", "subcommands"),
    ("help-arguments", "positionals"),
    ("help-options", "options"),
];

/// Builds arguments with their help in one language.
#[derive(Clone, Copy)]
struct Wording(Lang);

impl Wording {
    fn root(self) -> Command {
        Command::new("secha")
            .bin_name("secha")
            .version(env!("CARGO_PKG_VERSION"))
            .about(say!(self.0, "help-about"))
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .disable_version_flag(true)
            .arg(self.file("FILE", "help-file-or-home"))
            .args(self.playing())
            .arg(self.choice("lang", &["en", "ru"], "help-lang").global(true))
            .arg(self.named("help", "help-help").action(ArgAction::Help).short('h').global(true))
            .arg(self.named("version", "help-version").action(ArgAction::Version).short('V'))
    }

    fn subcommands(self) -> [Command; 7] {
        let sub = |name: &'static str, about| {
            Command::new(name).about(say!(self.0, about)).help_template(self.template(&LISTS[1..]))
        };
        let required = |value, help| self.file(value, help).required(true);
        let flag = |name, help| self.named(name, help).action(ArgAction::SetTrue);
        let count = |name, most: u64, help| {
            let parser = RangedU64ValueParser::<u64>::new().range(1..=most);
            self.named(name, help).value_name("N").value_parser(parser)
        };
        let shell = Arg::new("shell")
            .value_name("SHELL")
            .value_parser(value_parser!(clap_complete::Shell))
            .required(true)
            .help("bash, elvish, fish, powershell, zsh")
            .hide_possible_values(true);
        [
            sub("run", "help-run")
                .arg(required("FILE", "help-file"))
                .args(self.playing())
                .arg(flag("json", "help-json")),
            sub("check", "help-check").arg(required("FILE", "help-files").num_args(1..)),
            sub("new", "help-new")
                .arg(required("DIR", "help-folder").value_hint(ValueHint::DirPath)),
            sub("simulate", "help-simulate").args([
                required("FILE", "help-file"),
                count("fights", MOST_FIGHTS, "help-fights"),
                count("threads", MOST_THREADS, "help-threads"),
                self.seed(),
                self.carry(),
                flag("json", "help-json"),
            ]),
            sub("watch", "help-watch").arg(self.file("SAVE", "help-save-or-latest")),
            sub("log", "help-log")
                .arg(required("SAVE", "help-saved-fight"))
                .arg(flag("players", "help-players")),
            sub("completions", "help-completions").arg(shell),
        ]
    }

    fn playing(self) -> [Arg; 5] {
        [
            self.seed(),
            self.choice("dice", &["players", "ask", "auto"], "help-dice"),
            self.choice("defence", &["auto", "ask"], "help-defence"),
            path(self.named("save", "help-save"), "FILE"),
            self.carry(),
        ]
    }

    fn seed(self) -> Arg {
        self.named("seed", "help-seed").value_name("N").value_parser(value_parser!(u64))
    }

    fn carry(self) -> Arg {
        path(self.named("carry", "help-carry"), "SAVE")
    }

    fn named(self, name: &'static str, help: &str) -> Arg {
        Arg::new(name).long(name).help(say!(self.0, help))
    }

    fn file(self, value: &'static str, help: &str) -> Arg {
        path(Arg::new("file").help(say!(self.0, help)), value)
    }

    fn choice(self, name: &'static str, words: &'static [&'static str], help: &str) -> Arg {
        let arg = self.named(name, help).value_name(words.join("|"));
        arg.value_parser(words.to_vec()).hide_possible_values(true)
    }

    fn template(self, lists: &[(&str, &str)]) -> String {
        let list =
            |(heading, tag): &(&str, &str)| format!("\n\n{}\n{{{tag}}}", say!(self.0, heading));
        let lists: String = lists.iter().map(list).collect();
        format!("{{about}}\n\n{} {{usage}}{lists}", say!(self.0, "help-usage"))
    }
}

fn path(arg: Arg, value: &'static str) -> Arg {
    arg.value_name(value).value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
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

    pub fn has_flag(&self, name: &str) -> bool {
        self.get(name).unwrap_or(false)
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
