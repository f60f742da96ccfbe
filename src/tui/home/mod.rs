//! The screens before and between fights.

mod banner;
mod chrome;
mod cursor;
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

use ratatui::Frame;

pub use new_fight::NewFight;
pub use resume::Resume;
pub use screen::Home;
pub use setup::SetupPage;

use super::event::Mouse;
use super::key::Key;
use super::keymap::{Action, KeyContext};
use crate::launch::{LaunchTarget, Origin};
use crate::party::Muster;

/// One of these screens. It keeps its own state, and asks for whatever lies beyond it.
pub trait Page {
    fn context(&self) -> KeyContext;

    /// `action` is what the key means in this page's context, if it means anything.
    fn press(&mut self, key: Key, action: Option<Action>) -> Request;

    fn point(&mut self, mouse: Mouse) -> Request;

    /// Takes in what other threads have finished, and tells whether there was anything.
    fn poll(&mut self) -> bool {
        false
    }

    /// `notice` is why the last key led nowhere, or what it did.
    fn draw(&self, notice: Option<&PageNotice>, frame: &mut Frame<'_>);
}

/// What the app is to do about a key or a click on a page.
pub enum Request {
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
