//! The folder where fights are kept unless the GM names a file, and what is in it.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::paths::{find_moved, folder_of, path_from_text, path_to_text};
use super::{EXTENSION, Listing, Lock, Origin, SaveReader, Title, line};
use crate::content;

/// A file with this ending holds the path of a save that is kept elsewhere.
const POINTER: &str = "path";
const REHEARSALS_KEPT: usize = 20;

#[derive(Clone, Debug)]
pub struct SaveDir(PathBuf);

impl SaveDir {
    /// In the user's state folder.
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
        let usual = || {
            let folders = etcetera::choose_base_strategy().ok()?;
            Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()))
        };
        let state = chosen.filter(|path| path.is_absolute()).or_else(usual);
        Self::at(state.unwrap_or_else(std::env::temp_dir).join("secha"))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Rehearsals are kept apart, so that none is ever taken for a party's last fight.
    pub fn rehearsals(&self) -> Self {
        Self(self.0.join("rehearsals"))
    }

    pub fn clear_old_rehearsals(&self) {
        for old in self.rehearsals().fights().iter().skip(REHEARSALS_KEPT) {
            if let Ok(_lock) = Lock::take(&old.path) {
                let _ = fs::remove_file(&old.path);
            }
        }
    }

    /// Where to put a fight that cannot be saved in its own place, the best first.
    pub fn spares(&self) -> [Self; 3] {
        [self.clone(), Self::at(".".into()), Self::at(std::env::temp_dir())]
    }

    /// Names for a fight of this encounter that are not taken: `ford-1.fight`, `ford-2.fight`, ...
    pub fn free_paths(&self, source: &Path) -> impl Iterator<Item = PathBuf> {
        let stem = stem_of(source);
        let path = move |number: u32| self.0.join(format!("{stem}-{number}.{EXTENSION}"));
        (1..).map(path).filter(|path| path.symlink_metadata().is_err())
    }

    /// Lets a save that is kept elsewhere be listed too. It is only a convenience, so it may fail.
    pub fn remember(&self, save: &Path) {
        let Ok(save) = save.canonicalize() else { return };
        if save.parent() != self.0.canonicalize().ok().as_deref() {
            let save = path_to_text(&save);
            let pointer = format!("{:08x}.{POINTER}", line::checksum(0, save.as_bytes()));
            let _ =
                fs::create_dir_all(&self.0).and_then(|()| fs::write(self.0.join(pointer), &save));
        }
    }

    /// The latest first.
    pub fn fights(&self) -> Vec<Listing> {
        self.fights_and_unreadable().0
    }

    /// Those of one encounter, the latest first, also from before its folder was renamed.
    pub fn fights_of(&self, origin: &Origin) -> Vec<Listing> {
        let origin = origin.absolute();
        let file = origin.path();
        let name = LazyCell::new(|| content::load(file).ok().map(|loaded| loaded.encounter.name));
        let has_moved = |title: &Title| {
            let old = title.origin.path();
            old.is_absolute()
                && old.file_name() == file.file_name()
                && !old.exists()
                && name.as_ref() == Some(&title.name)
        };
        let read = |path: &PathBuf| {
            Listing::read(path, |title| title.origin == origin || has_moved(title))
        };
        latest_first(self.saves(folder_of(file)).iter().filter_map(read).collect())
    }

    /// Like [`fights`](Self::fights), and also those that cannot be listed, such as a newer release's.
    pub fn fights_and_unreadable(&self) -> (Vec<Listing>, Vec<PathBuf>) {
        let mut fights = Vec::new();
        let mut unreadable = Vec::new();
        for path in self.saves(Path::new(".")) {
            match Listing::read(&path, |_| true) {
                Some(fight) => fights.push(fight),
                None if path.exists() => unreadable.push(path),
                None => {}
            }
        }
        (latest_first(fights), unreadable)
    }

    /// Deletes saves that were opened and left with no command, so that looking at files leaves
    /// nothing to pile up. Each encounter's latest stays, as does one that is open or kept elsewhere.
    pub fn clear_false_starts(&self) {
        let mut origins = HashSet::new();
        for fight in self.fights() {
            if !fight.is_begun
                && !origins.insert(fight.title.origin)
                && fight.path.parent() == Some(&self.0)
                && let Ok(_lock) = Lock::take(&fight.path)
                && holds_only_its_start(&fight.path)
            {
                let _ = fs::remove_file(&fight.path);
            }
        }
    }

    /// The save that was last written to.
    pub fn latest(&self) -> Option<PathBuf> {
        let saves = self.saves(Path::new(".")).into_iter();
        saves.max_by_key(|path| path.metadata().and_then(|file| file.modified()).ok())
    }

    /// A save that was kept elsewhere and is gone is looked for around the folder `near`, in case
    /// the game's folder was renamed.
    fn saves(&self, near: &Path) -> BTreeSet<PathBuf> {
        let pointed_at = |pointer| {
            let save = path_from_text(&fs::read_to_string(pointer).ok()?);
            if save.exists() { Some(save) } else { find_moved(&save, near) }
        };
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let save = |path: PathBuf| match path.extension()?.to_str()? {
            EXTENSION => Some(path),
            POINTER => pointed_at(path),
            _ => None,
        };
        paths.filter_map(save).collect()
    }
}

/// Whether the file is whole, and has nothing after the fight's opening.
fn holds_only_its_start(path: &Path) -> bool {
    let Ok((mut reader, _)) = SaveReader::open(path) else { return false };
    matches!(reader.next_json(), Ok(Some(_)))
        && matches!(reader.next_json(), Ok(None))
        && !reader.is_cut_off()
}

fn stem_of(source: &Path) -> String {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    stem.trim_start_matches('.').chars().take(50).collect()
}

fn latest_first(mut fights: Vec<Listing>) -> Vec<Listing> {
    fights.sort_by_key(|fight| std::cmp::Reverse(fight.modified));
    fights
}
