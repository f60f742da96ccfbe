//! Reminders, and what abilities have to `Say`, for as long as they are news.

use crate::engine::Event;
use crate::session::Session;

/// Enough to reach back past the initiative of a very large fight.
const MOST_ENTRIES: usize = 2_000;

/// The oldest first. A reminder lasts until a later command has had someone act, so that rolls for
/// initiative, arrivals and rulings do not take it away.
pub fn reminders(session: &Session) -> Vec<String> {
    let encounter = session.fight().encounter();
    let mut texts = Vec::new();
    let mut has_gone_on = false;
    for (entry, is_fresh) in session.log().rev().take(MOST_ENTRIES) {
        has_gone_on |= is_action(&entry.event);
        if has_gone_on && !is_fresh {
            break;
        }
        texts.extend(match &entry.event {
            Event::Reminder(place) => {
                encounter.reminders.by_index(*place).map(|own| own.text.clone())
            }
            Event::Said { text, .. } => Some(text.clone()),
            _ => None,
        });
    }
    texts.reverse();
    texts
}

fn is_action(event: &Event) -> bool {
    matches!(
        event,
        Event::Attacked { .. }
            | Event::Used { .. }
            | Event::Interacted { .. }
            | Event::ActionLost(_)
            | Event::ActionForbidden { .. }
            | Event::Skipped(_)
            | Event::Delayed(_)
    )
}
