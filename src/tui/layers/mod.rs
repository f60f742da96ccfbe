//! Pickers, menus and lines of text. They stack up, and the top one gets the key.

mod allow;
mod amount;
mod check;
mod discard;
mod effect;
mod faulty_files;
mod filter;
mod free_roll;
mod free_text;
mod give;
mod help;
mod intervene;
mod join;
mod line;
mod log;
mod odds;
mod players;
mod response;
mod set;
mod targets;
mod usables;

use ratatui::Frame;
use ratatui::layout::Rect;

pub use allow::Allow;
pub use amount::{DAMAGE, HEAL};
pub use check::CHECK;
pub use discard::{Discard, MOST_UNASKED};
pub use effect::EFFECT;
pub use faulty_files::FaultyFiles;
pub use free_roll::FreeRoll;
pub use free_text::FreeText;
pub use give::GIVE;
pub use help::Help;
pub use intervene::INTERVENE;
pub use join::Join;
pub use line::CommandLine;
pub use log::LogReader;
pub use odds::OddsLayer;
pub use players::PlayersLayer;
pub use response::Response;
pub use set::SET;
pub use targets::{PickPurpose, Picker, User};
pub use usables::Menu;

use self::filter::Search;
use super::event::{Mouse, Waker};
use super::key::{Key, in_other_layout};
use super::keymap::{self, Action, KeyContext};
use super::panel::Panel;
use super::widgets;
use crate::command::ParseError;
use crate::engine::{FighterId, Ruling};
use crate::session::Session;
use crate::text::Narrator;

pub const LEAVE: PickPurpose = PickPurpose::Ruling {
    request: "layer-leave",
    takes_several: true,
    then: |targets, _| Response::run(Ruling::Leave(targets)),
};

pub const REST: PickPurpose = PickPurpose::Ruling {
    request: "layer-rest",
    takes_several: true,
    then: |targets, _| Response::run(Ruling::Rest(targets)),
};

/// How far a page key moves in a list.
const PAGE: usize = 8;

/// What a layer may look at.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub session: &'a Session,
    pub narrator: Narrator<'a>,
    /// Whom the GM is inspecting.
    pub selected: Option<FighterId>,
    /// The GM has already allowed what is being chosen.
    pub is_forced: bool,
    /// How many items a column of the list had when last drawn; 0 if it was the only one.
    pub column_height: usize,
    pub waker: &'a Waker,
}

/// A key, as the keymap reads it in the layer's context.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Bound(Action),
    Free(Key),
    /// The mouse has put the cursor on this place in the list.
    Row(usize),
}

impl Press {
    /// Whether it is the key that does this in the fight itself.
    fn is_key_of(self, action: Action) -> bool {
        matches!(self, Self::Free(key) if keymap::action(key, KeyContext::Turn) == Some(action))
    }
}

pub trait Layer {
    fn key_context(&self) -> KeyContext;

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response;

    /// A click on a place in its list, which takes it as Enter would.
    fn click(&mut self, place: usize, cx: Context<'_>) -> Response {
        match self.press(Press::Row(place), cx) {
            Response::Changed => self.press(Press::Bound(Action::Accept), cx),
            other => other,
        }
    }

    /// A click on a fighter in the initiative column.
    fn pick(&mut self, _: FighterId, _: Context<'_>) -> Response {
        Response::Ignored
    }

    /// For a layer that draws itself, and so alone knows what is under the mouse.
    fn point(&mut self, _: Mouse, _: Context<'_>) -> Option<Response> {
        None
    }

    /// Whether the dashboard shows, dimmed, round what it [covers](Self::cover).
    fn is_popup(&self) -> bool {
        false
    }

    /// What it asks in the box at the bottom.
    fn panel<'a>(&'a self, _: Context<'a>) -> Panel<'a> {
        Panel::default()
    }

    /// Draws over the whole screen in place of a panel. Tells whether it has drawn anything.
    fn cover(&self, _: Context<'_>, _: Rect, _: &mut Frame<'_>) -> bool {
        false
    }

    /// Whom the initiative column should point out.
    fn pointed(&self) -> Option<FighterId> {
        None
    }

    /// Tells whether it has anything new to show.
    fn tick(&mut self) -> bool {
        false
    }
}

/// Moves a cursor through a list, if that is what the key is for.
pub fn moved(cursor: &mut usize, length: usize, press: Press, cx: Context<'_>) -> Response {
    let last = length.saturating_sub(1);
    let place = match press {
        Press::Row(place) => Some(place.min(last)),
        Press::Bound(Action::Left) => Some(cursor.checked_sub(cx.column_height).unwrap_or(*cursor)),
        Press::Bound(Action::Right) => Some((*cursor + cx.column_height).min(last)),
        Press::Bound(action) => widgets::moved(*cursor, length, PAGE, action),
        Press::Free(_) => None,
    };
    place
        .map(|place| *cursor = place)
        .map_or_else(|| Response::usual(press), |()| Response::Changed)
}

/// Reads dice as they were typed or, failing that, as if the other layout had been on.
fn in_either_layout<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    read(text).or_else(|error| read(&in_other_layout(text)).or(Err(error)))
}
