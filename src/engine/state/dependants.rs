//! Hints about a fighter's helpers, and about the effects that run on its clock. Without them, the
//! end of every turn would search all the fighters.

use crate::engine::{Fight, Fighter, FighterId, Timer};

/// A hint may be too wide, which only costs a search that finds nothing. It is never too narrow.
#[derive(Clone, Copy, Debug)]
pub struct Dependants {
    /// The range of ids in which its helpers are. A `Range` would not be `Copy`.
    helpers: (u16, u16),
    /// No effect on this fighter's clock ends before that reading of it.
    pub next_end: u32,
}

impl Default for Dependants {
    fn default() -> Self {
        Self { helpers: (u16::MAX, 0), next_end: u32::MAX }
    }
}

impl Dependants {
    pub fn has_helpers(&self) -> bool {
        self.helpers.1 > 0
    }

    /// Where to look for the helpers who were created after this fighter.
    pub fn helpers_after(&self, who: FighterId) -> impl Iterator<Item = FighterId> + use<> {
        let (from, up_to) = self.helpers;
        (from.max(who.0 + 1)..up_to).map(FighterId)
    }
}

impl Fighter {
    /// For a timer that runs on this fighter's clock.
    pub(in crate::engine) fn note_timer(&mut self, timer: Timer) {
        let next_end = &mut self.dependants.0.next_end;
        *next_end = timer.ends.min(*next_end);
    }
}

impl Fight {
    /// Tells a fighter's owner, and those on whose clocks its effects run, about it.
    pub(in crate::engine) fn note_dependence(&mut self, who: FighterId) {
        let fighters = &mut self.state.fighters;
        if let Some(owner) = fighters[who].owner() {
            let (from, up_to) = &mut fighters[owner].dependants.0.helpers;
            *from = who.0.min(*from);
            *up_to = (who.0 + 1).max(*up_to);
        }
        for place in 0..fighters[who].effects.len() {
            if let Some(timer) = fighters[who].effects[place].timer {
                fighters[timer.clock].note_timer(timer);
            }
        }
    }
}
