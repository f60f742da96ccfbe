//! Finding saved fights again.

use std::fs;
use std::path::{Path, PathBuf};

use crate::save::{Origin, SaveDir};
use crate::testing::{ambush, play};

#[test]
fn the_folder_gives_each_fight_a_file_and_knows_the_unfinished() {
    let folder = tempfile::tempdir().unwrap();
    let saves = SaveDir::at(folder.path().to_owned());
    for script in ["", "interact", "end"] {
        let mut session = ambush("Wolf vs Knight").start();
        session.set_origin(&Origin::File("ford.ron".into()));
        session.save_in(&saves);
        play(&mut session, script);
    }
    let fights = saves.fights();
    let unfinished: Vec<_> = fights.iter().filter(|f| f.is_unfinished()).map(|f| &f.path).collect();
    assert_eq!((fights.len(), unfinished), (3, vec![&folder.path().join("ford-2.fight")]));
}

/// Writes `fights/e.ron` in the game's folder, and gives its origin.
fn write_encounter(game: &Path, name: &str) -> Origin {
    let path = game.join("fights/e.ron");
    fs::create_dir_all(game.join("fights")).unwrap();
    fs::write(&path, format!("(name: {name:?})")).unwrap();
    Origin::File(path)
}

/// Leaves two fights of the encounter: one in the user's folder, and one in the game's.
fn leave_two_fights(saves: &SaveDir, game: &Path) -> Origin {
    let origin = write_encounter(game, "Ford");
    let start = || {
        let mut session = ambush("Wolf vs Knight").with(r#"name: "Ford""#).start();
        session.set_origin(&origin);
        session
    };
    start().save_in(saves);
    start().save_as(&game.join("saves/a.fight")).unwrap();
    saves.remember(&game.join("saves/a.fight"));
    origin
}

fn names_of(saves: &SaveDir, origin: &Origin) -> Vec<PathBuf> {
    let fights = saves.fights_of(origin).into_iter();
    let mut names: Vec<PathBuf> = fights.map(|f| f.path.file_name().unwrap().into()).collect();
    names.sort();
    names
}

const BOTH: [&str; 2] = ["a.fight", "e-1.fight"];

#[test]
fn an_encounters_fights_are_found_after_its_folder_is_renamed() {
    let root = tempfile::tempdir().unwrap();
    let saves = SaveDir::at(root.path().join("state"));
    leave_two_fights(&saves, &root.path().join("game"));

    let namesake = write_encounter(&root.path().join("another game"), "Ford");
    assert!(names_of(&saves, &namesake).is_empty(), "the first game is still where it was");

    fs::rename(root.path().join("game"), root.path().join("renamed")).unwrap();
    let renamed = Origin::File(root.path().join("renamed/fights/e.ron"));
    assert_eq!(names_of(&saves, &renamed), BOTH.map(PathBuf::from));

    let unrelated = write_encounter(&root.path().join("third game"), "Crypt");
    assert!(names_of(&saves, &unrelated).is_empty(), "only its file has the same name");
}

#[cfg(target_os = "linux")]
#[test]
fn fights_are_found_in_a_folder_whose_name_is_not_utf_8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let root = tempfile::tempdir().unwrap();
    let saves = SaveDir::at(root.path().join("state"));
    let origin =
        leave_two_fights(&saves, &root.path().join(OsStr::from_bytes(b"\xe8\xe3\xf0\xe0")));
    assert_eq!(names_of(&saves, &origin), BOTH.map(PathBuf::from));
    assert_eq!(saves.fights().len(), 2);
}
