//! The figures in words.

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::model::CreatureId;
use crate::simulate::estimate::Fate;
use crate::simulate::{Danger, Variation};
use crate::text::Lang;
use crate::view::{Figures, ReportLine, estimate_brief, estimate_json, unplayable};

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
        hero_fell: 2930,
        uses: vec![0; 3].into(),
        attacks: 90_000,
        seconds: 0.31,
    }
}

/// With something of every kind that cannot be judged.
fn hard_to_judge() -> Fight {
    let more = r#"name: "Duel", reminders: {2: "Rain"}, effects: [(name: "Prone", text: "Flat.")],
        abilities: [
            (name: "Trip", kind: Racial, target: Enemy, does: [Apply("Prone", 1)]),
            (name: "Parley", kind: Racial),
            (name: "Scorch", kind: Racial, on: Turn, target: Self, only_if: Ask("In the sun?"),
             does: [Damage(1)]),
        ]"#;
    duel(r#"hp: 10, abilities: ["Trip", "Parley"]"#, r#"hp: 8, abilities: ["Scorch"]"#, more)
}

fn report(lang: Lang, fight: &Fight, estimate: &Estimate, variations: &[Variation]) -> String {
    let lines = Figures { lang, fight, estimate }.report(20_000, variations);
    lines.iter().map(ReportLine::text).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_report_and_the_brief_in_both_languages() {
    let fight = hard_to_judge();
    let variations =
        [(1, false, Danger::Deadly), (-2, false, Danger::Hard), (-1, true, Danger::Easy)].map(
            |(more, is_all, danger)| Variation { creature: CreatureId(1), more, is_all, danger },
        );
    let said = Lang::ALL.map(|lang| {
        let report = report(lang, &fight, &made_up(), &variations);
        let brief = estimate_brief(lang, &fight, &made_up()).join("\n");
        let refusal =
            unplayable(lang, &fight, crate::simulate::playable::check(&fight).unwrap_err());
        [report, brief, refusal].join("\n---\n")
    });
    insta::assert_snapshot!(said.join("\n===\n"));
}

#[test]
fn long_and_wide_names_fit_80_columns_and_line_up() {
    let long = "Ы".repeat(200);
    let wide = "侍".repeat(100);
    let fight = muster(&format!(
        r#"(name: "{long}", creatures: [(name: "{long}", hp: 1000000), (name: "{wide}", hp: 1)],
            sides: [(name: "{wide}", members: ["{long}"]), (name: "B", members: ["{wide}"])])"#
    ));
    for lang in Lang::ALL {
        let report = report(lang, &fight, &made_up(), &[]);
        assert!(report.lines().all(|line| line.width() <= 80), "{report}");
        let fighters = report.rsplit("\n\n").nth(1).unwrap();
        let widths: Vec<_> = fighters.lines().map(str::width).collect();
        assert_eq!(widths, [widths[0]; 3], "{report}");
    }
}

#[test]
fn a_run_of_no_fights_says_so() {
    let fight = muster_file("benches/plain.ron");
    assert_eq!(report(Lang::En, &fight, &play(&fight, 0), &[]), "No fight was played.");
    assert_eq!(estimate_json(&fight, &play(&fight, 0))["mean_rounds"], 0.0);
}

#[test]
fn the_json_has_every_figure() {
    let fight = hard_to_judge();
    insta::assert_snapshot!(format!("{:#}", estimate_json(&fight, &made_up())));
}
