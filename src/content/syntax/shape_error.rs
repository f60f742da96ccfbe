//! What is wrong with the shape of a file, and at which token to say so.

use ron::Error;

use super::literals::unquoted;
use super::mend::RECORD_NAMES;
use super::misspelling::misspelt;
use super::tokens::{Token, TokenKind, Tokens};
use crate::content::problem::{Problem, Shape, SyntaxError};
use crate::content::report::Diagnostic;
use crate::content::source::{Span, quotable};
use crate::names;

pub enum ShapeError {
    UnknownField { known: &'static [&'static str], key: Span },
    RepeatedField { field: &'static str, key: Span },
    MissingField { field: &'static str, first_key: Span },
    Refused(Box<RonError>),
}

impl ShapeError {
    /// `text` is the whole file as it was written, and `mended` the copy that ron read.
    pub fn explain(&self, text: &str, mended: &str) -> Diagnostic {
        match *self {
            Self::UnknownField { known, key } => {
                let written = &text[key.range()];
                let field = unquoted(written).map(str::trim);
                if field.is_some_and(|field| known.iter().any(|it| it.eq_ignore_ascii_case(field)))
                {
                    return Diagnostic::new(SyntaxError::NeedlessQuotes, key).suggesting(field);
                }
                let unknown = Problem::UnknownField { found: quotable(written), known };
                misspelt(field.unwrap_or(written), key, known, unknown)
            }
            Self::RepeatedField { field, key } => {
                Diagnostic::new(Problem::RepeatedField(field), key)
            }
            Self::MissingField { field, first_key } => {
                let opener = mended[..first_key.range().start].rfind('(').unwrap_or(0);
                let place = Span::new(first_key.file(), opener..opener + 1);
                Diagnostic::new(Problem::MissingField(field), place)
            }
            Self::Refused(ref ron_error) => ron_error.explain(text),
        }
    }
}

/// What ron refused, and the tokens around the place where it stopped.
pub struct RonError {
    error: Error,
    before: Span,
    here: Span,
    /// The bracket that was open there.
    opener: Span,
}

impl RonError {
    /// ron stopped `offset` bytes into `slice`, the mended text at `place`.
    pub(super) fn new(error: Error, slice: &str, place: Span, offset: usize) -> Self {
        let mut tokens = Tokens::new(slice);
        let mut openers = Vec::new();
        let mut before = None;
        let mut here = None;
        while let Ok(Some(token)) = tokens.next() {
            if token.end > offset {
                here = Some(token);
                break;
            }
            match token.kind {
                TokenKind::Open(_) => openers.push(token),
                TokenKind::Close(_) => drop(openers.pop()),
                _ => {}
            }
            before = Some(token);
        }
        let span = |token: Option<Token>| place.part(token.or(before).map_or(0..0, Token::range));
        Self { error, before: span(before), here: span(here), opener: span(openers.pop()) }
    }

    fn explain(&self, text: &str) -> Diagnostic {
        let before = &text[self.before.range()];
        let here = &text[self.here.range()];
        let in_record = &text[self.opener.range()] == "(";
        let expected = |shape, place| Diagnostic::new(Problem::Expected(shape), place);
        match &self.error {
            Error::MissingStructField { field, .. } => {
                Diagnostic::new(Problem::MissingField(field), self.opener)
            }
            Error::ExpectedDifferentStructName { .. } if here == "(" => {
                Diagnostic::new(SyntaxError::WordBeforeBracket, self.before)
                    .suggesting(names::nearest(&quotable(before), RECORD_NAMES))
            }
            Error::ExpectedDifferentStructName { .. } => expected(Shape::Record, self.before),
            Error::ExpectedNamedStructLike(_) => expected(Shape::Record, self.here),
            Error::ExpectedArray => expected(Shape::List, self.here),
            Error::ExpectedMap => expected(Shape::Map, self.here),
            Error::ExpectedMapColon if in_record && !before.bytes().all(is_in_field_name) => {
                expected(Shape::Field, self.before)
            }
            Error::ExpectedMapColon => {
                Diagnostic::new(SyntaxError::MissingColon, self.before.end())
            }
            Error::ExpectedIdentifier if in_record && matches!(before, "(" | ",") => {
                expected(Shape::Field, self.here)
            }
            Error::ExpectedIdentifier => expected(Shape::Single, self.here),
            _ if here == ":" => Diagnostic::new(SyntaxError::StrayColon, self.here),
            _ if here == "(" => expected(Shape::Single, self.here),
            _ => Diagnostic::new(SyntaxError::Unexpected, self.here),
        }
    }
}

pub fn is_in_field_name(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}
