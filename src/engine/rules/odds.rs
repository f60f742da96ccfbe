//! What a check is likely to give.

use crate::engine::{Fight, Keep, Modifier, Threshold};

/// The odds of one check. Chances and shares run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The chance of any power above 0.
    pub success: f32,
    /// The chance of power 100 or more.
    pub full: f32,
    /// The average share of a hit that it stops, as a defence.
    pub stops: f32,
    /// The average power of a success.
    pub power: u32,
}

impl Odds {
    /// What needs no check.
    pub const CERTAIN: Self = Self { success: 1.0, full: 1.0, stops: 1.0, power: 100 };

    fn of(powers: impl Iterator<Item = u32> + Clone, keep: Option<Keep>) -> Self {
        const PAIRS: f32 = 400.0;
        // In how many of the pairs of two dice this is the face that counts.
        let ways = |face: u64| match keep {
            None => 20,
            Some(Keep::Best) => 2 * face - 1,
            Some(Keep::Worst) => 41 - 2 * face,
        };
        let sum = |part: fn(u32) -> u32| -> u64 {
            powers.clone().zip(1..).map(|(power, face)| u64::from(part(power)) * ways(face)).sum()
        };
        let successes = sum(|power| (power > 0).into());
        Self {
            success: successes as f32 / PAIRS,
            full: sum(|power| (power >= 100).into()) as f32 / PAIRS,
            stops: sum(|power| power.min(100)) as f32 / (PAIRS * 100.0),
            power: (sum(|power| power) / successes.max(1)) as u32,
        }
    }
}

/// Odds are kept for bonuses from minus this to plus this.
const USUAL_BONUS: i32 = 40;
const KEEPS: [Option<Keep>; 3] = [None, Some(Keep::Best), Some(Keep::Worst)];

impl Fight {
    /// The tactics ask at every choice, so the usual ones are worked out once.
    pub fn odds(&self, modifier: Modifier) -> Odds {
        let work_out = |modifier| Odds::of(self.powers(modifier), modifier.keep);
        if modifier.threshold != Threshold::Table
            || self.encounter.rules.own_table(modifier.check).is_some()
        {
            return work_out(modifier);
        }
        let at = |bonus| KEEPS.map(|keep| work_out(Modifier { bonus, keep, ..modifier }));
        let known =
            self.lookups.odds.get_or_init(|| (-USUAL_BONUS..=USUAL_BONUS).map(at).collect());
        let row = usize::try_from(modifier.bonus.saturating_add(USUAL_BONUS)).ok();
        let column = KEEPS.iter().position(|keep| *keep == modifier.keep);
        let found = row.zip(column).and_then(|(row, column)| Some(known.get(row)?[column]));
        found.unwrap_or_else(|| work_out(modifier))
    }
}
