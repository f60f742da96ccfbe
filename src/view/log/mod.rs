//! The short log: a row for each attack, use, trigger, effect or ruling, with all that it did to
//! all its targets and without the arithmetic.

mod groups;
mod impact;
mod row;
#[cfg(test)]
mod tests;

use super::exchanges;
use crate::session::Session;
use crate::text::Narrator;
pub use impact::{Impact, Tone};
pub use row::{Deed, LogLine, LogRow};

/// The rows, the latest first. Only as much of the log is read as the rows taken need.
pub fn short_log<'a>(
    session: &'a Session,
    narrator: Narrator<'a>,
) -> impl Iterator<Item = LogRow> + 'a {
    exchanges(session.log().rev(), |(entry, _)| entry)
        .flat_map(|exchange| groups::groups(&exchange).into_iter().rev())
        .filter_map(move |group| group.row(narrator))
}
