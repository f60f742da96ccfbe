//! `secha log`: the account of a saved fight.

use std::path::PathBuf;

use clap::ValueHint;

use super::{Failure, complain, output};
use crate::session::Session;
use crate::text::Lang;
use crate::view::{self, PlayerView};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-saved-fight", value_hint = ValueHint::FilePath)]
    save: PathBuf,
    #[arg(long, help = "help-players")]
    players: bool,
    #[arg(long, help = "help-brief")]
    brief: bool,
    #[arg(long, help = "help-output", value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let opened = Session::read(&args.save)?;
    if let Some(warning) = opened.warning(lang) {
        complain(&warning);
    }
    let text = if args.brief {
        view::recap(&opened.session, lang)
    } else if args.players {
        PlayerView::with_whole_log(&opened.session, lang).markdown()
    } else {
        view::markdown(&opened.session, lang)
    };
    output(&text, args.output.as_deref(), lang)
}
