//! Some Windows consoles, Wine's among them, claim to obey escape codes and then print them.
//! For those, the codes that place text become calls to the console, and the colours are dropped.

use std::io::{self, Write};
use std::sync::LazyLock;

use crossterm::Command;
use crossterm::cursor::{self, Hide, MoveTo, Show};
use crossterm::terminal::{Clear, ClearType};

const ESCAPE: &str = "\x1b[";

/// A code that should do nothing moves the cursor only where it is taken for text.
pub static PRINTS_ESCAPES: LazyLock<bool> = LazyLock::new(|| {
    let has_moved = || {
        let before = cursor::position()?;
        write!(io::stdout(), "{ESCAPE}m")?;
        io::stdout().flush()?;
        io::Result::Ok(cursor::position()? != before)
    };
    crossterm::ansi_support::supports_ansi() && has_moved().unwrap_or(false)
});

pub struct Console;

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes);
        for (place, part) in text.split(ESCAPE).enumerate() {
            let end = part.find(|c: char| c.is_ascii_alphabetic()).filter(|_| place > 0);
            let (code, text) = part.split_at(end.map_or(0, |end| end + 1));
            obey(code)?;
            io::stdout().write_all(text.as_bytes())?;
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

fn obey(code: &str) -> io::Result<()> {
    let from_zero = |number: &str| number.parse::<u16>().unwrap_or(1).saturating_sub(1);
    match (code, code.strip_suffix('H').and_then(|place| place.split_once(';'))) {
        (_, Some((row, column))) => MoveTo(from_zero(column), from_zero(row)).execute_winapi(),
        ("2J" | "?1049l", _) => Clear(ClearType::All).execute_winapi(),
        ("?25h", _) => Show.execute_winapi(),
        ("?25l", _) => Hide.execute_winapi(),
        _ => Ok(()),
    }
}
