//! The whole text of a save, kept in memory so that it can be written again whatever becomes of the
//! file.

use serde::Serialize;

use super::{Title, line};

pub struct SaveText {
    bytes: Vec<u8>,
    /// The checksum of the last line.
    crc: u32,
}

impl SaveText {
    pub fn new(title: &Title) -> Self {
        let mut text = Self { bytes: Vec::new(), crc: 0 };
        text.push(title);
        text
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
    }

    /// The data of every line after the title.
    pub fn records(&self) -> impl Iterator<Item = &[u8]> {
        let lines = self.bytes.split_inclusive(|byte| *byte == b'\n');
        lines.skip(1).filter_map(line::parts).map(|(_, data)| data)
    }
}
