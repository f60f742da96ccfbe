//! A frame being drawn, and bringing it to the terminal.
//!
//! ratatui's own text setting and comparing of frames treat every cell as if it might hold an
//! emoji, which was two thirds of the cost of a key. Here only the text that needs it pays for that.

use ratatui::backend::Backend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::fit;

#[derive(Default)]
pub struct Canvas {
    pub buffer: Buffer,
    /// Hidden unless it is set.
    pub cursor: Option<Position>,
}

impl Canvas {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }
}

/// Writes as much of the text as fits from `x` in a row, and tells where it ended.
pub fn put(text: &str, style: Style, x: u16, row: Rect, buffer: &mut Buffer) -> u16 {
    let row = row.intersection(buffer.area);
    let room = usize::from(row.right().saturating_sub(x));
    if room == 0 || row.is_empty() {
        return x;
    }
    if !fit::is_simple(text) {
        return buffer.set_stringn(x, row.y, text, room, style).0;
    }
    let start = buffer.index_of(x, row.y);
    let cells = buffer.content[start..start + room].iter_mut().zip(text.chars());
    x + cells.map(|(cell, c)| cell.set_char(c).set_style(style)).count() as u16
}

/// Keeps what the terminal shows, so as to send it only what has changed.
pub struct Painter<B> {
    pub backend: B,
    shown: Buffer,
    next: Canvas,
}

impl<B: Backend> Painter<B> {
    pub fn new(backend: B) -> Self {
        Self { backend, shown: Buffer::default(), next: Canvas::default() }
    }

    /// The next frame is drawn from nothing, at whatever size the terminal then has.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Canvas)) -> Result<(), B::Error> {
        if self.shown.area.is_empty() {
            self.shown = Buffer::empty(Rect::from((Position::ORIGIN, self.backend.size()?)));
            self.next.buffer = self.shown.clone();
            self.backend.clear()?;
        }
        draw(&mut self.next);
        self.backend.draw(changes(&self.shown, &self.next.buffer).into_iter())?;
        match self.next.cursor.take() {
            Some(cursor) => self
                .backend
                .set_cursor_position(cursor)
                .and_then(|()| self.backend.show_cursor())?,
            None => self.backend.hide_cursor()?,
        }
        self.backend.flush()?;
        std::mem::swap(&mut self.shown, &mut self.next.buffer);
        self.next.buffer.reset();
        Ok(())
    }
}

fn changes<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let is_same = |a: &Cell, b: &Cell| {
        (a.fg, a.bg, a.modifier) == (b.fg, b.bg, b.modifier)
            && a.symbol().bytes().eq(b.symbol().bytes())
    };
    let (mut changes, width) = (Vec::new(), usize::from(next.area.width).max(1));
    for (y, (old, new)) in shown.content.chunks(width).zip(next.content.chunks(width)).enumerate() {
        // A wide character hides the cell after it, which must be drawn again once it is gone.
        let (mut x, mut stale_until) = (0, 0);
        while x < new.len() {
            if x < stale_until || !is_same(&old[x], &new[x]) {
                changes.push((x as u16, y as u16, &new[x]));
                stale_until = stale_until.max(x + fit::width(old[x].symbol()));
                x += fit::width(new[x].symbol()).max(1);
            } else {
                x += 1;
            }
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn buffer(text: &str) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 6, 1));
        put(text, Style::new(), 0, buffer.area, &mut buffer);
        buffer
    }

    fn redrawn(old: &str, new: &str) -> Vec<(u16, String)> {
        changes(&buffer(old), &buffer(new))
            .into_iter()
            .map(|(x, _, cell)| (x, cell.symbol().into()))
            .collect()
    }

    #[test]
    fn text_is_set_as_ratatui_sets_it() {
        for text in ["Ёж → 12345", "a火b", "火竜火竜", "е\u{308}ж", "a\u{1b}b"] {
            let mut expected = Buffer::empty(Rect::new(0, 0, 6, 1));
            expected.set_string(0, 0, text, Style::new());
            assert_eq!(buffer(text), expected);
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
