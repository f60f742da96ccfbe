//! Real saves of every format version, which must always open whole.
//!
//! `tests/fixtures/README.md` says what the files are and how they are made.
#![allow(clippy::unwrap_used)]

mod transcripts;

use secha::{Fight, Lang};
use serde_json::Value;

fn open(name: &str) -> Fight {
    Fight::load(format!("tests/fixtures/{name}.fight"), Lang::En).unwrap()
}

/// Whether all that was recorded is still so; fields may have been added since.
fn holds(recorded: &Value, now: &Value) -> bool {
    match (recorded, now) {
        (Value::Object(recorded), _) => recorded.iter().all(|(key, old)| holds(old, &now[key])),
        (Value::Array(recorded), Value::Array(now)) => {
            recorded.len() == now.len() && recorded.iter().zip(now).all(|(a, b)| holds(a, b))
        }
        _ => recorded == now,
    }
}

#[track_caller]
fn assert_state(fight: &Fight, recorded: &Value, place: &str) {
    let now = serde_json::to_value(fight.state()).unwrap();
    assert!(holds(recorded, &now), "{place}\nrecorded: {recorded}\nnow: {now}");
}

#[test]
fn a_save_opens_as_it_was_left_with_its_whole_history() {
    for name in ["v1/mid-reaction", "v1/finished"] {
        let mut fight = open(name);
        let recorded = std::fs::read_to_string(format!("tests/fixtures/{name}.json")).unwrap();
        assert_state(&fight, &serde_json::from_str(&recorded).unwrap(), name);
        assert_eq!(fight.warning(), None);

        let left = fight.state();
        let commands = (0..).take_while(|_| fight.command("undo").is_ok()).count();
        assert_eq!(fight.state().phase, "initiative");
        for _ in 0..commands {
            fight.command("redo").unwrap();
        }
        assert_eq!(fight.state(), left);
    }
}

#[test]
fn a_version_1_save_goes_on_from_the_middle_of_a_reaction() {
    let mut fight = open("v1/mid-reaction");
    let hp =
        |fight: &Fight, name| fight.state().fighters.iter().find(|f| f.name == name).unwrap().hp;
    fight.command("redo").unwrap();
    // The fire's damage was rolled for the first wolf, before the save.
    fight.command("pass").unwrap();
    assert_eq!((hp(&fight, "Bran"), hp(&fight, "Wolf 3")), (28, 4));
}

#[test]
fn a_version_1_save_with_the_most_fighters_opens() {
    let mut fight = open("v1/crowd");
    assert_eq!(fight.state().fighters.len(), 5_000);
    fight.command("undo").unwrap();
    assert_eq!(fight.state().prompt.who.as_deref(), Some("Mage"));
}

#[test]
fn a_version_1_save_keeps_the_modes_that_it_was_reopened_with() {
    // It was begun with `--dice ask`, and last reopened with `--dice auto`.
    let mut fight = open("v1/modes");
    while fight.command("undo").is_ok() {}
    fight.command("=30").unwrap();
    assert_ne!(fight.state().phase, "initiative");
}
