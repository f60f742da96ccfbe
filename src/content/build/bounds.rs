//! The least and the most that a formula can come to, whoever works it out.
//!
//! They are never too narrow, so a warning that rests on them is never wrong.

use crate::dice::{Dice, MAX_DICE};
use crate::model::{Comparison, Expr, Formula, Operator, Quantity, Variable};

/// Covers the error of working with fractions in floating point.
const MARGIN: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    const ANY: Self = Self::at_least(f64::NEG_INFINITY);

    const fn at_least(low: f64) -> Self {
        Self { low, high: f64::INFINITY }
    }

    const fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    pub fn of_formula(formula: &Formula) -> Self {
        match formula {
            Formula::Dice(Dice::Ask) => Self::at_least(0.0),
            Formula::Dice(dice) => {
                let (low, high) = dice.faces().into_inner();
                Self { low: (low + dice.flat()).into(), high: (high + dice.flat()).into() }
            }
            Formula::Expr(expr) => Self::of(expr),
        }
    }

    /// After it has been rounded down.
    pub fn of(expr: &Expr) -> Self {
        let Self { low, high } = Self::unrounded(expr);
        // Next to a whole number, either side of it may be the true one.
        let low = if low.fract() == 0.0 { low } else { (low - MARGIN).floor() };
        Self { low, high: (high + MARGIN).floor() }
    }

    /// How the comparison comes out, if that is always the same.
    pub fn compare(self, comparison: Comparison, other: Self) -> Option<bool> {
        let may_be_less = self.low < other.high;
        let may_be_equal = self.low <= other.high && other.low <= self.high;
        let may_be_greater = self.high > other.low;
        let (may_hold, may_fail) = match comparison {
            Comparison::Less => (may_be_less, may_be_equal || may_be_greater),
            Comparison::AtMost => (may_be_less || may_be_equal, may_be_greater),
            Comparison::Equal => (may_be_equal, may_be_less || may_be_greater),
            Comparison::AtLeast => (may_be_greater || may_be_equal, may_be_less),
            Comparison::Greater => (may_be_greater, may_be_less || may_be_equal),
        };
        (may_hold != may_fail).then_some(may_hold)
    }

    fn unrounded(expr: &Expr) -> Self {
        match expr {
            Expr::Number(number) => Self::exactly((*number).into()),
            Expr::Percent(percent) => Self::exactly(f64::from(*percent) / 100.0),
            // A roll's total, which `amount` may be, can be below 0 too.
            Expr::Variable(
                Variable::Of(_, Quantity::Stat(_) | Quantity::Armor | Quantity::Initiative)
                | Variable::Amount,
            ) => Self::ANY,
            Expr::Variable(_) => Self::at_least(0.0),
            Expr::Pool { count, sides } => {
                let count = Self::of(count);
                let dice = |count: f64| count.clamp(0.0, MAX_DICE.into());
                Self { low: dice(count.low), high: dice(count.high) * f64::from(*sides) }
            }
            Expr::Negate(inner) => Self::unrounded(inner).negated(),
            Expr::Binary(left, operator, right) => {
                Self::unrounded(left).combined(*operator, Self::unrounded(right))
            }
        }
    }

    fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    fn combined(self, operator: Operator, other: Self) -> Self {
        match operator {
            Operator::Add => Self { low: self.low + other.low, high: self.high + other.high },
            Operator::Subtract => self.combined(Operator::Add, other.negated()),
            Operator::Multiply => {
                let times = |a: f64, b: f64| if a == 0.0 || b == 0.0 { 0.0 } else { a * b };
                let corners =
                    [self.low, self.high].map(|a| [other.low, other.high].map(|b| times(a, b)));
                let corners = corners.as_flattened().iter().copied();
                Self {
                    low: corners.clone().fold(f64::INFINITY, f64::min),
                    high: corners.fold(f64::NEG_INFINITY, f64::max),
                }
            }
            Operator::Min => Self { low: self.low.min(other.low), high: self.high.min(other.high) },
            Operator::Max => Self { low: self.low.max(other.low), high: self.high.max(other.high) },
            Operator::Remainder => Self { low: other.low.min(0.0), high: other.high.max(0.0) },
            Operator::Power if self.low >= 0.0 => Self::at_least(0.0),
            Operator::Power => Self::ANY,
            Operator::Divide if other == Self::exactly(0.0) => other,
            Operator::Divide if other.low <= 0.0 && other.high >= 0.0 => Self::ANY,
            Operator::Divide => {
                let inverse = Self { low: other.high.recip(), high: other.low.recip() };
                self.combined(Operator::Multiply, inverse)
            }
        }
    }
}
