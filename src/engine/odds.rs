//! What a check is likely to give.

use std::sync::{Arc, OnceLock};

use super::Fight;
use crate::model::CheckTable;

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

    #[cold]
    fn of(table: &CheckTable, bonus: i32) -> Self {
        let sum = |part: fn(u32) -> u32| table.powers(bonus).map(part).sum::<u32>();
        let successes = sum(|power| (power > 0).into());
        Self {
            success: successes as f32 / 20.0,
            full: sum(|power| (power >= 100).into()) as f32 / 20.0,
            stops: sum(|power| power.min(100)) as f32 / 2000.0,
            power: sum(|power| power) / successes.max(1),
        }
    }
}

/// Odds are kept for bonuses from minus this to plus this.
const USUAL_BONUS: i32 = 40;

/// The odds at each usual bonus, worked out once: the table never changes during a fight.
pub(super) type KnownOdds = Arc<OnceLock<Vec<Odds>>>;

impl Fight {
    #[inline(always)]
    pub fn odds(&self, bonus: i32) -> Odds {
        let at = |bonus| Odds::of(&self.encounter.rules.table, bonus);
        let known = self.odds.get_or_init(|| (-USUAL_BONUS..=USUAL_BONUS).map(at).collect());
        let place = bonus.wrapping_add(USUAL_BONUS) as u32 as usize;
        known.get(place).copied().unwrap_or_else(|| at(bonus))
    }
}
