//! The way from screen to screen, and out of a fight without losing it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::event::{Mouse, Waker};
use super::home::{Decision, Home};
use super::key::Key;
use super::keymap::{self, Action, KeyContext};
use super::opening::{Opening, Route};
use super::players::Phones;
use super::{Flow, Screen};
use crate::launch::{Launch, LaunchError, Target};
use crate::names::plain_path;
use crate::save::SaveDir;
use crate::text::say;
use ratatui::Frame;

/// An Enter that comes sooner than this after another key was typed ahead, and must not sweep
/// away the figures of a fight that has just ended.
const READING_TIME: Duration = Duration::from_millis(600);

pub struct App {
    launch: Launch,
    shelf: SaveDir,
    waker: Waker,
    /// Where the home screen looks for files, if the program began with it.
    home_folder: Option<PathBuf>,
    stage: Route,
    /// Why the last key led nowhere.
    problem: Option<String>,
    last_key: Option<Instant>,
    /// The last key was to leave a fight that cannot be saved, and the GM has been told so.
    is_warned: bool,
    /// Where each fight was saved, to be printed once the terminal is given back.
    farewell: Vec<String>,
    phones: Phones,
}

impl App {
    pub fn at_home(launch: Launch, shelf: SaveDir, folder: PathBuf, waker: Waker) -> Self {
        let stage = Route::Home(Box::new(Home::new(&launch, &shelf, &folder, &waker)));
        Self::new(launch, shelf, Some(folder), stage, waker)
    }

    /// Straight to an encounter or a saved fight. Nothing has touched the terminal if this fails.
    pub fn on_file(
        launch: Launch,
        shelf: SaveDir,
        path: PathBuf,
        waker: Waker,
    ) -> Result<Self, LaunchError> {
        let opening = Opening { launch: &launch, shelf: &shelf, has_home: false, waker: &waker };
        let stage = opening.open(&Target::of(path))?;
        Ok(Self::new(launch, shelf, None, stage, waker))
    }

    fn new(
        launch: Launch,
        shelf: SaveDir,
        home_folder: Option<PathBuf>,
        stage: Route,
        waker: Waker,
    ) -> Self {
        Self {
            phones: Phones::new(shelf.clone(), launch.lang),
            launch,
            shelf,
            waker,
            home_folder,
            stage,
            problem: None,
            last_key: None,
            is_warned: false,
            farewell: Vec::new(),
        }
    }

    #[cfg(test)]
    pub fn phones(&mut self) -> &mut Phones {
        &mut self.phones
    }

    fn place(&self) -> KeyContext {
        match &self.stage {
            Route::Home(_) | Route::Resume(_) => KeyContext::Home,
            Route::Setup(_) => KeyContext::Setup,
            Route::Fight(dashboard) => dashboard.place(),
        }
    }

    fn go_on(&mut self) -> Flow {
        let (lang, has_home) = (self.launch.lang, self.home_folder.is_some());
        let opening =
            Opening { launch: &self.launch, shelf: &self.shelf, has_home, waker: &self.waker };
        let next = match &self.stage {
            Route::Home(home) => opening.open(home.selected()),
            Route::Resume(resume) => match resume.decision() {
                Decision::Continue(path) => opening.resume(&path),
                Decision::StartAnew(origin) => opening.prepare(origin),
            },
            Route::Setup(setup) => {
                setup.fight().and_then(|fight| opening.begin(fight, &setup.origin, None))
            }
            Route::Fight(_) => return Flow::Unchanged,
        };
        match (next, &mut self.stage) {
            (Ok(stage), _) => self.stage = stage,
            // The preview has room for the errors, and the file may have changed since it was read.
            (Err(LaunchError::File(_)), Route::Home(home)) => home.read_again(),
            (Err(obstacle), _) => self.problem = Some(obstacle.say(lang, false)),
        }
        Flow::Changed
    }

    fn go_home(&mut self, insists: bool) -> Flow {
        let Some(folder) = self.home_folder.clone() else { return Flow::Unchanged };
        if let Route::Fight(_) = self.stage {
            if !self.may_leave(insists) {
                return Flow::Changed;
            }
            // These were meant for the first fight only.
            (self.launch.save, self.launch.carry) = (None, None);
        }
        self.stage =
            Route::Home(Box::new(Home::new(&self.launch, &self.shelf, &folder, &self.waker)));
        Flow::Changed
    }

