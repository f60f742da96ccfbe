//! Fitting text and lists into the room that there is.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Whether each character is one column wide and stands alone, as nearly all of ours do.
pub fn is_simple(text: &str) -> bool {
    text.chars().all(|c| {
        matches!(c, ' '..='~' | 'Ѐ'..='џ' | '─'..='◌' | '←'..='↓' | '·' | '×' | '«' | '»' | '—' | '…' | '›' | '✓' | '⏎' | '␣')
    })
}

pub fn width(text: &str) -> usize {
    if is_simple(text) { text.chars().count() } else { text.width() }
}

/// The longest beginning of the text that fits, ending at a character's edge, and its width.
pub fn beginning(text: &str, room: usize) -> (&str, usize) {
    if is_simple(text) {
        let end = text.char_indices().nth(room);
        return end.map_or_else(|| (text, text.chars().count()), |(at, _)| (&text[..at], room));
    }
    let mut used = 0;
    for (at, grapheme) in text.grapheme_indices(true) {
        if used + grapheme.width() > room {
            return (&text[..at], used);
        }
        used += grapheme.width();
    }
    (text, used)
}

pub fn cut(text: &str, room: usize) -> String {
    match room {
        _ if width(text) <= room => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", beginning(text, room - 1).0),
    }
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

/// Exactly that wide.
pub fn pad(text: &str, room: usize) -> String {
    let (mut padded, gap) = match room.checked_sub(width(text)) {
        Some(gap) => (String::with_capacity(text.len() + gap) + text, gap),
        None => {
            let cut = cut(text, room);
            let gap = room.saturating_sub(width(&cut));
            (cut, gap)
        }
    };
    padded.extend(std::iter::repeat_n(' ', gap));
    padded
}

pub fn pad_left(text: &str, room: usize) -> String {
    " ".repeat(room.saturating_sub(width(text))) + &cut(text, room)
}

/// Breaks at spaces where it can. Lines after a paragraph's first start with `indent` spaces.
pub fn wrap(text: &str, room: usize, indent: usize) -> Vec<String> {
    let indent = if room > indent + 8 { indent } else { 0 };
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut rest, mut margin) = (paragraph, 0);
        loop {
            let mut line = beginning(rest, room - margin).0;
            if line.len() < rest.len() && !rest[line.len()..].starts_with(' ') {
                line = line
                    .rsplit_once(' ')
                    .map(|(head, _)| head)
                    .filter(|head| !head.trim().is_empty())
                    .unwrap_or(line);
            }
            // A change such as `(9 → 6)` stays on one line.
            if line.len() < rest.len()
                && let Some((head, tail)) = line.rsplit_once(" (")
                && tail.chars().all(|c| c.is_ascii_digit() || " →".contains(c))
            {
                line = head;
            }
            if line.is_empty() {
                line = rest.graphemes(true).next().unwrap_or_default();
            }
            lines.push([&" ".repeat(margin), line].concat());
            (rest, margin) = (rest[line.len()..].trim_start(), indent);
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// The part of a list to show so that `focus` is in view, with what follows it if possible.
pub fn window(length: usize, focus: usize, room: usize) -> Range<usize> {
    let start = focus.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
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
    fn a_simple_character_is_one_column_wide() {
        for text in ('\0'..='\u{3000}').map(String::from).filter(|text| is_simple(text)) {
            assert_eq!(text.width(), 1, "{text}");
        }
    }

    #[test]
    fn a_cut_name_keeps_its_number() {
        assert_eq!(cut_name("Серый волк 12", 8), "Серый…12");
    }

    #[test]
    fn lines_break_at_spaces_and_long_words_anywhere() {
        assert_eq!(wrap("one two three four", 12, 2), ["one two", "  three four"]);
        assert_eq!(wrap("takes 3 (9 → 6).", 12, 2), ["takes 3", "  (9 → 6)."]);
        assert_eq!(wrap("abcdef", 4, 2), ["abcd", "ef"]);
        assert_eq!(wrap("火竜", 0, 0), ["火", "竜"]);
    }
}
