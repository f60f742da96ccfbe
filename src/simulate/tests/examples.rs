//! The examples run from easy to deadly, and each is short enough for a table.

use super::*;
use crate::examples;
use crate::simulate::{Danger, LONG_ROUNDS};

/// In the order of the home screen, each with enough fights to tell its grade from the next.
const GRADES: [(&str, Danger, u64); 6] = [
    ("ford.ron", Danger::Easy, 40),
    ("ambush.ron", Danger::Moderate, 120),
    ("vigil.ron", Danger::Hard, 120),
    ("summoner.ron", Danger::Hard, 120),
    ("duel.ron", Danger::Even, 400),
    ("three-sides.ron", Danger::Deadly, 60),
];

const STARTER: &str = "new/encounter.ron";

fn example(language: &str, name: &str) -> Fight {
    muster_file(&format!("assets/{language}/{name}"))
}

fn assert_short_and_graded(name: &str, grade: Danger, fights: u64) {
    let fight = example("en", name);
    let figures = play(&fight, fights);
    assert_eq!(figures.danger(&fight), Some(grade), "{name}: {:?}", figures.rating(&fight));
    assert!(figures.mean_rounds() <= LONG_ROUNDS.into(), "{name}: {}", figures.mean_rounds());
    assert_eq!(figures.unfinished, 0, "{name}");
}

#[test]
fn the_examples_are_listed_from_easy_to_deadly() {
    assert_eq!(examples::names().collect::<Vec<_>>(), GRADES.map(|(name, ..)| name));
    assert!(GRADES.is_sorted_by_key(|(_, grade, _)| *grade));
}

#[test]
fn each_example_has_its_grade_and_is_short() {
    for (name, grade, fights) in GRADES {
        assert_short_and_graded(name, grade, fights);
    }
}

#[test]
fn the_starter_fight_is_easy_and_short() {
    assert_short_and_graded(STARTER, Danger::Easy, 100);
}

#[test]
fn both_languages_play_alike() {
    for name in examples::names().chain([STARTER]) {
        let figures = |language| Estimate { seconds: 0.0, ..play(&example(language, name), 4) };
        assert_eq!(figures("en"), figures("ru"), "{name}");
    }
}
