//! What other fighters hang on this one. Without it, the end of every turn would search them all.

use crate::engine::{Fight, FighterId};

/// It may claim too much, which only costs a search that finds nothing, and never too little.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dependants {
    pub has_helpers: bool,
    /// No effect on this fighter's clock ends after that reading of it.
    pub clock_runs_to: u32,
}

impl Fight {
    /// Tells a fighter's owner, and those on whose clocks its effects run, about it.
    pub(in crate::engine) fn note_dependence(&mut self, who: FighterId) {
        let fighters = &mut self.state.fighters;
        if let Some(owner) = fighters[who].owner() {
            fighters[owner].dependants.0.has_helpers = true;
        }
        for place in 0..fighters[who].effects.len() {
            if let Some(timer) = fighters[who].effects[place].timer {
                let runs_to = &mut fighters[timer.clock].dependants.0.clock_runs_to;
                *runs_to = timer.ends.max(*runs_to);
            }
        }
    }
}
