//! Noticing that one of the encounter's files has been saved, so that `reload` can be offered.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::content;
use crate::session::Session;
use crate::tui::event::{Task, Waker};

/// The system reports each change, so nothing runs while the files are left alone. Where it cannot,
/// no offer is made, and `reload` works all the same.
#[derive(Default)]
pub struct FileWatch {
    /// Finding the included files means reading them, which must not delay a frame.
    starting: Option<Task<notify::Result<RecommendedWatcher>>>,
    /// Watches until it is dropped.
    watcher: Option<RecommendedWatcher>,
    has_news: Arc<AtomicBool>,
    /// A file has changed, and the GM has neither reloaded it nor waved the offer away.
    pub is_offering: bool,
}

impl FileWatch {
    pub fn start(session: &Session, waker: &Waker) -> Self {
        let Some(root) = session.source_file() else { return Self::default() };
        let has_news = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_news);
        let screen = waker.clone();
        let on_change = move || {
            flag.store(true, Ordering::Relaxed);
            screen.wake();
        };
        let starting = waker.spawn(move || watch(&root, on_change));
        Self { starting: Some(starting), has_news, ..Self::default() }
    }

    /// Tells whether the offer has just appeared.
    pub fn poll(&mut self) -> bool {
        if let Some(started) = self.starting.as_ref().and_then(Task::take) {
            self.starting = None;
            self.watcher = started.ok();
        }
        self.has_news.swap(false, Ordering::Relaxed)
            && !std::mem::replace(&mut self.is_offering, true)
    }
}

fn watch(root: &Path, on_change: impl Fn() + Send + 'static) -> notify::Result<RecommendedWatcher> {
    let files = content::files_of(root).into_iter().chain([root.to_owned()]);
    let files: HashSet<PathBuf> = files.filter_map(|file| file.canonicalize().ok()).collect();
    // Many editors save by replacing a file, which would end a watch on the file itself.
    let folders: HashSet<PathBuf> =
        files.iter().filter_map(|file| file.parent()).map(Path::to_owned).collect();
    let mut known = checksums(&files);
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let concerns_us = |event: &Event| event.paths.iter().any(|path| files.contains(path));
        // Reading a file is reported too, and on Windows a change of attributes looks like a write.
        if event.is_ok_and(|event| !event.kind.is_access() && concerns_us(&event)) {
            let found = checksums(&files);
            if found != known {
                known = found;
                on_change();
            }
        }
    })?;
    for folder in folders {
        watcher.watch(&folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}

fn checksums(files: &HashSet<PathBuf>) -> Vec<Option<u32>> {
    files.iter().map(|file| Some(crc32fast::hash(&fs::read(file).ok()?))).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    #[test]
    fn only_new_contents_are_a_change() {
        let folder = tempfile::tempdir().unwrap();
        let (file, draft) = (folder.path().join("fight.ron"), folder.path().join("draft"));
        let save = |text| fs::write(&draft, text).and_then(|()| fs::rename(&draft, &file)).unwrap();
        save("()");
        let (sender, changes) = mpsc::channel();
        let watched = file.clone();
        let tell = move || drop(sender.send(fs::read_to_string(&watched).unwrap_or_default()));
        let _watcher = watch(&file, tell).unwrap();

        save("()");
        assert!(changes.recv_timeout(Duration::from_millis(200)).is_err());
        save("(name: \"Ford\")");
        assert!(changes.recv_timeout(Duration::from_secs(60)).unwrap().contains("Ford"));
    }
}
