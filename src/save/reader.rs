//! Reading a save line by line. It never locks or repairs.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::upgrade::upgrade;
use super::{Fault, Record, Title, VERSION, line};

/// Far above the line that the largest allowed encounter makes.
const LONGEST_LINE: u64 = 1 << 29;

pub struct Reader {
    file: BufReader<File>,
    line: Vec<u8>,
    mark: Mark,
    is_cut_off: bool,
}

/// The end of the last whole line that was read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    pub offset: u64,
    pub crc: u32,
    pub lacks_newline: bool,
    lines: u64,
    line_start: u64,
}

impl Reader {
    pub fn open(path: &Path) -> Result<(Self, Title), Fault> {
        if !path.metadata()?.is_file() {
            return Err(Fault::NotASave);
        }
        let file = BufReader::with_capacity(1 << 14, File::open(path)?);
        let mut reader = Self { file, line: Vec::new(), mark: Mark::default(), is_cut_off: false };
        let title = reader.next_line();
        // The version comes before the checksum, since a later format may sum differently.
        let loosely: serde_json::Value = serde_json::from_slice(&reader.line).unwrap_or_default();
        if let Some(version) = loosely["data"]["version"].as_u64().filter(|v| *v > VERSION.into()) {
            let release = loosely["data"]["secha"].as_str().unwrap_or("?").to_owned();
            return Err(Fault::Newer { version, release });
        }
        if !line::could_begin(&reader.line) {
            return Err(Fault::NotASave);
        }
        Ok((reader, title?.ok_or(Fault::NoStart)?))
    }

    /// Whether the file is whole, and has nothing after the fight's opening.
    pub fn holds_only_its_start(path: &Path) -> bool {
        let Ok((mut reader, _)) = Self::open(path) else { return false };
        let mut has_next = || reader.next::<IgnoredAny>().map(|record| record.is_some()).ok();
        (has_next(), has_next()) == (Some(true), Some(false)) && !reader.is_cut_off
    }

    /// Goes on from where reading stopped. `false` if the file is no longer the one that was read.
    pub fn reopen(&mut self, path: &Path) -> Result<bool, Fault> {
        self.file = BufReader::new(File::open(path)?);
        self.file.seek(SeekFrom::Start(self.mark.line_start))?;
        self.read_line()?;
        self.file.seek(SeekFrom::Start(self.mark.offset))?;
        Ok(line::parts(&self.line).is_some_and(|(crc, _)| crc == self.mark.crc))
    }

    /// `None` at the end, or at a last line that was never finished.
    pub fn next<Step: DeserializeOwned>(&mut self) -> Result<Option<Record<Step>>, Fault> {
        let before = self.mark;
        let Some(record) = self.next_line::<Record<Value>>()? else { return Ok(None) };
        let Record { version, round, over, mut step } = record;
        upgrade(&mut step, version);
        let line = self.mark.lines;
        let step = serde_json::from_value(step).map_err(|_| {
            self.mark = before;
            Fault::Damaged { line }
        })?;
        Ok(Some(Record { version, round, over, step }))
    }

    /// The fault to report if the line just read makes no sense.
    pub fn damage(&self) -> Fault {
        Fault::Damaged { line: self.mark.lines }
    }

    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off
    }

    pub(super) fn mark(&self) -> Mark {
        self.mark
    }

    fn read_line(&mut self) -> std::io::Result<u64> {
        self.line.clear();
        Ok(self.file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line)? as u64)
    }

    fn next_line<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Fault> {
        let mut length = self.read_line()?;
        while length > 0 && self.line.trim_ascii().is_empty() {
            self.mark.offset += length;
            self.mark.lacks_newline &= !self.line.ends_with(b"\n");
            length = self.read_line()?;
        }
        if length == 0 {
            return Ok(None);
        }
        let (lines, lacks_newline) = (self.mark.lines + 1, !self.line.ends_with(b"\n"));
        self.is_cut_off = lacks_newline;
        let sound = line::parts(&self.line)
            .filter(|(crc, data)| *crc == line::checksum(self.mark.crc, data));
        let Some((crc, data)) = sound else {
            return if lacks_newline { Ok(None) } else { Err(Fault::Damaged { line: lines }) };
        };
        let data = std::str::from_utf8(data).ok().and_then(|data| serde_json::from_str(data).ok());
        let data = data.ok_or(Fault::Damaged { line: lines })?;
        let line_start = self.mark.offset;
        self.mark = Mark { offset: line_start + length, crc, lacks_newline, lines, line_start };
        Ok(Some(data))
    }
}
