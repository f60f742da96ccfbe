//! What can go wrong with a save.

use std::io;
use std::path::{Path, PathBuf};

use super::VERSION;
use crate::names::{plain_line, plain_path};
use crate::text::{Lang, say};

#[derive(Debug)]
pub struct SaveError {
    pub path: PathBuf,
    pub kind: SaveErrorKind,
}

#[derive(Debug)]
pub enum SaveErrorKind {
    Io(io::Error),
    Exists,
    InUse,
    /// Another program wrote to it, or put something else in its place.
    Changed,
    NotASave,
    /// An editor or a shell has saved it in this encoding.
    Utf16,
    Newer {
        version: u64,
        release: String,
    },
    /// It ends before the fight's opening is whole.
    NoStart,
    Damaged {
        line: u64,
    },
}

impl From<io::Error> for SaveErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl SaveErrorKind {
    pub fn at(self, path: &Path) -> SaveError {
        SaveError { path: path.to_owned(), kind: self }
    }

    /// Whether the file is someone else's, as opposed to the disk being at fault.
    pub fn is_taken(&self) -> bool {
        matches!(self, Self::Exists | Self::InUse | Self::Changed)
    }

    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Io(error) => io_cause(lang, error),
            Self::Exists => say!(lang, "save-exists"),
            Self::InUse => say!(lang, "save-in-use"),
            Self::Changed => say!(lang, "save-changed"),
            Self::NotASave => say!(lang, "save-not-a-save"),
            Self::Utf16 => say!(lang, "save-utf-16"),
            Self::Newer { version, release } => {
                let release = plain_line(release);
                say!(lang, "save-newer", release = release, version = *version, known = VERSION)
            }
            Self::NoStart => say!(lang, "save-no-start"),
            Self::Damaged { line: line @ ..=2 } => say!(lang, "save-damaged-start", line = *line),
            Self::Damaged { line } => say!(lang, "save-damaged", line = *line),
        }
    }
}

impl SaveError {
    pub fn say(&self, lang: Lang) -> String {
        format!("{}: {}", plain_path(&self.path), self.kind.say(lang))
    }
}

/// The usual causes in the user's language; the rest in the system's words.
pub fn io_cause(lang: Lang, error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => say!(lang, "disk-not-found"),
        PermissionDenied => say!(lang, "disk-denied"),
        StorageFull | QuotaExceeded | FileTooLarge => say!(lang, "disk-full"),
        ReadOnlyFilesystem => say!(lang, "disk-read-only"),
        NotADirectory | AlreadyExists => say!(lang, "disk-not-a-folder"),
        _ => error.to_string(),
    }
}
