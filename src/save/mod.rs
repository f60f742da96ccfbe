//! The file that a fight is kept in: checksummed JSON Lines, to which each command adds one.
//!
//! This module knows lines and files. What a step holds is the session's business.

mod dir;
mod error;
mod file;
mod journal;
mod line;
mod listing;
mod lock;
mod new_file;
mod origin;
mod paths;
mod playing;
mod reader;
mod remembered;
mod syncer;
mod text;
mod upgrade;

use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub use dir::SaveDir;
pub use error::{SaveError, SaveErrorKind, io_cause};
pub use journal::Journal;
pub use listing::Listing;
pub use lock::Lock;
pub use new_file::{write_new, write_whole};
pub use origin::Origin;
pub use paths::{find_moved, folder_of, follow_links, hidden_beside};
pub use reader::SaveReader;
pub use text::{Bookmark, Reach, SaveText};

/// The format that this release writes. It reads every earlier one too.
pub const VERSION: u32 = 3;
pub const EXTENSION: &str = "fight";

/// A save's first line, small enough to read for a listing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Title {
    /// No record in the file has a later version.
    pub version: u32,
    /// The release that wrote this line, for the message of an older one that cannot read the file.
    pub secha: String,
    pub name: String,
    #[serde(rename = "source")]
    pub origin: Origin,
    /// When the fight began. Version 1 does not say.
    #[serde(default)]
    pub started: Option<SystemTime>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rehearsal: Option<Rehearsal>,
}

/// Marks a fight that counts for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rehearsal {
    /// A checksum of the campaign's party that it took. While the campaign still has that party,
    /// the rehearsal can be made real.
    pub party: Option<u32>,
}

/// Every later line: a step, and where the fight stood after it.
#[derive(Debug, Serialize, Deserialize)]
pub struct SaveRecord<T> {
    /// Each record has its own, since a later release appends to an earlier one's file.
    #[serde(default = "first_version")]
    pub version: u32,
    pub round: u32,
    pub over: bool,
    pub step: T,
}

/// Records of version 1 do not state it.
fn first_version() -> u32 {
    1
}

impl Title {
    /// For a fight that begins now.
    pub fn new(name: &str, origin: Origin) -> Self {
        Self {
            version: VERSION,
            secha: env!("CARGO_PKG_VERSION").to_owned(),
            name: name.to_owned(),
            origin,
            started: Some(SystemTime::now()),
            rehearsal: None,
        }
    }

    /// The title that the save needs once this release adds to it. An older release looks only
    /// here for the version, and would take a newer record for damage.
    fn upgraded(&self, modified: Option<SystemTime>) -> Self {
        if self.version == VERSION {
            return self.clone();
        }
        Self {
            started: self.started.or(modified),
            rehearsal: self.rehearsal,
            ..Self::new(&self.name, self.origin.clone())
        }
    }
}

/// By its ending or, since `--save` takes any name, by how it begins.
pub fn is_save(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION))
        || line::begins_file(path)
}
