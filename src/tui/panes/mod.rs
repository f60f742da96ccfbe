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

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::keymap::{self, Action};
use super::{split, theme};
use crate::fit;

/// Draws a titled box, and returns the room inside it.
pub fn frame(title: &str, area: Rect, canvas: &mut Canvas) -> Rect {
    styled_frame(title, theme::BORDER, area, canvas)
}

pub fn styled_frame(title: &str, border: Style, area: Rect, canvas: &mut Canvas) -> Rect {
    let ([top, _], [_, bottom]) = (split::top(area, 1), split::bottom(area, 1));
    for side in [split::left(area, 1)[0], split::right(area, 1)[1]] {
        canvas.fill('│', border, side);
    }
    for (edge, [left, right]) in [(bottom, ['└', '┘']), (top, ['┌', '┐'])] {
        canvas.fill('─', border, edge);
        canvas.fill(left, border, split::left(edge, 1)[0]);
        canvas.fill(right, border, split::right(edge, 1)[1]);
    }
    if !top.is_empty() {
        let title = fit::cut(title, usize::from(area.width).saturating_sub(4));
        let style = Style { fg: border.fg, ..theme::STRONG };
        canvas.put(&[" ", &title, " "].concat(), style, top.x + 1, top);
    }
    area.inner(Margin::new(1, 1))
}

/// Writes into the lower right of a box's border, to say what does not fit in it.
pub fn footnote(text: &str, area: Rect, canvas: &mut Canvas) {
    let text = format!(" {text} ");
    let start =
        usize::from(area.width).checked_sub(fit::width(&text) + 2).filter(|start| *start > 0);
    if let Some((bottom, start)) = area.rows().skip(1).last().zip(start) {
        canvas.put(&text, theme::PLAIN, bottom.x + start as u16, bottom);
    }
}

/// Brings `scroll` back within a list of which `room` lines show, and notes how many are below.
pub fn keep_in_range(
    scroll: &Cell<usize>,
    length: usize,
    room: usize,
    area: Rect,
    canvas: &mut Canvas,
) {
    let furthest = length.saturating_sub(room);
    scroll.set(scroll.get().min(furthest));
    if scroll.get() < furthest {
        footnote(
            &format!("{} ↓{}", keymap::key_name(Action::PageDown), furthest - scroll.get()),
            area,
            canvas,
        );
    }
}

/// As many of the lines as fit, from the top.
pub fn lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, canvas: &mut Canvas) {
    for (row, line) in area.intersection(canvas.area()).rows().zip(lines) {
        let mut x = row.x;
        for span in &line.spans {
            // Padding is only stepped over, unless its reversed colours would show.
            let style = line.style.patch(span.style);
            let is_solid = style.add_modifier.contains(Modifier::REVERSED);
            let text = if is_solid { &span.content } else { span.content.trim_end_matches(' ') };
            x = canvas
                .put(text, style, x, row)
                .saturating_add((span.content.len() - text.len()) as u16);
        }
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
    area.inner(Margin::new(1, 0))
}
