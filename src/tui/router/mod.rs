//! Which screen follows which: the home screen, an offer to continue, the set-up, the fight.

mod campaign;
mod questions;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dashboard::Dashboard;
use super::event::Waker;
use super::home::{Destination, Home, Mode, NewFight, Page, Resume, SetupPage};
use crate::campaign::{
    Campaign, CampaignError, DraftParty, FightDraft, FightPlan, Folder, Offer, SavedParty,
};
use crate::command::DefenceMode;
use crate::launch::{self, Launch, LaunchError, LaunchTarget};
use crate::party::Camp;
use crate::save::{Origin, Rehearsal, SaveDir};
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
    /// Where the home screen looks for files, if there is one.
    pub home_folder: Option<PathBuf>,
    pub waker: Waker,
    /// The campaign that was needed last.
    campaign: Option<Campaign>,
    /// The fight on the screen is that campaign's, and its record follows it.
    is_followed: bool,
    /// The home screen has put the campaign's open questions, which are not put there again.
    has_asked: bool,
    /// Where campaigns that could not be written were copied to.
    rescues: Vec<String>,
}

impl Route {
    fn page(page: impl super::component::Component<super::home::Pages> + 'static) -> Self {
        Self::Page(Box::new(page))
    }
}

impl Router {
    pub fn new(launch: Launch, saves: SaveDir, home_folder: Option<PathBuf>, waker: Waker) -> Self {
        let rescues = Vec::new();
        Self {
            launch,
            saves,
            home_folder,
            waker,
            campaign: None,
            is_followed: false,
            has_asked: false,
            rescues,
        }
    }

    pub fn has_home(&self) -> bool {
        self.home_folder.is_some()
    }

    pub fn go(&mut self, destination: Destination) -> Result<Route, CampaignError> {
        let route = match destination {
            Destination::Home => self.arrive_home(),
            Destination::WrittenFile(path) | Destination::HomeAt(path) => {
                self.home(|home| home.select_file(&path))
            }
            Destination::HomeAgain(place) => self.home(|home| home.select_near(place)),
            Destination::Open(LaunchTarget::Save(path)) => return self.resume(&path),
            Destination::Open(LaunchTarget::Encounter(origin)) => return self.open(origin),
            Destination::Prepare(origin, mode) => return self.prepare(origin, mode),
            Destination::NewFight => self.new_fight()?,
            // The app lays the workshop over it.
            Destination::Workshop(_) => self.home(|_| {}),
            Destination::Camp => return self.camp(),
            Destination::Begin { plan, origin, mode } => return self.begin(*plan, origin, mode),
            Destination::Campaign(page) => return self.campaign_page(page),
            Destination::Decide(decision, then) => {
                self.decide(decision)?;
                return self.go(*then);
            }
        };
        Ok(route)
    }

    pub fn folder(&self) -> PathBuf {
        self.home_folder.clone().unwrap_or_else(|| ".".into())
    }

    /// The home screen, unless its folder first has a question for the GM.
    pub fn arrive_home(&mut self) -> Route {
        self.question_at_home().unwrap_or_else(|| self.home(|_| {}))
    }

    fn home(&mut self, place_cursor: impl FnOnce(&mut Home)) -> Route {
        let is_campaign = self.enter_campaign(&self.folder());
        let campaign = self.campaign.as_ref().filter(|_| is_campaign);
        let mut home = Home::new(&self.launch, &self.saves, &self.folder(), campaign, &self.waker);
        place_cursor(&mut home);
        Route::page(home)
    }

    fn new_fight(&mut self) -> Result<Route, CampaignError> {
        let lang = self.launch.lang;
        let folder = self.folder();
        let party = if self.enter_campaign(&folder) {
            if let Some(question) = self.question_about_the_party(&Destination::NewFight) {
                return Ok(question);
            }
            let roster = self.entered()?.roster();
            roster.fault().map_or(Ok(()), |report| Err(LaunchError::File(report.clone())))?;
            DraftParty::Campaign(Arc::clone(roster))
        } else {
            DraftParty::Saved(self.saved_party()?.map(|last| last.party).unwrap_or_default().into())
        };
        let draft = FightDraft::new(Folder::read(&folder, lang).into(), party, lang);
        Ok(Route::page(NewFight::new(draft, &self.saves, &self.waker)))
    }

    /// Of the home screen's folder, which is no campaign.
    fn saved_party(&self) -> Result<Option<SavedParty>, LaunchError> {
        Ok(SavedParty::of_folder(&self.folder(), &self.launch, &self.saves.fights())?)
    }

    fn open(&mut self, origin: Origin) -> Result<Route, CampaignError> {
        if !self.enter_campaign_of(&origin)
            && self.launch.is_plain()
            && let Some(offer) =
                Resume::offer(&origin, &self.launch, &self.saves, self.has_home(), &self.waker)
        {
            return Ok(Route::page(offer));
        }
        self.prepare(origin, Mode::Play)
    }

