//! The routes that lead through a campaign, and keeping its record up with the fight on the screen.

use std::path::Path;

use super::{Route, Router};
use crate::campaign::{Campaign, CampaignError, Founding, SaveState};
use crate::party::{Camp, Renaming};
use crate::save::Origin;
use crate::session::{AutoAnswer, Opened, Session};
use crate::text::say;
use crate::tui::Flow;
use crate::tui::dashboard::Dashboard;
use crate::tui::home::{
    CampaignPage, Decision, Destination, FolderPrompt, FoundingPage, HistoryPage,
};
use crate::tui::sheets::Sheets;

impl Router {
    /// Reads the campaign that a file or a folder belongs to, and tells whether there is one. Its
    /// root is the home screen's folder from then on.
    pub(super) fn enter_campaign(&mut self, path: &Path) -> bool {
        let Some(root) = Campaign::find(path) else { return false };
        match &mut self.campaign {
            Some(campaign) if campaign.root() == root => campaign.refresh(),
            _ => {
                self.rescue_campaign();
                self.campaign = Some(Campaign::open(&root, &self.saves));
                self.saves.campaigns().put_first(&root);
                self.has_asked = false;
            }
        }
        self.home_folder = Some(root);
        true
    }

    /// `--save` and `--carry` play a file as if it were in no campaign.
    pub(super) fn enter_campaign_of(&mut self, origin: &Origin) -> bool {
        self.launch.is_plain() && origin.folder().is_some_and(|folder| self.enter_campaign(folder))
    }

    pub(super) fn enter_campaign_of_save(&mut self, save: &Path) -> bool {
        self.campaign.as_ref().is_some_and(|it| it.has_stray(save))
            || Campaign::of_save(save).is_some_and(|root| self.enter_campaign(&root))
    }

    pub(super) fn entered(&mut self) -> Result<&mut Campaign, CampaignError> {
        let folder = self.folder();
        self.campaign.as_mut().ok_or(CampaignError::Outside(folder))
    }

    pub(super) fn resume_in_campaign(&mut self, path: &Path) -> Result<Route, CampaignError> {
        let holder = self.entered()?.holder();
        let is_it = |own: &Path| own.file_name() == path.file_name();
        if let Some(holder) =
            holder.filter(|it| !matches!(it.save, SaveState::Whole(_)) && is_it(it.save.path()))
        {
            return Ok(self.question_about_holder(&holder, Destination::Home, None));
        }
        let opened = self.entered()?.resume(path)?;
        Ok(self.show_resumed(opened))
    }

    fn show_resumed(&mut self, opened: Opened) -> Route {
        let lang = self.launch.lang;
        let is_past = opened.session.is_rehearsal();
        let warnings =
            [opened.warning(lang), is_past.then(|| say!(lang, "campaign-fight-is-past"))];
        let mut session = opened.session;
        session.set_modes(self.launch.dice, self.launch.defence);
        Route::Fight(self.dashboard(
            session,
            !is_past,
            &Vec::from_iter(warnings.into_iter().flatten()),
        ))
    }

    pub(super) fn camp_in_campaign(&mut self) -> Result<Route, CampaignError> {
        if let Some(question) = self.question_about_the_party(&Destination::Camp) {
            return Ok(question);
        }
        if let Some(holder) = self.entered()?.holder() {
            let rehearsal = Destination::Campaign(CampaignPage::RehearsedCamp);
            return Ok(self.question_about_holder(&holder, Destination::Camp, Some(rehearsal)));
        }
        let launch = self.launch.for_camp();
        let session = self.entered()?.open_camp(&launch)?;
        let mut dashboard = self.dashboard(session, true, &[]);
        self.make_camp(&mut dashboard);
        Ok(Route::Fight(dashboard))
    }

    /// Whether the GM has to be asked something before the camp of this fight can be made.
    pub fn has_question_before_camp(&mut self, dashboard: &mut Dashboard) -> bool {
        self.follow(dashboard);
        self.followed().is_some_and(|campaign| {
            campaign.forget_sheets();
            campaign.roster().former_name().is_some()
        })
    }

    /// Makes camp after the fight on the screen, or brings its camp up to date with the sheets.
    pub fn make_camp(&mut self, dashboard: &mut Dashboard) -> Flow {
        let lang = self.launch.lang;
        let Some(roster) = self.followed().map(|campaign| campaign.roster().clone()) else {
            let party = dashboard.session_mut().party();
            return dashboard.make_camp(Camp { party, sheets: None });
        };
        dashboard.make_camp(roster.camp());
        if roster.fault().is_some() {
            dashboard.warn(say!(lang, "campaign-faulty"));
        }
        self.follow(dashboard);
        Flow::Changed
    }

    pub fn make_real(&mut self, dashboard: &mut Dashboard) {
        let lang = self.launch.lang;
        let session = dashboard.session_mut();
        let made = match self.enter_campaign_of(&session.origin().clone()) {
            true => self.entered().and_then(|campaign| campaign.make_real(session)),
            false => Err(CampaignError::NotThisParty),
        };
        match made {
            Ok(()) => {
                self.is_followed = true;
                session.mark_as_played();
                dashboard.congratulate(say!(lang, "rehearsal-made-real"));
            }
            Err(why) => dashboard.warn(why.say(lang, false)),
        }
    }

