//! The text of a formula or a comparison, and the places of its parts in the file.

use std::borrow::Cow;
use std::ops::Range;

use super::Parsed;
use super::literals::{fail, in_quotes, integer, is_string, number, string, unquoted};
use crate::content::problem::{Problem, Shape, SyntaxError};
use crate::content::report::Diagnostic;
use crate::content::source::Span;
use crate::notation::{self, NotationError};

pub struct FormulaText<'a> {
    pub text: Cow<'a, str>,
    /// Of the whole value, with its quotes.
    pub place: Span,
    /// Where `text` begins in `place`. `None` if it is not there letter for letter.
    start: Option<usize>,
}

impl<'a> FormulaText<'a> {
    fn quoted(written: &'a str, place: Span) -> Parsed<Self> {
        let text = string(written, place)?;
        let inside = unquoted(written).filter(|inside| *inside == text && !inside.is_empty());
        let start = inside.map(|inside| inside.as_ptr().addr() - written.as_ptr().addr());
        Ok(Self { text, place, start })
    }

    /// Where some bytes of `text` are in the file.
    pub fn place_of(&self, part: Range<usize>) -> Span {
        self.start.map_or(self.place, |start| self.place.part(start + part.start..start + part.end))
    }

    pub fn explain(&self, error: NotationError) -> Diagnostic {
        Diagnostic::new(Problem::Dice(error.cause), self.place_of(error.span))
    }
}

/// A whole number, or a formula in quotes.
pub fn formula(written: &str, place: Span) -> Parsed<FormulaText<'_>> {
    if is_string(written) {
        FormulaText::quoted(written, place)
    } else if integer(written).is_some() {
        Ok(FormulaText { text: number(written, place)?.to_string().into(), place, start: None })
    } else if notation::amount(written).is_ok() && !written.starts_with('[') {
        fail(SyntaxError::UnquotedDice, place, in_quotes(written))
    } else {
        fail(Problem::Expected(Shape::Dice), place, None)
    }
}

/// Whether a single value that stands for a condition is meant as a comparison, and not as a word.
pub fn is_comparison(written: &str) -> bool {
    is_string(written) || written.contains(['<', '>'])
}

pub fn comparison(written: &str, place: Span) -> Parsed<FormulaText<'_>> {
    if is_string(written) {
        FormulaText::quoted(written, place)
    } else {
        fail(SyntaxError::UnquotedComparison, place, in_quotes(written))
    }
}
