//! Encounter files to [`Encounter`]: decoding, parsing, includes, references and diagnostics.

mod build;
mod decode;
mod include;
mod outline;
mod problem;
mod report;
mod schema;
mod source;
mod store;
mod syntax;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use crate::model::Encounter;
pub use decode::decode;
pub use outline::{DefinitionOutline, Outline, StatBlock};
pub use problem::{Category, Problem, Shape, SyntaxError, Unreadable, Warning};
use report::Findings;
pub use report::{Diagnostic, MAX_REPORTED, Report};
pub use source::Excerpt;
pub use store::tidy;
use store::{Disk, Embedded, Store, Unwritten};

/// The most that an encounter and its includes may weigh, in mebibytes.
pub const MAX_MIB: usize = 16;
pub const MAX_FILES: usize = 256;

/// A file in which nothing is wrong. One that has no `sides` has no members either.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub encounter: Encounter,
    pub warnings: Report,
}

/// Loads a file and all that it includes.
pub fn load(path: &Path) -> Result<Loaded, Report> {
    load_from(&Disk, path)
}

/// Like [`load`], among `files`: each a `/`-separated path with its text.
pub fn load_embedded(path: &str, files: &[(&str, &str)]) -> Result<Loaded, Report> {
    load_from(&Embedded(files), Path::new(path))
}

/// Like [`load`], as if `text` had been written to `path`.
pub fn load_text(path: &Path, text: &str) -> Result<Loaded, Report> {
    load_from(&Unwritten { path, text }, path)
}

/// A file and all that it includes, as far as they can be read.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let (sources, _) = include::gather(&Disk, path, &mut Findings::default());
    sources.into_iter().map(|source| source.path).collect()
}

fn load_from(store: &dyn Store, path: &Path) -> Result<Loaded, Report> {
    let mut findings = Findings::default();
    let (sources, library) = include::gather(store, path, &mut findings);
    let encounter = library.and_then(|library| build::encounter(&library, &sources, &mut findings));
    let report = findings.into_report(sources);
    match encounter {
        Some(encounter) if report.errors() == 0 => Ok(Loaded { encounter, warnings: report }),
        _ => Err(report),
    }
}
