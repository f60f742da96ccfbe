//! Where files come from: the disk, or a list built into the program.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::problem::Unreadable;

/// How much of a folder is searched for a file that a misspelt path may have meant.
const MAX_NEIGHBOURS: usize = 500;

pub trait Store {
    /// The same for every path that leads to the same file.
    fn identify(&self, path: &Path) -> Result<PathBuf, Unreadable>;
    /// The file's first `limit` bytes.
    fn read(&self, identity: &Path, limit: usize) -> Result<Vec<u8>, Unreadable>;
    /// The names of files in a folder.
    fn list(&self, folder: &Path) -> Vec<String>;
}

pub struct Disk;

impl Store for Disk {
    fn identify(&self, path: &Path) -> Result<PathBuf, Unreadable> {
        // Asked before opening, since opening a pipe waits for a writer.
        match fs::metadata(path)? {
            found if found.is_dir() => Err(Unreadable::Folder),
            found if !found.is_file() => Err(Unreadable::Special),
            // Some network and virtual drives on Windows have no canonical paths.
            _ => Ok(fs::canonicalize(path).unwrap_or_else(|_| tidy(path))),
        }
    }

    fn read(&self, identity: &Path, limit: usize) -> Result<Vec<u8>, Unreadable> {
        let file = File::open(identity)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit as u64) as usize + 1);
        file.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let names = entries.take(MAX_NEIGHBOURS).map(|entry| entry.file_name().into_string());
        let mut names: Vec<String> = names.flatten().collect();
        names.sort();
        names
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            NotFound | NotADirectory | InvalidFilename | InvalidInput => Self::Missing,
            PermissionDenied => Self::Denied,
            _ => Self::Failed,
        }
    }
}

/// Paths with their texts.
pub struct Embedded<'a>(pub &'a [(&'a str, &'a str)]);

impl Embedded<'_> {
    fn text(&self, identity: &Path) -> Result<&str, Unreadable> {
        let found = self.0.iter().find(|(path, _)| tidy(Path::new(path)) == identity);
        found.map(|(_, text)| *text).ok_or(Unreadable::Missing)
    }
}

impl Store for Embedded<'_> {
    fn identify(&self, path: &Path) -> Result<PathBuf, Unreadable> {
        let identity = tidy(path);
        self.text(&identity).map(|_| identity.clone())
    }

    fn read(&self, identity: &Path, limit: usize) -> Result<Vec<u8>, Unreadable> {
        Ok(self.text(identity)?.bytes().take(limit).collect())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let folder = tidy(folder);
        let paths = self.0.iter().map(|(path, _)| Path::new(path));
        let inside = paths.filter(|path| path.parent() == Some(&folder));
        inside.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect()
    }
}

/// The disk, with some files that are not on it yet, or not in this form.
pub struct Unwritten<'a>(pub &'a [(&'a Path, &'a [u8])]);

impl Unwritten<'_> {
    fn find(&self, path: &Path) -> Option<&(&Path, &[u8])> {
        let path = tidy(path);
        self.0.iter().find(|(own, _)| *own == path)
    }
}

impl Store for Unwritten<'_> {
    fn identify(&self, path: &Path) -> Result<PathBuf, Unreadable> {
        self.find(path).map_or_else(|| Disk.identify(path), |(own, _)| Ok(own.to_path_buf()))
    }

    fn read(&self, identity: &Path, limit: usize) -> Result<Vec<u8>, Unreadable> {
        match self.find(identity) {
            Some((_, bytes)) => Ok(bytes[..limit.min(bytes.len())].to_vec()),
            None => Disk.read(identity, limit),
        }
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        Disk.list(folder)
    }
}

/// The path without its `.` and `folder/..` steps.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => drop(tidied.pop()),
            component => tidied.push(component),
        }
    }
    tidied
}
