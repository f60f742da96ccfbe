//! What a number would come to, found by trying it on a copy of the fight.

use crate::engine::{Event, Input, Refusal};
use crate::text::Words;

/// The sentence for the roll or the wound that these inputs would bring about.
pub fn preview(words: Words<'_>, inputs: &[Input]) -> Result<String, Refusal> {
    let (mut fight, mut events) = (words.fight.clone(), Vec::<Event>::new());
    for input in inputs {
        events.clear();
        fight.apply(input, &mut events)?;
    }
    let words = Words { fight: &fight, ..words };
    Ok(match events.first() {
        Some(
            Event::Attacked { check, .. }
            | Event::CastChecked { check, .. }
            | Event::Defended { check, .. },
        ) => words.check(*check),
        first => first.and_then(|event| words.event(event)).unwrap_or_default(),
    })
}
