//! Finding a fight's files again, for `reload`.

use std::path::{Path, PathBuf};

use super::{Rejection, Session};
use crate::content::{self, Loaded};
use crate::save::{Origin, find_moved, folder_of};

impl Session {
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn set_origin(&mut self, origin: &Origin) {
        self.origin = origin.absolute();
    }

    /// The file that `reload` reads, if the fight came from one. If the game's folder has been
    /// renamed, the file is looked for around the save and the current folder.
    pub fn source_file(&self) -> Option<PathBuf> {
        let Origin::File(path) = &self.origin else { return None };
        if path.exists() {
            return Some(path.clone());
        }
        let is_this_encounter = |found: &PathBuf| match content::load(found) {
            Ok(loaded) => loaded.encounter.name == self.fight().encounter().name,
            // Its errors name the file, and nothing is taken from it.
            Err(_) => true,
        };
        let folders = self.save_path().map(folder_of).into_iter().chain([Path::new(".")]);
        let moved = folders.filter_map(|near| find_moved(path, near)).find(is_this_encounter);
        Some(moved.unwrap_or_else(|| path.clone()))
    }

    /// The encounter as its files are now.
    pub(super) fn load_again(&self) -> Result<Loaded, Rejection> {
        // A fight that was put together on the screen has its campaign's definitions.
        let campaign = || self.origin.folder().and_then(content::campaign_of);
        let origin =
            self.source_file().or_else(campaign).map_or_else(|| self.origin.clone(), Origin::File);
        origin.load().ok_or(Rejection::NothingToReload)?.map_err(Rejection::FaultyFiles)
    }
}
