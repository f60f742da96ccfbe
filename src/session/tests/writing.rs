//! Saving goes on, whatever becomes of the file.

use std::fs;
use std::path::Path;
use std::sync::Barrier;

use super::{Saved, assert_is_on_disk, saved};
use crate::save::{SaveDir, SaveErrorKind};
use crate::session::Session;
use crate::testing::{ambush, assert_translated, play};
use crate::text::Lang;

/// A fight that has been written to, and one that has only been reopened.
fn written_and_reopened() -> [Saved; 2] {
    let Saved { session, path, folder } = saved("+");
    drop(session);
    [saved("+"), Saved { session: Session::resume(&path).unwrap().session, path, folder }]
}

#[test]
fn a_file_that_exists_is_never_overwritten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = ambush("Wolf vs Knight").start().save_as(file.path()).unwrap_err();
    assert!(matches!(error.kind, SaveErrorKind::Exists));
    assert_eq!(fs::read(file.path()).unwrap(), b"");
}

#[test]
fn an_unwritable_place_gets_the_whole_fight_once_it_is_writable() {
    let folder = tempfile::tempdir().unwrap();
    let in_the_way = folder.path().join("saves");
    fs::write(&in_the_way, "").unwrap();
    let mut session = ambush("Wolf vs Knight").start();
    session.save_as(&in_the_way.join("ford.fight")).unwrap();
    play(&mut session, "attack knight; +; block; undo");
    assert!(matches!(session.save_trouble(), Some(SaveErrorKind::Io(_))));
    fs::remove_file(&in_the_way).unwrap();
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
        assert!(matches!(Session::resume(&path).err().unwrap().kind, SaveErrorKind::InUse));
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

/// The fight has moved next to `path`, says so, and has left `bytes` there untouched.
#[track_caller]
fn assert_gave_way(session: &Session, path: &Path, bytes: &[u8]) {
    assert_is_on_disk(session);
    assert_eq!(fs::read(path).unwrap(), bytes);
    let kept = session.save_path().unwrap();
    assert_eq!(kept.parent(), path.parent());
    assert!(session.save_moved(Lang::En).unwrap().contains(kept.to_str().unwrap()));
    assert_translated(|lang| session.save_moved(lang).unwrap());
}

#[test]
fn another_file_in_its_place_is_left_alone_and_the_fight_moves_next_to_it() {
    for Saved { mut session, path, folder: _folder } in written_and_reopened() {
        fs::write(&path, "Dear diary").unwrap();
        play(&mut session, "block; -");
        assert_gave_way(&session, &path, b"Dear diary");
    }
}

#[test]
fn a_slightly_longer_save_written_over_it_is_left_alone() {
    for Saved { mut session, path, folder } in written_and_reopened() {
        let other = folder.path().join("other.fight");
        play(&mut Session::resume_in(&path, &other).unwrap().session, "undo");
        let longer = fs::read(&other).unwrap();
        fs::write(&path, &longer).unwrap();
        play(&mut session, "pass");
        assert_gave_way(&session, &path, &longer);
    }
}

#[test]
fn the_later_of_two_writers_gives_way() {
    let through_a_hard_link = |path: &Path| {
        fs::hard_link(path, path.with_file_name("link.fight")).unwrap();
        path.with_file_name("link.fight")
    };
    let past_a_replaced_lock = |path: &Path| {
        fs::remove_file(crate::save::Lock::file_for(path)).unwrap();
        path.to_owned()
    };
    // Windows lets nobody delete a lock that is held.
    let ways_in = [through_a_hard_link, past_a_replaced_lock];
    for way_in in &ways_in[..if cfg!(windows) { 1 } else { 2 }] {
        for Saved { session: mut later, path, folder: _folder } in written_and_reopened() {
            let mut earlier = Session::resume(&way_in(&path)).unwrap().session;
            play(&mut earlier, "undo");
            let bytes = fs::read(&path).unwrap();
            play(&mut later, "pass");
            assert_gave_way(&later, &path, &bytes);
            play(&mut earlier, "-");
            assert_is_on_disk(&earlier);
            assert_eq!(earlier.save_moved(Lang::En), None);
        }
    }
}

#[test]
fn two_writers_at_the_same_moment_each_end_with_a_whole_save() {
    let Saved { session, path, folder } = saved("");
    let link = folder.path().join("link.fight");
    fs::hard_link(&path, &link).unwrap();
    let other = Session::resume(&link).unwrap().session;
    let start = Barrier::new(2);
    std::thread::scope(|scope| {
        for (mut session, note) in [(session, "note one"), (other, "note another")] {
            let start = &start;
            scope.spawn(move || {
                start.wait();
                (0..20).for_each(|_| play(&mut session, note));
                assert!(session.secure_save(&[]));
                assert_is_on_disk(&session);
            });
        }
    });
    assert_eq!(Session::read(&path).unwrap().warning(Lang::En), None);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_when_its_target_is_replaced_or_deleted() {
    let replace = |target: &Path| {
        let copy = target.with_extension("copy");
        fs::write(&copy, [b"\xEF\xBB\xBF", &fs::read(target).unwrap()[..]].concat()).unwrap();
        fs::rename(copy, target).unwrap();
    };
    let delete = |target: &Path| fs::remove_file(target).unwrap();
    for mishap in [replace, delete] {
        let Saved { session, path: target, folder } = saved("+");
        drop(session);
        let link = folder.path().join("link.fight");
        std::os::unix::fs::symlink("saves/ford.fight", &link).unwrap();
        let mut session = Session::resume(&link).unwrap().session;
        play(&mut session, "block");
        mishap(&target);
        play(&mut session, "-");
        assert!(link.is_symlink());
        assert_eq!(Session::read(&target).unwrap().session.history, session.history);
    }
}

#[test]
fn leaving_mends_a_save_that_was_deleted_or_replaced_by_an_older_copy() {
    let delete = |path: &Path, _: &Path| fs::remove_file(path).unwrap();
    let replace = |path: &Path, older: &Path| fs::rename(older, path).unwrap();
    for mishap in [delete, replace] {
        for Saved { mut session, path, folder } in written_and_reopened() {
            let older = folder.path().join("older");
            fs::copy(&path, &older).unwrap();
            play(&mut session, "block");
            mishap(&path, &older);
            assert!(session.secure_save(&[]));
            assert_eq!(session.save_path(), Some(&*path));
            assert_is_on_disk(&session);
        }
    }
}

#[test]
fn leaving_notices_damage_that_changed_neither_length_nor_time() {
    let Saved { mut session, path, folder: _folder } = saved("+");
    let modified = path.metadata().unwrap().modified().unwrap();
    let damaged = fs::read_to_string(&path).unwrap().replace("Wolf", "Worm");
    fs::write(&path, &damaged).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    assert!(session.secure_save(&[]));
    assert_gave_way(&session, &path, damaged.as_bytes());
}

#[test]
fn leaving_puts_a_fight_that_has_lost_its_folder_in_the_first_spare_that_takes_it() {
    let Saved { mut session, path, folder } = saved("+");
    let saves = path.parent().unwrap();
    fs::remove_dir_all(saves).unwrap();
    fs::write(saves, "a file where the folder was").unwrap();
    let spares = [saves.join("unwritable"), folder.path().join("spare")].map(SaveDir::at);
    assert!(!session.secure_save(&spares[..1]));
    assert!(session.secure_save(&spares));
    assert_eq!(session.save_path(), Some(&*folder.path().join("spare/ford-1.fight")));
    assert_translated(|lang| session.save_moved(lang).unwrap());
    assert_is_on_disk(&session);
}
