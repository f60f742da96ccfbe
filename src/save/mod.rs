//! The file that a fight is kept in: checksummed JSON Lines that are only ever appended to.
//!
//! This module knows lines and files. What a step holds is the session's business.

mod content;
mod error;
mod journal;
mod line;
mod reader;
mod shelf;
mod syncer;
mod upgrade;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub use error::{Fault, SaveError, io_cause};
pub use journal::{Journal, Lock};
pub use reader::Reader;
pub use shelf::{Listing, SaveDir};

/// The format that this release writes. It reads every earlier one too.
pub const VERSION: u32 = 2;
pub const EXTENSION: &str = "fight";

/// A save's first line, small enough to read for a listing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Title {
    pub version: u32,
    /// The release that began the file, for the message of an older one that cannot read it.
    pub secha: String,
    pub name: String,
    /// Where the encounter came from. It is only ever compared, never read again.
    pub source: String,
}

/// Every later line: a step, and where the fight stood after it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record<Step> {
    /// Each record has its own, since a later release appends to an earlier one's file.
    #[serde(default = "first_version")]
    pub version: u32,
    pub round: u32,
    pub over: bool,
    pub step: Step,
}

/// Records of version 1 do not state it.
fn first_version() -> u32 {
    1
}

impl Title {
    pub fn new(name: &str, source: &str) -> Self {
        let secha = env!("CARGO_PKG_VERSION").to_owned();
        Self { version: VERSION, secha, name: name.to_owned(), source: source.to_owned() }
    }
}

/// By its ending or, since `--save` takes any name, by how it begins.
pub fn is_save(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION))
        || line::begins_file(path)
}
