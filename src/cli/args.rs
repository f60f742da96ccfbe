//! The arguments that the program takes. Each subcommand's own are in its file.
//!
//! Every `help` and `about` is the id of a message, which [`super::help`] puts into the user's
//! language. A doc comment on a field would replace it, so fields have plain comments.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};

use super::{check, completions, import, log, new, party, run, simulate, watch};
use crate::command::{DEFENCE_MODES, DICE_MODES, DefenceMode, DiceMode, Twins};
use crate::launch::Launch;
use crate::names::plain_path;
use crate::text::Lang;

#[derive(Parser)]
#[command(name = "secha", bin_name = "secha", version, about = "help-about")]
pub struct Cli {
    #[arg(help = "help-file-or-home", value_hint = ValueHint::AnyPath)]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub play: PlayOptions,
    #[command(subcommand)]
    pub subcommand: Option<CliCommand>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    #[command(about = "help-run")]
    Run(run::Args),
    #[command(about = "help-check")]
    Check(check::Args),
    #[command(about = "help-new")]
    New(new::Args),
    #[command(about = "help-import")]
    Import(import::Args),
    #[command(about = "help-simulate")]
    Simulate(simulate::Args),
    #[command(about = "help-watch")]
    Watch(watch::Args),
    #[command(about = "help-log")]
    Log(log::Args),
    #[command(about = "help-party")]
    Party(party::Args),
    #[command(about = "help-completions")]
    Completions(completions::Args),
}

// How a fight begins, whether it is then played or simulated.
#[derive(Args)]
pub struct StartOptions {
    #[arg(long, help = "help-seed", value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, help = "help-carry", value_name = "SAVE", value_hint = ValueHint::FilePath)]
    pub carry: Option<PathBuf>,
}

// How a fight is played, on the dashboard or by `run`.
#[derive(Args)]
pub struct PlayOptions {
    #[command(flatten)]
    start: StartOptions,
    #[arg(long, help = "help-dice", value_name = "players|ask|auto")]
    #[arg(value_parser = one_of(&DICE_MODES))]
    dice: Option<DiceMode>,
    #[arg(long, help = "help-defence", value_name = "auto|ask")]
    #[arg(value_parser = one_of(&DEFENCE_MODES))]
    defence: Option<DefenceMode>,
    #[arg(long, help = "help-save", value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
}

impl Cli {
    /// An option may stand before the subcommand as well as after it. This hands such options to
    /// the subcommand, and fails with the first argument for which it has no use.
    pub fn pass_options_on(&mut self) -> Result<(), String> {
        match &mut self.subcommand {
            None => return Ok(()),
            Some(CliCommand::Run(args)) => args.play.take_from(&mut self.play),
            Some(CliCommand::Simulate(args)) => args.start.take_from(&mut self.play.start),
            Some(_) => {}
        }
        let file = self.file.as_deref().map(plain_path);
        file.or_else(|| self.play.first_given().map(String::from)).map_or(Ok(()), Err)
    }
}

impl StartOptions {
    fn take_from(&mut self, earlier: &mut Self) {
        take_option(&mut self.seed, &mut earlier.seed);
        take_option(&mut self.carry, &mut earlier.carry);
    }

    pub fn launch(self, lang: Lang) -> Launch {
        Launch { lang, seed: self.seed, carry: self.carry, ..Launch::default() }
    }
}

impl PlayOptions {
    fn take_from(&mut self, earlier: &mut Self) {
        self.start.take_from(&mut earlier.start);
        take_option(&mut self.dice, &mut earlier.dice);
        take_option(&mut self.defence, &mut earlier.defence);
        take_option(&mut self.save, &mut earlier.save);
    }

    fn first_given(&self) -> Option<&'static str> {
        let Self { start: StartOptions { seed, carry }, dice, defence, save } = self;
        let options = [
            ("--seed", seed.is_some()),
            ("--carry", carry.is_some()),
            ("--dice", dice.is_some()),
            ("--defence", defence.is_some()),
            ("--save", save.is_some()),
        ];
        options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    pub fn launch(self, lang: Lang) -> Launch {
        Launch {
            dice: self.dice,
            defence: self.defence,
            save: self.save,
            ..self.start.launch(lang)
        }
    }
}

/// Of an option given both before and after the subcommand, the later counts.
fn take_option<T>(later: &mut Option<T>, earlier: &mut Option<T>) {
    *later = later.take().or(earlier.take());
}

/// Accepts the English words of a table of the command language.
fn one_of<T>(table: &'static [(Twins, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(table.iter().map(|([english, _], _)| english)).try_map(|word| {
        let found = table.iter().find(|([english, _], _)| *english == word);
        found.map(|(_, value)| *value).ok_or(word)
    })
}
