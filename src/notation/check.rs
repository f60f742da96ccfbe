//! What the rules ask of a formula beyond its grammar.

use super::{DiceError, Expr, ExprKind, MAX_DICE, NotationError, Sign};

pub fn formula(formula: &Expr<'_>) -> Result<(), NotationError> {
    dice(formula, &mut 0)?;
    match lone_percent(formula) {
        Some(percent) => Err(error(DiceError::PercentOfNothing, percent)),
        None => Ok(()),
    }
}

fn error(cause: DiceError, at: &Expr<'_>) -> NotationError {
    NotationError::new(cause, at.span.clone())
}

/// What a part of a formula has done with dice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DiceUse {
    None,
    /// They have only been added, so more may be added to them.
    Added,
    /// Their sum has been multiplied, divided or subtracted.
    Worked,
}

/// The table types one sum, so all the dice must be added together before anything else is done
/// to them. `total` counts those whose number is known.
fn dice(part: &Expr<'_>, total: &mut u32) -> Result<DiceUse, NotationError> {
    let mut so_far = DiceUse::None;
    match &part.kind {
        ExprKind::Number(_) | ExprKind::Percent(_) | ExprKind::Name(_) => {}
        ExprKind::Dice { count, .. } => {
            if let ExprKind::Number(count) = count.kind {
                *total += count;
            }
            if *total > MAX_DICE {
                return Err(error(DiceError::TooManyDice, part));
            }
            so_far = DiceUse::Added;
        }
        ExprKind::Sum(terms) => {
            for (sign, term) in terms {
                so_far = match (so_far, sign, dice(term, total)?) {
                    (_, _, DiceUse::None) => so_far,
                    (DiceUse::None, Sign::Plus, first) => first,
                    (DiceUse::None, Sign::Minus, _) => DiceUse::Worked,
                    (DiceUse::Added, Sign::Plus, DiceUse::Added) => DiceUse::Added,
                    (DiceUse::Added, Sign::Minus, _) => {
                        return Err(error(DiceError::Subtracted, term));
                    }
                    _ => return Err(error(DiceError::ScatteredDice, term)),
                };
            }
        }
        ExprKind::Product(factors) => so_far = in_one(factors.iter().map(|it| &it.1), total)?,
        ExprKind::Function(_, values) => so_far = in_one(values.iter(), total)?,
    }
    Ok(so_far)
}

/// Of operands that are not added together, only one may have dice.
fn in_one<'a, 'b: 'a>(
    operands: impl Iterator<Item = &'a Expr<'b>>,
    total: &mut u32,
) -> Result<DiceUse, NotationError> {
    let mut so_far = DiceUse::None;
    for operand in operands {
        so_far = match (so_far, dice(operand, total)?) {
            (_, DiceUse::None) => so_far,
            (DiceUse::None, _) => DiceUse::Worked,
            _ => return Err(error(DiceError::ScatteredDice, operand)),
        };
    }
    Ok(so_far)
}

/// A percent that is no part of any product.
fn lone_percent<'a, 'b>(part: &'a Expr<'b>) -> Option<&'a Expr<'b>> {
    match &part.kind {
        ExprKind::Percent(_) => Some(part),
        ExprKind::Number(_) | ExprKind::Name(_) | ExprKind::Product(_) => None,
        ExprKind::Dice { count, .. } => lone_percent(count),
        ExprKind::Function(_, values) => values.iter().find_map(lone_percent),
        ExprKind::Sum(terms) => terms.iter().find_map(|(_, term)| lone_percent(term)),
    }
}
