//! What is wrong with a file, shown at its place; and a good file in one line.

mod causes;
mod formulas;
#[cfg(test)]
mod tests;
mod warnings;

use annotate_snippets::renderer::DecorStyle;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use textwrap::{Options, WordSplitter};

use super::{Lang, say};
use crate::content::{Diagnostic, Excerpt, MAX_REPORTED, Problem, Report, SyntaxError};
use crate::model::{Effect, EffectId, Encounter, Rules};

/// The columns of a terminal that a hint may take, after its label.
const HINT_WIDTH: usize = 62;

/// Every diagnostic, with a blank line between two and no line break at the end. For a terminal it
/// has colour and drawn lines, and hints are wrapped; otherwise each sentence stays on one line.
pub fn diagnostics(lang: Lang, report: &Report, for_terminal: bool) -> String {
    let renderer = match for_terminal {
        true => Renderer::styled().decor_style(DecorStyle::Unicode),
        false => Renderer::plain(),
    };
    // Excerpts are cut to length already.
    let renderer = renderer.term_width(usize::from(u16::MAX));
    let render = |diagnostic| renderer.render(&groups(lang, report, diagnostic, for_terminal));
    let mut parts: Vec<String> = report.diagnostics().iter().map(render).collect();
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

fn groups(
    lang: Lang,
    report: &Report,
    diagnostic: &Diagnostic,
    wraps: bool,
) -> Vec<Group<'static>> {
    let Diagnostic { problem, place, related, suggestion } = diagnostic;
    let (level, word) = match diagnostic.is_warning() {
        true => (Level::WARNING, say!(lang, "file-warning")),
        false => (Level::ERROR, say!(lang, "file-error")),
    };
    let message = causes::cause(lang, problem);
    let mut lines = message.lines().map(String::from);
    let cause = lines.next().unwrap_or_default();
    let guess = suggestion.iter().map(|meant| say!(lang, "file-did-you-mean", meant = meant));
    let hints = guess.chain(lines).chain(causes::advice(lang, problem)).map(|hint| {
        let options = Options::new(HINT_WIDTH).word_splitter(WordSplitter::NoHyphenation);
        let hint = if wraps { textwrap::fill(&hint, options) } else { hint };
        Level::HELP.with_name(say!(lang, "file-hint")).message(hint)
    });

    let excerpt = place.map(|place| report.excerpt(place));
    let mut groups = vec![group(level, word, cause, excerpt).elements(hints)];
    groups.extend(related.map(|related| {
        let label = related_label(lang, problem);
        group(Level::NOTE, say!(lang, "file-note"), label, Some(report.excerpt(related)))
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
    let items = usables.len() - abilities;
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
