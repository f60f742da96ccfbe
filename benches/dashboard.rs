//! The real binary in a pseudo-terminal, saving included: `cargo bench --profile dist --bench dashboard`.
//!
//! With `PEER` set to the path of a `dnd-combat-tracker` binary, that is measured in the same turns.
#![allow(clippy::unwrap_used)]

mod common;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use common::median;
use common::terminal::pty::{Pty, secha};
use common::terminal::{QUIET, settle, time_frame, time_key};
use portable_pty::CommandBuilder;

const SIZE: (u16, u16) = (120, 40);
const STARTS: usize = 101;
const KEYS: usize = 300;
const IDLE: Duration = Duration::from_secs(5);

/// Every Enter is one whole attack: a roll, a dodge, damage, and the next fighter's turn. Every
/// tenth fighter of a side of ten or more is hidden, and stays so: it may not act.
fn encounter(fighters: usize, effects: &str) -> String {
    let side = |name| {
        let hidden = fighters / 20;
        let seen = fighters / 2 - hidden;
        let spies = format!(r#"(creature: "Spy", count: {hidden}, hidden: true)"#);
        let spies = if hidden > 0 { spies } else { String::new() };
        format!(
            r#"(name: "{name}", members: [(creature: "Soldier", count: {seen}, together: false), {spies}])"#
        )
    };
    format!(
        r#"(creatures: [(name: "Soldier", hp: 90000, forbids: [Counter], effects: {{{effects}}},
              weapons: [(name: "Sword", damage: "1d8+2")], items: {{"Salve": 1}}),
              (name: "Spy", hp: 90000, forbids: [Action, Counter], effects: {{{effects}}})],
            items: [(name: "Salve", kind: Potion, does: [Heal(5)])],
            effects: [(name: "Bleeding", each_turn: [Damage(1)])], sides: [{}, {}])"#,
        side("A"),
        side("B"),
    )
}

fn start(command: CommandBuilder) -> (Pty, f64) {
    let started = Instant::now();
    let mut pty = Pty::start(command, SIZE.0, SIZE.1);
    let first_frame = time_frame(&mut pty, started, QUIET).ms();
    (pty, first_frame)
}

/// Each contender's median, from `count` turns in which they all run.
fn in_turn<T>(contenders: &mut [T], count: usize, measure: impl Fn(&mut T) -> f64) -> Vec<f64> {
    let turns: Vec<Vec<f64>> =
        (0..count).map(|_| contenders.iter_mut().map(&measure).collect()).collect();
    (0..contenders.len())
        .map(|place| median(&mut Vec::from_iter(turns.iter().map(|turn| turn[place]))))
        .collect()
}

/// Of all its threads.
fn cpu_ms(pty: &Pty) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", pty.child.process_id().unwrap())).unwrap();
    let spent =
        threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
    spent.map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6).sum()
}

fn report(what: &str, unit: &str, figures: &[f64]) {
    let beside = figures
        .get(1)
        .map(|peer| format!("{peer:>9.3} {unit:<4} for the peer: × {:.2}", figures[0] / peer));
    println!("{what:<30}{:>9.3} {unit:<4}{}", figures[0], beside.unwrap_or_default());
}

fn peer(folder: &Path) -> Option<CommandBuilder> {
    let mut command = CommandBuilder::new(env::var_os("PEER")?);
    command.cwd(folder);
    Some(command)
}

/// The peer starts empty, as the home screen does. A fight is also loaded and saved before its frame.
fn first_frames(folder: &Path) {
    let empty = folder.join("empty");
    fs::create_dir(&empty).unwrap();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/ru/ford.ron");
    let open_and_quit = |command: &mut CommandBuilder| {
        let (mut pty, first_frame) = start(command.clone());
        pty.send("q");
        assert_eq!(pty.finish(), 0);
        first_frame
    };
    for (what, command) in [
        ("first frame, home screen", secha(&empty, &[])),
        ("first frame, 8 fighters", secha(folder, &["plain.ron", "--dice", "auto"])),
        ("first frame, with a bestiary", secha(folder, &[example, "--lang", "ru"])),
    ] {
        let mut commands: Vec<_> = [command].into_iter().chain(peer(folder)).collect();
        report(what, "ms", &in_turn(&mut commands, STARTS, open_and_quit));
    }
}

