//! The end of a fight: each fighter's figures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use crate::engine::{FighterId, Status};
use crate::text::{Narrator, say};
use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::theme;
use crate::tui::widgets::{self, ScrollMark, text};
use crate::view::{self, Tally};

const LONGEST_NAME: usize = 28;
const SHORTEST_NAME: usize = 8;
const LONGEST_BAR: usize = 40;
const NARROWEST_COLUMN: usize = 7;

pub struct FiguresPane<'a> {
    pub narrator: Narrator<'a>,
    pub tallies: Vec<(FighterId, Tally)>,
    pub hotspots: &'a mut Hotspots,
}

impl FiguresPane<'_> {
    /// With the headings and the borders.
    pub fn height(&self) -> u16 {
        u16::try_from(self.tallies.len() + 3).unwrap_or(u16::MAX)
    }
}

impl Widget for FiguresPane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Narrator { lang, fight } = self.narrator;
        let block = widgets::pane(&say!(lang, "tally-title"));
        let inner = block.inner(area);
        let length = self.tallies.len();
        let height = usize::from(inner.height).saturating_sub(1);
        let shown = widgets::scrolled(&mut self.hotspots.card_top, length, height);

        let headings = [say!(lang, "tally-hp")].into_iter().chain(Tally::headings(lang));
        let headings: Vec<_> = headings.collect();
        let widths: Vec<_> =
            headings.iter().map(|heading| text::width(heading).max(NARROWEST_COLUMN)).collect();
        let taken = widths.iter().sum::<usize>() + widths.len();
        let room = usize::from(inner.width).saturating_sub(taken);
        let names = self.tallies[shown.clone()].iter().map(|(who, _)| self.narrator.fighter(*who));
        let names = names.map(|name| text::width(&name)).max().unwrap_or(0);
        let names = names.min(room).clamp(SHORTEST_NAME, LONGEST_NAME);
        // What is left over goes to wider columns, and then to a bar of the damage dealt.
        let spare = room.saturating_sub(names);
        let spacing = 1 + (spare / widths.len()).min(2);
        let bar = spare.saturating_sub((spacing - 1) * widths.len() + spacing).min(LONGEST_BAR);
        let best: [u64; 6] = std::array::from_fn(|column| {
            self.tallies.iter().map(|(_, tally)| tally.figures()[column]).max().unwrap_or(0)
        });
        let rows = self.tallies[shown.clone()].iter().map(|&(who, tally)| {
            let fighter = fight.fighter(who);
            let name = text::cut_name(&self.narrator.fighter(who), names);
            let health = match fighter.status {
                Status::Down if fight.is_player(who) => theme::ALARM,
                Status::Down | Status::Left => theme::FAINT,
                Status::Standing | Status::Waiting | Status::Absent => theme::health(fighter),
            };
            let health = Line::styled(view::final_health(fighter, lang), health);
            let figures =
                tally.figures().into_iter().zip(best).map(|(figure, best)| match figure {
                    0 => Line::styled("·", theme::FAINT),
                    _ if figure == best => Line::styled(figure.to_string(), theme::HEADING),
                    _ => Line::from(figure.to_string()),
                });
            let cells = [health].into_iter().chain(figures).map(Line::right_aligned);
            let side = theme::side(fight, who);
            let dealt = (tally.dealt * bar as u64).div_ceil(best[0].max(1));
            let dealt = Line::styled("■".repeat(dealt as usize), side);
            Row::new([Line::styled(name, side)].into_iter().chain(cells).chain([dealt]))
        });
        let headings = headings.into_iter().map(|heading| Line::from(heading).right_aligned());
        let first = Line::from(say!(lang, "tally-fighter"));
        let last = (bar >= NARROWEST_COLUMN).then(|| Line::from(say!(lang, "tally-dealt")));
        let header = Row::new([first].into_iter().chain(headings).chain(last));
        let widths = [names]
            .into_iter()
            .chain(widths)
            .chain((bar > 0).then_some(bar))
            .map(|width| Constraint::Length(width as u16));
        let table = Table::new(rows, widths)
            .column_spacing(spacing as u16)
            .header(header.style(theme::STRONG));
        table.block(block).render(area, buffer);
        ScrollMark { shown, length }.render(widgets::rail(area), buffer);
        self.hotspots.add(area, Spot::Card);
    }
}
