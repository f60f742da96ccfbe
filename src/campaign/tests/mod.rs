//! Folders as GMs keep them.

mod drafts;
mod format;
mod founding;
mod heroes;
mod playing;
mod record;
mod stories;
mod table;

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::{DraftParty, FightDraft, Folder, Pick};
use crate::examples;
use crate::text::Lang;
pub use table::before_a_write;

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
    FightDraft::new(
        Arc::new(Folder::read(root.path(), lang)),
        DraftParty::Saved(Arc::default()),
        lang,
    )
}
