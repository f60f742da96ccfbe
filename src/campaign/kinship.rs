//! Telling which fights are one group's. Heroes are known by name, and two groups may share a name.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::Folder;
use crate::launch::source_folder;
use crate::save::{find_moved, path_from_text};
use crate::text::Lang;

#[derive(Default)]
pub struct Kinship {
    /// For each folder that has been read, the file that defines its heroes.
    party_files: Mutex<HashMap<PathBuf, Option<PathBuf>>>,
}

impl Kinship {
    /// Whether a fight with this source was played by the group that plays in `folder`.
    pub fn is_same_group(&self, source: &str, folder: &Path) -> bool {
        let Some(own) = source_folder(source) else { return false };
        if was_played_in(source, folder) || folder.starts_with(&own) {
            return true;
        }
        if !own.exists() {
            // A fight that was never written has no file by which to trace a renamed folder.
            return !path_from_text(source).is_absolute();
        }
        self.party_file(folder).is_some_and(|file| Some(file) == self.party_file(&own))
    }

    fn party_file(&self, root: &Path) -> Option<PathBuf> {
        let read = || {
            let folder = Folder::read(root, Lang::default());
            root.join(folder.files[folder.party_file()?].path.as_ref()?).canonicalize().ok()
        };
        let mut known = self.party_files.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(root.to_owned()).or_insert_with(read).clone()
    }
}

/// Whether a fight with this source was played in `folder` or below it, even before it was renamed.
pub fn was_played_in(source: &str, folder: &Path) -> bool {
    source_folder(source).is_some_and(|own| {
        own.starts_with(folder)
            || (!own.exists() && find_moved(&path_from_text(source), folder).is_some())
    })
}
