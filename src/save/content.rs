//! All that a save should hold, kept so that it can be written anew whatever becomes of the file.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use super::reader::Mark;
use super::{Fault, line};

/// How much of a reopened save is read into memory. An evening's fight is far smaller.
const KEPT: u64 = 1 << 22;

pub struct Content {
    head: Option<Head>,
    pub tail: Vec<u8>,
}

/// The start of a very long save, left on disk. The open file outlives its name.
struct Head {
    file: File,
    length: usize,
    crc: u32,
}

impl Content {
    pub fn new(tail: Vec<u8>) -> Self {
        Self { head: None, tail }
    }

    /// A save up to `mark`, ready for another line.
    pub fn read(path: &Path, mark: Mark) -> io::Result<Self> {
        Self::read_keeping(path, mark, KEPT)
    }

    fn read_keeping(path: &Path, mark: Mark, kept: u64) -> io::Result<Self> {
        let (mut file, length) = (File::open(path)?, mark.offset.saturating_sub(kept) as usize);
        let mut tail = vec![0; mark.offset as usize - length];
        let (mut crc, buffer_size) = (0, tail.len().max(1));
        for start in (0..length).step_by(buffer_size) {
            let chunk = &mut tail[..buffer_size.min(length - start)];
            file.read_exact(chunk)?;
            crc = line::checksum(crc, chunk);
        }
        file.read_exact(&mut tail)?;
        tail.extend(mark.lacks_newline.then_some(b'\n'));
        Ok(Self { head: (length > 0).then_some(Head { file, length, crc }), tail })
    }

    pub fn len(&self) -> usize {
        self.head_length() + self.tail.len()
    }

    /// What comes after the first `written` bytes, which cover the head.
    pub fn after(&self, written: usize) -> &[u8] {
        &self.tail[written - self.head_length()..]
    }

    /// All of it, which from now on is in memory.
    pub fn whole(&mut self) -> Result<&[u8], Fault> {
        if let Some(Head { file, length, crc }) = &mut self.head {
            let mut whole = Vec::new();
            file.rewind()?;
            file.take(*length as u64).read_to_end(&mut whole)?;
            if (whole.len(), line::checksum(0, &whole)) != (*length, *crc) {
                return Err(Fault::Changed);
            }
            whole.append(&mut self.tail);
            *self = Self::new(whole);
        }
        Ok(&self.tail)
    }

    fn head_length(&self) -> usize {
        self.head.as_ref().map_or(0, |head| head.length)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const TEXT: &[u8] = b"a save too long to keep\n";

    fn read_mostly_on_disk(path: &Path) -> Content {
        fs::write(path, TEXT).unwrap();
        let mut mark = Mark::default();
        mark.offset = TEXT.len() as u64;
        Content::read_keeping(path, mark, 5).unwrap()
    }

    #[test]
    fn the_part_left_on_disk_outlives_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut content = read_mostly_on_disk(&folder.path().join("long"));
        assert_eq!((content.len(), content.after(TEXT.len() - 2)), (TEXT.len(), &b"p\n"[..]));
        fs::remove_file(folder.path().join("long")).unwrap();
        assert_eq!(content.whole().unwrap(), TEXT);
    }

    #[test]
    fn the_part_left_on_disk_is_not_trusted_once_written_over() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut content = read_mostly_on_disk(file.path());
        fs::write(&file, TEXT.to_ascii_uppercase()).unwrap();
        assert!(matches!(content.whole(), Err(Fault::Changed)));
    }
}
