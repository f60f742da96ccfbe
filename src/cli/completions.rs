//! `secha completions`: a script with which a shell completes the arguments.

use std::io::{self, Write};

use clap_complete::Shell;

use super::{Failure, help};
use crate::text::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-shell")]
    shell: Shell,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::command(lang), "secha", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
