//! Finding encounter files under a folder, quickly even in a home folder.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const DEEPEST: usize = 4;
const MOST_ENTRIES: usize = 20_000;
const MOST_FILES: usize = 200;
const MOST_BYTES: u64 = 1 << 20;
const TIME_LIMIT: Duration = Duration::from_millis(150);
const SKIPPED: [&str; 4] = ["target", "node_modules", "AppData", "Library"];

/// The nearest first. Links to folders are not followed.
pub fn encounters(root: &Path) -> Vec<PathBuf> {
    let (started, mut seen) = (Instant::now(), 0);
    let (mut found, mut folders) = (Vec::new(), VecDeque::from([(root.to_owned(), 0)]));
    while let Some((folder, depth)) = folders.pop_front() {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut entries: Vec<_> = entries.take(MOST_ENTRIES - seen).collect();
        entries.sort_by_cached_key(fs::DirEntry::file_name);
        seen += entries.len();
        for entry in entries {
            let (name, path) = (entry.file_name(), entry.path());
            let name = name.to_string_lossy();
            if found.len() == MOST_FILES || (depth > 0 && started.elapsed() > TIME_LIMIT) {
                return found;
            } else if name.starts_with('.') {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.extend(
                    (depth < DEEPEST && !SKIPPED.contains(&&*name)).then_some((path, depth + 1)),
                );
            } else if is_ron(&name) && has_sides(&path) {
                found.push(path);
            }
        }
    }
    found
}

/// Notepad adds `.txt` unasked, and Windows then hides it.
fn is_ron(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".ron") || name.ends_with(".ron.txt")
}

/// A guess that needs no parsing, so that a faulty encounter is listed too, and a bestiary is not.
fn has_sides(path: &Path) -> bool {
    let mut bytes = Vec::new();
    if !path.is_file()
        || File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)).is_err()
    {
        return false;
    }
    let is_too_long_to_tell = bytes.len() as u64 == MOST_BYTES;
    // Without its zeros, UTF-16 reads as ASCII wherever that matters.
    bytes.retain(|byte| *byte == b'\n' || byte.is_ascii_graphic());
    let text = String::from_utf8_lossy(&bytes).to_ascii_lowercase();
    let mut code = text.lines().filter_map(|line| line.split("//").next());
    is_too_long_to_tell || code.any(|line| line.contains("sides:") || line.contains("members:"))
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
        assert_eq!(
            encounters(root.path()),
            ["z.RON", "a/near.ron"].map(|path| root.path().join(path))
        );
    }
}
