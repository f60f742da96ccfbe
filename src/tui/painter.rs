//! Bringing a frame to the terminal, by sending only the cells that have changed.

use std::ops::Range;

use ratatui::backend::Backend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::canvas::{Canvas, Piece, Row};
use crate::fit;

/// Cells go to the backend about this many at a time: it resets the style after each lot, and
/// room for a whole frame of them would cost more than that.
const BATCH: usize = 200;

pub struct Painter<B> {
    pub backend: B,
    has_colour: bool,
    /// `None` until the terminal has been measured.
    size: Option<Size>,
    shown: Canvas,
    next: Canvas,
    changed: Vec<(u16, u16, Cell)>,
}

impl<B: Backend> Painter<B> {
    /// The terminal must be blank.
    pub fn new(backend: B, has_colour: bool) -> Self {
        Self {
            backend,
            has_colour,
            size: None,
            shown: Canvas::default(),
            next: Canvas::default(),
            changed: Vec::new(),
        }
    }

    /// The next frame is drawn from nothing, at whatever size the terminal then has.
    pub fn forget(&mut self) {
        self.size = None;
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Canvas)) -> Result<(), B::Error> {
        let size = self.measure()?;
        self.next.clear(size);
        draw(&mut self.next);

        let blank = Buffer::empty(Rect::new(0, 0, size.width, 1));
        let (mut old, mut new) = (blank.clone(), blank);
        let rows = self.shown.rows().iter().zip(self.next.rows()).zip(0..);
        let differing =
            rows.filter_map(|((shown, next), y)| Some((shown, next, y, shown.difference(next)?)));
        self.changed.clear();
        for (shown, next, y, columns) in differing {
            let old = cells_of(shown, &columns, self.has_colour, &mut old);
            let new = cells_of(next, &columns, self.has_colour, &mut new);
            self.changed
                .extend(changes(old, new).map(|(x, cell)| (columns.start + x, y, cell.clone())));
            if self.changed.len() > BATCH {
                self.backend.draw(self.changed.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
                self.changed.clear();
            }
        }
        self.backend.draw(self.changed.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
        match self.next.cursor {
            Some(cursor) => {
                self.backend.set_cursor_position(cursor)?;
                self.backend.show_cursor()?;
            }
            None => self.backend.hide_cursor()?,
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.backend.flush()
    }

    fn measure(&mut self) -> Result<Size, B::Error> {
        if let Some(size) = self.size {
            return Ok(size);
        }
        let size = *self.size.insert(self.backend.size()?);
        if !self.shown.rows().is_empty() {
            self.backend.clear()?;
        }
        self.shown.clear(size);
        Ok(size)
    }
}

/// The cells of these columns of a row, worked out in `room`.
fn cells_of<'a>(
    row: &Row,
    columns: &Range<u16>,
    has_colour: bool,
    room: &'a mut Buffer,
) -> &'a [Cell] {
    let wanted = usize::from(columns.start)..usize::from(columns.end);
    room.content[wanted.clone()].iter_mut().for_each(Cell::reset);
    let overlaps =
        |piece: &Piece<'_>| piece.columns.start < columns.end && columns.start < piece.columns.end;
    for Piece { columns, style, text } in row.pieces().filter(overlaps) {
        let style = if has_colour { style } else { Style { fg: None, bg: None, ..style } };
        if fit::is_simple(text) {
            for (cell, c) in room.content[columns.start.into()..].iter_mut().zip(text.chars()) {
                cell.set_char(c).set_style(style);
            }
        } else {
            room.set_string(columns.start, 0, text, style);
        }
    }
    &room.content[wanted]
}

fn changes<'a>(old: &'a [Cell], new: &'a [Cell]) -> impl Iterator<Item = (u16, &'a Cell)> {
    let differs = |x: usize| {
        let look = |cell: &'a Cell| (cell.fg, cell.modifier, cell.symbol());
        old.get(x).map(look) != new.get(x).map(look)
    };
    // A wide character hides the cell after it, which must be drawn again once it is gone.
    let (mut hidden_until, mut stale_until, mut is_drawing) = (0, 0, false);
    new.iter().enumerate().filter_map(move |(x, cell)| {
        // Drawing one cell again is cheaper than moving the cursor past it.
        is_drawing =
            x >= hidden_until && (x < stale_until || differs(x) || (is_drawing && differs(x + 1)));
        if is_drawing {
            stale_until = stale_until.max(x + fit::width(old[x].symbol()));
            hidden_until = x + fit::width(cell.symbol());
        }
        is_drawing.then_some((x as u16, cell))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Buffer {
        let (mut canvas, mut cells) = (Canvas::default(), Buffer::empty(Rect::new(0, 0, 6, 1)));
        canvas.clear(Size::new(6, 1));
        canvas.put(text, Style::new(), 0, canvas.area());
        cells_of(&canvas.rows()[0], &(0..6), true, &mut cells);
        cells
    }

    fn redrawn(old: &str, new: &str) -> Vec<(u16, String)> {
        let (old, new) = (cells(old), cells(new));
        changes(&old.content, &new.content).map(|(x, cell)| (x, cell.symbol().into())).collect()
    }

    #[test]
    fn text_is_set_as_ratatui_sets_it() {
        for text in ["Ёж → 12345", "a火b", "火竜火竜", "е\u{308}ж", "a\u{1b}b"] {
            let mut expected = Buffer::empty(Rect::new(0, 0, 6, 1));
            expected.set_string(0, 0, text, Style::new());
            assert_eq!(cells(text), expected);
        }
    }

    #[test]
    fn only_what_has_changed_is_drawn() {
        assert_eq!(redrawn("a火bc", "a火xc"), [(3, "x".into())]);
    }

    #[test]
    fn the_cell_behind_a_wide_character_is_skipped_and_later_restored() {
        assert_eq!(redrawn("abc", "火c"), [(0, "火".into())]);
        assert_eq!(redrawn("火c", "a c"), [(0, "a".into()), (1, " ".into())]);
    }
}
