//! Problems with their places, collected during a load and handed over after it.

use std::path::Path;

use super::problem::Problem;
use super::source::{Excerpt, SourceFile, Span};

/// This many errors are reported, and as many warnings. A load stops at the next error.
pub const MAX_REPORTED: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub problem: Problem,
    /// `None` if the file that was asked for could not be read at all.
    pub place: Option<Span>,
    /// A second place that explains the first, such as an earlier definition.
    pub related: Option<Span>,
    /// What was probably meant.
    pub suggestion: Option<String>,
}

impl Diagnostic {
    pub(super) fn new(problem: impl Into<Problem>, place: impl Into<Option<Span>>) -> Self {
        Self { problem: problem.into(), place: place.into(), related: None, suggestion: None }
    }

    pub(super) fn related_to(self, related: Span) -> Self {
        Self { related: Some(related), ..self }
    }

    pub(super) fn suggesting(self, suggestion: Option<impl Into<String>>) -> Self {
        Self { suggestion: suggestion.map(Into::into), ..self }
    }

    pub fn is_warning(&self) -> bool {
        matches!(self.problem, Problem::Warning(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Findings {
    kept: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl Findings {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        let count = if diagnostic.is_warning() { &mut self.warnings } else { &mut self.errors };
        *count += 1;
        if *count <= MAX_REPORTED {
            self.kept.push(diagnostic);
        }
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Whether there are more errors than can be reported, so that looking for others is futile.
    pub fn is_full(&self) -> bool {
        self.errors > MAX_REPORTED
    }

    /// Whether the latest error or warning is about this place too.
    pub fn latest_covers(&self, place: Span) -> bool {
        self.kept
            .last()
            .and_then(|latest| latest.place)
            .is_some_and(|latest| latest.contains(place))
    }

    pub fn into_report(mut self, mut sources: Vec<SourceFile>) -> Report {
        self.kept.sort_by_key(|diagnostic| (diagnostic.is_warning(), diagnostic.place));
        if self.kept.is_empty() {
            sources.clear();
        }
        Report { findings: self, sources }
    }
}

/// What a load found, with the text needed to show it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    findings: Findings,
    sources: Vec<SourceFile>,
}

impl Report {
    pub fn is_empty(&self) -> bool {
        self.findings.kept.is_empty()
    }

    /// Errors first, then warnings, each in the order of the files.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.findings.kept
    }

    pub fn errors(&self) -> usize {
        self.findings.errors
    }

    /// Whether there are more than [`Self::diagnostics`] holds.
    pub fn is_cut_short(&self) -> bool {
        self.findings.errors + self.findings.warnings > self.findings.kept.len()
    }

    pub fn path_of(&self, span: Span) -> &Path {
        &self.sources[span.file()].path
    }

    pub fn excerpt(&self, span: Span) -> Excerpt {
        self.sources[span.file()].excerpt(span.range())
    }
}
