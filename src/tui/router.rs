//! Which screen follows which: the home screen, an offer to continue, the set-up, the fight.

use std::path::{Path, PathBuf};

use super::dashboard::Dashboard;
use super::event::Waker;
use super::home::{Destination, Home, NewFight, Page, Resume, SetupPage};
use crate::campaign::{Company, PastFights, Starts};
use crate::command::DefenceMode;
use crate::engine::Fight;
use crate::launch::{Launch, LaunchError, LaunchTarget, Origin};
use crate::party::{Muster, Party};
use crate::save::SaveDir;
use crate::session::Session;
use crate::text::say;

/// What is on the screen.
pub enum Route {
    Page(Box<Page>),
    Fight(Box<Dashboard>),
}

pub struct Router {
    pub launch: Launch,
    pub saves: SaveDir,
    /// Where the home screen looks for files, if the program began with it.
    pub home_folder: Option<PathBuf>,
    pub waker: Waker,
}

impl Router {
    pub fn has_home(&self) -> bool {
        self.home_folder.is_some()
    }

    pub fn go(&mut self, destination: Destination) -> Result<Route, LaunchError> {
        match destination {
            Destination::Home => Ok(self.home(None)),
            Destination::WrittenFile(path) => Ok(self.home(Some(&path))),
            Destination::Open(LaunchTarget::Save(path)) => self.resume(&path),
            Destination::Open(LaunchTarget::Encounter(origin)) => self.open(origin),
            Destination::Prepare(origin) => self.prepare(&origin),
            Destination::NewFight => {
                let page = NewFight::new(&self.company()?, self.launch.lang, &self.waker);
                Ok(Route::Page(Box::new(page)))
            }
            Destination::Workshop(_) => Ok(self.home(None)),
            Destination::Camp => self.camp(),
            Destination::Begin { fight, source } => self.begin(*fight, &source, Vec::new()),
        }
    }

    fn folder(&self) -> &Path {
        self.home_folder.as_deref().unwrap_or(Path::new("."))
    }

    pub fn home(&self, written: Option<&Path>) -> Route {
        let mut home = Home::new(&self.launch, &self.saves, self.folder(), &self.waker);
        if let Some(path) = written {
            home.select_file(path);
        }
        Route::Page(Box::new(home))
    }

    fn past_fights(&self) -> PastFights {
        PastFights::new(&self.saves.fights())
    }

    fn company(&self) -> Result<Company, LaunchError> {
        Company::read(self.folder(), &self.launch, &self.past_fights())
    }

    fn open(&mut self, origin: Origin) -> Result<Route, LaunchError> {
        // Naming a file to save in, or a fight to carry from, asks for a fight from its start.
        if self.launch.save.is_none()
            && self.launch.carry.is_none()
            && let Some(offer) =
                Resume::offer(&origin, &self.launch, &self.saves, self.has_home(), &self.waker)
        {
            return Ok(Route::Page(Box::new(offer)));
        }
        self.prepare(&origin)
    }

    /// A file named on the command line goes straight to its fight, unless there is a party to carry.
    fn prepare(&mut self, origin: &Origin) -> Result<Route, LaunchError> {
        let lang = self.launch.lang;
        let loaded = origin.load(lang)?;
        let source = origin.source(lang);
        let line_up = Fight::new(loaded.encounter.clone());
        let starts = Starts::find(&line_up, origin, &self.launch, &self.past_fights())?;
        if self.has_home() || !starts.is_only_a_replay(&source) {
            let setup = SetupPage::new(loaded, source, starts, self.has_home(), lang, &self.waker);
            return Ok(Route::Page(Box::new(setup)));
        }
        let warnings = [
            (!starts.earlier.is_empty()).then(|| say!(lang, "setup-replay")),
            (!loaded.warnings.is_empty()).then(|| say!(lang, "notice-file-warnings")),
        ];
        self.begin(line_up.into(), &source, warnings.into_iter().flatten().collect())
    }

    fn begin(
        &mut self,
        fight: Muster,
        source: &str,
        warnings: Vec<String>,
    ) -> Result<Route, LaunchError> {
        let mut session = self.launch.start(fight, source, DefenceMode::Auto)?;
        match session.save_path() {
            Some(path) => self.saves.remember(path),
            None => session.save_in(&self.saves, source),
        }
        self.spend_options();
        Ok(Route::Fight(self.dashboard(session, &warnings)))
    }

    fn resume(&mut self, path: &Path) -> Result<Route, LaunchError> {
        let (session, warnings) = self.launch.resume(path)?;
        self.saves.remember(self.launch.save.as_deref().unwrap_or(path));
        self.spend_options();
        Ok(Route::Fight(self.dashboard(session, &warnings)))
    }

    /// `--save` and `--carry` are meant for the first fight only.
    fn spend_options(&mut self) {
        self.launch.save = None;
        self.launch.carry = None;
    }

    /// The camp is the end of the party's last fight, and is kept in its save.
    fn camp(&self) -> Result<Route, LaunchError> {
        let company = self.company()?;
        let last = company.last.as_ref().ok_or(LaunchError::NoPartyYet)?;
        let opened = Session::resume(&last.save)?;
        let warnings = Vec::from_iter(opened.warning(self.launch.lang));
        let mut dashboard = self.dashboard(opened.session, &warnings);
        dashboard.make_camp(company.regulars());
        Ok(Route::Fight(dashboard))
    }

    /// Those who would be in the camp after this fight.
    pub fn campers(&self, session: &Session) -> Party {
        let company = Company::read(self.folder(), &self.launch, &PastFights::new(&[]));
        company.map_or_else(|_| session.party(), |company| company.without_guests(session.party()))
    }

    fn dashboard(&self, mut session: Session, warnings: &[String]) -> Box<Dashboard> {
        session.announce_in(&self.saves);
        let lang = self.launch.lang;
        let mut dashboard = Dashboard::new(session, lang, self.has_home(), self.waker.clone());
        if !warnings.is_empty() {
            dashboard.warn(warnings.join(" "));
        }
        Box::new(dashboard)
    }
}
