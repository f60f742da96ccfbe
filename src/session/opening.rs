//! Getting a session back from a save.

use std::path::Path;

use super::Session;
use super::history::{History, HistoryStep};
use crate::party::Muster;
use crate::save::{Journal, Lock, SaveError, SaveErrorKind, SaveReader, SaveText, Title};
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

/// What to do at a damaged line.
#[derive(PartialEq)]
pub enum OnDamage {
    Refuse,
    /// Open the fight as it was before that line.
    Stop,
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
    /// Reads a save without locking it; the session is kept nowhere.
    pub fn read(path: &Path) -> Result<Opened, SaveError> {
        let (mut reader, title) = SaveReader::open(path).map_err(|kind| kind.at(path))?;
        read_fight(&mut reader, title, path, OnDamage::Refuse).map_err(|kind| kind.at(path))
    }

    /// Continues a save in place.
    pub fn resume(path: &Path) -> Result<Opened, SaveError> {
        let resume = || -> Result<Opened, SaveErrorKind> {
            let lock = Lock::take(path)?;
            let (mut opened, text) = read_with_text(path, OnDamage::Refuse)?;
            opened.session.journal = Some(Journal::resume(path, lock, text));
            Ok(opened)
        };
        resume().map_err(|kind| kind.at(path))
    }

    /// Reads a save up to any damage, with all that a copy of it needs. The session has to be saved
    /// somewhere else before it takes a command.
    pub fn read_to_copy(path: &Path) -> Result<Opened, SaveError> {
        let (mut opened, text) =
            read_with_text(path, OnDamage::Stop).map_err(|kind| kind.at(path))?;
        opened.session.journal = Some(Journal::resume(path, None, text));
        Ok(opened)
    }

    /// Continues a save in a new file, from the last step before any damage.
    pub fn resume_in(path: &Path, copy: &Path) -> Result<Opened, SaveError> {
        let mut opened = Self::read_to_copy(path)?;
        opened.session.save_as(copy)?;
        Ok(opened)
    }

    /// Takes in the steps that `reader` has not yet read, and tells whether there were any.
    pub(super) fn catch_up(&mut self, reader: &mut SaveReader) -> Result<bool, SaveErrorKind> {
        let mut has_changed = false;
        while reader.next(|step| self.apply(step).then_some(()))?.is_some() {
            has_changed = true;
        }
        Ok(has_changed)
    }
}

fn read_with_text(path: &Path, on_damage: OnDamage) -> Result<(Opened, SaveText), SaveErrorKind> {
    let (mut reader, title) = SaveReader::open(path)?;
    reader.keep_text(&title);
    let opened = read_fight(&mut reader, title, path, on_damage)?;
    Ok((opened, reader.into_text().expect("the reader was told to keep its text")))
}

pub fn read_fight(
    reader: &mut SaveReader,
    title: Title,
    path: &Path,
    on_damage: OnDamage,
) -> Result<Opened, SaveErrorKind> {
    let as_start = |step| if let HistoryStep::Start(start) = step { Some(start) } else { None };
    let start = reader.next(as_start)?.ok_or(SaveErrorKind::NoStart)?;
    let mut history =
        History::new(Muster { fight: start.fight, party: start.party }, start.auto_answer);
    history.advance(start.changes);
    let mut session = Session::of(history);
    session.origin = title.origin.seen_from(path);
    session.rehearsal = title.rehearsal;
    session.started = title.started;
    let loss = match session.catch_up(reader) {
        Ok(_) => reader.is_cut_off().then_some(Loss::CutOff),
        Err(SaveErrorKind::Damaged { line }) if on_damage == OnDamage::Stop => {
            Some(Loss::Damaged { line })
        }
        Err(kind) => return Err(kind),
    };
    Ok(Opened { session, title, loss })
}
