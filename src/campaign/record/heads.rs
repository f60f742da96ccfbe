//! Finding the latest entry of a record, or the reason why it cannot be told.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::HISTORY;
use super::entry::{EXTENSION, EntryId, RecordEntry, Summary};
use crate::save::SaveError;

/// The record does not tell how the party stands, and the GM has to choose.
#[derive(Debug)]
pub struct Doubt {
    pub cause: DoubtCause,
    /// The states that could be meant, the likeliest first.
    pub choices: Vec<RecordEntry>,
}

#[derive(Debug)]
pub enum DoubtCause {
    /// The campaign went on in two places.
    Diverged,
    Damaged(SaveError),
    /// The latest entry is gone.
    Missing,
}

pub struct HeadFile {
    pub path: PathBuf,
    /// `None` if it is damaged.
    pub id: Option<EntryId>,
    pub name_in_history: String,
}

#[derive(Default)]
pub struct Heads {
    pub head: Option<RecordEntry>,
    pub doubt: Option<Doubt>,
    pub files: Vec<HeadFile>,
    pub last_number: u32,
}

impl HeadFile {
    pub fn move_to(&self, history: &Path) -> io::Result<()> {
        fs::create_dir_all(history)?;
        let place = history.join(&self.name_in_history);
        let moved = if place.exists() {
            fs::remove_file(&self.path)
        } else {
            fs::rename(&self.path, place)
        };
        // Another copy of the program, or a sync, may have been there first.
        moved.or_else(
            |error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) },
        )
    }
}

pub fn read(folder: &Path) -> Heads {
    let mut heads = Heads::default();
    let mut damage = None;
    let mut sound = Vec::new();
    for (number, path) in entry_files(folder) {
        heads.last_number = heads.last_number.max(number);
        match RecordEntry::read(&path) {
            Ok(entry) => sound.push((path, entry)),
            Err(error) => {
                let name_in_history = format!("{number:04}-{:08x}.damaged", rand::random::<u32>());
                heads.files.push(HeadFile { path, id: None, name_in_history });
                damage = Some(error);
            }
        }
    }
    sound.sort_by_key(|(_, entry)| entry.summary.id.revision);

    let superseded: Vec<_> =
        sound.iter().flat_map(|(_, it)| it.summary.supersedes.clone()).collect();
    let mut live: Vec<RecordEntry> = Vec::new();
    for (path, mut entry) in sound {
        let id = entry.summary.id;
        heads.last_number = heads.last_number.max(id.number);
        let in_history = Summary::read(&folder.join(HISTORY).join(id.file_name())).ok();
        let in_history = in_history.map(|summary| summary.id);
        let is_left_over = superseded.iter().chain(&in_history).any(|later| later.covers(id));
        // It was written again after a copy of it had been built on, and both must be kept.
        if in_history.is_some() && !is_left_over {
            entry.summary.id.serial ^= id.revision;
        }
        let name_in_history = entry.summary.id.file_name();
        heads.files.push(HeadFile { path, id: Some(id), name_in_history });
        live.retain(|other| !other.summary.id.is_same_entry(id));
        live.extend((!is_left_over).then_some(entry));
    }
    live.sort_by_key(|entry| Reverse((entry.summary.id.number, entry.summary.id.serial)));

    let cause = match (damage, live.len()) {
        (Some(error), _) => DoubtCause::Damaged(error),
        (None, 1) => return Heads { head: live.pop(), ..heads },
        (None, 0) => DoubtCause::Missing,
        (None, _) => DoubtCause::Diverged,
    };
    if live.is_empty() {
        let in_history = entry_files(&folder.join(HISTORY));
        if heads.files.is_empty() && in_history.is_empty() {
            return heads;
        }
        heads.last_number = in_history.iter().map(|it| it.0).fold(heads.last_number, u32::max);
        live.extend(last_good(folder, u32::MAX));
    }
    Heads { doubt: Some(Doubt { cause, choices: live }), ..heads }
}

/// The entry of the history with the greatest number below this one that can be read.
pub fn last_good(folder: &Path, below: u32) -> Option<RecordEntry> {
    let files = entry_files(&folder.join(HISTORY)).into_iter().rev();
    files.filter(|(number, _)| *number < below).find_map(|(_, path)| RecordEntry::read(&path).ok())
}

/// In order of their numbers. A sync's copy of a file has another name, and the same ending.
fn entry_files(folder: &Path) -> Vec<(u32, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let paths = paths.filter(|path| path.extension().is_some_and(|ending| ending == EXTENSION));
    let mut files: Vec<_> = paths.filter_map(|path| Some((number_in(&path)?, path))).collect();
    files.sort();
    files
}

/// The number, of four digits or more, with which the name of an entry's file, or of a campaign's save, begins.
pub fn number_in(path: &Path) -> Option<u32> {
    let (digits, _) = path.file_name()?.to_str()?.split_once('-')?;
    digits.parse().ok().filter(|_| digits.len() >= 4)
}
