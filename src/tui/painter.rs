//! Bringing a frame to the terminal, by sending only what has changed.

use ratatui::backend::Backend;
use ratatui::buffer;
use ratatui::layout::Size;

use super::canvas::{Canvas, Cell, Symbol};

/// Drawing this many cells again is cheaper than moving the cursor past them.
const BRIDGED: usize = 4;

pub struct Painter<B> {
    pub backend: B,
    has_colour: bool,
    size: Size,
    /// It has no rows while the terminal is blank.
    shown: Canvas,
    next: Canvas,
}

impl<B: Backend> Painter<B> {
    pub fn new(backend: B, has_colour: bool) -> Self {
        let (shown, next) = Default::default();
        Self { backend, has_colour, size: Size::ZERO, shown, next }
    }

    /// The next frame goes to a blank terminal of this size.
    pub fn start_on_blank(&mut self, size: Size) {
        (self.size, self.shown) = (size, Canvas::default());
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Canvas)) -> Result<(), B::Error> {
        self.next.clear(self.size);
        draw(&mut self.next);

        let runs = self.changed_runs();
        self.backend.draw(runs.iter().map(|(x, y, run)| (*x, *y, run)))?;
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

    /// Text of one style goes to the backend as a single wide cell, since it pays for each cell.
    fn changed_runs(&self) -> Vec<(u16, u16, buffer::Cell)> {
        let (mut runs, mut text, mut shown) = (Vec::new(), String::new(), self.shown.rows());
        let blank = vec![Cell::BLANK; self.size.width.into()];
        for (new, y) in self.next.rows().zip(0..) {
            let old = shown.next().unwrap_or(&blank);
            let cells = new.iter().zip(old).enumerate();
            let changed =
                cells.filter(|(_, (new, old))| !self.next.is_alike(**new, &self.shown, **old));
            let mut changed = changed.map(|(x, _)| x).peekable();
            while let Some(start) = changed.next() {
                let mut end = start + 1;
                let joins = |end: usize, x: usize| {
                    x - end <= BRIDGED && new[end..=x].iter().all(|cell| cell.runs_on(new[start]))
                };
                while let Some(x) = changed.next_if(|x| joins(end, *x)) {
                    end = x + 1;
                }
                text.clear();
                for cell in &new[start..end] {
                    match self.next.symbol(*cell) {
                        Symbol::Char(c) => text.push(c),
                        Symbol::Cluster(cluster) => text += cluster,
                        Symbol::Covered => {}
                    }
                }
                if !text.is_empty() {
                    runs.push((start as u16, y, self.run(&text, new[start])));
                }
            }
        }
        runs
    }

    fn run(&self, text: &str, look: Cell) -> buffer::Cell {
        let mut run = buffer::Cell::EMPTY;
        run.set_symbol(text).modifier = look.modifier();
        if self.has_colour {
            run.fg = look.colour();
        }
        run
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use ratatui::style::Style;

    use super::*;
    use crate::tui::tests::Monitor;
    use crate::tui::theme;

    fn draw<'a>(texts: &'a [(u16, &str, Style)]) -> impl FnOnce(&mut Canvas) + 'a {
        move |canvas| {
            for (x, text, style) in texts {
                canvas.put(text, *style, *x, canvas.area());
            }
        }
    }

    fn shown(texts: &[(u16, &str)]) -> String {
        let texts: Vec<_> = texts.iter().map(|(x, text)| (*x, *text, theme::PLAIN)).collect();
        Monitor::new(6, 1).show(draw(&texts)).contents()
    }

    #[test]
    fn text_is_cut_at_the_edge_and_nothing_in_it_is_obeyed() {
        assert_eq!(shown(&[(0, "Ёж → 12345")]), "Ёж → 1");
        assert_eq!(shown(&[(0, "a火竜火竜")]), "a火竜");
        assert_eq!(shown(&[(0, "е\u{308}ж")]), "е\u{308}ж");
        assert_eq!(shown(&[(0, "a\u{1b}[1mb")]), "a[1mb");
    }

    #[test]
    fn a_wide_symbol_that_is_half_written_over_goes_altogether() {
        assert_eq!(shown(&[(0, "火竜火"), (1, "ab")]), " ab 火");
    }

    #[test]
    fn only_what_has_changed_is_sent() {
        let size = Size::new(22, 1);
        let mut painter = Painter::new(ratatui::backend::TestBackend::new(22, 1), true);
        painter.start_on_blank(size);
        painter.paint(draw(&[(0, "a火bcd and then mor👍🏽", theme::PLAIN)])).unwrap();
        painter.next.clear(size);
        draw(&[(0, "a火xcy and then gor👍🏽", theme::PLAIN)])(&mut painter.next);
        let runs = painter.changed_runs();
        let sent: Vec<_> = runs.iter().map(|(x, _, run)| (*x, run.symbol())).collect();
        assert_eq!(sent, [(3, "xcy"), (16, "g")]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn a_frame_leaves_nothing_of_the_one_before(
            frames in prop::collection::vec(("[ab 火竜\u{301}]{0,9}", 0..9_u16, "[a火]{0,2}"), 2..5),
        ) {
            let mut monitor = Monitor::new(12, 1);
            for (text, x, over) in &frames {
                let texts = [(0, text.as_str(), theme::PLAIN), (*x, over.as_str(), theme::KEY)];
                let anew = Monitor::new(12, 1).show(draw(&texts));
                prop_assert_eq!(monitor.show(draw(&texts)), anew);
            }
        }
    }
}
