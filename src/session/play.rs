//! Working out what a command would do, without yet making it part of the history.

use super::history::{Change, CommandSummary, Entry, History, UndoEntry};
use super::{AutoAnswer, Rejection};
use crate::command::Command;
use crate::engine::{
    Amount, Answer, Defence, Event, Fight, Harm, Input, Patch, Prompt, Refusal, Ruling,
};
use crate::tactics;

/// A copy of the fight that runs one change ahead of the history.
struct Rehearsal<'a> {
    history: &'a mut History,
    fight: Fight,
    auto_answer: AutoAnswer,
}

/// Plays the opening, which is part of no done and cannot be undone.
pub fn open(history: &mut History) {
    let (mut rehearsal, mut entries) = (Rehearsal::new(history), Vec::new());
    rehearsal.fight.begin(&mut entries);
    rehearsal.close_change(entries, false);
    rehearsal.let_the_program_answer();
}

/// The done that these commands, and the program's answers after each, would amount to.
pub fn rehearse(
    history: &mut History,
    commands: &[Command],
    more: impl FnMut(&Fight) -> Option<Command>,
) -> Result<UndoEntry, Rejection> {
    let summary = commands.first().and_then(|command| summary(command, &history.fight));
    let length = history.timeline.len();
    let played = Rehearsal::new(history).play(commands, more);
    let changes = history.rewind(history.timeline.len() - length);
    played.map(|()| UndoEntry { back: 0, changes, summary })
}

/// The done that goes back to the latest roll and holds it open.
pub fn amend(history: &mut History) -> Result<UndoEntry, Rejection> {
    let (dice, defence) = (history.auto_answer.dice, history.auto_answer.defence);
    let mut latest_first = history.timeline.iter().rev();
    if latest_first.clone().take_while(|change| !change.is_roll).any(has_rulings_dice) {
        return Err(Rejection::RulingRolledLast);
    }
    let since = latest_first.position(|change| change.is_roll);
    let later = history.rewind(since.ok_or(Rejection::NothingToAmend)?);
    // The generator stays past the amended roll, so that the rolls after it come out as they did.
    let roller = history.auto_answer.roller.clone();
    let roll = history.rewind(1);
    let auto_answer = AutoAnswer { roller, dice, defence, held: Some(history.fight.prompt()) };
    let back = later.len() + 1;
    history.advance(roll.into_iter().chain(later));
    let changes = vec![Change { auto_answer: Some(auto_answer), ..Change::default() }];
    Ok(UndoEntry { back, changes, summary: Some(CommandSummary::Amend) })
}

/// A ruling's dice answer no prompt, so there is no question to go back to.
fn has_rulings_dice(change: &Change) -> bool {
    change.entries.iter().any(|entry| match entry.event {
        Event::Damaged { harm: Harm { amount, .. }, .. } | Event::Healed { amount, .. } => {
            entry.ruling && amount.shown.is_some()
        }
        _ => false,
    })
}

impl<'a> Rehearsal<'a> {
    fn new(history: &'a mut History) -> Self {
        Self { fight: history.fight.clone(), auto_answer: history.auto_answer.clone(), history }
    }

    fn play(
        mut self,
        commands: &[Command],
        mut more: impl FnMut(&Fight) -> Option<Command>,
    ) -> Result<(), Rejection> {
        for command in commands {
            self.carry_out(command)?;
            self.let_the_program_answer();
        }
        while let Some(command) = more(&self.fight) {
            self.carry_out(&command)?;
            self.let_the_program_answer();
        }
        Ok(())
    }

    fn carry_out(&mut self, command: &Command) -> Result<(), Rejection> {
        let is_roll = matches!(self.fight.prompt(), Prompt::Roll(..));
        let input = match command {
            Command::Input(input) => return Ok(self.apply(input, false)?),
            Command::Force(input) => return Ok(self.apply(input, true)?),
            Command::Roll | Command::Auto if is_roll => Input::Roll(
                self.fight.throw(&mut self.auto_answer.roller).ok_or(Rejection::TableMustSay)?,
            ),
            Command::Auto => tactics::choose(&self.fight).ok_or(Refusal::WrongPrompt)?,
            Command::Deal { heals, dice, targets } => {
                let amount = Amount::of(dice, self.auto_answer.roller.throw(dice), 0, 100);
                Ruling::dealing(*heals, amount, targets.clone()).into()
            }
            &Command::RollInitiative(who) => {
                Input::Initiative { who, answer: Answer::Shown(self.auto_answer.roller.die(20)) }
            }
            Command::Dice(mode) => return self.set(|auto_answer| auto_answer.dice = *mode),
            Command::Defence(mode) => return self.set(|auto_answer| auto_answer.defence = *mode),
            Command::Roll | Command::Undo | Command::Redo | Command::Amend => {
                return Err(Refusal::WrongPrompt.into());
            }
        };
        Ok(self.apply(&input, false)?)
    }

    fn set(&mut self, change: impl FnOnce(&mut AutoAnswer)) -> Result<(), Rejection> {
        change(&mut self.auto_answer);
        self.close_change(Vec::new(), false);
        Ok(())
    }

    fn let_the_program_answer(&mut self) {
        while let Some(input) = self.auto_answer.answer(&self.fight)
            && self.apply(&input, false).is_ok()
        {}
    }

    fn apply(&mut self, input: &Input, forced: bool) -> Result<(), Refusal> {
        let (asked, mut entries) = (self.fight.prompt(), Vec::new());
        match forced {
            true => self.fight.force(input, &mut entries)?,
            false => self.fight.apply(input, &mut entries)?,
        }
        let is_roll = matches!(input, Input::Roll(_) | Input::Initiative { .. });
        let has_moved_on = matches!(self.fight.prompt(), Prompt::Turn(_));
        // Someone else's initiative, given ahead of its turn, leaves the question as it was.
        let is_still_asked =
            matches!(input, Input::Initiative { .. }) && self.fight.prompt() == asked;
        self.auto_answer
            .held
            .take_if(|held| has_moved_on || (is_roll && *held == asked && !is_still_asked));
        self.close_change(entries, is_roll);
        Ok(())
    }

    fn close_change(&mut self, entries: Vec<Entry>, is_roll: bool) {
        let patch = Patch::between(&self.history.fight, &self.fight);
        let auto_answer =
            (self.auto_answer != self.history.auto_answer).then(|| self.auto_answer.clone());
        self.history.advance([Change { patch, auto_answer, entries: entries.into(), is_roll }]);
    }
}

fn summary(command: &Command, fight: &Fight) -> Option<CommandSummary> {
    let who = fight.prompt().who();
    Some(match command {
        Command::Dice(mode) => CommandSummary::Dice(*mode),
        Command::Defence(mode) => CommandSummary::Defence(*mode),
        Command::Auto => return summary(&tactics::choose(fight)?.into(), fight),
        Command::Input(input) | Command::Force(input) => match *input {
            Input::Attack { target, .. } => CommandSummary::Attack { who: who?, target },
            Input::Block => CommandSummary::Defend(who?, Defence::Block),
            Input::Dodge => CommandSummary::Defend(who?, Defence::Dodge),
            Input::Counter(_) => CommandSummary::Counter(who?),
            Input::Pass => CommandSummary::Pass(who?),
            Input::Actor(who) => CommandSummary::Actor(who),
            _ => return None,
        },
        _ => return None,
    })
}
