//! What a number would come to, found by trying it on a copy of the fight.

use crate::engine::{Event, Input, Refusal};
use crate::text::Narrator;

/// The sentence for the roll or the wound that these inputs would bring about.
pub fn preview(narrator: Narrator<'_>, inputs: &[Input]) -> Result<String, Refusal> {
    let (mut fight, mut events) = (narrator.fight.clone(), Vec::<Event>::new());
    for input in inputs {
        events.clear();
        fight.apply(input, &mut events)?;
    }
    let narrator = Narrator { fight: &fight, ..narrator };
    Ok(match events.first() {
        Some(
            Event::Attacked { check, .. }
            | Event::CastChecked { check, .. }
            | Event::Defended { check, .. },
        ) => narrator.check(*check),
        first => first.and_then(|event| narrator.event(event)).unwrap_or_default(),
    })
}
