//! Saves that come with a transcript: each command, and the state that it led to.
//!
//! A save grows only at its end, so its first lines are the save as it was at that moment. Cutting
//! one after every line gives a save left in the middle of everything that the fight went through.

use std::fs;
use std::path::{Path, PathBuf};

use secha::{Fight, Lang};
use serde::Deserialize;
use serde_json::Value;

use super::assert_state;

/// How many commands are played on from each cut: enough to finish what was unfinished.
const PLAYED_ON: usize = 6;

#[derive(Deserialize)]
struct Line {
    /// Empty for the opening.
    command: String,
    state: Value,
}

fn transcripts(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl")).collect()
}

/// Release 0.1.0 left fighters waiting after `end`, for a round that could not come.
fn without_waiting_at_the_end(recorded: &Value) -> Value {
    let mut state = recorded.clone();
    for fighter in state["fighters"].as_array_mut().unwrap() {
        if recorded["phase"] == "over" && fighter["status"] == "waiting" {
            fighter.as_object_mut().unwrap().remove("status");
        }
    }
    state
}

fn check_every_cut(transcript: &Path) {
    let text = fs::read_to_string(transcript).unwrap();
    let lines: Vec<Line> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let save = fs::read_to_string(transcript.with_extension("fight")).unwrap();
    let records: Vec<&str> = save.split_inclusive('\n').collect();
    assert_eq!(records.len(), lines.len() + 1, "a title, then a record for each line");

    let cut = tempfile::NamedTempFile::new().unwrap();
    for (index, line) in lines.iter().enumerate() {
        let place = format!("{}, cut after line {}", transcript.display(), index + 1);
        fs::write(&cut, records[..index + 2].concat()).unwrap();
        let mut fight = Fight::load(&cut, Lang::En).unwrap_or_else(|why| panic!("{place}: {why}"));
        assert_state(&fight, &line.state, &place);
        for next in lines.iter().skip(index + 1).take(PLAYED_ON) {
            let place = format!("{place}, playing on with `{}`", next.command);
            fight.command(&next.command).unwrap_or_else(|why| panic!("{place}: {why}"));
            assert_state(&fight, &without_waiting_at_the_end(&next.state), &place);
        }
    }

    let mut fight = Fight::load(&cut, Lang::En).unwrap();
    while fight.command("undo").is_ok() {}
    assert_state(&fight, &lines[0].state, &format!("{}, undone", transcript.display()));
}

fn check_folder(folder: &str) {
    let transcripts = transcripts(folder);
    assert!(!transcripts.is_empty());
    transcripts.iter().for_each(|transcript| check_every_cut(transcript));
}

#[test]
fn a_version_1_save_left_anywhere_opens_and_plays_on_as_it_did_then() {
    check_folder("tests/fixtures/v1");
}

#[test]
fn a_version_2_save_left_anywhere_opens_and_plays_on_as_it_did_then() {
    check_folder("tests/fixtures/v2");
}

#[test]
fn a_version_3_save_left_anywhere_opens_and_plays_on_as_it_did_then() {
    check_folder("tests/fixtures/v3");
}
