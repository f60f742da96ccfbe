//! `secha check`, `secha new` and `reload`.

use std::fs;

use crate::{DUEL, Desk};

#[test]
fn check_goes_through_every_file() {
    let desk = Desk::new();
    fs::write(desk.path("bad.ron"), DUEL.replace(r#"["Boar"]"#, r#"["Baor"]"#)).unwrap();
    let check = desk.secha("check bad.ron missing.ron duel.ron", "", 1);
    assert!(check.out.starts_with("duel.ron: ") && check.out.lines().count() == 1, "{check:?}");
    assert!(check.errors.contains("bad.ron:4:") && check.errors.contains("missing.ron"));
    assert!(!check.errors.contains('\x1b'));
    let run = desk.secha("run bad.ron", "", 1);
    assert!(run.out.is_empty() && run.errors.contains("Baor"), "{run:?}");
}

#[test]
fn new_writes_files_that_check_and_play_in_both_languages() {
    let desk = Desk::new();
    for lang in ["en", "ru"] {
        let new = desk.secha(&format!("new {lang} --lang {lang}"), "", 0);
        let files: Vec<_> = new.out.lines().take(4).collect();
        assert_eq!(desk.secha(&format!("check {}", files.join(" ")), "", 0).errors, "");
        let arguments = format!("run {} --dice auto --seed 1 --lang {lang}", files[0]);
        let run = desk.secha(&arguments, "auto\n".repeat(400), 1);
        assert!(run.out.contains(if lang == "en" { "Victory" } else { "Побеждает" }), "{run:?}");
        let after_the_end = if lang == "en" { "is over" } else { "окончен" };
        assert!(run.errors.lines().all(|line| line.contains(after_the_end)), "{run:?}");
    }
}

#[test]
fn new_writes_nothing_if_one_of_its_files_exists() {
    let desk = Desk::new();
    fs::write(desk.path("party.ron"), "mine").unwrap();
    assert!(desk.secha("new .", "", 1).errors.contains("party.ron exists already"));
    assert_eq!(fs::read_to_string(desk.path("party.ron")).unwrap(), "mine");
    assert_eq!(desk.0.path().read_dir().unwrap().count(), 2);
}

#[test]
fn reload_takes_a_changed_file_and_refuses_a_faulty_one() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "damage 2 boar\n", 0);
    fs::write(desk.path("duel.ron"), DUEL.replace("hp: 7", "hp: 9, sheild: true")).unwrap();
    let states = desk.secha("run a.fight --json", "reload\n", 1).json();
    assert!(states[1]["error"].as_str().unwrap().contains("sheild"), "{states:?}");
    assert_eq!(states[1]["fighters"], states[0]["fighters"]);
    fs::write(desk.path("duel.ron"), DUEL.replace("hp: 7", "hp: 9")).unwrap();
    let states = desk.secha("run a.fight --json", "перечитать\nundo\n", 0).json();
    let hp: Vec<_> = states.iter().map(|state| &state["fighters"][1]["hp"]).collect();
    assert_eq!(hp, [5, 7, 5]);
}
