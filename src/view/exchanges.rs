//! The log, cut where one action ends and the next begins.

use std::iter;

use crate::session::Entry;

/// The most entries that are read together. A spell on hundreds of targets comes in several parts.
pub const LONGEST_EXCHANGE: usize = 512;

/// Each [exchange](Entry::exchange), with the rulings that broke into it. `log` and the exchanges
/// come latest first, so that only the end of the log need be read; an exchange's entries come
/// oldest first.
pub fn exchanges<T>(
    log: impl Iterator<Item = T>,
    entry: impl Fn(&T) -> &Entry,
) -> impl Iterator<Item = Vec<T>> {
    let mut log = log.peekable();
    iter::from_fn(move || {
        let last = log.next()?;
        let number = entry(&last).exchange;
        // An entry of an old save has no number, and stands by itself.
        let belongs = |earlier: &T| number != 0 && entry(earlier).exchange >= number;
        let earlier = iter::from_fn(|| log.next_if(belongs));
        let mut exchange: Vec<_> = iter::once(last).chain(earlier).take(LONGEST_EXCHANGE).collect();
        exchange.reverse();
        Some(exchange)
    })
}
