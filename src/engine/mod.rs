//! The rules. A [`Fight`] is a value that waits for an answer.
//!
//! There is no generator, clock, file or sentence here: dice come in as [`Input`], and what
//! happened goes out as [`Event`]s.
//!
//! - [`protocol`] is what a fight asks, is told and reports;
//! - [`state`] is all that changes during a fight;
//! - [`rules`] carries the one into the other, with a file for each part of the rules.

mod protocol;
mod rules;
mod state;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use protocol::*;
pub use rules::{Deed, During, MAX_STEPS, Odds, Scope, StandIn, StandInEffect, Threat};
pub use state::*;

use crate::model::{Creature, Encounter, IdVec};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredFight")]
pub struct Fight {
    encounter: Arc<Encounter>,
    state: FightState,
    #[serde(skip)]
    lookups: Cached<Arc<Lookups>>,
    /// No slot before this place in the order is due.
    #[serde(skip)]
    passed: Cached<usize>,
    /// The ending that the fighters' sides and goals make, whether or not it has been reached.
    #[serde(skip)]
    decided: Cached<Option<Ending>>,
    /// Of all its fighters together.
    #[serde(skip)]
    features: Cached<Features>,
    /// The steps that have been taken since anyone was asked for an action.
    #[serde(skip)]
    steps: Cached<u32>,
}

/// A fight without what is worked out from it.
#[derive(Deserialize)]
struct StoredFight {
    encounter: Arc<Encounter>,
    state: FightState,
}

impl From<StoredFight> for Fight {
    fn from(StoredFight { encounter, state }: StoredFight) -> Self {
        let (lookups, passed, decided, features, steps) = Default::default();
        let mut fight = Self { encounter, state, lookups, passed, decided, features, steps };
        fight.definitions_changed();
        fight
    }
}

impl Fight {
    /// Opens round 1 of a [new](Self::new) fight, and runs on to the first prompt.
    pub fn begin(&mut self, sink: &mut impl EventSink) {
        self.run(sink);
    }

    /// Who has to decide or roll what.
    pub fn prompt(&self) -> Prompt {
        self.state.flow.prompt
    }

    pub fn is_over(&self) -> bool {
        matches!(self.prompt(), Prompt::Over(_))
    }

    /// Whether this would be accepted now, and if not, why.
    pub fn check(&self, input: &Input) -> Result<(), Refusal> {
        self.check_possible(input)?;
        self.check_allowed(input)
    }

    /// Carries out one answer or ruling and runs on to the next prompt. A refusal changes nothing.
    pub fn apply(&mut self, input: &Input, sink: &mut impl EventSink) -> Result<(), Refusal> {
        self.check(input)?;
        self.execute(input, sink);
        Ok(())
    }

    /// Like [`apply`](Self::apply), for a caller who has chosen among what the checks allow.
    pub fn apply_unchecked(&mut self, input: &Input, sink: &mut impl EventSink) {
        debug_assert_eq!(self.check(input), Ok(()), "{input:?}");
        self.execute(input, sink);
    }

    /// Like [`apply`](Self::apply), but the GM overrides whatever a rule has against it.
    pub fn force(&mut self, input: &Input, sink: &mut impl EventSink) -> Result<(), Refusal> {
        self.check_possible(input)?;
        if self.check_allowed(input).is_err() {
            sink.record_ruling(Event::Forced, self);
        }
        self.execute(input, sink);
        Ok(())
    }

    /// Becomes a copy of `other`, and keeps its own lists' memory. The simulator starts each fight so.
    pub fn reset_to(&mut self, other: &Self) {
        if !Arc::ptr_eq(&self.encounter, &other.encounter) {
            self.encounter = Arc::clone(&other.encounter);
            self.lookups = other.lookups.clone();
        }
        self.state.reset_to(&other.state);
        self.decided = other.decided;
        self.passed = other.passed;
        self.features = other.features;
        self.steps = other.steps;
    }

    pub fn encounter(&self) -> &Encounter {
        &self.encounter
    }

    /// 0 until the fight has begun.
    pub fn round(&self) -> u32 {
        self.state.flow.round
    }

    /// Everyone, absent waves included, in order of creation.
    pub fn fighters(&self) -> &IdVec<FighterId, Fighter> {
        &self.state.fighters
    }

    pub fn fighter(&self, who: FighterId) -> &Fighter {
        &self.state.fighters[who]
    }

    pub fn creature(&self, who: FighterId) -> &Creature {
        &self.encounter.creatures[self.fighter(who).creature]
    }

    /// Whether this fighter is on a side of the players'.
    pub fn is_player(&self, who: FighterId) -> bool {
        self.encounter.sides[self.fighter(who).side].players
    }

    /// Whether this fighter is on a side of the players', and did not come over from another.
    pub fn came_as_player(&self, who: FighterId) -> bool {
        self.is_player(who) && !self.fighter(who).is_turncoat
    }

    pub fn slots(&self) -> &IdVec<SlotId, Slot> {
        &self.state.slots
    }

    /// The slots that have entered, in order of turns.
    pub fn order(&self) -> &[SlotId] {
        &self.state.order
    }

    /// Other copies of the fight keep the definitions as they were.
    fn encounter_mut(&mut self) -> &mut Encounter {
        self.lookups = Cached::default();
        Arc::make_mut(&mut self.encounter)
    }

    /// Works out anew all that is cached.
    fn definitions_changed(&mut self) {
        self.lookups = Cached::default();
        self.state.fighters.ids().for_each(|who| self.update_sheet(who));
        self.sum_up_features();
        self.update_decision();
    }
}
