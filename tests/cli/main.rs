//! The real program, without a terminal.

#![allow(clippy::unwrap_used, reason = "the helpers of tests may fail as the tests do")]

mod arguments;
mod campaign;
mod carry;
mod files;
mod import;
mod log;
mod run;
mod saves;
mod simulate;
mod watch;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const DUEL: &str = r#"(
    name: "Duel",
    sides: [(name: "Town", players: true, members: ["Ann"]),
            (name: "Wild", unaware: true, members: ["Boar"])],
    creatures: [(name: "Ann", hp: 10, weapons: [(name: "Spear", damage: "1d6+1")]),
                (name: "Boar", hp: 7, weapons: [(name: "Tusks", damage: 3)])],
)"#;

/// A folder to work in, with `duel.ron` in it.
struct Desk(TempDir);

#[derive(Debug, PartialEq)]
struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::write(desk.path("duel.ron"), DUEL).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_secha"));
        command.current_dir(&self.0).env("XDG_STATE_HOME", self.path("state"));
        if !arguments.contains("--lang") {
            command.arg("--lang=en");
        }
        command.args(arguments.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    #[track_caller]
    fn secha(&self, arguments: &str, input: impl AsRef<[u8]>, status: i32) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        // The program may rightly end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        let outcome = Outcome { status: output.status.code().unwrap(), out, errors };
        assert_eq!(outcome.status, status, "{arguments}: {outcome:#?}");
        outcome
    }
}

impl Outcome {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
