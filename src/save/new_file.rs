//! Writing what the GM asks for, such as a log or an encounter, without replacing anything.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Fails if the file exists. One that could not be written whole is removed, or it would stand in
/// the way of another try.
pub fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| _ = fs::remove_file(path))
}
