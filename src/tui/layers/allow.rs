//! The way through a refusal: one more key allows it.

use super::{Context, Layer, Press, Response};
use crate::engine::Refusal;
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, Place};
use crate::tui::panes::hints::Hints;
use crate::tui::panes::panel::Panel;

pub struct Allow {
    refusal: Refusal,
    then: Option<Box<Response>>,
}

impl Allow {
    pub fn new(refusal: Refusal, then: Response) -> Self {
        Self { refusal, then: Some(Box::new(then)) }
    }
}

impl Layer for Allow {
    fn place(&self) -> Place {
        Place::Menu
    }

    /// Any other key calls the offer off, so that an Enter typed later allows nothing by accident.
    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => {
                self.then.take().map_or(Response::Close, Response::Force)
            }
            Press::Free(Key::Char(c)) if c.is_ascii_digit() => Response::Do(Action::Stray),
            _ => Response::Close,
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let lang = cx.words.lang;
        Panel {
            title: say!(lang, "layer-allow"),
            text: vec![
                say!(lang, "layer-allow-reason", reason = cx.words.refusal(self.refusal)),
                say!(lang, "layer-allow-help"),
            ],
            hints: Hints::accept(say!(lang, "hint-allow")).without(&[Action::Next]),
            ..Panel::default()
        }
    }
}
