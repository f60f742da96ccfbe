//! Whichever screen is on show, and the way out of a fight without losing it.

mod workshop;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::Frame;

use super::component::{Component, Press};
use super::event::{Mouse, Waker};
use super::folder_watch::FolderWatch;
use super::home::{Destination, PageNotice, Request};
use super::key::Key;
use super::keymap::{self, Action, KeyContext};
use super::players::Phones;
use super::router::{Route, Router};
use super::workshop::Workshop;
use super::{Flow, Screen};
use crate::campaign::CampaignError;
use crate::launch::{Launch, LaunchError, LaunchTarget};
use crate::names::{plain_file_name, plain_path};
use crate::save::SaveDir;
use crate::text::say;

/// An Enter that comes sooner than this after another key was typed ahead, and must not sweep
/// away the figures of a fight that has just ended.
const READING_TIME: Duration = Duration::from_millis(600);

pub struct App {
    router: Router,
    route: Route,
    /// For a page; the dashboard has its own.
    notice: Option<PageNotice>,
    last_key: Option<Instant>,
    /// The last key was to leave a fight that cannot be saved, and the GM has been told so.
    is_warned: bool,
    /// Where each fight was saved, to be printed once the terminal is given back.
    farewell: Vec<String>,
    phones: Phones,
    /// It lies over the route while it is open, and is kept for its undo while it is not.
    workshop: Option<Workshop>,
    /// Of the home screen's folder.
    watch: Option<(PathBuf, FolderWatch)>,
}

impl App {
    pub fn at_home(launch: Launch, saves: SaveDir, folder: PathBuf, waker: Waker) -> Self {
        let mut router = Router::new(launch, saves, Some(folder), waker);
        Self::new(router.arrive_home(), router)
    }

    /// Straight to an encounter or a saved fight. Nothing has touched the terminal if this fails.
    pub fn on_file(
        launch: Launch,
        saves: SaveDir,
        path: PathBuf,
        waker: Waker,
    ) -> Result<Self, CampaignError> {
        let mut router = Router::new(launch, saves, None, waker);
        Ok(Self::new(router.go(Destination::Open(LaunchTarget::of(path)))?, router))
    }

    fn new(route: Route, router: Router) -> Self {
        Self {
            phones: Phones::new(router.saves.clone(), router.launch.lang),
            router,
            route,
            notice: None,
            last_key: None,
            is_warned: false,
            farewell: Vec::new(),
            workshop: None,
            watch: None,
        }
    }

    #[cfg(test)]
    pub fn phones(&mut self) -> &mut Phones {
        &mut self.phones
    }

    /// Of the fight on the screen.
    #[cfg(test)]
    pub fn save_path(&self) -> Option<&std::path::Path> {
        let Route::Fight(dashboard) = &self.route else { return None };
        dashboard.session().save_path()
    }

    fn context(&self) -> KeyContext {
        match &self.route {
            _ if let Some(workshop) = self.workshop.as_ref().filter(|it| it.is_open()) => {
                workshop.key_context()
            }
            Route::Page(page) => page.key_context(),
            Route::Fight(dashboard) => dashboard.key_context(),
        }
    }

    fn respond(&mut self, request: Request) -> Flow {
        match request {
            Request::Nothing => return Flow::Unchanged,
            Request::Redraw => {}
            Request::Tell(notice) => self.notice = Some(notice),
            Request::Go(Destination::Home) if !self.router.has_home() => return Flow::Unchanged,
            Request::Go(Destination::Workshop(visit)) => return self.visit_workshop(&visit),
            Request::Go(destination) => self.go(destination),
        }
        Flow::Changed
    }

