//! The rules, and the one loop that runs them.
//!
//! An input changes the step on top of the stack, or puts new ones there. Then the loop looks at
//! the top step again and again, until one asks a question. A step is judged anew each time it is
//! reached, and goes if it has lost its point; that is why a ruling works at any prompt.

mod action;
mod bans;
mod blows;
mod carrying;
mod casting;
mod checks;
mod conditions;
mod durations;
mod effects;
mod ending;
mod exchanges;
mod formulas;
mod groups;
mod guards;
mod helpers;
mod influences;
mod initiative;
mod legality;
mod lifting;
mod moments;
mod odds;
mod outcomes;
mod pending;
mod phase;
mod prices;
mod questions;
mod reaction;
mod rolls;
mod roster;
mod rulings;
mod scratch;
mod targets;
mod threat;
mod ties;
mod traits;
mod triggers;
mod turn;
mod weapons;
mod wounds;

pub use formulas::Scope;
pub use odds::Odds;
pub use scratch::{Deed, StandIn, StandInEffect};
pub use threat::Threat;
pub use traits::During;

use super::{
    AsRuling, Departure, Ending, Event, EventSink, Fight, Input, Occasion, Prompt, Purpose, Step,
};
use crate::model::Moment;
use moments::BlowOver;

/// The steps that one action and all that follows from it may take. An army's whole initiative
/// takes a fraction of this, so only a file that repeats itself without end gets so far.
pub const MAX_STEPS: u32 = 500_000;

impl Fight {
    /// Carries out an input that has passed its check, and runs on to the next prompt.
    pub(super) fn execute(&mut self, input: &Input, sink: &mut impl EventSink) {
        match (self.prompt(), input) {
            (_, Input::Ruling(ruling)) => self.break_in(ruling, &mut AsRuling(sink)),
            (_, &Input::Initiative { who, answer }) => {
                self.roll_initiative(self.fighter(who).slot, answer, sink);
            }
            (Prompt::Roll(..), &Input::Roll(answer)) => {
                _ = self.answer_roll(|_| Some(answer), sink)
            }
            (Prompt::Ask(who), &Input::Decide(yes)) => self.answer_question(who, yes, sink),
            (Prompt::Turn(who), _) => self.answer_turn(who, input, sink),
            (Prompt::Second(who), _) => self.answer_second(who, input),
            (Prompt::React(who), _) => self.answer_hit(who, input, sink),
            (Prompt::Counter(_), _) => self.answer_counter(input),
            (Prompt::Roll(..) | Prompt::Ask(_) | Prompt::Over(_), _) => {}
        }
        self.run(sink);
    }

    /// Does all that needs nobody's answer.
    pub(super) fn run(&mut self, sink: &mut impl EventSink) {
        self.state.flow.prompt = loop {
            if let Some(ending) = self.check_ending(sink) {
                break Prompt::Over(ending);
            }
            self.steps.0 += 1;
            if *self.steps > MAX_STEPS {
                self.overrun(sink);
            }
            if let Some(prompt) = self.resume(sink) {
                break prompt;
            }
        };
    }

    /// A driver that can take the input back should, and name the list that was running.
    #[cold]
    fn overrun(&mut self, sink: &mut impl EventSink) {
        self.steps.0 = 0;
        let running = self.state.stack.iter().rev().find_map(|step| match step {
            Step::Land(landing) => Some((landing.blow.from, landing.blow.source)),
            _ => None,
        });
        sink.record(Event::Overrun(running), self);
        self.declare(Ending::Draw, sink);
    }

