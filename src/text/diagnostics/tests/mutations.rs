//! Whatever is done to a file, it loads or is told what is wrong at a place inside it.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::report_on;
use crate::text::{Lang, diagnostics};

const FILES: &[&str] = &[
    include_str!("../../../content/tests/everything.ron"),
    include_str!("../../../content/tests/language.ron"),
];

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "", "", "(", ")", "[", "]", "{", "}", ",", ":", "\"", "\\", "'", "«", "»", "“", "”", "„", "‘",
    "//", "/*", "*/", "#", "#![", "r#\"", "\n", " ", "\u{a0}", "\u{200b}", "\u{1b}", "\0", "−", "0",
    "99999999999", "1.5", "..", "None", "Some(", "Some", "Ward", "Item", "inf", "b",
    ";", "=", "r#", "%", "d6", "<", "other.", "Not(", "е\u{308}", "火", "🐺",
];

/// Each edit puts a piece in place of some characters.
fn mutated(file: &str, edits: &[(Index, usize, &str)]) -> String {
    let mut chars: Vec<char> = file.chars().collect();
    for (at, length, piece) in edits {
        let at = at.index(chars.len());
        chars.splice(at..chars.len().min(at + length), piece.chars());
    }
    chars.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_place_lies_inside_the_file_and_can_be_shown(
        file in select(FILES),
        edits in prop::collection::vec((any::<Index>(), 0..6_usize, select(PIECES)), 1..4)
    ) {
        let text = mutated(file, &edits);
        let lines: Vec<&str> = text.split('\n').collect();
        let report = report_on(&text);
        for diagnostic in report.diagnostics() {
            for place in [diagnostic.place.unwrap()].into_iter().chain(diagnostic.related) {
                let excerpt = report.excerpt(place);
                prop_assert!(excerpt.column <= lines[excerpt.line - 1].chars().count() + 1);
            }
        }
        for lang in Lang::ALL {
            let shown = diagnostics(lang, &report, false);
            prop_assert!(!shown.contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}
