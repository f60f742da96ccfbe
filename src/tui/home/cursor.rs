//! Moving through a list in which some rows, such as headings, cannot be chosen.

use crate::tui::event::{Gesture, Mouse};
use crate::tui::keymap::Action;
use crate::tui::widgets::ListCursor;

/// Moves a cursor by a key, past the rows that it cannot rest on. Tells whether the key moves.
pub fn step<T>(cursor: &mut ListCursor, action: Action, rows: &[T], stops: fn(&T) -> bool) -> bool {
    if !cursor.step(action, rows.len()) {
        return false;
    }
    let is_upward = matches!(action, Action::Previous | Action::PageDown | Action::Last);
    let onward = if is_upward { Action::Previous } else { Action::Next };
    for _ in 0..rows.len() {
        if !stops(&rows[cursor.place]) {
            cursor.step(onward, rows.len());
        }
    }
    true
}

/// What the mouse has done to a list.
#[derive(PartialEq, Eq)]
pub enum Pointed {
    Elsewhere,
    Moved,
    /// A click on the row that the cursor was already on.
    Again,
}

pub fn point<T>(
    cursor: &mut ListCursor,
    mouse: Mouse,
    rows: &[T],
    stops: fn(&T) -> bool,
) -> Pointed {
    let before = cursor.place;
    while cursor.point(mouse, rows.len()) {
        match (stops(&rows[cursor.place]), mouse.gesture) {
            (true, _) if cursor.place == before => return Pointed::Again,
            (true, _) => return Pointed::Moved,
            (false, Gesture::Click) => break,
            (false, Gesture::WheelUp | Gesture::WheelDown) => {}
        }
    }
    cursor.place = before;
    Pointed::Elsewhere
}
