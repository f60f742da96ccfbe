//! How `secha run` keeps its save, and what it does when that is tampered with.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout};

use secha::{Fight, Lang};
use serde_json::Value;

use crate::Desk;

struct Run {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Run {
    /// Saves in `a.fight`, and has wounded Ann down to 9.
    fn start(desk: &Desk) -> Self {
        let mut child = desk.command("run duel.ron --save a.fight --json").spawn().unwrap();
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
    let desk = Desk::new();
    let run = Run::start(&desk);
    fs::remove_file(desk.path("a.fight")).unwrap();
    assert_eq!(run.end().0, Some(0));
    assert_eq!(anns_hp(&desk.path("a.fight")), 9);
}

#[cfg(unix)]
#[test]
fn a_deleted_save_is_written_again_when_a_signal_ends_the_program() {
    let desk = Desk::new();
    let mut run = Run::start(&desk);
    fs::remove_file(desk.path("a.fight")).unwrap();
    let _kept_open = run.child.stdin.take();
    std::process::Command::new("kill").arg(run.child.id().to_string()).status().unwrap();
    assert_eq!(run.end().0, None);
    assert_eq!(anns_hp(&desk.path("a.fight")), 9);
}

#[test]
fn a_fight_whose_file_is_taken_says_once_where_it_went_and_ends_with_status_1() {
    let desk = Desk::new();
    let mut run = Run::start(&desk);
    fs::write(desk.path("a.fight"), "Dear diary").unwrap();
    assert!(run.send("damage 1 ann")["unsaved"].as_str().unwrap().contains("a-1.fight"));
    run.send("damage 1 ann");
    let (status, errors) = run.end();
    assert_eq!((status, errors.matches("a-1.fight").count()), (Some(1), 1), "{errors}");
    assert_eq!(anns_hp(&desk.path("a-1.fight")), 7);
    assert_eq!(fs::read(desk.path("a.fight")).unwrap(), b"Dear diary");
}

#[test]
fn each_answer_comes_at_once_and_is_saved_by_then() {
    let desk = Desk::new();
    let mut child = desk.command("run duel.ron --json --save a.fight").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    answers.next().unwrap().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "damage 2 ann").unwrap();
    assert!(answers.next().unwrap().unwrap().contains(r#""hp":8"#));
    assert!(desk.secha("run a.fight", "", 1).errors.contains("another copy"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(desk.secha("run a.fight --json", "", 0).json()[0]["fighters"][0]["hp"], 8);
}

#[test]
fn a_save_goes_on_without_its_encounter_and_is_never_overwritten() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save kept", "attack boar\n+\n", 0);
    assert!(desk.secha("run duel.ron --save kept", "", 1).errors.contains("exists already"));
    fs::remove_file(desk.path("duel.ron")).unwrap();
    assert!(desk.secha("run kept", "pass\n6\n", 0).out.contains("Victory: Town"));
    assert!(desk.secha("check kept", "", 0).out.contains("a saved fight"));
}

#[test]
fn a_fight_that_cannot_be_saved_goes_on_with_one_warning() {
    let run = Desk::new().secha("run duel.ron --json --save duel.ron/a.fight", "interact\n", 1);
    assert_eq!(run.errors.matches("NOT SAVED").count(), 1);
    assert!(run.json()[1]["error"].is_null());
    assert!(
        run.json()[1]["unsaved"].as_str().unwrap().contains("where a folder should be"),
        "{run:?}"
    );
}

#[test]
fn other_modes_on_reopening_leave_undo_and_redo_as_they_were() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "damage 1 ann\ndamage 2 ann\nundo\n", 0);
    desk.secha("run a.fight --dice ask", "", 0);
    let call = desk.secha("run a.fight", "redo\nundo\nundo\nskip\nattack ann\n", 0);
    assert!(call.out.contains("Done again: Ann takes 2 damage"), "{call:?}");
    assert!(call.out.ends_with("Boar rolls d20 to hit: 11 or more\n"), "{call:?}");
}
