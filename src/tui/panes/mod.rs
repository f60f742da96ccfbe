//! The parts of a screen, each of which draws itself into the room that it is given.

pub mod card;
pub mod effects;
pub mod figures;
pub mod header;
pub mod initiative;
pub mod log;
pub mod panel;
pub mod question;
pub mod whole_log;

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Paragraph};

use super::theme;
use super::widgets::{self, text};

/// Draws a titled box, and returns the room inside it.
pub fn frame(title: &str, area: Rect, frame: &mut Frame<'_>) -> Rect {
    styled_frame(title, theme::BORDER, area, frame)
}

pub fn styled_frame(title: &str, border: Style, area: Rect, frame: &mut Frame<'_>) -> Rect {
    let title = text::cut(title, usize::from(area.width).saturating_sub(4));
    frame.render_widget(widgets::pane(&title).border_style(border), area);
    area.inner(Margin::new(1, 1))
}

/// Writes into the lower right of a box's border, to say what does not fit in it.
pub fn footnote(text: &str, area: Rect, frame: &mut Frame<'_>) {
    let note = Line::from(format!(" {text} ")).right_aligned();
    frame.render_widget(Block::new().title_bottom(note), area.inner(Margin::new(2, 0)));
}

/// As many of the lines as fit, from the top.
pub fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, frame: &mut Frame<'_>) {
    let lines: Vec<_> = lines.into_iter().take(area.height.into()).collect();
    frame.render_widget(Paragraph::new(lines), area);
}

/// Text broken into lines of one style.
pub fn wrapped(
    text: &str,
    style: Style,
    width: u16,
    indent: usize,
) -> impl DoubleEndedIterator<Item = Line<'static>> + use<> {
    text::wrapped(text, style, width, indent).into_iter()
}

/// The part of a list to show so that `focus` is in view, with what follows it if possible.
pub fn window(length: usize, focus: usize, room: usize) -> Range<usize> {
    let start = focus.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
}
