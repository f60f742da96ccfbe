//! The steps from a file to its fight: an offer to continue, the set-up, the dashboard.

use std::path::Path;

use super::dashboard::Dashboard;
use super::event::Waker;
use super::home::{Home, Resume, Setup};
use crate::command::DefenceMode;
use crate::engine::Fight;
use crate::launch::{Launch, LaunchError, Origin, Target};
use crate::save::SaveDir;
use crate::session::Session;
use crate::text::say;

/// What is on the screen.
pub enum Route {
    Home(Box<Home>),
    Resume(Resume),
    Setup(Box<Setup>),
    Fight(Box<Dashboard>),
}

/// Each step gives the stage that comes next.
pub struct Opening<'a> {
    pub launch: &'a Launch,
    pub shelf: &'a SaveDir,
    pub has_home: bool,
    pub waker: &'a Waker,
}

impl Opening<'_> {
    pub fn open(&self, target: &Target) -> Result<Route, LaunchError> {
        let origin = match target {
            Target::Save(path) => return self.resume(path),
            Target::Encounter(origin) => origin,
        };
        // Naming a file to save in asks for a new fight.
        if self.launch.save.is_none()
            && let Some(offer) = Resume::offer(origin, self.shelf, self.launch.lang)
        {
            return Ok(Route::Resume(offer));
        }
        self.prepare(origin.clone())
    }

    /// A file named on the command line goes straight to its fight.
    pub fn prepare(&self, origin: Origin) -> Result<Route, LaunchError> {
        let (lang, loaded) = (self.launch.lang, origin.load(self.launch.lang)?);
        if self.has_home {
            let setup = Setup::new(origin, loaded.encounter, self.launch, self.shelf)?;
            return Ok(Route::Setup(Box::new(setup)));
        }
        let warning = (!loaded.warnings.is_empty()).then(|| say!(lang, "notice-file-warnings"));
        self.begin(self.launch.muster(loaded.encounter)?, &origin, warning)
    }

    pub fn begin(
        &self,
        fight: Fight,
        origin: &Origin,
        warning: Option<String>,
    ) -> Result<Route, LaunchError> {
        let source = origin.source(self.launch.lang);
        let mut session = self.launch.start(fight, &source, DefenceMode::Auto)?;
        match session.save_path() {
            Some(path) => self.shelf.remember(path),
            None => session.save_in(self.shelf, &source),
        }
        Ok(self.dashboard(session, warning))
    }

    pub fn resume(&self, path: &Path) -> Result<Route, LaunchError> {
        let (session, warnings) = self.launch.resume(path)?;
        self.shelf.remember(self.launch.save.as_deref().unwrap_or(path));
        Ok(self.dashboard(session, (!warnings.is_empty()).then(|| warnings.join(" "))))
    }

    fn dashboard(&self, mut session: Session, warning: Option<String>) -> Route {
        session.announce_in(self.shelf);
        let mut dashboard =
            Dashboard::new(session, self.launch.lang, self.has_home, self.waker.clone());
        if let Some(warning) = warning {
            dashboard.warn(warning);
        }
        Route::Fight(Box::new(dashboard))
    }
}
