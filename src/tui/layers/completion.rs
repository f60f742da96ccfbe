//! Tab in a line of the command language.

use super::Context;
use crate::command;
use crate::tui::panel::{Item, ListShape, Panel};
use crate::tui::prompt::Prompt;

const COLUMN_WIDTH: u16 = 19;

#[derive(Default)]
pub struct Completion {
    /// The words of the command that stand before the typed line.
    lead: String,
    /// While Tab is going through the words: the text that it completes, and the word shown.
    cycle: Option<(String, usize)>,
}

impl Completion {
    pub fn after(verb: &str) -> Self {
        Self { lead: format!("{verb} "), cycle: None }
    }

    /// To be called when the line has changed in any other way.
    pub fn stop(&mut self) {
        self.cycle = None;
    }

    /// Puts the next word into the line.
    pub fn advance(&mut self, prompt: &mut Prompt, cx: Context<'_>) {
        let (kept, words) = self.words(prompt, cx);
        let (typed, place) = match self.cycle.take() {
            Some((typed, place)) => (typed, (place + 1) % words.len().max(1)),
            None => (prompt.text().to_owned(), 0),
        };
        if let Some(word) = words.get(place) {
            *prompt = Prompt::with(format!("{kept}{word} "));
            self.cycle = (words.len() > 1).then_some((typed, place));
        }
    }

    /// Lists the words under the line.
    pub fn show<'a>(&self, prompt: &Prompt, panel: Panel<'a>, cx: Context<'_>) -> Panel<'a> {
        let (_, words) = self.words(prompt, cx);
        let cursor = self.cycle.as_ref().map(|(_, place)| *place);
        panel.list(ListShape::Columns(COLUMN_WIDTH), words.len(), cursor, move |place| Item {
            label: words[place].clone(),
            ..Item::default()
        })
    }

    /// The text before the last word, and what that word could be.
    fn words(&self, prompt: &Prompt, cx: Context<'_>) -> (String, Vec<String>) {
        let typed = self.cycle.as_ref().map_or(prompt.text(), |(typed, _)| typed);
        let line = format!("{}{typed}", self.lead);
        let (start, words) = command::completions(&line, cx.narrator.fight, cx.narrator.lang);
        (line[self.lead.len()..start].to_owned(), words)
    }
}
