//! Offers to override a rule that has refused something.

use super::{Context, OverFight, Response};
use crate::engine::Refusal;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Notice, Panel};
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

impl Component<OverFight> for Allow {
    fn key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    /// Any other key was typed ahead for an answer that never came, so it calls everything off.
    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => {
                self.then.take().map_or(Response::Close, Response::Force)
            }
            Press::Bound(_) | Press::Row(_) => Response::Close,
            Press::Free(_) => Response::GiveUp(Notice::Error(cx.narrator.refusal(self.refusal))),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let hints = Hints::accept(say!(lang, "hint-allow")).without(&[Action::Next, Action::Quit]);
        let situation =
            say!(lang, "layer-allow-reason", reason = cx.narrator.refusal(self.refusal));
        let panel = Panel { situation, ..Panel::asking(say!(lang, "layer-allow"), hints) };
        panel.text([say!(lang, "layer-allow-help")])
    }
}