/// Secha with these arguments and then the peer, each among 8 fighters, with its key for a turn.
fn fights(folder: &Path, arguments: &[&str], key: &'static str) -> Vec<(Pty, &'static str)> {
    let own = start(secha(folder, &[arguments, &["--dice", "auto"]].concat())).0;
    let peer = peer(folder).map(|command| {
        let mut peer = start(command).0;
        for number in 1..=8 {
            peer.send(&format!("aSoldier {number}\r{number}\r20\r10\rn\r"));
        }
        peer.wait_for("Soldier 8");
        settle(&mut peer, QUIET);
        (peer, "n")
    });
    [(own, key)].into_iter().chain(peer).collect()
}

/// The peer's key only moves on to the next turn, which is what `s` does. It saves nothing.
fn keys(folder: &Path) {
    let mut running = Vec::new();
    for (what, arguments, own_key) in [
        ("key, the next turn", &["plain.ron", "--save", "turns.fight"][..], "s"),
        ("key, a whole attack", &["plain.ron", "--save", "attacks.fight"], "\r"),
        ("key, with effects, in Russian", &["8.ron", "--save", "ru.fight", "--lang", "ru"], "\r"),
    ] {
        running.clear();
        running = fights(folder, arguments, own_key);
        report(
            what,
            "ms",
            &in_turn(&mut running, KEYS, |(pty, next)| time_key(pty, next, QUIET).ms()),
        );
        let header = running[0].0.screen().rows(0, SIZE.0).next().unwrap();
        assert!(header.contains(&format!(" {} ", KEYS / 8 + 1)), "{header}");
    }
    let peak = |(pty, _): &(Pty, _)| common::peak_mib(pty.child.process_id().unwrap()).unwrap();
    report("peak memory", "MiB", &running.iter().map(peak).collect::<Vec<_>>());

    std::thread::sleep(Duration::from_secs(1));
    let before: Vec<_> = running.iter().map(|(pty, _)| cpu_ms(pty)).collect();
    std::thread::sleep(IDLE);
    let idle = running
        .iter()
        .zip(before)
        .map(|((pty, _), before)| (cpu_ms(pty) - before) / IDLE.as_millis() as f64 * 100.0);
    report("CPU when idle", "%", &idle.collect::<Vec<_>>());
}

fn crowd_against_few(folder: &Path) {
    let mut run = Command::new(env!("CARGO_BIN_EXE_secha"));
    run.current_dir(folder).args([
        "run",
        "500.ron",
        "--dice",
        "auto",
        "--defence",
        "auto",
        "--save",
        "500.fight",
    ]);
    let mut run = run
        .stdin(Stdio::piped())
        .stdout(fs::File::create(folder.join("log")).unwrap())
        .spawn()
        .unwrap();
    run.stdin.take().unwrap().write_all("auto\n".repeat(4_000).as_bytes()).unwrap();
    assert!(run.wait().unwrap().success());
    let lines = fs::read_to_string(folder.join("log"))
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with('?'))
        .count();
    assert!(lines >= 10_000, "{lines}");

    let mut reopen = Command::new(env!("CARGO_BIN_EXE_secha"));
    let state = reopen
        .current_dir(folder)
        .env("XDG_STATE_HOME", folder)
        .args(["run", "500.fight", "--json"])
        .output()
        .unwrap();
    let hidden = String::from_utf8_lossy(&state.stdout).matches(r#""hidden":true"#).count();
    assert!(hidden > 0);

    let few = secha(folder, &["8.ron", "--dice", "auto", "--save", "8.fight"]);
    let mut running = [few, secha(folder, &["500.fight"])].map(|command| start(command).0);
    let costs = in_turn(&mut running, KEYS, |pty| time_key(pty, "\r", QUIET).ms());
    println!(
        "key to frame, 500 fighters ({hidden} hidden) and {lines} lines of log: {:.3} ms, × {:.2} of 8",
        costs[1],
        costs[1] / costs[0]
    );
    println!(
        "peak memory with them: {:.1} MiB",
        common::peak_mib(running[1].child.process_id().unwrap()).unwrap()
    );
}

fn main() {
    if !cfg!(target_os = "linux") {
        return println!("This benchmark reads /proc, which only Linux has.");
    }
    // Beside the build rather than in memory, so that saving costs what it does on a real disk.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for fighters in [8, 500] {
        fs::write(
            folder.path().join(format!("{fighters}.ron")),
            encounter(fighters, r#""Bleeding": 9000"#),
        )
        .unwrap();
    }
    // The peer's creatures bear no effects either.
    fs::write(folder.path().join("plain.ron"), encounter(8, "")).unwrap();
    first_frames(folder.path());
    keys(folder.path());
    crowd_against_few(folder.path());
}
