//! The rules. A [`Fight`] is a value that waits for an answer.
//!
//! There is no generator, clock, file or sentence here: dice come in as [`Input`], and what
//! happened goes out as [`Event`]s. Each section of `docs/rules.md` has a file of its own.

mod action;
mod carry;
mod casting;
mod durations;
mod ending;
mod event;
mod fighter;
mod helpers;
mod initiative;
mod input;
mod legality;
mod memo;
mod odds;
mod outcomes;
mod patch;
mod prompt;
mod reaction;
mod refusal;
mod rolls;
mod roster;
mod rulings;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod traits;
mod turn;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use ending::Ending;
pub use event::{Amount, Cause, Check, D20, Departure, EndReason, Event, EventSink, Harm};
pub use fighter::{ActiveEffect, Fighter, FighterId, Name, NameBase, Status, TurnStage};
pub use input::{Answer, Input, Joiners, Named, Ruling, Targets, WeaponId};
pub use odds::Odds;
pub use patch::Patch;
pub use prompt::{Phase, Prompt, Purpose};
pub use refusal::Refusal;
pub use rolls::Roll;
pub use state::{Slot, SlotId, SlotProgress};
pub use step::{Blow, Defence, Intent, Source, Timing, UsableRef};

use crate::model::{Creature, Encounter, IdVec};
use event::AsRuling;
use memo::Memo;
use odds::KnownOdds;
use state::State;
use step::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved")]
pub struct Fight {
    encounter: Arc<Encounter>,
    state: State,
    #[serde(skip)]
    odds: Memo<KnownOdds>,
}

/// A fight without its memos.
#[derive(Deserialize)]
struct Saved {
    encounter: Arc<Encounter>,
    state: State,
}

impl From<Saved> for Fight {
    fn from(Saved { encounter, state }: Saved) -> Self {
        let mut fight = Self { encounter, state, odds: Memo::default() };
        fight.state.fighters.ids().for_each(|who| fight.update_sheet(who));
        fight
    }
}

impl Fight {
    /// Opens round 1 of a [new](Self::new) fight, and runs on to the first prompt.
    pub fn begin(&mut self, sink: &mut impl EventSink) {
        self.begin_round(sink);
        self.run_on(sink);
    }

    /// Who has to decide or roll what.
    #[inline(always)]
    pub fn prompt(&self) -> Prompt {
        self.state.flow.prompt
    }

    /// Whether this would be accepted now, and if not, why.
    #[inline(always)]
    pub fn check(&self, input: &Input) -> Result<(), Refusal> {
        self.check_possible(input)?;
        self.check_allowed(input)
    }

    /// Carries out one answer or ruling and runs on to the next prompt. A refusal changes nothing.
    #[inline(always)]
    pub fn apply(&mut self, input: &Input, sink: &mut impl EventSink) -> Result<(), Refusal> {
        self.check(input)?;
        self.carry_out(input, sink);
        Ok(())
    }

    /// Like [`apply`](Self::apply), but the GM overrides whatever a rule has against it.
    pub fn force(&mut self, input: &Input, sink: &mut impl EventSink) -> Result<(), Refusal> {
        self.check_possible(input)?;
        if self.check_allowed(input).is_err() {
            sink.record_ruling(Event::Forced, self);
        }
        self.carry_out(input, sink);
        Ok(())
    }

    /// Becomes a copy of `other` without allocating, if this is a later state of the same fight.
    pub fn reset_to(&mut self, other: &Self) {
        if !Arc::ptr_eq(&self.encounter, &other.encounter) {
            self.encounter = Arc::clone(&other.encounter);
            self.odds = other.odds.clone();
        }
        self.state.reset_to(&other.state);
    }

    #[inline]
    pub fn encounter(&self) -> &Encounter {
        &self.encounter
    }

    #[inline]
    pub fn round(&self) -> u32 {
        self.state.flow.round
    }

    /// Everyone, absent waves included, in order of creation.
    #[inline]
    pub fn fighters(&self) -> &IdVec<FighterId, Fighter> {
        &self.state.fighters
    }

    #[inline(always)]
    pub fn fighter(&self, who: FighterId) -> &Fighter {
        &self.state.fighters[who]
    }

