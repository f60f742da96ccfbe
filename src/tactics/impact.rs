//! What a blow does on average, and what that is worth at this moment.
//!
//! The two are kept apart because the first seldom depends on more than the blow and its target's
//! profile, and so can be remembered.

use super::Tactician;
use crate::engine::FighterId;

/// But for `drained` and `worth`, each amount is what the blow's target gets.
#[derive(Clone, Copy, Default)]
pub(super) struct Impact {
    /// Damage on a poor roll, and on a good one.
    pub wounds: [f32; 2],
    /// Damage over the next turns.
    pub lingering: f32,
    /// The part of either that heals the blow's author.
    pub drained: f32,
    pub healed: f32,
    /// Healing over the next turns.
    pub regained: f32,
    pub barrier: f32,
    /// What effects add to what it deals over the next turns, and to what it is spared.
    pub offence: f32,
    pub defence: f32,
    /// The chance that it comes to a `Ward`.
    pub wards: f32,
    /// The chance that it comes to a `Redirect`.
    pub redirects: f32,
    /// What all the rest is worth to me.
    pub worth: f32,
    /// It rests on more than the blow and its target's profile, and must not be remembered.
    pub is_fleeting: bool,
}

impl Impact {
    /// Adds what has been judged by how things stand now.
    pub fn add_worth(&mut self, worth: f32) {
        self.worth += worth;
        self.is_fleeting = true;
    }

    /// Adds what an effect's list does in so many later turns.
    pub fn add_turns(&mut self, tick: &Self, turns: f32) {
        self.lingering += ((tick.wounds[0] + tick.wounds[1]) / 2.0 + tick.lingering) * turns;
        self.drained += tick.drained * turns;
        self.regained += (tick.healed + tick.regained) * turns;
        self.barrier += tick.barrier * turns;
        self.offence += tick.offence * turns;
        self.defence += tick.defence * turns;
        self.worth += tick.worth * turns;
        self.is_fleeting |= tick.is_fleeting;
    }
}

impl Tactician<'_> {
    /// What it is worth to me. `author` gets what it drains.
    pub(super) fn total(&self, it: &Impact, target: FighterId, author: Option<FighterId>) -> f32 {
        let mut gain = it.offence * self.patience;
        if it.wounds[1] > 0.0 || it.lingering > 0.0 {
            gain -= self.loss(target, it.wounds, it.lingering);
        }
        if it.healed > 0.0 || it.regained > 0.0 {
            gain += self.healing(target, it.healed, it.regained);
        }
        if it.defence != 0.0 || it.barrier > 0.0 {
            gain += (it.defence + self.shelter(target, it.barrier)) * self.caution(target);
        }
        let drainer = author.filter(|who| it.drained > 0.0 && self.fight.fighter(*who).stands());
        let drained = drainer.map_or(0.0, |who| {
            let amount = it.drained.min(self.fight.fighter(target).hp as f32);
            self.worth_to_me(who, self.healing(who, amount, 0.0))
        });
        self.worth_to_me(target, gain) + drained + it.worth
    }
}
