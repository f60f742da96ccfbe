//! What the GM is told of a table, and the words for it.

use std::io;

use super::{MAX_COLUMNS, MAX_ROWS};
use crate::content::MAX_MIB;
use crate::model::MAX_NAME_CHARS;
use crate::names::{cut, plain_line};
use crate::save::io_cause;
use crate::text::{Lang, say};

/// The most columns of the GM's own words that a message repeats.
const MAX_QUOTED: usize = 40;

/// Why nothing could be read.
#[derive(Debug)]
pub enum ImportError {
    Io(io::Error),
    NotATable,
    TooLarge,
    NoHeader,
    NoRows,
}

/// A row is given with the name in it.
#[derive(Debug, PartialEq)]
pub enum Remark {
    Skipped(Place, String, Fault),
    Totals(Place, String),
    /// The row's dice could not show the number printed beside them.
    Corrected(Place, String),
    UnusedColumns(Vec<String>),
    ArmorClass(String),
    UnusedSheet(String),
    GuessedEncoding(&'static str),
}

#[derive(Debug, PartialEq)]
pub struct Place {
    pub sheet: String,
    pub row: usize,
}

#[derive(Debug, PartialEq)]
pub struct Fault {
    pub cause: Cause,
    /// The column's header, and what is in the cell.
    cell: Option<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    NoName,
    NoHitPoints,
    Repeated,
    TooManyCells,
    UnclosedQuote,
    NotANumber,
    NotHitPoints,
    NotDamage,
    NotYesOrNo,
    Date,
    Garbled,
    TooLong,
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, cell: None }
    }
}

impl ImportError {
    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Io(error) => io_cause(lang, error),
            Self::NotATable => say!(lang, "import-not-a-table"),
            Self::TooLarge => {
                say!(
                    lang,
                    "import-too-large",
                    mib = MAX_MIB,
                    rows = MAX_ROWS,
                    columns = MAX_COLUMNS
                )
            }
            Self::NoHeader => say!(lang, "import-no-header"),
            Self::NoRows => say!(lang, "import-no-rows"),
        }
    }
}

impl Remark {
    pub fn is_skipped_row(&self) -> bool {
        matches!(self, Self::Skipped(..))
    }

    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Skipped(place, name, fault) => {
                say!(lang, "import-skipped", row = place.say(name, lang), cause = fault.say(lang))
            }
            Self::Totals(place, name) => say!(lang, "import-totals", row = place.say(name, lang)),
            Self::Corrected(place, name) => {
                say!(lang, "import-corrected", row = place.say(name, lang))
            }
            Self::UnusedColumns(headers) => {
                let headers: Vec<_> = headers.iter().map(|header| quotable(header)).collect();
                say!(lang, "import-unused-columns", headers = headers.join(", "))
            }
            Self::ArmorClass(header) => say!(lang, "import-armor-class", header = quotable(header)),
            Self::UnusedSheet(name) => say!(lang, "import-unused-sheet", sheet = quotable(name)),
            Self::GuessedEncoding(name) => say!(lang, "import-encoding", encoding = *name),
        }
    }
}

impl Place {
    fn say(&self, name: &str, lang: Lang) -> String {
        let row = match self.sheet.as_str() {
            "" => say!(lang, "import-row", row = self.row),
            sheet => say!(lang, "import-sheet-row", sheet = quotable(sheet), row = self.row),
        };
        if name.is_empty() { row } else { format!("{row} ({})", quotable(name)) }
    }
}

impl Fault {
    pub(super) fn in_cell(cause: Cause, header: &str, text: &str) -> Self {
        Self { cause, cell: Some((quotable(header), quotable(text))) }
    }

    fn say(&self, lang: Lang) -> String {
        let cause = match self.cause {
            Cause::NoName => say!(lang, "import-no-name"),
            Cause::NoHitPoints => say!(lang, "import-no-hp"),
            Cause::Repeated => say!(lang, "import-repeated"),
            Cause::TooManyCells => say!(lang, "import-too-many-cells"),
            Cause::UnclosedQuote => say!(lang, "import-unclosed-quote"),
            Cause::NotANumber => say!(lang, "import-not-a-number"),
            Cause::NotHitPoints => say!(lang, "import-not-hp"),
            Cause::NotDamage => say!(lang, "import-not-damage"),
            Cause::NotYesOrNo => say!(lang, "import-not-yes-or-no"),
            Cause::Date => say!(lang, "import-date"),
            Cause::Garbled => say!(lang, "import-garbled"),
            Cause::TooLong => say!(lang, "import-too-long", limit = MAX_NAME_CHARS),
        };
        match &self.cell {
            None => cause,
            Some((header, text)) if text.is_empty() => format!("{header}: {cause}"),
            Some((header, text)) => {
                say!(lang, "import-cell", header = header, text = text, cause = cause)
            }
        }
    }
}

fn quotable(text: &str) -> String {
    cut(&plain_line(text), MAX_QUOTED)
}
