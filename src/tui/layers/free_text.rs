//! A line of free text: a note, or what is done to the surroundings.

use super::{Context, Layer, Press, Response};
use crate::engine::{Input, Ruling};
use crate::names::plain_line;
use crate::text::say;
use crate::tui::field::Field;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::Panel;
use crate::tui::widgets::Hints;

pub struct FreeText {
    kind: FreeTextKind,
    field: Field,
}

#[derive(PartialEq)]
enum FreeTextKind {
    Note,
    /// Text that was begun at a question, and may be kept as a note.
    Stray,
    Interaction,
}

impl FreeText {
    pub fn note() -> Self {
        Self { kind: FreeTextKind::Note, field: Field::default() }
    }

    pub fn stray(text: String) -> Self {
        Self { kind: FreeTextKind::Stray, field: Field::with(text) }
    }

    pub fn interaction() -> Self {
        Self { kind: FreeTextKind::Interaction, field: Field::default() }
    }
}

impl Layer for FreeText {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) => match plain_line(self.field.text()) {
                text if self.kind == FreeTextKind::Interaction => {
                    Response::run(Input::Interact(text))
                }
                text if text.is_empty() => Response::Close,
                text => Response::run(Ruling::Note(text)),
            },
            _ => Response::typing(&mut self.field, press, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let hints = Hints::accept(say!(lang, "hint-done")).without(&[Action::Switch, Action::Next]);
        let (request, help) = match self.kind {
            FreeTextKind::Note => ("layer-note", "layer-note-help"),
            FreeTextKind::Stray => ("layer-stray", "layer-stray-help"),
            FreeTextKind::Interaction => ("layer-interact", "layer-interact-help"),
        };
        Panel::asking(say!(lang, request), hints).field(&self.field).text([say!(lang, help)])
    }
}
