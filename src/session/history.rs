//! The fight's past as results, never as inputs to replay, so that it outlives a change of rules.
//!
//! Everything here is done by swapping. A [`Change`] that has been made holds the state from before
//! it, and one that has been taken back holds the state from after it, so making it and taking it
//! back are the same operation.

use std::mem::{replace, swap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{AutoAnswer, CommandSummary, Entry};
use crate::command::{DefenceMode, DiceMode};
use crate::engine::{Fight, Patch};
use crate::model::is_default;
use crate::party::{Muster, Party};

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub fight: Fight,
    pub auto_answer: AutoAnswer,
    /// As it was carried into the fight, or last seated in the camp.
    pub party: Arc<Party>,
    /// Every change that led to the present, oldest first.
    pub timeline: Vec<Change>,
    /// The places in the timeline that hide or rename someone. The players' names for the fighters
    /// are worked out from these, without a walk through the whole log.
    pub hidings_and_renamings: Vec<usize>,
    /// The commands that undo can take back, the latest last.
    done: Vec<UndoEntry>,
    /// What each redo brings back, the next one last: one command, or all that one step took back.
    undone: Vec<Vec<UndoEntry>>,
}

/// One input to the engine, the GM's or the program's, with what came of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    pub patch: Patch,
    /// Only if the input changed it.
    #[serde(skip_serializing_if = "is_default")]
    pub auto_answer: Option<AutoAnswer>,
    /// Only making camp changes it.
    #[serde(skip_serializing_if = "is_default")]
    pub party: Option<Arc<Party>>,
    #[serde(skip_serializing_if = "is_default")]
    pub entries: Vec<Entry>,
    /// Whether it answered a roll, so that `amend` can go back to it.
    #[serde(skip_serializing_if = "is_default")]
    pub is_roll: bool,
}

/// One command: it takes `back` changes off the timeline, and puts `changes` on. Only `amend` takes
/// any off. Once applied, the entry is its own inverse: `back` counts what it put on, and `changes`
/// holds what it took off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoEntry {
    #[serde(default, skip_serializing_if = "is_default")]
    pub back: usize,
    pub changes: Vec<Change>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: Option<CommandSummary>,
}

/// Something that happens to the history. A save has one on each line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HistoryStep {
    Start(Box<Start>),
    Do(UndoEntry),
    Undo,
    Redo,
    /// Options given on reopening. They are no command, so undo and redo pass them by.
    Modes {
        dice: Option<DiceMode>,
        defence: Option<DefenceMode>,
    },
    /// Undoes several commands, which one redo brings back.
    GoBack {
        commands: usize,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    pub fight: Fight,
    #[serde(default, skip_serializing_if = "is_default")]
    pub party: Party,
    pub auto_answer: AutoAnswer,
    /// What happened before the first question.
    pub changes: Vec<Change>,
}

impl History {
    pub fn new(Muster { fight, party }: Muster, auto_answer: AutoAnswer) -> Self {
        Self {
            fight,
            party: party.into(),
            auto_answer,
            timeline: Vec::new(),
            hidings_and_renamings: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// The commands that undo can take back, the latest last.
    pub fn done(&self) -> &[UndoEntry] {
        &self.done
    }

    /// How many commands all the redos together would bring back.
    pub fn undone_count(&self) -> usize {
        self.undone.iter().map(Vec::len).sum()
    }

    /// How many commands the next redo brings back.
    pub fn redo_size(&self) -> usize {
        self.undone.last().map_or(0, Vec::len)
    }

    /// How many commands came after the one that made the change at this index of the timeline.
    pub fn commands_after(&self, index: usize) -> usize {
        let mut length = self.timeline.len();
        let is_later = |entry: &&UndoEntry| {
            let first = length - entry.back;
            length = first + entry.changes.len();
            first > index
        };
        self.done.iter().rev().take_while(is_later).count()
    }

    /// `false`, and no change, if the step does not fit.
    pub fn apply(&mut self, step: HistoryStep) -> bool {
        match step {
            HistoryStep::Start(_) => return false,
            HistoryStep::Do(entry) if entry.back > self.timeline.len() => return false,
            HistoryStep::Do(entry) => {
                self.undone.clear();
                let inverse = self.apply_entry(entry);
                self.done.push(inverse);
            }
            HistoryStep::Undo => return self.undo(1),
            HistoryStep::GoBack { commands } => return self.undo(commands),
            HistoryStep::Redo => {
                let Some(entries) = self.undone.pop() else { return false };
                for entry in entries.into_iter().rev() {
                    let inverse = self.apply_entry(entry);
                    self.done.push(inverse);
                }
            }
            HistoryStep::Modes { dice, defence } => {
                for auto_answer in self.auto_answers() {
                    auto_answer.dice = dice.unwrap_or(auto_answer.dice);
                    auto_answer.defence = defence.unwrap_or(auto_answer.defence);
                }
            }
        }
        true
    }

    pub fn advance(&mut self, changes: impl IntoIterator<Item = Change>) {
        for mut change in changes {
            self.swap(&mut change);
            if change.entries.iter().any(Entry::hides_or_renames) {
                self.hidings_and_renamings.push(self.timeline.len());
            }
            self.timeline.push(change);
        }
    }

    /// Takes changes back, and returns them ready to [`advance`](Self::advance) by again.
    pub fn rewind(&mut self, count: usize) -> Vec<Change> {
        let mut changes = self.timeline.split_off(self.timeline.len() - count);
        while self.hidings_and_renamings.pop_if(|place| *place >= self.timeline.len()).is_some() {}
        changes.iter_mut().rev().for_each(|change| self.swap(change));
        changes
    }

    fn undo(&mut self, commands: usize) -> bool {
        if !(1..=self.done.len()).contains(&commands) {
            return false;
        }
        let entries = self.done.split_off(self.done.len() - commands);
        let inverses = entries.into_iter().rev().map(|entry| self.apply_entry(entry)).collect();
        self.undone.push(inverses);
        true
    }

    /// Returns the entry that undoes it.
    fn apply_entry(&mut self, mut entry: UndoEntry) -> UndoEntry {
        let removed = self.rewind(entry.back);
        let added = replace(&mut entry.changes, removed);
        entry.back = added.len();
        self.advance(added);
        entry
    }

    /// The present one, and each that undo or redo could bring back.
    fn auto_answers(&mut self) -> impl Iterator<Item = &mut AutoAnswer> {
        let entries = self.done.iter_mut().chain(self.undone.iter_mut().flatten());
        let changes = self.timeline.iter_mut().chain(entries.flat_map(|entry| &mut entry.changes));
        changes.filter_map(|change| change.auto_answer.as_mut()).chain([&mut self.auto_answer])
    }

    fn swap(&mut self, change: &mut Change) {
        change.patch.swap(&mut self.fight);
        if let Some(party) = &mut change.party {
            swap(&mut self.party, party);
        }
        if let Some(auto_answer) = &mut change.auto_answer {
            swap(&mut self.auto_answer, auto_answer);
        }
    }
}
