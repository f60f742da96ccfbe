//! The unguessable part of the link.

use std::fmt;
use std::fs::{self, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use super::WebError;

const FILE: &str = "link.token";
/// No two of these look alike, since the link may have to be typed on a TV.
const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
/// At five bits a letter, 130 bits.
const LENGTH: usize = 26;

#[derive(Clone)]
pub struct LinkToken(String);

impl LinkToken {
    /// The one in this folder, which is made if it is missing or damaged.
    pub fn kept_in(folder: &Path) -> Result<Self, WebError> {
        let path = folder.join(FILE);
        if let Some(token) = Self::read(&path) {
            return Ok(token);
        }
        // `rand`'s own generator is a cryptographic one, seeded by the system.
        let bytes: [u8; LENGTH] = rand::random();
        let letter = |byte: u8| char::from(LETTERS[usize::from(byte) % LETTERS.len()]);
        let token = Self(bytes.into_iter().map(letter).collect());
        let written = fs::create_dir_all(folder).and_then(|()| token.write(&path));
        written.map(|()| token).map_err(|error| WebError::Token(path, error))
    }

    pub fn forget(folder: &Path) -> Result<(), WebError> {
        let path = folder.join(FILE);
        match fs::remove_file(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(WebError::Token(path, error))
            }
            _ => Ok(()),
        }
    }

    /// It takes as long wherever the first wrong letter is, so that timing tells a guesser nothing.
    pub fn is(&self, given: &str) -> bool {
        let pairs = self.0.bytes().zip(given.bytes());
        let difference = pairs.fold(0, |sum, (own, other)| std::hint::black_box(sum | own ^ other));
        given.len() == LENGTH && difference == 0
    }

    fn read(path: &Path) -> Option<Self> {
        let mut text = String::new();
        fs::File::open(path).ok()?.take(2 * LENGTH as u64).read_to_string(&mut text).ok()?;
        let text = text.trim();
        let is_whole = text.len() == LENGTH && text.bytes().all(|byte| LETTERS.contains(&byte));
        is_whole.then(|| Self(text.to_owned()))
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let mut options = OpenOptions::new();
        options.write(true).create(true).truncate(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        writeln!(options.open(path)?, "{self}")
    }
}

impl fmt::Display for LinkToken {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
