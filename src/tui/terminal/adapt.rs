//! Fitting a finished frame to what this terminal can show, so that no pane has to think of it.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::layout::Position;
use ratatui::style::Color;

/// Our signs that the fonts of Linux's own console lack, each with one that they have.
#[rustfmt::skip]
const PLAIN_SIGNS: &[(&str, char)] = &[
    ("╭┏", '┌'), ("╮┓", '┐'), ("╰┗", '└'), ("╯┛", '┘'), ("━", '─'), ("┃", '│'), ("▌▐┆", '│'),
    ("▶▸›❯", '>'), ("◀‹", '<'), ("◆◇●", '*'), ("○", 'o'), ("≈", '~'), ("◌", '?'), ("✓", '+'), ("✗", 'x'),
    ("…", '~'), ("–—−", '-'), ("▲△", '^'), ("▼▽", 'v'), ("▉▊▋▍▎▏", '█'),
];

#[derive(Clone, Copy)]
pub struct Capabilities {
    pub has_colour: bool,
    pub has_signs: bool,
}

impl Capabilities {
    pub fn adapt(self, buffer: &mut Buffer) {
        let width = usize::from(buffer.area.width);
        for (index, cell) in buffer.content.iter_mut().enumerate() {
            if !self.has_colour {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if !self.has_signs
                && let Some((_, plain)) =
                    PLAIN_SIGNS.iter().find(|(signs, _)| signs.contains(cell.symbol()))
            {
                cell.set_char(*plain);
            }
            // Emoji, and letters with marks: anything longer than one common character.
            if cell.symbol().len() > 3 {
                pin(cell, Position::new((index % width) as u16, (index / width) as u16));
            }
        }
    }
}

/// Terminals disagree on how wide an emoji is. Its cells are blanked first, and the cursor is put
/// after them afterwards, so that the row is aligned whatever this terminal thinks.
fn pin(cell: &mut Cell, Position { x, y }: Position) {
    let Some(width) = NonZeroU16::new(cell.cell_width()) else { return };
    let move_to = |x: u16| format!("\x1b[{};{}H", u32::from(y) + 1, u32::from(x) + 1);
    let blank = " ".repeat(width.get().into());
    let after = move_to(x.saturating_add(width.get()));
    let pinned = [&blank, &move_to(x), cell.symbol(), &after].concat();
    cell.set_symbol(&pinned).set_diff_option(CellDiffOption::ForcedWidth(width));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn linuxs_console_keeps_the_half_blocks_of_a_qr_code() {
        let mut buffer = Buffer::with_lines(["▀▄█▶"]);
        Capabilities { has_colour: true, has_signs: false }.adapt(&mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["▀▄█>"]));
    }
}
