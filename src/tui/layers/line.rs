//! The `:` line, with completion and history.

use super::{Context, OverFight, Response};
use crate::command::{self, Verb};
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::prompt::Prompt;

const COLUMN_WIDTH: u16 = 19;

pub struct CommandLine {
    prompt: Prompt,
    /// Earlier lines, and last of all the one that was being typed.
    history: Vec<String>,
    recalled: usize,
    /// While Tab is going through completions: the text that it completes, and the one shown.
    cycle: Option<(String, usize)>,
}

impl CommandLine {
    pub fn new(text: String, earlier: &[String]) -> Self {
        let history = earlier.iter().cloned().chain([String::new()]).collect();
        Self { prompt: Prompt::with(text), history, recalled: earlier.len(), cycle: None }
    }

    fn completions(&self, cx: Context<'_>) -> (String, Vec<String>) {
        let typed = self.cycle.as_ref().map_or(self.prompt.text(), |(typed, _)| typed);
        let (start, words) = command::completions(typed, cx.narrator.fight, cx.narrator.lang);
        (typed[..start].to_owned(), words)
    }

    fn complete(&mut self, cx: Context<'_>) {
        let (kept, words) = self.completions(cx);
        let (typed, place) = match self.cycle.take() {
            Some((typed, place)) => (typed, (place + 1) % words.len().max(1)),
            None => (self.prompt.text().to_owned(), 0),
        };
        if let Some(word) = words.get(place) {
            self.prompt = Prompt::with(format!("{kept}{word} "));
            self.cycle = (words.len() > 1).then_some((typed, place));
        }
    }

    fn recall(&mut self, place: usize) {
        self.history[self.recalled] = self.prompt.text().to_owned();
        self.recalled = place.min(self.history.len() - 1);
        self.prompt = Prompt::with(self.history[self.recalled].clone());
        self.cycle = None;
    }
}

impl Component<OverFight> for CommandLine {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) if command::is_ignored(self.prompt.text()) => {
                return Response::Close;
            }
            Press::Bound(Action::Accept) => {
                return Response::RunLine(self.prompt.text().trim().to_owned());
            }
            Press::Bound(Action::Switch) => self.complete(cx),
            Press::Bound(Action::Previous) => self.recall(self.recalled.saturating_sub(1)),
            Press::Bound(Action::Next) => self.recall(self.recalled + 1),
            Press::Bound(_) | Press::Row(_) => return Response::usual(press),
            Press::Free(_) => {
                self.cycle = None;
                return Response::typed(self.prompt.press(press), cx);
            }
        }
        Response::Changed
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let (_, words) = self.completions(cx);
        let verb = self.prompt.text().split_whitespace().next().and_then(Verb::named);
        let request = verb.map_or_else(|| say!(lang, "layer-command"), |verb| verb.usage(lang));
        let cursor = self.cycle.as_ref().map(|(_, place)| *place);
        let panel = self
            .prompt
            .panel(request, say!(lang, "hint-run"))
            .hint(Action::Previous, say!(lang, "hint-history"))
            .hint(Action::Switch, say!(lang, "hint-complete"))
            .remark(verb.map(|verb| Notice::Help(verb.description(lang))));
        panel.list(ListShape::Columns(COLUMN_WIDTH), words.len(), cursor, move |place| Item {
            label: words[place].clone(),
            ..Item::default()
        })
    }
}
