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

/// The places of the latest deed and of all that it came of, such as the dodge before a counterattack.
pub fn latest_deeds(latest_first: &[LogRow]) -> impl Iterator<Item = usize> {
    let mut deeds = latest_first.iter().enumerate().filter(|(_, row)| !row.is_aside);
    let latest = deeds.next();
    // In an old save no row has a number, and each stands by itself.
    let exchange = latest.map(|(_, row)| row.exchange).filter(|number| *number != 0);
    let earlier = deeds.take_while(move |(_, row)| Some(row.exchange) == exchange);
    latest.into_iter().chain(earlier).map(|(place, _)| place)
}

/// Marks the rows that tell what has just happened, and returns how many they are: what the last
/// command brought about, and at least the [latest deeds](latest_deeds).
pub fn mark_news(latest_first: &mut [LogRow]) -> usize {
    let oldest_fresh = latest_first.iter().rposition(|row| row.is_fresh);
    let count = oldest_fresh.max(latest_deeds(latest_first).last()).map_or(0, |oldest| oldest + 1);
    latest_first[..count].iter_mut().for_each(|row| row.is_fresh = true);
    count
}
