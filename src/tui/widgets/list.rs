//! A list of any length with a cursor, of which only the rows in view are ever built.

use std::ops::Range;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{
    HighlightSpacing, Row, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Table,
    TableState, Widget,
};

use crate::tui::event::{Gesture, Mouse};
use crate::tui::keymap::Action;
use crate::tui::theme;

/// How far a page key moves in a list that its host draws, or that is very short.
const LEAST_PAGE: usize = 8;

/// Where the cursor is, and what was in view when the list was last drawn.
#[derive(Default)]
pub struct ListCursor {
    pub place: usize,
    top: usize,
    area: Rect,
}

/// What the mouse has done to a list.
#[derive(PartialEq, Eq)]
pub enum Pointed {
    Elsewhere,
    Moved,
    /// A click on the row that the cursor was already on.
    Again,
}

impl ListCursor {
    /// Tells whether the action is one that moves.
    pub fn step(&mut self, action: Action, length: usize) -> bool {
        let page = usize::from(self.area.height).max(LEAST_PAGE);
        moved(self.place, length, page, action).map(|place| self.place = place).is_some()
    }

    /// Like [`step`](Self::step), past the rows that the cursor cannot rest on, such as headings.
    pub fn step_among<T>(&mut self, action: Action, rows: &[T], stops: fn(&T) -> bool) -> bool {
        if !self.step(action, rows.len()) {
            return false;
        }
        let is_upward = matches!(action, Action::Previous | Action::PageDown | Action::Last);
        let onward = if is_upward { Action::Previous } else { Action::Next };
        for _ in 0..rows.len() {
            if !stops(&rows[self.place]) {
                self.step(onward, rows.len());
            }
        }
        true
    }

    /// The wheel moves the cursor, and a click puts it on a row.
    pub fn point<T>(&mut self, mouse: Mouse, rows: &[T], stops: fn(&T) -> bool) -> Pointed {
        let stops = |place: &usize| rows.get(*place).is_some_and(stops);
        let place = match mouse.gesture {
            Gesture::WheelUp => (0..self.place).rfind(stops),
            Gesture::WheelDown => (self.place + 1..rows.len()).find(stops),
            Gesture::Click => (self.area.contains(mouse.position))
                .then(|| self.top + usize::from(mouse.position.y - self.area.y))
                .filter(stops),
        };
        match place.map(|place| std::mem::replace(&mut self.place, place)) {
            None => Pointed::Elsewhere,
            Some(before) if before == self.place => Pointed::Again,
            Some(_) => Pointed::Moved,
        }
    }

    /// Scrolls no further than it must to keep the cursor in view.
    pub fn window(&mut self, length: usize, area: Rect) -> ListWindow {
        let height = usize::from(area.height);
        let top = self.top.min(self.place).max((self.place + 1).saturating_sub(height));
        self.top = top.min(length.saturating_sub(height));
        self.area = area;
        let shown = self.top..length.min(self.top + height);
        ListWindow { shown, length, cursor: Some(self.place), area }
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
pub fn scrolled(top: &mut usize, length: usize, height: usize) -> Range<usize> {
    *top = length.saturating_sub(height).min(*top);
    *top..length.min(*top + height)
}

/// The part of a list that is in view.
pub struct ListWindow {
    shown: Range<usize>,
    length: usize,
    cursor: Option<usize>,
    pub area: Rect,
}

impl ListWindow {
    /// Of several lists on one screen, only the one that has the keys shows its cursor.
    pub fn with_cursor(self, has_keys: bool) -> Self {
        Self { cursor: self.cursor.filter(|_| has_keys), ..self }
    }

    /// `row` builds the row at a place in the list.
    pub fn draw<'a>(
        self,
        widths: &[Constraint],
        row: impl Fn(usize) -> Row<'a>,
        frame: &mut Frame<'_>,
    ) {
        let Self { shown, length, cursor, area } = self;
        let bar_width = u16::from(shown.len() < length);
        let [rows, bar] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(bar_width)]).areas(area);
        let table = Table::new(shown.clone().map(row), widths)
            .column_spacing(2)
            .highlight_symbol("▶ ")
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme::CURSOR);
        let selected = cursor.and_then(|place| place.checked_sub(shown.start));
        frame.render_stateful_widget(table, rows, &mut TableState::new().with_selected(selected));
        frame.render_widget(ScrollMark { shown, length }, bar);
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
