//! Keeping a session in a save.

use std::path::Path;

use super::Session;
use super::history::{HistoryStep, Start};
use crate::names::plain_path;
use crate::party::Party;
use crate::save::{
    Bookmark, Journal, Rehearsal, SaveDir, SaveError, SaveErrorKind, SaveRecord, SaveText, Title,
    VERSION,
};
use crate::text::{Lang, say};

impl Session {
    /// Keeps the fight in this file from now on. The path must be free, and a fight that has had a
    /// command must have been saved or read to be copied.
    pub fn save_as(&mut self, path: &Path) -> Result<(), SaveError> {
        self.save_titled(path, &self.title())
    }

    /// Like [`save_as`](Self::save_as), for a played fight that moves with the folder `root`.
    pub fn save_within(&mut self, root: &Path, path: &Path) -> Result<(), SaveError> {
        let title = Title { origin: self.origin.within(root), rehearsal: None, ..self.title() };
        self.save_titled(path, &title)?;
        self.rehearsal = None;
        Ok(())
    }

    /// Makes this a rehearsal, which gets a file of its own with its first command.
    pub fn rehearse(&mut self, rehearsal: Rehearsal, saves: &SaveDir) {
        self.rehearsal = Some(rehearsal);
        let text = self.text(&self.title());
        let path = saves.rehearsals().free_paths(self.origin.path()).next();
        self.journal = path.map(|path| Journal::resume(&path, None, text));
    }

    pub fn rehearsal(&self) -> Option<Rehearsal> {
        self.rehearsal
    }

    pub fn is_rehearsal(&self) -> bool {
        self.rehearsal.is_some()
    }

    /// How far its save has got.
    pub fn bookmark(&self) -> Bookmark {
        self.journal.as_ref().map(|journal| journal.text().bookmark()).unwrap_or_default()
    }

    fn title(&self) -> Title {
        let new = Title::new(&self.fight().encounter().name, self.origin.clone());
        Title { started: self.started.or(new.started), rehearsal: self.rehearsal, ..new }
    }

    fn save_titled(&mut self, path: &Path, title: &Title) -> Result<(), SaveError> {
        let text = self.text(title);
        self.journal = Some(Journal::create(path, text).map_err(|kind| kind.at(path))?);
        Ok(())
    }

    fn text(&mut self, title: &Title) -> SaveText {
        if let Some(journal) = &self.journal {
            return journal.text().retitled(title);
        }
        let history = &mut self.history;
        let changes = history.rewind(history.timeline.len());
        let start = Start {
            fight: history.fight.clone(),
            party: Party::clone(&history.party),
            auto_answer: history.auto_answer.clone(),
            changes: changes.clone(),
        };
        history.advance(changes);
        let mut text = SaveText::new(title);
        text.push(&self.record(HistoryStep::Start(Box::new(start))));
        text
    }

    /// Like [`save_as`](Self::save_as), under the first free name in the folder.
    pub fn save_in(&mut self, folder: &SaveDir) {
        for path in folder.free_paths(self.origin.clone().path()) {
            // A free name is refused only if another copy of the program has just taken it.
            if self.save_as(&path).is_ok() {
                break;
            }
        }
    }

    pub fn save_path(&self) -> Option<&Path> {
        self.journal.as_ref().map(Journal::path)
    }

    /// Why the fight is not saved, if it is meant to be and is not.
    pub fn save_trouble(&self) -> Option<&SaveErrorKind> {
        self.journal.as_ref()?.trouble()
    }

    /// If the fight has had to leave its own file: why, and where it is kept instead.
    pub fn save_moved(&self, lang: Lang) -> Option<String> {
        let journal = self.journal.as_ref()?;
        let left = journal.left()?;
        let old = plain_path(&left.path);
        let new = plain_path(journal.path());
        Some(match &left.kind {
            kind if kind.is_taken() => say!(lang, "save-gave-way", old = old, new = new),
            kind => say!(lang, "save-moved", old = old, new = new, cause = kind.say(lang)),
        })
    }

    pub fn retry_save(&mut self) {
        if let Some(journal) = self.journal.as_mut().filter(|journal| journal.trouble().is_some()) {
            journal.flush();
        }
    }

    /// For every way out of a fight. Reads the save back from the disk and mends it, or else puts
    /// the fight in the first of these folders that takes it. Tells whether the fight is safe.
    pub fn secure_save(&mut self, spares: &[SaveDir]) -> bool {
        let is_only_a_look = self.is_rehearsal() && !self.is_played;
        if let Some(journal) = self.journal.as_mut().filter(|_| !is_only_a_look) {
            journal.secure(spares);
        }
        self.save_trouble().is_none()
    }

    /// From its first command, this fight will be the one that `secha watch` follows, unless it is
    /// a rehearsal.
    pub fn announce_in(&mut self, folder: &SaveDir) {
        self.announced_in = Some(folder.clone());
    }

    /// Whether the GM plays this fight, and has not just opened it for a look.
    pub fn is_played(&self) -> bool {
        self.is_played
    }

    pub fn mark_as_played(&mut self) {
        self.is_played = true;
        if let (Some(folder), Some(save), None) =
            (&self.announced_in, self.save_path(), self.rehearsal)
        {
            folder.note_playing(save);
        }
    }

    /// Applies a step, and saves it.
    pub(super) fn commit(&mut self, step: HistoryStep) {
        let is_command = !matches!(step, HistoryStep::Modes { .. });
        // Applying a step turns it into its inverse, so the save gets a copy.
        let copy = self.journal.is_some().then(|| step.clone());
        self.apply(step);
        if let Some(record) = copy.map(|step| self.record(step))
            && let Some(journal) = &mut self.journal
        {
            journal.append(&record);
        }
        if is_command {
            self.mark_as_played();
        }
    }

    fn record(&self, step: HistoryStep) -> SaveRecord<HistoryStep> {
        let over = self.fight().is_over();
        SaveRecord { version: VERSION, round: self.fight().round(), over, step }
    }
}
