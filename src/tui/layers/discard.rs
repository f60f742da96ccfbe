//! The one confirmation: a command would put many undone ones beyond the reach of redo.

use super::{Context, OverFight, Response};
use crate::command::Command;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::panel::{Notice, Panel};
use crate::tui::widgets::Hints;

/// Up to this many undone commands are thrown away without a word.
pub const MOST_UNASKED: usize = 5;

pub struct Discard(pub Vec<Command>);

impl Component<OverFight> for Discard {
    fn key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    /// Only Delete confirms, since nobody types it ahead. Any other key keeps the undone commands.
    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press.is_key_of(Action::Leave) {
            return Response::Discard(std::mem::take(&mut self.0));
        }
        let key = keymap::key_name(Action::Redo);
        Response::GiveUp(Notice::Info(say!(cx.narrator.lang, "notice-undone-kept", key = key)))
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let count = cx.session.undone_count();
        let hints = Hints::accept(say!(lang, "hint-keep-undone"))
            .with(Action::Leave, say!(lang, "hint-discard"))
            .without(&[Action::Next, Action::Quit]);
        let help = say!(lang, "layer-discard-help", key = keymap::key_name(Action::Leave));
        Panel::asking(say!(lang, "layer-discard", count = count), hints).text([help])
    }
}
