//! Rolls that several players make at once, and tell in any order.
//!
//! The engine asks for them one at a time. Who will be asked what is found by playing a copy of
//! the fight forward, with a stand-in for each answer that has not been told.

use super::preview::{InputPreview, outcome_of};
use crate::command::Command;
use crate::dice::Roller;
use crate::engine::{Answer, Event, Fight, FighterId, Input, Prompt, Purpose, Source};
use crate::model::Verdict;
use crate::session::Session;
use crate::text::{Lang, Narrator};

/// Any more are listed once these have answered.
const MOST_ROWS: usize = 40;
/// How far ahead the copy is played.
const MOST_STEPS: usize = 1_000;

/// What everyone in a roll call rolls for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RollCause {
    Initiative,
    Tie,
    /// A defence or a save against something that this fighter does.
    Blow(FighterId, Source),
}

/// Answers that wait for the engine to ask for them, in the order in which they were told.
#[derive(Clone, Default)]
pub struct EarlyAnswers(Vec<EarlyAnswer>);

/// One fighter's roll, with the choice of defence that leads to it.
#[derive(Clone)]
struct EarlyAnswer {
    who: FighterId,
    cause: RollCause,
    /// Each with the question that it answers, the next one last.
    commands: Vec<(Prompt, Command)>,
}

pub struct RollCall {
    pub cause: RollCause,
    pub rows: Vec<RollRow>,
}

pub struct RollRow {
    pub who: FighterId,
    /// What its early answers come to. `None` stands for a roll that is left to the program.
    pub results: Vec<Option<InputPreview>>,
    /// The fight as it will be when this fighter is asked. `None` once it has told all.
    pub question: Option<Fight>,
}

impl RollCause {
    fn of(fight: &Fight) -> Option<Self> {
        let (who, blow) = match fight.prompt() {
            Prompt::Roll(_, Purpose::Initiative) => return Some(Self::Initiative),
            Prompt::Roll(_, Purpose::Tie) => return Some(Self::Tie),
            Prompt::React(who) | Prompt::Roll(who, Purpose::Block | Purpose::Dodge) => {
                (who, fight.open_blow()?)
            }
            Prompt::Roll(who, Purpose::Check) => (who, fight.landing_blow()?),
            _ => return None,
        };
        (who != blow.from).then_some(Self::Blow(blow.from, blow.source))
    }
}

impl EarlyAnswers {
    /// `commands` answer the open question of `fight`, and the questions that follow from it.
    pub fn add(&mut self, fight: &Fight, commands: Vec<Command>) {
        let (Some(who), Some(cause)) = (fight.prompt().who(), RollCause::of(fight)) else { return };
        let mut fight = fight.clone();
        let mut asked = Vec::new();
        for command in commands {
            let prompt = fight.prompt();
            if let Command::Input(input) = &command
                && fight.apply(input, &mut Vec::<Event>::new()).is_err()
            {
                return;
            }
            asked.insert(0, (prompt, command));
        }
        self.0.push(EarlyAnswer { who, cause, commands: asked });
    }

    /// The answer to the open question, if it has been told.
    pub fn take(&mut self, fight: &Fight) -> Option<Command> {
        let place = self.0.iter().position(|told| Some(told.who) == fight.prompt().who())?;
        let told = &mut self.0[place];
        let is_same_cause = RollCause::of(fight) == Some(told.cause);
        let fits = |(prompt, _): &mut (Prompt, _)| is_same_cause && *prompt == fight.prompt();
        let (_, command) = told.commands.pop_if(fits)?;
        if told.commands.is_empty() {
            self.0.remove(place);
        }
        Some(command)
    }

    /// Takes back the answer that was told last, and tells whose it was.
    pub fn pop(&mut self) -> Option<FighterId> {
        self.0.pop().map(|told| told.who)
    }

    pub fn forget(&mut self, who: FighterId) {
        self.0.retain(|told| told.who != who);
    }
}

impl RollCall {
    /// Those who roll their own dice for the same cause as the open question, in the engine's order.
    pub fn of(session: &Session, early: &EarlyAnswers, lang: Lang) -> Option<Self> {
        let cause = RollCause::of(session.fight())?;
        let first = session.fight().prompt().who()?;
        let mut call = Self { cause, rows: Vec::new() };
        let mut fight = session.fight().clone();
        let mut early = early.clone();
        let mut roller = Roller::new(0);
        for _ in 0..MOST_STEPS {
            let Some(who) = fight.prompt().who() else { break };
            let is_called = RollCause::of(&fight) == Some(cause);
            let is_listed =
                is_called && (who == first || !session.auto_answer().rolls_for(&fight, who));
            let row = if is_listed { call.row_of(who) } else { None };
            if is_listed && row.is_none() {
                break;
            }
            let mut row = row.filter(|row| row.question.is_none());
            let told = row.as_ref().and_then(|_| early.take(&fight));
            let input = match &told {
                Some(Command::Input(input)) => Some(input.clone()),
                _ => stand_in(&fight, is_called, &mut roller),
            };
            if let Some(row) = row.as_mut().filter(|_| told.is_none()) {
                row.question = Some(fight.clone());
            }
            let mut events = Vec::<Event>::new();
            if input.is_none_or(|input| fight.apply(&input, &mut events).is_err()) {
                break;
            }
            let narrator = Narrator::new(lang, &fight);
            match (row, told) {
                (Some(row), Some(Command::Input(Input::Roll(_)))) => {
                    row.results.push(Some(outcome_of(narrator, &events)));
                }
                (Some(row), Some(Command::Input(Input::Pass))) => {
                    row.results.push(Some(InputPreview::hit_taken(lang)));
                }
                (Some(row), Some(Command::Roll)) => row.results.push(None),
                _ => {}
            }
        }
        Some(call)
    }

    pub fn open_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.question.is_some()).count()
    }

    /// `None` if the call ends here. A second roll-off may be due only to a stand-in's die.
    fn row_of(&mut self, who: FighterId) -> Option<&mut RollRow> {
        match self.rows.iter().position(|row| row.who == who) {
            Some(_) if self.cause == RollCause::Tie => None,
            Some(place) => Some(&mut self.rows[place]),
            None if self.rows.len() == MOST_ROWS => None,
            None => {
                self.rows.push(RollRow { who, results: Vec::new(), question: None });
                self.rows.last_mut()
            }
        }
    }
}

/// The answer that changes least. `None` where the answer decides who is asked next.
fn stand_in(fight: &Fight, is_called: bool, roller: &mut Roller) -> Option<Input> {
    match fight.prompt() {
        Prompt::React(_) if is_called => fight.next_defence().or(Some(Input::Pass)),
        Prompt::Roll(_, purpose) if is_called && purpose.is_check() => {
            Some(Input::Roll(Answer::Verdict(Verdict::Success)))
        }
        Prompt::Roll(_, purpose) if is_called || purpose.is_amount() => {
            Some(Input::Roll(fight.throw(roller).unwrap_or(Answer::Total(0))))
        }
        Prompt::Counter(_) => Some(Input::Pass),
        Prompt::Ask(_) => Some(Input::Decide(false)),
        _ => None,
    }
}
