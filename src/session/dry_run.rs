//! Working out what commands would do, without yet making them part of the history.

use std::sync::Arc;

use super::history::{Change, History, UndoEntry};
use super::{AutoAnswer, CommandSummary, Entry, Rejection};
use crate::command::Command;
use crate::engine::{
    Amount, Answer, Event, Fight, FighterId, Input, Joiners, Named, Patch, Prompt, Purpose,
    Refusal, Ruling,
};
use crate::model::{SideId, UsableId};
use crate::party::Party;
use crate::tactics;

/// Of the answers that the program gives in a row, this many of the last get a change each, so that
/// `amend` can go back to them one by one. Any before them share a change: making one compares the
/// whole fight, which for every roll of a large army would take time by the square of its size.
const SEPARATE_ANSWERS: usize = 200;

/// Plays commands on a copy of the fight, and adds each change of the copy to the history.
struct DryRun<'a> {
    history: &'a mut History,
    copy: WorkingCopy,
}

/// The fight as it is one change ahead of the history.
#[derive(Clone)]
struct WorkingCopy {
    fight: Fight,
    party: Arc<Party>,
    auto_answer: AutoAnswer,
    entries: Vec<Entry>,
    has_roll: bool,
}

/// Plays the opening, which is part of no command and cannot be undone.
pub fn open(history: &mut History) {
    let mut run = DryRun::new(history);
    run.copy.fight.begin(&mut run.copy.entries);
    run.finish_change();
    // The open question is then the table's, whose answer is refused with the reason.
    _ = run.let_the_program_answer();
}

/// What these commands, and the program's answers after each, would amount to.
pub fn work_out(
    history: &mut History,
    commands: &[Command],
    more: impl FnMut(&Fight) -> Option<Command>,
) -> Result<UndoEntry, Rejection> {
    let summary = commands.first().and_then(|command| CommandSummary::of(command, &history.fight));
    let length = history.timeline.len();
    let played = DryRun::new(history).play(commands, more);
    let changes = history.rewind(history.timeline.len() - length);
    played.map(|()| UndoEntry { back: 0, changes, summary })
}

impl<'a> DryRun<'a> {
    fn new(history: &'a mut History) -> Self {
        let copy = WorkingCopy {
            fight: history.fight.clone(),
            party: Arc::clone(&history.party),
            auto_answer: history.auto_answer.clone(),
            entries: Vec::new(),
            has_roll: false,
        };
        Self { history, copy }
    }

    fn play(
        mut self,
        commands: &[Command],
        mut more: impl FnMut(&Fight) -> Option<Command>,
    ) -> Result<(), Rejection> {
        let mut given = commands.iter().cloned();
        while let Some(command) = given.next().or_else(|| more(&self.copy.fight)) {
            self.copy.carry_out(&command)?;
            self.finish_change();
            self.let_the_program_answer()?;
        }
        Ok(())
    }

    /// Answers nothing if that would never end.
    fn let_the_program_answer(&mut self) -> Result<(), Refusal> {
        let mut ahead = self.copy.clone();
        let mut count = 0;
        while ahead.answer()? {
            count += 1;
        }
        for left in (0..count).rev() {
            self.copy.answer()?;
            if left <= SEPARATE_ANSWERS {
                self.finish_change();
            }
        }
        Ok(())
    }

    /// Brings the history up to the working copy.
    fn finish_change(&mut self) {
        let Self { history, copy } = self;
        let has_changed = copy.auto_answer != history.auto_answer;
        history.advance([Change {
            patch: Patch::between(&history.fight, &copy.fight),
            auto_answer: has_changed.then(|| copy.auto_answer.clone()),
            party: (!Arc::ptr_eq(&copy.party, &history.party)).then(|| Arc::clone(&copy.party)),
            // With no room to spare, since a long fight keeps thousands of these.
            entries: copy.entries.split_off(0),
            is_roll: std::mem::take(&mut copy.has_roll),
        }]);
    }
}

