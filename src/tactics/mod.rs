//! Choosing for a fighter, as a sensible table would. `docs/reference/simulator.md` tells it in words.
//!
//! Every option is given a worth in hit points, and the best is taken. What is legal is always
//! asked of the engine.
//!
//! What a blow does is asked of it too: the blow is played on a scratch fight, in a [`trial`], and
//! its [`impact`] is how the fighters differ afterwards. [`foresight`] remembers impacts, by no
//! more of the fight than the blow's [`footprint`]. Only their [`worth`] is weighed anew each time.
//! What lasts, such as an effect, has a standing worth, which [`sparring`] finds.

mod answers;
mod decisions;
mod effects;
mod footprint;
mod foresight;
mod forks;
mod gist;
mod goals;
mod impact;
mod memory;
mod odds;
mod profile;
mod sketch;
mod sparring;
mod table;
mod targets;
#[cfg(test)]
mod tests;
mod trial;
mod turn;
mod usables;
mod weapons;
mod worth;

use std::cell::OnceCell;

use crate::engine::{Fight, Fighter, FighterId, Input, Prompt, Purpose};
use crate::model::{SideId, UsableId};
use foresight::Foresight;
use gist::Gist;
use memory::Memory;
use profile::Profile;
use sparring::Strength;

/// Patience holds for this many rounds, and runs out over as many more.
const PATIENT_ROUNDS: f32 = 15.0;
/// A hit point healed counts for less than one dealt, since only damage ends a fight.
const HEALING: f32 = 0.6;
/// What `"?"` is taken to be.
const GUESSED_AMOUNT: i32 = 5;
/// How many turns ahead anyone looks.
const HORIZON: u32 = 3;
/// What a later turn counts for: the fighter may fall, or the fight end, before it comes.
const LATER: f32 = 0.7;
/// What spending the last of something costs, as a share of a turn.
const THRIFT: f32 = 0.3;

/// An input that the fight accepts; `None` if it waits for dice or is over.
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
            Prompt::React(who) => self.tactician(fight, who).patiently().answer_hit(),
            Prompt::Counter(who) => self.tactician(fight, who).patiently().answer_dodged_hit(),
            Prompt::Ask(who) => self.tactician(fight, who).patiently().answer_question()?,
            Prompt::Roll(who, Purpose::Choice) => self.tactician(fight, who).make_choice()?,
            Prompt::Roll(..) | Prompt::Over(_) => return None,
        })
    }

    #[inline]
    fn tactician<'a>(&'a mut self, fight: &'a Fight, me: FighterId) -> Tactician<'a> {
        self.memory.trim();
        Tactician::new(fight, &self.memory, me)
    }
}

/// A fight as one fighter sees it.
#[derive(Clone)]
struct Tactician<'a> {
    fight: &'a Fight,
    memory: &'a Memory,
    foresight: Foresight<'a>,
    me: FighterId,
    fighter: &'a Fighter,
    profile: &'a Profile,
    /// The side that I fight for.
    side: SideId,
    /// What all but damage counts for. It falls from 1 to 0 in a long fight, so that healers and
    /// summoners cannot draw one out for ever.
    patience: f32,
    /// Most of the options in one choice are weighed on this enemy.
    weakest_enemy: OnceCell<Option<FighterId>>,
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
    #[inline]
    fn new(fight: &'a Fight, memory: &'a Memory, me: FighterId) -> Self {
        let foresight = Foresight::new(fight, memory, me);
        Self {
            fight,
            memory,
            me,
            fighter: fight.fighter(me),
            profile: foresight.profile(me),
            foresight,
            side: fight.allegiance(me),
            patience: (2.0 - fight.round() as f32 / PATIENT_ROUNDS).clamp(0.0, 1.0),
            weakest_enemy: OnceCell::new(),
        }
    }

    /// For judging what is not chosen in place of an attack, and so draws nothing out.
    fn patiently(self) -> Self {
        Self { patience: 1.0, ..self }
    }

    fn is_ally(&self, who: FighterId) -> bool {
        self.fight.allegiance(who) == self.side
    }

    fn profile_of(&self, who: FighterId) -> &'a Profile {
        self.foresight.profile(who)
    }

    /// Roughly what one turn of this fighter's does to its enemies.
    fn threat(&self, who: FighterId) -> f32 {
        self.profile_of(who).threat(self.fight, self.memory)
    }

    fn strength(&self, who: FighterId) -> &'a Strength {
        self.profile_of(who).strength(self.fight, self.memory)
    }

    fn gist(&self, usable: UsableId) -> &'a Gist {
        self.memory.gist(self.fight, usable)
    }
}

/// At half of the hit points, or below.
fn is_badly_hurt(fighter: &Fighter) -> bool {
    fighter.hp <= fighter.max_hp / 2
}

/// How much of a duration falls within the horizon.
fn turns(actions: Option<u32>) -> f32 {
    actions.map_or(HORIZON, |actions| actions.min(HORIZON)) as f32
}

/// What that many turns count for, the first in full.
fn discounted(turns: f32) -> f32 {
    turns.min(1.0) + (turns - 1.0).max(0.0) * LATER
}
