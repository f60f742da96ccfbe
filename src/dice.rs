//! Plain dice such as `2d6+1`, and rolling them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::notation::{self, Amount, Expr, ExprKind, Sign};
pub use crate::notation::{DiceError, MAX_DICE, MAX_NUMBER, is_minus};

/// How much damage or healing something does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Dice {
    /// Written `"?"`: the table says how much.
    Ask,
    Sum {
        pools: Vec<Pool>,
        flat: i32,
    },
    /// Written `2-7`: one die with these faces. `low` is below `high`.
    Range {
        low: u32,
        high: u32,
    },
}

/// Dice of one size, such as `2d6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    pub count: u32,
    pub sides: u32,
}

impl Dice {
    pub fn number(flat: i32) -> Self {
        Self::Sum { pools: Vec::new(), flat }
    }

    pub fn pools(&self) -> &[Pool] {
        match self {
            Self::Ask | Self::Range { .. } => &[],
            Self::Sum { pools, .. } => pools,
        }
    }

    pub fn flat(&self) -> i32 {
        match self {
            Self::Ask | Self::Range { .. } => 0,
            Self::Sum { flat, .. } => *flat,
        }
    }

    /// Only what is thrown. `None` for `"?"`.
    pub fn without_flat(&self) -> Option<Self> {
        (*self != Self::Ask).then(|| Self::Sum { pools: self.pools().to_vec(), flat: 0 })
    }

    /// Whether there is nothing to roll or to ask.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Sum { pools, .. } if pools.is_empty())
    }

    /// What the dice can show, summed, without the flat part.
    pub fn faces(&self) -> RangeInclusive<i32> {
        if let Self::Range { low, high } = *self {
            return low as i32..=high as i32;
        }
        let add = |(low, high), pool: &Pool| (low + pool.count, high + pool.count * pool.sides);
        let (low, high) = self.pools().iter().fold((0, 0), add);
        low as i32..=high as i32
    }

    /// The average of the dice and the flat part together; `None` for `"?"`.
    pub fn mean(&self) -> Option<f32> {
        let faces = self.faces();
        let mean = (faces.start() + faces.end()) as f32 / 2.0 + self.flat() as f32;
        (*self != Self::Ask).then_some(mean)
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        Self::try_from(&notation::amount(text).map_err(|error| error.cause)?)
    }
}

impl TryFrom<&Amount<'_>> for Dice {
    type Error = DiceError;

    /// Fails if it is more than a sum of dice and numbers.
    fn try_from(amount: &Amount<'_>) -> Result<Self, DiceError> {
        match *amount {
            Amount::Ask => Ok(Self::Ask),
            Amount::Range { low, high } => Ok(Self::Range { low, high }),
            Amount::Formula(ref formula) => {
                let mut pools = Vec::new();
                let flat = flat_part(formula, Sign::Plus, &mut pools)?;
                if flat.unsigned_abs() > MAX_NUMBER {
                    Err(DiceError::TooLarge)
                } else {
                    Ok(Self::Sum { pools, flat })
                }
            }
        }
    }
}

/// The sum of the numbers in `part`, which has this sign before it. Its dice are added to `pools`.
fn flat_part(part: &Expr<'_>, sign: Sign, pools: &mut Vec<Pool>) -> Result<i32, DiceError> {
    match (&part.kind, sign) {
        (ExprKind::Number(number), Sign::Plus) => Ok(*number as i32),
        (ExprKind::Number(number), Sign::Minus) => Ok(-(*number as i32)),
        (ExprKind::Dice { count, sides }, Sign::Plus) => {
            let ExprKind::Number(count) = count.kind else { return Err(DiceError::NotPlain) };
            pools.push(Pool { count, sides: *sides });
            Ok(0)
        }
        (ExprKind::Dice { .. }, Sign::Minus) => Err(DiceError::Subtracted),
        (ExprKind::Sum(terms), _) => {
            let combined = |own: Sign| if own == sign { Sign::Plus } else { Sign::Minus };
            terms.iter().map(|(own, term)| flat_part(term, combined(*own), pools)).sum()
        }
        (
            ExprKind::Percent(_)
            | ExprKind::Name(_)
            | ExprKind::Product(_)
            | ExprKind::Function(..),
            _,
        ) => Err(DiceError::NotPlain),
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pools, flat) = match self {
            Self::Ask => return f.write_str("?"),
            Self::Range { low, high } => return write!(f, "{low}-{high}"),
            Self::Sum { pools, flat } => (pools, flat),
        };
        for (index, Pool { count, sides }) in pools.iter().enumerate() {
            write!(f, "{}{count}d{sides}", if index == 0 { "" } else { "+" })?;
        }
        match flat {
            _ if pools.is_empty() => write!(f, "{flat}"),
            0 => Ok(()),
            _ => write!(f, "{flat:+}"),
        }
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

impl TryFrom<String> for Dice {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map_err(|_| text)
    }
}

