//! Outside a campaign no party is stored, and one can only be taken from a save.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::engine::Fight;
use crate::launch::{Launch, LaunchError};
use crate::model::Encounter;
use crate::names::plain_line;
use crate::party::{Pairing, Party};
use crate::save::{Listing, Origin, SaveError};
use crate::session::Session;

/// The party as one save has it.
#[derive(Clone)]
pub struct SavedParty {
    pub party: Party,
    pub save: PathBuf,
    pub title: String,
    pub origin: Origin,
    pub is_over: bool,
    pub played: SystemTime,
}

/// The party that an encounter is offered before the GM chooses any other.
pub enum Offer {
    None,
    Chosen(SavedParty),
    /// It comes from a fight of this very encounter, so the party starts fresh unless the GM takes it.
    Replay(SavedParty),
    Unreadable(SaveError),
}

impl Offer {
    /// The save that `--carry` names, or else the latest of the encounter's folder.
    pub fn find(
        origin: &Origin,
        encounter: &Encounter,
        launch: &Launch,
        fights: &[Listing],
    ) -> Result<Self, LaunchError> {
        let knows_anyone = |saved: &SavedParty| {
            !saved.party.pair_with(&Fight::new(encounter.clone()), Pairing::Lenient).is_empty()
        };
        if let Some(path) = &launch.carry {
            let named = Some(SavedParty::read(path)?).filter(knows_anyone);
            return named.map(Self::Chosen).ok_or_else(|| LaunchError::NobodyToCarry(path.clone()));
        }
        // Reading a long save takes time and memory, and here it could have nobody to give.
        if !encounter.sides.iter().any(|side| side.players) {
            return Ok(Self::None);
        }
        let origin = origin.absolute();
        Ok(match origin.folder().and_then(|folder| SavedParty::latest_in(folder, fights)) {
            Some(Ok(saved)) if !knows_anyone(&saved) => Self::None,
            Some(Ok(saved)) if saved.origin == origin => Self::Replay(saved),
            Some(Ok(saved)) => Self::Chosen(saved),
            Some(Err(error)) => Self::Unreadable(error),
            None => Self::None,
        })
    }
}

impl SavedParty {
    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let session = Session::read(path)?.session;
        Ok(Self {
            party: session.party(),
            save: path.to_owned(),
            title: plain_line(&session.fight().encounter().name),
            origin: session.origin().clone(),
            is_over: session.fight().is_over(),
            played: path.metadata().and_then(|it| it.modified()).unwrap_or(SystemTime::now()),
        })
    }

    /// From the save that `--carry` names, or else from the folder's latest, if it has any heroes.
    pub fn of_folder(
        folder: &Path,
        launch: &Launch,
        fights: &[Listing],
    ) -> Result<Option<Self>, SaveError> {
        let saved =
            launch.carry.as_deref().map(Self::read).or_else(|| Self::latest_in(folder, fights));
        Ok(saved.transpose()?.filter(|saved| !saved.party.is_empty()))
    }

    /// Of the fight that began last in this very folder. One that was only looked at does not count.
    fn latest_in(folder: &Path, fights: &[Listing]) -> Option<Result<Self, SaveError>> {
        let folder = folder.canonicalize().ok()?;
        let own =
            fights.iter().filter(|it| it.is_begun && it.title.origin.folder() == Some(&folder));
        own.max_by_key(|fight| fight.started).map(|latest| Self::read(&latest.path))
    }
}
