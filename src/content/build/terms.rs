//! What outcomes, conditions and goals have in common: a word, and arguments in brackets.

use super::Builder;
use super::values::Keywords;
use crate::content::problem::{Problem, Shape};
use crate::content::source::Span;
use crate::content::syntax::{self, Term, TermKind};

/// A word that is known here, with what was written after it.
pub struct WordCall<'t, T> {
    pub word: &'static str,
    pub meaning: T,
    /// Without the `None`s at their end. `None` if they are not a plain row of values.
    pub arguments: Option<&'t [Term]>,
}

impl Term {
    /// Where the word is that it begins with.
    pub(super) fn word(&self) -> Span {
        match self.kind {
            TermKind::Call { word, .. } => word,
            TermKind::Single | TermKind::Absent | TermKind::List(_) | TermKind::Other => self.place,
        }
    }
}

impl Builder<'_> {
    pub(super) fn call<'t, T: Copy>(
        &mut self,
        term: &'t Term,
        words: &Keywords<T>,
    ) -> Option<WordCall<'t, T>> {
        let (word, meaning) =
            self.read(term.word(), |written, place| syntax::word(written, place, words))?;
        let mut arguments = match &term.kind {
            TermKind::Call { arguments, .. } => arguments.as_deref(),
            TermKind::Single | TermKind::Absent | TermKind::List(_) | TermKind::Other => {
                Some(&[][..])
            }
        };
        while let Some([rest @ .., Term { kind: TermKind::Absent, .. }]) = arguments {
            arguments = Some(rest);
        }
        Some(WordCall { word, meaning, arguments })
    }

    /// The word of `words` that the term begins with, if any. Nothing is reported.
    pub(super) fn word_among<T>(&self, term: &Term, words: &Keywords<T>) -> Option<&'static str> {
        let written = self.written(term.word());
        words.iter().map(|(word, _)| *word).find(|word| word.eq_ignore_ascii_case(written))
    }

    pub(super) fn list<'t>(&mut self, term: &'t Term) -> Option<&'t [Term]> {
        match &term.kind {
            TermKind::List(entries) => Some(&**entries),
            _ => self.fail(Problem::Expected(Shape::List), term.place),
        }
    }
}
