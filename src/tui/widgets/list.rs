//! A list of any length with a cursor, of which only the rows in view are ever built.

use std::cell::Cell;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{
    HighlightSpacing, Row, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Table,
    TableState, Widget,
};

use crate::tui::event::{Gesture, Mouse};
use crate::tui::keymap::Action;
use crate::tui::theme;

/// How far a page key moves in a list that has not been drawn, or is very short.
const LEAST_PAGE: usize = 4;

/// Where the cursor is, and what was in view when the list was last drawn.
#[derive(Default)]
pub struct ListCursor {
    pub place: usize,
    top: Cell<usize>,
    area: Cell<Rect>,
}

impl ListCursor {
    /// Tells whether the action is one that moves.
    pub fn step(&mut self, action: Action, length: usize) -> bool {
        let page = usize::from(self.area.get().height).max(LEAST_PAGE);
        moved(self.place, length, page, action).map(|place| self.place = place).is_some()
    }

    /// The wheel moves the cursor, and a click puts it on a row. Tells whether either has happened.
    pub fn point(&mut self, mouse: Mouse, length: usize) -> bool {
        let area = self.area.get();
        let place = match mouse.gesture {
            Gesture::WheelUp => self.place.checked_sub(1),
            Gesture::WheelDown => Some(self.place + 1),
            Gesture::Click => area
                .contains(mouse.position)
                .then(|| self.top.get() + usize::from(mouse.position.y - area.y)),
        };
        place.filter(|place| *place < length).map(|place| self.place = place).is_some()
    }

    /// Scrolls no further than it must to keep the cursor in view.
    fn window(&self, length: usize, area: Rect) -> Range<usize> {
        let height = usize::from(area.height);
        let top = self.top.get().min(self.place).max((self.place + 1).saturating_sub(height));
        let top = top.min(length.saturating_sub(height));
        self.top.set(top);
        self.area.set(area);
        top..length.min(top + height)
    }
}

/// Where an action takes a cursor. The arrows go round from one end to the other.
pub fn moved(place: usize, length: usize, page: usize, action: Action) -> Option<usize> {
    let last = length.saturating_sub(1);
    Some(match action {
        Action::Previous => place.checked_sub(1).unwrap_or(last),
        Action::Next if place >= last => 0,
        Action::Next => place + 1,
        Action::PageUp => place.saturating_sub(page),
        Action::PageDown => (place + page).min(last),
        Action::First => 0,
        Action::Last => last,
        _ => return None,
    })
}

/// The lines in view of a text that is scrolled by `top`, which is first kept within the text.
pub fn scrolled(top: &Cell<usize>, length: usize, height: usize) -> Range<usize> {
    top.set(top.get().min(length.saturating_sub(height)));
    top.get()..length.min(top.get() + height)
}

pub struct ListView<'a, F> {
    pub cursor: &'a ListCursor,
    pub length: usize,
    pub widths: &'a [Constraint],
    /// Builds the row at a place in the list.
    pub row: F,
}

impl<'a, F: Fn(usize) -> Row<'a>> Widget for ListView<'_, F> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.render_with(true, area, buffer);
    }
}

impl<'a, F: Fn(usize) -> Row<'a>> ListView<'_, F> {
    /// Of several lists on one screen, only the one that has the keys shows its cursor.
    pub fn render_with(self, has_keys: bool, area: Rect, buffer: &mut Buffer) {
        let shown = self.cursor.window(self.length, area);
        let bar_width = u16::from(shown.len() < self.length);
        let [rows, bar] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(bar_width)]).areas(area);
        let table = Table::new(shown.clone().map(self.row), self.widths)
            .column_spacing(2)
            .highlight_symbol("▶ ")
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme::CURSOR);
        let selected = self.cursor.place.checked_sub(shown.start).filter(|_| has_keys);
        StatefulWidget::render(table, rows, buffer, &mut TableState::new().with_selected(selected));
        ScrollMark { shown, length: self.length }.render(bar, buffer);
    }
}

/// A thumb in the rightmost column of an area, if only a part of something is in view.
pub struct ScrollMark {
    pub shown: Range<usize>,
    pub length: usize,
}

impl Widget for ScrollMark {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() || self.shown.len() >= self.length {
            return;
        }
        let mut state = ScrollbarState::new(self.length - self.shown.len() + 1)
            .position(self.shown.start)
            .viewport_content_length(self.shown.len());
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_symbol("┃")
            .thumb_style(theme::ACCENT.not_dim())
            .render(area, buffer, &mut state);
    }
}
