//! `give`, whose item may be one that no file has.

use super::candidates::LONGEST_NAME;
use super::numbers::MOST;
use super::parser::Parser;
use super::split::joined;
use super::{Command, NameKind, ParseError, lookup, new_name};
use crate::engine::{Named, Ruling, Targets};

pub fn parse(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let items = lookup::items(parser.fight);
    // People also put the count first: `give 50 gold ann`.
    let is_item = parser.peek().is_ok() && items.find(parser.words).is_ok();
    let leading_count = if is_item { None } else { parser.number_before_a_name(-MOST)? };

    let words = parser.words;
    let known = parser.name(&items).and_then(|item| {
        let (count, targets) = count_and_targets(parser, leading_count)?;
        Ok(Ruling::Give { item: Named::Known(item), count, targets })
    });
    match known {
        // With an item found, the unknown word is a misspelt target if it is near one, and
        // otherwise more of a longer name: `healing herb`, with a Healing potion in the files.
        Err(
            unknown @ (ParseError::Unknown { what: NameKind::Item, .. }
            | ParseError::Unknown { near: None, .. }),
        ) => {
            parser.words = words;
            new_item(parser, leading_count, unknown)
        }
        known => known.map(Command::from),
    }
}

/// The name is as few words as leave a count and targets. There is none of a new item to take away.
fn new_item(
    parser: &mut Parser<'_>,
    leading_count: Option<i32>,
    unknown: ParseError,
) -> Result<Command, ParseError> {
    let words = parser.words;
    let plain = words[1..].iter().take_while(|word| word.is_bare() && !word.is_number());
    let longest = (1 + plain.count()).min(words.len() - 1).min(2 * LONGEST_NAME);
    let mut error = parser.usage_error();
    for length in 1..=longest {
        parser.words = &words[length..];
        match count_and_targets(parser, leading_count) {
            Ok((..0, _)) => return Err(unknown),
            Ok((count, targets)) => {
                let item = Named::New(new_name(&joined(&words[..length]))?);
                return Ok(Ruling::Give { item, count, targets }.into());
            }
            Err(latest) => error = latest,
        }
    }
    Err(error)
}

fn count_and_targets(
    parser: &mut Parser<'_>,
    leading_count: Option<i32>,
) -> Result<(i32, Targets), ParseError> {
    let count = match leading_count {
        Some(count) => count,
        None => parser.number_before_a_name(-MOST)?.unwrap_or(1),
    };
    Ok((count, parser.some_targets()?))
}
