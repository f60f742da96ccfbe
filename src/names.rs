//! Loose matching of names, and making a user's text safe to show.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// The form in which two spellings of one name are equal. Letter case, spacing, Unicode form, `ё`,
/// the style of quotes and dashes, and the rulebook's look-alike small capitals make no difference.
pub fn key(name: &str) -> String {
    name.chars()
        .map(plain_punctuation)
        .nfkd()
        .filter(|c| !is_blank(*c))
        // Going through capitals joins letters that have two small forms, such as `σ` and `ς`.
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .map(from_small_capital)
        .nfc()
        .map(|c| if c == 'ё' { 'е' } else { c })
        .collect()
}

/// The apostrophe, quote or hyphen of the keyboard, for what an editor puts in its place.
fn plain_punctuation(c: char) -> char {
    match c {
        '‘' | '’' | '‚' | '‛' | 'ʼ' | '´' | '`' | '′' => '\'',
        '“' | '”' | '„' | '‟' | '«' | '»' => '"',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        c => c,
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || is_invisible(c) || matches!(c, '\u{200d}' | '\u{fe0f}')
}

/// Marks that draw nothing but can reorder or split the text around them.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The rulebook is typeset in signs that only look like small Cyrillic capitals.
fn from_small_capital(c: char) -> char {
    match c {
        'ᴀ' => 'а',
        'ᴛ' => 'т',
        'ʙ' => 'в',
        'ᴄ' => 'с',
        'ᴨ' => 'п',
        'ᴏ' => 'о',
        'ᴧ' => 'л',
        'ɜ' => 'з',
        'ᴇ' => 'е',
        'ᴦ' => 'г',
        'ᴋ' => 'к',
        'ᴩ' => 'р',
        '϶' => 'э',
        'ʍ' => 'м',
        'ɯ' => 'ш',
        'ɸ' => 'ф',
        c => c,
    }
}

/// One line of text with nothing in it that a terminal would obey.
pub fn plain_line(text: &str) -> String {
    let line: String = text.chars().filter_map(plain_char).collect();
    line.trim().to_owned()
}

/// A path as it is safe to print, and without the `\\?\` that Windows puts before a canonical one.
pub fn plain_path(path: &Path) -> String {
    plain_line(&dunce::simplified(path).to_string_lossy())
}

/// The same, without the folders.
pub fn plain_file_name(path: &Path) -> String {
    plain_line(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// A title's words in small letters, which any file system takes.
pub fn file_stem(title: &str) -> String {
    const MAX_STEM_CHARS: usize = 50;
    /// Windows takes these for devices, whatever the extension.
    const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

    let title = title.to_lowercase();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(MAX_STEM_CHARS).collect();
    if stem.is_empty() {
        "fight".to_owned()
    } else if DEVICE_NAMES.contains(&stem.trim_end_matches(char::is_numeric)) {
        format!("{stem}-fight")
    } else {
        stem
    }
}

/// Like [`plain_line`], but keeps line breaks.
pub fn plain_text(text: &str) -> String {
    text.trim().lines().map(plain_line).collect::<Vec<_>>().join("\n")
}

/// What stands for this character in [`plain_line`], if anything does.
pub fn plain_char(c: char) -> Option<char> {
    match c {
        '\t' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        c if c.is_control() => Some('\u{fffd}'),
        c if is_invisible(c) => None,
        c => Some(c),
    }
}

/// At most `room` columns wide, with `…` in place of what does not fit.
pub fn cut(text: &str, room: usize) -> String {
    match room {
        _ if text.width() <= room => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", text.unicode_truncate(room - 1).0),
    }
}

/// The candidate that `name` is most likely a misspelling of.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = key(name);
    let length = wanted.chars().count();
    let allowed = length.div_ceil(3).min(3);
    candidates
        .into_iter()
        .map(|candidate| (key(candidate), candidate))
        .filter(|(key, _)| key.chars().count().abs_diff(length) <= allowed)
        .map(|(key, candidate)| (strsim::osa_distance(&wanted, &key), candidate))
        .filter(|(distance, _)| *distance <= allowed && *distance < length)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_share_a_key() {
        assert_eq!(key("Wolf 2"), key("wolf2"));
        assert_eq!(key("Ёж"), key("е\u{308}Ж"));
        assert_eq!(key("Ёж"), key("еж"));
        assert_eq!(key("ᴄᴇᴩый\u{a0}ʙᴏᴧᴋ"), key("Серый волк"));
        assert_eq!(key("ᴀᴛʙᴄᴨᴏᴧɜᴇᴦᴋᴩ϶ʍɯɸ"), "атвсползегкрэмшф");
    }

    #[test]
    fn the_style_of_apostrophes_quotes_and_dashes_makes_no_difference() {
        for typed in ["Miller’s ghost", "Miller‘s ghost", "Millerʼs ghost", "Miller`s ghost"] {
            assert_eq!(key(typed), key("Miller's ghost"));
        }
        assert_eq!(key("Меч «Жало»"), key("Меч \"Жало\""));
        assert_eq!(key("Человек–паук"), key("Человек-паук"));
    }

    #[test]
    fn different_names_stay_distinct() {
        assert_ne!(key("Май"), key("Маи"));
        assert_ne!(key("火竜"), key("水竜"));
    }

    #[test]
    fn plain_text_holds_no_escapes_or_direction_marks() {
        assert_eq!(plain_line(" a\u{1b}[31m\u{202e}b\nc "), "a\u{fffd}[31mb c");
        assert_eq!(plain_text("one\r\n   two\u{7}"), "one\ntwo\u{fffd}");
    }

    #[test]
    fn nearest_suggests_only_what_is_near() {
        assert_eq!(nearest("Wofl", ["Bear", "Wolf"]), Some("Wolf"));
        assert_eq!(nearest("Dragon", ["Bear", "Wolf"]), None);
    }
}
