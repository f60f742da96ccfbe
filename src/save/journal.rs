//! Appending to a save. What cannot be written yet is kept, and written once it can be.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::content::Content;
use super::syncer::Syncer;
use super::{Fault, Reader, Record, Title, line};

pub struct Journal {
    path: PathBuf,
    lock: Option<Lock>,
    disk: Disk,
    content: Content,
    /// How much of the content is known to be in the file.
    written: usize,
    crc: u32,
    trouble: Option<Fault>,
}

enum Disk {
    Unwritten,
    /// It has been read, when it had this length, and not yet written to.
    Read {
        length: u64,
    },
    Open {
        file: Arc<File>,
        /// Started by the first write that is worth syncing.
        syncer: Option<Syncer>,
    },
}

/// The sole right to write to a save. It is held on a file beside it, so that readers are free.
pub struct Lock {
    _held: File,
}

impl Lock {
    pub fn take(save: &Path) -> Result<Self, Fault> {
        let save = save.canonicalize().unwrap_or_else(|_| save.to_owned());
        let file =
            File::options().create(true).truncate(false).write(true).open(beside(&save, "lock"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Fault::InUse),
            // Saving without a lock is better than not saving, on a disk that has none.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { _held: file }),
        }
    }

    /// Fails only if another copy holds it; a disk that refuses is tried again when writing.
    pub fn take_if_possible(save: &Path) -> Result<Option<Self>, Fault> {
        match Self::take(save) {
            Err(Fault::InUse) => Err(Fault::InUse),
            taken => Ok(taken.ok()),
        }
    }
}

/// A hidden file that goes with a save.
fn beside(save: &Path, ending: &str) -> PathBuf {
    let name = save.file_name().unwrap_or_default().to_string_lossy();
    save.with_file_name(format!(".{name}.{ending}"))
}

impl Journal {
    /// Fails only if the path is taken. Any other trouble lasts until a write succeeds.
    /// An opening holds no work of the GM's, so it is synced only along with what follows it.
    pub fn create(
        path: &Path,
        title: &Title,
        first: &Record<impl Serialize>,
    ) -> Result<Self, Fault> {
        let mut content = Vec::new();
        let crc = line::write(&mut content, 0, title);
        let crc = line::write(&mut content, crc, first);
        Self::with_content(path, Content::new(content), crc)
    }

    /// A new save that begins with as much of `source` as `reader` has read.
    pub fn copy(path: &Path, source: &Path, reader: &Reader) -> Result<Self, Fault> {
        let mut copy =
            Self::with_content(path, Content::read(source, reader.mark())?, reader.mark().crc)?;
        copy.flush();
        Ok(copy)
    }

    /// Goes on after the last whole line. The file is not touched until there is a step to add.
    pub fn resume(path: &Path, lock: Option<Lock>, reader: &Reader) -> Result<Self, Fault> {
        Ok(Self {
            path: path.to_owned(),
            lock,
            disk: Disk::Read { length: path.metadata()?.len() },
            content: Content::read(path, reader.mark())?,
            written: reader.mark().offset as usize,
            crc: reader.mark().crc,
            trouble: None,
        })
    }