/// The program's own dice. A seed gives the same rolls on every system.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Roller(Pcg32);

impl Roller {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Lemire's rejection sampler, spelt out because `rand` may change its own in any release.
    pub fn die(&mut self, sides: u32) -> i32 {
        loop {
            let wide = u64::from(self.0.next_u32()) * u64::from(sides);
            let low = wide as u32;
            if low >= sides || low >= sides.wrapping_neg() % sides {
                return (wide >> 32) as i32 + 1;
            }
        }
    }

    /// What the dice show, summed, without the flat part.
    pub fn throw(&mut self, dice: &Dice) -> i32 {
        if let Dice::Range { low, high } = *dice {
            return self.die(high - low + 1) - 1 + low as i32;
        }
        let mut shown = 0;
        for pool in dice.pools() {
            for _ in 0..pool.count {
                shown += self.die(pool.sides);
            }
        }
        shown
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn every_written_form_is_read() {
        for (written, meant) in [
            ("5", "5"),
            ("-2", "-2"),
            (" ? ", "?"),
            ("d20", "1d20"),
            ("2d6+1d4-1", "2d6+1d4-1"),
            ("2к6 + 1", "2d6+1"),
            ("1Д8", "1d8"),
            ("1d4 + -1", "1d4-1"),
            ("1d4 – 1", "1d4-1"),
            ("3 + 1d6 − 3", "1d6"),
            ("2 d 6", "2d6"),
            ("2k6", "2d6"),
            ("d%", "1d100"),
            ("7 (2d6)", "2d6"),
            ("2–7", "2-7"),
            ("7-2", "5"),
        ] {
            assert_eq!(written.parse::<Dice>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (written, fault) in [
            ("", DiceError::Empty),
            ("1d", DiceError::Unfinished),
            ("1d6+", DiceError::Unfinished),
            ("1d6*2", DiceError::NotPlain),
            ("1d6 2", DiceError::MissingOperator),
            ("0d6", DiceError::NoDice),
            ("1d0", DiceError::NoSides),
            ("1d6-1d4", DiceError::Subtracted),
            ("60d6+41d6", DiceError::TooManyDice),
            ("1d1001", DiceError::TooManySides),
            ("99999999999999999999", DiceError::TooLarge),
        ] {
            assert_eq!(written.parse::<Dice>(), Err(fault), "{written}");
        }
    }

    #[test]
    fn a_seed_always_gives_the_same_rolls() {
        let mut roller = Roller::new(1);
        assert_eq!([20, 20, 20, 6, 6, 1000].map(|sides| roller.die(sides)), [5, 10, 16, 1, 6, 161]);
    }

    #[test]
    fn every_face_comes_up_about_equally_often() {
        let mut roller = Roller::new(7);
        let mut counts = [0; 20];
        for _ in 0..200_000 {
            counts[roller.die(20) as usize - 1] += 1;
        }
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn mutated_dice_are_refused_or_read_back_the_same(
            text in "[0-9]{0,3}[dDк]?[0-9]{0,4}([ +−?dд-]{0,2}[0-9]{0,8}\\PC?){0,2}"
        ) {
            if let Ok(dice) = text.parse::<Dice>() {
                prop_assert!(dice.faces().contains(&Roller::new(1).throw(&dice)));
                prop_assert_eq!(dice.to_string().parse::<Dice>(), Ok(dice));
            }
        }
    }
}
