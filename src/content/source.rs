//! A file's text, places in it, and excerpts that are safe to show.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

use crate::names;

/// The most characters that an excerpt shows before, in and after its mark.
const REACH: usize = 100;
/// Bytes between two remembered positions, so that no look-up counts from the top of the file.
const STRIDE: usize = 512;

/// A range of bytes in one of the loaded files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    file: u32,
    start: u32,
    end: u32,
}

impl Span {
    pub(super) fn new(file: usize, range: Range<usize>) -> Self {
        Self { file: file as u32, start: range.start as u32, end: range.end as u32 }
    }

    pub(super) fn file(self) -> usize {
        self.file as usize
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// One line of a file with a place marked in it. It holds nothing that a terminal would obey.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub path: String,
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The line, or the part of a long one that is around the mark.
    pub text: String,
    /// Bytes of `text`.
    pub mark: Range<usize>,
}

#[derive(Clone, Copy)]
struct Position {
    line: usize,
    column: usize,
}

impl Position {
    fn after(self, bytes: &[u8]) -> Self {
        bytes.iter().fold(self, |Self { line, column }, byte| match byte {
            b'\n' => Self { line: line + 1, column: 1 },
            // The second and later bytes of a character.
            0x80..0xc0 => Self { line, column },
            _ => Self { line, column: column + 1 },
        })
    }
}

/// A decoded file, in which every line ends in `\n`.
#[derive(Clone)]
pub(super) struct Source {
    pub path: PathBuf,
    pub text: String,
    milestones: OnceLock<Vec<Position>>,
}

impl Source {
    pub fn new(path: PathBuf, text: String) -> Self {
        Self { path, text, milestones: OnceLock::new() }
    }

    pub fn excerpt(&self, range: Range<usize>) -> Excerpt {
        let (before, rest) = self.text.split_at(range.start);
        let before: Vec<char> = rest_of_line(before.chars().rev());
        let marked: Vec<char> = rest_of_line(rest[..range.len()].chars());
        let marked_bytes = marked.iter().map(|c| c.len_utf8()).sum();
        let after = match marked.len() < REACH {
            true => rest_of_line(rest[marked_bytes..].chars()),
            false => Vec::new(),
        };

        let mut text: String = before.into_iter().rev().filter_map(names::plain_char).collect();
        let start = text.len();
        text.extend(marked.into_iter().filter_map(names::plain_char));
        let mark = start..text.len();
        text.extend(after.into_iter().filter_map(names::plain_char));
        let Position { line, column } = self.position(range.start);
        Excerpt { path: names::plain_line(&self.path.to_string_lossy()), line, column, text, mark }
    }

    fn position(&self, offset: usize) -> Position {
        let bytes = self.text.as_bytes();
        let milestones = self.milestones.get_or_init(|| {
            let mut position = Position { line: 1, column: 1 };
            let mut milestones = vec![position];
            for stretch in bytes.chunks_exact(STRIDE) {
                position = position.after(stretch);
                milestones.push(position);
            }
            milestones
        });
        milestones[offset / STRIDE].after(&bytes[offset - offset % STRIDE..offset])
    }
}

/// The characters up to a line break, cut short with an ellipsis beyond [`REACH`].
fn rest_of_line(chars: impl Iterator<Item = char>) -> Vec<char> {
    let mut line: Vec<char> = chars.take_while(|c| *c != '\n').take(REACH + 1).collect();
    if let Some(beyond) = line.get_mut(REACH) {
        *beyond = '…';
    }
    line
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("path", &self.path).finish_non_exhaustive()
    }
}

/// A user's words, made short and safe enough to be repeated in a message.
pub(super) fn quotable(written: &str) -> String {
    rest_of_line(written.chars()).into_iter().filter_map(names::plain_char).collect()
}
