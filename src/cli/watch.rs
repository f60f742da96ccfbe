//! `secha watch`: the players' view of a running fight.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;

use super::{Failure, no_terminal, terminal_options};
use crate::save::SaveDir;
use crate::text::{Lang, say};
use crate::tui::{self, EventLoop, Watch};
use crate::web::Address;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-save-or-latest", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
    #[arg(long, help = "page-help-web", value_name = "ADDRESS")]
    web: Option<Option<String>>,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let mut watch = match args.save {
        Some(path) => Watch::of_save(&path, SaveDir::of_user(), lang)?,
        None => Watch::of_play(SaveDir::of_user(), lang),
    };
    if let Some(address) = args.web {
        if let Some(address) = address {
            let address = address.parse::<Address>();
            watch.phones.set_address(address.map_err(|why| Failure::Usage(why.say(lang)))?);
        }
        watch.phones.serve().map_err(|why| Failure::Message(why.say(lang)))?;
    }
    if tui::is_available() {
        return Ok(EventLoop::default().run(watch, terminal_options())?);
    }
    watch.phones.link().ok_or_else(|| no_terminal(lang))?;
    let announce =
        |link: &str| writeln!(io::stdout(), "{}", say!(lang, "page-serving", link = link));
    Ok(watch.serve_unseen(announce)?)
}
