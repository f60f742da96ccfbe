//! What is wrong with a file, shown at its place; and a good file in one line.

mod causes;
mod formulas;
#[cfg(test)]
mod tests;
mod warnings;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Lang, say};
use crate::content::{Diagnostic, Excerpt, MAX_REPORTED, Problem, Report, SyntaxError};
use crate::model::{Effect, EffectId, Encounter, Rules};

/// Every diagnostic, with a blank line between two and no line break at the end.
pub fn diagnostics(lang: Lang, report: &Report, colour: bool) -> String {
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    // Excerpts are cut to length already.
    let renderer = renderer.term_width(usize::from(u16::MAX));
    let render = |diagnostic| renderer.render(&groups(lang, report, diagnostic));
    let mut parts: Vec<String> = report.diagnostics().iter().map(render).collect();
    if report.is_cut_short() {
        parts.push(say!(lang, "file-cut-short", limit = MAX_REPORTED));
    }
    parts.join("\n\n")
}

fn groups(lang: Lang, report: &Report, diagnostic: &Diagnostic) -> Vec<Group<'static>> {
    let Diagnostic { problem, place, related, suggestion } = diagnostic;
    let (level, word) = match diagnostic.is_warning() {
        true => (Level::WARNING, say!(lang, "file-warning")),
        false => (Level::ERROR, say!(lang, "file-error")),
    };
    let guess = suggestion.iter().map(|meant| say!(lang, "file-did-you-mean", meant = meant));
    let hints = guess.chain(causes::advice(lang, problem));
    let hints = hints.map(|hint| Level::HELP.with_name(say!(lang, "file-hint")).message(hint));

    let excerpt = place.map(|place| report.excerpt(place));
    let mut groups =
        vec![group(level, word, causes::cause(lang, problem), excerpt).elements(hints)];
    groups.extend(related.map(|related| {
        let (word, label) = (say!(lang, "file-note"), related_label(lang, problem));
        group(Level::NOTE, word, label, Some(report.excerpt(related)))
    }));
    groups
}

/// The place goes in the heading, since a snippet would count columns in a line that has been cut.
fn group(
    level: Level<'static>,
    word: String,
    sentence: String,
    excerpt: Option<Excerpt>,
) -> Group<'static> {
    let Some(Excerpt { path, line, column, text, mark }) = excerpt else {
        return Group::with_title(level.with_name(word).primary_title(sentence));
    };
    let title = level.with_name(format!("{path}:{line}:{column}: {word}")).primary_title(sentence);
    let snippet = (!text.is_empty()).then(|| {
        Snippet::source(text).line_start(line).annotation(AnnotationKind::Primary.span(mark))
    });
    title.elements(snippet)
}

fn related_label(lang: Lang, problem: &Problem) -> String {
    match problem {
        Problem::Syntax(SyntaxError::MissingComma) => say!(lang, "file-label-next"),
        Problem::Syntax(SyntaxError::Unclosed(_)) => say!(lang, "file-label-still-open"),
        Problem::Syntax(SyntaxError::WrongCloser(_)) => say!(lang, "file-label-opened"),
        Problem::Syntax(SyntaxError::AfterTheEnd) => say!(lang, "file-label-end"),
        _ => say!(lang, "file-label-also"),
    }
}

/// What a good file holds, with its includes.
pub fn summary(lang: Lang, encounter: &Encounter) -> String {
    let Encounter { name, sides, members, creatures, usables, effects, rules, .. } = encounter;
    let fighters: usize = members
        .iter()
        .map(|it| it.count as usize * (1 + creatures[it.creature].helpers.len()))
        .sum();
    let abilities = usables.iter().filter(|usable| usable.kind.is_ability()).count();
    let (items, defined_effects) = (usables.len() - abilities, effects.len().saturating_sub(1));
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
    let parts: Vec<String> = parts.into_iter().filter(|it| it.0 > 0).map(|it| it.1).collect();
    let contents = parts.join(", ");
    match (sides.is_empty(), parts.is_empty()) {
        (false, _) => say!(lang, "file-summary-encounter", name = name, contents = contents),
        (true, false) => say!(lang, "file-summary-library", contents = contents),
        (true, true) => say!(lang, "file-summary-nothing"),
    }
}
