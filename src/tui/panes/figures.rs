//! The end of a fight: each fighter's figures.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::session::Session;
use crate::text::{Narrator, say};
use crate::tui::theme;
use crate::tui::widgets::text as fit;
use crate::view::{self, Tally};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

/// Takes what it needs from the top of `area`, and returns the rest.
pub fn draw(
    session: &Session,
    narrator: Narrator<'_>,
    scroll: &Cell<usize>,
    area: Rect,
    frame: &mut Frame<'_>,
) -> Rect {
    let (lang, fight, tallies) = (narrator.lang, narrator.fight, view::tallies(session));
    let height = u16::try_from(tallies.len() + 3).unwrap_or(u16::MAX).min(area.height);
    let [own, rest] =
        Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
    let inner = crate::tui::widgets::inset(super::frame(&say!(lang, "tally-title"), own, frame));
    super::keep_in_range(scroll, tallies.len() + 1, inner.height.into(), own, frame);

    let headings: Vec<_> =
        [say!(lang, "tally-hp")].into_iter().chain(Tally::headings(lang)).collect();
    let widths: Vec<_> = headings.iter().map(|heading| fit::width(heading).max(7) + 1).collect();
    let name_width = usize::from(inner.width).saturating_sub(widths.iter().sum()).clamp(8, 28);
    let cells = |cells: Vec<String>| -> String {
        cells.iter().zip(&widths).map(|(cell, width)| fit::pad_left(cell, *width)).collect()
    };
    let heading = Line::styled(
        fit::pad(&say!(lang, "tally-fighter"), name_width) + &cells(headings.clone()),
        theme::KEY,
    );
    let rows = tallies.iter().skip(scroll.get()).map(|&(who, tally)| {
        let hp = view::final_health(fight.fighter(who), lang);
        let figures = tally
            .figures()
            .map(|figure| if figure == 0 { "·".to_owned() } else { figure.to_string() });
        let name = fit::pad(&fit::cut_name(&narrator.fighter(who), name_width), name_width);
        Line::from(vec![
            Span::styled(name, theme::side(fight, who)),
            cells([hp].into_iter().chain(figures).collect()).into(),
        ])
    });
    super::lines([heading].into_iter().chain(rows), inner, frame);
    rest
}
