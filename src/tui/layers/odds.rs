//! The odds from the present position.

use super::{Context, Layer, Press, Response};
use crate::text::say;
use crate::tui::forecast::Forecast;
use crate::tui::keymap::{self, Action, Place};
use crate::tui::panes::hints::Hints;
use crate::tui::panes::panel::Panel;

pub struct Odds(Forecast);

impl Odds {
    pub fn new(cx: Context<'_>) -> Self {
        Self(Forecast::start(cx.words.fight.clone(), cx.words.lang))
    }
}

impl Layer for Odds {
    fn place(&self) -> Place {
        Place::Menu
    }

    /// It stands in nobody's way: a key meant for the fight closes it and goes there.
    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        match press {
            Press::Free(key) if keymap::action(key, Place::Turn) != Some(Action::Odds) => {
                Response::PassOn
            }
            _ => Response::Close,
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let (title, text) = (say!(cx.words.lang, "layer-odds"), self.0.lines().to_vec());
        Panel { title, text, hints: Hints::default().without(&[Action::Next]), ..Panel::default() }
    }

    fn is_busy(&self) -> bool {
        self.0.is_pending()
    }

    fn tick(&mut self) -> bool {
        self.0.poll()
    }
}
