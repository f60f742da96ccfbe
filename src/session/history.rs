//! The fight's past as results, never as inputs to replay, so that it outlives a change of rules.
//!
//! Everything here changes by swapping: what is swapped in leaves behind the way back. Saves hold
//! these types, so they only ever gain variants, and fields that have a default.

use std::mem::{replace, swap};

use serde::{Deserialize, Serialize};

use super::AutoAnswer;
use crate::command::{DefenceMode, DiceMode};
use crate::engine::{Defence, Event, EventSink, Fight, FighterId, Patch};
use crate::model::is_default;
use crate::text::{Narrator, say};

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub fight: Fight,
    pub auto_answer: AutoAnswer,
    /// All that led to the present, each change holding the state before it.
    pub timeline: Vec<Change>,
    /// The places in the timeline that hide or rename someone. The players' names for the fighters
    /// are worked out from these, without a walk through the whole log.
    pub hidings_and_renamings: Vec<usize>,
    done: Vec<UndoEntry>,
    undone: Vec<UndoEntry>,
}

/// One input to the engine, the GM's or the program's, with what came of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    pub patch: Patch,
    #[serde(skip_serializing_if = "is_default")]
    pub auto_answer: Option<AutoAnswer>,
    #[serde(skip_serializing_if = "is_default")]
    pub entries: Box<[Entry]>,
    /// Where `amend` can go back to.
    #[serde(skip_serializing_if = "is_default")]
    pub is_roll: bool,
}

/// A line of the log, with what the players could know of it at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub event: Event,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruling: bool,
    /// It names someone who was hidden or absent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// Its subject was on a side of the players'.
    #[serde(default, skip_serializing_if = "is_default")]
    pub of_player: bool,
}

/// One command: it takes some changes off the timeline, and puts others on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoEntry {
    /// How many changes it takes off. Once it is done, these are its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub back: usize,
    pub changes: Vec<Change>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summary: Option<CommandSummary>,
}

/// What a command was, for those that may leave nothing in the log.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CommandSummary {
    Attack { who: FighterId, target: FighterId },
    Defend(FighterId, Defence),
    Counter(FighterId),
    Pass(FighterId),
    Actor(FighterId),
    Amend,
    Dice(DiceMode),
    Defence(DefenceMode),
}

/// A line of a save.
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    pub fight: Fight,
    pub auto_answer: AutoAnswer,
    /// What happened before the first question.
    pub changes: Vec<Change>,
}

impl History {
    pub fn new(fight: Fight, auto_answer: AutoAnswer) -> Self {
        Self {
            fight,
            auto_answer,
            timeline: Vec::new(),
            hidings_and_renamings: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn last_done(&self) -> Option<&UndoEntry> {
        self.done.last()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// `false`, and no change, if the step does not fit.
    pub fn take(&mut self, step: HistoryStep) -> bool {
        let is_undo = matches!(step, HistoryStep::Undo);
        let done = match step {
            HistoryStep::Do(done) if done.back <= self.timeline.len() => {
                self.undone.clear();
                Some(done)
            }
            HistoryStep::Modes { dice, defence } => {
                for auto_answer in self.auto_answers() {
                    (auto_answer.dice, auto_answer.defence) =
                        (dice.unwrap_or(auto_answer.dice), defence.unwrap_or(auto_answer.defence));
                }
                return true;
            }
            HistoryStep::Undo => self.done.pop(),
            HistoryStep::Redo => self.undone.pop(),
            HistoryStep::Do(_) | HistoryStep::Start(_) => None,
        };
        let Some(mut done) = done else { return false };
        let removed = self.rewind(done.back);
        let added = replace(&mut done.changes, removed);
        done.back = added.len();
        self.advance(added);
        if is_undo { &mut self.undone } else { &mut self.done }.push(done);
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

    /// The present one, and each that undo or redo could bring back.
    fn auto_answers(&mut self) -> impl Iterator<Item = &mut AutoAnswer> {
        let set_aside =
            self.done.iter_mut().chain(&mut self.undone).flat_map(|done| &mut done.changes);
        let changes = self.timeline.iter_mut().chain(set_aside);
        changes.filter_map(|change| change.auto_answer.as_mut()).chain([&mut self.auto_answer])
    }

    fn swap(&mut self, change: &mut Change) {
        change.patch.swap(&mut self.fight);
        if let Some(auto_answer) = &mut change.auto_answer {
            swap(&mut self.auto_answer, auto_answer);
        }
    }
}

impl Entry {
    fn new(event: Event, fight: &Fight, ruling: bool) -> Self {
        let named = event.named();
        let is_unseen = |who: &FighterId| fight.fighter(*who).is_unseen();
        let of_player = named.first().is_some_and(|who| fight.is_player(*who));
        Self { event, ruling, secret: named.iter().any(is_unseen), of_player }
    }

    pub fn hides_or_renames(&self) -> bool {
        matches!(self.event, Event::Hidden { .. } | Event::Renamed { .. })
    }

    /// As the GM reads it.
    pub fn say(&self, narrator: Narrator<'_>) -> Option<String> {
        if self.ruling { narrator.ruling(&self.event) } else { narrator.event(&self.event) }
    }
}

impl EventSink for Vec<Entry> {
    fn record(&mut self, event: Event, fight: &Fight) {
        if !matches!(event, Event::TurnBegan(_)) {
            self.push(Entry::new(event, fight, false));
        }
    }

    fn record_ruling(&mut self, event: Event, fight: &Fight) {
        self.push(Entry::new(event, fight, true));
    }
}

impl CommandSummary {
    pub fn say(self, narrator: Narrator<'_>) -> String {
        let lang = narrator.lang;
        match self {
            Self::Attack { who, target } => {
                say!(
                    lang,
                    "deed-attack",
                    who = narrator.fighter(who),
                    target = narrator.fighter(target)
                )
            }
            Self::Defend(who, defence) => {
                say!(
                    lang,
                    "deed-defence",
                    who = narrator.fighter(who),
                    defence = lang.defence(defence)
                )
            }
            Self::Counter(who) => say!(lang, "deed-counter", who = narrator.fighter(who)),
            Self::Pass(who) => say!(lang, "deed-pass", who = narrator.fighter(who)),
            Self::Actor(who) => say!(lang, "deed-actor", who = narrator.fighter(who)),
            Self::Amend => say!(lang, "deed-amend"),
            Self::Dice(DiceMode::Players) => say!(lang, "deed-dice-players"),
            Self::Dice(DiceMode::Ask) => say!(lang, "deed-dice-ask"),
            Self::Dice(DiceMode::Auto) => say!(lang, "deed-dice-auto"),
            Self::Defence(DefenceMode::Auto) => say!(lang, "deed-defence-auto"),
            Self::Defence(DefenceMode::Ask) => say!(lang, "deed-defence-ask"),
        }
    }
}
