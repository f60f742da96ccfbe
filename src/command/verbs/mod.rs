//! One record for each command. Parsing, completion and help all read it.

mod answers;
mod fighters;
mod flow;
mod history;

use super::keywords::Twins;
use super::parser::Parser;
use super::{Command, ParseError};
use crate::names::key;
use crate::text::{Lang, say};

/// A command's first word, and all that goes with it.
#[derive(Clone, Copy)]
pub struct Verb {
    words: Twins,
    /// The id of the message that shows its arguments.
    usage: &'static str,
    /// The id of the message that says what it does.
    description: &'static str,
    /// Reads the arguments. Completion offers whatever this asks the parser for.
    parse: fn(&mut Parser<'_>) -> Result<Command, ParseError>,
}

impl Verb {
    pub fn all() -> impl Iterator<Item = Self> {
        [answers::VERBS, fighters::VERBS, flow::VERBS, history::VERBS]
            .into_iter()
            .flatten()
            .copied()
    }

    /// Both languages are always accepted.
    pub fn named(word: &str) -> Option<Self> {
        let word = key(word);
        Self::all().find(|verb| verb.words.contains(&word.as_str()))
    }

    pub fn twins(self) -> Twins {
        self.words
    }

    pub fn word(self, lang: Lang) -> &'static str {
        self.words[lang as usize]
    }

    pub fn usage(self, lang: Lang) -> String {
        say!(lang, self.usage)
    }

    pub fn description(self, lang: Lang) -> String {
        say!(lang, self.description)
    }

    /// The words by which the help finds it, beside its description.
    pub fn keywords(self, lang: Lang) -> String {
        let others = match self.words[0] {
            "end" => say!(lang, "keywords-end"),
            "flee" => say!(lang, "keywords-flee"),
            "surrender" => say!(lang, "keywords-surrender"),
            "delay" => say!(lang, "keywords-delay"),
            "initiative" => say!(lang, "keywords-initiative"),
            "side" => say!(lang, "keywords-side"),
            "hide" => say!(lang, "keywords-hide"),
            _ => String::new(),
        };
        format!("{} {others}", self.words.join(" "))
    }

    pub(super) fn parse(self, parser: &mut Parser<'_>) -> Result<Command, ParseError> {
        parser.usage = self.usage;
        (self.parse)(parser)
    }
}
