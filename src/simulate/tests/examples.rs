//! The examples run from easy to deadly.

use super::*;
use crate::simulate::Danger;

/// Each with enough fights to tell its grade from the next.
const GRADES: [(&str, Danger, u64); 5] = [
    ("ford", Danger::Easy, 40),
    ("ambush", Danger::Moderate, 120),
    ("summoner", Danger::Hard, 120),
    ("duel", Danger::Even, 200),
    ("three-sides", Danger::Deadly, 30),
];

fn example(language: &str, name: &str) -> Fight {
    muster_file(&format!("assets/{language}/{name}.ron"))
}

#[test]
fn each_example_has_its_grade_and_always_ends() {
    for (name, grade, fights) in GRADES {
        let fight = example("en", name);
        let figures = play(&fight, fights);
        assert_eq!(figures.danger(&fight), Some(grade), "{name}: {}", figures.chance(A));
        assert_eq!(figures.unfinished, 0, "{name}");
    }
}

#[test]
fn both_languages_play_alike() {
    for (name, ..) in GRADES {
        let figures = |language| Estimate { seconds: 0.0, ..play(&example(language, name), 4) };
        assert_eq!(figures("en"), figures("ru"), "{name}");
    }
}
