//! The sole right to write to a save.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::paths::{folder_of, follow_links};
use super::{SaveErrorKind, line};

/// Held for as long as the fight is open. It is on a file of its own, because on Windows a lock
/// keeps readers out too. That file is among the temporary ones, where no copy or sync of the GM's
/// folder takes it along, and goes with the lock.
pub struct Lock {
    _held: File,
    #[cfg(unix)]
    path: PathBuf,
}

impl Lock {
    /// Fails only if another copy holds it. Saving with no lock is better than not saving.
    pub fn take(save: &Path) -> Result<Option<Self>, SaveErrorKind> {
        match Self::hold(&Self::file_for(save)) {
            Err(SaveErrorKind::InUse) => Err(SaveErrorKind::InUse),
            taken => Ok(taken.ok()),
        }
    }

    pub fn file_for(save: &Path) -> PathBuf {
        let save = follow_links(save);
        let folder = folder_of(&save).canonicalize().unwrap_or_default();
        let whole_path = folder.join(save.file_name().unwrap_or_default());
        let checksum = line::checksum(0, whole_path.as_os_str().as_encoded_bytes());
        std::env::temp_dir().join(format!("secha-{checksum:08x}.lock"))
    }

    #[cfg(unix)]
    fn hold(path: &Path) -> Result<Self, SaveErrorKind> {
        let file = File::options().create(true).truncate(false).write(true).open(path)?;
        try_lock(&file)?;
        Ok(Self { _held: file, path: path.to_owned() })
    }

    /// Windows itself deletes the file, so none is left when the window is closed in mid-fight.
    #[cfg(windows)]
    fn hold(path: &Path) -> Result<Self, SaveErrorKind> {
        use std::os::windows::fs::OpenOptionsExt;
        const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
        const ERROR_SHARING_VIOLATION: i32 = 32;

        let mut options = File::options();
        options.create(true).truncate(false).write(true).share_mode(0);
        options.custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
        match options.open(path) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => {
                Err(SaveErrorKind::InUse)
            }
            opened => Ok(Self { _held: opened? }),
        }
    }
}

/// A copy that is just then taking the lock may be left with a deleted file. Should a third copy
/// get in that way, the later writer still gives way: see `SaveFile::update`.
#[cfg(unix)]
impl Drop for Lock {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

pub fn try_lock(file: &File) -> Result<(), SaveErrorKind> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(SaveErrorKind::InUse),
        // Saving without a lock is better than not saving, on a disk that has none.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_keeps_others_out_and_leaves_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let save = folder.path().join("ford.fight");
        let lock = Lock::take(&save).ok().unwrap();
        for _ in 0..2 {
            assert!(matches!(Lock::take(&save), Err(SaveErrorKind::InUse)));
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        drop(lock);
        assert!(!Lock::file_for(&save).exists());
    }
}
