//! The `:` line, with completion and history.

use super::{Context, Layer, Press, Response};
use crate::command::{self, Verb};
use crate::text::say;
use crate::tui::field::Field;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::panel::{Item, Panel};
use crate::tui::widgets::Hints;

const COLUMN_WIDTH: usize = 19;

pub struct CommandLine {
    field: Field,
    /// Earlier lines, and last of all the one that was being typed.
    history: Vec<String>,
    recalled: usize,
    /// While Tab is going through completions: the text that it completes, and the one shown.
    cycle: Option<(String, usize)>,
}

impl CommandLine {
    pub fn new(text: String, earlier: &[String]) -> Self {
        let history = earlier.iter().cloned().chain([String::new()]).collect();
        Self { field: Field::with(text), history, recalled: earlier.len(), cycle: None }
    }

    fn completions(&self, cx: Context<'_>) -> (String, Vec<String>) {
        let typed = self.cycle.as_ref().map_or(self.field.text(), |(typed, _)| typed);
        let (start, narrator) = command::completions(typed, cx.narrator.fight, cx.narrator.lang);
        (typed[..start].to_owned(), narrator)
    }

    fn complete(&mut self, cx: Context<'_>) {
        let (kept, narrator) = self.completions(cx);
        let (typed, place) = match self.cycle.take() {
            Some((typed, place)) => (typed, (place + 1) % narrator.len().max(1)),
            None => (self.field.text().to_owned(), 0),
        };
        if let Some(word) = narrator.get(place) {
            self.field = Field::with(format!("{kept}{word} "));
            self.cycle = (narrator.len() > 1).then_some((typed, place));
        }
    }

    fn recall(&mut self, place: usize) {
        self.history[self.recalled] = self.field.text().to_owned();
        self.recalled = place.min(self.history.len() - 1);
        (self.field, self.cycle) = (Field::with(self.history[self.recalled].clone()), None);
    }
}

impl Layer for CommandLine {
    fn place(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) if command::is_ignored(self.field.text()) => {
                return Response::Close;
            }
            Press::Bound(Action::Accept) => {
                return Response::RunLine(self.field.text().trim().to_owned());
            }
            Press::Bound(Action::Switch) => self.complete(cx),
            Press::Bound(Action::Previous) => self.recall(self.recalled.saturating_sub(1)),
            Press::Bound(Action::Next) => self.recall(self.recalled + 1),
            Press::Bound(_) => return Response::usual(press),
            Press::Free(key) => {
                self.field.edit(key);
                self.cycle = None;
            }
        }
        Response::Changed
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let (lang, (_, narrator)) = (cx.narrator.lang, self.completions(cx));
        let verb = self.field.text().split_whitespace().next().and_then(Verb::named);
        let title = verb.map(|verb| format!("{} — {}", verb.usage(lang), verb.description(lang)));
        let panel = Panel {
            title: title.unwrap_or_else(|| say!(lang, "layer-command")),
            field: Some(self.field.clone()),
            hints: Hints::accept(say!(lang, "hint-run"))
                .with(Action::Previous, say!(lang, "hint-history"))
                .without(&[Action::Next]),
            ..Panel::default()
        };
        let cursor = self.cycle.as_ref().map_or(0, |(_, place)| *place);
        let item = |place: usize| Item { label: narrator[place].clone(), ..Item::default() };
        panel.list(narrator.len(), cursor, cx.room, (cx.room.width / COLUMN_WIDTH).max(1), item)
    }
}
