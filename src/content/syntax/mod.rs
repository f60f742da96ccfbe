//! Text to [`schema::File`], forgiving what editors do to RON and explaining what people do to it.
//!
//! ron cannot read curly quotes or say which bracket was left open. So a first pass checks the
//! punctuation and writes a mended copy, in which every token keeps its offset. ron and serde read
//! that copy, and each single value is then taken from the same place in the text as written.

mod limits;
mod literals;
mod mend;
mod misfit;
mod punctuation;
mod quotes;
mod shapes;
mod tokens;

use std::ops::Range;

pub use literals::{dice, number, path, string, word};
pub use shapes::{Call, Entries, Located, NameOr};
pub use tokens::{Kind, Tokens};

use super::problem::Problem;
use super::report::Diagnostic;
use super::schema;
use super::source::Span;

/// Boxed, since nearly every value that is read is sound.
pub type Parsed<T> = Result<T, Box<Diagnostic>>;

/// `file` is the index of the source whose `text` this is.
pub fn parse(file: usize, text: &str) -> Parsed<schema::File> {
    let mended = mend::mend(text).map_err(|fault| fault.in_file(file))?;
    shapes::read_file(file, &mended).map_err(|misfit| misfit.explain(text).into())
}

/// A problem at some bytes of the text that is being scanned.
#[derive(Debug)]
pub struct Fault {
    problem: Box<Problem>,
    at: Range<usize>,
    related: Option<Range<usize>>,
}

impl Fault {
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
