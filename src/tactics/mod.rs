//! Choosing for a fighter, as a sensible table would. `docs/reference/simulator.md` tells it in words.
//!
//! Every option is given a worth in hit points, and the best is taken. What is legal is always
//! asked of the engine.
//!
//! What does not depend on the moment is worked out once and kept in [`memory`]: a [`profile`] for
//! each creature under each set of effects, a [`gist`] of each ability and item, and the [`impact`]
//! of each [move](moves) on each profile. Only hit points, stocks and the like are weighed anew.

mod answers;
mod blows;
mod build;
mod chances;
mod effects;
mod gains;
mod gist;
mod goals;
mod impact;
mod memory;
mod moves;
mod profile;
mod targets;
#[cfg(test)]
mod tests;
mod turn;
mod usables;
mod weapons;

use std::cell::OnceCell;

use crate::engine::{Fight, Fighter, FighterId, Input, Prompt, Targets, Timing};
use crate::model::SideId;
use memory::Memory;
use profile::Profile;

/// Patience holds for this many rounds, and runs out over as many more.
const PATIENT_ROUNDS: f32 = 15.0;
/// A hit point healed counts for less than one dealt, since only damage ends a fight.
const HEALING: f32 = 0.6;
/// What `"?"` is taken to be.
const GUESSED_AMOUNT: i32 = 5;
/// How many turns ahead anyone looks.
const HORIZON: u32 = 3;

/// An input that the fight accepts; `None` if it waits for a roll or is over.
pub fn choose(fight: &Fight) -> Option<Input> {
    Tactics::new(fight).choose(fight)
}

/// For making many choices. What it remembers makes them quicker, and never different.
pub struct Tactics {
    memory: Memory,
}

impl Tactics {
    /// Serves `start` and whatever it turns into, as long as no ruling changes a definition.
    pub fn new(start: &Fight) -> Self {
        Self { memory: Memory::new(start) }
    }

    /// As [`choose`].
    pub fn choose(&mut self, fight: &Fight) -> Option<Input> {
        Some(match fight.prompt() {
            Prompt::Turn(who) => self.tactician(fight, who).take_turn(),
            Prompt::Second(who) => self.tactician(fight, who).second_attack(),
            Prompt::React(who) => self.tactician(fight, who).answer_hit(),
            Prompt::Counter(who) => self.tactician(fight, who).answer_dodged_hit(),
            Prompt::Ask(_) => Input::Decide(true),
            Prompt::Roll(..) | Prompt::Over(_) => return None,
        })
    }

    fn tactician<'a>(&'a mut self, fight: &'a Fight, me: FighterId) -> Tactician<'a> {
        self.memory.trim();
        Tactician::new(fight, &self.memory, me)
    }
}

/// A fight as one fighter sees it.
struct Tactician<'a> {
    fight: &'a Fight,
    memory: &'a Memory,
    me: FighterId,
    fighter: &'a Fighter,
    profile: &'a Profile,
    /// The side that I fight for.
    side: SideId,
    /// Whether I am taking an action or answering a hit.
    timing: Timing,
    /// What all but damage counts for. It falls from 1 to 0 in a long fight, so that healers and
    /// summoners cannot draw one out for ever.
    patience: f32,
    /// Most of the options in one choice are weighed on this enemy.
    weakest_enemy: OnceCell<Option<FighterId>>,
    /// Those whom I may choose, standing or down.
    allies: OnceCell<Targets>,
}

/// Something that could be done, with its worth in hit points.
#[derive(Clone, Copy)]
struct Rated<T> {
    choice: T,
    worth: f32,
}

/// The first of those that are worth the most.
fn best<T>(options: impl IntoIterator<Item = Rated<T>>) -> Option<Rated<T>> {
    options.into_iter().reduce(|best, next| if next.worth > best.worth { next } else { best })
}

impl<'a> Tactician<'a> {
    fn new(fight: &'a Fight, memory: &'a Memory, me: FighterId) -> Self {
        Self {
            fight,
            memory,
            me,
            fighter: fight.fighter(me),
            profile: memory.profile(fight, me),
            side: fight.allegiance(me),
            timing: if matches!(fight.prompt(), Prompt::React(_)) {
                Timing::OutOfTurn
            } else {
                Timing::Action
            },
            patience: (2.0 - fight.round() as f32 / PATIENT_ROUNDS).clamp(0.0, 1.0),
            weakest_enemy: OnceCell::new(),
            allies: OnceCell::new(),
        }
    }

    /// For judging what is not chosen in place of an attack, and so draws nothing out.
    fn patiently(&self) -> Self {
        Self { patience: 1.0, weakest_enemy: OnceCell::new(), allies: OnceCell::new(), ..*self }
    }

    fn is_ally(&self, who: FighterId) -> bool {
        self.fight.allegiance(who) == self.side
    }

    /// What it is worth to me that this fighter gains so much.
    fn worth_to_me(&self, who: FighterId, gain: f32) -> f32 {
        if self.is_ally(who) { gain } else { -gain }
    }

    fn profile_of(&self, who: FighterId) -> &'a Profile {
        self.memory.profile(self.fight, who)
    }

    /// Roughly what one turn of this fighter's does to its enemies.
    fn threat(&self, who: FighterId) -> f32 {
        self.profile_of(who).threat
    }

    fn is_badly_hurt(&self, who: FighterId) -> bool {
        is_badly_hurt(self.fight.fighter(who))
    }
}

/// At half of the hit points, or below.
fn is_badly_hurt(fighter: &Fighter) -> bool {
    fighter.hp <= fighter.max_hp / 2
}
