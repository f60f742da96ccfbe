//! A fight that is being put together from a folder's creatures.
//!
//! It is always played through its RON text, so what is written to a file is what was tried.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::folder::{DefinitionId, Folder};
use super::write::{self, Foes};
use crate::content::{self, Loaded, Report};
use crate::launch;
use crate::model::MAX_NAME_CHARS;
use crate::names::plain_line;
use crate::party::{Muster, Party};
use crate::save::write_new;
use crate::text::{Lang, say};

#[derive(Clone)]
pub struct FightDraft {
    pub folder: Arc<Folder>,
    pub lang: Lang,
    /// `None` until the GM gives one.
    pub title: Option<String>,
    pub heroes: Vec<Pick>,
    pub foes: Vec<Pick>,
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
    pub fn new(folder: Arc<Folder>, heroes: Vec<Pick>, lang: Lang) -> Self {
        Self { folder, lang, title: None, heroes, foes: Vec::new() }
    }

    pub fn has_heroes(&self) -> bool {
        self.heroes.iter().any(|hero| hero.count > 0)
    }

    /// Every hero, those left out too, against a stand-in: enough to see how each would start.
    pub fn roll_call(&self, party: &Party) -> Result<Muster, Report> {
        let heroes = self.heroes.iter().map(|hero| Pick { count: 1, ..hero.clone() }).collect();
        let recipe = Recipe::Invented(Invented { hp: 1, damage: None });
        let foes = vec![Pick { name: "?".to_owned(), recipe, count: 1 }];
        Self { heroes, foes, ..self.clone() }.muster(party)
    }

    /// Lines up the fight. It remembers whoever is left out, so that they can still come as heroes.
    pub fn muster(&self, party: &Party) -> Result<Muster, Report> {
        let mut party = party.clone();
        if self.heroes.iter().any(|hero| hero.count == 0) {
            let all = self.roll_call(&party)?;
            let mut absent = all.party.after(&all.fight);
            absent.retain(|it| {
                self.heroes.iter().any(|hero| hero.count == 0 && hero.name == it.name())
            });
            party.add_missing(&absent);
        }
        Ok(party.muster(self.compose()?.1.encounter))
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
    pub fn source(&self) -> String {
        launch::unwritten_source(&self.folder.root, &crate::names::file_stem(&self.title()))
    }

    /// Writes what [`compose`](Self::compose) gave to a file that did not exist, and tells which.
    pub fn write(&self, text: &str) -> io::Result<PathBuf> {
        let path = self.free_path();
        write_new(&path, text).map(|()| path)
    }
}
