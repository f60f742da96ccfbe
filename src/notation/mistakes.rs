//! Telling from the place where the grammar stopped what its author was trying to write.

use super::words::{begins_name, continues_name, is_die, is_die_letter};
use super::{DiceError, Expr, ExprKind, NotationError};

/// A number, a die or a name should have come at `offset`.
pub fn in_place_of_value(text: &str, offset: usize) -> NotationError {
    let rest = text[offset..].trim_start();
    let start = text.len() - rest.len();
    let Some(found) = rest.chars().next() else {
        let end = text.trim_end().len();
        return NotationError::new(DiceError::Unfinished, end..end);
    };
    let cause = match found {
        '?' => DiceError::AskInFormula,
        '.' if begins_with_digit(&rest[1..]) => DiceError::Decimal,
        _ => DiceError::Unexpected(found),
    };
    NotationError::new(cause, start..start + found.len_utf8())
}

/// `rest`, which begins at `offset`, follows `formula` with no operator between them.
/// `if_relation` is the cause should it go on to compare something.
pub fn after_value(
    formula: &Expr<'_>,
    rest: &str,
    offset: usize,
    if_relation: Option<DiceError>,
) -> NotationError {
    let is_glued = !rest.starts_with(char::is_whitespace) && offset == last_part(formula).span.end;
    let start = offset + rest.len() - rest.trim_start().len();
    let rest = rest.trim_start();
    let first = rest.chars().next().unwrap_or(' ');
    let word = &rest[..rest.find(|c| !continues_name(c)).unwrap_or(rest.len())];
    let here = start..start + word.len().max(first.len_utf8());
    let last = last_part(formula);
    let after_dice = matches!(last.kind, ExprKind::Dice { .. });
    let after_name = matches!(last.kind, ExprKind::Name(_));

    let (cause, span) = match first {
        _ if let Some(cause) = if_relation.filter(|_| rest.contains(['<', '>', '=', '≤', '≥'])) => {
            (cause, here)
        }
        '%' => (DiceError::Function, here),
        ')' => (DiceError::UnopenedBracket, here),
        '.' | ',' if begins_with_digit(&rest[1..]) => (DiceError::Decimal, here),
        '!' if after_dice => (DiceError::Reroll, here),
        '(' if after_name && is_lone_die_letter(last) => (DiceError::SidesNotNumber, here),
        '(' if after_name => (DiceError::Function, last.span.clone()),
        '(' | '[' | '0'..='9' => (DiceError::MissingOperator, here),
        _ if is_times_letter(word) => (DiceError::LetterForTimes, start..start + first.len_utf8()),
        _ if after_name && is_die(word) => (DiceError::CountWithoutBrackets, last.span.clone()),
        'd' | 'k' | 'h' | 'l' if after_dice && is_glued => (DiceError::KeepOrDrop, here),
        'r' | 'e' if after_dice && is_glued => (DiceError::Reroll, here),
        _ if is_die_letter(first) && rest.len() == first.len_utf8() => {
            (DiceError::Unfinished, here)
        }
        _ if is_die_letter(first) && is_glued && !after_dice => (DiceError::SidesNotNumber, here),
        _ if is_die(word) => (DiceError::MissingOperator, here),
        _ if begins_name(first) && formula.first_dice().is_some() => {
            (DiceError::WordAfterDice, here)
        }
        _ if begins_name(first) => (DiceError::MissingOperator, here),
        _ => (DiceError::Unexpected(first), start..start + first.len_utf8()),
    };
    NotationError::new(cause, span)
}

/// The number, die or name with which a formula ends.
fn last_part<'a, 'b>(formula: &'a Expr<'b>) -> &'a Expr<'b> {
    let last = match &formula.kind {
        ExprKind::Sum(terms) => terms.last().map(|(_, term)| term),
        ExprKind::Product(factors) => factors.last().map(|(_, factor)| factor),
        _ => None,
    };
    last.map_or(formula, last_part)
}

fn begins_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// `x` or `x2`, with the Latin or the Russian letter.
fn is_times_letter(word: &str) -> bool {
    let factor = word.strip_prefix(['x', 'X', 'х', 'Х']);
    factor.is_some_and(|factor| factor.is_empty() || begins_with_digit(factor))
}

fn is_lone_die_letter(part: &Expr<'_>) -> bool {
    matches!(part.kind, ExprKind::Name(name) if name.text.strip_prefix(is_die_letter) == Some(""))
}
