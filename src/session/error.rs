//! Why a command was not carried out.

use crate::command::ParseError;
use crate::content::Report;
use crate::engine::Refusal;
use crate::text::{self, Narrator, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    Parse(ParseError),
    Refusal(Refusal),
    /// The program was asked to roll `"?"`.
    TableMustSay,
    NothingToUndo,
    NothingToRedo,
    NothingToAmend,
    /// The line to go back to was written by the last command, or is not in the log.
    NothingAfterLine,
    /// The latest dice were a ruling's, and answered no question that `amend` could ask again.
    RulingRolledLast,
    /// The fight came from no file.
    NothingToReload,
    /// `reload` has found errors.
    FaultyFiles(Report),
}

impl From<ParseError> for Rejection {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl Rejection {
    pub fn say(&self, narrator: Narrator<'_>) -> String {
        let lang = narrator.lang;
        match self {
            Self::Parse(error) => error.say(lang),
            Self::Refusal(refusal) if refusal.can_be_forced() => {
                say!(lang, "refusal-forceable", reason = narrator.refusal(*refusal))
            }
            Self::Refusal(refusal) => narrator.refusal(*refusal),
            Self::TableMustSay => say!(lang, "refusal-table-must-say"),
            Self::NothingToUndo => say!(lang, "refusal-nothing-to-undo"),
            Self::NothingToRedo => say!(lang, "refusal-nothing-to-redo"),
            Self::RulingRolledLast => say!(lang, "refusal-ruling-rolled-last"),
            Self::NothingAfterLine => say!(lang, "history-nothing-after-line"),
            Self::NothingToReload => say!(lang, "reload-no-file"),
            Self::FaultyFiles(report) => {
                let errors = text::diagnostics(lang, report, false);
                format!("{}\n{}", say!(lang, "reload-faulty"), errors.trim_end())
            }
            Self::NothingToAmend => say!(lang, "refusal-nothing-to-amend"),
        }
    }
}