    /// Takes up the top step. One that mostly asks a question stays where it is meanwhile.
    fn resume(&mut self, sink: &mut impl EventSink) -> Option<Prompt> {
        // Under all unfinished business lies the round itself.
        let Some(top) = self.state.stack.last() else { return self.advance_round(sink) };
        match *top {
            Step::HitPoints { who, .. } => Some(Prompt::Roll(who, Purpose::HitPoints)),
            Step::Initiative(slot) => self.ask_initiative(slot, sink),
            Step::RollOff => self.ask_tie(),
            Step::Attack(attack) => self.ask_attack(attack),
            Step::Second { who, first } => self.offer_second(who, first),
            Step::CastCheck => self.ask_cast_check(sink),
            Step::Hit(ref hit) => self.offer_reaction(hit.blow, hit.reply),
            Step::Counter { who, target, .. } => self.offer_counter(who, target),
            Step::Barrier { bearer, effect, placer } => {
                let has_dice = self.barrier_roll(bearer, effect, placer).is_some();
                self.ask_if(has_dice, Prompt::Roll(placer.unwrap_or(bearer), Purpose::Amount))
            }
            Step::RuledCheck(who, _) => {
                self.ask_if(self.fighter(who).is_present(), Prompt::Roll(who, Purpose::Check))
            }
            Step::Declared(ending) => Some(Prompt::Over(ending)),
            Step::NextTarget => {
                self.reach_next_target();
                None
            }
            _ => self.take_step(sink),
        }
    }

    /// Takes the top step off, and hands it to its rule. The rule puts it back if it is not done.
    #[inline(always)]
    fn take_step(&mut self, sink: &mut impl EventSink) -> Option<Prompt> {
        match self.state.stack.pop()? {
            Step::Land(landing) => return self.resume_landing(landing, sink),
            Step::Pending(pending) => return self.resume_pending(pending, sink),
            Step::Fire(firing) => return self.resume_firing(firing, sink),
            Step::Aim(picks) => return self.aim(picks),
            Step::Enter => self.enter_newcomers(sink),
            Step::Ties => self.open_ties(),
            Step::OpenRound => self.open_round(),
            Step::StartRound => self.line_up_everyone(Moment::RoundStart),
            Step::Prepare(who) => self.prepare(who, sink),
            Step::Countdown(who) => self.count_down(who),
            Step::Shorten { bearer, effect } => self.shorten(bearer, effect),
            Step::Exhaust(who) => self.exhaust(who, sink),
            Step::Countered(blow) => {
                self.set_off(Moment::Counters, blow.from, Some(blow.target), Some(&blow))
            }
            Step::Acted { who, by, triggers, source } => {
                let blow = source.map(|source| self.intended(who, who, source));
                self.line_up_acts(
                    who,
                    triggers,
                    Occasion { by: Some(by), blow, ..Occasion::default() },
                );
            }
            Step::Expire(slot) => self.expire(slot, sink),
            Step::Dismiss(who) => self.leave(who, Departure::TimeUp, sink),
            Step::HandOver(slot) => self.hand_over(slot, sink),
            Step::LineUp(who, moment) => {
                self.begin_exchange();
                self.set_off(moment, who, None, None);
            }
            Step::EndChain => self.state.fired.clear(),
            Step::RuledDamage { amount, kind, targets } => {
                self.deal_ruled_damage(amount, kind, targets, &mut AsRuling(sink));
            }
            Step::RuledBlow(target, aftermath) => {
                let wounds = &aftermath.wounds;
                let over = BlowOver {
                    author: None,
                    blow: None,
                    target,
                    wounds,
                    is_hit: false,
                    is_use: false,
                    is_before: false,
                };
                self.line_up_blow(&over, aftermath.line.clone());
            }
            Step::Resume(exchange) => self.state.flow.exchange = exchange,
            step @ (Step::HitPoints { .. }
            | Step::Initiative(_)
            | Step::RollOff
            | Step::Attack(_)
            | Step::Second { .. }
            | Step::CastCheck
            | Step::NextTarget
            | Step::Hit(_)
            | Step::Counter { .. }
            | Step::Barrier { .. }
            | Step::RuledCheck(..)
            | Step::Declared(_)) => unreachable!("{step:?} is taken up where it lies"),
        }
        None
    }

    fn push(&mut self, step: Step) {
        self.state.stack.push(step);
    }

    fn drop_step(&mut self) {
        self.state.stack.pop();
    }

    fn replace_step(&mut self, step: Step) {
        self.drop_step();
        self.push(step);
    }

    /// Asks the top step's question, or drops the step if it has lost its point.
    fn ask_if(&mut self, has_point: bool, prompt: Prompt) -> Option<Prompt> {
        if !has_point {
            self.drop_step();
        }
        has_point.then_some(prompt)
    }
}