impl WorkingCopy {
    fn carry_out(&mut self, command: &Command) -> Result<(), Rejection> {
        let is_roll = match self.fight.prompt() {
            Prompt::Roll(_, Purpose::Choice) => !matches!(command, Command::Auto),
            prompt => matches!(prompt, Prompt::Roll(..)),
        };
        let roller = &mut self.auto_answer.roller;
        let input = match command {
            Command::Input(input) | Command::Force(input) => input.clone(),
            Command::All(commands) => return commands.iter().try_for_each(|it| self.carry_out(it)),
            Command::Roll | Command::Auto if is_roll => {
                Input::Roll(self.fight.throw(roller).ok_or(Rejection::TableMustSay)?)
            }
            Command::Auto => tactics::choose(&self.fight).ok_or(Refusal::WrongPrompt)?,
            &Command::Damage { ref dice, kind, ref targets } => {
                let amount = Amount::thrown(dice, roller);
                Ruling::Damage { amount, kind, targets: targets.clone() }.into()
            }
            Command::Heal { dice, targets } => {
                let amount = Amount::thrown(dice, roller);
                Ruling::Heal { amount, targets: targets.clone() }.into()
            }
            Command::FreeRoll(dice) => {
                Ruling::Roll { dice: dice.clone(), shown: roller.throw(&dice.dice(&|_| 0)) }.into()
            }
            &Command::RollInitiative(who) => {
                Input::Initiative { who, answer: Answer::Shown(roller.die(20)) }
            }
            Command::Dice(mode) => {
                self.auto_answer.dice = *mode;
                return Ok(());
            }
            Command::Defence(mode) => {
                self.auto_answer.defence = *mode;
                return Ok(());
            }
            Command::Loot(parts) => {
                return Ok(parts
                    .iter()
                    .try_for_each(|(item, takers)| self.share_loot(*item, takers))?);
            }
            Command::Camp(camp) => {
                camp.make(&mut self.fight, Arc::make_mut(&mut self.party), &mut self.entries);
                return Ok(());
            }
            Command::Roll
            | Command::Reload
            | Command::Undo
            | Command::Redo
            | Command::Amend
            | Command::GoBack(_) => {
                return Err(Refusal::WrongPrompt.into());
            }
        };
        if let Input::Ruling(ruling) = &input
            && let Ruling::Join { joiners, side } = &**ruling
        {
            return Ok(self.join(joiners, *side)?);
        }
        Ok(self.apply(&input, matches!(command, Command::Force(_)))?)
    }

    /// What does not divide goes to the first takers, one each.
    fn share_loot(&mut self, item: UsableId, takers: &[FighterId]) -> Result<(), Refusal> {
        let loot = self.fight.encounter().loot.iter().find(|(own, _)| *own == item);
        let mut left = loot.map_or(0, |(_, count)| *count);
        for (place, &who) in takers.iter().enumerate() {
            let share = left.div_ceil((takers.len() - place) as u32);
            left -= share;
            if share > 0 {
                let (item, targets) = (Named::Known(item), [who][..].into());
                self.apply(&Ruling::Give { item, count: share as i32, targets }.into(), false)?;
            }
        }
        Ok(())
    }

    /// A hero who sat the fight out joins the players, with its wounds and its bag.
    fn join(&mut self, joiners: &Joiners, side: Option<SideId>) -> Result<(), Refusal> {
        let side = side.or_else(|| Some(self.party.default_side(&self.fight, joiners)));
        let first = self.fight.fighters().len().into();
        self.apply(&Ruling::Join { joiners: joiners.clone(), side }.into(), false)?;
        if let Joiners::Creatures(newcomers) = joiners {
            self.party.welcome(&mut self.fight, first, newcomers, &mut self.entries);
        }
        Ok(())
    }

    /// Answers the open prompt, and tells whether it was one for the program.
    fn answer(&mut self) -> Result<bool, Refusal> {
        let input = self.auto_answer.answer(&self.fight);
        input.map_or(Ok(false), |input| self.apply(&input, false).map(|()| true))
    }

    fn apply(&mut self, input: &Input, is_forced: bool) -> Result<(), Refusal> {
        let asked = self.fight.prompt();
        if is_forced {
            self.fight.force(input, &mut self.entries)?;
        } else {
            self.fight.apply(input, &mut self.entries)?;
        }
        // The engine gives up with a draw, and a command can be taken back instead.
        for entry in self.entries.iter().rev().take_while(|_| self.fight.is_over()) {
            if let Event::Overrun(running) = entry.event {
                return Err(Refusal::Endless(running));
            }
        }
        // Hit points are never the table's to roll, so `amend` has no question to go back to.
        let is_roll = matches!(input, Input::Roll(_) | Input::Initiative { .. })
            && !matches!(asked, Prompt::Roll(_, Purpose::HitPoints));
        self.has_roll |= is_roll;

        // A roll that is being amended is the GM's until it is answered or the fight moves on.
        // Someone else's initiative, given ahead of its turn, leaves the question as it was.
        let is_still_asked =
            matches!(input, Input::Initiative { .. }) && self.fight.prompt() == asked;
        let is_answered = is_roll && !is_still_asked && self.auto_answer.held == Some(asked);
        if is_answered || matches!(self.fight.prompt(), Prompt::Turn(_)) {
            self.auto_answer.held = None;
        }
        Ok(())
    }
}
