//! A frame as the panes draw it: pieces of styled text, row by row.
//!
//! Most rows are the same from one key to the next. Kept like this they are compared at a glance,
//! and only the others are ever turned into cells.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::fit;

#[derive(Default)]
pub struct Canvas {
    size: Size,
    rows: Vec<Row>,
    /// Hidden unless it is set.
    pub cursor: Option<Position>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Row {
    text: String,
    /// Each piece's column, style and part of the text. A later one covers an earlier.
    pieces: Vec<(u16, Style, Range<usize>)>,
}

impl Canvas {
    pub fn area(&self) -> Rect {
        Rect::from((Position::ORIGIN, self.size))
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Makes it blank, at this size.
    pub fn clear(&mut self, size: Size) {
        (self.size, self.cursor) = (size, None);
        self.rows.resize(size.height.into(), Row::default());
        for row in &mut self.rows {
            row.text.clear();
            row.pieces.clear();
        }
    }

    /// Writes as much of the text as fits from `x` in the top row of `area`, and tells where it ended.
    pub fn put(&mut self, text: &str, style: Style, x: u16, area: Rect) -> u16 {
        let room = area.right().min(self.size.width).saturating_sub(x);
        let (text, width) = fit::beginning(text, room.into());
        if let Some(row) = self.rows.get_mut(usize::from(area.y)).filter(|_| width > 0) {
            row.pieces.push((x, style, row.text.len()..row.text.len() + text.len()));
            row.text.push_str(text);
        }
        x + width as u16
    }
}

impl Row {
    pub fn pieces(&self) -> impl Iterator<Item = (u16, Style, &str)> {
        self.pieces.iter().map(|(x, style, part)| (*x, *style, &self.text[part.clone()]))
    }
}
