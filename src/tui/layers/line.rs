//! The `:` line, with completion and history.

use super::completion::Completion;
use super::{Context, OverFight, Response};
use crate::command::{self, Verb};
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Notice, Panel};
use crate::tui::prompt::Prompt;

pub struct CommandLine {
    prompt: Prompt,
    /// Earlier lines, and last of all the one that was being typed.
    history: Vec<String>,
    recalled: usize,
    completion: Completion,
}

impl CommandLine {
    pub fn new(text: String, earlier: &[String]) -> Self {
        let history = earlier.iter().cloned().chain([String::new()]).collect();
        Self {
            prompt: Prompt::with(text),
            history,
            recalled: earlier.len(),
            completion: Completion::default(),
        }
    }

    fn recall(&mut self, place: usize) {
        self.history[self.recalled] = self.prompt.text().to_owned();
        self.recalled = place.min(self.history.len() - 1);
        self.prompt = Prompt::with(self.history[self.recalled].clone());
        self.completion.stop();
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
            Press::Bound(Action::Switch) => self.completion.advance(&mut self.prompt, cx),
            Press::Bound(Action::Previous) => self.recall(self.recalled.saturating_sub(1)),
            Press::Bound(Action::Next) => self.recall(self.recalled + 1),
            Press::Bound(_) | Press::Row(_) => return Response::usual(press),
            Press::Free(_) => {
                self.completion.stop();
                return Response::typed(self.prompt.press(press), cx);
            }
        }
        Response::Changed
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let verb = self.prompt.text().split_whitespace().next().and_then(Verb::named);
        let request = verb.map_or_else(|| say!(lang, "layer-command"), |verb| verb.usage(lang));
        let panel = self
            .prompt
            .panel(request, say!(lang, "hint-run"))
            .hint(Action::Previous, say!(lang, "hint-history"))
            .hint(Action::Switch, say!(lang, "hint-complete"))
            .remark(verb.map(|verb| Notice::Help(verb.description(lang))));
        self.completion.show(&self.prompt, panel, cx)
    }
}
