//! Cutting and wrapping text to the room that there is, in terminal columns.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

pub use crate::names::cut;

/// A hanging indent is given up where it would leave no more than this.
const NARROWEST_INDENTED: usize = 8;

pub fn width(text: &str) -> usize {
    text.width()
}

/// Cut, but a number at the end survives: it is what tells namesakes apart.
pub fn cut_name(name: &str, room: usize) -> String {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = &name[stem.len()..];
    match room.checked_sub(number.len()) {
        Some(rest @ 2..) if width(name) > room => cut(stem, rest) + number,
        _ => cut(name, room),
    }
}

/// Cut or padded on the right to exactly `room` columns.
pub fn pad(text: &str, room: usize) -> String {
    let kept = cut(text, room);
    let gap = room.saturating_sub(width(&kept));
    kept + &" ".repeat(gap)
}

pub fn pad_left(text: &str, room: usize) -> String {
    let kept = cut(text, room);
    " ".repeat(room.saturating_sub(width(&kept))) + &kept
}

/// Draws lines that already fit, from the top. A `Paragraph` would restyle every cell of the area.
pub fn draw<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>, area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.into_iter().zip(area.intersection(buffer.area).rows()) {
        buffer.set_line(row.x, row.y, line, row.width);
    }
}

/// Breaks at spaces where it can. Lines after the first start with `indent` spaces.
pub fn wrap(text: &str, room: usize, indent: usize) -> Vec<String> {
    let indent = " ".repeat(if room > indent + NARROWEST_INDENTED { indent } else { 0 });
    let options = Options::new(room.max(1))
        .subsequent_indent(&indent)
        .word_splitter(WordSplitter::NoHyphenation);
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).map(Into::into).collect()
}

/// The same, as lines of one style.
pub fn wrapped(text: &str, style: Style, room: u16, indent: usize) -> Vec<Line<'static>> {
    wrap(text, room.into(), indent).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// At most `most` lines, the last ending in `…` if there was more. The rest costs nothing.
pub fn paragraph(text: &str, style: Style, room: u16, most: usize) -> Vec<Line<'static>> {
    let longest = (usize::from(room) + 1) * (most + 1);
    let beginning = if text.len() > longest { text.unicode_truncate(longest).0 } else { text };
    let mut lines = wrap(beginning, room.into(), 0);
    let is_cut = lines.len() > most || beginning.len() < text.len();
    lines.truncate(most);
    if let Some(last) = lines.last_mut().filter(|_| is_cut) {
        *last = cut(&format!("{last} …"), room.into());
    }
    lines.into_iter().map(|line| Line::styled(line, style)).collect()
}

/// Like [`cut`], for a line of several styles.
pub fn cut_line(line: Line<'_>, mut room: usize) -> Line<'static> {
    let spans = line.into_iter().map(|span| {
        let kept = cut(&span.content, room);
        room = room.saturating_sub(span.width());
        Span::styled(kept, span.style)
    });
    spans.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_at_a_characters_edge() {
        assert_eq!(cut("火竜火竜", 6), "火竜…");
        assert_eq!(cut("е\u{308}е\u{308}е\u{308}", 2), "е\u{308}…");
        assert_eq!(pad("火竜火竜", 6), "火竜… ");
    }

    #[test]
    fn a_cut_name_keeps_its_number() {
        assert_eq!(cut_name("Серый волк 12", 8), "Серый…12");
    }

    #[test]
    fn lines_break_at_spaces_and_long_words_anywhere() {
        assert_eq!(wrap("one two three four", 12, 2), ["one two", "  three four"]);
        assert_eq!(wrap("abcdef", 4, 2), ["abcd", "ef"]);
    }
}
