//! Noticing that a RON file in a folder has been written, made or removed.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::event::{Task, Waker};
use crate::campaign;
use crate::save::folder_of;

/// The system reports each change, so nothing runs while the files are left alone. Where it cannot,
/// a change is found when Secha next writes.
pub struct FolderWatch {
    /// Holds the watcher, which watches until it is dropped.
    _watcher: Task<notify::Result<RecommendedWatcher>>,
    has_news: Arc<AtomicBool>,
}

impl FolderWatch {
    pub fn start(folder: &Path, waker: &Waker) -> Self {
        let has_news = Arc::new(AtomicBool::new(false));
        let (flag, screen, folder) = (Arc::clone(&has_news), waker.clone(), folder.to_owned());
        let on_event = move |event: notify::Result<Event>| {
            let is_ron =
                |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"));
            if event
                .is_ok_and(|it| !it.kind.is_access() && it.paths.iter().any(|path| is_ron(path)))
            {
                flag.store(true, Ordering::Relaxed);
                screen.wake();
            }
        };
        // Not recursively, since the folder may be the user's whole home.
        let watcher = waker.spawn(move || {
            let mut watcher = notify::recommended_watcher(on_event)?;
            let files = campaign::ron_files(&folder);
            let mut folders: Vec<_> =
                files.iter().map(|file| folder.join(folder_of(file))).collect();
            folders.push(folder.join("."));
            folders.sort();
            folders.dedup();
            folders.iter().try_for_each(|it| watcher.watch(it, RecursiveMode::NonRecursive))?;
            Ok(watcher)
        });
        Self { _watcher: watcher, has_news }
    }

    /// Tells whether there has been a change since the last call.
    pub fn poll(&self) -> bool {
        self.has_news.swap(false, Ordering::Relaxed)
    }
}
