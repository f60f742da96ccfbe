//! A terminal emulator, fed by the very painter and backend that feed a real one.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use crate::tui::canvas::Canvas;
use crate::tui::painter::Painter;

pub struct Monitor {
    painter: Painter<CrosstermBackend<Wire>>,
    emulator: Rc<RefCell<vt100::Parser>>,
}

struct Wire(Rc<RefCell<vt100::Parser>>);

/// Each cell's text, colour, and whether it is bold, faint and reversed; row by row.
#[derive(Debug, PartialEq)]
pub struct Picture(Vec<Vec<(String, vt100::Color, [bool; 3])>>);

impl Monitor {
    pub fn new(width: u16, height: u16) -> Self {
        let [rows, columns] = [height, width].map(|size| size.try_into().unwrap());
        let emulator = Rc::new(RefCell::new(vt100::Parser::new(rows, columns, 0)));
        let mut painter = Painter::new(CrosstermBackend::new(Wire(Rc::clone(&emulator))), true);
        painter.start_on_blank(Size::new(width, height));
        Self { painter, emulator }
    }

    pub fn show(&mut self, draw: impl FnOnce(&mut Canvas)) -> Picture {
        self.painter.paint(draw).unwrap();
        let emulator = self.emulator.borrow();
        let (screen, (height, width)) = (emulator.screen(), emulator.screen().size());
        let row = |y| {
            let cells = (0..width.get()).map(|x| screen.cell(y, x).unwrap());
            let look = |cell: &vt100::Cell| {
                let text = if cell.has_contents() { cell.contents() } else { " " };
                (text.to_owned(), cell.fgcolor(), [cell.bold(), cell.dim(), cell.inverse()])
            };
            cells.filter(|cell| !cell.is_wide_continuation()).map(look).collect()
        };
        Picture((0..height.get()).map(row).collect())
    }
}

impl Picture {
    pub fn contents(&self) -> String {
        let rows = self.0.iter().map(|row| row.iter().map(|cell| &*cell.0).collect::<String>());
        rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().process(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
