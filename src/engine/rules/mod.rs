//! The rules, and the one loop that runs them.
//!
//! An input changes the step on top of the stack, or puts new ones there. Then the loop looks at
//! the top step again and again, until one asks a question. A step is judged anew each time it is
//! reached, and goes if it has lost its point; that is why a ruling works at any prompt.

mod action;
mod blows;
mod carrying;
mod casting;
mod conditions;
mod durations;
mod effects;
mod ending;
mod formulas;
mod guards;
mod helpers;
mod initiative;
mod legality;
mod odds;
mod outcomes;
mod phase;
mod reaction;
mod rolls;
mod roster;
mod rulings;
mod targets;
mod ties;
mod triggers;
mod turn;
mod wounds;

pub use formulas::Scope;
pub use odds::Odds;

use super::{AsRuling, EventSink, Fight, Input, Prompt, Purpose, Step};

impl Fight {
    /// Carries out an input that has passed its check, and runs on to the next prompt.
    pub(super) fn execute(&mut self, input: &Input, sink: &mut impl EventSink) {
        match (self.prompt(), input) {
            (_, Input::Ruling(ruling)) => self.execute_ruling(ruling, &mut AsRuling(sink)),
            (_, &Input::Initiative { who, answer }) => {
                self.roll_initiative(self.fighter(who).slot, answer, sink);
            }
            (Prompt::Roll(who, purpose), &Input::Roll(answer)) => {
                self.answer_roll(who, purpose, answer, sink);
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
            if let Some(prompt) = self.resume(sink) {
                break prompt;
            }
        };
    }

    /// Takes up the top step: it asks its question and stays, or does its part.
    fn resume(&mut self, sink: &mut impl EventSink) -> Option<Prompt> {
        // Under all unfinished business lies the round itself.
        let Some(top) = self.state.stack.last() else { return self.advance_round(sink) };
        match *top {
            Step::HitPoints { who, .. } => return Some(Prompt::Roll(who, Purpose::HitPoints)),
            Step::Initiative(slot) => return self.ask_initiative(slot, sink),
            Step::RollOff => return self.ask_tie(),
            Step::Attack(attack) => return self.ask_attack(attack),
            Step::Second { who, first } => return self.offer_second(who, first),
            Step::CastCheck => return self.ask_cast_check(),
            Step::Hit(_) => return self.offer_reaction(),
            Step::Counter { who, target } => return self.offer_counter(who, target),
            Step::Land(_) => return self.resume_landing(sink),
            Step::Fire(_) => return self.resume_firing(sink),
            Step::RuledCheck(who, _) => {
                let is_present = self.fighter(who).is_present();
                return self.ask_if(is_present, Prompt::Roll(who, Purpose::Check));
            }
            Step::Declared(ending) => return Some(Prompt::Over(ending)),
            Step::NextTarget => self.reach_next_target(),
            Step::RuledDamage { .. } => self.deal_ruled_damage(&mut AsRuling(sink)),
            Step::Acted { .. } => self.line_up_acts(),
            Step::Enter => self.pop().enter_newcomers(sink),
            Step::Ties => self.pop().open_ties(),
            Step::OpenRound => self.pop().open_round(),
            Step::Prepare(who) => self.pop().apply_effects(who),
            Step::Countdown(who) => self.pop().count_down(who),
            Step::Shorten { bearer, effect } => self.pop().shorten(bearer, effect),
            Step::Exhaust(who) => self.pop().exhaust(who, sink),
            Step::Expire(slot) => self.pop().expire(slot, sink),
            Step::Dismiss(who) => self.pop().dismiss(who, sink),
            Step::HandOver(slot) => self.pop().hand_over(slot, sink),
            Step::LineUp(who, moment) => self.pop().line_up_moment(who, moment),
            Step::EndChain => self.pop().state.fired.clear(),
        }
        None
    }

    fn push(&mut self, step: Step) {
        self.state.stack.push(step);
    }

    fn pop(&mut self) -> &mut Self {
        self.state.stack.pop();
        self
    }

    /// Asks the top step's question, or drops the step if it has lost its point.
    fn ask_if(&mut self, has_point: bool, prompt: Prompt) -> Option<Prompt> {
        if !has_point {
            self.pop();
        }
        has_point.then_some(prompt)
    }
}
