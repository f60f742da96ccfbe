//! Splitting a line into words, where quotes hold a name together.

use super::numbers::is_integer;
use crate::dice::is_minus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word<'a> {
    pub text: &'a str,
    pub kind: WordKind,
    /// The line from this word on, as it was typed.
    pub onwards: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    Bare,
    Quoted,
    /// The line ended before the closing quote.
    Unclosed,
    /// Stands for the word that is being completed.
    Cursor,
}

impl Word<'_> {
    pub const CURSOR: Self = Self { text: "", kind: WordKind::Cursor, onwards: "" };

    pub fn is_bare(&self) -> bool {
        self.kind == WordKind::Bare
    }

    /// In quotes, digits are a name.
    pub fn is_number(&self) -> bool {
        self.is_bare() && is_integer(self.text)
    }
}

pub fn split(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let inside = &rest[first.len_utf8()..];
        let (kind, (text, after)) = match closing_quotes(first) {
            [] => (WordKind::Bare, rest.split_once(char::is_whitespace).unwrap_or((rest, ""))),
            quotes => match inside.split_once(quotes) {
                Some(parts) => (WordKind::Quoted, parts),
                None => (WordKind::Unclosed, (inside, "")),
            },
        };
        words.push(Word { text, kind, onwards: rest });
        rest = after.trim_start();
    }
    words
}

/// How many of the words make up the number or dice that they begin with. Words hold together
/// across a sign or a bracket, as in `1d4 + 2` and `58 (9d8+18)`, and not otherwise: `12 d6` is two.
pub fn figure_length(words: &[Word<'_>]) -> usize {
    let is_sign = |c: char| matches!(c, '+' | '*' | '/' | '(') || is_minus(c);
    let holds_together = |pair: &&[Word<'_>]| {
        let [before, after] = [pair[0].text, pair[1].text];
        // `*3` after a figure is how many join.
        let is_count = after.strip_prefix('*').is_some_and(is_integer);
        let is_name = after.contains(char::is_alphabetic) && !after.contains(char::is_numeric);
        pair.iter().all(Word::is_bare)
            && !is_name
            && (before.ends_with(is_sign)
                || (after.starts_with(|c| is_sign(c) || c == ')') && !is_count))
    };
    words.len().min(1 + words.windows(2).take_while(holds_together).count())
}

fn closing_quotes(opening: char) -> &'static [char] {
    match opening {
        '"' => &['"'],
        '«' => &['»'],
        '“' | '„' => &['”', '“'],
        _ => &[],
    }
}

/// Several words as one name.
pub fn joined(words: &[Word<'_>]) -> String {
    words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// A name as one word of a command.
pub fn as_one_word(name: &str) -> String {
    let needs_quotes = name.contains(' ') || name.starts_with(|c| !closing_quotes(c).is_empty());
    if needs_quotes { quoted(name) } else { name.to_owned() }
}

pub fn quoted(name: &str) -> String {
    if name.contains('"') { format!("«{name}»") } else { format!("\"{name}\"") }
}
