//! The sole right to write to a save.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::SaveErrorKind;
use super::paths::{follow_links, hidden_beside};

/// Held for as long as the fight is open. It is on a file beside the save, because on Windows a
/// lock keeps readers out too.
pub struct Lock {
    _held: File,
}

impl Lock {
    pub fn take(save: &Path) -> Result<Self, SaveErrorKind> {
        let path = hidden_beside(&follow_links(save), "lock");
        let file = File::options().create(true).truncate(false).write(true).open(path)?;
        try_lock(&file)?;
        Ok(Self { _held: file })
    }

    /// Fails only if another copy holds it; a disk that refuses is tried again when writing.
    pub fn take_if_possible(save: &Path) -> Result<Option<Self>, SaveErrorKind> {
        match Self::take(save) {
            Err(SaveErrorKind::InUse) => Err(SaveErrorKind::InUse),
            taken => Ok(taken.ok()),
        }
    }
}

pub fn try_lock(file: &File) -> Result<(), SaveErrorKind> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(SaveErrorKind::InUse),
        // Saving without a lock is better than not saving, on a disk that has none.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}