    fn go(&mut self, destination: Destination) {
        let lang = self.router.launch.lang;
        if let Destination::WrittenFile(path) = &destination {
            let file = plain_file_name(path);
            self.notice = Some(PageNotice::Done(say!(lang, "home-written", path = file)));
        }
        let is_to_home = matches!(destination, Destination::Home | Destination::WrittenFile(_));
        let is_from_home = self.context() == KeyContext::Home;
        let is_to_encounter = matches!(destination, Destination::Open(_));
        match self.router.go(destination) {
            Ok(route) => {
                self.route = route;
                let is_shown = is_to_home && self.phones.link().is_some();
                if let Some(party) = is_shown.then(|| self.router.party_for_players()).flatten() {
                    self.phones.show(&party);
                }
            }
            // The page's preview has room for a file's errors.
            Err(CampaignError::Launch(LaunchError::File(_))) if is_from_home && is_to_encounter => {
                self.notice = Some(PageNotice::Problem(say!(lang, "home-mend-first")));
            }
            Err(error) => self.notice = Some(PageNotice::Problem(error.say(lang, false))),
        }
    }

    /// The actions in a fight that need more than its dashboard has.
    fn act_on_fight(&mut self, action: Option<Action>) -> Flow {
        let Route::Fight(dashboard) = &mut self.route else { return Flow::Unchanged };
        match action {
            Some(Action::Page) => {
                dashboard.session_mut().mark_as_played();
                self.phones.serve_or_tell();
                Flow::Changed
            }
            Some(Action::Edit) => self.edit_in_fight(),
            Some(Action::MakeReal) if dashboard.session().is_rehearsal() => {
                self.router.make_real(dashboard);
                Flow::Changed
            }
            Some(Action::Reload) if self.router.followed().is_none() => {
                dashboard.reload();
                Flow::Changed
            }
            Some(Action::Camp | Action::Reload) => {
                if !self.router.has_question_before_camp(dashboard) {
                    return self.router.make_camp(dashboard);
                }
                self.secure_fight();
                self.respond(Request::Go(Destination::Camp))
            }
            _ => Flow::Unchanged,
        }
    }

    /// Brings a campaign's record up to the fight, and tells whether the screen has changed.
    fn follow(&mut self) -> bool {
        let Route::Fight(dashboard) = &mut self.route else { return false };
        self.router.follow(dashboard)
    }

    fn go_home(&mut self, insists: bool) -> Flow {
        if self.router.has_home() && !self.may_leave(insists) {
            return Flow::Changed;
        }
        self.respond(Request::Go(Destination::Home))
    }

    /// A fight that cannot be saved anywhere is left only if the GM insists.
    fn may_leave(&mut self, insists: bool) -> bool {
        if self.secure_fight() || insists {
            return true;
        }
        if let Route::Fight(dashboard) = &mut self.route {
            dashboard.warn(say!(self.router.launch.lang, "notice-unsaved-leave"));
        }
        self.is_warned = true;
        false
    }

    /// Tells whether the fight, if one is open, is saved: in its own place, or now in another.
    fn secure_fight(&mut self) -> bool {
        let Route::Fight(dashboard) = &mut self.route else { return true };
        let session = dashboard.session_mut();
        let is_safe = session.secure_save(&self.router.saves.spares());
        let is_campaigns = self.router.followed().map(|campaign| campaign.leave(session)).is_some();
        let Router { launch, saves, .. } = &self.router;
        if let Some(path) = session.save_path().filter(|_| is_safe && !session.is_rehearsal()) {
            if !is_campaigns {
                saves.remember(path);
            }
            let saved = || say!(launch.lang, "notice-saved-in", path = plain_path(path));
            let line = session.save_moved(launch.lang).unwrap_or_else(saved);
            if !self.farewell.contains(&line) {
                self.farewell.push(line);
            }
        }
        is_safe
    }
}

impl Screen for App {
    fn draw(&mut self, frame: &mut Frame<'_>) {
        if let Some(workshop) = self.open_workshop() {
            return workshop.draw((), frame);
        }
        match &mut self.route {
            _ if self.phones.covers_screen() => self.phones.draw(frame),
            Route::Page(page) => page.draw(self.notice.as_ref(), frame),
            Route::Fight(dashboard) => dashboard.draw(self.phones.link().is_some(), frame),
        }
    }

