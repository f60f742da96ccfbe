//! `secha import`: a spreadsheet's rows as creatures.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;

use super::{Failure, complain};
use crate::import;
use crate::names::plain_path;
use crate::text::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-table", value_name = "FILE", value_hint = ValueHint::FilePath)]
    table: PathBuf,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let import = import::read_file(&args.table).map_err(|error| {
        Failure::Message(format!("{}: {}", plain_path(&args.table), error.say(lang)))
    })?;
    let records = import.creatures.iter().map(|it| format!("        {},\n", it.to_ron(lang)));
    writeln!(io::stdout(), "(\n    creatures: [\n{}    ],\n)", records.collect::<String>())?;
    import.remarks.iter().for_each(|remark| complain(&remark.say(lang)));
    if import.is_whole() { Ok(()) } else { Err(Failure::Reported) }
}
