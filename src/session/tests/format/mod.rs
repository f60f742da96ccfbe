//! The stored types match their snapshot, and each version's fixtures hold all of them.
//!
//! `tests/fixtures/README.md` says what to do when a test here fails.

mod coverage;
mod fixtures;
mod samples;
mod schema;

use std::fs;
use std::path::{Path, PathBuf};

use serde_reflection::Registry;

use crate::save::{SaveReader, VERSION};
use crate::session::history::HistoryStep;

/// The last format version that a release has written. Its fixtures are never made again.
const RELEASED: u32 = 2;

fn folder(version: u32) -> PathBuf {
    format!("tests/fixtures/v{version}").into()
}

/// The files of a version that have a save's lines.
fn saves(version: u32) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder(version)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|e| e == "fight" || e == "records")).collect()
}

fn snapshot(version: u32) -> String {
    fs::read_to_string(folder(version).join("schema.json")).unwrap()
}

/// What the version's schema has and none of its fixtures holds.
fn missing_from(version: u32) -> Vec<String> {
    let schema: Registry = serde_json::from_str(&snapshot(version)).unwrap();
    let mut missing = coverage::members(&schema);
    for path in saves(version) {
        for line in fs::read_to_string(path).unwrap().lines().skip(1) {
            missing = &missing - &coverage::members_in(line, &schema);
        }
    }
    missing.into_iter().collect()
}

fn assert_every_record_reads(path: &Path) {
    let (mut reader, _) = SaveReader::open(path).unwrap();
    let mut next = || reader.next::<HistoryStep, _>(Some);
    while next().unwrap_or_else(|why| panic!("{}: {why:?}", path.display())).is_some() {}
}

#[test]
fn the_stored_types_are_as_their_snapshot_has_them() {
    let now = schema::to_text(&schema::trace());
    let recorded = snapshot(VERSION);
    let changed: Vec<_> = (now.lines().filter(|line| !recorded.contains(line)))
        .filter_map(|line| line.split('"').nth(1))
        .collect();
    assert!(
        now.lines().eq(recorded.lines()),
        "the save format has changed in {changed:?}: see tests/fixtures/README.md"
    );
}

#[test]
fn the_fixtures_of_every_version_hold_all_that_it_can_store() {
    // The start of a turn was never put in the log, and `Idle` was stored by leaving the field out.
    assert_eq!(missing_from(1), ["Event.TurnBegan", "TurnStage.Idle"]);
    for version in 2..=VERSION {
        assert_eq!(missing_from(version), [""; 0], "version {version}");
    }
}

#[test]
fn every_record_of_every_version_can_be_read() {
    (1..=VERSION).flat_map(saves).for_each(|path| assert_every_record_reads(&path));
}

#[test]
#[ignore = "rewrites the fixtures of the present format version"]
fn write_fixtures() {
    let unreleased = (RELEASED + 1..=VERSION).next_back();
    let version = unreleased.expect("this version has been released: raise save::VERSION");
    fixtures::write(&folder(version), &schema::trace());
}
