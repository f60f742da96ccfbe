//! A line of free text: a note, or what is done to the surroundings.

use super::{Context, OverFight, Response};
use crate::engine::{Input, Ruling};
use crate::names::plain_line;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::KeyContext;
use crate::tui::panel::Panel;
use crate::tui::prompt::{Prompt, Typed};

pub struct FreeText {
    kind: FreeTextKind,
    prompt: Prompt,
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
        Self { kind: FreeTextKind::Note, prompt: Prompt::default() }
    }

    pub fn stray(text: String) -> Self {
        Self { kind: FreeTextKind::Stray, prompt: Prompt::with(text) }
    }

    pub fn interaction() -> Self {
        Self { kind: FreeTextKind::Interaction, prompt: Prompt::default() }
    }
}

impl Component<OverFight> for FreeText {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match self.prompt.press(press) {
            Typed::Accepted => match plain_line(self.prompt.text()) {
                text if self.kind == FreeTextKind::Interaction => {
                    Response::run(Input::Interact(text))
                }
                text if text.is_empty() => Response::Close,
                text => Response::run(Ruling::Note(text)),
            },
            typed => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let (request, help) = match self.kind {
            FreeTextKind::Note => ("layer-note", "layer-note-help"),
            FreeTextKind::Stray => ("layer-stray", "layer-stray-help"),
            FreeTextKind::Interaction => ("layer-interact", "layer-interact-help"),
        };
        self.prompt.panel(say!(lang, request), say!(lang, "hint-done")).text([say!(lang, help)])
    }
}
