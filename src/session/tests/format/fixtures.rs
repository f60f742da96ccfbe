//! Writes the fixtures of the present version: the random fights that hold the most of its schema
//! between them, and made-up records for the rest.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use serde_reflection::Registry;

use super::{coverage, samples, schema};
use crate::command::{Command, DefenceMode, DiceMode, parse};
use crate::save::{SaveRecord, SaveText, Title, VERSION};
use crate::session::Session;
use crate::testing::{random, state};
use crate::text::Lang;

const CANDIDATES: u64 = 60;
const KEPT: usize = 6;
const COMMANDS: usize = 60;

struct Played {
    save: String,
    transcript: String,
    members: BTreeSet<String>,
}

pub fn write(folder: &Path, schema: &Registry) {
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("schema.json"), schema::to_text(schema)).unwrap();

    let candidates: Vec<Played> = (0..CANDIDATES).map(|seed| play(seed, schema)).collect();
    let mut missing = coverage::members(schema);
    for number in 1..=KEPT {
        let best = candidates.iter().max_by_key(|it| it.members.intersection(&missing).count());
        let best = best.unwrap();
        missing = &missing - &best.members;
        fs::write(folder.join(format!("random-{number}.fight")), &best.save).unwrap();
        fs::write(folder.join(format!("random-{number}.jsonl")), &best.transcript).unwrap();
    }

    let mut made_up =
        SaveText::new(&Title::new("Records that were never played", Default::default()));
    while let Some(member) = missing.pop_first() {
        let step = samples::step_with(&member, schema);
        let record = SaveRecord { version: VERSION, round: 1, over: false, step };
        made_up.push(&record);
        missing = &missing - &coverage::members_in(&json!({ "data": record }).to_string(), schema);
    }
    fs::write(folder.join("made-up.records"), made_up.bytes()).unwrap();
}

fn play(seed: u64, schema: &Registry) -> Played {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("random.fight");
    let mut session = random::setup(seed).modes(DiceMode::Ask, DefenceMode::Ask).start();
    session.save_as(&path).unwrap();
    let mut transcript = vec![transcript_line("", &session)];
    for attempt in 0..1_000 {
        let line = random::command(seed * 1_000 + attempt, session.fight());
        if transcript.len() <= COMMANDS && is_repeatable(&line, &session) {
            session.run_line(&line, Lang::En).unwrap();
            transcript.push(transcript_line(&line, &session));
        }
    }
    let save = fs::read_to_string(path).unwrap();
    let members =
        save.lines().skip(1).flat_map(|line| coverage::members_in(line, schema)).collect();
    Played { save, transcript: transcript.concat(), members }
}

/// Whether the line is accepted, and owes nothing to the program's dice or tactics, which a later
/// release is free to change.
fn is_repeatable(line: &str, session: &Session) -> bool {
    if matches!(parse(line, session.fight()), Err(_) | Ok(Command::Auto)) {
        return false;
    }
    let mut trial = Session::of(session.history.clone());
    trial.run_line(line, Lang::En).is_ok()
        && trial.auto_answer().dice == DiceMode::Ask
        && trial.auto_answer().roller == session.auto_answer().roller
}

/// The command, and the parts of the state that are not wording.
fn transcript_line(command: &str, session: &Session) -> String {
    let only = |object: &Value, keys: &[&str]| -> Value {
        keys.iter().map(|key| (*key, object[key].clone())).collect()
    };
    let whole = serde_json::to_value(state(session)).unwrap();
    let mut kept = only(&whole, &["round", "phase", "order", "winner"]);
    kept["prompt"] = only(&whole["prompt"], &["kind", "who", "for"]);
    let fighters = whole["fighters"].as_array().unwrap().iter();
    kept["fighters"] = fighters.map(|it| only(it, &["status", "hp", "effects", "items"])).collect();
    format!("{}\n", json!({ "command": command, "state": kept }))
}
