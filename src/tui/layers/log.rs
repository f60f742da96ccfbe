//! The whole log, or one fighter's history, over the whole screen. The GM can go back to a line.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

use super::{Context, OverFight, PAGE, Response};
use crate::command::Command;
use crate::engine::FighterId;
use crate::text::say;
use crate::tui::component::{Component, Extent, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::whole_log::WholeLog;
use crate::tui::widgets::Hints;
use crate::view;

pub struct LogReader {
    about: Option<FighterId>,
    /// Counted from the latest entry.
    cursor: usize,
    back: usize,
}

impl LogReader {
    pub fn new(about: Option<FighterId>) -> Self {
        Self { about, cursor: 0, back: 0 }
    }

    fn log<'a>(&self, cx: Context<'a>) -> WholeLog<'a> {
        WholeLog {
            session: cx.session,
            narrator: cx.narrator,
            about: self.about,
            cursor: self.cursor,
        }
    }
}

impl Component<OverFight> for LogReader {
    fn key_context(&self) -> KeyContext {
        KeyContext::Reading
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let cursor = match press {
            Press::Bound(Action::Previous) => self.cursor + 1,
            Press::Bound(Action::Next) => self.cursor.saturating_sub(1),
            Press::Bound(Action::PageUp) => self.cursor + 2 * PAGE,
            Press::Bound(Action::PageDown) => self.cursor.saturating_sub(2 * PAGE),
            Press::Bound(Action::First) => usize::MAX,
            Press::Bound(Action::Last) => 0,
            Press::Bound(Action::Switch) => {
                let listed = view::listed_fighters(cx.narrator.fight);
                let next =
                    listed.iter().position(|who| Some(*who) == self.about).map_or(0, |at| at + 1);
                self.about = listed.get(next).copied();
                0
            }
            Press::Bound(Action::GoBack) => {
                let line = self.log(cx).chosen_line();
                return line.map_or(Response::Ignored, |line| {
                    Response::CloseAndRun(Command::GoBack(line))
                });
            }
            Press::Bound(Action::Accept) => return Response::Close,
            _ if press.is_key_of(Action::Log) => return Response::Close,
            _ => return Response::usual(press),
        };
        self.cursor = cursor.min(self.log(cx).entries().count().saturating_sub(1));
        Response::Changed
    }

    fn extent(&self) -> Extent {
        Extent::Whole
    }

    fn draw(&mut self, cx: Context<'_>, frame: &mut Frame<'_>) {
        let lang = cx.narrator.lang;
        let [log, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
        frame.render_stateful_widget(self.log(cx), log, &mut self.back);
        let keys = Hints::default()
            .with(Action::GoBack, say!(lang, "hint-go-back"))
            .with(Action::Switch, say!(lang, "hint-whose"));
        keys.draw(self.key_context(), lang, hints, frame);
    }
}
