//! `secha log`: the account of a saved fight.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;

use super::{Failure, complain};
use crate::session::Session;
use crate::text::Lang;
use crate::view::{self, PlayerView};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-saved-fight", value_hint = ValueHint::FilePath)]
    save: PathBuf,
    #[arg(long, help = "help-players")]
    players: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let opened = Session::read(&args.save)?;
    if let Some(warning) = opened.warning(lang) {
        complain(&warning);
    }
    let text = match args.players {
        true => PlayerView::with_whole_log(&opened.session, lang).markdown(),
        false => view::markdown(&opened.session, lang),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
