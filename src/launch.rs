//! From a file and the GM's options to a session, for every way of playing.

use std::path::{Path, PathBuf};

use crate::command::{DefenceMode, DiceMode};
use crate::content::{Loaded, Report};
use crate::engine::Fight;
use crate::model::Encounter;
use crate::names::plain_path;
use crate::party::{Muster, Pairing};
use crate::save::{self, Origin, SaveError};
use crate::session::{AutoAnswer, Session};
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

/// Loads an encounter that has a fight in it.
pub fn load(origin: &Origin) -> Result<Loaded, LaunchError> {
    let loaded = origin.load().transpose().map_err(LaunchError::File)?;
    let fight = loaded.filter(|loaded| !loaded.encounter.members.is_empty());
    fight.ok_or_else(|| LaunchError::NoSides(origin.path().to_owned()))
}

impl Launch {
    /// Whether it leaves it to the program where the party comes from and the fight is saved.
    pub fn is_plain(&self) -> bool {
        self.save.is_none() && self.carry.is_none()
    }

    /// `--save` and `--carry` are meant for a fight.
    pub fn for_camp(&self) -> Self {
        Self { save: None, carry: None, ..self.clone() }
    }

    /// Lines up the fighters, the party as it left the fight to carry from, if there is one.
    pub fn muster(&self, encounter: Encounter) -> Result<Mustered, LaunchError> {
        let Some(path) = &self.carry else {
            return Ok(Mustered { muster: Fight::new(encounter).into(), notes: Vec::new() });
        };
        let opened = Session::read(path)?;
        let muster = opened.session.party().muster(encounter, Pairing::Lenient);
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
        origin: &Origin,
        defence: DefenceMode,
    ) -> Result<Session, LaunchError> {
        let auto_answer = AutoAnswer::new(
            self.seed,
            self.dice.unwrap_or_default(),
            self.defence.unwrap_or(defence),
        );
        let mut session = Session::start(muster, auto_answer);
        session.set_origin(origin);
        if let Some(path) = &self.save {
            session.save_as(path)?;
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
