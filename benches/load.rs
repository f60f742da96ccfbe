//! How long `secha check` takes and how much memory it needs: `cargo bench --profile dist --bench load`.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MIB: usize = 1 << 20;
const RUNS: usize = 5;

/// The median time and the highest memory of several runs.
struct Cost {
    ms: f64,
    /// 0 where the system does not tell.
    peak_mib: f64,
}

struct Bench<'a> {
    folder: &'a Path,
    /// The milliseconds for an empty file, which is that of starting the program.
    baseline: Option<f64>,
}

impl Bench<'_> {
    /// Checks `text`, and makes sure of the exit status and of some words in the answer.
    fn check(&mut self, title: &str, text: &str, status: i32, words: &str) -> Result<Cost> {
        let path = self.folder.join("file.ron");
        let log = self.folder.join("log");
        fs::write(&path, text)?;
        let mut times = Vec::new();
        let mut peak_mib = 0_f64;
        for _ in 0..RUNS {
            let output = File::create(&log)?;
            let mut command = Command::new(env!("CARGO_BIN_EXE_secha"));
            command.arg("check").arg(&path).args(["--lang", "en"]);
            let start = Instant::now();
            let mut child = command.stdout(output.try_clone()?).stderr(output).spawn()?;
            while child.try_wait()?.is_none() {
                peak_mib = peak_mib.max(common::peak_mib(child.id()).unwrap_or(0.0));
                thread::sleep(Duration::from_micros(200));
            }
            times.push(common::ms(start.elapsed()));
            assert_eq!(child.wait()?.code(), Some(status), "{title}");
            assert!(fs::read_to_string(&log)?.contains(words), "{title}: no `{words}`");
        }
        let ms = common::median(&mut times);
        let ratio = ms / *self.baseline.get_or_insert(ms);
        let kib = text.len() / 1024;
        println!("{title:<36}{kib:>7} KiB{ms:>9.1} ms{ratio:>8.1} × empty{peak_mib:>6.0} MiB");
        Ok(Cost { ms, peak_mib })
    }
}

/// Creatures that each have the ability `ability`, and after them `last`.
fn bestiary(creatures: usize, ability: &str, last: &str) -> String {
    let creature = |n| {
        format!(
            r#"    (name: "Зверь {n}", hp: 14, shield: true, bonus: (dodge: 2), abilities: ["{ability}"],
     weapons: [(name: "Клыки", damage: "2d6+1", on_hit: [Apply("Яд", 2)])], items: {{"Отвар": 1}}),
"#
        )
    };
    let creatures: String = (0..creatures).map(creature).collect();
    format!(
        r#"(abilities: [(name: "Рёв", kind: Racial)], items: [(name: "Отвар", kind: Potion)],
effects: [(name: "Яд", each_turn: [Damage(1)])], creatures: [
{creatures}{last}])"#
    )
}

fn fight(members: &str) -> String {
    let start = r#"(creatures: [(name: "A", hp: 1)], sides: [(name: "X", members: ["A"]),"#;
    format!(r#"{start} (name: "Y", members: [{members}])])"#)
}

/// For each limit, a file that passes it, and the figure that the refusal names.
fn past_limits(folder: &Path) -> Result<Vec<(&'static str, String, &'static str)>> {
    for link in 0..300 {
        fs::write(
            folder.join(format!("{link}.ron")),
            format!(r#"(include: ["{}.ron"])"#, link + 1),
        )?;
    }
    // The error comes last in a file of nearly the greatest size.
    let after_many = |last: &str| bestiary(78_000, "Рёв", last);
    let weapon = |dice| format!(r#"(name: "Z", hp: 1, weapons: [(name: "W", damage: "{dice}")])"#);
    let owner = r#"(name: "Z", hp: 1, helpers: [(creature: "Z")])"#;
    let side = r#"members: [(creature: "Z", count: 2000)]"#;
    let sides = format!(r#"(sides: [(name: "X", {side}), (name: "Y", {side})],"#);
    fs::write(folder.join("late.ron"), " ".repeat(2 * MIB))?;
    let include = r#"(include: ["late.ron"],"#;
    Ok(vec![
        ("64 MiB", " ".repeat(64 * MIB), "16 MiB"),
        ("300 files", r#"(include: ["0.ron"])"#.to_owned(), "256"),
        ("a count of 1,000,000", fight(r#"(creature: "A", count: 1000000)"#), "5000"),
        ("4,000,000 members", fight(&r#""A","#.repeat(4_000_000)), "5000"),
        ("a name of 15 MiB", format!(r#"(name: "{}")"#, "x".repeat(15 * MIB)), "200"),
        ("101 dice, in a full file", after_many(&weapon("101d6")), "100"),
        ("1,001 sides, in a full file", after_many(&weapon("1d1001")), "1000"),
        ("1,000,001 hp, in a full file", after_many(r#"(name: "Z", hp: 1000001)"#), "1000000"),
        ("helpers, in a full file", after_many(owner).replacen('(', &sides, 1), "5000"),
        ("a late include of 2 MiB", after_many("").replacen('(', include, 1), "16 MiB"),
    ])
}

/// Files of 15 MiB in which every record is faulty.
fn faulty_throughout() -> Vec<(&'static str, String)> {
    let list = |start: &str, entry: &str, end: &str| {
        format!("({start}[{}]{end})", entry.repeat(15 * MIB / entry.len()))
    };
    vec![
        ("missing commas", list("creatures: ", r#"(name: "A" hp: 1),"#, "")),
        ("unknown fields", list("creatures: ", r#"(name: "A", hq: 1),"#, "")),
        ("empty rows", list("rules: (table: ", "(),", ")")),
        ("unknown names", bestiary(78_000, "Рык", "")),
        ("one name for all", list("creatures: ", r#"(name: "A", hp: 1),"#, "")),
    ]
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut bench = Bench { folder: folder.path(), baseline: None };
    bench.check("an empty file", "()", 0, "nothing")?;
    let small = bench.check("1,000 creatures", &bestiary(1_000, "Рёв", ""), 0, "1000 creatures")?;
    let large =
        bench.check("10,000 creatures", &bestiary(10_000, "Рёв", ""), 0, "10000 creatures")?;
    let on_one_line = bestiary(10_000, "Рык", "").replace('\n', " ");
    bench.check("10,000 errors on one line", &on_one_line, 1, "unknown ability")?;
    let mut refusals = Vec::new();
    for (title, text, limit) in past_limits(folder.path())? {
        refusals.push((title, bench.check(title, &text, 1, &format!("the limit is {limit}"))?));
    }
    for (title, text) in faulty_throughout() {
        refusals.push((title, bench.check(title, &text, 1, "only the first 10000")?));
    }

    let growth = large.ms / small.ms;
    println!("10,000 creatures take {growth:.1} times as long as 1,000");
    assert!(growth <= 15.0, "time grows faster than the file");
    let is_dear = |cost: &Cost| cost.ms > 1_000.0 || cost.peak_mib > 200.0;
    for (title, _) in refusals.iter().filter(|(_, cost)| is_dear(cost)) {
        println!("over a second or 200 MiB: {title}");
    }
    Ok(())
}
