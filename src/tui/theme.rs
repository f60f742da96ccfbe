//! Styles by role, in the terminal's own colours. None of them is ever the only signal.

use ratatui::style::{Color, Style};

use crate::engine::{Fight, Fighter, FighterId};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const PROSE: Style = Style::new().italic();
pub const KEY: Style = Style::new().fg(Color::Cyan).bold();
pub const CURSOR: Style = Style::new().reversed();
pub const PHASE: Style = Style::new().fg(Color::Cyan).bold().reversed();
pub const BORDER: Style = Style::new().dim();
pub const QUESTION: Style = Style::new().fg(Color::Cyan);
pub const GOOD: Style = Style::new().fg(Color::Green);
pub const FAIR: Style = Style::new().fg(Color::Yellow);
pub const BAD: Style = Style::new().fg(Color::Red);
pub const RULING: Style = Style::new().fg(Color::Magenta);
pub const ALARM: Style = Style::new().fg(Color::Red).bold().reversed();

pub fn side(fight: &Fight, who: FighterId) -> Style {
    const OTHERS: [Color; 3] = [Color::Magenta, Color::Red, Color::Yellow];
    match fight.is_player(who) {
        true => GOOD,
        false => Style::new().fg(OTHERS[usize::from(fight.fighter(who).side) % OTHERS.len()]),
    }
}

pub fn health(fighter: &Fighter) -> Style {
    match fighter.thirds_left() {
        0 => BAD,
        1 => FAIR,
        _ => GOOD,
    }
}
