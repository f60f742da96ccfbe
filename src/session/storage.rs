//! Keeping a session in a save, and getting it back.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Session;
use super::history::{History, HistoryStep, Start};
use crate::save::{Fault, Journal, Lock, Reader, SaveDir, SaveError, Title};
use crate::text::{Lang, say};

/// A session from a save, which opened at its last whole step.
pub struct Opened {
    pub session: Session,
    pub title: Title,
    loss: Option<Loss>,
}

enum Loss {
    CutOff,
    Damaged { line: u64 },
}

impl Opened {
    /// What to tell the GM if the save was not whole.
    pub fn warning(&self, lang: Lang) -> Option<String> {
        self.loss.as_ref().map(|loss| match loss {
            Loss::CutOff => say!(lang, "save-cut-off"),
            Loss::Damaged { line } => say!(lang, "save-recovered", line = *line),
        })
    }
}

impl Session {
    /// Starts to keep a fight that has had no command yet. The path must be free.
    pub fn save_as(&mut self, path: &Path, source: &str) -> Result<(), SaveError> {
        let history = &mut self.history;
        let changes = history.rewind(history.timeline.len());
        let (fight, auto_answer) = (history.fight.clone(), history.auto_answer.clone());
        let start = Start { fight, auto_answer, changes: changes.clone() };
        history.advance(changes);
        let title = Title::new(&self.fight().encounter().name, source);
        let journal =
            Journal::create(path, &title, &self.record(HistoryStep::Start(Box::new(start))));
        self.journal = Some(journal.map_err(|fault| fault.at(path))?);
        Ok(())
    }

    /// Like [`save_as`](Self::save_as), under the first free name on the shelf.
    pub fn save_on(&mut self, shelf: &SaveDir, source: &str) {
        for path in shelf.free_paths(Path::new(source)) {
            // A free name is refused only if another copy of the program has just taken it.
            if self.save_as(&path, source).is_ok() {
                break;
            }
        }
    }

    /// Reads a save without locking it; the session is kept nowhere.
    pub fn read(path: &Path) -> Result<Opened, SaveError> {
        load(path, false).map(|(opened, _)| opened).map_err(|fault| fault.at(path))
    }

    /// Continues a save in place.
    pub fn resume(path: &Path) -> Result<Opened, SaveError> {
        let resume = || -> Result<Opened, Fault> {
            // First to be sure that it is a save, so that no lock is left beside something else.
            Reader::open(path)?;
            let lock = Lock::take_if_possible(path)?;
            let (mut opened, reader) = load(path, false)?;
            opened.session.journal = Some(Journal::resume(path, lock, &reader)?);
            Ok(opened)
        };
        resume().map_err(|fault| fault.at(path))
    }

    /// Continues a save in a new file, from the last step before any damage.
    pub fn resume_in(path: &Path, copy: &Path) -> Result<Opened, SaveError> {
        let (mut opened, reader) = load(path, true).map_err(|fault| fault.at(path))?;
        let journal = Journal::copy(copy, path, &reader).map_err(|fault| fault.at(copy))?;
        opened.session.journal = Some(journal);
        Ok(opened)
    }

    pub fn save_path(&self) -> Option<&Path> {
        self.journal.as_ref().map(Journal::path)
    }

    /// Why the fight is not saved, if it is meant to be and is not.
    pub fn save_trouble(&self) -> Option<&Fault> {
        self.journal.as_ref()?.trouble()
    }

    pub fn retry_save(&mut self) {
        if let Some(journal) = self.journal.as_mut().filter(|journal| journal.trouble().is_some()) {
            journal.flush();
        }
    }

    /// Before the program ends: saves in its own place if it now can, or else on the first of
    /// these shelves that takes it. Tells whether the fight is safe.
    pub fn rescue(&mut self, shelves: &[SaveDir]) -> bool {
        self.retry_save();
        let Some(journal) = self.journal.as_mut().filter(|journal| journal.trouble().is_some())
        else {
            return true;
        };
        let own = journal.path().to_owned();
        let mut places = shelves.iter().filter_map(|shelf| shelf.free_paths(&own).next());
        places.any(|path| journal.move_to(&path).is_ok())
    }

    /// Takes in the steps that `reader` has not yet read, and tells whether there were any.
    fn catch_up(&mut self, reader: &mut Reader) -> Result<bool, Fault> {
        let mut has_changed = false;
        while let Some(record) = reader.next::<HistoryStep>()? {
            if !self.replay(record.step) {
                return Err(reader.damage());
            }
            has_changed = true;
        }
        Ok(has_changed)
    }
}

fn load(path: &Path, stop_at_damage: bool) -> Result<(Opened, Reader), Fault> {
    let (mut reader, title) = Reader::open(path)?;
    let HistoryStep::Start(start) = reader.next::<HistoryStep>()?.ok_or(Fault::NoStart)?.step
    else {
        return Err(reader.damage());
    };
    let mut history = History::new(start.fight, start.auto_answer);
    history.advance(start.changes);
    let mut session = Session { history, journal: None, fresh_from: 0 };
    let loss = match session.catch_up(&mut reader) {
        Ok(_) => reader.is_cut_off().then_some(Loss::CutOff),
        Err(Fault::Damaged { line }) if stop_at_damage => Some(Loss::Damaged { line }),
        Err(fault) => return Err(fault),
    };
    Ok((Opened { session, title, loss }, reader))
}

/// Follows a save that another copy of the program is writing.
pub struct Follower {
    path: PathBuf,
    session: Session,
    reader: Reader,
    seen: Option<(u64, SystemTime)>,
}

impl Follower {
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        let (opened, reader) = load(path, true).map_err(|fault| fault.at(path))?;
        Ok(Self { path: path.to_owned(), session: opened.session, reader, seen: None })
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Tells whether the fight has changed. While the file cannot be read, the last state stands.
    pub fn refresh(&mut self) -> bool {
        let now = self.path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
        if std::mem::replace(&mut self.seen, now) == now {
            return false;
        }
        if matches!(self.reader.reopen(&self.path), Ok(true))
            && let Ok(has_changed) = self.session.catch_up(&mut self.reader)
        {
            return has_changed;
        }
        let Ok(anew) = Self::open(&self.path) else { return false };
        *self = Self { seen: now, ..anew };
        true
    }
}
