//! The library: load a file, run a command, read the state, simulate.

use std::fmt;
use std::path::Path;

use crate::command::{self, DefenceMode, DiceMode};
use crate::content::Loaded;
use crate::launch::{self, LaunchError};
use crate::save::Origin;
use crate::session::{AutoAnswer, Session};
use crate::simulate::{self, Plan, Progress};
use crate::text::{self, Lang};
use crate::view::{self, State};
use crate::{engine, model};

/// Why something could not be done. It displays as the message that the program would print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl Error {
    fn of(error: impl Into<LaunchError>, lang: Lang) -> Self {
        Self(error.into().say(lang, false))
    }
}

/// How a fight is played. The default is that of `secha run`, in English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The language of the log, of questions and of errors.
    pub lang: Lang,
    /// Fixes the program's dice; with none, the system gives one.
    pub seed: Option<u64>,
    /// Whose rolls are asked for.
    pub dice: DiceMode,
    /// Whether fighters whose dice the program rolls defend themselves.
    pub defence: DefenceMode,
}

/// An encounter file, with all that it includes, checked and ready to play.
#[derive(Clone, Debug)]
pub struct Encounter {
    model: model::Encounter,
    origin: Origin,
    warning: Option<String>,
}

impl Encounter {
    /// Loads a file. The error lists all that is wrong with it, in `lang`.
    pub fn load(path: impl AsRef<Path>, lang: Lang) -> Result<Self, Error> {
        let origin = Origin::File(path.as_ref().to_owned());
        let loaded = launch::load(&origin);
        let Loaded { encounter, warnings, .. } = loaded.map_err(|error| Error::of(error, lang))?;
        let warning = (!warnings.is_empty()).then(|| text::diagnostics(lang, &warnings, false));
        Ok(Self { model: encounter, origin: origin.absolute(), warning })
    }

    /// What in its files is legal but probably not meant.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// Its own name, or else its file's.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    /// Plays it `fights` times on all cores. Fails if someone's damage is `"?"`.
    pub fn simulate(&self, fights: u64, seed: u64, lang: Lang) -> Result<Odds, Error> {
        let fight = engine::Fight::new(self.model.clone());
        let plan = Plan { fights, seed, threads: None };
        let estimate = simulate::estimate(&fight, &plan, &Progress::default())
            .map_err(|why| Error(view::unplayable(lang, &fight, why)))?;
        let wins =
            self.model.sides.entries().map(|(id, side)| (side.name.clone(), estimate.wins[id]));
        Ok(Odds {
            fights: estimate.fights,
            wins: wins.collect(),
            draws: estimate.draws,
            unfinished: estimate.unfinished,
            mean_rounds: estimate.mean_rounds(),
        })
    }
}

/// How an encounter went over many fights.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// How many were played.
    pub fights: u64,
    /// Each side's name and wins, in file order.
    pub wins: Vec<(String, u64)>,
    /// Fights that left no side standing.
    pub draws: u64,
    /// Fights given up after 200 rounds.
    pub unfinished: u64,
    /// The average length of a fight.
    pub mean_rounds: f64,
}

/// A fight in progress, driven by the command language.
pub struct Fight {
    session: Session,
    lang: Lang,
    warning: Option<String>,
}

impl Fight {
    /// Begins a fight, and plays up to its first question.
    pub fn start(encounter: &Encounter, options: Options) -> Self {
        let auto_answer = AutoAnswer::new(options.seed, options.dice, options.defence);
        let mut session = Session::start(engine::Fight::new(encounter.model.clone()), auto_answer);
        session.set_origin(&encounter.origin);
        Self { session, lang: options.lang, warning: None }
    }

    /// Reads a saved fight as it was left. Later commands do not touch the file.
    pub fn load(path: impl AsRef<Path>, lang: Lang) -> Result<Self, Error> {
        let opened = Session::read(path.as_ref()).map_err(|error| Error::of(error, lang))?;
        Ok(Self { warning: opened.warning(lang), session: opened.session, lang })
    }

    /// Set if the save that it was loaded from was cut off, and opened at its last whole step.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// Carries out one line, and returns what it brought about. A refused line changes nothing.
    pub fn command(&mut self, line: &str) -> Result<Vec<String>, Error> {
        if command::is_ignored(line) {
            return Ok(Vec::new());
        }
        let news = self.session.run_line(line, self.lang);
        news.map_err(|why| Error(why.say(self.session.narrator(self.lang))))
    }

    /// The fight as it stands.
    pub fn state(&self) -> State {
        State::of(self.session.narrator(self.lang))
    }
}

impl fmt::Debug for Fight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fight").field(&self.state()).finish()
    }
}
