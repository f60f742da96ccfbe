//! History, the program's own answers, and saves.

mod auto_answers;
mod chains;
mod following;
mod format;
mod listing;
mod properties;
mod reload;
mod reopening;
mod undo;
mod writing;

use std::path::PathBuf;

use tempfile::TempDir;

use super::Session;
use crate::testing::{ambush, play};

/// A fight that is being saved in a folder of its own.
struct Saved {
    session: Session,
    path: PathBuf,
    folder: TempDir,
}

/// The Wolf attacks the Knight, and then comes `script`.
fn saved(script: &str) -> Saved {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saves/ford.fight");
    let mut session = ambush("Wolf vs Knight").start();
    session.save_as(&path).unwrap();
    play(&mut session, "attack knight");
    play(&mut session, script);
    Saved { session, path, folder }
}

#[track_caller]
fn assert_is_on_disk(session: &Session) {
    assert!(session.save_trouble().is_none(), "{:?}", session.save_trouble());
    assert_eq!(
        Session::read(session.save_path().unwrap()).unwrap().session.history,
        session.history
    );
}
