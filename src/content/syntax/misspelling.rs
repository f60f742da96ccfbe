//! Guessing what an unknown field or word was a misspelling of.
//!
//! The everyday words for it are in the catalogues, and are tried when the problem is told.

use crate::content::problem::Problem;
use crate::content::report::Diagnostic;
use crate::content::source::{Span, quotable};
use crate::language::BONUS;
use crate::names;

/// Explains a field's name or a word that is not among the `known`.
pub(super) fn misspelt(written: &str, place: Span, known: &[&str], unknown: Problem) -> Diagnostic {
    let found = quotable(written);
    let latin: String = found.chars().map(|c| latin_twin(c).unwrap_or(c)).collect();
    let key = names::key(&latin);
    // `armor_bonus` for `bonus`, or `init` for `initiative`.
    let overlaps = |word: &&str| {
        let word = word.to_ascii_lowercase();
        key.len() > 2 && (key.ends_with(&word) || word.starts_with(&key))
    };
    let meant = names::nearest(&latin, known.iter().copied())
        .or_else(|| known.iter().copied().find(overlaps));
    let is_mixed = meant.is_some_and(|meant| meant.eq_ignore_ascii_case(&latin))
        || found.contains(|c: char| c.is_ascii_alphabetic());
    let problem = match found.chars().find(|c| ('\u{400}'..='\u{4ff}').contains(c)) {
        Some(letter) if is_mixed => Problem::CyrillicLetter { found, letter },
        _ => unknown,
    };
    Diagnostic::new(problem, place).suggesting(rewriting(&key, known).or(meant.map(String::from)))
}

/// What to write where no single word will do.
fn rewriting(key: &str, known: &[&str]) -> Option<String> {
    if known.contains(&"bonus") && BONUS.field(key).is_some() {
        Some(format!("bonus: ({key}: …)"))
    } else if known.contains(&"Any") && ["all", "and"].contains(&key) {
        Some("[…, …]".to_owned())
    } else if known.contains(&"each_turn") && key == "duration" {
        Some("Apply(\"…\", 2)".to_owned())
    } else {
        None
    }
}

/// The Latin letter that this Cyrillic one is easily taken for.
fn latin_twin(letter: char) -> Option<char> {
    let mut twins = "аеорсухкіАВЕКМНОРСТХ".chars().zip("aeopcyxkiABEKMHOPCTX".chars());
    twins.find(|(cyrillic, _)| *cyrillic == letter).map(|(_, latin)| latin)
}
