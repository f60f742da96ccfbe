//! Formulas such as `(2d6 + Wisdom) * 2`, and working them out exactly.

use std::borrow::Cow;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Zero, checked_pow};
use serde::{Deserialize, Serialize};

use super::{CreatureId, DamageKindId, EffectId, StatId, TagId, UsableId, Who};
use crate::dice::{Dice, MAX_DICE, MAX_NUMBER, Pool};

/// How much of something there is: damage, healing, a duration, a count or hit points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Formula {
    /// Dice plus a number, a range, or `"?"`: the same for everyone.
    Dice(Dice),
    /// Anything else.
    Expr(Box<Expr>),
}

/// A formula as a tree. All of its pools are terms of one sum, since the table types one number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Expr {
    Number(u32),
    /// That many hundredths.
    Percent(u32),
    /// `count` has no dice in it.
    Pool {
        count: Box<Expr>,
        sides: u32,
    },
    Variable(Variable),
    Negate(Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// The exponent is rounded down.
    Power,
    Min,
    Max,
    /// Never below 0 for a divisor above it.
    Remainder,
}

/// What a name in a formula reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variable {
    Of(Who, Quantity),
    Round,
    /// Of the effect whose list this is.
    Stacks,
    /// Of the moment that set off the trigger, such as the hit points lost.
    Amount,
    /// What the blow's latest outcome really took or gave.
    Last,
    /// The face of the d20 of this attack or use.
    Die,
    /// This target's place among the targets, from 1.
    Nth,
    /// How many targets there are.
    Targets,
    /// How often this weapon, ability, item or trigger has been used before in this fight.
    Used,
    /// The attacks in a row that have landed on this target, before this one.
    Streak,
    /// The bearer's turns since the effect was placed.
    Age,
    /// Of the latest `Remember` in this blow, or in the one that placed this effect.
    Value,
    /// The part of the blow's latest damage or healing that went to waste.
    Excess,
    /// The first of the `costs` of the ability or item that a trait or a trigger is about.
    FullCost,
    /// The user's attacks that have landed in the action under way.
    Hits,
}

/// A number that every fighter has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    Hp,
    MaxHp,
    Stat(StatId),
    Items(UsableId),
    Stacks(EffectId),
    /// Hit points since its last turn ended, to any kind of damage or to one.
    Lost(Option<DamageKindId>),
    /// How many others stand on its side.
    Allies(Option<Sort>),
    Enemies(Option<Sort>),
    /// How many are down, on any side.
    Fallen(Option<Sort>),
    /// How many harmful effects it bears.
    Harmful,
    Helpful,
    Armor,
    /// Its number in the order.
    Initiative,
    /// How many Preparations it has been through.
    Turns,
    /// What is left of its barriers.
    Barrier(Option<EffectId>),
    /// How many helpers it has, those who have yet to enter included.
    Helpers(Option<Sort>),
    /// Hit points lost in this round.
    RoundLoss,
    /// Its hit points as the last turn that it has finished began.
    FormerHp,
    /// How many standing fighters bear this effect, or any, that it has placed.
    Bearers(Option<EffectId>),
}

/// Which fighters a count takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sort {
    Creature(CreatureId),
    Tag(TagId),
    Effect(EffectId),
}

type Exact = Ratio<i128>;

impl From<Dice> for Formula {
    fn from(dice: Dice) -> Self {
        Self::Dice(dice)
    }
}

impl From<u32> for Formula {
    fn from(number: u32) -> Self {
        Self::Dice(Dice::number(i32::try_from(number).unwrap_or(i32::MAX)))
    }
}

/// Wherever `read` is taken, it gives the value of each name.
impl Formula {
    /// `"?"`: the table says how much.
    pub const ASK: Self = Self::Dice(Dice::Ask);

