//! Reading a save line by line. It never locks or repairs.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::upgrade::upgrade;
use super::{SaveErrorKind, SaveRecord, SaveText, Title, VERSION, line};

/// A line longer than this is read into memory only once it is known to look like a save's.
const USUAL_LINE: u64 = 1 << 24;
/// Far above the line that the largest allowed encounter makes.
const LONGEST_LINE: u64 = 1 << 29;

pub struct SaveReader {
    file: BufReader<File>,
    /// The line in hand.
    line: Vec<u8>,
    /// Where the line in hand starts and ends in the file.
    span: (u64, u64),
    accepted: AcceptedLine,
    is_cut_off: bool,
    /// What has been accepted, if [`keep_text`](Self::keep_text) asked for it.
    text: Option<SaveText>,
}

/// The last line that was accepted.
#[derive(Clone, Copy, Debug, Default)]
struct AcceptedLine {
    number: u64,
    start: u64,
    end: u64,
    crc: u32,
}

/// All that the first line has in every version.
#[derive(Deserialize)]
struct AnyTitle {
    data: AnyTitleData,
}

#[derive(Deserialize)]
struct AnyTitleData {
    version: u64,
    secha: Option<String>,
}

impl SaveReader {
    pub fn open(path: &Path) -> Result<(Self, Title), SaveErrorKind> {
        // Opening a named pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(SaveErrorKind::NotASave);
        }
        Self::of_file(File::open(path)?)
    }

    pub(super) fn of_file(mut file: File) -> Result<(Self, Title), SaveErrorKind> {
        file.rewind()?;
        let mut file = BufReader::new(file);
        if line::is_utf16(file.fill_buf()?) {
            return Err(SaveErrorKind::Utf16);
        }
        let has_mark = file.fill_buf()?.starts_with(line::BYTE_ORDER_MARK);
        let mut reader = Self {
            file,
            line: Vec::new(),
            span: (0, 0),
            accepted: AcceptedLine::default(),
            is_cut_off: false,
            text: None,
        };
        reader.seek(if has_mark { line::BYTE_ORDER_MARK.len() as u64 } else { 0 })?;
        let title = reader.read_title()?;
        Ok((reader, title))
    }

    fn read_title(&mut self) -> Result<Title, SaveErrorKind> {
        let checked = self.next_checked();
        // The version comes before the checksum, since a later format may sum differently.
        if let Ok(AnyTitle { data }) = serde_json::from_slice(&self.line)
            && data.version > VERSION.into()
        {
            let release = data.secha.unwrap_or_else(|| "?".to_owned());
            return Err(SaveErrorKind::Newer { version: data.version, release });
        }
        if !line::could_begin(&self.line) {
            return Err(SaveErrorKind::NotASave);
        }
        let crc = checked?.ok_or(SaveErrorKind::NoStart)?;
        let title = serde_json::from_slice(self.data()).map_err(|_| self.damage())?;
        self.accept(crc);
        Ok(title)
    }

    /// Keeps the records that are read from here on, for a [`Journal`](super::Journal) to add to.
    pub fn keep_text(&mut self, title: &Title) {
        let modified = self.file.get_ref().metadata().and_then(|file| file.modified());
        self.text = Some(SaveText::new(&title.upgraded(modified.ok())));
    }

    pub fn into_text(self) -> Option<SaveText> {
        self.text
    }

    /// Goes on from where reading stopped. `false` if the file is no longer the one that was read.
    pub fn reopen(&mut self, path: &Path) -> Result<bool, SaveErrorKind> {
        self.file = BufReader::new(File::open(path)?);
        self.seek(self.accepted.start)?;
        self.read_line()?;
        Ok(line::parts(&self.line).is_some_and(|(crc, _)| crc == self.accepted.crc))
    }

    /// Hands the next record's step to `take`, which gives `None` if it does not fit the fight.
    /// There is no next record at the end, or at a last line that was never finished.
    pub fn next<T: DeserializeOwned, Taken>(
        &mut self,
        take: impl FnOnce(T) -> Option<Taken>,
    ) -> Result<Option<Taken>, SaveErrorKind> {
        let Some(crc) = self.next_checked()? else { return Ok(None) };
        let taken = parse_step(self.data()).and_then(take).ok_or_else(|| self.damage())?;
        self.accept(crc);
        Ok(Some(taken))
    }

    /// The next record as it is written, without making sense of it.
    pub(super) fn next_json(&mut self) -> Result<Option<&[u8]>, SaveErrorKind> {
        let Some(crc) = self.next_checked()? else { return Ok(None) };
        self.accept(crc);
        Ok(Some(self.data()))
    }

    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off
    }

    /// Where in the file the last accepted line ends.
    pub(super) fn offset(&self) -> u64 {
        self.accepted.end
    }

    /// Reads the next line that is not blank, and gives its checksum if that is right.
    fn next_checked(&mut self) -> Result<Option<u32>, SaveErrorKind> {
        let mut is_finished = self.read_line()?;
        while is_finished && self.line.trim_ascii().is_empty() {
            is_finished = self.read_line()?;
        }
        if self.line.trim_ascii().is_empty() {
            return Ok(None);
        }
        self.is_cut_off = !is_finished;
        match line::parts(&self.line) {
            Some((crc, data)) if crc == line::checksum(self.accepted.crc, data) => Ok(Some(crc)),
            _ if is_finished => Err(self.damage()),
            _ => Ok(None),
        }
    }

    /// Tells whether the line has its line break. Of a huge one that cannot be a whole line of a
    /// save, only the start is kept.
    fn read_line(&mut self) -> io::Result<bool> {
        let start = self.span.1;
        let mut length = self.read_up_to(USUAL_LINE)?;
        let mut is_finished = self.line.ends_with(b"\n");
        if length == USUAL_LINE && !is_finished {
            length += self.file.skip_until(b'\n')? as u64;
            let mut last = [0];
            self.file.seek_relative(-1)?;
            self.file.read_exact(&mut last)?;
            is_finished = last == *b"\n";
            if is_finished && length <= LONGEST_LINE && line::could_begin(&self.line) {
                self.seek(start)?;
                self.read_up_to(length)?;
            }
        }
        self.span = (start, start + length);
        Ok(is_finished)
    }

    fn read_up_to(&mut self, limit: u64) -> io::Result<u64> {
        self.line.clear();
        Ok(self.file.by_ref().take(limit).read_until(b'\n', &mut self.line)? as u64)
    }

    fn seek(&mut self, offset: u64) -> io::Result<()> {
        self.span = (offset, offset);
        self.file.seek(SeekFrom::Start(offset)).map(drop)
    }

    fn data(&self) -> &[u8] {
        line::parts(&self.line).map_or(&[], |(_, data)| data)
    }

    fn accept(&mut self, crc: u32) {
        let (start, end) = self.span;
        self.accepted = AcceptedLine { number: self.accepted.number + 1, start, end, crc };
        if let (Some(text), Some((_, data))) = (&mut self.text, line::parts(&self.line)) {
            text.push_json(data);
        }
    }

    fn damage(&self) -> SaveErrorKind {
        SaveErrorKind::Damaged { line: self.accepted.number + 1 }
    }
}

/// The step of a record, upgraded if it is of an earlier version.
fn parse_step<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    let json = std::str::from_utf8(json).ok()?;
    match serde_json::from_str::<SaveRecord<IgnoredAny>>(json).ok()?.version {
        VERSION => Some(serde_json::from_str::<SaveRecord<T>>(json).ok()?.step),
        version @ 1..VERSION => {
            let mut step = serde_json::from_str::<SaveRecord<Value>>(json).ok()?.step;
            upgrade(&mut step, version);
            serde_json::from_value(step).ok()
        }
        // The title would have named a later version, so this line does not belong here.
        _ => None,
    }
}
