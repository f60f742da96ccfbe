//! The screens before and between fights.

mod banner;
pub mod chrome;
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

pub use new_fight::NewFight;
pub use outlook::Outlook;
pub use resume::Resume;
pub use screen::Home;
pub use setup::SetupPage;

use super::component::{Component, Host};
use super::workshop::Visit;
use crate::launch::{LaunchTarget, Origin};
use crate::party::Muster;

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

pub enum Destination {
    Home,
    /// The home screen, where this file has just been written.
    WrittenFile(PathBuf),
    /// A save, or an encounter, which may have an unfinished fight.
    Open(LaunchTarget),
    /// A new fight of this encounter, even if it has an unfinished one.
    Prepare(Origin),
    NewFight,
    Workshop(Visit),
    Camp,
    Begin {
        fight: Box<Muster>,
        source: String,
    },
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
