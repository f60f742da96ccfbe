//! `secha watch --web` with no terminal, on loopback.
#![allow(clippy::unwrap_used, reason = "the helpers of tests may fail as the tests do")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

/// A program that is ended however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn secha(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_secha"));
    command.current_dir(folder).env("XDG_STATE_HOME", folder.join("state"));
    command.args(arguments.split_whitespace()).arg("--lang=en");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Starts a fight of Ann against this foe, and plays these commands in it.
fn run(folder: &Path, foe: &str, commands: &str) {
    let fight = format!(
        r#"(sides: [(name: "A", players: true, members: ["Ann"]), (name: "B", unaware: true, members: ["{foe}"])],
            creatures: [(name: "Ann", hp: 10), (name: "{foe}", hp: 7)])"#
    );
    fs::write(folder.join("e.ron"), fight).unwrap();
    let mut child = secha(folder, &format!("run e.ron --save {foe}.fight")).spawn().unwrap();
    child.stdin.take().unwrap().write_all(commands.as_bytes()).unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn it_stays_with_the_fight_that_is_played_whatever_the_files_dates() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    run(folder, "Boar", "skip\n");
    run(folder, "Dragon", "");
    let mut watch = Running(secha(folder, "watch --web 127.0.0.1:0").spawn().unwrap());
    let said = BufReader::new(watch.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (host, path) = said.split_once("http://").unwrap().1.split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    write!(stream, "GET /{path}events HTTP/1.0\r\n\r\n").unwrap();
    let lines = BufReader::new(stream).lines().map(Result::unwrap).take(100);
    let mut views = lines.filter(|line| line.contains("Ann"));

    assert!(views.next().unwrap().contains("Boar"));
    run(folder, "Lich", "");
    run(folder, "Wolf", "skip\n");
    assert!(views.next().unwrap().contains("Wolf"));
}

#[test]
fn a_save_in_the_place_of_the_address_is_named_as_the_mistake() {
    let folder = TempDir::new().unwrap();
    let output = secha(folder.path(), "watch --web a.fight").output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(complaint.contains(r#""a.fight" is not an address"#), "{complaint}");
}
