//! The players' account of a fight, as Markdown.

use super::{Passage, PlayerView};
use crate::text::say;
use crate::view::markdown::escape;

impl PlayerView {
    pub fn markdown(&self) -> String {
        let lang = self.lang;
        let unfinished = || say!(lang, "players-unfinished", round = self.round);
        let outcome = self.ending.clone().unwrap_or_else(unfinished);
        let mut text = format!("# {}\n\n{}\n", say!(lang, "players-log"), escape(&outcome));
        for round in self.story.chunk_by(|a, b| a.round == b.round) {
            text += &format!("\n## {}\n\n", say!(lang, "players-round", round = round[0].round));
            text.extend(round.iter().map(|passage| format!("- {}\n", escape(&joined(passage)))));
        }
        text
    }
}

fn joined(passage: &Passage) -> String {
    passage.sentences.iter().map(|sentence| &*sentence.text).collect::<Vec<_>>().join(" ")
}
