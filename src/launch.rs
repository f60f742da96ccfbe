//! From a file and the GM's options to a session, for every way of playing.

use std::path::{Path, PathBuf};

use crate::command::{DefenceMode, DiceMode};
use crate::content::{self, Loaded, Report};
use crate::engine::Fight;
use crate::examples;
use crate::model::Encounter;
use crate::names::plain_path;
use crate::party::Muster;
use crate::save::{self, SaveError};
use crate::session::{AutoAnswer, EXAMPLE, Session, UNWRITTEN};
use crate::text::{self, Lang, fighter_name, say};

/// The options of a call. What is `None` was not given.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub lang: Lang,
    pub seed: Option<u64>,
    pub dice: Option<DiceMode>,
    pub defence: Option<DefenceMode>,
    pub save: Option<PathBuf>,
    pub carry: Option<PathBuf>,
}

/// A fight that is lined up and has not begun.
pub struct Mustered {
    pub muster: Muster,
    /// What the GM should be told of those who could not be carried into it.
    pub notes: Vec<String>,
}

/// Something that can be opened.
#[derive(Clone, Debug, PartialEq)]
pub enum LaunchTarget {
    Save(PathBuf),
    Encounter(Origin),
}

/// Where an encounter comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    Example(&'static str),
}

/// Why there is no fight to play.
#[derive(Debug)]
pub enum LaunchError {
    File(Report),
    Save(SaveError),
    NoSides(PathBuf),
    NobodyToCarry(PathBuf),
    /// The set-up has left nobody to fight.
    OneSided,
    /// There is no camp before the first fight.
    NoPartyYet,
}

impl From<SaveError> for LaunchError {
    fn from(error: SaveError) -> Self {
        Self::Save(error)
    }
}

impl LaunchError {
    pub fn say(&self, lang: Lang, colour: bool) -> String {
        match self {
            Self::File(report) => text::diagnostics(lang, report, colour),
            Self::Save(error) => error.say(lang),
            Self::OneSided => say!(lang, "setup-needs-two-sides"),
            Self::NoPartyYet => say!(lang, "camp-no-party"),
            Self::NoSides(path) => say!(lang, "call-no-sides", path = plain_path(path)),
            Self::NobodyToCarry(path) => {
                say!(lang, "call-nobody-to-carry", path = plain_path(path))
            }
        }
    }
}

impl LaunchTarget {
    pub fn of(path: PathBuf) -> Self {
        if save::is_save(&path) { Self::Save(path) } else { Self::Encounter(Origin::File(path)) }
    }
}

impl Origin {
    pub fn load(&self, lang: Lang) -> Result<Loaded, LaunchError> {
        let (loaded, path) = match self {
            Self::File(path) => (content::load(path), path.as_path()),
            Self::Example(name) => (examples::load(name, lang), Path::new(name)),
        };
        let loaded = loaded.map_err(LaunchError::File)?;
        if loaded.encounter.members.is_empty() {
            Err(LaunchError::NoSides(path.to_owned()))
        } else {
            Ok(loaded)
        }
    }

    /// What a save remembers it by: the same from whichever folder it is opened.
    pub fn source(&self, lang: Lang) -> String {
        match self {
            Self::File(path) => save::path_to_text(path.canonicalize().as_deref().unwrap_or(path)),
            Self::Example(name) => format!("{EXAMPLE}{}/{name}", lang.code()),
        }
    }
}

/// The source of a fight that was put together in this folder, and played without being written.
pub fn unwritten_source(folder: &Path, stem: &str) -> String {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    format!("{UNWRITTEN}{}", save::path_to_text(&folder.join(stem)))
}

/// The folder in which a fight with this source was played; `None` for a built-in example.
pub fn source_folder(source: &str) -> Option<PathBuf> {
    let path = save::path_from_text(source.strip_prefix(UNWRITTEN).unwrap_or(source));
    path.parent().filter(|_| !source.starts_with(EXAMPLE)).map(Path::to_owned)
}

impl Launch {
    /// Lines up the fighters, the party as it left the fight to carry from, if there is one.
    pub fn muster(&self, encounter: Encounter) -> Result<Mustered, LaunchError> {
        let Some(path) = &self.carry else {
            return Ok(Mustered { muster: Fight::new(encounter).into(), notes: Vec::new() });
        };
        let opened = Session::read(path)?;
        let muster = opened.session.party().muster(encounter);
        let Muster { fight, party } = &muster;
        let absent: Vec<_> = party.sitting_out(fight).iter().map(|(_, hero)| hero.name()).collect();
        if absent.len() == party.heroes.len() {
            return Err(LaunchError::NobodyToCarry(path.clone()));
        }
        let newcomers = muster.newcomers().into_iter().map(|who| fighter_name(fight, who));
        let newcomers = newcomers.collect::<Vec<_>>().join(", ");
        let absent = absent.join(", ");
        let notes = [
            opened.warning(self.lang),
            (!newcomers.is_empty()).then(|| say!(self.lang, "carry-newcomers", names = newcomers)),
            (!absent.is_empty()).then(|| say!(self.lang, "carry-sitting-out", names = absent)),
        ];
        Ok(Mustered { muster, notes: notes.into_iter().flatten().collect() })
    }

    /// Begins a mustered fight, and saves it if a file was named.
    pub fn start(
        &self,
        muster: Muster,
        source: &str,
        defence: DefenceMode,
    ) -> Result<Session, LaunchError> {
        let auto_answer = AutoAnswer::new(
            self.seed,
            self.dice.unwrap_or_default(),
            self.defence.unwrap_or(defence),
        );
        let mut session = Session::start(muster, auto_answer);
        session.set_source(source);
        if let Some(path) = &self.save {
            session.save_as(path, source)?;
        }
        Ok(session)
    }

    /// Continues a saved fight, and gives what the GM should be warned of.
    pub fn resume(&self, path: &Path) -> Result<(Session, Vec<String>), LaunchError> {
        let opened = match &self.save {
            Some(copy) => Session::resume_in(path, copy)?,
            None => Session::resume(path)?,
        };
        let mut warnings = Vec::from_iter(opened.warning(self.lang));
        if self.seed.is_some() || self.carry.is_some() {
            warnings.push(say!(self.lang, "call-already-begun"));
        }
        let mut session = opened.session;
        session.set_modes(self.dice, self.defence);
        Ok((session, warnings))
    }
}
