//! What a long fight costs to play and to reopen: `cargo bench --profile dist --bench reopen`.

mod common;

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use common::{median, ms};
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const INPUTS: usize = 10_000;
const FIGHTERS: usize = 50;
/// One input is too quick to time, so the median of this many around it stands for it.
const WINDOW: usize = 200;
const RUNS: usize = 7;

/// Everyone bears effects that tick, and nobody falls.
const ENCOUNTER: &str = r#"(
    sides: [
        (name: "Red", members: [(creature: "Guard", count: 25, together: false)]),
        (name: "Blue", members: [(creature: "Guard", count: 25, together: false)]),
    ],
    creatures: [(name: "Guard", hp: 100000, shield: true, abilities: ["Hex"],
        items: {"Salve": 99}, effects: {"Renewal": None},
        weapons: [(name: "Barb", damage: "2d6", on_hit: [Apply("Poison", 3)])])],
    abilities: [(name: "Hex", kind: Magic, target: Enemy, up_to: 2, cooldown: 2,
        does: [Damage("3d6"), Apply("Weakness", 2)])],
    items: [(name: "Salve", kind: Potion, does: [Heal("2d4")])],
    effects: [
        (name: "Poison", each_turn: [Damage("1d4")]),
        (name: "Renewal", each_turn: [Heal("1d4")]),
        (name: "Weakness", bonus: (attack: -2)),
    ],
)"#;

/// A running `secha run --json`.
struct Run {
    child: Child,
    answers: BufReader<ChildStdout>,
    answer: String,
}

impl Run {
    fn open(folder: &Path, arguments: &[&str]) -> Result<Self> {
        let mut child = Command::new(env!("CARGO_BIN_EXE_secha"))
            .current_dir(folder)
            .args(["run", "--json", "--lang", "en"])
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let answers = BufReader::with_capacity(1 << 16, child.stdout.take().ok_or("no output")?);
        let mut run = Self { child, answers, answer: String::new() };
        run.answers.read_line(&mut run.answer)?;
        Ok(run)
    }

    /// The milliseconds until the answer, by which the input has been saved.
    fn give(&mut self, line: &str) -> Result<f64> {
        let start = Instant::now();
        self.child.stdin.as_mut().ok_or("no input")?.write_all(line.as_bytes())?;
        self.answer.clear();
        self.answers.read_line(&mut self.answer)?;
        assert!(self.answer.starts_with(r#"{"error":null"#), "{}", self.answer);
        Ok(ms(start.elapsed()))
    }

    fn close(mut self) -> Result<Value> {
        assert!(self.child.wait()?.success());
        Ok(serde_json::from_str(&self.answer)?)
    }
}

fn parse_untyped(save: &Path) -> Result<f64> {
    let start = Instant::now();
    for line in fs::read_to_string(save)?.lines() {
        black_box(serde_json::from_str::<Value>(line)?);
    }
    Ok(ms(start.elapsed()))
}

/// Plays a long fight and a short one, and returns the long one's last state.
fn play(folder: &Path, dice: &str, save: &str) -> Result<Value> {
    let start = |save| Run::open(folder, &["long.ron", "--seed=1", "--dice", dice, "--save", save]);
    let short_save = format!("short-{save}");
    let mut long = start(save)?;
    let mut short = start(&short_save)?;
    for _ in 0..INPUTS - WINDOW {
        long.give("auto\n")?;
    }
    // Taken in turns, so that the machine's other work weighs on both alike.
    let mut early = Vec::new();
    let mut late = Vec::new();
    for _ in 0..WINDOW {
        early.push(short.give("auto\n")?);
        late.push(long.give("auto\n")?);
    }
    let early = median(&mut early);
    let late = median(&mut late);
    let growth = late / early;
    println!("  an input: {early:.3} ms early, {late:.3} ms late, {growth:.2} ×");
    assert!(growth <= 2.0);
    short.close()?;
    long.close()
}

fn reopen(folder: &Path, save: &str, expected: &Value) -> Result<()> {
    let mut times = Vec::new();
    let mut baselines = Vec::new();
    let mut peak_mib = 0_f64;
    for _ in 0..RUNS {
        let start = Instant::now();
        let run = Run::open(folder, &[save])?;
        times.push(ms(start.elapsed()));
        peak_mib = peak_mib.max(common::peak_mib(run.child.id()).unwrap_or(0.0));
        let state = run.close()?;
        for field in ["round", "prompt", "order", "fighters"] {
            assert_eq!(state[field], expected[field]);
        }
        baselines.push(parse_untyped(&folder.join(save))?);
    }
    let time = median(&mut times);
    let kib = folder.join(save).metadata()?.len() / 1024;
    let ratio = time / median(&mut baselines);
    println!("  reopening {kib} KiB: {time:.1} ms, {ratio:.2} × untyped JSON, {peak_mib:.0} MiB");
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("long.ron"), ENCOUNTER)?;
    for dice in ["ask", "auto"] {
        println!("{INPUTS} inputs among {FIGHTERS} fighters, --dice {dice}");
        let save = format!("{dice}.fight");
        let state = play(folder.path(), dice, &save)?;
        assert_eq!(state["fighters"].as_array().map(Vec::len), Some(FIGHTERS));
        assert!(state["winner"].is_null() && state["fighters"].to_string().contains("Poison"));
        reopen(folder.path(), &save, &state)?;
    }
    Ok(())
}
