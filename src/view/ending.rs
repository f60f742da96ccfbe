//! Why a fight has ended as it has.

use crate::engine::{Ending, Event, Prompt};
use crate::session::Session;
use crate::text::{Narrator, say};

/// The goal that was reached, or whatever else has decided it. `None` while the fight goes on.
pub fn reason_for_ending(session: &Session, narrator: Narrator<'_>) -> Option<String> {
    let Narrator { lang, fight } = narrator;
    let Prompt::Over(ending) = fight.prompt() else { return None };
    let events = session.log().rev().map(|(entry, _)| &entry.event);
    let cause = events.skip_while(|event| !matches!(event, Event::Ended(_))).nth(1);
    match (cause, ending) {
        (Some(cause @ (Event::GoalReached { .. } | Event::Stalemate)), _) => narrator.event(cause),
        _ if fight.is_declared_over() => Some(say!(lang, "pane-ended-by-ruling")),
        (_, Ending::Won(_)) => Some(say!(lang, "pane-ended-last-side")),
        (_, Ending::Draw) => Some(say!(lang, "pane-ended-nobody")),
    }
}
