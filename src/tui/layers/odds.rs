//! The odds from the present position.

use ratatui::text::Line;

use super::{Context, OverFight, Response};
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::forecast::Forecast;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Panel};
use crate::tui::theme;
use crate::tui::widgets::{self, Hints};

const BAR_WIDTH: usize = 40;

pub struct OddsLayer(Forecast);

impl OddsLayer {
    pub fn new(cx: Context<'_>) -> Self {
        Self(Forecast::start(cx.narrator.fight.clone(), cx.narrator.lang, cx.waker))
    }
}

impl Component<OverFight> for OddsLayer {
    fn key_context(&self) -> KeyContext {
        KeyContext::Reading
    }

    /// Any key closes it, and all but Esc and its own key then go to the fight.
    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        let closes = press == Press::Bound(Action::Close) || press.is_key_of(Action::Odds);
        if closes { Response::Close } else { Response::PassOn }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let hints = Hints::default().with(Action::Close, say!(cx.narrator.lang, "hint-back"));
        let hints = hints.without(&[Action::Next, Action::Switch, Action::Quit]);
        let panel = Panel::asking(say!(cx.narrator.lang, "layer-odds"), hints);
        let chances = self.0.chances();
        let shape = ListShape::Rows(chances.len());
        panel.text(self.0.lines().to_vec()).list(shape, chances.len(), None, move |place| {
            let (side, chance) = chances[place];
            let style = theme::whole_side(cx.narrator.fight, side);
            let percent = (chance * 100.0).round() as u32;
            let bar = Line::from_iter(widgets::bar(percent, 100, BAR_WIDTH, style));
            Item {
                label: cx.narrator.side(side),
                label_style: style,
                detail: bar.to_string(),
                detail_style: style,
                ..Item::default()
            }
        })
    }

    fn tick(&mut self) -> bool {
        self.0.poll()
    }
}
