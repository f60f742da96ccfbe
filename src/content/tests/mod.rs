//! What files load as. What faulty ones are told is tested beside the words, in `text`.

mod fields;
mod forms;
mod includes;
mod limits;

use std::path::Path;

use super::{Loaded, Problem, Report, load, load_embedded};
use crate::model::Encounter;

/// Uses every field and every outcome.
const EVERYTHING: &str = include_str!("everything.ron");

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

#[test]
fn every_example_in_the_reference_loads_without_a_warning() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/format.md");
    let page = std::fs::read_to_string(page).unwrap();
    let examples = page.split("```ron\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    // Each example begins with a comment that gives its path.
    let files: Vec<_> = examples
        .map(|text| (text.lines().next().unwrap().trim_matches(['/', ' ']), text))
        .collect();
    assert!(files.len() >= 4);
    for (path, _) in &files {
        assert_eq!(problems(load_embedded(path, &files)), [], "{path}");
    }
}
