//! Saving goes on, whatever becomes of the file.

use std::fs;

use super::{Saved, assert_is_on_disk, saved};
use crate::save::{Fault, SaveDir};
use crate::session::Session;
use crate::testing::{ambush, play};

/// A fight that has been written to, and one that has only been reopened.
fn written_and_reopened() -> [Saved; 2] {
    let Saved { session, path, folder } = saved("+");
    drop(session);
    [saved("+"), Saved { session: Session::resume(&path).unwrap().session, path, folder }]
}

#[test]
fn a_file_that_exists_is_never_overwritten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = ambush("Wolf vs Knight").start().save_as(file.path(), "").unwrap_err();
    assert!(matches!(error.fault, Fault::Exists));
    assert_eq!(fs::read(file.path()).unwrap(), b"");
}

#[test]
fn an_unwritable_place_gets_the_whole_fight_once_it_is_writable() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("saves");
    fs::write(&obstacle, "").unwrap();
    let mut session = ambush("Wolf vs Knight").start();
    session.save_as(&obstacle.join("ford.fight"), "").unwrap();
    play(&mut session, "attack knight; +; block; undo");
    assert!(matches!(session.save_trouble(), Some(Fault::Io(_))));
    fs::remove_file(&obstacle).unwrap();
    session.retry_save();
    assert_is_on_disk(&session);
}

#[test]
fn a_deleted_save_is_written_anew() {
    for Saved { mut session, path, folder: _folder } in written_and_reopened() {
        fs::remove_file(&path).unwrap();
        play(&mut session, "block");
        assert_is_on_disk(&session);
    }
}

#[test]
fn a_deleted_folder_is_made_anew_with_its_lock() {
    for Saved { mut session, path, folder: _folder } in written_and_reopened() {
        fs::remove_dir_all(path.parent().unwrap()).unwrap();
        play(&mut session, "block");
        assert_is_on_disk(&session);
        assert!(matches!(Session::resume(&path).err().unwrap().fault, Fault::InUse));
    }
}

#[test]
fn a_save_swapped_for_a_copy_of_itself_is_still_written_to() {
    for Saved { mut session, path, folder } in written_and_reopened() {
        fs::copy(&path, folder.path().join("copy")).unwrap();
        fs::rename(folder.path().join("copy"), &path).unwrap();
        play(&mut session, "block");
        assert_is_on_disk(&session);
    }
}

#[test]
fn a_save_cut_short_by_another_program_is_made_whole() {
    for Saved { mut session, path, folder: _folder } in written_and_reopened() {
        fs::File::options().write(true).open(&path).unwrap().set_len(100).unwrap();
        play(&mut session, "block");
        assert_is_on_disk(&session);
    }
}

#[test]
fn another_file_in_its_place_is_left_alone_and_the_fight_is_rescued() {
    for Saved { mut session, path, folder } in written_and_reopened() {
        fs::write(&path, "Dear diary").unwrap();
        play(&mut session, "block");
        assert!(matches!(session.save_trouble(), Some(Fault::Changed)));
        let shelves = [path.join("unwritable"), folder.path().join("spare")].map(SaveDir::at);
        assert!(session.rescue(&shelves));
        assert_is_on_disk(&session);
        assert_eq!(fs::read(&path).unwrap(), b"Dear diary");
    }
}
