//! Opening a save that is whole, cut off, damaged or not ours.

use std::fs;
use std::path::Path;

use super::{Saved, assert_is_on_disk, saved};
use crate::launch::Launch;
use crate::save::{SaveErrorKind, VERSION, is_save};
use crate::session::Session;
use crate::testing::{ambush, assert_translated, play};
use crate::text::Lang;

/// Why the file does not open. It must be left as it was.
#[track_caller]
fn error_of(path: &Path) -> SaveErrorKind {
    let before = fs::read(path).unwrap();
    let error = Session::resume(path).err().expect("it opened");
    assert_eq!(fs::read(path).unwrap(), before);
    assert_translated(|lang| error.say(lang));
    error.kind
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
    play(
        &mut session,
        "undo; undo; undo; undo; undo; undo; ? prompt turn Wolf; ! undo -> NothingToUndo",
    );
    assert_is_on_disk(&session);
}

#[test]
fn a_save_cut_off_at_any_byte_opens_at_its_last_whole_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cut.fight");
    let mut session = ambush("Wolf vs Knight").start();
    session.save_as(&path).unwrap();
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
            (Err(error), None) => assert!(matches!(error.kind, SaveErrorKind::NoStart), "{cut}"),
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
        assert!(matches!(error_of(&saved.path), SaveErrorKind::Damaged { line: 4 }));
    }
}

#[test]
fn a_damaged_save_goes_on_in_a_new_file_and_is_itself_untouched() {
    let saved = edited("+; block; -", |lines| lines[4].truncate(40));
    let before = fs::read(&saved.path).unwrap();
    let copy = saved.folder.path().join("new.fight");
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
    let message = error_of(&saved.path).say(Lang::En);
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
    assert!(matches!(error_of(&path), SaveErrorKind::NotASave));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_second_copy_can_read_but_not_write_until_the_first_closes() {
    let Saved { session, path, folder: _folder } = saved("+");
    assert!(matches!(error_of(&path), SaveErrorKind::InUse));
    assert_is_on_disk(&session);
    drop(session);
    play(&mut Session::resume(&path).unwrap().session, "? prompt react Knight");
}

#[test]
fn a_save_with_a_byte_order_mark_opens_and_goes_on() {
    let saved = edited("+", |lines| lines[0].insert(0, '\u{feff}'));
    let path = saved.path.with_extension("txt");
    fs::rename(&saved.path, &path).unwrap();
    assert!(is_save(&path));
    let mut session = Session::resume(&path).unwrap().session;
    play(&mut session, "pass; ? hp Knight 26");
    assert_eq!(session.save_path(), Some(&*path));
    assert_is_on_disk(&session);
}

#[test]
fn a_save_in_utf_16_is_refused_with_that_cause() {
    let saved = edited("+", |_| {});
    let text = fs::read_to_string(&saved.path).unwrap();
    let path = saved.path.with_extension("txt");
    for mark in ["\u{feff}", ""] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let units = mark.encode_utf16().chain(text.encode_utf16());
            fs::write(&path, units.flat_map(to_bytes).collect::<Vec<u8>>()).unwrap();
            assert!(is_save(&path));
            assert!(matches!(error_of(&path), SaveErrorKind::Utf16));
        }
    }
}

#[test]
fn a_huge_line_without_an_end_is_told_from_a_save() {
    let saved = edited("+", |_| {});
    let whole = fs::read(&saved.path).unwrap();
    let with_zeros_after = |start: &[u8]| {
        fs::write(&saved.path, start).unwrap();
        fs::File::options().write(true).open(&saved.path).unwrap().set_len(40 << 20).unwrap();
        Session::read(&saved.path)
    };
    assert!(matches!(with_zeros_after(b"").err().unwrap().kind, SaveErrorKind::NotASave));
    assert!(matches!(with_zeros_after(&whole[..30]).err().unwrap().kind, SaveErrorKind::NoStart));
    let opened = with_zeros_after(&whole).unwrap();
    assert!(opened.warning(Lang::En).unwrap().contains("cut off"));
    assert_eq!(opened.session.history, saved.session.history);
}

#[test]
fn an_old_save_is_untouched_by_a_look_and_names_the_new_version_once_it_is_added_to() {
    let old = fs::read_to_string("tests/fixtures/v1/mid-reaction.fight").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.fight");
    fs::write(&path, &old).unwrap();
    let mut session = Session::resume(&path).unwrap().session;
    assert!(session.secure_save(&[]));
    assert_eq!(fs::read_to_string(&path).unwrap(), old);

    play(&mut session, "redo; pass");
    assert_eq!(session.save_path(), Some(&*path));
    assert_is_on_disk(&session);
    let version = |line: &str| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["data"]["version"].as_u64()
    };
    let versions: Vec<_> = fs::read_to_string(&path).unwrap().lines().map(version).collect();
    let ours = Some(VERSION.into());
    assert_eq!(versions, [&[ours][..], &vec![None; old.lines().count() - 1], &[ours; 2]].concat());

    fs::write(&path, &old).unwrap();
    assert!(session.secure_save(&[]));
    assert_eq!(session.save_path(), Some(&*path));
    assert_is_on_disk(&session);
}
