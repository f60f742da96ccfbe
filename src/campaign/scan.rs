//! Finding RON files under a folder, quickly even in a home folder.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Campaign, SAVES};
use crate::content::{MANIFEST, Outline};

const MAX_DEPTH: usize = 4;
const MAX_ENTRIES: usize = 20_000;
const MAX_FILES: usize = 400;
const MAX_SNIFFED_BYTES: u64 = 1 << 20;
const MAX_TITLED_BYTES: u64 = 1 << 15;
/// Outside a campaign, subfolders that are not reached in this time are left out.
const TIME_LIMIT: Duration = Duration::from_millis(150);
const SKIPPED: [&str; 4] = ["target", "node_modules", "AppData", "Library"];

/// Paths from `root`, the nearest first. Links to folders are not followed, and campaigns below
/// `root` are left to themselves.
pub fn ron_files(root: &Path) -> Vec<PathBuf> {
    let started = Instant::now();
    let is_campaign = is_campaign(root);
    let is_late = || !is_campaign && started.elapsed() > TIME_LIMIT;
    let mut entries_left = MAX_ENTRIES;
    let mut found = Vec::new();
    let mut folders = VecDeque::from([(PathBuf::new(), 0)]);
    while let Some((folder, depth)) = folders.pop_front() {
        let entries = fs::read_dir(root.join(&folder)).into_iter().flatten().flatten();
        let mut entries: Vec<_> = entries.take(entries_left).collect();
        entries.sort_by_cached_key(fs::DirEntry::file_name);
        entries_left -= entries.len();
        for entry in entries {
            let path = folder.join(entry.file_name());
            let name = entry.file_name().to_string_lossy().into_owned();
            if found.len() == MAX_FILES || (depth > 0 && is_late()) {
                return found;
            } else if name.starts_with('.') {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let is_skipped = SKIPPED.contains(&name.as_str())
                    || (is_campaign && path == Path::new(SAVES))
                    || self::is_campaign(&entry.path());
                if depth < MAX_DEPTH && !is_skipped {
                    folders.push_back((path, depth + 1));
                }
            } else if is_ron(&name) && entry.path().is_file() {
                found.push(path);
            }
        }
    }
    found
}

fn is_campaign(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() && Campaign::find(folder) == folder.canonicalize().ok()
}

/// Notepad adds `.txt` unasked, and Windows then hides it.
fn is_ron(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".ron") || name.ends_with(".ron.txt")
}

/// Whether a file seems to have one of these fields. It needs no parsing, so it is quick, and
/// tells a faulty encounter from a faulty bestiary and from another program's file.
pub fn seems_to_have(path: &Path, fields: &[&str]) -> bool {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(MAX_SNIFFED_BYTES).read_to_end(&mut bytes));
    let is_too_long_to_tell = read.is_ok_and(|length| length as u64 == MAX_SNIFFED_BYTES);
    // Without its zeros, UTF-16 reads as ASCII wherever that matters.
    bytes.retain(|byte| *byte == b'\n' || byte.is_ascii_graphic());
    let text = String::from_utf8_lossy(&bytes).to_ascii_lowercase();
    let mut code = text.lines().filter_map(|line| line.split("//").next());
    is_too_long_to_tell || code.any(|line| fields.iter().any(|field| line.contains(field)))
}

/// The files under `root` that seem to be encounters, faulty ones too, as paths from `root`.
pub fn encounters(root: &Path) -> Vec<PathBuf> {
    let mut files = ron_files(root);
    files.retain(|path| seems_to_have(&root.join(path), &["sides:", "members:"]));
    files
}

/// An encounter's title, if it can be had without a wait.
pub fn title(path: &Path) -> Option<String> {
    path.metadata().ok().filter(|file| file.len() <= MAX_TITLED_BYTES)?;
    Outline::read(path)?.title
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_encounters_within_reach_are_found_the_nearest_first() {
        let root = tempfile::tempdir().unwrap();
        let utf16: Vec<u8> =
            "\u{feff}(Sides : [".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (path, content) in [
            ("a/near.ron", &b"(sides: [])"[..]),
            ("z.RON", &utf16),
            ("party.ron", b"// has no sides: a party\n(creatures: [])"),
            (".hidden/no.ron", b"(sides: [])"),
            ("1/2/3/4/5/deep.ron", b"(sides: [])"),
        ] {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        assert_eq!(encounters(root.path()), ["z.RON", "a/near.ron"].map(PathBuf::from));
    }
}
