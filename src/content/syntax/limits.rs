//! Noticing in the first pass that a large file is past a limit, to spare it the slower passes.
//!
//! Building checks every limit again, and reports it together with the file's other errors.

use super::tokens::{Token, TokenKind};
use super::{ScanError, literals};
use crate::content::problem::{Brackets, Problem};
use crate::content::source::Span;
use crate::model::{MAX_FIGHTERS, MAX_NAME_CHARS};
use crate::notation::DiceError::{TooLarge, TooManyDice, TooManySides};
use crate::{names, notation};

/// A file of up to this many bytes loads in a tenth of a second.
const LARGE_FILE: usize = 1 << 20;

/// Takes a file's tokens one by one.
pub struct LimitScanner<'a> {
    text: &'a str,
    /// The last two tokens.
    recent: [&'a str; 2],
    depth: usize,
    /// The depth of the list of members that is open.
    members_depth: Option<usize>,
    /// Without helpers, which are not known yet.
    fighters: usize,
}

impl<'a> LimitScanner<'a> {
    pub fn for_large_file(text: &'a str) -> Option<Self> {
        let scanner = Self { text, recent: [""; 2], depth: 0, members_depth: None, fighters: 0 };
        (text.len() > LARGE_FILE).then_some(scanner)
    }

    pub fn take(&mut self, token: Token) -> Result<(), ScanError> {
        let written = &self.text[token.range()];
        let passed = self.count_fighters(token, written).or_else(|| self.measure(token, written));
        self.recent = [self.recent[1], written];
        passed.map_or(Ok(()), |limit| Err(ScanError::new(limit, token.range())))
    }

    /// Whether the token is the value of one of these fields, or the first of such an outcome.
    fn follows(&self, words: &[&str]) -> bool {
        let [word, sign] = self.recent;
        matches!(sign, ":" | "(") && words.iter().any(|it| it.eq_ignore_ascii_case(word))
    }

    fn count_fighters(&mut self, token: Token, written: &str) -> Option<Problem> {
        match token.kind {
            TokenKind::String | TokenKind::Open(Brackets::Round)
                if self.members_depth == Some(self.depth) =>
            {
                self.fighters += 1;
            }
            TokenKind::Bare if self.members_depth.is_some() && self.follows(&["count"]) => {
                let count = literals::number(written, no_place()).unwrap_or(1);
                self.fighters += usize::try_from(count - 1).unwrap_or(0);
            }
            TokenKind::Open(_) if self.follows(&["members"]) => {
                self.members_depth = Some(self.depth + 1)
            }
            TokenKind::Close(_) if self.members_depth == Some(self.depth) => {
                self.members_depth = None
            }
            _ => {}
        }
        match token.kind {
            TokenKind::Open(_) => self.depth += 1,
            TokenKind::Close(_) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        (self.fighters > MAX_FIGHTERS).then_some(Problem::TooManyFighters)
    }

    fn measure(&self, token: Token, written: &str) -> Option<Problem> {
        match token.kind {
            TokenKind::Bare if written.ends_with(|c: char| c.is_ascii_digit()) => {
                let problem = literals::number(written, no_place()).err()?.problem;
                (problem == Problem::NumberTooLarge).then_some(problem)
            }
            TokenKind::String if self.follows(&["damage", "drain", "heal"]) => {
                let text = literals::string(written, no_place()).ok()?;
                let cause = notation::amount(&text).err()?.cause;
                matches!(cause, TooManyDice | TooManySides | TooLarge)
                    .then_some(Problem::Dice(cause))
            }
            TokenKind::String if written.len() > MAX_NAME_CHARS && self.follows(&["name"]) => {
                let name = names::plain_line(&literals::string(written, no_place()).ok()?);
                name.chars().nth(MAX_NAME_CHARS).map(|_| Problem::NameTooLong)
            }
            _ => None,
        }
    }
}

/// For a reading of which only the problem is kept.
fn no_place() -> Span {
    Span::new(0, 0..0)
}
