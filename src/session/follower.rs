//! Following a save that another copy of the program is writing.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Session;
use super::opening::{OnDamage, read_fight};
use crate::save::{SaveError, SaveReader};

pub struct Follower {
    path: PathBuf,
    session: Session,
    reader: SaveReader,
    /// The file's length and time when it was last read.
    seen: Option<(u64, SystemTime)>,
}

impl Follower {
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        let (mut reader, title) = SaveReader::open(path).map_err(|kind| kind.at(path))?;
        let opened =
            read_fight(&mut reader, title, path, OnDamage::Stop).map_err(|kind| kind.at(path))?;
        Ok(Self { path: path.to_owned(), session: opened.session, reader, seen: None })
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Tells whether the fight has changed. While the file cannot be read, the last state stands.
    pub fn refresh(&mut self) -> bool {
        let now = self.path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
        if self.seen == now {
            return false;
        }
        if matches!(self.reader.reopen(&self.path), Ok(true))
            && let Ok(has_changed) = self.session.catch_up(&mut self.reader)
        {
            self.seen = now;
            return has_changed;
        }
        // A failure is tried again: on Windows the file cannot be read during a write.
        let Ok(anew) = Self::open(&self.path) else { return false };
        *self = Self { seen: now, ..anew };
        true
    }
}
