//! The examples run from easy to deadly.

use super::*;
use crate::simulate::Danger;

const GRADES: [(&str, Danger); 5] = [
    ("ford", Danger::Easy),
    ("ambush", Danger::Moderate),
    ("summoner", Danger::Hard),
    ("duel", Danger::Even),
    ("three-sides", Danger::Deadly),
];

fn example(language: &str, name: &str) -> Fight {
    muster_file(&format!("assets/{language}/{name}.ron"))
}

#[test]
fn each_example_has_its_grade_and_always_ends() {
    for (name, grade) in GRADES {
        let fight = example("en", name);
        let figures = play(&fight, 200);
        assert_eq!(figures.danger(&fight), Some(grade), "{name}: {}", figures.chance(A));
        assert_eq!(figures.unfinished, 0, "{name}");
    }
}

#[test]
fn both_languages_play_alike() {
    for (name, _) in GRADES {
        let figures = |language| Estimate { seconds: 0.0, ..play(&example(language, name), 10) };
        assert_eq!(figures("en"), figures("ru"), "{name}");
    }
}
