//! The whole log, or one fighter's history, over the whole screen.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::{Context, Layer, PAGE, Press, Response};
use crate::engine::FighterId;
use crate::text::say;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::whole_log::WholeLog;
use crate::tui::widgets::Hints;
use crate::view;

pub struct LogReader {
    about: Option<FighterId>,
    back: usize,
}

impl LogReader {
    pub fn new(about: Option<FighterId>) -> Self {
        Self { about, back: 0 }
    }

    fn log<'a>(&self, cx: Context<'a>) -> WholeLog<'a> {
        WholeLog { session: cx.session, narrator: cx.narrator, about: self.about, back: self.back }
    }
}

impl Layer for LogReader {
    fn place(&self) -> KeyContext {
        KeyContext::Reading
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let back = match press {
            Press::Bound(Action::Previous) => self.back + 1,
            Press::Bound(Action::Next) => self.back.saturating_sub(1),
            Press::Bound(Action::PageUp) => self.back + 2 * PAGE,
            Press::Bound(Action::PageDown) => self.back.saturating_sub(2 * PAGE),
            Press::Bound(Action::First) => usize::MAX,
            Press::Bound(Action::Last) => 0,
            Press::Bound(Action::Switch) => {
                let listed = view::listed_fighters(cx.narrator.fight);
                let next =
                    listed.iter().position(|who| Some(*who) == self.about).map_or(0, |at| at + 1);
                self.about = listed.get(next).copied();
                0
            }
            Press::Bound(Action::Accept) => return Response::Close,
            _ if press.is_key_of(Action::Log) => return Response::Close,
            _ => return Response::usual(press),
        };
        self.back = back.min(self.log(cx).entries().count().saturating_sub(PAGE));
        Response::Changed
    }

    fn cover(&self, cx: Context<'_>, area: Rect, frame: &mut Frame<'_>) -> bool {
        let lang = cx.narrator.lang;
        let [log, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        frame.render_widget(self.log(cx), log);
        let keys = Hints::default().with(Action::Switch, say!(lang, "hint-whose"));
        keys.draw(self.place(), lang, hints, frame);
        true
    }
}