    fn with_content(path: &Path, content: Content, crc: u32) -> Result<Self, Fault> {
        if path.symlink_metadata().is_ok() {
            return Err(Fault::Exists);
        }
        let (path, disk) = (path.to_owned(), Disk::Unwritten);
        let mut journal = Self { path, lock: None, disk, content, written: 0, crc, trouble: None };
        journal.trouble = journal.write_pending().err();
        match journal.trouble.take_if(|fault| matches!(fault, Fault::Exists | Fault::InUse)) {
            Some(fault) => Err(fault),
            None => Ok(journal),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Why the file does not hold the whole fight, if it does not.
    pub fn trouble(&self) -> Option<&Fault> {
        self.trouble.as_ref()
    }

    pub fn append(&mut self, record: &Record<impl Serialize>) {
        self.crc = line::write(&mut self.content.tail, self.crc, record);
        self.flush();
    }

    /// Hands everything pending to the system, which keeps it even if the program is killed.
    pub fn flush(&mut self) {
        self.trouble = self.write_pending().and_then(|()| self.request_sync()).err();
    }

    /// Moves the whole save to a new file, for when its own place cannot be written to.
    pub fn move_to(&mut self, path: &Path) -> Result<(), Fault> {
        let content = Content::new(self.content.whole()?.to_vec());
        let mut moved = Self::with_content(path, content, self.crc)?;
        moved.flush();
        match moved.trouble.take() {
            Some(fault) => Err(fault),
            None => {
                *self = moved;
                Ok(())
            }
        }
    }

    fn write_pending(&mut self) -> Result<(), Fault> {
        if let Disk::Read { length } = self.disk {
            self.open_as_read(length)?;
        }
        match &self.disk {
            // After a failure the same bytes go to the same place, so a leftover is harmless.
            Disk::Open { file, syncer }
                if !syncer.as_ref().is_some_and(Syncer::has_failed) && self.is_untouched() =>
            {
                file.as_ref().seek(SeekFrom::Start(self.written as u64))?;
                file.as_ref().write_all(self.content.after(self.written))?;
            }
            _ => self.write_whole()?,
        }
        self.written = self.content.len();
        Ok(())
    }

    fn request_sync(&mut self) -> Result<(), Fault> {
        let Disk::Open { file, syncer } = &mut self.disk else { return Ok(()) };
        let running = match syncer.take() {
            Some(running) => running,
            None => Syncer::start(Arc::clone(file), folder_of(&self.path).to_owned())?,
        };
        syncer.insert(running).request();
        Ok(())
    }

    /// Whether the path still leads to the open file, and that is as long as it was left.
    fn is_untouched(&self) -> bool {
        let (Disk::Open { file, .. }, Ok(found)) = (&self.disk, self.path.metadata()) else {
            return false;
        };
        file.metadata().is_ok_and(|own| is_same_file(&own, &found))
            && (self.written..=self.content.len()).contains(&(found.len() as usize))
    }

    /// Through a rename, so that the save either is there with its opening or is not there.
    fn write_whole(&mut self) -> Result<(), Fault> {
        // If the folder was deleted, the lock went with it.
        self.lock.take_if(|_| !self.path.exists());
        fs::create_dir_all(folder_of(&self.path))?;
        self.hold_lock()?;
        let replaces = self.path.symlink_metadata().is_ok();
        if replaces {
            self.check_replaceable()?;
        }
        let draft = beside(&self.path, "new");
        let content = self.content.whole()?;
        let mut file = File::create(&draft)?;
        let placed = file
            .write_all(content)
            .and_then(|()| if replaces { file.sync_data() } else { Ok(()) })
            .and_then(|()| fs::rename(&draft, &self.path));
        placed.inspect_err(|_| drop(fs::remove_file(&draft)))?;
        self.disk = Disk::Open { file: Arc::new(file), syncer: None };
        Ok(())
    }

    /// A file gives way only if it holds nothing that this fight lacks.
    fn check_replaceable(&mut self) -> Result<(), Fault> {
        if matches!(self.disk, Disk::Unwritten) {
            return Err(Fault::Exists);
        }
        let is_ours = self.is_untouched()
            || (self.path.is_file() && self.content.whole()?.starts_with(&fs::read(&self.path)?));
        if is_ours { Ok(()) } else { Err(Fault::Changed) }
    }

    /// Leaves the file closed if it is no longer as it was read.
    fn open_as_read(&mut self, length: u64) -> Result<(), Fault> {
        if self.path.exists() {
            self.hold_lock()?;
        }
        if self.path.metadata().is_ok_and(|file| file.len() == length) {
            let file = File::options().write(true).open(&self.path)?;
            file.set_len(self.written as u64)?;
            self.disk = Disk::Open { file: Arc::new(file), syncer: None };
        }
        Ok(())
    }

    fn hold_lock(&mut self) -> Result<(), Fault> {
        if self.lock.is_none() {
            self.lock = Some(Lock::take(&self.path)?);
        }
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

#[cfg(unix)]
fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (one.dev(), one.ino()) == (other.dev(), other.ino())
}

#[cfg(not(unix))]
fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    (one.len(), one.created().ok()) == (other.len(), other.created().ok())
}

impl Drop for Journal {
    fn drop(&mut self) {
        if let Disk::Open { file, .. } = &self.disk {
            // The syncing thread may not outlive the program; nobody is left to tell of a failure.
            let _ = file.sync_data();
        }
    }
}
