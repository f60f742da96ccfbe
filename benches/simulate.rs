//! How fast `secha simulate` plays, beside a hard-coded fight:
//! `cargo bench --profile dist --bench simulate`.
//!
//! `ARENA` may hold the command of another simulator to run in the same turns. It has to print
//! `attacks/s` and a number, as `limit.rs` does.
//!
//! `RELEASED` may hold the path of the binary of commit 6e08679. Both then play the plain fight and
//! that commit's examples, which are taken from git.
//!
//! Under `cargo test` every run is cut short, and the figures mean nothing.

mod common;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Something to time, which gives its speed.
type Contender<'a> = &'a dyn Fn() -> Result<f64>;

const SECHA: &str = env!("CARGO_BIN_EXE_secha");
const TURNS: usize = 7;
const EXAMPLES: [&str; 6] = ["ford", "ambush", "vigil", "summoner", "duel", "three-sides"];
/// What the examples include.
const INCLUDES: [&str; 3] = ["party", "bestiary", "common"];
const RELEASE: &str = "6e08679";

/// Cargo passes `--bench` to a benchmark that it runs as one, whatever the profile.
fn is_measuring() -> bool {
    env::args().any(|argument| argument == "--bench")
}

fn planned(fights: u64) -> u64 {
    if is_measuring() { fights } else { fights.div_ceil(1_000) }
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Pinned to the first core, where the system has `taskset`.
fn on_one_core(program: impl AsRef<Path>) -> Command {
    let mut pinned = Command::new("taskset");
    pinned.args(["-c", "0"]);
    if output_of(Command::new("taskset").args(["-c", "0", "true"])).is_err() {
        return Command::new(program.as_ref());
    }
    pinned.arg(program.as_ref());
    pinned
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn number_after(label: &str, text: &str) -> Result<f64> {
    let word = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(word.ok_or_else(|| format!("no `{label}` in: {text}"))?.parse()?)
}

fn simulation(mut secha: Command, file: &Path, fights: u64, threads: usize) -> Command {
    secha.arg("simulate").arg(file).args(["--json", "--seed", "1"]);
    secha.args(["--fights", &planned(fights).to_string(), "--threads", &threads.to_string()]);
    secha
}

/// What one run of `secha simulate` reported.
struct Played {
    mean_rounds: f64,
    attacks_a_fight: f64,
    attacks_a_second: f64,
    fights_a_second: f64,
}

fn play(file: &Path, fights: u64, threads: usize) -> Result<Played> {
    play_with(Path::new(SECHA), file, fights, threads)
}

fn play_with(binary: &Path, file: &Path, fights: u64, threads: usize) -> Result<Played> {
    let secha = if threads == 1 { on_one_core(binary) } else { Command::new(binary) };
    let json: Value = output_of(&mut simulation(secha, file, fights, threads))?.parse()?;
    let fights = planned(fights);
    let figure = |key: &str| json[key].as_f64().ok_or_else(|| format!("no `{key}` in: {json}"));
    assert_eq!((figure("fights")?, figure("unfinished")?), (fights as f64, 0.0));
    Ok(Played {
        mean_rounds: figure("mean_rounds")?,
        attacks_a_fight: figure("attacks")? / fights as f64,
        attacks_a_second: figure("attacks")? / figure("seconds")?,
        fights_a_second: fights as f64 / figure("seconds")?,
    })
}

fn assert_is_the_plain_fight(mean_rounds: f64, attacks_a_fight: f64) {
    let slack = if is_measuring() { 1.0 } else { 30.0 };
    assert!((mean_rounds - 8.78).abs() < 0.015 * slack, "{mean_rounds} rounds");
    assert!((attacks_a_fight - 41.3).abs() < 0.1 * slack, "{attacks_a_fight} attacks a fight");
}

/// Runs the contenders in turn, so that noise falls on all alike, and gives each one's median.
fn medians(contenders: &[Contender<'_>]) -> Result<Vec<f64>> {
    let mut speeds = vec![Vec::new(); contenders.len()];
    for _ in 0..TURNS {
        for (contender, speeds) in contenders.iter().zip(&mut speeds) {
            speeds.push(contender()?);
        }
    }
    Ok(speeds.iter_mut().map(|speeds| common::median(speeds)).collect())
}

fn verdict(holds: bool) -> &'static str {
    if holds { "met" } else { "MISSED" }
}

fn against_the_limit(folder: &Path) -> Result<()> {
    let limit = folder.join("limit");
    let mut rustc = Command::new("rustc");
    output_of(rustc.arg("-O").arg(in_project("benches/limit.rs")).arg("-o").arg(&limit))?;
    let run_limit = || {
        let said = output_of(on_one_core(&limit).arg("3000000"))?;
        let rounds = number_after("mean rounds", &said)?;
        assert_is_the_plain_fight(rounds, number_after("attacks/fight", &said)?);
        number_after("attacks/s", &said)
    };
    let run_secha = |threads: usize| {
        let played = play(&in_project("benches/plain.ron"), 500_000 * threads as u64, threads)?;
        assert_is_the_plain_fight(played.mean_rounds, played.attacks_a_fight);
        Ok(played.attacks_a_second)
    };
    let arena = env::var("ARENA").unwrap_or_default();
    let run_arena = || {
        let mut words = arena.split_whitespace();
        let Some(program) = words.next() else { return Ok(0.0) };
        number_after("attacks/s", &output_of(on_one_core(program).args(words))?)
    };
    let speeds = medians(&[&run_limit, &|| run_secha(1), &|| run_secha(2), &run_arena])?;
    let [limit, one, two, arena] = speeds[..] else { return Err("a contender is missing".into()) };

    let row = |name: &str, speed: f64, ratio: String| {
        println!("  {name:<20}{:>7.1} M attacks/s   {ratio}", speed / 1e6);
    };
    println!("plain.ron, medians of {TURNS} runs in turn");
    row("the limit", limit, String::new());
    let floor = verdict(limit / one <= 12.0);
    row("secha, 1 thread", one, format!("limit ÷ {:.1} (floor of ÷ 12: {floor})", limit / one));
    let scales = verdict(two / one >= 1.7);
    row("secha, 2 threads", two, format!("{:.2} × 1 thread (1.7: {scales})", two / one));
    if arena > 0.0 {
        let ratios = format!("limit ÷ {:.1}; secha is {:.2} × this", limit / arena, one / arena);
        row("Arena", arena, ratios);
    }
    Ok(())
}

fn by_crowd(folder: &Path) -> Result<()> {
    let plain = fs::read_to_string(in_project("benches/plain.ron"))?;
    let crowd = |fighters: u64, fights| {
        let file = folder.join("crowd.ron");
        fs::write(&file, plain.replace("count: 4", &format!("count: {}", fighters / 2)))?;
        Ok(play(&file, fights, 1)?.attacks_a_second)
    };
    let speeds = medians(&[&|| crowd(8, 100_000), &|| crowd(80, 5000), &|| crowd(800, 100)])?;
    println!("The cost of an attack");
    for (fighters, speed) in [8, 80, 800].into_iter().zip(&speeds) {
        let times = speeds[0] / speed;
        println!("  {fighters:>4} fighters{:>14.0} ns   {times:.1} ×", 1e9 / speed);
        let is_in_step = times <= f64::from(fighters / 8);
        assert!(is_in_step || !is_measuring(), "it grows faster than the crowd");
    }
    Ok(())
}

/// In MiB; `None` where the system does not tell.
fn peak_memory(fights: u64) -> Result<Option<f64>> {
    let mut run = simulation(Command::new(SECHA), &in_project("benches/plain.ron"), fights, 2);
    let mut child = run.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        peak = common::peak_mib(child.id()).or(peak);
        thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait()?.success());
    Ok(peak)
}

fn memory() -> Result<()> {
    let Some((few, many)) = peak_memory(20_000)?.zip(peak_memory(2_000_000)?) else {
        return Ok(());
    };
    println!("Peak memory");
    println!("     20,000 fights{few:>9.1} MiB");
    println!("  2,000,000 fights{many:>9.1} MiB");
    assert!(many < few + 1.0 || !is_measuring(), "memory grows with the number of fights");
    Ok(())
}

fn examples() -> Result<()> {
    println!("The examples, 1 thread");
    for name in EXAMPLES {
        let played = play(&in_project(&format!("assets/en/{name}.ron")), 10_000, 1)?;
        println!("  {name:<14}{:>13.0} fights/s", played.fights_a_second);
    }
    Ok(())
}

fn against_the_release(folder: &Path) -> Result<()> {
    let Some(released) = env::var_os("RELEASED").map(PathBuf::from) else { return Ok(()) };
    for name in EXAMPLES.iter().chain(&INCLUDES) {
        let mut git = Command::new("git");
        git.current_dir(in_project("")).arg("show").arg(format!("{RELEASE}:assets/en/{name}.ron"));
        fs::write(folder.join(format!("{name}.ron")), output_of(&mut git)?)?;
    }
    let compare = |name: &str, file: &Path, fights, aim: f64| -> Result<()> {
        let speed = |binary: &Path| Ok(play_with(binary, file, fights, 1)?.fights_a_second);
        let speeds = medians(&[&|| speed(&released), &|| speed(Path::new(SECHA))])?;
        let [theirs, ours] = speeds[..] else { return Err("a contender is missing".into()) };
        let times = ours / theirs;
        let ratio = format!("{times:.2} × its {theirs:.0} ({aim}: {})", verdict(times >= aim));
        println!("  {name:<14}{ours:>13.0} fights/s   {ratio}");
        Ok(())
    };
    println!("Beside {RELEASE}, on its examples, 1 thread, medians of {TURNS} runs in turn");
    compare("plain", &in_project("benches/plain.ron"), 100_000, 1.5)?;
    for name in EXAMPLES {
        compare(name, &folder.join(format!("{name}.ron")), 10_000, 1.0)?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    against_the_limit(folder.path())?;
    by_crowd(folder.path())?;
    memory()?;
    against_the_release(folder.path())?;
    examples()
}
