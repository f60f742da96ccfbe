//! Each limit lets its own figure through and refuses the next.

use super::problems;
use crate::content::{MAX_FILES, MAX_MIB, Problem, SyntaxError, load_embedded};
use crate::dice::DiceError;

/// A bulky file has its limits checked early as well, to the same effect.
fn problems_in(text: &str) -> Vec<Problem> {
    let problems = super::problems_in(text);
    assert_eq!(super::problems_in(&format!("{text}//{}", "x".repeat(1 << 20))), problems);
    problems
}

#[test]
fn the_size_limit_counts_included_files() {
    let own = r#"(include: ["b"])"#;
    let of_size = |bytes: usize| {
        let included = format!("()//{}", "x".repeat(bytes - own.len() - 4));
        problems(load_embedded("a", &[("a", own), ("b", &included)]))
    };
    assert_eq!(of_size(MAX_MIB << 20), []);
    assert_eq!(of_size((MAX_MIB << 20) + 1), [Problem::TooManyBytes]);
}

#[test]
fn a_chain_of_includes_may_be_as_long_as_the_limit_on_files() {
    let chain = |length: usize| {
        let link = |at: usize| format!(r#"(include: ["../in/{}"])"#, (at + 1) % length);
        let files: Vec<_> = (0..length).map(|at| (format!("in/{at}"), link(at))).collect();
        let files: Vec<_> = files.iter().map(|(path, text)| (&**path, &**text)).collect();
        problems(load_embedded("in/0", &files))
    };
    assert_eq!(chain(MAX_FILES), []);
    assert_eq!(chain(MAX_FILES + 1), [Problem::TooManyFiles]);
}

#[test]
fn the_limit_on_fighters_counts_helpers_but_not_theirs() {
    let against = |members: &str| {
        problems_in(&format!(
            r#"(creatures: [(name: "A", hp: 1), (name: "B", hp: 1, helpers: [(creature: "B")])],
                sides: [(name: "X", members: ["B"]), (name: "Y", members: [{members}])])"#
        ))
    };
    assert_eq!(against(r#"(creature: "B", count: 2499)"#), []);
    assert_eq!(against(r#"(creature: "B", count: 2499), "A", "A""#), [Problem::TooManyFighters]);
    assert_eq!(against(&r#""A","#.repeat(4_998)), []);
    assert_eq!(against(&r#""A","#.repeat(9_000)), [Problem::TooManyFighters]);
}

#[test]
fn a_name_is_measured_in_characters() {
    let named = |length| problems_in(&format!(r#"(name: "{}")"#, "ж".repeat(length)));
    assert_eq!(named(200), []);
    assert_eq!(named(201), [Problem::NameTooLong]);
}

#[test]
fn a_number_may_be_a_million_either_way() {
    let armor = |n| problems_in(&format!(r#"(effects: [(name: "A", bonus: (armor: {n}))])"#));
    for number in ["1000000", "-1_000_000"] {
        assert_eq!(armor(number), []);
    }
    for number in
        ["1000001", "-1000001", "99999999999999999999999999", "99_999_999_999_999_999_999"]
    {
        assert_eq!(armor(number), [Problem::NumberTooLarge]);
    }
}

#[test]
fn a_bulky_file_is_refused_at_a_limit_without_being_read_further() {
    let padding = "x".repeat(1 << 20);
    let long_name = format!(r#"name: "{}""#, "x".repeat(201));
    for (fields, limit) in [
        ("sides: [(members: [(count: 5000), (count: 1)])]", Problem::TooManyFighters),
        (r#"items: [(does: [Heal("101d6")])]"#, Problem::Dice(DiceError::TooManyDice)),
        ("reminders: {1000001: 1}", Problem::NumberTooLarge),
        (&long_name, Problem::NameTooLong),
    ] {
        assert_eq!(super::problems_in(&format!("({fields},,, //{padding}")), [limit]);
    }
}

#[test]
fn endless_nesting_is_refused() {
    assert_eq!(
        problems_in(&format!("(name: {}", "[".repeat(100_000))),
        [SyntaxError::TooDeep.into()]
    );
}

#[test]
fn errors_beyond_ten_thousand_are_left_out() {
    let file = format!(r#"(effects: [(name: "A", immune: [{}])])"#, r#""Nothing","#.repeat(10_007));
    let report = load_embedded("a", &[("a", &file)]).unwrap_err();
    assert_eq!((report.diagnostics().len(), report.is_cut_short()), (10_000, true));
    let last = report.excerpt(report.diagnostics()[9_999].place.unwrap());
    assert_eq!((last.line, last.column, &last.text[last.mark]), (1, 100_023, r#""Nothing""#));
    assert!(last.text.starts_with('…') && last.text.len() < 300);
}
