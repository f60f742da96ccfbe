//! Makes what was written durable, on a thread of its own so that no key waits for the disk.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

/// Writes are gathered for this long, well within the second that a power cut may cost.
const GATHERING: Duration = Duration::from_millis(250);

pub struct Syncer {
    wake: SyncSender<()>,
    failed: Arc<AtomicBool>,
}

impl Syncer {
    /// The folder is synced once as well, or a new file's name could be lost.
    pub fn start(file: Arc<File>, folder: PathBuf) -> std::io::Result<Self> {
        let mut folder = Some(folder);
        let (wake, woken) = sync_channel(1);
        let failed = Arc::new(AtomicBool::new(false));
        let report = Arc::clone(&failed);
        std::thread::Builder::new().name("sync".into()).spawn(move || {
            for () in woken {
                std::thread::sleep(GATHERING);
                report.fetch_or(file.sync_data().is_err(), Ordering::Relaxed);
                // Not every system can open a folder, and those that cannot have no need to.
                let _ = folder.take().map(|folder| File::open(folder)?.sync_all());
            }
        })?;
        Ok(Self { wake, failed })
    }

    pub fn request(&self) {
        // A full channel means that a sync is coming anyway.
        let _ = self.wake.try_send(());
    }

    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }
}