    /// A fight that cannot be saved anywhere is left only if the GM insists.
    fn may_leave(&mut self, insists: bool) -> bool {
        if self.secure_fight() || insists {
            return true;
        }
        if let Route::Fight(dashboard) = &mut self.stage {
            dashboard.warn(say!(self.launch.lang, "notice-unsaved-leave"));
        }
        self.is_warned = true;
        false
    }

    /// Tells whether the fight, if one is open, is saved: in its own place, or now in another.
    fn secure_fight(&mut self) -> bool {
        let Route::Fight(dashboard) = &mut self.stage else { return true };
        let session = dashboard.session_mut();
        let is_safe = session.secure_save(&self.shelf.spares());
        if let Some(path) = session.save_path().filter(|_| is_safe) {
            self.shelf.remember(path);
            let lang = self.launch.lang;
            let saved = || say!(lang, "notice-saved-in", path = plain_path(path));
            let line = session.save_moved(lang).unwrap_or_else(saved);
            if !self.farewell.contains(&line) {
                self.farewell.push(line);
            }
        }
        is_safe
    }
}

impl Screen for App {
    fn draw(&self, frame: &mut Frame<'_>) {
        let problem = self.problem.as_deref();
        match &self.stage {
            _ if self.phones.covers_screen() => self.phones.draw(frame),
            Route::Home(home) => home.draw(problem, frame),
            Route::Resume(resume) => resume.draw(problem, self.launch.lang, frame),
            Route::Setup(setup) => setup.draw(problem, frame),
            Route::Fight(dashboard) => dashboard.draw(frame),
        }
    }

    fn after_frame(&mut self) {
        if let Route::Fight(dashboard) = &mut self.stage
            && dashboard.session_mut().is_played()
        {
            self.phones.show(dashboard.session_mut());
        }
    }

    fn press(&mut self, key: Key) -> Flow {
        let action = keymap::action(key, self.place());
        let has_paused =
            self.last_key.replace(Instant::now()).is_none_or(|last| last.elapsed() > READING_TIME);
        let leaves =
            action == Some(Action::Close) || (action == Some(Action::Accept) && has_paused);
        let had_problem = Flow::changed_if(self.problem.take().is_some());
        let insists = std::mem::take(&mut self.is_warned);
        let flow = match (&mut self.stage, action) {
            _ if self.phones.covers_screen() => self.phones.press(key),
            (Route::Fight(dashboard), Some(Action::Page)) => {
                dashboard.session_mut().mark_as_played();
                self.phones.serve_or_tell();
                Flow::Changed
            }
            (Route::Fight(dashboard), _) if leaves && dashboard.is_at_rest() => {
                self.go_home(insists)
            }
            (Route::Fight(dashboard), _) => dashboard.press(key),
            (_, None) => Flow::Unchanged,
            (_, Some(Action::Quit)) => Flow::Quit,
            (_, Some(Action::Accept)) => self.go_on(),
            (Route::Home(home), Some(action)) => Flow::changed_if(home.press(action)),
            (_, Some(Action::Close)) => self.go_home(insists),
            (Route::Resume(resume), Some(action)) => Flow::changed_if(resume.press(action)),
            (Route::Setup(setup), Some(action)) => Flow::changed_if(setup.press(action, key)),
        };
        if flow == Flow::Quit && !self.may_leave(insists) {
            Flow::Changed
        } else {
            flow.max(had_problem)
        }
    }

    fn point(&mut self, mouse: Mouse) -> Flow {
        let Route::Fight(dashboard) = &mut self.stage else { return Flow::Unchanged };
        match dashboard.key_under(mouse) {
            Some(key) => self.press(key),
            None => match dashboard.point(mouse) {
                Flow::Quit => self.press(Key::Ctrl('c')),
                flow => flow,
            },
        }
    }

    fn is_typing(&self) -> bool {
        self.place() == KeyContext::Typing
    }

    fn tick_interval(&self) -> Option<Duration> {
        match &self.stage {
            Route::Home(_) | Route::Resume(_) | Route::Setup(_) => None,
            Route::Fight(dashboard) => dashboard.tick_interval(),
        }
    }

    fn tick(&mut self) -> Flow {
        match &mut self.stage {
            Route::Home(home) => Flow::changed_if(home.poll()),
            Route::Resume(_) | Route::Setup(_) => Flow::Unchanged,
            Route::Fight(dashboard) => dashboard.tick(),
        }
    }

    fn finish(&mut self) -> Vec<String> {
        self.secure_fight();
        self.shelf.clear_false_starts();
        std::mem::take(&mut self.farewell)
    }
}
