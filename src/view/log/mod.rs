//! The short log: a row for each exchange, with its result and without its arithmetic.

mod draft;
mod fold;
mod row;
#[cfg(test)]
mod tests;

use std::iter;

use crate::engine::{Event, Timing};
use crate::session::{Entry, Session};
use crate::text::Narrator;
pub use row::{Exchange, LogLine, LogRow, Tone};

/// The most entries that are read together. A longer passage, such as a spell on hundreds of
/// targets, is cut, and the rows after the cut lack only the spell's name.
const LONGEST_PASSAGE: usize = 256;

/// The rows, the latest first. Only as much of the log is read as the rows taken need.
pub fn short_log<'a>(
    session: &'a Session,
    narrator: Narrator<'a>,
) -> impl Iterator<Item = LogRow> + 'a {
    let mut entries = session.log().rev();
    let passages = iter::from_fn(move || {
        let mut passage = Vec::new();
        for (entry, is_fresh) in entries.by_ref().take(LONGEST_PASSAGE) {
            passage.push((entry, is_fresh));
            if begins_passage(entry) {
                break;
            }
        }
        (!passage.is_empty()).then(|| fold::fold(narrator.fight, passage.into_iter().rev()))
    });
    passages.flat_map(|rows| rows.into_iter().rev()).filter_map(move |row| row.say(narrator))
}

/// Whether nothing after this entry can belong to a row before it.
fn begins_passage(entry: &Entry) -> bool {
    let is_action = matches!(
        entry.event,
        Event::RoundBegan(_)
            | Event::Attacked { counter: false, .. }
            | Event::Used { timing: Timing::Action | Timing::Drunk, .. }
    );
    is_action && !entry.ruling
}
