//! A fighter's card, or the encounter's.

use std::cell::Cell;

use ratatui::layout::Rect;

use crate::tui::theme;
use crate::view::{Card, CardRow};
use ratatui::Frame;

/// `scroll` is brought back within the card, whose length is known only once it is wrapped.
pub fn draw(card: &Card, scroll: &Cell<usize>, area: Rect, frame: &mut Frame<'_>) {
    let inner = crate::tui::widgets::inset(super::frame(&card.title, area, frame));
    let wrap = |row: &CardRow| match row {
        CardRow::Heading(text) => super::wrapped(text, theme::KEY, inner.width, 0),
        CardRow::Facts(facts) => super::wrapped(&facts.join(" · "), theme::PLAIN, inner.width, 2),
        CardRow::Entry(entry) => {
            let text = format!("{}  {}  {}", entry.name, entry.state, entry.does);
            super::wrapped(&text, theme::PLAIN, inner.width, 2)
        }
        CardRow::Flavour(text) => {
            super::wrapped(&format!("  {text}"), theme::PROSE.dim(), inner.width, 2)
        }
    };
    let lines: Vec<_> = card.rows.iter().flat_map(wrap).collect();
    super::keep_in_range(scroll, lines.len(), inner.height.into(), area, frame);
    super::lines(lines.into_iter().skip(scroll.get()), inner, frame);
}
