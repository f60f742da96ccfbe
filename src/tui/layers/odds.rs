//! The odds from the present position.

use super::{Context, Layer, Press, Response};
use crate::text::say;
use crate::tui::forecast::Forecast;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::Panel;
use crate::tui::widgets::Hints;

pub struct OddsLayer(Forecast);

impl OddsLayer {
    pub fn new(cx: Context<'_>) -> Self {
        Self(Forecast::start(cx.narrator.fight.clone(), cx.narrator.lang, cx.waker))
    }
}

impl Layer for OddsLayer {
    fn place(&self) -> KeyContext {
        KeyContext::Reading
    }

    /// It stands in nobody's way: any other key closes it and goes to the fight.
    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        let closes = press == Press::Bound(Action::Close) || press.is_key_of(Action::Odds);
        if closes { Response::Close } else { Response::PassOn }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let hints = Hints::default().with(Action::Close, say!(cx.narrator.lang, "hint-back"));
        let hints = hints.without(&[Action::Next, Action::Switch, Action::Quit]);
        Panel::asking(say!(cx.narrator.lang, "layer-odds"), hints).text(self.0.lines().to_vec())
    }

    fn tick(&mut self) -> bool {
        self.0.poll()
    }
}
