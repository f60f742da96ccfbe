//! A fight that is being put together from a folder's creatures.
//!
//! It is always played through its RON text, so what is written to a file is what was tried.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::folder::{DefinitionId, Folder};
use super::write::{self, Foes};
use super::{FightPlan, Roster};
use crate::content::{self, Loaded, Report};
use crate::model::MAX_NAME_CHARS;
use crate::names::{key, plain_line};
use crate::party::{Fate, Hero, Party};
use crate::save::{Origin, write_new};
use crate::text::{Lang, say};

#[derive(Clone)]
pub struct FightDraft {
    pub folder: Arc<Folder>,
    pub lang: Lang,
    /// `None` until the GM gives one.
    pub title: Option<String>,
    pub heroes: Vec<Pick>,
    pub foes: Vec<Pick>,
    pub party: DraftParty,
}

/// How the heroes stand.
#[derive(Clone)]
pub enum DraftParty {
    Campaign(Arc<Roster>),
    /// As the folder's latest save has it. It is empty if there is none.
    Saved(Arc<Party>),
}

/// One line of a side.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// The fighter's, which need not be its creature's.
    pub name: String,
    pub recipe: Recipe,
    /// 0 for a hero who sits this fight out.
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recipe {
    Defined(DefinitionId),
    Invented(Invented),
}

/// A creature that no file defines.
#[derive(Clone, Debug, PartialEq)]
pub struct Invented {
    pub hp: u32,
    /// A formula. Without one, the damage of each hit is asked for.
    pub damage: Option<String>,
}

impl Recipe {
    pub fn defined_at(&self) -> Option<DefinitionId> {
        match self {
            Self::Defined(id) => Some(*id),
            Self::Invented(_) => None,
        }
    }
}

impl Pick {
    /// Such as "Wolf ×4".
    pub fn label(&self) -> String {
        match self.count {
            0 | 1 => self.name.clone(),
            count => format!("{} ×{count}", self.name),
        }
    }
}

impl FightDraft {
    /// A fight with no foes yet.
    pub fn new(folder: Arc<Folder>, party: DraftParty, lang: Lang) -> Self {
        let heroes = match &party {
            DraftParty::Campaign(roster) => {
                let heroes = folder.heroes().into_iter().filter_map(|hero| {
                    let fate = roster.party.find(&hero.name).map(|it| it.fate).unwrap_or_default();
                    let count = (fate == Fate::Active).into();
                    (!fate.is_gone()).then_some(Pick { count, ..hero })
                });
                heroes.collect()
            }
            DraftParty::Saved(party) if party.is_empty() => folder.heroes(),
            DraftParty::Saved(party) => {
                let pick = |hero: &Hero| Pick {
                    name: hero.name().to_owned(),
                    recipe: folder.recipe_of(hero),
                    count: 1,
                };
                party.leaders().map(pick).collect()
            }
        };
        Self { folder, lang, title: None, heroes, foes: Vec::new(), party }
    }

    /// After a hero has been added to the files. The foes, and who is left out, stay as they were.
    pub fn read_again(&mut self) {
        let folder = Arc::new(Folder::read(&self.folder.root, self.lang));
        let manifest = folder.root.join(content::MANIFEST);
        let roster = match &self.party {
            DraftParty::Campaign(roster) => roster.read_again(&manifest),
            DraftParty::Saved(_) => Roster::read(&manifest, Party::default()),
        };
        let mut new = Self::new(folder, DraftParty::Campaign(roster.into()), self.lang);
        for hero in &mut new.heroes {
            hero.count = self
                .heroes
                .iter()
                .find(|old| old.name == hero.name)
                .map_or(hero.count, |old| old.count);
        }
        let creatures = new.folder.creatures();
        let found = |foe: &Pick| {
            let Recipe::Defined(old) = foe.recipe else { return Some(foe.clone()) };
            let is_same = |id: &&DefinitionId| {
                new.folder.definition(**id).source == self.folder.definition(old).source
            };
            Some(Pick { recipe: Recipe::Defined(*creatures.iter().find(is_same)?), ..foe.clone() })
        };
        new.foes = self.foes.iter().filter_map(found).collect();
        *self = new;
    }

    pub fn has_heroes(&self) -> bool {
        self.heroes.iter().any(|hero| hero.count > 0)
    }

    /// The fight with every hero, and the ticks as the GM has them. Until there is a foe, it has a
    /// stand-in, which is enough to see how each hero would start.
    pub fn plan(&self) -> Result<FightPlan, Report> {
        let mut all = self.clone();
        all.heroes.iter_mut().for_each(|hero| hero.count = 1);
        if all.foes.is_empty() {
            let recipe = Recipe::Invented(Invented { hp: 1, damage: None });
            all.foes.push(Pick { name: "?".to_owned(), recipe, count: 1 });
        }
        let encounter = all.compose()?.1.encounter;
        let mut plan = match &self.party {
            DraftParty::Campaign(roster) => FightPlan::for_roster(encounter, roster),
            DraftParty::Saved(party) => FightPlan::new(encounter, Party::clone(party)),
        };
        plan.choose_heroes(|name| {
            self.heroes.iter().any(|it| it.count > 0 && key(&it.name) == key(name))
        });
        Ok(plan)
    }

    /// The GM's title, or else the list of foes.
    pub fn title(&self) -> String {
        let foes = || self.foes.iter().map(Pick::label).collect::<Vec<_>>().join(", ");
        let title = plain_line(&self.title.clone().unwrap_or_else(foes));
        if title.contains(char::is_alphanumeric) {
            title.chars().take(MAX_NAME_CHARS).collect()
        } else {
            say!(self.lang, "new-title")
        }
    }

    /// The text of the encounter's file, and the encounter that it loads as.
    pub fn compose(&self) -> Result<(String, Loaded), Report> {
        let path = self.free_path();
        let attempt = |foes| {
            let text = write::encounter(self, foes);
            content::load_text(&path, &text).map(|loaded| (text, loaded))
        };
        // Two files that define one name cannot both be included, but one can be copied from.
        attempt(Foes::Included).or_else(|_| attempt(Foes::Copied))
    }

    /// Where the fight would be written: `wolf-4.ron`, or else `wolf-4-2.ron` and so on.
    pub fn free_path(&self) -> PathBuf {
        let stem = crate::names::file_stem(&self.title());
        let mut path = self.folder.root.join(format!("{stem}.ron"));
        for number in 2.. {
            if path.symlink_metadata().is_err() {
                break;
            }
            path.set_file_name(format!("{stem}-{number}.ron"));
        }
        path
    }

    /// What a save remembers the fight by, if it is played without being written.
    pub fn origin(&self) -> Origin {
        Origin::Unwritten(self.folder.root.join(crate::names::file_stem(&self.title())))
    }

    /// Writes what [`compose`](Self::compose) gave to a file that did not exist, and tells which.
    pub fn write(&self, text: &str) -> io::Result<PathBuf> {
        let path = self.free_path();
        write_new(&path, text).map(|()| path)
    }
}