    /// The workshop has renamed something in the files of the campaign, if there is one.
    pub fn follow_renaming(&mut self, renaming: Renaming) {
        if self.followed().is_some() || self.enter_campaign(&self.folder()) {
            self.campaign.iter_mut().for_each(|campaign| campaign.rename(renaming.clone()));
        }
    }

    /// The campaign whose record follows the fight on the screen.
    pub fn followed(&mut self) -> Option<&mut Campaign> {
        self.campaign.as_mut().filter(|_| self.is_followed)
    }

    /// Brings the record up to the fight on the screen, and tells whether the screen has changed.
    pub fn follow(&mut self, dashboard: &mut Dashboard) -> bool {
        let lang = self.launch.lang;
        let Some(campaign) = self.followed() else { return false };
        campaign.follow(dashboard.session_mut());
        let warning = campaign
            .trouble()
            .map(|it| say!(lang, "campaign-unwritten", cause = it.kind.say(lang)));
        self.has_asked &= warning.is_none();
        dashboard.set_lasting_warning(warning)
    }

    /// The party as the players' screens should show it between fights.
    pub fn party_for_players(&self) -> Option<Session> {
        let campaign = self.campaign.as_ref().filter(|it| it.check_free().is_ok())?;
        let no_dice = AutoAnswer::new(None, Default::default(), Default::default());
        Some(Session::start(campaign.roster().seated(self.launch.lang), no_dice))
    }

    pub(super) fn campaign_page(&mut self, page: CampaignPage) -> Result<Route, CampaignError> {
        let lang = self.launch.lang;
        let folder = self.folder();
        let is_campaign = self.enter_campaign(&folder);
        let folder = folder.canonicalize().unwrap_or(folder);
        Ok(match page {
            CampaignPage::At(root) => {
                let root = Campaign::find(&root).ok_or(CampaignError::Outside(root))?;
                self.home_folder = Some(root);
                self.arrive_home()
            }
            CampaignPage::Found(root)
                if Campaign::find(&root) == root.canonicalize().ok() && root.exists() =>
            {
                self.campaign_page(CampaignPage::At(root))?
            }
            CampaignPage::Found(root) => {
                let founding = Founding::survey(&root, &self.saves, lang);
                if founding.is_plain() {
                    self.decide(Decision::Found(founding.into()))?;
                    return Ok(self.arrive_home());
                }
                Route::page(FoundingPage::new(founding, lang))
            }
            CampaignPage::NewFolder => {
                let beside = folder.parent().filter(|_| is_campaign).unwrap_or(&folder);
                Route::page(FolderPrompt::for_new_campaign(beside, lang))
            }
            _ if !is_campaign => return Err(CampaignError::Outside(folder)),
            CampaignPage::Copy => {
                let place = self.place_for_copy();
                Route::page(FolderPrompt::for_copy(&self.entered()?.place_for_copy(&place), lang))
            }
            CampaignPage::History => {
                let again = Destination::Campaign(CampaignPage::History);
                match self.question_about_doubt(&again) {
                    Some(question) => question,
                    None => Route::page(HistoryPage::new(self.entered()?, lang)),
                }
            }
            CampaignPage::Entry(summary) => self.question_about_going_back(&summary)?,
            CampaignPage::Sheets => {
                let campaign = self.entered()?;
                campaign.check_known()?;
                Route::page(Sheets::new(&campaign.roster().seated(lang), Some(&folder), lang))
            }
            CampaignPage::RehearsedCamp => {
                let launch = self.launch.for_camp();
                let campaign = self.entered()?;
                let mut session = campaign.new_camp(&launch)?;
                campaign.rehearse(&mut session);
                Route::Fight(self.dashboard(session, false, &[]))
            }
            CampaignPage::WhatIsLeft => {
                let opened = self.entered()?.resume_behind()?;
                self.show_resumed(opened)
            }
        })
    }

    pub(super) fn decide(&mut self, decision: Decision) -> Result<(), CampaignError> {
        let lang = self.launch.lang;
        match decision {
            Decision::Found(founding) => self.home_folder = Some(founding.found(&self.saves)?),
            Decision::Decline(folder) => self.saves.declined().put_first(&folder),
            Decision::Settle(place) => self.entered()?.settle(place),
            Decision::EndHolder => self.entered()?.end_holder(lang)?,
            Decision::DiscardHolder => self.entered()?.discard_holder()?,
            Decision::Rename(renaming) => self.entered()?.rename(renaming),
            Decision::Newcomer(name) => self.entered()?.confirm_newcomer(&name),
            Decision::GoBack(id) => self.entered()?.go_back(id)?,
            Decision::CopyTo(root) => {
                let campaign = self.entered()?;
                campaign.copy_to(&root)?;
                self.home_folder = Some(campaign.root().to_owned());
            }
        }
        Ok(())
    }

    /// The user's home folder, where a copy is easy to find.
    fn place_for_copy(&self) -> std::path::PathBuf {
        std::env::home_dir().unwrap_or_else(|| self.saves.path().to_owned())
    }

    /// Before a campaign is let go: copies it elsewhere if its record cannot be written.
    pub fn rescue_campaign(&mut self) -> &[String] {
        if let Some(rescue) = self.campaign.as_mut().and_then(|it| it.rescue(self.launch.lang)) {
            self.rescues.push(rescue);
        }
        &self.rescues
    }
}
