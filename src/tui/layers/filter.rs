//! A list narrowed down by what is typed: the part that several layers share.

use super::{Context, Press, Response, moved};
use crate::dice::MAX_NUMBER;
use crate::tui::field::Field;

#[derive(Default)]
pub struct Search {
    pub field: Field,
    pub cursor: usize,
}

impl Search {
    /// Types, or moves the cursor. The list is worked out only for that, so a paste costs little.
    pub fn press(
        &mut self,
        press: Press,
        cx: Context<'_>,
        length: impl FnOnce(&Self) -> usize,
    ) -> Response {
        let Press::Free(key) = press else {
            let length = length(self);
            return moved(&mut self.cursor, length, press, cx);
        };
        if self.field.edit(key) {
            self.cursor = 0;
        }
        Response::Changed
    }

    /// Splits `poison 3` into the text and the number at its end.
    pub fn text_and_number(text: &str) -> (&str, Option<u32>) {
        let text = text.trim();
        let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = &text[stem.len()..];
        let number = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX));
        (stem.trim_end(), number.map(|number| number.clamp(1, MAX_NUMBER)))
    }
}
