//! Folders as GMs keep them.

mod drafts;
mod heroes;

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::{FightDraft, Folder, Pick};
use crate::examples;
use crate::text::Lang;

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn starter(lang: Lang) -> TempDir {
    folder_with(examples::starter(lang))
}

fn draft_in(root: &TempDir, lang: Lang) -> FightDraft {
    let folder = Arc::new(Folder::read(root.path(), lang));
    let heroes = folder.heroes();
    FightDraft::new(folder, heroes, lang)
}

fn names(picks: &[Pick]) -> Vec<&str> {
    picks.iter().map(|pick| pick.name.as_str()).collect()
}
