//! The list in the question's box: options, a menu or targets, down one column after another.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::panel::{Item, List, ListShape};
use crate::tui::theme;
use crate::tui::widgets::text;

const FEWEST_ROWS: usize = 3;

pub struct ItemList<'a> {
    list: &'a List<'a>,
    columns: usize,
    column_height: usize,
    /// Of the items that have a row each.
    shown: Range<usize>,
    /// The items that share the last row.
    minor: Range<usize>,
}

pub fn rows_wanted(list: &List<'_>) -> usize {
    match list.shape {
        ListShape::Options { minor } => list.length - minor + minor.min(1),
        ListShape::Rows(rows) => rows,
        ListShape::Columns(_) => list.length.min(FEWEST_ROWS),
    }
}

impl<'a> ItemList<'a> {
    pub fn new(list: &'a List<'a>, area: Rect) -> Self {
        let minor = if let ListShape::Options { minor } = list.shape { minor } else { 0 };
        let length = list.length - minor;
        let rows = usize::from(area.height).saturating_sub(minor.min(1)).max(1);
        let columns = match list.shape {
            ListShape::Options { .. } | ListShape::Rows(_) => 1,
            ListShape::Columns(width) => {
                length.div_ceil(rows).min((area.width / width).into()).max(1)
            }
        };
        let column_height = rows.min(length.div_ceil(columns)).max(1);
        // The last page is filled up from the one before.
        let page = column_height * columns;
        let step = if columns > 1 { column_height } else { 1 };
        let last = length.saturating_sub(page).next_multiple_of(step);
        let start = (list.cursor.unwrap_or(0) / page * page).min(last);
        let shown = start..length.min(start + page);
        Self { list, columns, column_height, shown, minor: length..list.length }
    }

    /// Such as `9–16 / 40`, if not all are in view.
    pub fn paging(&self) -> Option<String> {
        let Range { start, end } = self.shown;
        let length = self.minor.start;
        (self.shown.len() < length).then(|| format!("{}–{end} / {length}", start + 1))
    }

    fn render_column(
        &self,
        items: &[(usize, Item)],
        area: Rect,
        buffer: &mut Buffer,
        hotspots: &mut Hotspots,
    ) {
        let widths = ItemWidths::of(items.iter().map(|(_, item)| item), area.width.into());
        for ((place, item), row) in items.iter().zip(area.rows()) {
            let is_current = self.list.cursor == Some(*place);
            text::draw([&line(item, is_current, widths, row.width.into())], row, buffer);
            // The fight's own options stay quiet, so that the request is what stands out.
            if is_current && !matches!(self.list.shape, ListShape::Options { .. }) {
                buffer.set_style(row, theme::CURSOR);
            }
            hotspots.add(row, Spot::Item(*place));
        }
    }

    fn render_minor(&self, mut row: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        for place in self.minor.clone() {
            let item = Item { detail: String::new(), ..(self.list.item)(place) };
            let widths = ItemWidths::of([&item].into_iter(), row.width.into());
            let line = line(&item, self.list.cursor == Some(place), widths, row.width.into());
            let width = row.width.min(line.width() as u16);
            text::draw([&line], row, buffer);
            hotspots.add(Rect { width, ..row }, Spot::Item(place));
            row = Rect { x: row.x + width, width: row.width - width, ..row };
        }
    }
}

impl StatefulWidget for ItemList<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let area = area.intersection(buffer.area);
        let items: Vec<_> = self.shown.clone().map(|at| (at, (self.list.item)(at))).collect();
        let width = match self.list.shape {
            ListShape::Columns(width) => Constraint::Max(width + width / 2),
            ListShape::Options { .. } | ListShape::Rows(_) => Constraint::Fill(1),
        };
        let areas = Layout::horizontal(vec![width; self.columns]).spacing(1).split(area);
        for (column, area) in items.chunks(self.column_height).zip(&*areas) {
            self.render_column(column, *area, buffer, hotspots);
        }
        if let Some(row) = area.rows().nth(items.len()) {
            self.render_minor(row, buffer, hotspots);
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
    fn of<'a>(items: impl Iterator<Item = &'a Item>, room: usize) -> Self {
        let mut widths = Self::default();
        for item in items {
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
            format!("{cursor}{state}{}", text::pad(&item.key, widths.key + widths.key.min(1))),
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
