//! A fight with its dice, log and history, which carries out commands and keeps itself saved.

mod auto_answer;
mod error;
mod history;
mod play;
mod storage;
#[cfg(test)]
mod tests;

pub use auto_answer::AutoAnswer;
pub use error::Rejection;
pub use history::Entry;
pub use storage::Follower;

use crate::command::{self, Command, DefenceMode, DiceMode};
use crate::engine::{Fight, Prompt};
use crate::save::{Journal, Record, VERSION};
use crate::text::{Lang, Narrator, say};
use history::{CommandSummary, History, HistoryStep};

pub struct Session {
    history: History,
    journal: Option<Journal>,
    /// Where in the timeline the results of the last command begin.
    fresh_from: usize,
}

impl Session {
    /// Begins a mustered fight, and plays it up to the first question for the table.
    pub fn start(fight: Fight, auto_answer: AutoAnswer) -> Self {
        let mut history = History::new(fight, auto_answer);
        play::open(&mut history);
        Self { history, journal: None, fresh_from: 0 }
    }

    pub fn fight(&self) -> &Fight {
        &self.history.fight
    }

    pub fn auto_answer(&self) -> &AutoAnswer {
        &self.history.auto_answer
    }

    pub fn narrator(&self, lang: Lang) -> Narrator<'_> {
        Narrator::new(lang, self.fight())
    }

    /// Whether the last command went back to a roll, so that undoing it leaves that roll as it was.
    pub fn is_amending(&self) -> bool {
        self.history.last_done().is_some_and(|done| done.summary == Some(CommandSummary::Amend))
    }

    /// The whole log, oldest first, each entry with whether the last command brought it about.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = (&Entry, bool)> {
        self.history.timeline.iter().enumerate().flat_map(move |(place, change)| {
            change.entries.iter().map(move |entry| (entry, place >= self.fresh_from))
        })
    }

    /// The entries of the log that hide, show or rename someone, oldest first.
    pub fn hidings_and_renamings(&self) -> impl Iterator<Item = &Entry> {
        let places = self.history.hidings_and_renamings.iter();
        let entries = places.flat_map(|place| &self.history.timeline[*place].entries);
        entries.filter(|entry| entry.hides_or_renames())
    }

    /// What the last command brought about, in sentences.
    pub fn news(&self, lang: Lang) -> Vec<String> {
        let entries = self.history.timeline[self.fresh_from..].iter().flat_map(|b| &b.entries);
        entries.filter_map(|entry| entry.say(self.narrator(lang))).collect()
    }

    /// Carries out a typed line, and tells all that came of it.
    pub fn run_line(&mut self, line: &str, lang: Lang) -> Result<Vec<String>, Rejection> {
        let command = command::parse(line, self.fight())?;
        let remarks = self.run(&[command], lang)?;
        Ok(if remarks.is_empty() { self.news(lang) } else { remarks })
    }

    /// Carries out commands as one step of the history: all of them, or none. Returns what the GM
    /// should be told that the log does not show, such as what was taken back.
    pub fn run(&mut self, commands: &[Command], lang: Lang) -> Result<Vec<String>, Rejection> {
        let labelled =
            |id, lines: Vec<String>| lines.iter().map(|l| say!(lang, id, text = l)).collect();
        match commands {
            [Command::Undo] => {
                let undone = self.describe_last(lang).ok_or(Rejection::NothingToUndo)?;
                self.commit(HistoryStep::Undo);
                Ok(labelled("log-undone", undone))
            }
            [Command::Redo] => {
                self.history.can_redo().then_some(()).ok_or(Rejection::NothingToRedo)?;
                self.commit(HistoryStep::Redo);
                Ok(labelled("log-redone", self.describe_last(lang).unwrap_or_default()))
            }
            [Command::Amend] => {
                let done = play::amend(&mut self.history)?;
                let undone = self.describe_changes(done.back, lang);
                self.commit(HistoryStep::Do(done));
                let roll = || vec![say!(lang, "deed-roll")];
                Ok(labelled("log-undone", if undone.is_empty() { roll() } else { undone }))
            }
            _ => self.run_with(commands, |_| None, lang),
        }
    }

    /// Like [`run`](Self::run), and then goes on with whatever `more` asks for, in the same step.
    pub fn run_with(
        &mut self,
        commands: &[Command],
        more: impl FnMut(&Fight) -> Option<Command>,
        lang: Lang,
    ) -> Result<Vec<String>, Rejection> {
        let done = play::rehearse(&mut self.history, commands, more)?;
        let setting = done.summary.filter(|summary| {
            matches!(summary, CommandSummary::Dice(_) | CommandSummary::Defence(_))
        });
        self.commit(HistoryStep::Do(done));
        let remark = setting.map(|summary| summary.say(self.narrator(lang)));
        Ok(remark.map(|remark| [vec![remark], self.news(lang)].concat()).unwrap_or_default())
    }

    /// Changes who rolls and who defends, without answering the open question or adding to the history.
    pub fn set_modes(&mut self, dice: Option<DiceMode>, defence: Option<DefenceMode>) {
        let dice = dice.filter(|mode| *mode != self.auto_answer().dice);
        let defence = defence.filter(|mode| *mode != self.auto_answer().defence);
        if dice.is_some() || defence.is_some() {
            self.commit(HistoryStep::Modes { dice, defence });
        }
    }

    fn commit(&mut self, step: HistoryStep) {
        let saved = self.journal.is_some().then(|| step.clone());
        self.replay(step);
        if let Some(record) = saved.map(|step| self.record(step))
            && let Some(journal) = &mut self.journal
        {
            journal.append(&record);
        }
    }

    /// `false` if the step does not fit the history, which only a damaged save can bring about.
    fn replay(&mut self, step: HistoryStep) -> bool {
        let is_undo = matches!(step, HistoryStep::Undo);
        let fits = self.history.take(step);
        let fresh = self.history.last_done().filter(|_| !is_undo).map_or(0, |d| d.back);
        self.fresh_from = self.history.timeline.len() - fresh;
        fits
    }

    fn record(&self, step: HistoryStep) -> Record<HistoryStep> {
        let over = matches!(self.fight().prompt(), Prompt::Over(_));
        Record { version: VERSION, round: self.fight().round(), over, step }
    }

    /// The last command, by its results or, if it has had none yet, by what was chosen.
    fn describe_last(&self, lang: Lang) -> Option<Vec<String>> {
        let done = self.history.last_done()?;
        let mut lines = self.describe_changes(done.back, lang);
        if lines.is_empty() {
            let chosen = done.summary.map(|summary| summary.say(self.narrator(lang)));
            lines.push(chosen.unwrap_or_else(|| say!(lang, "deed-roll")));
        }
        Some(lines)
    }

    fn describe_changes(&self, count: usize, lang: Lang) -> Vec<String> {
        let entries = self.history.timeline.iter().rev().take(count).rev().flat_map(|b| &b.entries);
        entries.filter_map(|entry| self.narrator(lang).event(&entry.event)).collect()
    }
}
