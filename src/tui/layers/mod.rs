//! Pickers, menus and lines of text. They stack up, and the top one gets the key.

mod allow;
mod amount;
mod check;
mod completion;
mod discard;
mod effect;
mod fate;
mod faulty_files;
mod free_roll;
mod free_text;
mod give;
mod help;
mod intervene;
mod join;
mod line;
mod log;
mod loot;
mod odds;
mod players;
mod response;
mod set;
mod stunt;
mod targets;
mod usables;

pub use allow::Allow;
pub use amount::{DAMAGE, HEAL};
pub use check::CHECK;
pub use discard::{Discard, MOST_UNASKED};
pub use effect::EFFECT;
pub use fate::FatePicker;
pub use faulty_files::FaultyFiles;
pub use free_roll::FreeRoll;
pub use free_text::FreeText;
pub use give::GIVE;
pub use help::Help;
pub use intervene::{INTERVENE, USE_IN_CAMP};
pub use join::Join;
pub use line::CommandLine;
pub use log::LogReader;
pub use loot::Loot;
pub use odds::OddsLayer;
pub use players::PlayersLayer;
pub use response::Response;
pub use set::SET;
pub use stunt::StuntLine;
pub use targets::{PickPurpose, TargetPicker, User};
pub use usables::Menu;

use super::component::{Component, Host, Press};
use super::event::Waker;
use super::key::in_other_layout;
use super::keymap::Action;
use super::widgets;
use crate::command::ParseError;
use crate::engine::{Departure, FighterId, Ruling};
use crate::session::Session;
use crate::text::Narrator;

pub const LEAVE: PickPurpose = PickPurpose::Ruling {
    request: "layer-leave",
    takes_several: true,
    then: |targets, _| Response::run(Ruling::Leave(targets, Departure::Ruling)),
};

pub const FLEE: PickPurpose = PickPurpose::Ruling {
    request: "layer-flee",
    takes_several: true,
    then: |targets, _| Response::run(Ruling::Leave(targets, Departure::Fled)),
};

pub const SURRENDER: PickPurpose = PickPurpose::Ruling {
    request: "layer-surrender",
    takes_several: true,
    then: |targets, _| Response::run(Ruling::Leave(targets, Departure::Surrendered)),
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

/// The dashboard, as the host of its layers.
pub struct OverFight;

impl Host for OverFight {
    type Context<'a> = Context<'a>;
    type Reply = Response;
}

pub type Layer = dyn Component<OverFight>;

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
