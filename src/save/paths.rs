//! Paths: as text in a save, through links, and after their folder was renamed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Begins the text of a path that is not Unicode. Its bytes follow, in hexadecimal.
#[cfg(unix)]
const RAW: &str = "bytes:";

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// How far below the game's folder an encounter or a save is still looked for.
const DEPTH: usize = 3;

/// A path as text from which [`path_from_text`] gets it back, even if it is not Unicode.
pub fn path_to_text(path: &Path) -> String {
    #[cfg(unix)]
    if path.to_str().is_none() {
        let bytes = path.as_os_str().as_encoded_bytes().iter();
        return bytes.fold(RAW.to_owned(), |text, byte| format!("{text}{byte:02x}"));
    }
    path.to_string_lossy().into_owned()
}

pub fn path_from_text(text: &str) -> PathBuf {
    #[cfg(unix)]
    if let Some(bytes) = text.strip_prefix(RAW).and_then(from_hex) {
        return <OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    }
    text.into()
}

#[cfg(unix)]
fn from_hex(digits: &str) -> Option<Vec<u8>> {
    let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    (0..digits.len()).step_by(2).map(byte).collect()
}

/// Where a file that is no longer at `old` is, if its folder was renamed or moved and is now at or
/// just above `near`.
pub fn find_moved(old: &Path, near: &Path) -> Option<PathBuf> {
    let near = near.canonicalize().ok()?;
    let mut tails: Vec<&Path> =
        old.ancestors().skip(1).take(DEPTH).filter_map(|top| old.strip_prefix(top).ok()).collect();
    // The more of the old path that fits, the surer the match.
    tails.reverse();
    let places = |tail| near.ancestors().take(DEPTH).map(move |folder| folder.join(tail));
    tails.into_iter().flat_map(places).find(|path| path.is_file())
}

/// Where a symbolic link leads, whether or not there is a file there.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path = folder_of(&path).join(target);
    }
    path
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// `.NAME.ending`, in the same folder.
pub fn hidden_beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), ".".as_ref(), ending.as_ref()]);
    path.with_file_name(name)
}