    /// What the table has to roll. The rest of the formula is its flat part if that is only added
    /// to the dice, and is otherwise left out.
    pub fn dice(&self, read: &impl Fn(Variable) -> i64) -> Cow<'_, Dice> {
        match self {
            Self::Dice(dice) => Cow::Borrowed(dice),
            Self::Expr(expr) => {
                let mut pools = Vec::new();
                expr.collect_pools(read, &mut pools);
                let is_added = pools.is_empty() || !self.scales_its_dice();
                let flat = if is_added { expr.value(0, read) } else { 0 };
                Cow::Owned(Dice::Sum { pools, flat })
            }
        }
    }

    /// What it comes to when its dice show `shown` in all.
    pub fn value(&self, shown: i32, read: &impl Fn(Variable) -> i64) -> i32 {
        match self {
            Self::Dice(dice) => shown.saturating_add(dice.flat()),
            Self::Expr(expr) => expr.value(shown, read),
        }
    }

    /// What it comes to on an average roll; `None` for `"?"`.
    pub fn typical(&self, read: &impl Fn(Variable) -> i64) -> Option<i32> {
        let dice = self.dice(read);
        let faces = dice.faces();
        (*dice != Dice::Ask).then(|| self.value(faces.start().midpoint(*faces.end()), read))
    }

    /// Whether more is done to its dice than adding to them, as in `8d6 / 2`.
    pub fn scales_its_dice(&self) -> bool {
        matches!(self, Self::Expr(expr) if expr.scales_its_dice())
    }

    /// Whether any name in it is one that `is_wanted` picks.
    pub fn reads(&self, is_wanted: &impl Fn(Variable) -> bool) -> bool {
        matches!(self, Self::Expr(expr) if expr.reads(is_wanted))
    }

    /// Whether it has dice, or is `"?"`.
    pub fn is_rolled(&self) -> bool {
        match self {
            Self::Dice(dice) => !dice.is_number(),
            Self::Expr(expr) => expr.has_dice(),
        }
    }
}

impl Expr {
    /// Worked out exactly, rounded down once, and kept within [`MAX_NUMBER`] of 0.
    pub fn value(&self, shown: i32, read: &impl Fn(Variable) -> i64) -> i32 {
        let exact = self.exact(&mut i128::from(shown), read);
        let most = i128::from(MAX_NUMBER);
        exact.numer().div_euclid(*exact.denom()).clamp(-most, most) as i32
    }

    pub fn reads(&self, is_wanted: &impl Fn(Variable) -> bool) -> bool {
        match self {
            Self::Number(_) | Self::Percent(_) => false,
            Self::Variable(variable) => is_wanted(*variable),
            Self::Pool { count: inner, .. } | Self::Negate(inner) => inner.reads(is_wanted),
            Self::Binary(left, _, right) => left.reads(is_wanted) || right.reads(is_wanted),
        }
    }

    pub fn has_dice(&self) -> bool {
        match self {
            Self::Number(_) | Self::Percent(_) | Self::Variable(_) => false,
            Self::Pool { .. } => true,
            Self::Negate(inner) => inner.has_dice(),
            Self::Binary(left, _, right) => left.has_dice() || right.has_dice(),
        }
    }

    /// The first pool takes all that the dice showed, and leaves 0 for the others in its sum.
    fn exact(&self, shown: &mut i128, read: &impl Fn(Variable) -> i64) -> Exact {
        match self {
            Self::Number(number) => Exact::from_integer((*number).into()),
            Self::Percent(number) => Exact::new((*number).into(), 100),
            Self::Pool { .. } => Exact::from_integer(std::mem::take(shown)),
            Self::Variable(variable) => Exact::from_integer(read(*variable).into()),
            Self::Negate(inner) => {
                Operator::Subtract.apply(Exact::zero(), inner.exact(shown, read))
            }
            Self::Binary(left, operator, right) => {
                let left = left.exact(shown, read);
                operator.apply(left, right.exact(shown, read))
            }
        }
    }

    fn collect_pools(&self, read: &impl Fn(Variable) -> i64, pools: &mut Vec<Pool>) {
        match self {
            Self::Number(_) | Self::Percent(_) | Self::Variable(_) => {}
            Self::Pool { count, sides } => {
                let count = count.value(0, read).clamp(0, MAX_DICE as i32).unsigned_abs();
                pools.extend((count > 0).then_some(Pool { count, sides: *sides }));
            }
            Self::Negate(inner) => inner.collect_pools(read, pools),
            Self::Binary(left, _, right) => {
                left.collect_pools(read, pools);
                right.collect_pools(read, pools);
            }
        }
    }

    fn scales_its_dice(&self) -> bool {
        match self {
            Self::Number(_) | Self::Percent(_) | Self::Variable(_) | Self::Pool { .. } => false,
            Self::Binary(left, Operator::Add, right) => {
                left.scales_its_dice() || right.scales_its_dice()
            }
            Self::Binary(left, Operator::Subtract, right) => {
                left.scales_its_dice() || right.has_dice()
            }
            Self::Negate(_) | Self::Binary(..) => self.has_dice(),
        }
    }
}

