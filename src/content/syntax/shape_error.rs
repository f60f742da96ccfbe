//! What is wrong with the shape of a file, and at which token to say so.

use ron::Error;

use super::literals::unquoted;
use super::misspelling::misspelt;
use super::tokens::{Token, TokenKind, Tokens};
use crate::content::problem::{Problem, Shape, SyntaxError};
use crate::content::report::Diagnostic;
use crate::content::source::{Span, quotable};
use crate::language::{ABILITY, BONUS, EFFECT, EXHAUSTION, ITEM, RECORDS, Record, Type};
use crate::names;

pub enum ShapeError {
    UnknownField {
        record: &'static Record,
        key: Span,
    },
    RepeatedField {
        field: &'static str,
        key: Span,
    },
    MissingField {
        field: &'static str,
        opener: Span,
    },
    /// A single value stands in a field that takes a record, a list or pairs.
    NoBrackets {
        ty: Type,
        value: Span,
    },
    Refused(Box<RonError>),
}

impl ShapeError {
    /// `text` is the whole file as it was written.
    pub fn explain(&self, text: &str) -> Diagnostic {
        match *self {
            Self::UnknownField { record, key } => unknown_field(record, &text[key.range()], key),
            Self::RepeatedField { field, key } => {
                Diagnostic::new(Problem::RepeatedField(field), key)
            }
            Self::MissingField { field, opener } => {
                Diagnostic::new(Problem::MissingField(field), opener)
            }
            Self::NoBrackets { ty, value } => {
                let written = quotable(&text[value.range()]);
                let (shape, meant) = match ty {
                    Type::Record(record) if *record == BONUS => {
                        (Shape::Bonus, Some(format!("(all: {written})")))
                    }
                    Type::List(_) => (Shape::List, Some(format!("[{written}]"))),
                    Type::Map(..) => (Shape::Map, None),
                    _ => (Shape::Record, None),
                };
                Diagnostic::new(Problem::Expected(shape), value).suggesting(meant)
            }
            Self::Refused(ref ron_error) => ron_error.explain(text),
        }
    }
}

fn unknown_field(record: &'static Record, written: &str, key: Span) -> Diagnostic {
    let word = unquoted(written).map_or(written, str::trim);
    let in_record = |record: &Record| record.field(&word.to_ascii_lowercase());
    if in_record(record).is_some() {
        Diagnostic::new(SyntaxError::NeedlessQuotes, key).suggesting(Some(word))
    } else if let Some(field) = in_record(&ABILITY).filter(|_| *record == ITEM) {
        Diagnostic::new(Problem::NotForItems(field.word), key)
    } else if *record == EXHAUSTION && in_record(&EFFECT).is_some() {
        Diagnostic::new(Problem::NamedExhaustion, key)
    } else {
        let known: Vec<_> = record.fields().map(|field| field.word).collect();
        misspelt(word, key, &known, Problem::UnknownField { found: quotable(written), record })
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
            Error::ExpectedDifferentStructName { .. } if here == "(" => {
                Diagnostic::new(SyntaxError::WordBeforeBracket, self.before).suggesting(
                    names::nearest(&quotable(before), RECORDS.map(|record| record.word)),
                )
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
