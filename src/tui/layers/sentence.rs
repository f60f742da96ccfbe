//! A line of free text: a note, or what is done to the surroundings.

use super::{Context, Layer, Press, Response};
use crate::engine::{Input, Ruling};
use crate::names::plain_line;
use crate::text::say;
use crate::tui::field::Field;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::panel::Panel;
use crate::tui::widgets::Hints;

pub struct Sentence {
    is_note: bool,
    field: Field,
}

impl Sentence {
    pub fn note() -> Self {
        Self { is_note: true, field: Field::default() }
    }

    pub fn interaction() -> Self {
        Self { is_note: false, field: Field::default() }
    }
}

impl Layer for Sentence {
    fn place(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => match plain_line(self.field.text()) {
                text if !self.is_note => Response::run(Input::Interact(text)),
                text if text.is_empty() => Response::Close,
                text => Response::run(Ruling::Note(text)),
            },
            _ => Response::typing(&mut self.field, press),
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let lang = cx.narrator.lang;
        let (title, help) = match self.is_note {
            true => ("layer-note", "layer-note-help"),
            false => ("offer-interact", "layer-interact-help"),
        };
        Panel {
            title: say!(lang, title),
            text: vec![say!(lang, help)],
            field: Some(self.field.clone()),
            hints: Hints::accept(say!(lang, "hint-done")).without(&[Action::Switch, Action::Next]),
            ..Panel::default()
        }
    }
}
