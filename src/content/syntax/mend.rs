//! Writing the copy of a file that ron reads: as long as the original, with nothing odd in it.
//!
//! Comments and unusual spaces become plain spaces, and the names of fields lose their letter
//! case. Every other word, number and string becomes an identifier such as `_____`. Punctuation
//! that is wrong in an evident way is reported and put right, so that the reading can go on.

use super::ScanError;
use super::limits::LimitScanner;
use super::punctuation::Checker;
use super::shape_error::is_in_field_name;
use super::tokens::{Token, TokenKind, Tokens};
use crate::content::problem::{Brackets, Problem, SyntaxError};
use crate::content::report::MAX_REPORTED;
use crate::language::RECORDS;

pub struct Scan {
    /// `None` if one of the errors could not be put right.
    pub mended: Option<String>,
    pub errors: Vec<ScanError>,
}

pub fn mend(text: &str) -> Scan {
    let mut mender = Mender {
        text,
        copy: vec![b' '; text.len()],
        errors: Vec::new(),
        is_readable: true,
        previous: None,
        wrappers: Vec::new(),
    };
    if let Err(error) = mender.scan() {
        mender.report(error);
        mender.is_readable = false;
    }
    let Mender { copy, errors, is_readable, .. } = mender;
    Scan { mended: is_readable.then(|| String::from_utf8(copy).ok()).flatten(), errors }
}

struct Mender<'a> {
    text: &'a str,
    copy: Vec<u8>,
    errors: Vec<ScanError>,
    is_readable: bool,
    previous: Option<Token>,
    /// For each open bracket, whether it is that of a `Some(…)`, which is left out of the copy.
    wrappers: Vec<bool>,
}

impl Mender<'_> {
    /// Stops at the first error after which nothing can be trusted.
    fn scan(&mut self) -> Result<(), ScanError> {
        let mut tokens = Tokens::new(self.text);
        let mut checker = Checker::new(self.text);
        let mut limits = LimitScanner::for_large_file(self.text);
        while let Some(token) = tokens.next()? {
            if self.errors.len() > MAX_REPORTED {
                self.is_readable = false;
                return Ok(());
            }
            if let Some(error) = token.error {
                self.report(ScanError::new(error, token.start..token.start + 1));
            }
            if token.kind == TokenKind::Comment {
                continue;
            }
            self.copy_token(token);
            if let Err(error) = checker.take(token) {
                self.repair(error, token)?;
            }
            // A named argument is read as two, so that the word's right form is shown for it.
            let follows_name =
                self.previous.is_some_and(|previous| previous.kind == TokenKind::Bare);
            if token.kind == TokenKind::Colon && follows_name && checker.is_among_arguments() {
                self.copy[token.start] = b',';
            }
            if let Some(limits) = &mut limits {
                limits.take(token)?;
            }
            self.previous = Some(token);
        }
        checker.finish()
    }

    /// One place gets one error.
    fn report(&mut self, error: ScanError) {
        if self.errors.last().is_none_or(|last| last.at != error.at) {
            self.errors.push(error);
        }
    }

    /// Hands the error back if the scan cannot go on after it.
    fn repair(&mut self, error: ScanError, token: Token) -> Result<(), ScanError> {
        let Problem::Syntax(cause) = *error.problem else { return Err(error) };
        let gap = error.at.start;
        // A sign in the middle of a wider character would have no place in the text as written.
        let has_room = gap < token.start && self.text.as_bytes()[gap].is_ascii();
        match cause {
            SyntaxError::StrayComma => self.copy[token.start] = b' ',
            SyntaxError::MissingComma if has_room => self.copy[gap] = b',',
            SyntaxError::MissingColon if has_room => {
                self.copy[gap] = b':';
                self.restore_field_name();
            }
            SyntaxError::MissingComma | SyntaxError::MissingColon | SyntaxError::MissingValue => {
                self.is_readable = false;
            }
            _ => return Err(error),
        }
        self.report(error);
        Ok(())
    }

    fn copy_token(&mut self, token: Token) {
        match token.kind {
            TokenKind::Bare if self.text[token.range()].eq_ignore_ascii_case("None") => {
                self.copy[token.range()].copy_from_slice(b"None");
            }
            TokenKind::Bare | TokenKind::String => self.copy[token.range()].fill(b'_'),
            TokenKind::Comma => self.copy[token.start] = b',',
            TokenKind::Colon => {
                self.copy[token.start] = b':';
                self.restore_field_name();
            }
            TokenKind::Open(brackets) => self.open(token, brackets),
            TokenKind::Close(_) => self.close(token),
            TokenKind::Comment => {}
        }
    }

    fn restore_field_name(&mut self) {
        let Some(name) = self.previous else { return };
        let written = self.text[name.range()].as_bytes();
        if written.iter().copied().all(is_in_field_name) {
            self.copy[name.range()].copy_from_slice(written);
            self.copy[name.range()].make_ascii_lowercase();
        }
    }

    fn open(&mut self, token: Token, brackets: Brackets) {
        let word = self.previous.filter(|_| brackets == Brackets::Round).map_or(0..0, Token::range);
        let follows = |known: &str| self.text[word.clone()].eq_ignore_ascii_case(known);
        let is_wrapper = follows("Some");
        if is_wrapper || RECORDS.iter().any(|record| follows(record.word)) {
            self.copy[word].fill(b' ');
        }
        if !is_wrapper {
            self.copy[token.start] = self.text.as_bytes()[token.start];
        }
        self.wrappers.push(is_wrapper);
    }

    fn close(&mut self, token: Token) {
        if self.wrappers.pop() != Some(true) {
            self.copy[token.start] = self.text.as_bytes()[token.start];
        } else if let Some(comma) =
            self.previous.filter(|previous| previous.kind == TokenKind::Comma)
        {
            self.copy[comma.start] = b' ';
        }
    }
}
