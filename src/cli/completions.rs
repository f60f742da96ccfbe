//! `secha completions`: a script with which a shell completes the arguments.

use std::io::{self, Write};

use clap_complete::Shell;

use super::{Failure, help};
use crate::text::Lang;

/// After a file, completion goes on as if it had not been typed.
const ZSH_AFTER_A_FILE: &str = "[[ $line[1] == *.* ]] && { words[1]=secha; _secha; return }";

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-shell")]
    shell: Shell,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::command(lang), "secha", &mut script);
    if args.shell == Shell::Zsh {
        script = share_first_word(&String::from_utf8_lossy(&script)).into_bytes();
    }
    Ok(io::stdout().write_all(&script)?)
}

/// The generated script expects FILE first and the subcommand second, so after `secha run` it
/// completes nothing. This makes the first word either of the two.
fn share_first_word(zsh_script: &str) -> String {
    let lines = zsh_script.split_inclusive('\n').filter(|line| !line.starts_with("'::file "));
    lines
        .collect::<String>()
        .replace("$line[2]", "$line[1]")
        .replace(":: :_secha_commands", ": :{_secha_commands; _files}")
        .replace("case $line[1] in", &format!("{ZSH_AFTER_A_FILE}\n        case $line[1] in"))
}
