//! Into the workshop from the home screen or a fight, and back with what has changed.

use std::path::{Path, PathBuf};

use super::App;
use crate::content::{self, MANIFEST};
use crate::launch::LaunchTarget;
use crate::names::plain_path;
use crate::party::Renaming;
use crate::save::Origin;
use crate::text::say;
use crate::tui::Flow;
use crate::tui::component::Press;
use crate::tui::folder_watch::FolderWatch;
use crate::tui::home::{CampaignPage, Destination, PageNotice};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::router::Route;
use crate::tui::workshop::{Visit, Wish, Workshop};

impl App {
    /// The workshop, if it has the screen.
    pub(super) fn open_workshop(&mut self) -> Option<&mut Workshop> {
        self.workshop.as_mut().filter(|workshop| workshop.is_open())
    }

    /// For the home screen's folder.
    pub(super) fn visit_workshop(&mut self, visit: &Visit) -> Flow {
        let folder = self.router.folder();
        let main = folder.canonicalize().unwrap_or(folder).join(MANIFEST);
        self.with_campaign(|app| app.workshop_of(&main).visit(visit))
    }

    /// Lists what the fight on the screen is made of.
    pub(super) fn edit_in_fight(&mut self) -> Flow {
        let Route::Fight(dashboard) = &mut self.route else { return Flow::Unchanged };
        let session = dashboard.session();
        let file = session.source_file().map(|file| file.canonicalize().unwrap_or(file));
        let campaign = session.origin().folder().and_then(content::campaign_of);
        let Some(main) = campaign.or(file.clone()) else {
            dashboard.warn(say!(self.router.launch.lang, "shelf-no-files"));
            return Flow::Changed;
        };
        let main = main.canonicalize().unwrap_or(main);
        let takes_heroes = session.fight().is_in_camp();
        let visit = Visit::Among {
            named: dashboard.definitions(),
            from: file.unwrap_or(main.clone()),
            takes_heroes,
        };
        self.with_campaign(|app| app.workshop_of(&main).visit(&visit))
    }

    /// The same one as last time, if it is of the same files, so that its changes can still be undone.
    fn workshop_of(&mut self, main: &Path) -> &mut Workshop {
        let router = &self.router;
        self.workshop.take_if(|workshop| workshop.main() != content::tidy(main));
        self.workshop.get_or_insert_with(|| {
            Workshop::new(main, &router.launch, &router.saves, &router.waker)
        })
    }

    /// Asks the workshop, and once more if it first needs its folder made a campaign.
    pub(super) fn with_campaign(&mut self, ask: impl Fn(&mut Self) -> Wish) -> Flow {
        let mut wish = ask(self);
        if matches!(wish, Wish::Campaign) && self.found_campaign() {
            wish = ask(self);
        }
        self.grant(wish)
    }

    /// Tells whether it is done. A folder with a past gets the page on which to look that over.
    fn found_campaign(&mut self) -> bool {
        let folder = self.router.folder();
        let folder = folder.canonicalize().unwrap_or(folder);
        self.go(Destination::Campaign(CampaignPage::Found(folder.clone())));
        let is_founded = folder.join(MANIFEST).exists();
        match self.workshop.as_mut().filter(|_| is_founded) {
            Some(workshop) => {
                workshop.read_again();
                let lang = self.router.launch.lang;
                workshop.tell(PageNotice::Done(say!(
                    lang,
                    "shelf-founded",
                    path = plain_path(&folder)
                )));
            }
            None => self.workshop = None,
        }
        is_founded
    }

    fn grant(&mut self, wish: Wish) -> Flow {
        for renamed in self.workshop.iter_mut().flat_map(Workshop::take_renamings) {
            self.router.follow_renaming(Renaming::from(renamed));
        }
        match wish {
            Wish::Nothing => return Flow::Unchanged,
            Wish::Redraw | Wish::Campaign => {}
            Wish::Quit => return Flow::Quit,
            Wish::Leave(file) => self.leave_workshop(file),
            Wish::Play(file) => {
                self.leave_workshop(Some(file.clone()));
                self.go(Destination::Open(LaunchTarget::Encounter(Origin::File(file))));
            }
        }
        Flow::Changed
    }

    fn leave_workshop(&mut self, file: Option<PathBuf>) {
        let Some((has_changed, notice)) = self.workshop.as_mut().map(Workshop::close) else {
            return;
        };
        match &mut self.route {
            Route::Page(_) => {
                self.read_home_again();
                file.into_iter().for_each(|file| self.go(Destination::HomeAt(file)));
                self.notice = notice;
            }
            Route::Fight(dashboard) if has_changed && dashboard.session().fight().is_in_camp() => {
                self.act_on_fight(Some(Action::Reload));
            }
            Route::Fight(dashboard) if has_changed => dashboard.reload(),
            Route::Fight(_) => {}
        }
    }

    fn read_home_again(&mut self) {
        if let Route::Page(page) = &mut self.route
            && page.key_context() == KeyContext::Home
        {
            let request = page.press(Press::Bound(Action::Reload), None);
            self.respond(request);
        }
    }

    /// Keeps the home screen up with what a text editor saves. Tells whether it has changed.
    pub(super) fn follow_folder(&mut self) -> bool {
        if self.context() != KeyContext::Home {
            return false;
        }
        let folder = self.router.folder();
        self.watch.take_if(|(watched, _)| *watched != folder);
        let start = || (folder.clone(), FolderWatch::start(&folder, &self.router.waker));
        let has_changed = self.watch.get_or_insert_with(start).1.poll();
        if has_changed {
            self.read_home_again();
        }
        has_changed
    }
}
