//! Where things were in the last frame, so that a click can find them.

use std::cell::{Cell, RefCell};

use ratatui::layout::{Position, Rect};

use crate::engine::FighterId;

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
    spots: RefCell<Vec<(Rect, Spot)>>,
    /// How many items a column of the question's list has; 0 if there is only one column.
    pub column_height: Cell<usize>,
}

impl Hotspots {
    pub fn clear(&self) {
        self.spots.borrow_mut().clear();
        self.column_height.set(0);
    }

    pub fn add(&self, area: Rect, spot: Spot) {
        self.spots.borrow_mut().push((area, spot));
    }

    /// The pane at a position, and the thing drawn in it there, which may be the pane again.
    pub fn at(&self, position: Position) -> Option<(Spot, Spot)> {
        let spots = self.spots.borrow();
        let mut here = spots.iter().filter(|(area, _)| area.contains(position));
        let &(_, pane) = here.next()?;
        Some((pane, here.next_back().map_or(pane, |(_, thing)| *thing)))
    }
}
