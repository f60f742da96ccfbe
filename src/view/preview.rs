//! What a number would come to, found by trying it on a copy of the fight.

use crate::engine::{Defence, Event, Input, Purpose, Refusal};
use crate::text::{Narrator, say};

pub struct InputPreview {
    pub text: String,
    /// For a check, whether it succeeds.
    pub succeeds: Option<bool>,
}

/// The verdict, or the wound, that the last of these inputs would bring about.
pub fn preview(narrator: Narrator<'_>, inputs: &[Input]) -> Result<InputPreview, Refusal> {
    let mut fight = narrator.fight.clone();
    let mut events = Vec::<Event>::new();
    for input in inputs {
        events.clear();
        fight.apply(input, &mut events)?;
    }
    let narrator = Narrator::new(narrator.lang, &fight);
    let (purpose, check) = match events.first() {
        Some(&Event::Attacked { check, .. }) => (Purpose::Attack, check),
        Some(&Event::CastChecked { check, .. }) => (Purpose::Ability, check),
        Some(&Event::Defended { defence: Defence::Block, check, .. }) => (Purpose::Block, check),
        Some(&Event::Defended { defence: Defence::Dodge, check, .. }) => (Purpose::Dodge, check),
        Some(&Event::Checked { check, .. }) => (Purpose::Check, check),
        Some(&Event::ChanceRolled { holds, .. }) => {
            let id = if holds { "short-succeeded" } else { "short-failed" };
            return Ok(InputPreview {
                text: say!(narrator.lang, id).to_uppercase(),
                succeeds: Some(holds),
            });
        }
        first => {
            let text = first.and_then(|event| narrator.event(event)).unwrap_or_default();
            return Ok(InputPreview { text, succeeds: None });
        }
    };
    let text = narrator.verdict(purpose, check).to_uppercase();
    Ok(InputPreview { text, succeeds: Some(check.power > 0) })
}
