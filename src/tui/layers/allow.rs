//! The way through a refusal: one more key allows it.

use super::{Context, Layer, Press, Response};
use crate::engine::Refusal;
use crate::text::say;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::panel::{Notice, Panel};
use crate::tui::widgets::Hints;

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
    fn place(&self) -> KeyContext {
        KeyContext::Menu
    }

    /// Any other key was typed ahead for an answer that never came, so it calls everything off.
    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => {
                self.then.take().map_or(Response::Close, Response::Force)
            }
            Press::Bound(_) => Response::Close,
            Press::Free(_) => Response::GiveUp(Notice::Error(cx.narrator.refusal(self.refusal))),
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let lang = cx.narrator.lang;
        Panel {
            title: say!(lang, "layer-allow"),
            text: vec![
                say!(lang, "layer-allow-reason", reason = cx.narrator.refusal(self.refusal)),
                say!(lang, "layer-allow-help"),
            ],
            hints: Hints::accept(say!(lang, "hint-allow")).without(&[Action::Next]),
            ..Panel::default()
        }
    }
}
