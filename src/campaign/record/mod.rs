//! The party's record: a chain of entries, each a file that names its parent and holds the whole party.
//!
//! The latest entry, the *head*, is alone in its folder, and the others are in `history` below it.
//! So opening a record reads one file however long the campaign is, and needs no clock. A new entry
//! is written before the old head is moved away; a head that another supersedes is therefore only
//! left over, while two that do not are two continuations. Jujutsu keeps its operation log so.

mod entry;
mod heads;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub use entry::{EntryId, Happening, PartyState, RecordEntry, SaveLink, Stage, Summary};
pub use heads::{Doubt, DoubtCause, number_in};

use crate::save::{SaveError, SaveErrorKind};
use heads::HeadFile;

const HISTORY: &str = "history";

pub struct Record {
    folder: PathBuf,
    /// `None` before the first entry, and while there is a doubt.
    head: Option<RecordEntry>,
    pub doubt: Option<Doubt>,
    /// The files in the heads' folder, which the next entry to be written sends to the history.
    head_files: Vec<HeadFile>,
    /// Oldest first. The last is the head.
    unwritten: VecDeque<RecordEntry>,
    /// The entry that this run of the program made last.
    own: Option<EntryId>,
    last_number: u32,
    trouble: Option<SaveError>,
}

impl Record {
    /// Reading never writes.
    pub fn read(folder: PathBuf) -> Self {
        let found = heads::read(&folder);
        Self {
            folder,
            head: found.head,
            doubt: found.doubt,
            head_files: found.files,
            unwritten: VecDeque::new(),
            own: None,
            last_number: found.last_number,
            trouble: None,
        }
    }

    /// Takes in what other programs have written, unless this one has entries that it cannot write.
    /// Tells whether it did.
    pub fn read_again(&mut self) -> bool {
        if self.trouble.is_some() {
            self.flush();
        }
        if self.trouble.is_none() {
            *self = Self { own: self.own, ..Self::read(self.folder.clone()) };
        }
        self.trouble.is_none()
    }

    pub fn head(&self) -> Option<&RecordEntry> {
        self.head.as_ref()
    }

    pub fn next_number(&self) -> u32 {
        self.last_number.saturating_add(1)
    }

    /// So that the next entry comes after a save that has this number.
    pub fn count_past(&mut self, number: u32) {
        self.last_number = self.last_number.max(number);
    }

    /// Why the disk lacks some of the record, if it does.
    pub fn trouble(&self) -> Option<&SaveError> {
        self.trouble.as_ref()
    }

    pub fn take_trouble(&mut self) -> Option<SaveError> {
        self.trouble.take()
    }

    pub fn get(&self, id: EntryId) -> Result<RecordEntry, SaveError> {
        let mut entry = match self.in_memory(id) {
            Some(entry) => entry.clone(),
            None => RecordEntry::read(&self.path_of(id))?,
        };
        entry.summary.id = id;
        Ok(entry)
    }

    pub fn summary(&self, id: EntryId) -> Result<Summary, SaveError> {
        let summary = match self.in_memory(id) {
            Some(entry) => entry.summary.clone(),
            None => Summary::read(&self.path_of(id))?,
        };
        Ok(Summary { id, ..summary })
    }

    /// From the head back to the first entry. An entry that cannot be read is named, and the line
    /// goes on from the one before it by number.
    pub fn line(&self) -> impl Iterator<Item = Result<Summary, SaveError>> {
        let mut next = self.head().map(|head| head.summary.id);
        std::iter::from_fn(move || {
            let id = next?;
            let summary = self.summary(id);
            next = match &summary {
                Ok(summary) => summary.parent.filter(|parent| parent.number < id.number),
                Err(_) => heads::last_good(&self.folder, id.number).map(|entry| entry.summary.id),
            };
            Some(summary)
        })
    }

    fn in_memory(&self, id: EntryId) -> Option<&RecordEntry> {
        self.head.iter().chain(&self.unwritten).find(|entry| entry.summary.id.is_same_entry(id))
    }

    fn path_of(&self, id: EntryId) -> PathBuf {
        let name = id.file_name();
        match self.head_files.iter().find(|file| file.name_in_history == name) {
            Some(file) => file.path.clone(),
            None => self.folder.join(HISTORY).join(name),
        }
    }

    /// Makes an entry the head, after the present one.
    pub fn append(&mut self, entry: RecordEntry) {
        self.stage(self.head().map(|head| head.summary.id), entry);
    }

    /// Makes an entry the head, in place of the present one.
    pub fn replace(&mut self, entry: RecordEntry) {
        self.stage(self.head().and_then(|head| head.summary.parent), entry);
    }

    /// Makes an entry the head, as a child of `parent`. Nothing is written until [`flush`](Self::flush).
    pub fn stage(&mut self, parent: Option<EntryId>, mut entry: RecordEntry) {
        let old = self.head.take().map(|head| head.summary);
        let summary = &mut entry.summary;
        summary.parent = parent;
        match old {
            Some(old) if self.own == Some(old.id) && old.parent == parent => {
                summary.id = EntryId { revision: old.id.revision + 1, ..old.id };
                summary.supersedes = old.supersedes;
                self.unwritten.pop_back_if(|unwritten| unwritten.summary.id == old.id);
            }
            old => {
                self.last_number = self.next_number();
                summary.id =
                    EntryId { number: self.last_number, serial: rand::random(), revision: 0 };
                summary.supersedes = self.head_files.iter().filter_map(|file| file.id).collect();
                summary.supersedes.extend(old.map(|old| old.id));
                summary.supersedes.dedup();
            }
        }
        self.own = Some(summary.id);
        self.doubt = None;
        self.unwritten.push_back(entry.clone());
        self.head = Some(entry);
    }

    /// What cannot be written is kept for the next try.
    pub fn flush(&mut self) {
        self.trouble = None;
        while let Some(entry) = self.unwritten.pop_front() {
            if let Err(error) = self.write(&entry) {
                self.unwritten.push_front(entry);
                self.trouble = Some(SaveErrorKind::from(error).at(&self.folder));
                return;
            }
        }
    }

    fn write(&mut self, entry: &RecordEntry) -> io::Result<()> {
        let name = entry.summary.id.file_name();
        let path = self.folder.join(&name);
        fs::create_dir_all(&self.folder)?;
        before_a_write()?;
        entry.write(&path)?;
        // The file that counts was listed last, and goes first: a namesake is only an older copy.
        while let Some(old) = self.head_files.last() {
            if old.path != path {
                before_a_write()?;
                old.move_to(&self.folder.join(HISTORY))?;
            }
            self.head_files.pop();
        }
        self.head_files.push(HeadFile { path, id: Some(entry.summary.id), name_in_history: name });
        Ok(())
    }

    /// Goes on in a copy of its folder.
    pub fn move_to(&mut self, folder: &Path) {
        for file in &mut self.head_files {
            file.path = folder.join(file.path.file_name().unwrap_or_default());
        }
        folder.clone_into(&mut self.folder);
        self.flush();
    }
}

#[cfg(not(test))]
fn before_a_write() -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
use super::tests::before_a_write;
