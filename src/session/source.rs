//! Where a fight's encounter came from, so that `reload` can read it again.
//!
//! A save's title holds this as text: a path, or one of the two prefixes below and what follows it.

use std::path::{Path, PathBuf};

use super::{Rejection, Session};
use crate::content::{self, Loaded};
use crate::examples;
use crate::save::{find_moved, folder_of, path_from_text};
use crate::text::Lang;

/// Before `LANGUAGE/FILE`, for a built-in example.
pub const EXAMPLE: &str = "example:";
/// For a fight that was put together on the screen, and never written to a file.
pub const UNWRITTEN: &str = "new:";

#[derive(Clone, Debug, Default)]
pub(super) enum EncounterSource {
    #[default]
    Nowhere,
    File(PathBuf),
    Example {
        lang: Lang,
        name: String,
    },
}

impl EncounterSource {
    fn parse(text: &str) -> Self {
        if let Some(example) = text.strip_prefix(EXAMPLE) {
            let in_lang = |lang: Lang| {
                let name = example.strip_prefix(lang.code())?.strip_prefix('/')?;
                Some(Self::Example { lang, name: name.to_owned() })
            };
            Lang::ALL.into_iter().find_map(in_lang).unwrap_or_default()
        } else if text.is_empty() || text.starts_with(UNWRITTEN) {
            Self::Nowhere
        } else {
            Self::File(path_from_text(text))
        }
    }
}

impl Session {
    /// Tells the session where its encounter came from, in the words of a save's title.
    pub fn set_source(&mut self, source: &str) {
        self.source = EncounterSource::parse(source);
    }

    /// The file that `reload` reads, if the fight came from one. If the game's folder has been
    /// renamed, the file is looked for around the save and the current folder.
    pub fn source_file(&self) -> Option<PathBuf> {
        let EncounterSource::File(path) = &self.source else { return None };
        if path.exists() {
            return Some(path.clone());
        }
        let is_this_encounter = |found: &PathBuf| match content::load(found) {
            Ok(loaded) => loaded.encounter.name == self.fight().encounter().name,
            // Its errors name the file, and nothing is taken from it.
            Err(_) => true,
        };
        let folders = self.save_path().map(folder_of).into_iter().chain([Path::new(".")]);
        let moved = folders.filter_map(|near| find_moved(path, near)).find(is_this_encounter);
        Some(moved.unwrap_or_else(|| path.clone()))
    }

    /// The encounter as its files are now.
    pub(super) fn load_again(&self) -> Result<Loaded, Rejection> {
        let loaded = match (&self.source, self.source_file()) {
            (EncounterSource::Example { lang, name }, _) => examples::load(name, *lang),
            (_, Some(path)) => content::load(&path),
            (_, None) => return Err(Rejection::NothingToReload),
        };
        loaded.map_err(Rejection::FaultyFiles)
    }
}
