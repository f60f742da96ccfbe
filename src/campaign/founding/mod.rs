//! Making a campaign of a folder: an empty one, or one that has files and fights already.

mod files;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use files::{add_hero, write_starter_manifest};

use super::record::{Happening, PartyState, RecordEntry, SaveLink};
use super::{Campaign, CampaignError, Folder, Pick, Recipe, SAVES};
use crate::names::{key, plain_file_name};
use crate::party::{Hero, Party};
use crate::save::{self, Listing, SaveDir, SaveError, SaveErrorKind};
use crate::session::Session;
use crate::text::Lang;

/// A save of the first release does not remember who sat its fight out, so this many fights before
/// the chosen one are searched for heroes to offer.
const FIGHTS_SEARCHED: usize = 24;

/// What the campaign would be made of, for the GM to look over and change.
#[derive(Clone)]
pub struct Founding {
    pub folder: Arc<Folder>,
    lang: Lang,
    /// The fights that were played in the folder, the earliest first.
    pub fights: Vec<Listing>,
    /// The place among them of the one that the party comes from.
    pub source: Option<usize>,
    pub party: Party,
    pub heroes: Vec<Founder>,
}

/// Someone who has been on the players' side.
#[derive(Clone)]
pub struct Founder {
    pub name: String,
    pub is_hero: bool,
    /// Several, if the files differ.
    pub sheets: Vec<Recipe>,
    pub chosen: usize,
}

impl Founding {
    /// With the party of the latest fight that can be read.
    pub fn survey(root: &Path, state: &SaveDir, lang: Lang) -> Self {
        let mut founding = Self::of_files(root, lang);
        founding.fights = Self::fights_in(root, &state.fights());
        let mut latest_first = (0..founding.fights.len()).rev();
        latest_first.find(|place| founding.take_party_from(*place).is_ok());
        founding
    }

    /// With no fights.
    fn of_files(root: &Path, lang: Lang) -> Self {
        let folder = Arc::new(Folder::read(root, lang));
        let (fights, party) = (Vec::new(), Party::default());
        let mut founding = Self { folder, lang, fights, source: None, party, heroes: Vec::new() };
        founding.add_players_of_files();
        founding
    }

    /// Those that were played in this folder or below it, and in no campaign. The earliest first.
    fn fights_in(root: &Path, fights: &[Listing]) -> Vec<Listing> {
        let Ok(root) = root.canonicalize() else { return Vec::new() };
        let is_here = |folder: &Path| folder.starts_with(&root) && Campaign::find(folder).is_none();
        let is_own = |it: &&Listing| it.is_begun && it.title.origin.folder().is_some_and(is_here);
        let mut own: Vec<_> = fights.iter().filter(is_own).cloned().collect();
        own.sort_by_key(|fight| fight.started);
        own
    }

    pub fn has_fights_in(root: &Path, state: &SaveDir) -> bool {
        !Self::fights_in(root, &state.fights()).is_empty()
    }

    /// Whether there is nothing for the GM to look over.
    pub fn is_plain(&self) -> bool {
        self.fights.is_empty() && self.heroes.is_empty()
    }

    pub fn take_party_from(&mut self, place: usize) -> Result<(), SaveError> {
        let session = Session::read_to_copy(&self.fights[place].path)?.session;
        let took_part = session.carried().read(session.fight(), |_| true);
        self.party = session.party();
        for earlier in self.fights[..place].iter().rev().take(FIGHTS_SEARCHED) {
            if let Ok(earlier) = Session::read(&earlier.path) {
                self.party.add_missing(&earlier.session.party());
            }
        }
        self.source = Some(place);
        let heroes = self.party.leaders().map(|hero| self.founder(hero, &took_part));
        self.heroes = heroes.collect();
        self.add_players_of_files();
        Ok(())
    }

    /// A guest, who sat the fight out and is written inside an encounter, is offered without a tick.
    fn founder(&self, hero: &Hero, took_part: &Party) -> Founder {
        let folder = &self.folder;
        // The GM may have given the files the name that the hero took in the camp.
        let is_renamed = !folder.sheets_of(hero.latest_name()).is_empty()
            && folder.sheets_of(&hero.creature().name).is_empty();
        let [name, creature] = match is_renamed {
            true => [hero.latest_name(); 2],
            false => [hero.name(), &hero.creature().name],
        };
        let mut sheets = self.differing_sheets(creature);
        let is_guest = |sheet: &Recipe| {
            sheet.defined_at().is_some_and(|id| !folder.files[id.file].is_library())
        };
        let is_hero = took_part.has_hero(hero.name()) || !sheets.first().is_some_and(is_guest);
        sheets.extend(sheets.is_empty().then(|| folder.recipe_of(hero)));
        // Of the sheets inside encounters, the hero last fought with that of the chosen fight.
        let fought = self.source.map(|place| self.fights[place].title.origin.path());
        let is_fought = |sheet: &Recipe| {
            let path = sheet.defined_at().and_then(|id| folder.path_of(id));
            path.zip(fought).is_some_and(|(path, fought)| fought.ends_with(path))
        };
        let chosen = sheets.iter().position(is_fought).filter(|_| is_guest(&sheets[0]));
        Founder { name: name.to_owned(), is_hero, sheets, chosen: chosen.unwrap_or(0) }
    }

