//! Text to a tree of [`Node`]s, forgiving what editors do to RON and explaining what people do to it.
//!
//! ron cannot read curly quotes, say which bracket was left open or go on after a mistake. So a
//! first pass checks the punctuation and writes a mended copy, in which every token keeps its
//! offset. ron and serde read the structure from that copy, and each single value is then taken
//! from the same place in the text as it was written.

mod formula_text;
mod limits;
mod literals;
mod mend;
mod misspelling;
mod punctuation;
mod quotes;
mod reader;
mod shape_error;
mod tokens;

use std::ops::Range;

pub use formula_text::{FormulaText, comparison, formula, is_comparison};
pub use literals::{flag, is_number, is_string, number, numbers, paths, percent, string, word};
pub use quotes::quoted;
pub use tokens::{TokenKind, Tokens};

use super::problem::Problem;
use super::report::Diagnostic;
use super::source::Span;
use super::tree::Node;

/// The error is boxed, since nearly every value that is read is sound.
pub type Parsed<T> = Result<T, Box<Diagnostic>>;

/// As much of a file as could be read, and what is wrong with its punctuation and fields.
#[derive(Default)]
pub struct ParsedFile {
    pub file: Option<Node>,
    pub errors: Vec<Diagnostic>,
}

/// `file` is the index of the source whose `text` this is.
pub fn parse(file: usize, text: &str) -> ParsedFile {
    let scan = mend::mend(text);
    let mut errors: Vec<_> = scan.errors.into_iter().map(|error| error.in_file(file)).collect();
    let file = scan.mended.and_then(|mended| {
        let (record, shape_errors) = reader::read_file(file, &mended);
        errors.extend(shape_errors.iter().map(|error| error.explain(text)));
        record.filter(Node::is_record)
    });
    ParsedFile { file, errors }
}

/// A problem at some bytes of the text that is being scanned.
#[derive(Debug)]
pub struct ScanError {
    problem: Box<Problem>,
    at: Range<usize>,
    related: Option<Range<usize>>,
}

impl ScanError {
    fn new(problem: impl Into<Problem>, at: Range<usize>) -> Self {
        Self { problem: Box::new(problem.into()), at, related: None }
    }

    fn related_to(self, related: Range<usize>) -> Self {
        Self { related: Some(related), ..self }
    }

    fn in_file(self, file: usize) -> Diagnostic {
        let related = self.related.map(|related| Span::new(file, related));
        Diagnostic { related, ..Diagnostic::new(*self.problem, Span::new(file, self.at)) }
    }
}
