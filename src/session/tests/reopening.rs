//! Opening a save that is whole, cut off, damaged or not ours.

use std::fs;
use std::path::Path;

use super::{Saved, assert_is_on_disk, saved};
use crate::launch::Launch;
use crate::save::{Fault, SaveDir};
use crate::session::Session;
use crate::testing::{ambush, assert_translated, play};
use crate::text::Lang;

/// Why the file does not open. It must be left as it was.
#[track_caller]
fn fault_of(path: &Path) -> Fault {
    let before = fs::read(path).unwrap();
    let error = Session::resume(path).err().expect("it opened");
    assert_eq!(fs::read(path).unwrap(), before);
    assert_translated(|lang| error.say(lang));
    error.fault
}

/// The save of a fight that has been closed, with its lines changed.
fn edited(script: &str, edit: impl FnOnce(&mut Vec<String>)) -> Saved {
    let mut saved = saved(script);
    saved.session.journal = None;
    let mut lines = fs::read_to_string(&saved.path).unwrap().lines().map(String::from).collect();
    edit(&mut lines);
    fs::write(&saved.path, lines.join("\n") + "\n").unwrap();
    saved
}

#[test]
fn a_save_reopens_in_mid_reaction_with_its_history() {
    let saved = edited("+; block; -; dodge; undo", |_| {});
    let opened = Session::resume(&saved.path).unwrap();
    assert_eq!(opened.warning(Lang::En), None);
    let mut session = opened.session;
    assert_eq!(session.history, saved.session.history);
    play(&mut session, "? options dodge pass; redo; -; ? hp Knight 26");
    play(&mut session, "undo; undo; undo; undo; undo; undo; ? prompt turn Wolf; ! undo");
    assert_is_on_disk(&session);
}

#[test]
fn a_save_cut_off_at_any_byte_opens_at_its_last_whole_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cut.fight");
    let mut session = ambush("Wolf vs Knight").start();
    session.save_as(&path, "").unwrap();
    let length = || path.metadata().unwrap().len();
    let mut steps = vec![(length(), session.history.clone())];
    for line in ["attack knight", "+", "note ёж", "undo"] {
        play(&mut session, line);
        steps.push((length(), session.history.clone()));
    }
    drop(session);
    let file = fs::File::options().write(true).open(&path).unwrap();
    for cut in (0..length()).rev() {
        file.set_len(cut).unwrap();
        // A line that lacks only its line break is whole.
        match (Session::read(&path), steps.iter().rfind(|(end, _)| *end <= cut + 1)) {
            (Ok(opened), Some((end, history))) => {
                assert_eq!(opened.session.history, *history, "{cut}");
                assert_eq!(opened.warning(Lang::En).is_some(), cut != *end, "{cut}");
            }
            (Err(error), None) => assert!(matches!(error.fault, Fault::NoStart), "{cut}"),
            (opened, _) => panic!("{cut}: {:?}", opened.err()),
        }
    }
}

#[test]
fn a_save_that_was_cut_off_goes_on_cleanly() {
    for (lost, question) in [(1, "? prompt roll Knight block"), (9, "? prompt react Knight")] {
        let saved = edited("+; block", |_| {});
        let bytes = fs::read(&saved.path).unwrap();
        fs::write(&saved.path, &bytes[..bytes.len() - lost]).unwrap();
        let mut session = Session::resume(&saved.path).unwrap().session;
        play(&mut session, question);
        play(&mut session, "undo");
        assert_is_on_disk(&session);
        assert_eq!(Session::read(&saved.path).unwrap().warning(Lang::En), None);
    }
}

#[test]
fn a_changed_lost_repeated_or_swapped_line_is_reported() {
    let edits: [fn(&mut Vec<String>); 4] = [
        |lines| lines[3] = lines[3].replacen('1', "2", 9),
        |lines| drop(lines.remove(3)),
        |lines| lines.insert(3, lines[2].clone()),
        |lines| lines.swap(3, 4),
    ];
    for edit in edits {
        let saved = edited("+; block; -", edit);
        assert!(matches!(fault_of(&saved.path), Fault::Damaged { line: 4 }));
    }
}

#[test]
fn a_damaged_save_goes_on_in_a_new_file_and_is_itself_untouched() {
    let saved = edited("+; block; -", |lines| lines[4].truncate(40));
    let (before, copy) = (fs::read(&saved.path).unwrap(), saved.folder.path().join("new.fight"));
    let launch = Launch { save: Some(copy), ..Launch::default() };
    let (mut session, warnings) = launch.resume(&saved.path).unwrap();
    assert!(warnings[0].contains("line 5"), "{warnings:?}");
    play(&mut session, "? options block dodge use pass; pass; ? hp Knight 26");
    assert_is_on_disk(&session);
    assert_eq!(fs::read(&saved.path).unwrap(), before);
}

#[test]
fn a_save_from_a_newer_version_is_refused_by_name() {
    let title = r#"{"sum":"other","data":{"version":99,"secha":"7.1.0"}}"#;
    let saved = edited("", |lines| lines[0] = title.into());
    let message = fault_of(&saved.path).say(Lang::En);
    assert!(message.contains("7.1.0") && message.contains("version 99"), "{message}");
}

#[test]
fn a_save_survives_windows_line_endings() {
    let saved = edited("+", |lines| lines.iter_mut().for_each(|line| line.push('\r')));
    let mut session = Session::resume(&saved.path).unwrap().session;
    play(&mut session, "pass; ? hp Knight 26");
    assert_is_on_disk(&session);
}

#[test]
fn another_kind_of_file_is_not_a_save_and_gets_no_lock() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.fight");
    fs::write(&path, "Dear diary\n").unwrap();
    assert!(matches!(fault_of(&path), Fault::NotASave));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_second_copy_can_read_but_not_write_until_the_first_closes() {
    let Saved { session, path, folder: _folder } = saved("+");
    assert!(matches!(fault_of(&path), Fault::InUse));
    assert_is_on_disk(&session);
    drop(session);
    play(&mut Session::resume(&path).unwrap().session, "? prompt react Knight");
}

#[test]
fn the_shelf_gives_each_fight_a_file_and_knows_the_unfinished() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = SaveDir::at(folder.path().to_owned());
    for script in ["", "interact", "end"] {
        let mut session = ambush("Wolf vs Knight").start();
        session.save_on(&shelf, "ford.ron");
        play(&mut session, script);
    }
    let fights = shelf.fights();
    let unfinished: Vec<_> = fights.iter().filter(|f| f.is_unfinished()).map(|f| &f.path).collect();
    assert_eq!((fights.len(), unfinished), (3, vec![&folder.path().join("ford-2.fight")]));
}
