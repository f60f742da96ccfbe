//! One run tells of as many slips as can be told apart.

use super::report_on;
use crate::content::{Problem, SyntaxError};

/// Each `▸` marks the place of one diagnostic, and there are no others.
#[track_caller]
fn problems_at_marks(marked: &str) -> Vec<Problem> {
    let report = report_on(&marked.replace('▸', ""));
    let places = report.diagnostics().iter().map(|it| report.excerpt(it.place.unwrap()));
    let places: Vec<_> = places.map(|place| (place.line, place.column)).collect();
    let mut marks = Vec::new();
    for (index, line) in marked.lines().enumerate() {
        let columns = line.chars().enumerate().filter(|(_, c)| *c == '▸');
        marks.extend(columns.enumerate().map(|(earlier, (at, _))| (index + 1, at + 1 - earlier)));
    }
    assert_eq!(places, marks, "{:#?}", report.diagnostics());
    report.diagnostics().iter().map(|it| it.problem.clone()).collect()
}

#[test]
fn slips_of_punctuation_come_together_and_with_what_follows_them() {
    use SyntaxError::*;
    let problems = problems_at_marks(
        r#"(
    ▸# The mill
    creatures: [
        (name: "Rat"▸ hp: 4▸; shield ▸= true)▸
        (name: ▸'Cat',▸, hp: 5, text▸ "Soot"),
        (name: "Dog", hp: ▸0),
    ],
)"#,
    );
    let slips =
        [HashComment, MissingComma, Semicolon, EqualsSign, MissingComma, SingleQuotes, StrayComma];
    assert_eq!(problems[..7], slips.map(Problem::from));
    assert_eq!(problems[7..], [MissingColon.into(), Problem::BelowMinimum(1)]);
}

#[test]
fn unknown_repeated_and_missing_fields_come_together() {
    let problems = problems_at_marks(
        r#"(
    creatures: [
        (▸nmae: "Rat", hp: 4, ▸sheild: true, weapons: [▸(name: "Teeth"), (name: "A", ▸dmg: 1)]),
        (name: "Cat", hp: 5, ▸hp: 6, bonus: (▸luck: [1, (2)])),
        (name: "Dog", hp: 5, forbids: [▸Doge]),
    ],
    sides: [(name: "A", members: ["Cat"]), (name: "B", members: [(creature: "Dog", ▸n: 2)])],
    rules: (▸tie: Replace),
)"#,
    );
    assert_eq!(problems[2], Problem::MissingField("damage"));
    assert_eq!(problems[4], Problem::RepeatedField("hp"));
}

#[test]
fn a_comma_that_is_missing_before_a_wide_space_is_told_alone() {
    problems_at_marks("(reminders: {5: \"Dawn\", 2▸\u{200b}\"Rain\"▸\u{a0}3: [1]})");
}

#[test]
fn an_unclosed_bracket_comes_with_the_slips_before_it() {
    problems_at_marks("(name: \"A\"▸ items: ▸[(name: \"B\"), effects: [])");
}

#[test]
fn each_unknown_name_in_a_formula_and_each_part_of_a_condition_is_told() {
    problems_at_marks(
        r#"(items: [(name: "A", target: Enemy, only_if: [Has(Self, ▸"B"), "▸C < ▸D"],
            does: [Damage("▸E + 2 * ▸F")])])"#,
    );
}
