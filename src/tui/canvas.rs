//! A frame as the panes draw it: pieces of styled text, row by row.
//!
//! Most of a frame is the same from one key to the next. Kept like this it is compared at a glance,
//! and only the rest is ever turned into cells.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use crate::fit;

#[derive(Default)]
pub struct Canvas {
    size: Size,
    rows: Vec<Row>,
    /// Hidden unless it is set.
    pub cursor: Option<Position>,
}

#[derive(Clone, Default)]
pub struct Row {
    text: String,
    /// Each piece's columns, style and part of the text. A later one covers an earlier.
    pieces: Vec<(Range<u16>, Style, Range<usize>)>,
}

#[derive(PartialEq)]
pub struct Piece<'a> {
    pub columns: Range<u16>,
    pub style: Style,
    pub text: &'a str,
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
            row.pieces.push((
                x..x + width as u16,
                style,
                row.text.len()..row.text.len() + text.len(),
            ));
            row.text.push_str(text);
        }
        x + width as u16
    }
}

impl Row {
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = Piece<'_>> + ExactSizeIterator {
        self.pieces.iter().map(|(columns, style, part)| Piece {
            columns: columns.clone(),
            style: *style,
            text: &self.text[part.clone()],
        })
    }

    /// The columns outside which the two rows are sure to look alike; `None` if they all do.
    pub fn difference(&self, other: &Self) -> Option<Range<u16>> {
        let is_same = |(own, other): &(Piece<'_>, Piece<'_>)| own == other;
        let first = self.pieces().zip(other.pieces()).take_while(is_same).count();
        let (own, others) = (self.pieces().skip(first), other.pieces().skip(first));
        let last = own.rev().zip(others.rev()).take_while(is_same).count();
        let differing =
            [self, other].into_iter().flat_map(|row| &row.pieces[first..row.pieces.len() - last]);
        differing
            .map(|(columns, ..)| columns.clone())
            .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
    }
}
