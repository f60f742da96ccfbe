//! Makes what was written survive a power cut, on a thread of its own so that no key waits for the
//! disk.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Writes are gathered for this long, well within the second that a power cut may cost.
const DELAY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Syncer {
    shared: Arc<Mutex<Shared>>,
    /// Wakes the thread, once there is one.
    wake: Option<SyncSender<()>>,
}

#[derive(Default)]
struct Shared {
    /// The file that was last written to, and its folder.
    written: Option<Arc<(File, PathBuf)>>,
    has_failed: bool,
}

impl Syncer {
    /// Notes the file that the next sync is for.
    pub fn set_file(&self, file: File, folder: PathBuf) {
        lock(&self.shared).written = Some(Arc::new((file, folder)));
    }

    pub fn sync_soon(&mut self) {
        if self.wake.is_none() {
            self.wake = self.spawn().ok();
        }
        match &self.wake {
            // A full channel means that a sync is coming anyway.
            Some(wake) => drop(wake.try_send(())),
            None => self.sync_now(),
        }
    }

    pub fn sync_now(&self) {
        sync_written(&self.shared);
    }

    /// Whether a sync has failed since this was last asked. What was written may then be lost,
    /// though it can still be read back.
    pub fn take_failure(&self) -> bool {
        std::mem::take(&mut lock(&self.shared).has_failed)
    }

    fn spawn(&self) -> io::Result<SyncSender<()>> {
        let (wake, woken) = sync_channel(1);
        let shared = Arc::clone(&self.shared);
        std::thread::Builder::new().name("sync".into()).spawn(move || {
            for () in woken {
                std::thread::sleep(DELAY);
                sync_written(&shared);
            }
        })?;
        Ok(wake)
    }
}

impl Drop for Syncer {
    /// The thread may not outlive the program.
    fn drop(&mut self) {
        self.sync_now();
        lock(&self.shared).written = None;
    }
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn sync_written(shared: &Mutex<Shared>) {
    let Some(written) = lock(shared).written.clone() else { return };
    let (file, folder) = &*written;
    if sync(file).is_err() {
        lock(shared).has_failed = true;
    }
    // The folder holds a new file's name. A system that cannot open a folder has no need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Waits until the file's data is on the disk. A disk that cannot promise that, such as a network
/// share on a Mac, is still a place to save.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        // The standard library has no kind for these two on macOS.
        if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY)) {
            return true;
        }
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::fd::OwnedFd;

    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_disk_without_sync_is_told_from_one_that_fails() {
        for errno in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY] {
            assert!(is_unsupported(&errno.into()), "{errno}");
        }
        for errno in [Errno::IO, Errno::NOSPC, Errno::DQUOT] {
            assert!(!is_unsupported(&errno.into()), "{errno}");
        }
    }

    #[test]
    fn a_file_that_cannot_be_synced_is_no_failure() {
        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(OwnedFd::from(writer));
        assert!(pipe.sync_data().is_err());
        let syncer = Syncer::default();
        syncer.set_file(pipe, ".".into());
        syncer.sync_now();
        assert!(!syncer.take_failure());
    }
}