    fn differing_sheets(&self, creature: &str) -> Vec<Recipe> {
        let mut texts: Vec<String> = Vec::new();
        let mut sheets = self.folder.sheets_of(creature);
        sheets.retain(|id| {
            let text = self.folder.definition(*id).source.replace(char::is_whitespace, "");
            let is_new = !texts.contains(&text);
            texts.push(text);
            is_new
        });
        sheets.into_iter().map(Recipe::Defined).collect()
    }

    /// Those who have never fought are ticked only if nobody has.
    fn add_players_of_files(&mut self) {
        let first = if self.party.is_empty() { self.folder.heroes() } else { Vec::new() };
        for player in self.folder.files.ids().flat_map(|file| self.folder.players_of(file)) {
            let is_known = self.heroes.iter().any(|hero| key(&hero.name) == key(&player.name));
            if let Some(id) = player.recipe.defined_at().filter(|_| !is_known) {
                let sheets = self.differing_sheets(&self.folder.definition(id).name);
                let is_hero = first.iter().any(|hero| hero.name == player.name);
                self.heroes.push(Founder { name: player.name, is_hero, sheets, chosen: 0 });
            }
        }
    }

    /// Writes the campaign, and gives its root. `secha.ron` comes last, so that a folder in which
    /// this fails half way is still no campaign. No file is written over.
    pub fn found(&self, state: &SaveDir) -> Result<PathBuf, CampaignError> {
        let root = &self.folder.root;
        let made = std::fs::create_dir_all(root).and_then(|()| root.canonicalize());
        let root = made.map_err(|error| SaveErrorKind::from(error).at(root))?;
        let heroes = self.heroes.iter().filter(|hero| hero.is_hero);
        let pick = |it: &Founder| Pick {
            name: it.name.clone(),
            recipe: it.sheets[it.chosen].clone(),
            count: 1,
        };
        let heroes: Vec<_> = heroes.map(pick).collect();
        let manifest =
            files::write_sheets(&self.folder, &plain_file_name(&root), &heroes, self.lang)?;
        if !self.fights.is_empty() {
            self.take_over_fights(&mut Campaign::open(&root, state), &heroes)?;
        }
        files::write(&root.join(super::MANIFEST), &manifest)?;
        Ok(root)
    }

    /// Each fight becomes an entry of the history, and a last entry has the party that the GM saw.
    fn take_over_fights(
        &self,
        campaign: &mut Campaign,
        heroes: &[Pick],
    ) -> Result<(), CampaignError> {
        let mut last_link = None;
        let mut state = PartyState::default();
        for (place, fight) in self.fights.iter().enumerate() {
            let name = format!("{:04}-{}", place + 1, plain_file_name(&fight.path));
            let path = campaign.root.join(SAVES).join(name).with_extension(save::EXTENSION);
            // A save that cannot be read stays where it is, as all the originals do.
            let Ok(mut opened) = Session::read_to_copy(&fight.path) else { continue };
            match opened.session.save_within(&campaign.root, &path) {
                Ok(()) | Err(SaveError { kind: SaveErrorKind::Exists, .. }) => {}
                Err(error) => return Err(error.into()),
            }
            let base = campaign.record.head().map(|head| head.summary.id);
            state.party = opened.session.party();
            let link = SaveLink::to(&path, base, &state);
            let mut entry = campaign.entry_for(&opened.session, link, &state);
            entry.summary.date = fight.modified;
            entry.state.party.add_missing(&campaign.recorded_party());
            if entry.summary.happening == Happening::Camp {
                let title = fight.title.name.clone();
                entry.summary.happening = Happening::Fight { title, winner: None };
            }
            state.played.clone_from(&entry.state.played);
            last_link =
                entry.summary.link.clone().filter(|_| self.source == Some(place)).or(last_link);
            campaign.record.append(entry);
            campaign.commit();
        }
        state.party = self.party.clone();
        state.party.retain(|hero| heroes.iter().any(|own| hero.answers_to(&own.name)));
        campaign.record.append(RecordEntry::new(Happening::Founded, last_link, state));
        campaign.commit();
        campaign.record.take_trouble().map_or(Ok(()), |error| Err(error.into()))
    }
}
