//! One line of a save: `{"crc":"1a2b3c4d","data":…}`.
//!
//! Each checksum runs on from the one before, so a lost or repeated line shows as well.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::Serialize;

const OPENING: &[u8] = br#"{"crc":""#;
const MIDDLE: &[u8] = br#"","data":"#;
const DIGITS: usize = 8;

pub fn checksum(previous: u32, data: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(data);
    hasher.finalize()
}

/// Adds a line to `out`, and returns its checksum.
pub fn write(out: &mut Vec<u8>, previous: u32, data: &impl Serialize) -> u32 {
    let data = serde_json::to_vec(data).expect("saved types have no map that JSON cannot key");
    let crc = checksum(previous, &data);
    for part in [OPENING, format!("{crc:08x}").as_bytes(), MIDDLE, &data, b"}\n"] {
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

pub fn begins_file(path: &Path) -> bool {
    let mut start = [0; OPENING.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == OPENING
}
