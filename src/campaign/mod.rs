//! What outlasts one fight: a folder that holds the GM's files, its fights and the party's record.
//!
//! A save is always written before the record. The record names the save that the party is in, and
//! how far it had got, so a record that was left behind catches up when it is read.

mod copying;
mod draft;
mod error;
mod folder;
mod following;
mod founding;
mod history;
mod loose;
mod plan;
mod playing;
mod record;
mod roster;
mod scan;
mod sheets;
#[cfg(test)]
mod tests;
mod write;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use draft::{DraftParty, FightDraft, Invented, Pick, Recipe};
pub use error::{CampaignError, damaged_entry};
pub use folder::{DefinitionId, Folder};
pub use founding::{Founder, Founding, add_hero, write_starter_manifest};
pub use history::HistoryLine;
pub use loose::{Offer, SavedParty};
pub use plan::FightPlan;
pub use playing::{Holder, SaveState};
pub use record::{Doubt, DoubtCause, EntryId, Happening, Stage, Summary};
pub use roster::{FormerName, Roster};
pub use scan::{encounters, ron_files, title};

use crate::content::{self, MANIFEST, Outline};
use crate::names::plain_file_name;
use crate::party::Party;
use crate::save::{SaveDir, SaveError, folder_of};
use record::{PartyState, Record};

const SAVES: &str = "saves";
const RECORD: &str = "saves/party";

pub struct Campaign {
    root: PathBuf,
    /// The user's own folder, for all that is not part of the campaign.
    state: SaveDir,
    record: Record,
    /// Worked out when it is first needed, since that reads all the campaign's files.
    roster: OnceCell<Arc<Roster>>,
    /// Saves that could not be written in the campaign: the name meant for each, and where it is.
    strays: Vec<(String, PathBuf)>,
}

impl Campaign {
    /// The root of the campaign that a file or a folder belongs to.
    pub fn find(path: &Path) -> Option<PathBuf> {
        let manifest = content::campaign_of(path)?;
        let root = folder_of(&manifest);
        Some(root.canonicalize().unwrap_or_else(|_| root.to_owned()))
    }

    /// The root of the campaign among whose saves this one is.
    pub fn of_save(save: &Path) -> Option<PathBuf> {
        let folder = folder_of(save).canonicalize().ok()?;
        // A save that `--save` has put there is the GM's own, and has no number.
        record::number_in(save)?;
        Self::find(&folder).filter(|root| root.join(SAVES) == folder)
    }

    /// Whatever is wrong with it is told by [`doubt`](Self::doubt) and [`Roster::fault`]. Nothing
    /// is written.
    pub fn open(root: &Path, state: &SaveDir) -> Self {
        let mut campaign = Self {
            root: root.to_owned(),
            state: state.clone(),
            record: Record::read(root.join(RECORD)),
            roster: OnceCell::new(),
            strays: Vec::new(),
        };
        campaign.catch_up();
        campaign
    }

    /// Takes in what has changed on the disk, in the files and in the record.
    pub fn refresh(&mut self) {
        self.roster.take();
        if self.record.read_again() {
            self.catch_up();
        }
    }

    /// Has the sheets read again, and leaves the record as it is.
    pub fn forget_sheets(&mut self) {
        self.roster.take();
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn manifest(&self) -> PathBuf {
        self.root.join(MANIFEST)
    }

    /// Its own name, or else its folder's.
    pub fn name_at(root: &Path) -> String {
        let title = Outline::read(&root.join(MANIFEST)).and_then(|outline| outline.title);
        title.unwrap_or_else(|| plain_file_name(root))
    }

    /// The party as it stands, under the sheets as they are now.
    pub fn roster(&self) -> &Arc<Roster> {
        self.roster.get_or_init(|| Roster::read(&self.manifest(), self.recorded_party()).into())
    }

    /// While there is one, the party is unknown and nothing can be played.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.record.doubt.as_ref()
    }

    /// Why the record is not all on the disk, if it is not.
    pub fn trouble(&self) -> Option<&SaveError> {
        self.record.trouble()
    }

    fn recorded_party(&self) -> Party {
        self.record.head().map(|head| head.state.party.clone()).unwrap_or_default()
    }

    fn party_state(&self) -> PartyState {
        self.record.head().map(|head| head.state.clone()).unwrap_or_default()
    }

    fn save_path(&self, name: &str) -> PathBuf {
        match self.strays.iter().find(|(own, _)| own == name) {
            Some((_, elsewhere)) => elsewhere.clone(),
            // A name from the record never leads out of the folder.
            None => self.root.join(SAVES).join(Path::new(name).file_name().unwrap_or_default()),
        }
    }

    /// Writes the entries that have been staged.
    fn commit(&mut self) {
        self.roster.take();
        self.record.flush();
    }
}
