//! What is wrong with a file, shown at its place; and a good file in one line.

mod block;
mod causes;
mod formulas;
mod hints;
#[cfg(test)]
mod tests;
mod warnings;

pub use formulas::cause as dice_cause;

use annotate_snippets::Level;

use self::block::Block;
use super::{Lang, say};
use crate::content::{Diagnostic, MAX_REPORTED, Problem, Report, SyntaxError};
use crate::model::{Effect, EffectId, Encounter, Rules};

/// Every diagnostic, with a blank line between two and no line break at the end. For a terminal it
/// has colour and drawn lines, and is wrapped; otherwise each sentence stays on one line.
pub fn diagnostics(lang: Lang, report: &Report, for_terminal: bool) -> String {
    let show = |diagnostic| {
        let blocks = blocks(lang, report, diagnostic).into_iter();
        let render = if for_terminal { Block::for_terminal } else { Block::plain };
        blocks.map(render).collect::<Vec<_>>().join("\n")
    };
    let mut parts: Vec<String> = report.diagnostics().iter().map(show).collect();
    if report.is_cut_short() {
        parts.push(say!(lang, "file-cut-short", limit = MAX_REPORTED));
    }
    parts.join("\n\n")
}

/// Such as "2 errors, 1 warning". Empty for an empty report.
pub fn problem_counts(lang: Lang, report: &Report) -> String {
    let warnings = report.diagnostics().iter().filter(|it| it.is_warning()).count();
    let errors = report.diagnostics().len() - warnings;
    list_counted([
        (errors, say!(lang, "file-errors", count = errors)),
        (warnings, say!(lang, "file-warnings", count = warnings)),
    ])
}

/// Lists the phrases whose count is not 0.
fn list_counted(phrases: impl IntoIterator<Item = (usize, String)>) -> String {
    let counted = phrases.into_iter().filter(|(count, _)| *count > 0);
    counted.map(|(_, phrase)| phrase).collect::<Vec<_>>().join(", ")
}

/// The diagnostic itself, and a note if another place explains it.
fn blocks(lang: Lang, report: &Report, diagnostic: &Diagnostic) -> Vec<Block> {
    let Diagnostic { problem, place, related, .. } = diagnostic;
    let (level, word) = if diagnostic.is_warning() {
        (Level::WARNING, say!(lang, "file-warning"))
    } else {
        (Level::ERROR, say!(lang, "file-error"))
    };
    let message = causes::cause(lang, problem);
    let mut lines = message.lines().map(String::from);
    let sentence = lines.next().unwrap_or_default();
    let main = Block {
        level,
        word,
        sentence,
        excerpt: place.map(|place| report.excerpt(place)),
        hint_word: say!(lang, "file-hint"),
        hints: guess(lang, diagnostic)
            .into_iter()
            .chain(lines)
            .chain(causes::advice(lang, diagnostic))
            .collect(),
    };
    let note = related.map(|related| Block {
        level: Level::NOTE,
        word: say!(lang, "file-note"),
        sentence: related_label(lang, problem),
        excerpt: Some(report.excerpt(related)),
        hint_word: String::new(),
        hints: Vec::new(),
    });
    [main].into_iter().chain(note).collect()
}

/// The cause in one line, for a form, where advice on brackets and words would be of no use.
pub fn plain_cause(lang: Lang, diagnostic: &Diagnostic) -> String {
    let cause = causes::cause(lang, &diagnostic.problem);
    let cause = cause.lines().next().unwrap_or_default().to_owned();
    guess(lang, diagnostic).map_or(cause.clone(), |guess| format!("{cause}; {guess}"))
}

fn guess(lang: Lang, diagnostic: &Diagnostic) -> Option<String> {
    let meant = hints::meant(diagnostic);
    (!meant.is_empty()).then(|| say!(lang, "file-did-you-mean", meant = meant.join("`, `")))
}

fn related_label(lang: Lang, problem: &Problem) -> String {
    match problem {
        Problem::Syntax(SyntaxError::Unclosed(_)) => say!(lang, "file-label-still-open"),
        Problem::Syntax(SyntaxError::WrongCloser(_)) => say!(lang, "file-label-opened"),
        Problem::Syntax(SyntaxError::AfterTheEnd) => say!(lang, "file-label-end"),
        _ => say!(lang, "file-label-also"),
    }
}

/// What a good file holds, with its includes.
pub fn summary(lang: Lang, encounter: &Encounter) -> String {
    let Encounter { name, sides, members, creatures, effects, rules, .. } = encounter;
    let fighters: usize = members
        .iter()
        .map(|it| it.count as usize * (1 + creatures[it.creature].helpers.len()))
        .sum();
    let abilities = encounter.named_usables().filter(|(_, it)| it.kind.is_ability()).count();
    let items = encounter.named_usables().count() - abilities;
    let defined_effects = effects.len().saturating_sub(1);
    let has_house_rules =
        *rules != Rules::default() || effects[EffectId::EXHAUSTION] != Effect::default_exhaustion();
    let parts = [
        (sides.len(), say!(lang, "file-sides", count = sides.len())),
        (fighters, say!(lang, "file-fighters", count = fighters)),
        (creatures.len(), say!(lang, "file-creatures", count = creatures.len())),
        (abilities, say!(lang, "file-abilities", count = abilities)),
        (items, say!(lang, "file-items", count = items)),
        (defined_effects, say!(lang, "file-effects", count = defined_effects)),
        (usize::from(has_house_rules), say!(lang, "file-house-rules")),
    ];
    let contents = list_counted(parts);
    match (sides.is_empty(), contents.is_empty()) {
        (false, _) => say!(lang, "file-summary-encounter", name = name, contents = contents),
        (true, false) => say!(lang, "file-summary-library", contents = contents),
        (true, true) => say!(lang, "file-summary-nothing"),
    }
}
