//! Reading the party's history, and the changes to the record that no fight makes.

use std::path::{Path, PathBuf};

use super::record::{EntryId, Happening, RecordEntry, Stage, Summary};
use super::{Campaign, CampaignError, Roster};
use crate::party::Renaming;
use crate::save::{Listing, Origin, Reach, SaveError};

/// One line of the history.
pub enum HistoryLine {
    Entry(Summary),
    /// The end of a continuation that the GM did not choose.
    PassedOver(Summary),
    Damaged(SaveError),
}

impl Campaign {
    /// The latest first.
    pub fn history(&self) -> impl Iterator<Item = HistoryLine> {
        let lines = self.record.line().flat_map(|summary| {
            let passed_over = match &summary {
                Ok(Summary { happening: Happening::Settled { passed_over }, .. }) => {
                    passed_over.clone()
                }
                _ => Vec::new(),
            };
            let passed_over = passed_over.into_iter().map(|id| self.record.summary(id));
            let passed_over = passed_over.map(|it| it.map(HistoryLine::PassedOver));
            [summary.map(HistoryLine::Entry)].into_iter().chain(passed_over)
        });
        lines.map(|line| line.unwrap_or_else(HistoryLine::Damaged)).filter(|line| {
            !matches!(line, HistoryLine::Entry(Summary { happening: Happening::SetUp, .. }))
        })
    }

    /// The latest entry in which something happened.
    pub fn latest(&self) -> Option<Summary> {
        match self.history().next()? {
            HistoryLine::Entry(summary) => Some(summary),
            HistoryLine::PassedOver(_) | HistoryLine::Damaged(_) => None,
        }
    }

    /// The save of an entry's fight or camp, whether or not it is still there.
    pub fn save_of(&self, summary: &Summary) -> Option<PathBuf> {
        summary.link.as_ref().map(|link| self.save_path(&link.name))
    }

    /// The fight that holds the party, and then the last `finished` fights that are over.
    pub fn recent_fights(&self, finished: usize) -> Vec<Listing> {
        let is_over = |it: &Summary| {
            matches!(it.happening, Happening::Fight { .. })
                && matches!(it.stage(), Some(Stage::Over | Stage::Camp))
        };
        let head = self.record.head().map(|head| head.summary.clone());
        let holder = head.filter(|head| matches!(head.stage(), Some(Stage::UnderWay { .. })));
        // Nearly every fight has a camp after it, and some more than that.
        let over = self.record.line().take(4 * finished).flatten().filter(is_over).take(finished);
        let saves = holder.into_iter().chain(over).filter_map(|summary| self.save_of(&summary));
        saves.filter_map(|path| Listing::read(&path, |_| true)).collect()
    }

    /// Whether the party has been in a fight of this encounter.
    pub fn is_played(&self, encounter: &Path) -> bool {
        let name = String::from(Origin::File(encounter.to_owned()).absolute().within(&self.root));
        self.record.head().is_some_and(|head| head.state.played.contains(&name))
    }

    /// The party as it would stand after going back to an entry.
    pub fn roster_at(&self, id: EntryId) -> Result<Roster, CampaignError> {
        let entry = self.record.get(id).map_err(CampaignError::DamagedEntry)?;
        Ok(self.roster().with_party(self.party_state().back_to(entry.state).party))
    }

    /// Adds an entry with the party of an earlier one. No sheet changes, and no entry is lost.
    pub fn go_back(&mut self, id: EntryId) -> Result<(), CampaignError> {
        self.check_not_open()?;
        let earlier = self.record.get(id).map_err(CampaignError::DamagedEntry)?;
        // A save that has gone further would take the party on with it.
        let link =
            earlier.summary.link.filter(|it| matches!(self.find_save(it), Some((_, Reach::At))));
        let state = self.party_state().back_to(earlier.state);
        let happening = Happening::WentBack { to: earlier.summary.date };
        self.record.append(RecordEntry::new(happening, link, state));
        self.commit();
        Ok(())
    }

    /// Ends a doubt with the choice at this place. Past the last choice, the party starts fresh.
    pub fn settle(&mut self, place: usize) {
        let Some(mut doubt) = self.record.doubt.take() else { return };
        let chosen = (place < doubt.choices.len()).then(|| doubt.choices.remove(place));
        let parent = chosen.as_ref().map(|entry| entry.summary.id).filter(|id| id.number > 0);
        let others = doubt.choices.iter().map(|entry| entry.summary.id);
        let passed_over = others.filter(|id| id.number > 0 && Some(*id) != parent).collect();
        let (link, state) = chosen.map(|it| (it.summary.link, it.state)).unwrap_or_default();
        self.record
            .stage(parent, RecordEntry::new(Happening::Settled { passed_over }, link, state));
        self.commit();
    }

    /// Follows a name that has been changed in the files.
    pub fn rename(&mut self, renaming: Renaming) {
        let Some(mut entry) = self.record.head().cloned() else { return };
        entry.state.party.rename(&renaming);
        entry.state.renamings.push(renaming);
        self.record.replace(entry);
        self.commit();
    }

    /// Gives a new hero a fresh state, so that it is no longer asked whether it is a former one.
    pub fn confirm_newcomer(&mut self, name: &str) {
        let Some(mut entry) = self.record.head().cloned() else { return };
        let mut newcomer = self.roster().party.clone();
        newcomer.retain(|hero| hero.is_named(name));
        entry.state.party.add_missing(&newcomer);
        self.record.replace(entry);
        self.commit();
    }
}
