//! What can be told of a save from its first and last lines, for a list of fights.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::de::IgnoredAny;

use super::{SaveReader, SaveRecord, Title, line};

/// How many bytes from the end of a file its last line is looked for, at each try.
const TAILS: [u64; 3] = [1 << 13, 1 << 20, 1 << 26];

#[derive(Clone, Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub title: Title,
    pub round: u32,
    pub over: bool,
    /// Whether the GM has given any command in it.
    pub is_begun: bool,
    pub modified: SystemTime,
    /// When the fight began; for a save of version 1, when it was last written.
    pub started: SystemTime,
}

impl Listing {
    pub fn read(path: &Path, is_wanted: impl Fn(&Title) -> bool) -> Option<Self> {
        let (reader, title) = SaveReader::open(path).ok().filter(|(_, title)| is_wanted(title))?;
        let mut file = File::open(path).ok()?;
        let (start, last) = TAILS.into_iter().find_map(|tail| last_record(&mut file, tail))?;
        let modified = file.metadata().ok()?.modified().ok()?;
        Some(Self {
            path: path.to_owned(),
            round: last.round,
            over: last.over,
            is_begun: start > reader.offset(),
            modified,
            started: title.started.unwrap_or(modified),
            title: Title { origin: title.origin.seen_from(path), ..title },
        })
    }

    pub fn is_unfinished(&self) -> bool {
        self.is_begun && !self.over
    }
}

/// The last record within `tail` bytes of the end, and where in the file its line starts.
fn last_record(file: &mut File, tail: u64) -> Option<(u64, SaveRecord<IgnoredAny>)> {
    let from = file.metadata().ok()?.len().saturating_sub(tail);
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from)).ok()?;
    file.take(tail).read_to_end(&mut bytes).ok()?;
    let mut start = from + bytes.len() as u64;
    bytes.split_inclusive(|byte| *byte == b'\n').rev().find_map(|text| {
        start -= text.len() as u64;
        Some((start, serde_json::from_slice(line::parts(text)?.1).ok()?))
    })
}
