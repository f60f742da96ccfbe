//! The heroes and their foes, side by side. Every hero is always there.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::rows::{BIG_ROWS, FoeRow, HeroRow};
use crate::text::say;
use crate::tui::theme;
use crate::view::{Foes, PlayerView};

/// So many rows are kept for foes even if the title must shrink for it.
const FOES_ALWAYS_SHOWN: usize = 6;
/// A narrower screen has no room for rows in big letters.
const BIG_WIDTH: u16 = 150;

pub struct Sides<'a>(pub &'a PlayerView);

impl Widget for Sides<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        // Rows that the heroes cannot share out evenly become a margin above them.
        let air = match usize::from(area.height).checked_div(self.0.heroes.len()) {
            Some(2..) => (area.height % self.0.heroes.len() as u16).min(2),
            _ => 0,
        };
        let area = Rect { y: area.y + air, height: area.height - air, ..area };
        // Heroes who outnumber the rows take more columns, at the foes' expense.
        let columns =
            self.0.heroes.len().div_ceil(area.height.into()).min(area.width.into()) as u16;
        let [left, right] =
            Layout::horizontal([Constraint::Fill(5 * columns), Constraint::Fill(3)])
                .spacing(1 + area.width / 35)
                .areas(area);
        let tallest = if area.width >= BIG_WIDTH { *BIG_ROWS.end() } else { *BIG_ROWS.start() - 1 };
        let row_height = self.heroes(columns.max(1), tallest, left, buffer);
        self.foes(row_height, right, buffer);
    }
}

impl Sides<'_> {
    pub fn least_height(&self) -> u16 {
        let foes = self.0.foes.len() + usize::from(self.0.fallen_foes > 0);
        let rows = self.0.heroes.len().max(foes.min(FOES_ALWAYS_SHOWN));
        rows.min(usize::from(u16::MAX / 2)) as u16
    }

    /// Gives the height that each hero's row has.
    fn heroes(&self, columns: u16, tallest: u16, area: Rect, buffer: &mut Buffer) -> u16 {
        let heroes = &self.0.heroes;
        let per_column = heroes.len().div_ceil(columns.into()).max(1);
        let height = (area.height / per_column as u16).clamp(1, tallest);
        let places = Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).spacing(1);
        for (heroes, column) in heroes.chunks(per_column).zip(places.split(area).iter()) {
            for (row, place) in HeroRow::column(heroes).zip(rows(*column, height)) {
                row.render(place, buffer);
            }
        }
        height
    }

    /// If they do not all fit, the one who acts is among those that do.
    fn foes(&self, tallest: u16, area: Rect, buffer: &mut Buffer) {
        let view = self.0;
        let fallen = (view.fallen_foes > 0)
            .then(|| say!(view.lang, "players-fallen", count = view.fallen_foes));
        let room = usize::from(area.height).saturating_sub(fallen.iter().len());
        let count = if view.foes.len() > room { room.saturating_sub(1) } else { view.foes.len() };
        let acting = view.foes.iter().position(|foe| foe.is_acting).unwrap_or(0);
        let start = (acting + 1).saturating_sub(count).min(view.foes.len() - count);
        let shown = &view.foes[start..start + count];
        let fighters = |rows: &[Foes]| rows.iter().map(|foes| foes.count).sum::<usize>();
        let more = fighters(&view.foes) - fighters(shown);
        let more = (more > 0).then(|| say!(view.lang, "players-more", count = more));

        let height = ((room / count.max(1)) as u16).clamp(1, tallest);
        for (row, place) in FoeRow::column(shown).zip(rows(area, height)) {
            row.render(place, buffer);
        }
        let [_, below] =
            Layout::vertical([Constraint::Length(count as u16 * height), Constraint::Fill(1)])
                .areas(area);
        let lines: Vec<_> = more.into_iter().chain(fallen).map(Line::raw).collect();
        Paragraph::new(lines).style(theme::FAINT).render(below, buffer);
    }
}

fn rows(area: Rect, height: u16) -> impl Iterator<Item = Rect> {
    area.rows().step_by(height.into()).map(move |row| Rect { height, ..row }.intersection(area))
}
