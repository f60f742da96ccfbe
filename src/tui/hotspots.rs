//! Where things were in the last frame, so that a click can find them.

use ratatui::layout::{Position, Rect};

use crate::engine::FighterId;
use crate::view::Detail;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Fighter(FighterId),
    /// A place in the list of the question's box.
    Item(usize),
    Initiative,
    Effects,
    Log,
    Card,
    Question,
}

#[derive(Default)]
pub struct Hotspots {
    spots: Vec<(Rect, Spot)>,
    /// How many items a column of the question's list has; 0 if there is only one column.
    pub column_height: usize,
    /// The card that was shown unasked. Its key has to show more than that.
    pub standing_card: Option<Detail>,
    /// Lines scrolled off the top of the card or the figures, brought back within their length.
    pub card_top: usize,
}

impl Hotspots {
    pub fn add(&mut self, area: Rect, spot: Spot) {
        self.spots.push((area, spot));
    }

    /// The pane at a position, and the thing drawn in it there, which may be the pane again.
    pub fn at(&self, position: Position) -> Option<(Spot, Spot)> {
        let mut here = self.spots.iter().filter(|(area, _)| area.contains(position));
        let &(_, pane) = here.next()?;
        Some((pane, here.next_back().map_or(pane, |(_, thing)| *thing)))
    }
}
