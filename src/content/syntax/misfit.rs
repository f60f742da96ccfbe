//! Turning ron's complaint about the shape of a file into a problem of ours, at the right token.

use ron::Error;

use super::literals::{misspelt, unquoted};
use super::mend::RECORD_NAMES;
use super::tokens::{Kind, Token, Tokens};
use crate::content::problem::{Problem, Shape, SyntaxError};
use crate::content::report::Diagnostic;
use crate::content::source::{Span, quotable};
use crate::names;

/// What ron refused, and the tokens around the place where it stopped.
pub struct ShapeError {
    error: Error,
    before: Span,
    here: Span,
    /// The bracket that was open there.
    opener: Span,
    colon_here: bool,
    colon_next: bool,
}

impl ShapeError {
    /// ron stopped `offset` bytes into `slice`, the mended text at `place`.
    pub(super) fn new(error: Error, slice: &str, place: Span, offset: usize) -> Self {
        let mut tokens = Tokens::new(slice);
        let (mut openers, mut before, mut here) = (Vec::new(), None, None);
        while let Ok(Some(token)) = tokens.next() {
            if token.end > offset {
                here = Some(token);
                break;
            }
            match token.kind {
                Kind::Open(_) => openers.push(token),
                Kind::Close(_) => drop(openers.pop()),
                _ => {}
            }
            before = Some(token);
        }
        let start = place.range().start;
        let span = |token: Option<Token>| {
            let range = token.or(before).map_or(0..0, Token::range);
            Span::new(place.file(), start + range.start..start + range.end)
        };
        let is_colon = |token: Option<Token>| token.is_some_and(|token| token.kind == Kind::Colon);
        Self {
            error,
            before: span(before),
            here: span(here),
            opener: span(openers.pop()),
            colon_here: is_colon(here),
            colon_next: is_colon(tokens.next().ok().flatten()),
        }
    }

    /// `text` is the whole file, as it was written.
    pub fn explain(&self, text: &str) -> Diagnostic {
        let (before, here) = (&text[self.before.range()], &text[self.here.range()]);
        let expected = |shape, place| Diagnostic::new(Problem::Expected(shape), place);
        match &self.error {
            Error::NoSuchStructField { expected: known, .. } if self.colon_here => {
                let unknown = Problem::UnknownField { found: quotable(before), known };
                misspelt(before, self.before, known, unknown)
            }
            Error::NoSuchStructField { .. } => expected(Shape::Field, self.before),
            Error::MissingStructField { field, .. } => {
                Diagnostic::new(Problem::MissingField(field), self.opener)
            }
            Error::DuplicateStructField { field, .. } => {
                Diagnostic::new(Problem::RepeatedField(field), self.before)
            }
            Error::ExpectedDifferentStructName { .. } if here == "(" => {
                Diagnostic::new(SyntaxError::WordBeforeBracket, self.before)
                    .suggesting(names::nearest(&quotable(before), RECORD_NAMES))
            }
            Error::ExpectedDifferentStructName { .. } => expected(Shape::Record, self.before),
            Error::ExpectedNamedStructLike(_) => expected(Shape::Record, self.here),
            Error::ExpectedArray => expected(Shape::List, self.here),
            Error::ExpectedMap => expected(Shape::Map, self.here),
            Error::ExpectedMapColon => {
                let end = self.before.range().end;
                Diagnostic::new(SyntaxError::MissingColon, Span::new(self.before.file(), end..end))
            }
            Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => match unquoted(here) {
                Some(field) if self.colon_next => {
                    Diagnostic::new(SyntaxError::NeedlessQuotes, self.here)
                        .suggesting(Some(quotable(field)))
                }
                _ => expected(Shape::Field, self.here),
            },
            _ if self.colon_here => Diagnostic::new(SyntaxError::StrayColon, self.here),
            _ => Diagnostic::new(SyntaxError::Unexpected, self.here),
        }
    }
}