    fn after_frame(&mut self) {
        if self.follow() | self.follow_folder() {
            self.router.waker.redraw();
        }
        if let Route::Fight(dashboard) = &mut self.route
            && dashboard.session().is_played()
            && !dashboard.session().is_rehearsal()
        {
            self.phones.show(dashboard.session_mut());
        }
    }

    fn press(&mut self, key: Key) -> Flow {
        // Keys that were typed ahead come with no frame between them.
        self.follow();
        let action = keymap::action(key, self.context());
        let has_paused =
            self.last_key.replace(Instant::now()).is_none_or(|last| last.elapsed() > READING_TIME);
        let leaves =
            action == Some(Action::Close) || (action == Some(Action::Accept) && has_paused);
        let had_notice = Flow::changed_if(self.notice.take().is_some());
        let insists = std::mem::take(&mut self.is_warned);
        let is_in_workshop = self.open_workshop().is_some();
        let flow = match &mut self.route {
            _ if is_in_workshop => self.with_campaign(|app| {
                app.open_workshop().map(|it| it.press_key(key)).unwrap_or_default()
            }),
            _ if self.phones.covers_screen() => self.phones.press(key),
            Route::Fight(dashboard) if action.is_some_and(|it| dashboard.is_for_the_app(it)) => {
                self.act_on_fight(action)
            }
            Route::Fight(dashboard) if leaves && dashboard.is_at_rest() => self.go_home(insists),
            Route::Fight(dashboard) => {
                let flow = dashboard.press(key);
                let chosen = dashboard.take_app_action();
                flow.max(self.act_on_fight(chosen))
            }
            Route::Page(_) if action == Some(Action::Quit) => Flow::Quit,
            Route::Page(page) => {
                let request = page.press(Press::read(key, page.key_context()), None);
                self.respond(request)
            }
        };
        if flow == Flow::Quit && !self.may_leave(insists) {
            Flow::Changed
        } else {
            flow.max(had_notice)
        }
    }

    fn point(&mut self, mouse: Mouse) -> Flow {
        if self.open_workshop().is_some() {
            return self.with_campaign(|app| {
                app.open_workshop().and_then(|it| it.point(mouse, ())).unwrap_or_default()
            });
        }
        match &mut self.route {
            _ if self.phones.covers_screen() => Flow::Unchanged,
            Route::Page(page) => {
                let request = page.point(mouse, None).unwrap_or_default();
                let had_notice = Flow::changed_if(self.notice.take().is_some());
                self.respond(request).max(had_notice)
            }
            Route::Fight(dashboard) => match dashboard.key_under(mouse) {
                Some(key) => self.press(key),
                None => match dashboard.point(mouse) {
                    Flow::Quit => self.press(Key::Ctrl('c')),
                    flow => {
                        let chosen = dashboard.take_app_action();
                        flow.max(self.act_on_fight(chosen))
                    }
                },
            },
        }
    }

    fn is_typing(&self) -> bool {
        matches!(
            self.context(),
            KeyContext::Typing | KeyContext::Bestiary | KeyContext::Shelf | KeyContext::Form
        )
    }

    fn paste(&mut self, text: &str) -> Option<Flow> {
        self.open_workshop()?.paste(text).map(|_| Flow::Changed)
    }

    fn tick_interval(&self) -> Option<Duration> {
        match &self.route {
            Route::Page(_) => None,
            Route::Fight(dashboard) => dashboard.tick_interval(),
        }
    }

    fn tick(&mut self) -> Flow {
        let has_news = self.open_workshop().is_some_and(|it| it.tick())
            | (self.watch.is_some() && self.follow_folder());
        Flow::changed_if(has_news).max(match &mut self.route {
            Route::Page(page) => Flow::changed_if(page.tick()),
            Route::Fight(dashboard) => dashboard.tick(),
        })
    }

    fn finish(&mut self) -> Vec<String> {
        // Whatever it has yet to write is written as it goes.
        self.workshop = None;
        self.secure_fight();
        self.router.saves.clear_false_starts();
        self.router.saves.clear_old_rehearsals();
        self.farewell.extend_from_slice(self.router.rescue_campaign());
        std::mem::take(&mut self.farewell)
    }
}
