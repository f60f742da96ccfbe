//! The players' view on the GM's own screen, for a turned laptop.

use ratatui::layout::Rect;

use super::{Context, Layer, Press, Response};
use crate::tui::canvas::Canvas;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::{self, hints::Hints};
use crate::tui::split;

pub struct PlayersView;

impl Layer for PlayersView {
    fn place(&self) -> KeyContext {
        KeyContext::Reading
    }

    /// Other keys do nothing, so that a player's elbow cannot bring the GM's screen back.
    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        match press {
            _ if press.is_key_of(Action::PlayersView) => Response::Close,
            _ => Response::usual(press),
        }
    }

    fn cover(&self, cx: Context<'_>, area: Rect, canvas: &mut Canvas) -> bool {
        let lang = cx.narrator.lang;
        let [view, hints] = split::bottom(area, 1);
        panes::players::draw(cx.session, lang, view, canvas);
        Hints::default().without(&[Action::Switch, Action::Next, Action::Quit]).draw(
            self.place(),
            lang,
            hints,
            canvas,
        );
        true
    }
}
