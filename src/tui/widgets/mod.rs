//! Pieces that every screen is built from. They know nothing of fights.

mod bar;
mod field;
mod hints;
mod list;
pub mod text;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding};

pub use bar::bar;
pub use field::FieldLine;
pub use hints::Hints;
pub use list::{ListCursor, ListWindow, Pointed, ScrollMark, moved, scrolled};

use super::theme;

/// A titled box, with one column of padding on either side.
pub fn pane(title: &str) -> Block<'static> {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::BORDER)
        .padding(Padding::horizontal(1));
    match title {
        "" => block,
        _ => block.title(Line::styled(format!(" {title} "), theme::UNTINTED.bold())),
    }
}

/// For `Block::title_bottom`: a few words in the lower right of a border.
pub fn footnote(words: String) -> Line<'static> {
    Line::styled(format!(" {words} "), theme::UNTINTED).right_aligned()
}

/// Where a box's [`ScrollMark`] goes: along its right border.
pub fn rail(area: Rect) -> Rect {
    area.inner(Margin::new(0, 1))
}

/// The area without its first and last columns.
pub fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}
