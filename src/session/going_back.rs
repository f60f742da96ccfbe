//! Undo, redo, `amend`, and going back to a line of the log. Each tells the GM what it has done.

use super::history::{Change, History, HistoryStep, UndoEntry};
use super::{AutoAnswer, CommandSummary, Rejection, Session};
use crate::engine::{Event, Harm};
use crate::text::{Lang, say};

impl Session {
    /// Whether the last command went back to a roll, so that undoing it leaves that roll as it was.
    pub fn is_amending(&self) -> bool {
        self.amendments().next().is_some()
    }

    /// While a roll is being amended: how much this `amend` and those just before it took back.
    pub fn amended_in_all(&self, lang: Lang) -> Option<String> {
        let changes = self.amendments().flat_map(|entry| &entry.changes);
        let rolls = changes.clone().filter(|change| change.is_roll).count();
        let lines: usize = changes.map(|change| change.entries.len()).sum();
        (rolls > 0).then(|| say!(lang, "history-amended", rolls = rolls, lines = lines))
    }

    pub(super) fn undo(&mut self, lang: Lang) -> Result<Vec<String>, Rejection> {
        let lines = self.describe_last_command(lang).ok_or(Rejection::NothingToUndo)?;
        self.commit(HistoryStep::Undo);
        Ok(labelled("log-undone", &lines, lang))
    }

    pub(super) fn redo(&mut self, lang: Lang) -> Result<Vec<String>, Rejection> {
        let commands = self.history.redo_size();
        if commands == 0 {
            return Err(Rejection::NothingToRedo);
        }
        self.commit(HistoryStep::Redo);
        if commands > 1 {
            let round = self.fight().round();
            return Ok(vec![say!(lang, "history-returned", commands = commands, round = round)]);
        }
        Ok(labelled("log-redone", &self.describe_last_command(lang).unwrap_or_default(), lang))
    }

    /// Undoes every command after the one that wrote this line of the [log](Self::log).
    pub(super) fn go_back(&mut self, line: usize, lang: Lang) -> Result<Vec<String>, Rejection> {
        let timeline = self.history.timeline.iter().enumerate();
        let mut change_of_each_line =
            timeline.flat_map(|(index, change)| std::iter::repeat_n(index, change.entries.len()));
        let change = change_of_each_line.nth(line).ok_or(Rejection::NothingAfterLine)?;
        let commands = self.history.commands_after(change);
        if commands == 0 {
            return Err(Rejection::NothingAfterLine);
        }
        self.commit(HistoryStep::GoBack { commands });
        let round = self.fight().round();
        Ok(vec![say!(lang, "history-gone-back", commands = commands, round = round)])
    }

    pub(super) fn amend(&mut self, lang: Lang) -> Result<Vec<String>, Rejection> {
        let entry = back_to_latest_roll(&mut self.history)?;
        let mut lines = self.describe(self.last_changes(entry.back), lang);
        if lines.is_empty() {
            lines.push(say!(lang, "command-summary-roll"));
        }
        self.commit(HistoryStep::Do(entry));
        let mut remarks = labelled("log-undone", &lines, lang);
        remarks.extend(self.amended_in_all(lang));
        Ok(remarks)
    }

    /// The `amend`s that were the last commands, the latest first.
    fn amendments(&self) -> impl Iterator<Item = &UndoEntry> + Clone {
        let latest_first = self.history.done().iter().rev();
        latest_first.take_while(|entry| entry.summary == Some(CommandSummary::Amend))
    }

    /// By its results or, if it has had none yet, by what was chosen.
    fn describe_last_command(&self, lang: Lang) -> Option<Vec<String>> {
        let entry = self.history.done().last()?;
        let mut lines = self.describe(self.last_changes(entry.back), lang);
        if lines.is_empty() {
            let chosen = entry.summary.map(|summary| summary.say(self.narrator(lang)));
            lines.push(chosen.unwrap_or_else(|| say!(lang, "command-summary-roll")));
        }
        Some(lines)
    }

    fn last_changes(&self, count: usize) -> &[Change] {
        &self.history.timeline[self.history.timeline.len() - count..]
    }

    /// These changes must be on the timeline: one that was taken back may name a fighter who is gone.
    fn describe(&self, changes: &[Change], lang: Lang) -> Vec<String> {
        let entries = changes.iter().flat_map(|change| &change.entries);
        entries.filter_map(|entry| self.narrator(lang).event(&entry.event)).collect()
    }
}

fn labelled(id: &str, lines: &[String], lang: Lang) -> Vec<String> {
    lines.iter().map(|line| say!(lang, id, text = line)).collect()
}

/// The command that takes back the latest roll and all that followed, and holds that roll open.
fn back_to_latest_roll(history: &mut History) -> Result<UndoEntry, Rejection> {
    let AutoAnswer { dice, defence, .. } = history.auto_answer;
    let mut latest_first = history.timeline.iter().rev();
    if latest_first.clone().take_while(|change| !change.is_roll).any(has_rulings_dice) {
        return Err(Rejection::RulingRolledLast);
    }
    let since = latest_first.position(|change| change.is_roll).ok_or(Rejection::NothingToAmend)?;
    let later = history.rewind(since);
    // The generator stays past the amended roll, so that the rolls after it come out as they did.
    let roller = history.auto_answer.roller.clone();
    let roll = history.rewind(1);
    let auto_answer = AutoAnswer { roller, dice, defence, held: Some(history.fight.prompt()) };
    history.advance(roll.into_iter().chain(later));
    let changes = vec![Change { auto_answer: Some(auto_answer), ..Change::default() }];
    Ok(UndoEntry { back: since + 1, changes, summary: Some(CommandSummary::Amend) })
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
