//! The initiative column.

mod row;
mod tail;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{List, ListItem, ListState, Padding, StatefulWidget, Widget};

use crate::engine::FighterId;
use crate::session::Session;
use crate::text::{Narrator, say};
use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::labels::Labels;
use crate::tui::{theme, widgets};
use crate::view::{self, ColumnRow};
use row::Rows;

/// From this width a fighter may take two lines, if the height allows it.
const ROOMY_WIDTH: u16 = 56;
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
    /// The height at which every fighter has two lines, or else one, borders included.
    pub fn height(rows: &[ColumnRow], room: Rect) -> u16 {
        let fighters = rows.iter().filter(|row| row.fighter().is_some()).count();
        let height = |lines| u16::try_from(lines + 2).unwrap_or(u16::MAX);
        let roomy = height(rows.len() + fighters);
        if room.width >= ROOMY_WIDTH && roomy <= room.height { roomy } else { height(rows.len()) }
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
        let shown = view::in_view(self.rows, &self.kept(inner.height.into()), inner.height.into());
        let count_in = |rows: &mut dyn Iterator<Item = &ColumnRow>| {
            rows.filter(|row| row.fighter().is_some()).count()
        };
        let visible: Vec<_> = shown.iter().map(|place| &self.rows[*place]).collect();
        let unseen = count_in(&mut self.rows.iter()) - count_in(&mut visible.iter().copied());
        if unseen > 0 {
            block = block.title_bottom(widgets::footnote(say!(lang, "pane-more", count = unseen)));
        }
        block.render(area, buffer);
        hotspots.add(area, Spot::Initiative);

        let is_roomy = usize::from(Self::height(self.rows, area)) > self.rows.len() + 2;
        let rows = Rows::new(&self, Labels::of(fight), &visible, inner.width.into(), is_roomy);
        let items: Vec<_> = visible.iter().map(|row| ListItem::new(rows.lines(row))).collect();
        let mut y = inner.y;
        for (at, item) in items.iter().enumerate() {
            let height = item.height() as u16;
            if let Some(who) = visible[at].fighter() {
                hotspots.add(Rect { y, height, ..inner }, Spot::Fighter(who));
            }
            // The borders are broken where rows are left out.
            if at > 0 && shown[at] > shown[at - 1] + 1 {
                for x in [area.left(), area.right().saturating_sub(1)] {
                    buffer.cell_mut((x, y)).map(|cell| cell.set_symbol("┆"));
                }
            }
            y += height;
        }
        let actor = self.focus.actor;
        let acting = visible.iter().position(|row| actor.is_some() && row.fighter() == actor);
        let band = actor.map_or(theme::PLAIN, |who| theme::band(theme::side(fight, who)));
        let mut state = ListState::default().with_selected(acting);
        StatefulWidget::render(List::new(items).highlight_style(band), inner, buffer, &mut state);
    }
}
