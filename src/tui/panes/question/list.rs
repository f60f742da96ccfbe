//! The list in the question's box: options, a menu or targets, down one column after another.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::panel::{Item, List, ListShape};
use crate::tui::theme;
use crate::tui::widgets::text;

/// With so many options, and too few rows, all but the first stand in pairs.
const FEWEST_PAIRED: usize = 7;
const FEWEST_ROWS: usize = 3;

pub struct ItemList<'a> {
    list: &'a List<'a>,
    /// How many items at the start have a whole row, above the columns.
    leading: usize,
    columns: usize,
    column_height: usize,
    shown: Range<usize>,
}

/// `spare` is how many rows the box has at its usual height.
pub fn rows_wanted(list: &List<'_>, spare: usize) -> usize {
    match list.shape {
        ListShape::Options if spare < FEWEST_PAIRED && list.length >= FEWEST_PAIRED => {
            1 + list.length / 2
        }
        ListShape::Options => list.length,
        ListShape::Rows(rows) => rows,
        ListShape::Columns(_) => list.length.min(FEWEST_ROWS),
    }
}

impl<'a> ItemList<'a> {
    pub fn new(list: &'a List<'a>, area: Rect) -> Self {
        let length = list.length;
        let rows = usize::from(area.height).max(1);
        let (leading, columns) = match list.shape {
            ListShape::Options if length > rows && rows > 1 => (1, 2),
            ListShape::Options | ListShape::Rows(_) => (0, 1),
            ListShape::Columns(width) => {
                (0, length.div_ceil(rows).min((area.width / width).into()).max(1))
            }
        };
        let column_height = (rows - leading).min((length - leading).div_ceil(columns)).max(1);
        // The last page is filled up from the one before.
        let page = leading + column_height * columns;
        let step = if columns > 1 { column_height } else { 1 };
        let last = length.saturating_sub(page).next_multiple_of(step);
        let start = (list.cursor.unwrap_or(0) / page * page).min(last);
        let shown = start..length.min(start + page);
        Self { list, leading, columns, column_height, shown }
    }

    /// Such as `9–16 / 40`, if not all are in view.
    pub fn paging(&self) -> Option<String> {
        let Range { start, end } = self.shown;
        let length = self.list.length;
        (self.shown.len() < length).then(|| format!("{}–{end} / {length}", start + 1))
    }

    fn render_column(
        &self,
        items: &[(usize, Item)],
        widths: ItemWidths,
        area: Rect,
        buffer: &mut Buffer,
        hotspots: &mut Hotspots,
    ) {
        for ((place, item), row) in items.iter().zip(area.rows()) {
            let is_current = self.list.cursor == Some(*place);
            line(item, is_current, widths, row.width.into()).render(row, buffer);
            // The fight's own options stay quiet, so that the request is what stands out.
            if is_current && self.list.shape != ListShape::Options {
                buffer.set_style(row, theme::CURSOR);
            }
            hotspots.add(row, Spot::Item(*place));
        }
    }
}

impl StatefulWidget for ItemList<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let area = area.intersection(buffer.area);
        let items: Vec<_> = self.shown.clone().map(|at| (at, (self.list.item)(at))).collect();
        let (leading, rest) = items.split_at(self.leading.min(items.len()));
        let heights = [Constraint::Length(leading.len() as u16), Constraint::Fill(1)];
        let [above, below] = Layout::vertical(heights).areas(area);
        let width = match self.list.shape {
            ListShape::Columns(width) => Constraint::Max(width + width / 2),
            ListShape::Options | ListShape::Rows(_) => Constraint::Fill(1),
        };
        let areas = Layout::horizontal(vec![width; self.columns]).spacing(1).split(below);
        for (place, (column, area)) in rest.chunks(self.column_height).zip(&*areas).enumerate() {
            let leading = if place == 0 { leading } else { &[] };
            let widths = ItemWidths::of(leading.iter().chain(column), area.width.into());
            self.render_column(leading, widths, above, buffer, hotspots);
            self.render_column(column, widths, *area, buffer, hotspots);
        }
        hotspots.column_height = if self.columns > 1 { self.column_height } else { 0 };
    }
}

#[derive(Clone, Copy, Default)]
struct ItemWidths {
    key: usize,
    label: usize,
    figures: usize,
}

impl ItemWidths {
    fn of<'a>(items: impl Iterator<Item = &'a (usize, Item)>, room: usize) -> Self {
        let mut widths = Self::default();
        for (_, item) in items {
            let is_alone = item.figures.is_empty() && item.detail.is_empty();
            let most = if is_alone { room } else { room / 2 };
            widths.key = widths.key.max(text::width(&item.key));
            widths.label = widths.label.max(text::width(&item.label).min(most));
            widths.figures = widths.figures.max(text::width(&item.figures));
        }
        widths
    }
}

fn line(item: &Item, is_current: bool, widths: ItemWidths, room: usize) -> Line<'static> {
    let cursor = if is_current { '▶' } else { ' ' };
    let state = match item {
        Item { is_greyed: true, .. } => '×',
        Item { is_marked: true, .. } => '✓',
        _ => ' ',
    };
    let label = text::pad(&text::cut_name(&item.label, widths.label), widths.label + 2);
    let figures = if item.figures.is_empty() { 0 } else { widths.figures + 2 };
    let line = Line::from(vec![
        Span::styled(
            format!("{cursor}{state}{}", text::pad(&item.key, widths.key + 1)),
            theme::KEY,
        ),
        Span::styled(label, if is_current { item.label_style.bold() } else { item.label_style }),
        Span::styled(text::pad(&item.figures, figures), theme::STRONG),
        Span::styled(item.detail.clone(), item.detail_style),
    ]);
    let mut line = text::cut_line(line, room);
    if item.is_greyed {
        line.spans.iter_mut().for_each(|span| span.style = theme::FAINT);
    }
    line
}
