//! Bringing a frame to the terminal, by sending only the cells that have changed.

use ratatui::backend::Backend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::canvas::{Canvas, Row};
use super::fit;

pub struct Painter<B> {
    pub backend: B,
    has_colour: bool,
    /// `None` until the terminal has been measured and cleared.
    size: Option<Size>,
    shown: Canvas,
    next: Canvas,
}

impl<B: Backend> Painter<B> {
    pub fn new(backend: B, has_colour: bool) -> Self {
        Self { backend, has_colour, size: None, shown: Canvas::default(), next: Canvas::default() }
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
        for (y, (shown, next)) in self.shown.rows().iter().zip(self.next.rows()).enumerate() {
            if shown != next {
                set_cells(shown, self.has_colour, &mut old);
                set_cells(next, self.has_colour, &mut new);
                self.backend.draw(
                    changes(&old.content, &new.content).map(|(x, cell)| (x, y as u16, cell)),
                )?;
            }
        }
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
        self.shown.clear(size);
        self.backend.clear()?;
        Ok(size)
    }
}

fn set_cells(row: &Row, has_colour: bool, cells: &mut Buffer) {
    cells.reset();
    for (x, style, text) in row.pieces() {
        let style = if has_colour { style } else { Style { fg: None, bg: None, ..style } };
        if fit::is_simple(text) {
            for (cell, c) in cells.content[x.into()..].iter_mut().zip(text.chars()) {
                cell.set_char(c).set_style(style);
            }
        } else {
            cells.set_string(x, 0, text, style);
        }
    }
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
        set_cells(&canvas.rows()[0], true, &mut cells);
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
