//! Dice expressions such as `2d6+1`: reading them, and rolling them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

pub const MAX_DICE: u32 = 100;
pub const MAX_SIDES: u32 = 1_000;
pub const MAX_NUMBER: u32 = 1_000_000;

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

/// Why a text is not a dice expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceError {
    Empty,
    Unexpected(char),
    /// Ends in a sign, or in a `d` with no number of sides.
    Unfinished,
    NoDice,
    NoSides,
    Subtracted,
    TooManyDice,
    TooManySides,
    TooLarge,
}

impl Dice {
    pub fn number(flat: i32) -> Self {
        Self::Sum { pools: Vec::new(), flat }
    }

    fn pools(&self) -> &[Pool] {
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
    #[inline]
    pub fn mean(&self) -> Option<f32> {
        let faces = self.faces();
        let mean = (faces.start() + faces.end()) as f32 / 2.0 + self.flat() as f32;
        (*self != Self::Ask).then_some(mean)
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        match text.trim() {
            "" => Err(DiceError::Empty),
            "?" => Ok(Self::Ask),
            text => Reader(text).sum(),
        }
    }
}

/// The unread rest of an expression.
struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn sum(mut self) -> Result<Dice, DiceError> {
        let (mut pools, mut flat, mut dice) = (Vec::new(), 0_i64, 0);
        let mut negative = self.signs().unwrap_or(false);
        loop {
            let number = self.number();
            if self.take(|c| "dDкКдД".contains(c)) {
                let pool = self.pool(number.unwrap_or(1))?;
                dice += pool.count;
                if negative {
                    return Err(DiceError::Subtracted);
                } else if dice > MAX_DICE {
                    return Err(DiceError::TooManyDice);
                }
                pools.push(pool);
            } else {
                let number = i64::from(number.ok_or_else(|| self.stuck())?);
                flat += if negative { -number } else { number };
                if number.max(flat.abs()) > i64::from(MAX_NUMBER) {
                    return Err(DiceError::TooLarge);
                }
            }
            if self.0.trim().is_empty() {
                return Ok(Dice::Sum { pools, flat: flat as i32 });
            }
            negative = self.signs().ok_or_else(|| self.stuck())?;
        }
    }

    fn pool(&mut self, count: u32) -> Result<Pool, DiceError> {
        match (count, self.number().ok_or_else(|| self.stuck())?) {
            (0, _) => Err(DiceError::NoDice),
            (_, 0) => Err(DiceError::NoSides),
            (count, _) if count > MAX_DICE => Err(DiceError::TooManyDice),
            (_, sides) if sides > MAX_SIDES => Err(DiceError::TooManySides),
            (count, sides) => Ok(Pool { count, sides }),
        }
    }

    /// Reads `+`, `-` or `+ -`, and tells whether it subtracts.
    fn signs(&mut self) -> Option<bool> {
        let plus = self.take(|c| c == '+');
        let minus = self.take(is_minus);
        (plus || minus).then_some(minus)
    }

    fn number(&mut self) -> Option<u32> {
        let text = self.0.trim_start();
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &text[..text.len() - rest.len()];
        self.0 = rest;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.0.trim_start().strip_prefix(wanted).map(|rest| self.0 = rest).is_some()
    }

    fn stuck(&self) -> DiceError {
        self.0.trim_start().chars().next().map_or(DiceError::Unfinished, DiceError::Unexpected)
    }
}

/// The hyphen, and what text editors and chats turn it into.
pub fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '\u{2010}'..='\u{2015}')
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
    #[inline]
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
    #[inline]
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
            ("1d6*2", DiceError::Unexpected('*')),
            ("1d6 2", DiceError::Unexpected('2')),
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
        let (mut roller, mut counts) = (Roller::new(7), [0; 20]);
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
