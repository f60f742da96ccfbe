//! Keeping a fight saved. What cannot be written yet is kept, and written once it can be.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::file::SaveFile;
use super::paths::folder_of;
use super::{Lock, SaveDir, SaveError, SaveErrorKind, SaveRecord, SaveText};

pub struct Journal {
    text: SaveText,
    file: SaveFile,
    /// Why the file does not hold the whole fight, if it does not.
    trouble: Option<SaveErrorKind>,
    /// The file that the fight last had to leave, and why.
    left: Option<SaveError>,
}

impl Journal {
    /// Fails only if the path is taken. Any other trouble lasts until a write succeeds.
    pub fn create(path: &Path, text: SaveText) -> Result<Self, SaveErrorKind> {
        let mut file = SaveFile::new(path, None);
        match file.create(&text) {
            Err(kind) if kind.is_taken() => Err(kind),
            created => Ok(Self { text, file, trouble: created.err(), left: None }),
        }
    }

    /// Goes on in the file that `text` was read from, or in a new one. Neither is touched until a
    /// step is added.
    pub fn resume(path: &Path, lock: Option<Lock>, text: SaveText) -> Self {
        Self { text, file: SaveFile::new(path, lock), trouble: None, left: None }
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn text(&self) -> &SaveText {
        &self.text
    }

    pub fn trouble(&self) -> Option<&SaveErrorKind> {
        self.trouble.as_ref()
    }

    pub fn left(&self) -> Option<&SaveError> {
        self.left.as_ref()
    }

    pub fn append(&mut self, record: &SaveRecord<impl Serialize>) {
        self.text.push(record);
        self.flush();
    }

    pub fn flush(&mut self) {
        self.trouble = self.file.write(&self.text).err();
        self.give_way();
        self.file.sync_soon();
    }

    /// Makes sure that the whole fight is on the disk: in its own file, or else in the first of
    /// these folders that takes it.
    pub fn secure(&mut self, spares: &[SaveDir]) {
        self.trouble = self.file.verify(&self.text).err();
        self.give_way();
        spares.iter().for_each(|folder| self.move_on_trouble(folder));
    }

    /// Someone else has the file, and waiting will not give it back, so the fight moves next to it.
    fn give_way(&mut self) {
        if self.trouble.as_ref().is_some_and(SaveErrorKind::is_taken) {
            self.move_on_trouble(&SaveDir::at(folder_of(self.path()).to_owned()));
        }
    }

    fn move_on_trouble(&mut self, folder: &SaveDir) {
        let Some(kind) = self.trouble.take() else { return };
        let old = self.path().to_owned();
        match first_free_file(folder.free_paths(&old), &self.text) {
            Some(file) => {
                self.file = file;
                self.left = Some(kind.at(&old));
            }
            None => self.trouble = Some(kind),
        }
    }
}

fn first_free_file(paths: impl Iterator<Item = PathBuf>, text: &SaveText) -> Option<SaveFile> {
    for path in paths {
        let mut file = SaveFile::new(&path, None);
        match file.create(text) {
            Err(kind) if kind.is_taken() => {}
            created => return created.ok().map(|()| file),
        }
    }
    None
}
