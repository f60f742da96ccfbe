//! Splitting a file into brackets, punctuation, strings and bare words.

use std::ops::Range;

use super::{ScanError, quotes};
use crate::content::problem::{Brackets, SyntaxError};
use crate::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Open(Brackets),
    Close(Brackets),
    Comma,
    Colon,
    String,
    /// Anything without quotes: a field's name, a word, a number, or what lacks its quotes.
    Bare,
    /// One that begins with `#` by mistake. Proper comments are skipped.
    Comment,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub start: usize,
    pub end: usize,
    /// It is written wrongly, but what it stands for is plain: `;` for a comma, say.
    pub error: Option<SyntaxError>,
}

impl Token {
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

pub struct Tokens<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Token>, ScanError> {
        self.skip_comments()?;
        let start = self.offset;
        let rest = &self.text[start..];
        let Some(first) = rest.chars().next() else { return Ok(None) };
        let fail = |cause: SyntaxError| ScanError::new(cause, start..start + 1);
        let (kind, length) = match first {
            '(' => (TokenKind::Open(Brackets::Round), 1),
            '[' => (TokenKind::Open(Brackets::Square), 1),
            '{' => (TokenKind::Open(Brackets::Curly), 1),
            ')' => (TokenKind::Close(Brackets::Round), 1),
            ']' => (TokenKind::Close(Brackets::Square), 1),
            '}' => (TokenKind::Close(Brackets::Curly), 1),
            ',' | ';' => (TokenKind::Comma, 1),
            ':' | '=' => (TokenKind::Colon, 1),
            '#' => (TokenKind::Comment, rest.find('\n').unwrap_or(rest.len())),
            '\'' => {
                let length = quotes::single_quoted_length(rest);
                (TokenKind::String, length.ok_or_else(|| fail(SyntaxError::SingleQuotes))?)
            }
            _ if first.is_ascii_control() => return Err(fail(SyntaxError::ControlCharacter)),
            _ if quotes::begins_string(rest) => {
                (TokenKind::String, quotes::string_end(self.text, start)? - start)
            }
            _ => (TokenKind::Bare, self.bare_length()?),
        };
        let error = match first {
            ';' => Some(SyntaxError::Semicolon),
            '=' => Some(SyntaxError::EqualsSign),
            '#' => Some(SyntaxError::HashComment),
            '\'' => Some(SyntaxError::SingleQuotes),
            _ => None,
        };
        self.offset += length;
        Ok(Some(Token { kind, start, end: self.offset, error }))
    }

    fn skip_comments(&mut self) -> Result<(), ScanError> {
        loop {
            let rest = self.text[self.offset..].trim_ascii_start().trim_start_matches(is_blank);
            self.offset = self.text.len() - rest.len();
            self.offset += match rest.as_bytes() {
                [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
                [b'/', b'*', ..] => block_comment_length(rest).ok_or_else(|| {
                    ScanError::new(SyntaxError::UnclosedComment, self.offset..self.offset + 2)
                })?,
                // A header such as `#![enable(implicit_some)]` changes nothing in these files.
                [b'#', b'!', b'[', ..] => match rest.find(']') {
                    Some(end) => end + 1,
                    None => return Ok(()),
                },
                // The prefix of a raw identifier, as in `r#hp`.
                [b'r', b'#', letter, ..] if letter.is_ascii_alphabetic() => 2,
                _ => return Ok(()),
            };
        }
    }

    /// Words on one line make one token, so that `Grey Wolf` and `1d6 + 1` are seen to lack
    /// quotes and not commas. A word that begins something new, a field or an outcome, is left.
    fn bare_length(&self) -> Result<usize, ScanError> {
        let rest = &self.text[self.offset..];
        let mut length = word_length(rest);
        loop {
            let after = &rest[length..];
            if after.starts_with(quotes::is_double) && quotes::ends_value(after) {
                return Err(ScanError::new(
                    SyntaxError::UnopenedString,
                    self.offset..self.offset + length,
                ));
            }
            let next = after.trim_start_matches(|c| c != '\n' && is_blank(c));
            let more = word_length(next);
            if more == 0 || next[more..].trim_start_matches(is_blank).starts_with([':', '(']) {
                return Ok(length);
            }
            length = rest.len() - next.len() + more;
        }
    }
}

/// Spaces of every width, and the invisible marks that come with text pasted from a chat.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || (!c.is_ascii() && names::plain_char(c).is_none())
}

pub fn begins_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

fn word_length(text: &str) -> usize {
    let is_end = |&(at, c): &(usize, char)| match c {
        'a'..='z' | '0'..='9' => false,
        '(' | ')' | '[' | ']' | '{' | '}' | ',' | ':' | '#' | ';' => true,
        // `<=` and `>=` belong to a comparison that lacks its quotes.
        '=' => !text[..at].ends_with(['<', '>']),
        '/' => begins_comment(&text[at..]),
        c => is_blank(c) || c.is_ascii_control() || quotes::is_double(c),
    };
    text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at)
}

/// Block comments nest, as in Rust.
fn block_comment_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut at = 0;
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => {
                depth += 1;
                at += 2;
            }
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => {
                depth -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
}
