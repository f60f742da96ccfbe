//! A fighter's card, or the encounter's.

use std::cell::Cell;

use ratatui::layout::Rect;

use crate::tui::theme;
use crate::view::{Card, CardLine};
use ratatui::Frame;

/// `scroll` is brought back within the card, whose length is known only once it is wrapped.
pub fn draw(card: &Card, scroll: &Cell<usize>, area: Rect, frame: &mut Frame<'_>) {
    let inner = crate::tui::widgets::inset(super::frame(&card.title, area, frame));
    let wrap = |line: &CardLine| match line {
        CardLine::Heading(text) => super::wrapped(text, theme::KEY, inner.width, 0),
        CardLine::Fact(text) => super::wrapped(text, theme::PLAIN, inner.width, 2),
        CardLine::Text(text) => {
            super::wrapped(&format!("  {text}"), theme::PROSE.dim(), inner.width, 2)
        }
    };
    let lines: Vec<_> = card.lines.iter().flat_map(wrap).collect();
    super::keep_in_range(scroll, lines.len(), inner.height.into(), area, frame);
    super::lines(lines.into_iter().skip(scroll.get()), inner, frame);
}