    #[inline(always)]
    pub fn creature(&self, who: FighterId) -> &Creature {
        &self.encounter.creatures[self.fighter(who).creature]
    }

    /// Whether this fighter is on a side of the players'.
    pub fn is_player(&self, who: FighterId) -> bool {
        self.encounter.sides[self.fighter(who).side].players
    }

    pub fn slots(&self) -> &IdVec<SlotId, Slot> {
        &self.state.slots
    }

    /// The slots that have entered, in order of turns.
    pub fn order(&self) -> &[SlotId] {
        &self.state.order
    }

    #[inline(always)]
    fn carry_out(&mut self, input: &Input, sink: &mut impl EventSink) {
        let mut next = None;
        match (self.prompt(), input) {
            (_, Input::Ruling(ruling)) => self.rule(ruling, &mut AsRuling(sink)),
            (_, &Input::Initiative { who, answer }) => {
                self.roll_initiative(self.fighter(who).slot, answer, sink);
            }
            (_, &Input::Roll(answer)) => next = self.answer_roll(answer, sink),
            (Prompt::Turn(who), &Input::Attack { target, weapon }) => {
                next = self.attack(who, target, weapon);
            }
            (Prompt::Turn(who), _) => self.answer_turn(who, input, sink),
            (Prompt::Second(who), _) => self.answer_second(who, input),
            (Prompt::React(who), _) => self.answer_hit(who, input, sink),
            (Prompt::Counter(_), _) => self.answer_counter(input),
            (Prompt::Roll(..) | Prompt::Over(_), _) => {}
        }
        self.go_on(next, sink);
    }

    /// Asks the question that an answer led straight to, or else runs on to the next.
    #[inline(always)]
    fn go_on(&mut self, next: Option<Prompt>, sink: &mut impl EventSink) {
        match next {
            Some(prompt) => self.state.flow.prompt = prompt,
            None => self.run_on(sink),
        }
    }

    /// Does all that needs nobody's answer.
    #[inline(never)]
    fn run_on(&mut self, sink: &mut impl EventSink) {
        self.state.flow.prompt = loop {
            if let Some(ending) = self.judge(sink) {
                break Prompt::Over(ending);
            } else if self.state.stack.is_empty() {
                if let Some(who) = self.advance_turn(sink) {
                    break Prompt::Turn(who);
                }
            } else if let Some(prompt) = self.resume(sink) {
                break prompt;
            }
        };
    }

    /// Looks anew at the top step: it asks its question and stays, or it is done and goes.
    #[inline(always)]
    fn resume(&mut self, sink: &mut impl EventSink) -> Option<Prompt> {
        match *self.state.stack.last()? {
            Step::Initiative(slot) => return self.ask_initiative(slot),
            Step::RollOff => return self.ask_tie(),
            Step::Attack(attack) => return self.ask_attack(attack),
            Step::Second { who, .. } => return self.offer_second(who),
            Step::CastCheck => return self.ask_cast_check(),
            Step::Hit(hit) => return self.pop().pursue(hit),
            Step::Counter { who, target } => return self.offer_counter(who, target),
            Step::Land(landing) => return self.land(landing, sink),
            Step::Declared(ending) => return Some(Prompt::Over(ending)),
            Step::NextTarget => return self.pop().reach_next_target(),
            Step::Enter => self.pop().enter_newcomers(sink),
            Step::Ties => self.pop().open_ties(),
            Step::Prepare(who) => self.pop().apply_effects(who),
            Step::Countdown(who) => self.pop().count_down(who),
            Step::Shorten { bearer, effect } => self.pop().shorten(bearer, effect),
            Step::Exhaust(who) => self.pop().exhaust(who, sink),
        }
        None
    }

    #[inline(always)]
    fn push(&mut self, step: Step) {
        self.state.stack.push(step);
    }

    #[inline(always)]
    fn pop(&mut self) -> &mut Self {
        self.state.stack.pop();
        self
    }

    /// Asks the top step's question, or drops the step if it has lost its point.
    #[inline(always)]
    fn ask_if(&mut self, has_point: bool, prompt: Prompt) -> Option<Prompt> {
        if !has_point {
            self.pop();
        }
        has_point.then_some(prompt)
    }
}
