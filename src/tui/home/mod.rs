//! The screens before and between fights.

mod banner;
pub mod chrome;
mod crossroads;
mod folder_prompt;
mod founding;
mod history;
mod known_party;
mod menu;
mod new_fight;
mod outlook;
mod preview;
mod resume;
mod screen;
mod setup;
mod survey;

use std::path::PathBuf;

pub use crossroads::{Crossroads, Way};
pub use folder_prompt::FolderPrompt;
pub use founding::FoundingPage;
pub use history::HistoryPage;
pub use new_fight::NewFight;
pub use outlook::Outlook;
pub use resume::Resume;
pub use screen::Home;
pub use setup::SetupPage;

use super::component::{Component, Host};
use super::workshop::Visit;
use crate::campaign::{EntryId, FightPlan, Founding, Summary};
use crate::launch::LaunchTarget;
use crate::party::Renaming;
use crate::save::Origin;

/// The app, as the host of these screens. Each keeps its own state, and asks for what lies beyond.
pub struct Pages;

impl Host for Pages {
    /// Why the last key led nowhere, or what it did.
    type Context<'a> = Option<&'a PageNotice>;
    type Reply = Request;
}

pub type Page = dyn Component<Pages>;

/// What the app is to do about a key or a click on a page.
#[derive(Default)]
pub enum Request {
    #[default]
    Nothing,
    Redraw,
    Tell(PageNotice),
    Go(Destination),
}

#[derive(Clone)]
pub enum Destination {
    Home,
    /// The home screen, where this file has just been written.
    WrittenFile(PathBuf),
    /// The home screen, with the cursor on this file.
    HomeAt(PathBuf),
    /// The home screen read anew, with the cursor at this place.
    HomeAgain(usize),
    /// A save, or an encounter, which may have an unfinished fight.
    Open(LaunchTarget),
    /// A new fight of this encounter, even if it has an unfinished one.
    Prepare(Origin, Mode),
    NewFight,
    Workshop(Visit),
    Camp,
    Begin {
        plan: Box<FightPlan>,
        origin: Origin,
        mode: Mode,
    },
    Campaign(CampaignPage),
    /// Carries out a decision, and goes on.
    Decide(Decision, Box<Destination>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    Rehearse,
    /// With the heroes as their sheets have them.
    RehearseFresh,
}

#[derive(Clone)]
pub enum CampaignPage {
    /// The home screen of another campaign.
    At(PathBuf),
    /// Making a campaign of this folder, which need not exist.
    Found(PathBuf),
    NewFolder,
    Copy,
    History,
    /// What going back to an entry of the history would change.
    Entry(Box<Summary>),
    Sheets,
    RehearsedCamp,
    /// The fight that holds the party, from the last step that its save has.
    WhatIsLeft,
}

/// The GM's answer to a question about a campaign.
#[derive(Clone)]
pub enum Decision {
    Found(Box<Founding>),
    /// This folder is to stay no campaign.
    Decline(PathBuf),
    Settle(usize),
    EndHolder,
    DiscardHolder,
    Rename(Renaming),
    Newcomer(String),
    GoBack(EntryId),
    CopyTo(PathBuf),
}

impl Decision {
    pub fn then(self, destination: Destination) -> Destination {
        Destination::Decide(self, destination.into())
    }
}

pub enum PageNotice {
    Done(String),
    Problem(String),
}

impl Request {
    fn redraw_if(has_changed: bool) -> Self {
        if has_changed { Self::Redraw } else { Self::Nothing }
    }

    fn problem(text: String) -> Self {
        Self::Tell(PageNotice::Problem(text))
    }
}
