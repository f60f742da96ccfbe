//! What files load as. What faulty ones are told is tested beside the words, in `text`.

mod campaign;
mod fields;
mod forms;
mod includes;
mod language;
mod limits;

use super::{Loaded, Problem, Report, load, load_embedded};
use crate::model::Encounter;

/// Between them, these two use every field and every outcome.
const EVERYTHING: &str = include_str!("everything.ron");
const LANGUAGE: &str = include_str!("language.ron");

fn encounter(text: &str) -> Encounter {
    load_embedded("fight.ron", &[("fight.ron", text)]).unwrap().encounter
}

/// Writes the files into a new folder, and loads the first.
fn load_from_disk(files: &[(&str, &[u8])]) -> Result<Loaded, Report> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    load(&folder.path().join(files[0].0))
}

fn problems(result: Result<Loaded, Report>) -> Vec<Problem> {
    let report = result.map_or_else(|report| report, |loaded| loaded.warnings);
    report.diagnostics().iter().map(|diagnostic| diagnostic.problem.clone()).collect()
}

fn problems_in(text: &str) -> Vec<Problem> {
    problems(load_embedded("fight.ron", &[("fight.ron", text)]))
}
