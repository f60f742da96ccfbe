//! The whole text of a save, kept in memory so that it can be written again whatever becomes of the
//! file.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{SaveErrorKind, SaveReader, Title, line};

pub struct SaveText {
    bytes: Vec<u8>,
    /// The checksum of the last line.
    crc: u32,
    bookmark: Bookmark,
}

/// How far a save has got. It holds for every copy of the save, whatever its title or its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub records: u32,
    checksum: u32,
}

/// Where a save's end is, seen from a bookmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    At,
    Past,
    /// It ends sooner, or went another way.
    Short,
}

impl Bookmark {
    fn pass(&mut self, record: &[u8]) {
        self.records += 1;
        self.checksum = line::checksum(self.checksum, record);
    }

    /// It reads the lines, and does not make sense of them.
    pub fn reach_of(self, save: &Path) -> Result<Reach, SaveErrorKind> {
        let (mut reader, _) = SaveReader::open(save)?;
        let mut reached = Self::default();
        while reached.records < self.records {
            let Ok(Some(record)) = reader.next_json() else { return Ok(Reach::Short) };
            reached.pass(record);
        }
        Ok(match reader.next_json() {
            _ if reached != self => Reach::Short,
            Ok(Some(_)) => Reach::Past,
            Ok(None) | Err(_) => Reach::At,
        })
    }
}

impl SaveText {
    pub fn new(title: &Title) -> Self {
        let mut text = Self { bytes: Vec::new(), crc: 0, bookmark: Bookmark::default() };
        text.push(title);
        Self { bookmark: Bookmark::default(), ..text }
    }

    /// The same records under another title.
    pub fn retitled(&self, title: &Title) -> Self {
        let mut text = Self::new(title);
        self.records().for_each(|record| text.push_json(record));
        text
    }

    pub fn bookmark(&self) -> Bookmark {
        self.bookmark
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn push(&mut self, value: &impl Serialize) {
        let json = serde_json::to_vec(value).expect("saved types have no map that JSON cannot key");
        self.push_json(&json);
    }

    pub fn push_json(&mut self, json: &[u8]) {
        self.crc = line::write(&mut self.bytes, self.crc, json);
        self.bookmark.pass(json);
    }

    /// The data of every line after the title.
    pub fn records(&self) -> impl Iterator<Item = &[u8]> {
        let lines = self.bytes.split_inclusive(|byte| *byte == b'\n');
        lines.skip(1).filter_map(line::parts).map(|(_, data)| data)
    }
}
