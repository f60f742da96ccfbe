//! Styles by role. None of them is ever the only signal.
//!
//! Most are the terminal's own colours, so that they suit its background. Plain red, blue and magenta
//! are left out: in Windows Terminal's palette they cannot be read on black. The fixed colours
//! are of middle brightness, and read on black and on white.

use ratatui::style::{Color, Modifier, Style};

use crate::engine::{Fight, Fighter, FighterId};
use crate::model::SideId;

const ORANGE: Color = Color::Indexed(166);
const VIOLET: Color = Color::Indexed(134);
const GREY: Color = Color::Indexed(238);
const WHITE: Color = Color::Indexed(255);

pub const PLAIN: Style = Style::new();
/// The terminal's own colour, over whatever was there.
pub const UNTINTED: Style = Style::new().fg(Color::Reset).not_dim();
/// What lies behind a pop-up.
pub const BACKDROP: Style = UNTINTED.bg(Color::Reset).remove_modifier(Modifier::all()).dim();
pub const STRONG: Style = Style::new().bold();
/// What can be passed over at a glance.
pub const FAINT: Style = Style::new().dim();
/// The group's own descriptions.
pub const PROSE: Style = Style::new().italic();
/// A key to press.
pub const KEY: Style = Style::new().fg(Color::Cyan).bold();
pub const HEADING: Style = Style::new().fg(Color::Cyan).bold();
/// What can be changed in a form.
pub const HOLE: Style = Style::new().fg(Color::Cyan);
/// The row that Enter would take. It is grey, so as not to outshine the question.
pub const CURSOR: Style = Style::new().fg(WHITE).bg(GREY).not_dim().bold();
/// What the table is waiting for: the brightest thing on the screen.
pub const SPOTLIGHT: Style = Style::new().fg(Color::Cyan).bold().reversed();
pub const BORDER: Style = Style::new().dim();
/// The box that has the keys, and what the last key brought about.
pub const ACCENT: Style = Style::new().fg(Color::Cyan);
pub const GOOD: Style = Style::new().fg(Color::Green);
pub const WARNING: Style = Style::new().fg(Color::Yellow);
pub const BAD: Style = Style::new().fg(Color::LightRed);
/// The GM's own word: rulings, notes and reminders.
pub const RULING: Style = Style::new().fg(VIOLET);
/// Mana, arrows, uses: what is spent.
pub const RESOURCE: Style = Style::new().fg(Color::Cyan);
pub const ALARM: Style = Style::new().fg(Color::LightRed).bold().reversed();
/// A QR code, which a camera must see as black on white whatever the terminal's colours are.
pub const CODE: Style = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(16));
/// A name on one of the players' sides.
pub const HERO: Style = Style::new().fg(Color::LightBlue);

/// A name on the GM's side with this number.
pub fn foe(side: usize) -> Style {
    const COLOURS: [Color; 3] = [Color::Yellow, ORANGE, VIOLET];
    Style::new().fg(COLOURS[side % COLOURS.len()])
}

/// A whole row in one colour, whatever its parts had.
pub const fn band(colour: Style) -> Style {
    colour.not_dim().bold().reversed()
}

pub fn side(fight: &Fight, who: FighterId) -> Style {
    whole_side(fight, fight.fighter(who).side)
}

pub fn whole_side(fight: &Fight, side: SideId) -> Style {
    if fight.encounter().sides[side].players { HERO } else { foe(side.into()) }
}

pub fn health(fighter: &Fighter) -> Style {
    health_of(fighter.hp, fighter.max_hp)
}

/// By the whole thirds that are left.
pub fn health_of(hp: u32, max_hp: u32) -> Style {
    match u64::from(hp) * 3 / u64::from(max_hp.max(1)) {
        0 => BAD,
        1 => WARNING,
        _ => GOOD,
    }
}
