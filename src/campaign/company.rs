//! The heroes of a folder: those that its files tell of, and those that have fought.

use std::path::Path;
use std::sync::Arc;

use super::{FightDraft, Folder, Invented, PartySnapshot, PastFights, Pick, Recipe};
use crate::dice::Dice;
use crate::launch::{Launch, LaunchError};
use crate::model::{Formula, Outcome};
use crate::party::{Hero, Party};
use crate::text::Lang;

pub struct Company {
    folder: Arc<Folder>,
    /// The heroes that the files tell of.
    written: Vec<Pick>,
    /// `None` until the party has fought.
    pub last: Option<PartySnapshot>,
}

impl Company {
    pub fn read(
        root: &Path,
        launch: &Launch,
        past_fights: &PastFights,
    ) -> Result<Self, LaunchError> {
        let folder = Folder::read(root, launch.lang);
        let written = folder.heroes();
        let last = match &launch.carry {
            Some(save) => Some(PartySnapshot::of_save(save)?),
            None => {
                let names: Vec<_> = written.iter().map(|hero| hero.name.as_str()).collect();
                past_fights.latest(root.canonicalize().as_deref().unwrap_or(root), &names)
            }
        };
        Ok(Self { folder: Arc::new(folder), written, last })
    }

    /// Whether there are any heroes, in the files or in the saves.
    pub fn has_heroes(&self) -> bool {
        !self.written.is_empty() || self.last.is_some()
    }

    pub fn regulars(&self) -> Party {
        self.without_guests(self.last.as_ref().map(|last| last.party.clone()).unwrap_or_default())
    }

    /// A guest is someone who sat out the last fight and is not in the party's file.
    pub fn without_guests(&self, mut party: Party) -> Party {
        if self.folder.has_party_file() {
            party.retain(|hero| !hero.sat_out || self.is_written(hero));
        }
        party
    }

    fn is_written(&self, hero: &Hero) -> bool {
        self.written.iter().any(|written| hero.answers_to(&written.name))
    }

    /// A fight with no foes yet. Guests are listed, and take part only if they did last time.
    pub fn draft(&self, lang: Lang) -> FightDraft {
        let regulars = self.regulars();
        let fought = self.last.iter().flat_map(|last| last.party.heroes.iter());
        let unwritten = fought.filter(|hero| hero.owner.is_none() && !self.is_written(hero));
        let unwritten = unwritten.map(|hero| Pick {
            name: hero.latest_name().to_owned(),
            recipe: self.recipe_of(hero),
            count: regulars.has_hero(hero.name()).into(),
        });
        let heroes = self.written.iter().cloned().chain(unwritten).collect();
        FightDraft::new(Arc::clone(&self.folder), heroes, lang)
    }

    /// A hero that no file defines was typed in once, and is known only to the saves.
    fn recipe_of(&self, hero: &Hero) -> Recipe {
        let creature = hero.creature();
        let damage = match creature.weapons.first().and_then(|weapon| weapon.does.first()) {
            Some(Outcome::Damage(Formula::Dice(dice), _)) if *dice != Dice::Ask => Some(dice),
            _ => None,
        };
        let invented =
            || Invented { hp: creature.typical_hp(), damage: damage.map(Dice::to_string) };
        let defined = self.folder.find_hero(&creature.name);
        defined.map_or_else(|| Recipe::Invented(invented()), Recipe::Defined)
    }
}
