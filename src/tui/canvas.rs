//! A frame as the panes draw it: a grid of cells small enough to clear and compare at a glance.
//!
//! ratatui's own buffer is five times the size, and filling it was most of what a key cost.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use unicode_segmentation::UnicodeSegmentation;

use crate::fit;

/// The colours that the theme uses, all of them the terminal's own.
const COLOURS: [Color; 6] =
    [Color::Reset, Color::Cyan, Color::Green, Color::Magenta, Color::Red, Color::Yellow];

#[derive(Default)]
pub struct Canvas {
    size: Size,
    cells: Vec<Cell>,
    /// The symbols of this frame that are not plain characters.
    clusters: Vec<String>,
    /// Hidden unless it is set.
    pub cursor: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    symbol: u32,
    colour: u16,
    modifier: Modifier,
}

#[derive(PartialEq)]
pub enum Symbol<'a> {
    Char(char),
    Cluster(&'a str),
    /// The rest of a wide symbol to its left.
    Covered,
}

/// A cell's symbol is a character, or one of these: the codes that no character has.
const COVERED: u32 = char::MAX as u32 + 1;
const FIRST_CLUSTER: u32 = COVERED + 1;

impl Cell {
    pub const BLANK: Self = Self { symbol: ' ' as u32, colour: 0, modifier: Modifier::empty() };

    fn blank_in(style: Style) -> Self {
        let colour = COLOURS.iter().position(|own| *own == style.fg.unwrap_or_default());
        debug_assert!(colour.is_some() && style.bg.is_none(), "{style:?} is not of the theme");
        Self { colour: colour.unwrap_or(0) as u16, modifier: style.add_modifier, ..Self::BLANK }
    }

    pub fn colour(self) -> Color {
        COLOURS[usize::from(self.colour)]
    }

    pub fn modifier(self) -> Modifier {
        self.modifier
    }

    /// Whether it can be sent in one piece with an earlier cell. Terminals disagree on the width of
    /// all but plain characters, so any other goes by itself.
    pub fn runs_on(self, first: Self) -> bool {
        (self.colour, self.modifier) == (first.colour, first.modifier)
            && self.symbol.max(first.symbol) < COVERED
    }
}

impl Canvas {
    pub fn area(&self) -> Rect {
        Rect::from((Position::ORIGIN, self.size))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(usize::from(self.size.width).max(1))
    }

    pub fn symbol(&self, cell: Cell) -> Symbol<'_> {
        match (char::from_u32(cell.symbol), cell.symbol.checked_sub(FIRST_CLUSTER)) {
            (Some(c), _) => Symbol::Char(c),
            (None, Some(place)) => Symbol::Cluster(&self.clusters[place as usize]),
            (None, None) => Symbol::Covered,
        }
    }

    /// Whether a cell of this frame looks like one of another, which numbers its clusters apart.
    #[inline]
    pub fn is_alike(&self, cell: Cell, other: &Self, theirs: Cell) -> bool {
        match cell.symbol < FIRST_CLUSTER {
            true => cell == theirs,
            false => {
                cell == Cell { symbol: cell.symbol, ..theirs }
                    && self.symbol(cell) == other.symbol(theirs)
            }
        }
    }

    /// Makes it blank, at this size.
    pub fn clear(&mut self, size: Size) {
        (self.size, self.cursor) = (size, None);
        self.clusters.clear();
        self.cells.clear();
        self.cells.resize(usize::from(size.width) * usize::from(size.height), Cell::BLANK);
    }

    /// Writes as much of the text as fits from `x` in the top row of `area`, and tells where it ended.
    pub fn put(&mut self, text: &str, style: Style, x: u16, area: Rect) -> u16 {
        let (ink, width) = (Cell::blank_in(style), usize::from(self.size.width));
        let Some(row) = self.cells.chunks_mut(width.max(1)).nth(area.y.into()) else { return x };
        let (start, end) = (usize::from(x), usize::from(area.right()).min(width));
        if start >= end || text.is_empty() {
            return x;
        }
        erase_what_covers(row, start);
        let mut at = start;
        if fit::is_simple(text) {
            for (cell, c) in row[start..end].iter_mut().zip(text.chars()) {
                *cell = Cell { symbol: c.into(), ..ink };
                at += 1;
            }
        } else {
            for grapheme in text.graphemes(true).filter(|g| !g.contains(char::is_control)) {
                let cells = row[..end].get_mut(at..at + fit::width(grapheme));
                let Some(cells) = cells else { break };
                at += cells.len();
                if let [first, rest @ ..] = cells {
                    *first = Cell { symbol: code(grapheme, &mut self.clusters), ..ink };
                    rest.fill(Cell { symbol: COVERED, ..ink });
                }
            }
        }
        erase_uncovered(&mut row[at..]);
        at as u16
    }

    /// Fills an area with one narrow character.
    pub fn fill(&mut self, c: char, style: Style, area: Rect) {
        let (area, width) = (area.intersection(self.area()), usize::from(self.size.width));
        let (start, end) = (usize::from(area.x), usize::from(area.right()));
        let cell = Cell { symbol: c.into(), ..Cell::blank_in(style) };
        let rows = self.cells.chunks_mut(width.max(1)).skip(area.y.into());
        for row in rows.take(area.height.into()).filter(|_| start < end) {
            erase_what_covers(row, start);
            row[start..end].fill(cell);
            erase_uncovered(&mut row[end..]);
        }
    }
}

fn code(grapheme: &str, clusters: &mut Vec<String>) -> u32 {
    match grapheme.chars().next() {
        Some(c) if fit::is_simple(grapheme) => c.into(),
        _ => {
            clusters.push(grapheme.to_owned());
            FIRST_CLUSTER + clusters.len() as u32 - 1
        }
    }
}

/// A wide symbol that is partly written over goes altogether. These two see to its two ends.
fn erase_what_covers(row: &mut [Cell], at: usize) {
    let start = row[..=at].iter().rposition(|cell| cell.symbol != COVERED).unwrap_or(0);
    row[start..at].fill(Cell::BLANK);
}

fn erase_uncovered(rest: &mut [Cell]) {
    rest.iter_mut().take_while(|cell| cell.symbol == COVERED).for_each(|cell| *cell = Cell::BLANK);
}
