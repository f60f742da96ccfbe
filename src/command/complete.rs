//! What the last word of an unfinished line could become.

use std::collections::HashSet;

use super::parser::{Completion, Parser};
use super::split::{Word, WordKind, as_one_word, quoted, split};
use crate::engine::Fight;
use crate::names::key;
use crate::text::Lang;

/// Where the last word starts in the line, and the words that could stand there.
pub fn completions(line: &str, fight: &Fight, lang: Lang) -> (usize, Vec<String>) {
    let mut words = split(line);
    let has_space_after = line.ends_with(char::is_whitespace);
    let unfinished = words.pop_if(|word| word.kind == WordKind::Unclosed || !has_space_after);
    let start = line.len() - unfinished.map_or(0, |word| word.onwards.len());
    let beginning = unfinished.map(|word| key(word.text)).unwrap_or_default();

    words.push(Word::CURSOR);
    let mut parser = Parser::new(&words, fight);
    // An unfinished line is no command; only the offers that were noted on the way matter.
    let _ = parser.command();

    let mut offered = Vec::new();
    for offer in &parser.offers {
        match offer {
            Completion::Keyword(twins) if beginning.is_empty() => {
                offered.push(twins[lang as usize].to_owned());
            }
            // Once a word is begun, its letters tell which language is meant.
            Completion::Keyword(twins) => offered.extend(
                twins.iter().filter(|word| word.starts_with(&beginning)).map(|&word| word.into()),
            ),
            Completion::Name(name) | Completion::QuotedName(name)
                if !key(name).starts_with(&beginning) => {}
            Completion::Name(name) => offered.push(as_one_word(name)),
            Completion::QuotedName(name) => offered.push(quoted(name)),
        }
    }
    let mut seen = HashSet::new();
    offered.retain(|word| seen.insert(word.clone()));
    (start, offered)
}
