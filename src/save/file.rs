//! Bringing a save on disk up to date with its text, without harming anyone else's work.
//!
//! The file is opened by its name for every write, so it does not matter what was done to it in
//! between. It is only ever given lines that it lacks: one that holds anything else is left alone.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::lock::try_lock;
use super::paths::{folder_of, follow_links, hidden_beside};
use super::syncer::{self, Syncer};
use super::{Lock, SaveErrorKind, SaveReader, SaveText};

pub struct SaveFile {
    path: PathBuf,
    lock: Option<Lock>,
    /// How the file looked after our last write. While it still does, it need not be read back.
    stamp: Option<Stamp>,
    /// A sync has failed, so the file may not hold what it seems to.
    needs_rewrite: bool,
    syncer: Syncer,
}

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl From<Metadata> for Stamp {
    fn from(file: Metadata) -> Self {
        Self { length: file.len(), modified: file.modified().ok() }
    }
}

/// How the records in a file stand to those of the text.
#[derive(PartialEq)]
enum Records {
    Same,
    Fewer,
    Other,
}

impl SaveFile {
    pub fn new(path: &Path, lock: Option<Lock>) -> Self {
        let syncer = Syncer::default();
        Self { path: path.to_owned(), lock, stamp: None, needs_rewrite: false, syncer }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a file that must not exist yet.
    pub fn create(&mut self, text: &SaveText) -> Result<(), SaveErrorKind> {
        if self.path.symlink_metadata().is_ok() {
            return Err(SaveErrorKind::Exists);
        }
        self.write_missing(text)
    }

    /// Hands the system all that the file lacks. It is then kept even if the program is killed.
    pub fn write(&mut self, text: &SaveText) -> Result<(), SaveErrorKind> {
        self.needs_rewrite |= self.syncer.take_failure();
        match File::options().read(true).write(true).open(&self.path) {
            Ok(file) => self.update(file, text),
            Err(error) if error.kind() == io::ErrorKind::NotFound => self.write_missing(text),
            Err(error) => Err(error.into()),
        }
    }

    pub fn sync_soon(&mut self) {
        self.syncer.sync_soon();
    }

    /// Waits for the disk, reads the file back, and writes it if it lacks anything.
    pub fn verify(&mut self, text: &SaveText) -> Result<(), SaveErrorKind> {
        self.syncer.sync_now();
        self.needs_rewrite |= self.syncer.take_failure();
        let is_whole = SaveReader::open(&self.path)
            .is_ok_and(|(file, _)| compare(file, text) == Records::Same);
        if is_whole && !self.needs_rewrite {
            return Ok(());
        }
        self.stamp = None;
        self.write(text)
    }

    fn write_missing(&mut self, text: &SaveText) -> Result<(), SaveErrorKind> {
        let target = follow_links(&self.path);
        fs::create_dir_all(folder_of(&target))?;
        self.hold_lock()?;
        // Another copy of the program may have taken the name before we had the lock.
        if target.symlink_metadata().is_ok() {
            return Err(SaveErrorKind::Exists);
        }
        self.write_whole(text)
    }

    fn update(&mut self, mut file: File, text: &SaveText) -> Result<(), SaveErrorKind> {
        self.hold_lock()?;
        // A second writer can get past that lock, as through a hard link. This one keeps it from
        // writing between our look at the file and our write.
        try_lock(&file)?;
        let found = file.metadata()?;
        if !found.is_file() {
            return Err(SaveErrorKind::Changed);
        }
        let found = Stamp::from(found);
        let is_start = self.stamp == Some(found) || is_start_of(&mut file, found.length, text)?;
        if is_start && !self.needs_rewrite {
            file.seek(SeekFrom::Start(found.length))?;
            file.write_all(&text.bytes()[found.length as usize..])?;
            let _ = file.unlock();
            return self.note_written(file);
        }
        // Such as an earlier version's save, or one that was cut off or has passed through an editor.
        let has_nothing_more = is_start
            || SaveReader::of_file(file)
                .is_ok_and(|(file, _)| compare(file, text) != Records::Other);
        if has_nothing_more { self.write_whole(text) } else { Err(SaveErrorKind::Changed) }
    }

    /// Through a rename, so that the save is never there in part.
    fn write_whole(&mut self, text: &SaveText) -> Result<(), SaveErrorKind> {
        let target = follow_links(&self.path);
        let draft = hidden_beside(&target, &format!("{}.new", std::process::id()));
        let mut file = File::create(&draft)?;
        let mut put_in_place = || {
            file.write_all(text.bytes())?;
            if let Ok(old) = target.metadata() {
                let _ = file.set_permissions(old.permissions());
                // Otherwise a power cut could leave neither the old file nor the new.
                syncer::sync(&file)?;
            }
            fs::rename(&draft, &target)
        };
        put_in_place().inspect_err(|_| drop(fs::remove_file(&draft)))?;
        self.needs_rewrite = false;
        self.note_written(file)
    }

    fn note_written(&mut self, mut file: File) -> Result<(), SaveErrorKind> {
        // The length is our own, since another writer may already have added to the file.
        self.stamp = Some(Stamp { length: file.stream_position()?, ..file.metadata()?.into() });
        self.syncer.set_file(file, folder_of(&follow_links(&self.path)).to_owned());
        Ok(())
    }

    fn hold_lock(&mut self) -> Result<(), SaveErrorKind> {
        if self.lock.is_none() {
            self.lock = Lock::take(&self.path)?;
        }
        Ok(())
    }
}

/// Whether the text begins with the file's `length` bytes.
fn is_start_of(file: &mut File, length: u64, text: &SaveText) -> io::Result<bool> {
    if length > text.bytes().len() as u64 {
        return Ok(false);
    }
    let mut found = vec![0; length as usize];
    file.read_exact(&mut found)?;
    Ok(text.bytes().starts_with(&found))
}

fn compare(mut file: SaveReader, text: &SaveText) -> Records {
    let mut ours = text.records();
    loop {
        match (file.next_json(), ours.next()) {
            (Ok(None), None) => return Records::Same,
            (Ok(None), Some(_)) => return Records::Fewer,
            (Ok(Some(found)), Some(own)) if found == own => {}
            _ => return Records::Other,
        }
    }
}