impl Operator {
    fn apply(self, left: Exact, right: Exact) -> Exact {
        let exact = match self {
            Self::Add => left.checked_add(&right),
            Self::Subtract => left.checked_sub(&right),
            Self::Multiply => left.checked_mul(&right),
            Self::Divide if right.is_zero() => Some(Exact::zero()),
            Self::Divide => left.checked_div(&right),
            Self::Power => {
                let exponent = right.numer().div_euclid(*right.denom());
                let times = usize::try_from(exponent.unsigned_abs()).ok();
                let power = times.and_then(|times| checked_pow(left, times));
                let inverse = |power| Self::Divide.apply(Exact::from_integer(1), power);
                power
                    .filter(|it| *it.numer() != i128::MIN)
                    .map(|it| if exponent < 0 { inverse(it) } else { it })
            }
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Remainder if right.is_zero() => Some(Exact::zero()),
            Self::Remainder => left.checked_div(&right).and_then(|quotient| {
                let whole = Exact::from_integer(quotient.numer().div_euclid(*quotient.denom()));
                left.checked_sub(&whole.checked_mul(&right)?)
            }),
        };
        // The lowest number cannot be negated, which reducing a fraction may have to do.
        let exact = exact.filter(|exact| *exact.numer() != i128::MIN);
        exact.unwrap_or_else(|| self.approximate(left, right))
    }

    /// For numbers of more than 38 digits, which no sensible formula reaches.
    fn approximate(self, left: Exact, right: Exact) -> Exact {
        const LARGEST: f64 = 1e30;
        const PRECISION: i128 = 1 << 20;
        let [left, right] =
            [left, right].map(|exact| *exact.numer() as f64 / *exact.denom() as f64);
        let result = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Power => left.powf(right.floor()),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Remainder => left - (left / right).floor() * right,
        };
        Exact::new((result.clamp(-LARGEST, LARGEST) * PRECISION as f64) as i128, PRECISION)
    }
}

#[cfg(test)]
mod tests {
    use super::Operator::{Add, Divide, Multiply, Power, Remainder, Subtract};
    use super::*;

    const LEVEL: Expr = Expr::Variable(Variable::Of(Who::User, Quantity::Stat(StatId(0))));

    fn binary(left: Expr, operator: Operator, right: Expr) -> Expr {
        Expr::Binary(Box::new(left), operator, Box::new(right))
    }

    fn pool(count: Expr, sides: u32) -> Expr {
        Expr::Pool { count: Box::new(count), sides }
    }

    #[test]
    fn it_is_exact_until_the_end_and_then_rounded_down() {
        let third = binary(Expr::Number(10), Divide, Expr::Number(3));
        assert_eq!(binary(third.clone(), Multiply, Expr::Number(3)).value(0, &|_| 0), 10);
        assert_eq!(Expr::Negate(Box::new(third)).value(0, &|_| 0), -4);
        assert_eq!(binary(LEVEL, Multiply, Expr::Percent(9)).value(0, &|_| 60), 5);
    }

    #[test]
    fn a_power_is_exact_for_any_exponent_and_never_overflows() {
        let power = binary(Expr::Number(2), Power, LEVEL);
        let times_40 = binary(Expr::Number(40), Multiply, power);
        let values = [3, 0, -2, 999_999, -999_999].map(|level| times_40.value(0, &|_| level));
        assert_eq!(values, [320, 40, 10, 1_000_000, 0]);
    }

    #[test]
    fn a_remainder_goes_round_and_is_zero_for_a_divisor_of_zero() {
        let of_three = binary(LEVEL, Remainder, Expr::Number(3));
        assert_eq!([4, 3, 2, -1].map(|level| of_three.value(0, &|_| level)), [1, 0, 2, 2]);
        assert_eq!(binary(Expr::Number(5), Remainder, LEVEL).value(0, &|_| 0), 0);
    }

    #[test]
    fn dividing_by_zero_gives_zero() {
        assert_eq!(binary(Expr::Number(5), Divide, LEVEL).value(0, &|_| 0), 0);
    }

    #[test]
    fn a_result_stops_at_a_million_however_large_it_grows() {
        let huge = (0..20).fold(LEVEL, |product, _| binary(product, Multiply, LEVEL));
        assert_eq!(huge.value(0, &|_| 999_999), 1_000_000);
        assert_eq!(huge.value(0, &|_| -999_999), -1_000_000);
    }

    #[test]
    fn the_dice_are_one_sum_and_their_number_stays_within_bounds() {
        let sum = binary(pool(LEVEL, 4), Add, pool(Expr::Number(1), 6));
        let plain = Formula::Expr(Box::new(binary(sum.clone(), Subtract, LEVEL)));
        assert_eq!(plain.dice(&|_| 2).to_string(), "2d4+1d6-2");
        assert_eq!(plain.dice(&|_| -3).to_string(), "1d6+3");
        assert_eq!(plain.dice(&|_| 500).to_string(), "100d4+1d6-500");

        let halved = Formula::Expr(Box::new(binary(sum, Divide, Expr::Number(2))));
        assert_eq!(halved.dice(&|_| 2).to_string(), "2d4+1d6");
        assert_eq!(halved.value(9, &|_| 2), 4);
    }
}
