//! Bringing a frame to the terminal, by sending only the cells that have changed.

use ratatui::backend::Backend;
use ratatui::buffer;
use ratatui::layout::Size;

use super::canvas::{Canvas, Cell, Symbol};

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
    changed: Vec<(u16, u16, buffer::Cell)>,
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

        self.changed.clear();
        for ((old, new), y) in self.shown.rows().zip(self.next.rows()).zip(0..) {
            for x in changes(old, new) {
                let mut cell = buffer::Cell::EMPTY;
                match self.next.symbol(new[x]) {
                    Symbol::Char(c) => cell.set_char(c),
                    Symbol::Cluster(cluster) => cell.set_symbol(cluster),
                    Symbol::Covered => continue,
                };
                cell.modifier = new[x].modifier();
                cell.fg = if self.has_colour { new[x].colour() } else { cell.fg };
                self.changed.push((x as u16, y, cell));
            }
            if self.changed.len() > BATCH || y + 1 == size.height {
                self.backend.draw(self.changed.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
                self.changed.clear();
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
        if !self.shown.area().is_empty() {
            self.backend.clear()?;
        }
        self.shown.clear(size);
        Ok(size)
    }
}

/// The columns of a row to draw again.
fn changes(old: &[Cell], new: &[Cell]) -> impl Iterator<Item = usize> {
    let differs = |x: usize| old.get(x).zip(new.get(x)).is_some_and(|(a, b)| !a.looks_like(*b));
    let mut is_drawing = false;
    (0..new.len()).filter(move |&x| {
        // Drawing one cell again is cheaper than moving the cursor past it.
        is_drawing = differs(x) || (is_drawing && differs(x + 1));
        is_drawing
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use ratatui::backend::TestBackend;
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    fn paint(painter: &mut Painter<TestBackend>, texts: &[(u16, &str)]) {
        let draw = |canvas: &mut Canvas| {
            for (x, text) in texts {
                canvas.put(text, Style::new(), *x, canvas.area());
            }
        };
        painter.paint(draw).unwrap();
    }

    fn painted(texts: &[(u16, &str)]) -> Painter<TestBackend> {
        let mut painter = Painter::new(TestBackend::new(6, 1), true);
        paint(&mut painter, texts);
        painter
    }

    /// What a terminal would show: a wide symbol hides the cells after it.
    fn visible(painter: &Painter<TestBackend>) -> String {
        let (cells, mut text) = (&painter.backend.buffer().content, String::new());
        let mut x = 0;
        while let Some(cell) = cells.get(x) {
            text += cell.symbol();
            x += crate::fit::width(cell.symbol());
        }
        text
    }

    #[test]
    fn text_is_set_as_ratatui_sets_it() {
        for text in ["Ёж → 12345", "a火b", "a火竜火竜", "е\u{308}ж", "a\u{1b}b", "\u{301}a", "👨‍👩‍👧!"]
        {
            let mut expected = Buffer::empty(Rect::new(0, 0, 6, 1));
            expected.set_string(0, 0, text, Style::new());
            assert_eq!(*painted(&[(0, text)]).backend.buffer(), expected);
        }
    }

    #[test]
    fn only_what_has_changed_is_drawn() {
        let [old, new] = ["a火bc", "a火xc"].map(|text| painted(&[(0, text)]).shown);
        let row = |canvas: &Canvas| canvas.rows().next().unwrap().to_vec();
        assert_eq!(changes(&row(&old), &row(&new)).collect::<Vec<_>>(), [3]);
    }

    #[test]
    fn a_wide_symbol_that_is_half_written_over_goes_altogether() {
        assert_eq!(visible(&painted(&[(0, "火竜火"), (1, "ab")])), " ab 火");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn a_frame_leaves_nothing_of_the_one_before(
            frames in prop::collection::vec(("[ab 火竜\u{301}]{0,6}", 0..6_u16, "[a火]{0,2}"), 2..5),
        ) {
            let mut painter = painted(&[]);
            for (text, x, over) in &frames {
                let texts = [(0, text.as_str()), (*x, over.as_str())];
                paint(&mut painter, &texts);
                prop_assert_eq!(visible(&painter), visible(&painted(&texts)));
            }
        }
    }
}
