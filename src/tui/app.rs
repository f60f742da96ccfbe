//! The way from screen to screen: home, an offer to continue, the set-up, the fight, and home again.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ratatui::Frame;

use super::dashboard::Dashboard;
use super::home::{Decision, Home, Resume, Setup, Target};
use super::key::Key;
use super::keymap::{self, Action, Place};
use super::{BUSY_INTERVAL, Flow, Screen};
use crate::command::DefenceMode;
use crate::engine::Fight;
use crate::launch::{Launch, Obstacle, Origin, shown};
use crate::save::{self, Shelf};
use crate::session::Session;
use crate::text::say;

/// An Enter that comes sooner than this after another key was typed ahead, and must not sweep
/// away the figures of a fight that has just ended.
const READING_TIME: Duration = Duration::from_millis(600);

pub struct App {
    launch: Launch,
    shelf: Shelf,
    /// Where the home screen looks for files, if the program began with it.
    home_folder: Option<PathBuf>,
    stage: Stage,
    /// Why the last key led nowhere.
    problem: Option<String>,
    last_key: Option<Instant>,
    /// The GM has been told that the fight cannot be saved anywhere.
    is_warned: bool,
    /// To be printed once the terminal is given back.
    pub farewell: Vec<String>,
}

enum Stage {
    Home(Home),
    Resume(Resume),
    Setup(Box<Setup>),
    Fight(Box<Dashboard>),
}

impl App {
    pub fn at_home(launch: Launch, shelf: Shelf, folder: PathBuf) -> Self {
        let stage = Stage::Home(Home::new(&launch, &shelf, &folder));
        Self::new(launch, shelf, Some(folder), stage)
    }

    /// Straight to an encounter or a saved fight. Nothing has touched the terminal if this fails.
    pub fn on_file(launch: Launch, shelf: Shelf, path: PathBuf) -> Result<Self, Obstacle> {
        let target = if save::is_save(&path) {
            Target::Save(path)
        } else {
            Target::Encounter(Origin::File(path))
        };
        let stage = Way { launch: &launch, shelf: &shelf, has_home: false }.open(&target)?;
        Ok(Self::new(launch, shelf, None, stage))
    }

    fn new(launch: Launch, shelf: Shelf, home_folder: Option<PathBuf>, stage: Stage) -> Self {
        Self {
            launch,
            shelf,
            home_folder,
            stage,
            problem: None,
            last_key: None,
            is_warned: false,
            farewell: Vec::new(),
        }
    }

    fn place(&self) -> Place {
        match &self.stage {
            Stage::Home(_) | Stage::Resume(_) => Place::Home,
            Stage::Setup(_) => Place::Setup,
            Stage::Fight(dashboard) => dashboard.place(),
        }
    }

    fn accept(&mut self) {
        let (lang, has_home) = (self.launch.lang, self.home_folder.is_some());
        let way = Way { launch: &self.launch, shelf: &self.shelf, has_home };
        let next = match &self.stage {
            Stage::Home(home) => way.open(home.selected()),
            Stage::Resume(resume) => match resume.decision() {
                Decision::Continue(path) => way.resume(&path),
                Decision::StartAnew(origin) => way.prepare(origin),
            },
            Stage::Setup(setup) => match setup.fight() {
                Ok(fight) => way.begin(fight, &setup.origin, String::new()),
                Err(problem) => return self.problem = Some(problem),
            },
            Stage::Fight(_) => return,
        };
        match (next, &mut self.stage) {
            (Ok(stage), _) => self.stage = stage,
            // The preview has room for the errors, and the file may have changed since it was read.
            (Err(Obstacle::File(_)), Stage::Home(home)) => home.read_again(),
            (Err(obstacle), _) => self.problem = Some(obstacle.say(lang, false)),
        }
    }

    fn go_home(&mut self) -> Flow {
        let Some(folder) = self.home_folder.clone() else { return Flow::Unchanged };
        if let Stage::Fight(_) = self.stage {
            if !self.leave_fight() {
                return Flow::Changed;
            }
            // These were meant for the first fight only.
            (self.launch.save, self.launch.carry) = (None, None);
        }
        self.stage = Stage::Home(Home::new(&self.launch, &self.shelf, &folder));
        Flow::Changed
    }

    /// Whether the fight may be left: it is saved somewhere, or the GM knows that it cannot be.
    fn leave_fight(&mut self) -> bool {
        let (Stage::Fight(dashboard), lang) = (&mut self.stage, self.launch.lang) else {
            return true;
        };
        let own = dashboard.session.save_path().map(Path::to_owned);
        let refuges = [self.shelf.clone(), Shelf::at(".".into()), Shelf::at(std::env::temp_dir())];
        if !dashboard.session.rescue(&refuges) {
            dashboard.warn(say!(lang, "notice-unsaved-leave"));
            return std::mem::replace(&mut self.is_warned, true);
        }
        if let Some(path) = dashboard.session.save_path() {
            self.shelf.remember(path);
            let id =
                if own.as_deref() == Some(path) { "notice-saved-in" } else { "notice-rescued" };
            self.farewell.push(say!(lang, id, path = shown(path)));
        }
        true
    }
}

