//! Appending to a save. What cannot be written yet is kept, and written once it can be.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::syncer::Syncer;
use super::{Fault, Reader, Record, Title, line};

pub struct Journal {
    path: PathBuf,
    lock: Option<Lock>,
    disk: Disk,
    /// How much of the save is known to be in the file.
    written: u64,
    pending: Vec<u8>,
    crc: u32,
    trouble: Option<Fault>,
}

enum Disk {
    /// The whole save is pending. `replaces` is set if the file there is ours, and not to be trusted.
    Unwritten {
        replaces: bool,
    },
    /// It has been read, when it had this length, and not yet written to.
    Read {
        length: u64,
    },
    Open {
        file: Arc<File>,
        syncer: Syncer,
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
    pub fn create(
        path: &Path,
        title: &Title,
        first: &Record<impl Serialize>,
    ) -> Result<Self, Fault> {
        let mut content = Vec::new();
        let crc = line::write(&mut content, 0, title);
        let crc = line::write(&mut content, crc, first);
        Self::with_content(path, content, crc)
    }

    /// A new save that begins with as much of `source` as `reader` has read.
    pub fn copy(path: &Path, source: &Path, reader: &Reader) -> Result<Self, Fault> {
        let mut content = Vec::new();
        File::open(source)?.take(reader.mark().offset).read_to_end(&mut content)?;
        content.extend(reader.mark().lacks_newline.then_some(b'\n'));
        Self::with_content(path, content, reader.mark().crc)
    }

    /// Goes on after the last whole line. The file is not touched until there is a step to add.
    pub fn resume(path: &Path, lock: Option<Lock>, reader: &Reader) -> Result<Self, Fault> {
        let mark = reader.mark();
        Ok(Self {
            path: path.to_owned(),
            lock,
            disk: Disk::Read { length: path.metadata()?.len() },
            written: mark.offset,
            pending: mark.lacks_newline.then_some(b'\n').into_iter().collect(),
            crc: mark.crc,
            trouble: None,
        })
    }

    fn with_content(path: &Path, pending: Vec<u8>, crc: u32) -> Result<Self, Fault> {
        if path.symlink_metadata().is_ok() {
            return Err(Fault::Exists);
        }
        let (path, disk) = (path.to_owned(), Disk::Unwritten { replaces: false });
        let mut journal = Self { path, lock: None, disk, written: 0, pending, crc, trouble: None };
        journal.flush();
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
        self.crc = line::write(&mut self.pending, self.crc, record);
        self.flush();
    }

    /// Hands everything pending to the system, which keeps it even if the program is killed.
    pub fn flush(&mut self) {
        self.trouble = self.write_pending().err();
    }

    /// Moves the whole save to a new file, for when its own place cannot be written to.
    pub fn move_to(&mut self, path: &Path) -> Result<(), Fault> {
        let mut moved = Self::with_content(path, self.content()?, self.crc)?;
        match moved.trouble.take() {
            Some(fault) => Err(fault),
            None => {
                *self = moved;
                Ok(())
            }
        }
    }

    fn content(&self) -> io::Result<Vec<u8>> {
        let mut content = vec![0; self.written as usize];
        match &self.disk {
            Disk::Unwritten { .. } => {}
            Disk::Read { .. } => File::open(&self.path)?.read_exact(&mut content)?,
            Disk::Open { file, .. } => {
                file.as_ref().rewind()?;
                file.as_ref().read_exact(&mut content)?;
            }
        }
        content.extend(&self.pending);
        Ok(content)
    }

    fn write_pending(&mut self) -> Result<(), Fault> {
        if let Disk::Open { syncer, .. } = &self.disk {
            let replaces = self.path.exists();
            if !replaces || syncer.has_failed() {
                (self.pending, self.written) = (self.content()?, 0);
                self.disk = Disk::Unwritten { replaces };
                // If the folder was deleted, the lock went with it.
                self.lock.take_if(|_| !replaces);
            }
        }
        match self.disk {
            Disk::Unwritten { replaces } => self.write_whole(replaces)?,
            Disk::Read { length } => {
                self.open_as_read(length)?;
                return self.write_pending();
            }
            // After a failure the same bytes go to the same place, so a part left there is harmless.
            Disk::Open { ref file, .. } => {
                file.as_ref().seek(SeekFrom::Start(self.written))?;
                file.as_ref().write_all(&self.pending)?;
            }
        }
        self.written += std::mem::take(&mut self.pending).len() as u64;
        if let Disk::Open { syncer, .. } = &self.disk {
            syncer.request();
        }
        Ok(())
    }

    /// Through a rename, so that the save either is there with its opening or is not there.
    fn write_whole(&mut self, replaces: bool) -> Result<(), Fault> {
        fs::create_dir_all(self.folder())?;
        self.hold_lock()?;
        if !replaces && self.path.symlink_metadata().is_ok() {
            return Err(Fault::Exists);
        }
        let draft = beside(&self.path, "new");
        let mut file =
            File::options().create(true).truncate(true).read(true).write(true).open(&draft)?;
        let placed = file
            .write_all(&self.pending)
            .and_then(|()| if replaces { file.sync_data() } else { Ok(()) })
            .and_then(|()| fs::rename(&draft, &self.path));
        placed.inspect_err(|_| drop(fs::remove_file(&draft)))?;
        self.keep_open(file)
    }

    fn open_as_read(&mut self, length: u64) -> Result<(), Fault> {
        self.hold_lock()?;
        let file = File::options().read(true).write(true).open(&self.path)?;
        if file.metadata()?.len() != length {
            return Err(Fault::Changed);
        }
        file.set_len(self.written)?;
        self.keep_open(file)
    }

    fn hold_lock(&mut self) -> Result<(), Fault> {
        if self.lock.is_none() {
            self.lock = Some(Lock::take(&self.path)?);
        }
        Ok(())
    }

    fn keep_open(&mut self, file: File) -> Result<(), Fault> {
        let file = Arc::new(file);
        let syncer = Syncer::start(Arc::clone(&file), Some(self.folder().to_owned()))?;
        self.disk = Disk::Open { file, syncer };
        Ok(())
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if let Disk::Open { file, .. } = &self.disk {
            // The syncing thread may not outlive the program; nobody is left to tell of a failure.
            let _ = file.sync_data();
        }
    }
}
