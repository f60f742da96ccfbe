//! Which files are read, and whose definitions hold.

use super::{load_from_disk, problems};
use crate::content::{Category, Problem, Unreadable, load, load_embedded};
use crate::model::{Durations, Ties};

const WOLF_5: &str = r#"(creatures: [(name: "Wolf", hp: 5)])"#;
const WOLF_7: &str = r#"(creatures: [(name: "WOLF", hp: 7)])"#;

fn creatures(files: &[(&str, &str)]) -> Vec<(String, u32)> {
    let loaded = load_embedded(files[0].0, files).unwrap();
    loaded.encounter.creatures.iter().map(|it| (it.name.clone(), it.typical_hp())).collect()
}

#[test]
fn a_path_is_relative_to_its_file_and_any_backslash_separates_folders() {
    for path in [r#""..\new\trolls.ron""#, r#""..\\new\\trolls.ron""#, "«./../new/trolls.ron»"] {
        let fight = format!("(include: [{path}])");
        let files = [
            ("fights/a.ron", fight.as_str()),
            ("new/trolls.ron", r#"(include: ["wolf.ron"])"#),
            ("new/wolf.ron", WOLF_5),
        ];
        assert_eq!(creatures(&files), [("Wolf".into(), 5)]);
        let loaded = load_from_disk(&files.map(|(path, text)| (path, text.as_bytes())));
        assert_eq!(loaded.unwrap().encounter.creatures.len(), 1);
    }
}

#[test]
fn an_escaped_apostrophe_in_a_path_is_an_apostrophe() {
    let files = [("a", r#"(include: ["in\\rat\'s.ron"])"#), ("in/rat's.ron", WOLF_5)];
    assert_eq!(creatures(&files), [("Wolf".into(), 5)]);
}

#[test]
fn a_backslash_before_an_apostrophe_separates_folders_if_that_file_is_there() {
    let files = [("a", r#"(include: ["in\'x.ron"])"#), ("in/'x.ron", WOLF_5), ("in'x.ron", WOLF_7)];
    assert_eq!(creatures(&files), [("Wolf".into(), 5)]);
}

#[test]
fn a_wrong_field_does_no_harm_in_a_record_that_is_never_used() {
    let included = r#"(sides: [(name: "S", members: [(cuont: 2)])], rules: (exhaustion: (a: 1)))"#;
    let including = |own| problems(load_embedded("a", &[("a", own), ("b", included)]));
    assert_eq!(including(r#"(include: ["b"], rules: (exhaustion: ()))"#), []);
    let in_force = including(r#"(include: ["b"])"#);
    assert!(matches!(&in_force[..], [Problem::UnknownField { found, .. }] if found == "a"));
}

#[test]
fn a_file_is_loaded_once_however_often_it_is_included() {
    let files = [
        ("a", r#"(include: ["b", "c", "./b", "a"])"#),
        ("b", r#"(include: ["d", "a"])"#),
        ("c", r#"(include: ["d"])"#),
        ("d", WOLF_5),
    ];
    assert_eq!(creatures(&files), [("Wolf".into(), 5)]);
}

#[test]
fn a_definition_replaces_those_of_the_files_below_it() {
    let own = r#"(include: ["b", "c"], creatures: [(name: "wolf", hp: 9)])"#;
    assert_eq!(creatures(&[("a", own), ("b", WOLF_5), ("c", WOLF_7)]), [("wolf".into(), 9)]);

    let later = r#"(include: ["between"], creatures: [(name: "wolf", hp: 9)])"#;
    let files = [
        ("a", r#"(include: ["b", "c"])"#),
        ("b", WOLF_5),
        ("c", later),
        ("between", r#"(include: ["b"])"#),
    ];
    assert_eq!(creatures(&files), [("wolf".into(), 9)]);
}

#[test]
fn in_a_cycle_the_outer_file_wins() {
    let outer = r#"(include: ["b"], creatures: [(name: "Wolf", hp: 1)])"#;
    let inner = r#"(include: ["a"], creatures: [(name: "Wolf", hp: 2)])"#;
    assert_eq!(creatures(&[("a", outer), ("b", inner)]), [("Wolf".into(), 1)]);
}

#[test]
fn a_name_in_two_unrelated_files_is_an_error_with_both_places() {
    let files = [("a", r#"(include: ["b", "c"])"#), ("b", WOLF_5), ("c", WOLF_7)];
    let report = load_embedded("a", &files).unwrap_err();
    let [twice] = report.diagnostics() else { panic!("{report:?}") };
    assert_eq!(twice.problem, Problem::DefinedTwice(Category::Creature, "Wolf".into()));
    assert_eq!([twice.place, twice.related].map(|at| report.excerpt(at.unwrap()).path), ["c", "b"]);
}

#[test]
fn house_rules_are_replaced_field_by_field() {
    let base = ("b", "(rules: (ties: Replace, durations: Bearer))");
    let own = ("a", r#"(include: ["b"], rules: (ties: RollOff))"#);
    let rules = load_embedded("a", &[own, base]).unwrap().encounter.rules;
    assert_eq!((rules.ties, rules.durations), (Ties::RollOff, Durations::Bearer));

    let files = [("a", r#"(include: ["b", "c"])"#), base, ("c", "(rules: (ties: RollOff))")];
    assert_eq!(problems(load_embedded("a", &files)), [Problem::RuleSetTwice("ties")]);
}

#[test]
fn an_included_files_name_sides_and_reminders_are_ignored() {
    let other = r#"(name: "B", sides: [(name: "S", members: ["Nobody"])], reminders: {1: "Rain"})"#;
    let files = [("a.ron", r#"(include: ["b.ron"])"#), ("b.ron", other)];
    let loaded = load_embedded("a.ron", &files).unwrap().encounter;
    assert_eq!((&*loaded.name, loaded.sides.len(), loaded.reminders.len()), ("a", 0, 0));
}

#[test]
fn a_missing_include_is_not_followed_by_every_name_that_it_holds() {
    let fight = r#"(include: ["party.ron"], creatures: [(name: "A", hp: 0, abilities: ["Hex"])])"#;
    let report = load_embedded("a", &[("a", fight), ("party.ron.txt", "()")]).unwrap_err();
    assert_eq!(report.diagnostics()[0].suggestion.as_deref(), Some("party.ron.txt"));
    let missing = Problem::Unreadable { path: "party.ron".into(), cause: Unreadable::Missing };
    assert_eq!(problems(Err(report)), [missing, Problem::BelowMinimum(1)]);
}

fn cause(problems: &[Problem]) -> Unreadable {
    let [Problem::Unreadable { cause, .. }] = problems else { panic!("{problems:?}") };
    *cause
}

#[test]
fn what_is_no_text_file_is_named_for_what_it_is() {
    let of_bytes = |bytes: &[u8]| cause(&problems(load_from_disk(&[("a.ron", bytes)])));
    assert_eq!(of_bytes(br"{\rtf1\ansi\ansicpg1251\cocoartf2761"), Unreadable::RichText);
    assert_eq!(of_bytes(b"PK\x03\x04\x14\0"), Unreadable::NotText);
    assert_eq!(of_bytes(b"\x89PNG\r\n\x1a\n\0\0"), Unreadable::NotText);
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(cause(&problems(load(folder.path()))), Unreadable::Folder);
    assert_eq!(cause(&problems(load(&folder.path().join("a.ron")))), Unreadable::Missing);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_eq!(cause(&problems(load(&pipe))), Unreadable::Special);
}

#[test]
fn one_broken_byte_is_reported_and_not_read_as_another_encoding() {
    let bytes = ["(\n name: \"Серый".as_bytes(), b"\xff", "волк\")".as_bytes()].concat();
    let report = load_from_disk(&[("a.ron", &bytes)]).unwrap_err();
    let place = report.excerpt(report.diagnostics()[0].place.unwrap());
    assert_eq!((place.line, place.column), (2, 14));
}
