//! The initiative column.

mod row;
mod tail;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Padding, StatefulWidget, Widget};

use crate::engine::FighterId;
use crate::session::Session;
use crate::text::{Narrator, say};
use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::labels::Labels;
use crate::tui::theme;
use crate::tui::widgets::{self, text};
use crate::view::{self, ColumnRow};
use row::Rows;

/// The heroes stay in view only if they leave this many rows.
const ROWS_FOR_OTHERS: usize = 3;

pub struct Initiative<'a> {
    pub session: &'a Session,
    pub narrator: Narrator<'a>,
    pub rows: &'a [ColumnRow],
    pub focus: Focus,
}

/// Those who are in view however long the order is.
#[derive(Clone, Copy)]
pub struct Focus {
    /// Whom the GM is looking at or picking.
    pub pointed: Option<FighterId>,
    pub actor: Option<FighterId>,
    pub asked: Option<FighterId>,
    pub next: Option<FighterId>,
}

impl Focus {
    /// The most important first.
    pub fn fighters(self) -> Vec<FighterId> {
        [self.pointed, self.actor, self.asked, self.next].into_iter().flatten().collect()
    }
}

impl Initiative<'_> {
    /// The height at which every row is shown, borders included.
    pub fn height(rows: &[ColumnRow]) -> u16 {
        u16::try_from(rows.len() + 2).unwrap_or(u16::MAX)
    }

    /// The focus, and then the heroes, unless they would leave no room for anyone else.
    fn kept(&self, height: usize) -> Vec<FighterId> {
        let fight = self.narrator.fight;
        let mut heroes: Vec<_> = self.rows.iter().filter_map(ColumnRow::fighter).collect();
        heroes.retain(|who| fight.is_player(*who) && fight.fighter(*who).bond.is_none());
        let mut kept = self.focus.fighters();
        if heroes.len() + ROWS_FOR_OTHERS <= height {
            kept.extend(heroes);
        }
        kept
    }
}

impl StatefulWidget for Initiative<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let Narrator { lang, fight } = self.narrator;
        let mut block = widgets::pane(&say!(lang, "phase-initiative")).padding(Padding::ZERO);
        let inner = block.inner(area);
        let height = usize::from(inner.height);
        // Where room is short the headings of groups go first.
        let is_short = self.rows.len() > height;
        let is_kept = |row: &&ColumnRow| !is_short || !matches!(row, ColumnRow::Group { .. });
        let listed: Vec<_> = self.rows.iter().filter(is_kept).cloned().collect();
        let shown = view::in_view(&listed, &self.kept(height), height);
        let count_in = |rows: &mut dyn Iterator<Item = &ColumnRow>| {
            rows.filter(|row| row.fighter().is_some()).count()
        };
        let visible: Vec<_> = shown.iter().map(|place| &listed[*place]).collect();
        let unseen = count_in(&mut self.rows.iter()) - count_in(&mut visible.iter().copied());
        if unseen > 0 {
            block = block.title_bottom(widgets::footnote(say!(lang, "pane-more", count = unseen)));
        }
        block.render(area, buffer);
        hotspots.add(area, Spot::Initiative);

        let rows = Rows::new(&self, Labels::of(fight), &visible, inner.width.into());
        for (at, (row, line)) in visible.iter().zip(inner.rows()).enumerate() {
            text::draw([&rows.line(row)], line, buffer);
            if let Some(who) = row.fighter() {
                hotspots.add(line, Spot::Fighter(who));
                if self.focus.actor == Some(who) {
                    buffer.set_style(line, theme::band(theme::side(fight, who)));
                }
            }
            // The borders are broken where rows are left out.
            if at > 0 && shown[at] > shown[at - 1] + 1 {
                for x in [area.left(), area.right().saturating_sub(1)] {
                    buffer.cell_mut((x, line.y)).map(|cell| cell.set_symbol("┆"));
                }
            }
        }
    }
}
