//! A long campaign beside a short one: `cargo bench --profile dist --bench campaign`.
//!
//! Both are played by the real binary. `FIGHTS` sets the long one's length.
#![allow(clippy::unwrap_used)]

mod common;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use common::terminal::pty::{Pty, secha};
use common::terminal::{QUIET, settle, time_key};
use common::{median, ms, peak_mib};

const FEW: usize = 3;
const MANY: usize = 3_000;
const STARTS: usize = 41;
/// The end of the hint line, which is drawn last.
const READY: &str = "h history";

fn call(folder: &Path, arguments: &[&str], input: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_secha"));
    command.args(arguments).arg("--lang=en").current_dir(folder).env("XDG_STATE_HOME", folder);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
}

fn play(folder: &Path, fights: usize) {
    fs::create_dir(folder).unwrap();
    call(folder, &["new", "game"], "");
    for _ in 0..fights {
        let commands = "rest\ndamage 3 ratibor\ngive gold 1 lada\nend heroes\n";
        call(folder, &["run", "game/encounter.ron", "--campaign"], commands);
    }
}

/// Up to the first frame, which has the party in it. The estimates of danger come later.
fn start(folder: &Path, fights: usize) -> (Pty, f64) {
    let started = Instant::now();
    let mut pty = Pty::start(secha(folder, &["game"]), 120, 40);
    let mut drawn = started;
    while !pty.screen().contents().contains(READY) {
        drawn = pty.read(common::terminal::PATIENCE).unwrap();
    }
    assert!(
        pty.screen().contents().contains(&format!("gold ×{fights}")),
        "{}",
        pty.screen().contents()
    );
    (pty, ms(drawn - started))
}

fn main() {
    let many = env::var("FIGHTS").map_or(MANY, |fights| fights.parse().unwrap());
    let disk = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let campaigns = [FEW, many].map(|fights| (disk.path().join(fights.to_string()), fights));
    campaigns.iter().for_each(|(folder, fights)| play(folder, *fights));

    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..STARTS {
        for ((folder, fights), times) in campaigns.iter().zip(&mut times) {
            times.push(start(folder, *fights).1);
        }
    }
    let [few, long] = times.map(|mut times| median(&mut times));
    println!(
        "first frame, {FEW} fights: {few:.2} ms; {many} fights: {long:.2} ms, × {:.2}",
        long / few
    );

    let (mut pty, _) = start(&campaigns[1].0, many);
    settle(&mut pty, 100 * QUIET);
    let memory = |pty: &Pty| peak_mib(pty.child.process_id().unwrap()).unwrap_or(f64::NAN);
    println!("peak memory at the home screen: {:.1} MiB", memory(&pty));
    let history = time_key(&mut pty, "h", QUIET).ms();
    println!("the whole history: {history:.0} ms, peak memory {:.1} MiB", memory(&pty));
}
