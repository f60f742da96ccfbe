//! `secha import`: a spreadsheet's rows as creatures.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::{Failure, complain};
use crate::content;
use crate::import::{self, Creature, Destination};
use crate::names::plain_path;
use crate::text::{Lang, say};
use crate::workshop::{Files, Kind, Value};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-table", value_name = "FILE", value_hint = ValueHint::FilePath)]
    table: PathBuf,
    #[arg(long, help = "help-into", value_name = "FILE", value_hint = ValueHint::FilePath)]
    into: Option<PathBuf>,
    #[arg(long, help = "help-update", requires = "into")]
    update: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let import = import::read_file(&args.table).map_err(|error| {
        Failure::Message(format!("{}: {}", plain_path(&args.table), error.say(lang)))
    })?;
    let outcome = match &args.into {
        Some(file) => write(&import.creatures, file, args.update, lang),
        None => print(&import.creatures, lang),
    };
    import.remarks.iter().for_each(|remark| complain(&remark.say(lang)));
    outcome.and(if import.is_whole() { Ok(()) } else { Err(Failure::Reported) })
}

fn print(creatures: &[Creature], lang: Lang) -> Result<(), Failure> {
    let records = creatures.iter().map(|creature| creature.to_value(lang)).collect();
    let file = Value::record([("creatures", Value::List(records))]);
    Ok(write!(io::stdout(), "{}", file.to_file())?)
}

fn write(creatures: &[Creature], into: &Path, updates: bool, lang: Lang) -> Result<(), Failure> {
    let file = content::tidy(&std::path::absolute(into)?);
    // In a campaign, a name may be taken in another of its files.
    let main = content::campaign_of(&file).unwrap_or_else(|| file.clone());
    let mut files = Files::open(&main, std::slice::from_ref(&file));
    let destination = Destination { files: &files, file: &file, kind: Kind::Creature };
    let (taken, left_out): (Vec<_>, Vec<_>) =
        creatures.iter().partition(|it| updates || destination.namesake(it).is_none());

    let mut edit = files.edit();
    destination.add(taken.iter().copied(), &mut edit, lang);
    let written = files.commit(&edit).map_err(|error| Failure::Message(error.say(lang)))?;
    written.remark(lang).iter().for_each(|remark| complain(remark));
    for creature in &left_out {
        complain(&say!(lang, "import-exists", name = &creature.name));
    }
    writeln!(
        io::stdout(),
        "{}: {}",
        plain_path(into),
        say!(lang, "import-added", count = taken.len())
    )?;
    if left_out.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
