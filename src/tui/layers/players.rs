//! The players' view on the GM's own screen, for a turned laptop.

use super::{Context, OverFight, Response};
use crate::text::say;
use crate::tui::component::{Component, Extent, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::players::PlayersScreen;
use crate::tui::widgets::Hints;
use crate::view::PlayerView;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

pub struct PlayersLayer;

impl Component<OverFight> for PlayersLayer {
    fn key_context(&self) -> KeyContext {
        KeyContext::Reading
    }

    /// Other keys do nothing, so that a player's elbow cannot bring the GM's screen back.
    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        match press {
            _ if press.is_key_of(Action::PlayersView) => Response::Close,
            _ => Response::usual(press),
        }
    }

    fn extent(&self) -> Extent {
        Extent::Whole
    }

    fn draw(&mut self, cx: Context<'_>, frame: &mut Frame<'_>) {
        let lang = cx.narrator.lang;
        let [view, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
        frame.render_widget(PlayersScreen(&PlayerView::of(cx.session, lang)), view);
        Hints::default()
            .with(Action::Page, say!(lang, "page-hint-link"))
            .without(&[Action::Switch, Action::Next, Action::Quit])
            .draw(self.key_context(), lang, hints, frame);
    }
}
