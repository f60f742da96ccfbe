//! Encounter files to [`Encounter`]: decoding, parsing, includes, references and diagnostics.

mod build;
mod decode;
mod include;
mod manifest;
mod outline;
mod problem;
mod report;
mod source;
mod store;
mod syntax;
#[cfg(test)]
mod tests;
mod tree;

use std::path::{Path, PathBuf};

pub use crate::language::Category;
use crate::model::{CreatureId, Encounter};
pub use build::nameless_formula;
pub use decode::decode;
pub use include::is_table;
pub use manifest::MANIFEST;
pub use outline::{DefinitionOutline, Outline, StatBlock};
pub use problem::{Problem, Shape, SyntaxError, Unreadable, Warning};
use report::Findings;
pub use report::{Diagnostic, MAX_REPORTED, Report};
pub use source::Excerpt;
use source::SourceFile;
pub use store::tidy;
use store::{Disk, Embedded, Store, Unwritten};
pub use syntax::{TokenKind, Tokens, quoted};
pub use tree::{Node, NodeKind};

/// The most that an encounter and its includes may weigh, in mebibytes.
pub const MAX_MIB: usize = 16;
pub const MAX_FILES: usize = 256;

/// A file in which nothing is wrong. One that has no `sides` has no members either.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub encounter: Encounter,
    /// Those of the campaign, for its `secha.ron` and for a fight that has the party's side.
    pub heroes: Vec<CreatureId>,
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
    load_with(path, &[(&tidy(path), text.as_bytes())])
}

/// Like [`load`], as if these bytes had been written to these [`tidy`] paths.
pub fn load_with(path: &Path, files: &[(&Path, &[u8])]) -> Result<Loaded, Report> {
    load_from(&Unwritten(files), path)
}

/// A file and all that it includes, as far as they can be read.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let (sources, _) = include::gather(&Disk, path, &mut Findings::default());
    sources.into_iter().map(|source| source.path).collect()
}

/// The `secha.ron` of the campaign that a file or a folder belongs to.
pub fn campaign_of(path: &Path) -> Option<PathBuf> {
    manifest::nearest(&Disk, path)
}

/// One file's text as a tree. Its fields and brackets are checked, and its values are not.
pub fn tree(text: &str) -> Result<Node, Report> {
    let parsed = syntax::parse(0, text);
    parsed.file.filter(|_| parsed.errors.is_empty()).ok_or_else(|| {
        let mut findings = Findings::default();
        parsed.errors.into_iter().for_each(|error| findings.add(error));
        findings.into_report(vec![SourceFile::new(PathBuf::new(), text.to_owned())])
    })
}

fn load_from(store: &dyn Store, path: &Path) -> Result<Loaded, Report> {
    let mut findings = Findings::default();
    let (sources, library) = include::gather(store, path, &mut findings);
    let encounter = library.and_then(|library| build::encounter(&library, &sources, &mut findings));
    let report = findings.into_report(sources);
    match encounter {
        Some((encounter, heroes)) if report.errors() == 0 => {
            Ok(Loaded { encounter, heroes, warnings: report })
        }
        _ => Err(report),
    }
}