impl Screen for App {
    fn draw(&self, frame: &mut Frame<'_>) {
        let problem = self.problem.as_deref();
        match &self.stage {
            Stage::Home(home) => home.draw(problem, frame),
            Stage::Resume(resume) => resume.draw(problem, self.launch.lang, frame),
            Stage::Setup(setup) => setup.draw(problem, frame),
            Stage::Fight(dashboard) => dashboard.draw(frame),
        }
    }

    fn press(&mut self, key: Key) -> Flow {
        let action = keymap::action(key, self.place());
        let has_paused =
            self.last_key.replace(Instant::now()).is_none_or(|last| last.elapsed() > READING_TIME);
        let had_problem = Flow::changed_if(self.problem.take().is_some());
        let leaves =
            action == Some(Action::Close) || (action == Some(Action::Accept) && has_paused);
        let flow = match (&mut self.stage, action) {
            (Stage::Fight(dashboard), _) if leaves && dashboard.is_at_rest() => {
                return self.go_home();
            }
            (Stage::Fight(dashboard), _) => dashboard.press(key),
            (_, None) => Flow::Unchanged,
            (_, Some(Action::Quit)) => Flow::Quit,
            (_, Some(Action::Accept)) => {
                self.accept();
                Flow::Changed
            }
            (Stage::Home(home), Some(action)) => Flow::changed_if(home.press(action)),
            (_, Some(Action::Close)) => self.go_home(),
            (Stage::Resume(resume), Some(action)) => Flow::changed_if(resume.press(action)),
            (Stage::Setup(setup), Some(action)) => Flow::changed_if(setup.press(action, key)),
        };
        self.is_warned &= flow == Flow::Quit;
        if flow == Flow::Quit && !self.leave_fight() {
            Flow::Changed
        } else {
            flow.max(had_problem)
        }
    }

    fn is_typing(&self) -> bool {
        self.place() == Place::Typing
    }

    fn patience(&self) -> Option<Duration> {
        match &self.stage {
            Stage::Home(home) => home.is_busy().then_some(BUSY_INTERVAL),
            Stage::Resume(_) | Stage::Setup(_) => None,
            Stage::Fight(dashboard) => dashboard.patience(),
        }
    }

    fn tick(&mut self) -> Flow {
        match &mut self.stage {
            Stage::Home(home) => Flow::changed_if(home.poll()),
            Stage::Resume(_) | Stage::Setup(_) => Flow::Unchanged,
            Stage::Fight(dashboard) => dashboard.tick(),
        }
    }
}

/// The steps from a file to its fight, each giving the stage that comes next.
struct Way<'a> {
    launch: &'a Launch,
    shelf: &'a Shelf,
    has_home: bool,
}

impl Way<'_> {
    fn open(&self, target: &Target) -> Result<Stage, Obstacle> {
        let origin = match target {
            Target::Save(path) => return self.resume(path),
            Target::Encounter(origin) => origin,
        };
        // Naming a file to save in asks for a new fight.
        let may_continue = self.launch.save.is_none();
        match may_continue.then(|| Resume::offer(origin, self.shelf, self.launch.lang)).flatten() {
            Some(offer) => Ok(Stage::Resume(offer)),
            None => self.prepare(origin.clone()),
        }
    }

    fn prepare(&self, origin: Origin) -> Result<Stage, Obstacle> {
        let (lang, loaded) = (self.launch.lang, origin.load(self.launch.lang)?);
        if self.has_home {
            return Ok(Stage::Setup(Box::new(Setup::new(
                origin,
                loaded.encounter,
                self.launch,
                self.shelf,
            ))));
        }
        let warning = if loaded.warnings.is_empty() {
            String::new()
        } else {
            say!(lang, "notice-file-warnings")
        };
        self.begin(self.launch.muster(loaded.encounter)?, &origin, warning)
    }

    fn begin(&self, fight: Fight, origin: &Origin, warning: String) -> Result<Stage, Obstacle> {
        let source = origin.source(self.launch.lang);
        let mut session = self.launch.start(fight, &source, DefenceMode::Auto)?;
        if session.save_path().is_none() {
            session.save_on(self.shelf, &source);
        }
        Ok(self.dashboard(session, warning))
    }

    fn resume(&self, path: &Path) -> Result<Stage, Obstacle> {
        let (session, warnings) = self.launch.resume(path)?;
        Ok(self.dashboard(session, warnings.join(" ")))
    }

    fn dashboard(&self, session: Session, warning: String) -> Stage {
        session.save_path().inspect(|path| self.shelf.remember(path));
        let mut dashboard = Dashboard::new(session, self.launch.lang, self.has_home);
        dashboard.warn(warning);
        Stage::Fight(Box::new(dashboard))
    }
}
