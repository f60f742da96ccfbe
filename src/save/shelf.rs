//! The folder where fights are kept unless the GM names a file, and what is in it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use memchr::{memmem, memrchr_iter};
use serde::de::IgnoredAny;

use super::{EXTENSION, Lock, Reader, Record, Title, line};

/// A file with this ending holds the path of a save that is kept elsewhere.
const POINTER: &str = "path";

#[derive(Clone, Debug)]
pub struct SaveDir(PathBuf);

/// What can be told of a save from its first and last lines.
#[derive(Clone, Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub title: Title,
    pub round: u32,
    pub over: bool,
    /// Whether the GM has given any command in it.
    pub is_begun: bool,
    pub modified: SystemTime,
}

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
            let save = save.to_string_lossy();
            let pointer = format!("{:08x}.{POINTER}", line::checksum(0, save.as_bytes()));
            let _ =
                fs::create_dir_all(&self.0).and_then(|()| fs::write(self.0.join(pointer), &*save));
        }
    }

    /// The latest first.
    pub fn fights(&self) -> Vec<Listing> {
        self.fights_and_unreadable().0
    }

    /// Those of one encounter, the latest first.
    pub fn fights_of(&self, source: &str) -> Vec<Listing> {
        // Most saves are ruled out by their names, without being opened.
        let stem = stem_of(Path::new(source));
        let could_be = |path: &PathBuf| {
            path.parent() != Some(&self.0)
                || path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&stem))
        };
        let read = |path: PathBuf| Listing::read(&path, |title| title.source == source);
        latest_first(self.saves().filter(could_be).filter_map(read).collect())
    }

    /// Like [`fights`](Self::fights), and also those that cannot be listed, such as a newer release's.
    pub fn fights_and_unreadable(&self) -> (Vec<Listing>, Vec<PathBuf>) {
        let (mut fights, mut unreadable) = (Vec::new(), Vec::new());
        for path in self.saves() {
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
        let mut sources = HashSet::new();
        for fight in self.fights() {
            if !fight.is_begun
                && !sources.insert(fight.title.source)
                && fight.path.parent() == Some(&self.0)
                && let Ok(_lock) = Lock::take(&fight.path)
                && Reader::holds_only_its_start(&fight.path)
            {
                let _ = fs::remove_file(&fight.path);
            }
        }
    }

    /// The save that was last written to.
    pub fn latest(&self) -> Option<PathBuf> {
        self.saves().max_by_key(|path| path.metadata().and_then(|file| file.modified()).ok())
    }

    fn saves(&self) -> impl Iterator<Item = PathBuf> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter_map(|path| match path.extension()?.to_str()? {
            EXTENSION => Some(path),
            POINTER => fs::read_to_string(path).ok().map(PathBuf::from),
            _ => None,
        })
    }
}

fn stem_of(source: &Path) -> String {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    stem.trim_start_matches('.').chars().take(50).collect()
}

fn latest_first(mut fights: Vec<Listing>) -> Vec<Listing> {
    fights.sort_by_key(|fight| std::cmp::Reverse(fight.modified));
    fights
}

impl Listing {
    fn read(path: &Path, is_wanted: impl Fn(&Title) -> bool) -> Option<Self> {
        let (reader, title) = Reader::open(path).ok().filter(|(_, title)| is_wanted(title))?;
        let mut file = File::open(path).ok()?;
        let (start, last) = last_record(&mut file)?;
        let modified = file.metadata().ok()?.modified().ok()?;
        let is_begun = start > reader.mark().offset;
        Some(Self {
            path: path.to_owned(),
            title,
            round: last.round,
            over: last.over,
            is_begun,
            modified,
        })
    }

    pub fn is_unfinished(&self) -> bool {
        self.is_begun && !self.over
    }
}

/// The last line that reads as a record, and where it starts.
fn last_record(file: &mut File) -> Option<(u64, Record<IgnoredAny>)> {
    let length = file.metadata().ok()?.len();
    [1 << 13, 1 << 20, length].into_iter().find_map(|reach| {
        let mut tail = vec![0; reach.min(length) as usize];
        file.seek(SeekFrom::Start(length.saturating_sub(reach))).ok()?;
        file.read_exact(&mut tail).ok()?;
        let mut starts = memrchr_iter(b'\n', &tail).map(|at| at + 1);
        let mut end = tail.len();
        starts.find_map(|start| {
            let text = &tail[start..std::mem::replace(&mut end, start)];
            Some((length - (tail.len() - start) as u64, outline(text)?))
        })
    })
}

/// A record without its step, which in an opening holds the whole bestiary.
fn outline(text: &[u8]) -> Option<Record<IgnoredAny>> {
    const STEP: &[u8] = br#""step":"#;
    let data = line::parts(text)?.1;
    // Only parsing can tell whether a line that has no end is whole.
    match memmem::find(data, STEP).filter(|_| text.ends_with(b"\n")) {
        Some(at) => serde_json::from_slice(&[&data[..at], STEP, b"0}"].concat()).ok(),
        None => serde_json::from_slice(data).ok(),
    }
}
