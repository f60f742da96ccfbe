//! What a number would come to, found by trying it on a copy of the fight.

use crate::engine::{Defence, Event, Input, Purpose, Refusal};
use crate::text::{Lang, Narrator, say};

pub struct InputPreview {
    pub text: String,
    /// For a check, whether it succeeds.
    pub succeeds: Option<bool>,
}

impl InputPreview {
    pub(super) fn hit_taken(lang: Lang) -> Self {
        Self { text: say!(lang, "layer-takes-hit"), succeeds: Some(false) }
    }
}

/// The verdict, or the wound, that the last of these inputs would bring about.
pub fn preview(narrator: Narrator<'_>, inputs: &[Input]) -> Result<InputPreview, Refusal> {
    let mut fight = narrator.fight.clone();
    let mut events = Vec::<Event>::new();
    for input in inputs {
        events.clear();
        fight.apply(input, &mut events)?;
    }
    Ok(outcome_of(Narrator::new(narrator.lang, &fight), &events))
}

/// What a roll has come to, by the events that followed it.
pub(super) fn outcome_of(narrator: Narrator<'_>, events: &[Event]) -> InputPreview {
    let (purpose, check) = match events.first() {
        Some(&Event::Attacked { check, .. }) => (Purpose::Attack, check),
        Some(&Event::CastChecked { check, .. }) => (Purpose::Ability, check),
        Some(&Event::Defended { defence: Defence::Block, check, .. }) => (Purpose::Block, check),
        Some(&Event::Defended { defence: Defence::Dodge, check, .. }) => (Purpose::Dodge, check),
        Some(&Event::Checked { check, .. }) => (Purpose::Check, check),
        Some(
            &(Event::ChanceRolled { holds, .. } | Event::Contested { has_won: Some(holds), .. }),
        ) => {
            let id = if holds { "short-succeeded" } else { "short-failed" };
            return InputPreview { text: say!(narrator.lang, id), succeeds: Some(holds) };
        }
        first => {
            let text = first.and_then(|event| narrator.event(event)).unwrap_or_default();
            return InputPreview { text, succeeds: None };
        }
    };
    InputPreview { text: narrator.verdict(purpose, check), succeeds: Some(check.power > 0) }
}
