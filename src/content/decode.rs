//! Bytes to text, in whichever encoding and with whichever line endings an editor saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use super::problem::Unreadable;

/// How the files of Word, Pages, LibreOffice and PDF readers begin, and those in UTF-32.
const NOT_TEXT: [&[u8]; 5] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\xff\xfe\0\0", b"\0\0\xfe\xff"];

pub struct Decoded {
    /// Lines end in `\n`.
    pub text: String,
    /// Where the first character is that could not be decoded.
    pub damage: Option<usize>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Unreadable> {
    let encoding = encoding_of(bytes);
    if NOT_TEXT.iter().any(|start| bytes.starts_with(start))
        || (encoding == WINDOWS_1251 && bytes.contains(&0))
    {
        return Err(Unreadable::NotText);
    }
    let (text, damaged) = encoding.decode_with_bom_removal(bytes);
    if text.starts_with("{\\rtf") {
        return Err(Unreadable::RichText);
    }
    let text = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.into_owned(),
    };
    let damage = damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    Ok(Decoded { text, damage })
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        // A file begins with a bracket, a comment or a Latin word, so half of its first unit is 0.
        (None, [1..=0xff, 0, ..]) => UTF_16LE,
        (None, [0, 1..=0xff, ..]) => UTF_16BE,
        _ if is_mostly_utf8(bytes) => UTF_8,
        _ => WINDOWS_1251,
    }
}

/// One broken byte must not turn a whole file of Russian into another encoding's gibberish.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return true;
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    sound > 2 * broken
}