    /// Outside a campaign, a file named on the command line goes straight to its fight, unless there
    /// is a party to carry.
    fn prepare(&mut self, origin: Origin, mode: Mode) -> Result<Route, CampaignError> {
        let lang = self.launch.lang;
        let loaded = launch::load(&origin)?;
        if self.enter_campaign_of(&origin) {
            let again = |mode| Destination::Prepare(origin.clone(), mode);
            return Ok(match self.question_before(mode, again) {
                Some(question) => question,
                None => {
                    let waker = self.waker.clone();
                    Route::page(SetupPage::in_campaign(
                        loaded,
                        origin,
                        self.entered()?,
                        mode,
                        lang,
                        &waker,
                    ))
                }
            });
        }
        let fights = self.saves.fights();
        let offer = Offer::find(&origin, &loaded.encounter, &self.launch, &fights)?;
        if self.has_home() || matches!(offer, Offer::Chosen(_) | Offer::Unreadable(_)) {
            let setup = SetupPage::outside(
                loaded,
                origin,
                offer,
                fights,
                self.has_home(),
                lang,
                &self.waker,
            );
            return Ok(Route::page(setup));
        }
        let warnings = [
            matches!(offer, Offer::Replay(_)).then(|| say!(lang, "setup-replay")),
            (!loaded.warnings.is_empty()).then(|| say!(lang, "notice-file-warnings")),
        ];
        let muster = FightPlan::new(loaded.encounter, Default::default()).line_up();
        let session = self.launch.start(muster, &origin, DefenceMode::Auto)?;
        Ok(self.show_loose(session, &Vec::from_iter(warnings.into_iter().flatten())))
    }

    fn begin(
        &mut self,
        mut plan: FightPlan,
        origin: Origin,
        mode: Mode,
    ) -> Result<Route, CampaignError> {
        let is_campaigns = self.enter_campaign_of(&origin) && mode != Mode::RehearseFresh;
        if is_campaigns {
            let again = |mode| Destination::Begin {
                plan: plan.clone().into(),
                origin: origin.clone(),
                mode,
            };
            if let Some(question) = self.question_before(mode, again) {
                return Ok(question);
            }
            // An answer to that question may have changed the party.
            plan.party = self.entered()?.roster().party.clone().into();
        }
        let launch = Launch {
            save: self.launch.save.clone().filter(|_| mode == Mode::Play),
            ..self.launch.clone()
        };
        let mut session = launch.start(plan.muster()?, &origin, DefenceMode::Auto)?;
        match (mode, is_campaigns) {
            (Mode::Play, false) => return Ok(self.show_loose(session, &[])),
            (Mode::Play, true) => self.entered()?.play(&mut session)?,
            (_, true) => self.entered()?.rehearse(&mut session),
            (_, false) => session.rehearse(Rehearsal::default(), &self.saves),
        }
        Ok(Route::Fight(self.dashboard(session, mode == Mode::Play, &[])))
    }

    /// A new fight that is no campaign's.
    fn show_loose(&mut self, mut session: Session, warnings: &[String]) -> Route {
        match session.save_path() {
            Some(path) => self.saves.remember(path),
            None => session.save_in(&self.saves),
        }
        self.spend_options();
        Route::Fight(self.dashboard(session, false, warnings))
    }

    fn resume(&mut self, path: &Path) -> Result<Route, CampaignError> {
        if self.launch.save.is_none() && self.enter_campaign_of_save(path) {
            return self.resume_in_campaign(path);
        }
        let (session, warnings) = self.launch.resume(path)?;
        if !session.is_rehearsal() {
            self.saves.remember(self.launch.save.as_deref().unwrap_or(path));
        }
        self.spend_options();
        Ok(Route::Fight(self.dashboard(session, false, &warnings)))
    }

    /// `--save` and `--carry` are meant for the first fight only.
    fn spend_options(&mut self) {
        self.launch.save = None;
        self.launch.carry = None;
    }

    /// Outside a campaign, the camp is the end of the folder's last fight.
    fn camp(&mut self) -> Result<Route, CampaignError> {
        if self.enter_campaign(&self.folder()) {
            return self.camp_in_campaign();
        }
        let last = self.saved_party()?.ok_or(LaunchError::NoPartyYet)?;
        let opened = Session::resume(&last.save)?;
        let warnings = Vec::from_iter(opened.warning(self.launch.lang));
        let mut dashboard = self.dashboard(opened.session, false, &warnings);
        dashboard.make_camp(Camp { party: last.party, sheets: None });
        Ok(Route::Fight(dashboard))
    }

    fn dashboard(
        &mut self,
        mut session: Session,
        is_followed: bool,
        warnings: &[String],
    ) -> Box<Dashboard> {
        self.is_followed = is_followed;
        session.announce_in(&self.saves);
        let lang = self.launch.lang;
        let mut dashboard = Dashboard::new(session, lang, self.has_home(), self.waker.clone());
        if !warnings.is_empty() {
            dashboard.warn(warnings.join(" "));
        }
        Box::new(dashboard)
    }
}
