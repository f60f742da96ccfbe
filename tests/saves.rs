//! What `secha run` does when its save is tampered with.

#![allow(clippy::unwrap_used, reason = "the helpers of tests may fail as the tests do")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use secha::{Fight, Lang};
use serde_json::Value;

const DUEL: &str = r#"(
    sides: [(name: "Town", players: true, members: ["Ann"]), (name: "Wild", members: ["Boar"])],
    creatures: [(name: "Ann", hp: 10), (name: "Boar", hp: 7)],
)"#;

struct Run {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Run {
    /// Saves in `a.fight`, and has wounded Ann down to 9.
    fn start(folder: &Path) -> Self {
        fs::write(folder.join("duel.ron"), DUEL).unwrap();
        let mut child = Command::new(env!("CARGO_BIN_EXE_secha"))
            .args(["run", "duel.ron", "--save", "a.fight", "--json", "--lang", "en"])
            .current_dir(folder)
            .env("XDG_STATE_HOME", folder.join("state"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap());
        answers.skip_until(b'\n').unwrap();
        let mut run = Self { child, answers };
        assert_eq!(run.send("damage 1 ann")["unsaved"], Value::Null);
        run
    }

    fn send(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    /// The exit status, and standard error.
    fn end(self) -> (Option<i32>, String) {
        let output = self.child.wait_with_output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    }
}

fn anns_hp(save: &Path) -> u32 {
    Fight::load(save, Lang::En).unwrap().state().fighters[0].hp
}

#[test]
fn a_save_deleted_after_the_last_command_is_written_again_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let run = Run::start(folder.path());
    fs::remove_file(folder.path().join("a.fight")).unwrap();
    assert_eq!(run.end().0, Some(0));
    assert_eq!(anns_hp(&folder.path().join("a.fight")), 9);
}

#[cfg(unix)]
#[test]
fn a_deleted_save_is_written_again_when_a_signal_ends_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = Run::start(folder.path());
    fs::remove_file(folder.path().join("a.fight")).unwrap();
    let _kept_open = run.child.stdin.take();
    Command::new("kill").arg(run.child.id().to_string()).status().unwrap();
    assert_eq!(run.end().0, None);
    assert_eq!(anns_hp(&folder.path().join("a.fight")), 9);
}

#[test]
fn a_fight_whose_file_is_taken_says_once_where_it_went_and_ends_with_status_1() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = Run::start(folder.path());
    fs::write(folder.path().join("a.fight"), "Dear diary").unwrap();
    assert!(run.send("damage 1 ann")["unsaved"].as_str().unwrap().contains("a-1.fight"));
    run.send("damage 1 ann");
    let (status, errors) = run.end();
    assert_eq!((status, errors.matches("a-1.fight").count()), (Some(1), 1), "{errors}");
    assert_eq!(anns_hp(&folder.path().join("a-1.fight")), 7);
    assert_eq!(fs::read(folder.path().join("a.fight")).unwrap(), b"Dear diary");
}
