//! Bytes to text, in whichever encoding and with whichever line endings an editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::problem::Unreadable;

/// How the files of Word, Pages, LibreOffice and PDF readers begin, and those in UTF-32.
const NOT_TEXT: [&[u8]; 5] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\xff\xfe\0\0", b"\0\0\xfe\xff"];

/// How many bytes are enough to guess an encoding from.
const SAMPLE: usize = 64 << 10;

pub struct Decoded {
    /// Lines end in `\n`.
    pub text: String,
    /// Where the first character is that could not be decoded.
    pub damage: Option<usize>,
    /// The name of the encoding, if it is a rare one and so may have been guessed wrongly.
    pub guessed: Option<&'static str>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Unreadable> {
    let unicode = unicode_encoding(bytes);
    if NOT_TEXT.iter().any(|start| bytes.starts_with(start))
        || (unicode.is_none() && bytes.contains(&0))
    {
        return Err(Unreadable::NotText);
    }
    let encoding = unicode.unwrap_or_else(|| legacy_encoding(bytes));
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    if text.starts_with("{\\rtf") {
        return Err(Unreadable::RichText);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let damage = is_damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    let guessed = (unicode.is_none() && encoding != WINDOWS_1251).then(|| common_name(encoding));
    Ok(Decoded { text, damage, guessed })
}

fn unicode_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => Some(marked),
        // A file begins with a bracket, a comment or a Latin word, so half of its first unit is 0.
        (None, [1..=0xff, 0, ..]) => Some(UTF_16LE),
        (None, [0, 1..=0xff, ..]) => Some(UTF_16BE),
        _ => is_mostly_utf8(bytes).then_some(UTF_8),
    }
}

/// One broken byte must not turn a whole file of Russian into another encoding's gibberish.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let mut sound = 0;
    let mut broken = 0;
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    broken == 0 || sound > 2 * broken
}

fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    if reads_as_russian(&WINDOWS_1251.decode_without_bom_handling(sample).0) {
        return WINDOWS_1251;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    detector.guess(Some(b"ru"), Utf8Detection::Deny)
}

/// The detector goes wrong on a file whose only Russian is a short name, such as «Яр», which has
/// always opened. Read as Windows-1251, other encodings give foreign letters or stray capitals.
fn reads_as_russian(text: &str) -> bool {
    let is_small = |c: &char| matches!(c, 'а'..='я' | 'ё');
    let is_russian = |c: &char| is_small(c) || matches!(c, 'А'..='Я' | 'Ё');
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_ascii());
    let is_word = |word: &str| {
        word.chars().all(|c| is_russian(&c))
            && (word.chars().skip(1).all(|c| is_small(&c)) || !word.chars().any(|c| is_small(&c)))
    };
    // All in capitals, it may be KOI8-R in small letters.
    words.all(is_word)
        && (text.chars().any(|c| is_small(&c)) || text.chars().filter(is_russian).count() < 4)
}

/// The name that a text editor's menu has for it.
fn common_name(encoding: &'static Encoding) -> &'static str {
    match encoding.name() {
        // The detector reports KOI8-R as this superset of it.
        "KOI8-U" => "KOI8-R",
        "IBM866" => "CP866",
        "windows-1252" => "Windows-1252",
        name => name,
    }
}
