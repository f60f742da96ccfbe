//! Writing a file whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::paths::hidden_beside;
use super::syncer;

/// Fails if the file exists. One that could not be written whole is removed, or it would stand in
/// the way of another try.
pub fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// Through a rename, so that even a power cut leaves the old file or the new one.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = hidden_beside(path, "new");
    let put_in_place = || {
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        syncer::sync(&file)?;
        drop(file);
        fs::rename(&draft, path)
    };
    put_in_place().inspect_err(|_| _ = fs::remove_file(&draft))
}
