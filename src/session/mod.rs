//! A fight with its dice, log and history, which carries out commands and keeps itself saved.

mod auto_answer;
mod dry_run;
mod entry;
mod error;
mod follower;
mod going_back;
mod history;
mod loot;
mod opening;
mod reloading;
mod saving;
mod summary;
#[cfg(test)]
mod tests;

pub use auto_answer::AutoAnswer;
pub use entry::Entry;
pub use error::Rejection;
pub use follower::Follower;
pub use opening::Opened;

use std::time::SystemTime;

use crate::command::{self, Command, DefenceMode, DiceMode};
use crate::engine::{Fight, Ruling};
use crate::party::{Muster, Party};
use crate::save::{Journal, Origin, Rehearsal, SaveDir};
use crate::text::{Lang, Narrator, say};
use history::{History, HistoryStep};
use summary::CommandSummary;

pub struct Session {
    history: History,
    origin: Origin,
    rehearsal: Option<Rehearsal>,
    /// When the fight began, if it has been read from a save that says.
    started: Option<SystemTime>,
    journal: Option<Journal>,
    /// Where in the timeline the results of the last command begin.
    fresh_from: usize,
    /// Whether it has had a command since it was opened.
    is_played: bool,
    /// Where to note, for `secha watch`, that this is the fight being played.
    announced_in: Option<SaveDir>,
}

impl Session {
    /// Begins a fight, and plays it up to the first question for the table.
    pub fn start(muster: impl Into<Muster>, auto_answer: AutoAnswer) -> Self {
        let mut history = History::new(muster.into(), auto_answer);
        dry_run::open(&mut history);
        Self::of(history)
    }

    fn of(history: History) -> Self {
        Self {
            history,
            origin: Origin::default(),
            rehearsal: None,
            started: None,
            journal: None,
            fresh_from: 0,
            is_played: false,
            announced_in: None,
        }
    }

    pub fn fight(&self) -> &Fight {
        &self.history.fight
    }

    /// The party as it was carried into the fight, or last seated in the camp.
    pub fn carried(&self) -> &Party {
        &self.history.party
    }

    /// Every hero as things stand, those who sit the fight out included.
    pub fn party(&self) -> Party {
        self.carried().after(self.fight())
    }

    pub fn auto_answer(&self) -> &AutoAnswer {
        &self.history.auto_answer
    }

    pub fn narrator(&self, lang: Lang) -> Narrator<'_> {
        Narrator::new(lang, self.fight())
    }

    /// How many commands undo can take back.
    pub fn done_count(&self) -> usize {
        self.history.done().len()
    }

    /// How many redo can bring back, until another command throws them away.
    pub fn undone_count(&self) -> usize {
        self.history.undone_count()
    }

    /// The whole log, oldest first, each entry with whether the last command brought it about.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = (&Entry, bool)> {
        self.history.timeline.iter().enumerate().flat_map(move |(index, change)| {
            change.entries.iter().map(move |entry| (entry, index >= self.fresh_from))
        })
    }

    /// The entries of the log that hide, show or rename someone, oldest first.
    pub fn hidings_and_renamings(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let places = self.history.hidings_and_renamings.iter();
        let entries = places.flat_map(|place| &self.history.timeline[*place].entries);
        entries.filter(|entry| entry.hides_or_renames())
    }

    /// What the last command brought about, in sentences.
    pub fn news(&self, lang: Lang) -> Vec<String> {
        let changes = self.history.timeline[self.fresh_from..].iter();
        let entries = changes.flat_map(|change| &change.entries);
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
        match commands {
            [Command::Undo] => self.undo(lang),
            [Command::Redo] => self.redo(lang),
            [Command::Amend] => self.amend(lang),
            [Command::GoBack(line)] => self.go_back(*line, lang),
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
        let mut remarks = Vec::new();
        let mut commands = commands.to_vec();
        for command in commands.iter_mut().filter(|command| **command == Command::Reload) {
            let loaded = self.load_again()?;
            if !loaded.warnings.is_empty() {
                remarks.push(say!(lang, "reload-warnings"));
            }
            *command = Ruling::Reload(loaded.encounter.into()).into();
        }
        let entry = dry_run::work_out(&mut self.history, &commands, more)?;
        let summary = entry.summary;
        self.commit(HistoryStep::Do(entry));
        // A change of mode has no line in the log.
        if let Some(mode @ (CommandSummary::Dice(_) | CommandSummary::Defence(_))) = summary {
            remarks.push(mode.say(self.narrator(lang)));
        }
        if !remarks.is_empty() {
            remarks.extend(self.news(lang));
        }
        Ok(remarks)
    }

    /// Changes who rolls and who defends, without answering the open question or adding to the history.
    pub fn set_modes(&mut self, dice: Option<DiceMode>, defence: Option<DefenceMode>) {
        let dice = dice.filter(|mode| *mode != self.auto_answer().dice);
        let defence = defence.filter(|mode| *mode != self.auto_answer().defence);
        if dice.is_some() || defence.is_some() {
            self.commit(HistoryStep::Modes { dice, defence });
        }
    }

    /// `false` if the step does not fit the history, which only a damaged save can bring about.
    fn apply(&mut self, step: HistoryStep) -> bool {
        let is_undo = matches!(step, HistoryStep::Undo | HistoryStep::GoBack { .. });
        let fits = self.history.apply(step);
        let last = self.history.done().last().filter(|_| !is_undo);
        self.fresh_from = self.history.timeline.len() - last.map_or(0, |entry| entry.back);
        fits
    }
}
