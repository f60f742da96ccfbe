//! A file's text, places in it, and excerpts that are safe to show.

use std::fmt;
use std::num::NonZeroU32;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::names;

/// The most columns that an excerpt takes, so that with its line number it fits a terminal of 80.
const EXCERPT_WIDTH: usize = 70;
/// How many of those the marked part may take.
const MARK_WIDTH: usize = 50;
/// The most columns of a user's words that a message repeats.
const MAX_QUOTED: usize = 100;
/// Bytes between two remembered positions, so that no look-up counts from the top of the file.
const STRIDE: usize = 512;

/// A range of bytes in one of the loaded files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The file's index plus 1, so that an `Option<Span>` takes no more room than a `Span`.
    file: NonZeroU32,
    start: u32,
    end: u32,
}

impl Span {
    pub(super) fn new(file: usize, range: Range<usize>) -> Self {
        Self {
            file: NonZeroU32::MIN.saturating_add(file as u32),
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    pub(super) fn file(self) -> usize {
        self.file.get() as usize - 1
    }

    /// Some bytes of it, counted from its start.
    pub(super) fn part(self, within: Range<usize>) -> Self {
        let start = self.start as usize;
        Self::new(self.file(), start + within.start..start + within.end)
    }

    /// The empty place just after it.
    pub(super) fn end(self) -> Self {
        Self { start: self.end, ..self }
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }

    pub fn range(self) -> Range<usize> {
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

#[derive(Clone, Copy, PartialEq)]
struct LineColumn {
    line: usize,
    column: usize,
}

impl LineColumn {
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
#[derive(Clone, PartialEq)]
pub(super) struct SourceFile {
    pub path: PathBuf,
    pub text: String,
    checkpoints: OnceLock<Vec<LineColumn>>,
}

impl SourceFile {
    pub fn new(path: PathBuf, text: String) -> Self {
        Self { path, text, checkpoints: OnceLock::new() }
    }

    pub fn excerpt(&self, range: Range<usize>) -> Excerpt {
        let (before, rest) = self.text.split_at(range.start);
        let before: String = rest_of_line(before.chars().rev()).chars().rev().collect();
        let (marked, after) = rest.split_at(range.len());
        let ends_on_its_line = !marked.contains('\n');
        let marked = rest_of_line(marked.chars());
        let after = if ends_on_its_line && marked.width() <= MARK_WIDTH {
            rest_of_line(after.chars())
        } else {
            String::new()
        };

        let marked = keep_start(&marked, MARK_WIDTH);
        let room = EXCERPT_WIDTH.saturating_sub(marked.width());
        let before = keep_end(&before, room - after.width().min(room / 3));
        let after = keep_start(&after, room.saturating_sub(before.width()));
        let mark = before.len()..before.len() + marked.len();
        let text = before + &marked + &after;
        let LineColumn { line, column } = self.position(range.start);
        Excerpt { path: names::plain_path(&self.path), line, column, text, mark }
    }

    fn position(&self, offset: usize) -> LineColumn {
        let bytes = self.text.as_bytes();
        let checkpoints = self.checkpoints.get_or_init(|| {
            let mut position = LineColumn { line: 1, column: 1 };
            let mut checkpoints = vec![position];
            for chunk in bytes.chunks_exact(STRIDE) {
                position = position.after(chunk);
                checkpoints.push(position);
            }
            checkpoints
        });
        checkpoints[offset / STRIDE].after(&bytes[offset - offset % STRIDE..offset])
    }
}

/// The characters up to a line break, made safe to show. It reads no more than could be shown.
fn rest_of_line(chars: impl Iterator<Item = char>) -> String {
    let line = chars.take_while(|c| *c != '\n').take(4 * EXCERPT_WIDTH);
    line.filter_map(names::plain_char).collect()
}

fn keep_start(text: &str, width: usize) -> String {
    if text.width() > width {
        format!("{}…", text.unicode_truncate(width.saturating_sub(1)).0)
    } else {
        text.to_owned()
    }
}

fn keep_end(text: &str, width: usize) -> String {
    if text.width() > width {
        format!("…{}", text.unicode_truncate_start(width.saturating_sub(1)).0)
    } else {
        text.to_owned()
    }
}

impl fmt::Debug for SourceFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("path", &self.path).finish_non_exhaustive()
    }
}

/// A user's words, made short and safe enough to be repeated in a message.
pub(super) fn quotable(written: &str) -> String {
    keep_start(&rest_of_line(written.chars()), MAX_QUOTED)
}
