//! The parts of a screen, each of which draws itself into the room that it is given.

pub mod card;
pub mod effects;
pub mod figures;
pub mod header;
pub mod hints;
pub mod log;
pub mod panel;
pub mod players;
pub mod roster;

use std::cell::Cell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::keymap::{self, Action};
use super::{fit, theme};

/// Draws a titled box, and returns the room inside it.
pub fn frame(title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    styled_frame(title, theme::BORDER, area, buffer)
}

pub fn styled_frame(title: &str, border: Style, area: Rect, buffer: &mut Buffer) -> Rect {
    let title = format!(" {} ", fit::cut(title, usize::from(area.width).saturating_sub(4)));
    let block =
        Block::bordered().border_style(border).title(Span::styled(title, theme::STRONG.not_dim()));
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

/// Writes into the lower right of a box's border, to say what does not fit in it.
pub fn footnote(text: &str, area: Rect, buffer: &mut Buffer) {
    if let Some(edge) = area.rows().next_back().filter(|_| area.height > 1 && area.width > 4) {
        let edge = Rect { x: edge.x + 1, width: edge.width - 3, ..edge };
        Line::from(Span::styled(format!(" {text} "), theme::PLAIN.not_dim()))
            .right_aligned()
            .render(edge, buffer);
    }
}

/// Brings `scroll` back within a list of which `room` lines show, and notes how many are below.
pub fn keep_in_range(
    scroll: &Cell<usize>,
    length: usize,
    room: usize,
    area: Rect,
    buffer: &mut Buffer,
) {
    let furthest = length.saturating_sub(room);
    scroll.set(scroll.get().min(furthest));
    if scroll.get() < furthest {
        footnote(
            &format!("{} ↓{}", keymap::key_name(Action::PageDown), furthest - scroll.get()),
            area,
            buffer,
        );
    }
}

/// As many of the lines as fit, from the top.
pub fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    for (row, line) in area.intersection(buffer.area).rows().zip(lines) {
        buffer.set_line(row.x, row.y, &line, row.width);
    }
}

/// Text broken into lines of one style.
pub fn wrapped(
    text: &str,
    style: Style,
    width: u16,
    indent: usize,
) -> impl DoubleEndedIterator<Item = Line<'static>> + use<> {
    fit::wrap(text, width.into(), indent).into_iter().map(move |line| Line::styled(line, style))
}

/// With a column of air on either side.
pub fn inset(area: Rect) -> Rect {
    area.inner(ratatui::layout::Margin::new(1, 0))
}
