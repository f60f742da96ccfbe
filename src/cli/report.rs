//! Putting a report on a terminal: in colour, and redrawn in place while it changes.

use std::io::{self, IsTerminal, Write};

use crossterm::cursor::MoveToPreviousLine;
use crossterm::style::{ContentStyle, Print};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{QueueableCommand, queue};
use ratatui::backend::IntoCrossterm;
use ratatui::style::Style;
use unicode_truncate::UnicodeTruncateStr;

use super::wants_colour;
use crate::simulate::Danger;
use crate::tui::theme;
use crate::view::{ReportLine, ReportRole};

/// For a terminal that does not tell its size.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// The old Windows console would print escapes as they are, and so would a dumb terminal.
fn takes_escapes(is_terminal: bool) -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    is_terminal && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn has_colour(is_terminal: bool) -> bool {
    wants_colour() && takes_escapes(is_terminal)
}

pub fn styled(line: &ReportLine, has_colour: bool) -> String {
    if !has_colour {
        return line.text();
    }
    let piece = |(role, text): &(ReportRole, String)| {
        let style: ContentStyle = style_of(*role).into_crossterm();
        style.apply(text).to_string()
    };
    line.0.iter().map(piece).collect()
}

fn style_of(role: ReportRole) -> Style {
    match role {
        ReportRole::Plain => theme::PLAIN,
        ReportRole::Heading => theme::STRONG,
        ReportRole::Faint => theme::FAINT,
        ReportRole::Bar => theme::ACCENT,
        ReportRole::Hero => theme::HERO,
        ReportRole::Foe => theme::foe(0),
        ReportRole::Danger(Danger::Easy | Danger::Moderate) => theme::GOOD.bold(),
        ReportRole::Danger(Danger::Hard) => theme::WARNING.bold(),
        ReportRole::Danger(Danger::Even | Danger::Deadly) => theme::BAD.bold(),
    }
}

/// Lines on standard error, if that is a terminal. They are wiped when this is dropped.
#[derive(Default)]
pub struct LiveReport {
    /// How many are on the screen, above the cursor.
    height: u16,
}

impl LiveReport {
    /// Puts these lines in place of the last.
    pub fn show(&mut self, lines: impl FnOnce() -> Vec<ReportLine>) {
        if takes_escapes(io::stderr().is_terminal()) {
            // Figures that cannot be shown on the way still come at the end.
            let _ = self.draw(&lines());
        }
    }

    /// Only what fits is drawn: a line that wrapped, or scrolled away, could not be wiped.
    fn draw(&mut self, lines: &[ReportLine]) -> io::Result<()> {
        let size = terminal::size().ok().filter(|(columns, rows)| *columns > 0 && *rows > 0);
        let (columns, rows) = size.unwrap_or(USUAL_SIZE);
        let lines = &lines[..lines.len().min(usize::from(rows - 1))];
        let mut frame = Vec::new();
        if self.height > 0 {
            frame.queue(MoveToPreviousLine(self.height))?;
        }
        for line in lines {
            let text = styled(&cut(line, usize::from(columns)), wants_colour());
            queue!(frame, Clear(ClearType::CurrentLine), Print(text), Print("\r\n"))?;
        }
        frame.queue(Clear(ClearType::FromCursorDown))?;
        self.height = lines.len() as u16;
        io::stderr().write_all(&frame)
    }
}

impl Drop for LiveReport {
    fn drop(&mut self) {
        if self.height > 0 {
            let _ = self.draw(&[]);
        }
    }
}

fn cut(line: &ReportLine, mut columns: usize) -> ReportLine {
    let pieces = line.0.iter().map(|(role, text)| {
        let (kept, width) = text.unicode_truncate(columns);
        columns -= width;
        (*role, kept.to_owned())
    });
    ReportLine(pieces.collect())
}
