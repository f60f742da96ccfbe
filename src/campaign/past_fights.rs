//! The fights that have been played, and the party as they left it.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

use super::kinship::Kinship;
use crate::engine::Fight;
use crate::launch::source_folder;
use crate::names::plain_line;
use crate::party::Party;
use crate::save::{Listing, SaveError};
use crate::session::Session;

/// How many fights are searched for a hero who has not been found, or for the party itself among
/// the fights of other folders. A fight remembers who sat it out, so one is nearly always enough.
const FURTHEST_BACK: usize = 24;
/// This many are read in any case, for heroes whom the later ones do not know of.
const ALWAYS_READ: usize = 4;

/// Saves, each read when it is first needed.
pub struct PastFights {
    /// The one that began last comes first: looking into an old save does not make it the latest.
    fights: Vec<PastFight>,
    kinship: Kinship,
}

struct PastFight {
    listing: Listing,
    /// `None` if the save cannot be read.
    party: OnceLock<Option<Party>>,
}

/// The party as it stood after one fight.
#[derive(Clone)]
pub struct PartySnapshot {
    pub party: Party,
    pub save: PathBuf,
    pub title: String,
    pub source: String,
    pub is_over: bool,
    pub played: SystemTime,
    /// It was played in an unrelated folder, so its heroes may be only namesakes.
    pub is_elsewhere: bool,
    /// Later saves of the same folder that could not be read, and may have told otherwise.
    pub unreadable: Vec<PathBuf>,
}

impl PartySnapshot {
    pub fn of_save(path: &Path) -> Result<Self, SaveError> {
        let opened = Session::read(path)?;
        let fight = opened.session.fight();
        Ok(Self {
            party: opened.session.party(),
            save: path.to_owned(),
            title: fight.encounter().name.clone(),
            is_over: fight.is_over(),
            played: path.metadata().and_then(|it| it.modified()).unwrap_or(SystemTime::now()),
            source: opened.title.source,
            is_elsewhere: false,
            unreadable: Vec::new(),
        })
    }
}

impl PastFight {
    fn party(&self) -> Option<&Party> {
        let read = || Some(Session::read(&self.listing.path).ok()?.session.party());
        self.party.get_or_init(read).as_ref()
    }

    fn folder(&self) -> Option<PathBuf> {
        source_folder(&self.listing.title.source)
    }

    fn is_under(&self, folder: &Path) -> bool {
        self.folder().is_some_and(|own| own.starts_with(folder))
    }
}

impl PastFights {
    /// A fight that never got a command was only looked at, and does not count.
    pub fn new(listings: &[Listing]) -> Self {
        let begun = listings.iter().filter(|listing| listing.is_begun).cloned();
        let mut fights: Vec<_> =
            begun.map(|listing| PastFight { listing, party: OnceLock::new() }).collect();
        fights.sort_by_key(|fight| std::cmp::Reverse(fight.listing.started));
        Self { fights, kinship: Kinship::default() }
    }

    /// How the heroes of a line-up stood after each of their fights, the latest first. `folder` is
    /// the encounter's, or `None` for a built-in example, whose heroes are nobody else's.
    pub fn recall<'a>(
        &'a self,
        line_up: &'a Fight,
        folder: Option<&'a Path>,
    ) -> impl Iterator<Item = PartySnapshot> + 'a {
        let theirs = self.with_heroes_of(line_up, folder);
        let theirs = theirs.filter(move |place| self.is_same_group(*place, folder));
        theirs.map(move |place| self.snapshot(place, Some(line_up), folder))
    }

    /// The latest fight of anyone named as these heroes are, if it was in an unrelated folder.
    pub fn elsewhere(&self, line_up: &Fight, folder: Option<&Path>) -> Option<PartySnapshot> {
        let place = self.with_heroes_of(line_up, folder).next();
        let place = place.filter(|place| !self.is_same_group(*place, folder))?;
        let snapshot = self.snapshot(place, Some(line_up), self.fights[place].folder().as_deref());
        Some(PartySnapshot { is_elsewhere: true, ..snapshot })
    }

    fn with_heroes_of<'a>(
        &'a self,
        line_up: &'a Fight,
        folder: Option<&'a Path>,
    ) -> impl Iterator<Item = usize> + 'a {
        self.within_reach(folder).filter(|_| line_up.players_side().is_some()).filter(|place| {
            self.fights[*place].party().is_some_and(|party| knows_anyone_of(line_up, party))
        })
    }

    /// It may read folders, so it is asked last.
    fn is_same_group(&self, place: usize, folder: Option<&Path>) -> bool {
        let source = &self.fights[place].listing.title.source;
        folder.is_none_or(|folder| self.kinship.is_same_group(source, folder))
    }

    /// The party of the latest fight that was of this folder, or of its group with one of these heroes.
    pub fn latest(&self, folder: &Path, heroes: &[&str]) -> Option<PartySnapshot> {
        let place = self.within_reach(Some(folder)).find(|place| {
            let fight = &self.fights[*place];
            fight.party().is_some_and(|party| {
                let is_known = heroes.iter().any(|name| party.has_hero(name));
                !party.is_empty()
                    && (is_known || fight.is_under(folder))
                    && self.is_same_group(*place, Some(folder))
            })
        })?;
        Some(self.snapshot(place, None, Some(folder)))
    }

    fn within_reach<'a>(&'a self, folder: Option<&'a Path>) -> impl Iterator<Item = usize> + 'a {
        self.fights.iter().enumerate().filter_map(move |(place, fight)| {
            let is_near = folder.is_some_and(|folder| fight.is_under(folder));
            let is_same_kind = fight.folder().is_some() == folder.is_some();
            (is_near || (is_same_kind && place < FURTHEST_BACK)).then_some(place)
        })
    }

    /// The party of one fight, with those of earlier fights who belong with it or with the line-up.
    fn snapshot(
        &self,
        place: usize,
        line_up: Option<&Fight>,
        folder: Option<&Path>,
    ) -> PartySnapshot {
        let mut party = self.fights[place].party().cloned().unwrap_or_default();
        let earlier = self.within_reach(folder).filter(|earlier| *earlier > place);
        for (read, earlier) in earlier.take(FURTHEST_BACK).enumerate() {
            if read >= ALWAYS_READ
                && line_up
                    .is_none_or(|it| party.muster(it.encounter().clone()).newcomers().is_empty())
            {
                break;
            }
            if let Some(others) = self.fights[earlier].party()
                && (party.overlaps(others) || line_up.is_some_and(|it| knows_anyone_of(it, others)))
                && self.is_same_group(earlier, folder)
            {
                party.add_missing(others);
            }
        }
        let later = self.fights[..place].iter();
        let later = later.filter(|fight| folder.is_some_and(|folder| fight.is_under(folder)));
        let unreadable = later.filter(|fight| fight.party().is_none());
        let listing = &self.fights[place].listing;
        PartySnapshot {
            party,
            save: listing.path.clone(),
            title: plain_line(&listing.title.name),
            source: listing.title.source.clone(),
            is_over: listing.over,
            played: listing.modified,
            is_elsewhere: false,
            unreadable: unreadable.map(|fight| fight.listing.path.clone()).collect(),
        }
    }
}

/// Helpers do not count: two parties may each have a Dog.
fn knows_anyone_of(line_up: &Fight, party: &Party) -> bool {
    party.pair_with(line_up).iter().any(|(who, _)| line_up.fighter(*who).bond.is_none())
}
