//! The figures in words.

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::engine::FighterId;
use crate::simulate::Unplayable;
use crate::simulate::estimate::Fate;
use crate::text::Lang;
use crate::view::{estimate_brief, estimate_json, estimate_report, unplayable};

/// Figures that no change to the tactics can move.
fn made_up() -> Estimate {
    let mut rounds = vec![0; 201];
    rounds[2..8].copy_from_slice(&[1, 1400, 4000, 3000, 1500, 97]);
    rounds[200] = 2;
    let fates = vec![
        Fate { falls: 2930, hp_left: 42_000, potions: 8000 },
        Fate { falls: 7068, hp_left: 9000, potions: 0 },
    ];
    Estimate {
        fights: 10_000,
        wins: vec![7000, 2930].into(),
        draws: 68,
        unfinished: 2,
        rounds,
        fighters: fates.into(),
        attacks: 90_000,
        seconds: 0.31,
    }
}

#[test]
fn the_report_and_the_brief_in_both_languages() {
    let fight = duel("hp: 10", "hp: 8", r#"name: "Duel""#);
    let said = Lang::ALL.map(|lang| {
        let report = estimate_report(lang, &fight, &made_up());
        let brief = estimate_brief(lang, &fight, &made_up()).join("\n");
        let refusal = unplayable(lang, &fight, Unplayable { who: FighterId(1) });
        [report, brief, refusal].join("\n---\n")
    });
    insta::assert_snapshot!(said.join("\n===\n"));
}

#[test]
fn long_and_wide_names_fit_80_columns_and_line_up() {
    let (long, wide) = ("Ы".repeat(200), "侍".repeat(100));
    let fight = muster(&format!(
        r#"(name: "{long}", creatures: [(name: "{long}", hp: 1000000), (name: "{wide}", hp: 1)],
            sides: [(name: "{wide}", members: ["{long}"]), (name: "B", members: ["{wide}"])])"#
    ));
    for lang in Lang::ALL {
        let report = estimate_report(lang, &fight, &made_up());
        let widths: Vec<_> = report.lines().rev().map(str::width).collect();
        assert!(widths.iter().all(|width| *width <= 80), "{report}");
        assert_eq!(widths[..3], [widths[0]; 3], "{report}");
    }
}

#[test]
fn a_run_of_no_fights_says_so() {
    let fight = muster_file("benches/plain.ron");
    assert_eq!(estimate_report(Lang::En, &fight, &play(&fight, 0)), "No fight was played.");
    assert_eq!(estimate_json(&fight, &play(&fight, 0))["mean_rounds"], 0.0);
}

#[test]
fn the_json_has_every_figure() {
    let fight = duel("hp: 10", "hp: 8", "");
    insta::assert_snapshot!(format!("{:#}", estimate_json(&fight, &made_up())));
}
