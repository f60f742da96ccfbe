//! One line of a save: `{"crc":"1a2b3c4d","data":…}`.
//!
//! Each checksum runs on from the one before, so a lost or repeated line shows as well.

use std::fs::File;
use std::io::Read;
use std::path::Path;

const OPENING: &[u8] = br#"{"crc":""#;
const MIDDLE: &[u8] = br#"","data":"#;
const DIGITS: usize = 8;

/// What some editors put at the start of a UTF-8 file.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn checksum(previous: u32, data: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(data);
    hasher.finalize()
}

/// Adds a line to `out`, and returns its checksum.
pub fn write(out: &mut Vec<u8>, previous: u32, data: &[u8]) -> u32 {
    let crc = checksum(previous, data);
    for part in [OPENING, format!("{crc:08x}").as_bytes(), MIDDLE, data, b"}\n"] {
        out.extend_from_slice(part);
    }
    crc
}

/// The checksum that a line claims, and its data.
pub fn parts(line: &[u8]) -> Option<(u32, &[u8])> {
    let (digits, rest) = line.trim_ascii_end().strip_prefix(OPENING)?.split_at_checked(DIGITS)?;
    let crc = u32::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()?;
    Some((crc, rest.strip_prefix(MIDDLE)?.strip_suffix(b"}")?))
}

/// Whether these bytes could be a line, or as much of one as was written.
pub fn could_begin(bytes: &[u8]) -> bool {
    bytes.starts_with(OPENING) || OPENING.starts_with(bytes)
}

/// Whether a file that starts with these bytes is a save in UTF-16, of either byte order.
pub fn is_utf16(start: &[u8]) -> bool {
    // In UTF-16 each ASCII byte has a zero beside it, and the byte-order mark is FE and FF.
    let ascii = start.iter().filter(|byte| !matches!(byte, 0x00 | 0xFE | 0xFF));
    start.iter().take(4).any(|byte| *byte == 0) && ascii.take(OPENING.len()).eq(OPENING)
}

/// Whether the file starts as a save does, in any encoding that [`SaveReader`](super::Reader) knows.
pub fn begins_file(path: &Path) -> bool {
    let mut start = Vec::new();
    let mut read = |file: File| file.take(4 * OPENING.len() as u64).read_to_end(&mut start);
    path.is_file()
        && File::open(path).and_then(&mut read).is_ok()
        && (start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&start).starts_with(OPENING)
            || is_utf16(&start))
}
