//! A key in "New fight" over a bestiary of 1,000 creatures, beside a key in a fight, both through
//! the real binary in a pseudo-terminal: `cargo bench --profile dist --bench search`.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::path::Path;
use std::time::Duration;

use common::terminal::pty::{Pty, secha};
use common::terminal::{QUIET, settle, time_key};
use common::{median, percentile};

const TURNS: usize = 300;
/// The rest of a frame follows within this time. What comes later is an estimate.
const ONE_FRAME: Duration = Duration::from_micros(200);
const BACKSPACE: &str = "\x7f";

const LOOKS: [&str; 10] =
    ["Grey", "Red", "Young", "Ancient", "Frost", "Dire", "Feral", "Black", "Giant", "Blind"];
const HOMES: [&str; 10] =
    ["cave", "swamp", "hill", "forest", "river", "barrow", "desert", "sea", "storm", "tower"];
const KINDS: [&str; 10] =
    ["wolf", "goblin", "dragon", "troll", "spider", "ghoul", "bandit", "ogre", "serpent", "hag"];

/// Every Enter is one whole attack, as in the dashboard's benchmark.
const FIGHT: &str = r#"(
    creatures: [(name: "Soldier", hp: 90000, forbids: [Counter], weapons: [(name: "Sword", damage: "1d8+2")])],
    sides: [(name: "A", members: [(creature: "Soldier", count: 4, together: false)]),
            (name: "B", members: [(creature: "Soldier", count: 4, together: false)])])"#;

fn write_campaign(folder: &Path) {
    let creature = |name: &str, hp: usize| {
        format!(r#"(name: "{name}", hp: {hp}, weapons: [(name: "Claws", damage: "1d6+1")]),"#)
    };
    let heroes = ["Ann", "Bran", "Cole", "Dara"].map(|name| creature(name, 30)).concat();
    let beasts = (0..1_000).map(|n| {
        creature(
            &format!("{} {} {}", LOOKS[n / 100], HOMES[n / 10 % 10], KINDS[n % 10]),
            5 + n % 40,
        )
    });
    fs::write(folder.join("party.ron"), format!("(creatures: [{heroes}])")).unwrap();
    let manifest =
        r#"(include: ["party.ron", "bestiary.ron"], heroes: ["Ann", "Bran", "Cole", "Dara"])"#;
    fs::write(folder.join("secha.ron"), manifest).unwrap();
    let beasts: String = beasts.collect();
    fs::write(folder.join("bestiary.ron"), format!("(creatures: [{beasts}])")).unwrap();
}

/// Typing a query letter by letter, and erasing it again.
fn typed_and_erased(query: &'static str) -> Vec<&'static str> {
    let letters = query.split_inclusive(|_| true);
    letters.chain(query.chars().map(|_| BACKSPACE)).collect()
}

fn report(what: &str, in_search: Vec<f64>, in_fight: Vec<f64>) {
    let [in_search, in_fight] =
        [in_search, in_fight].map(|mut times| [median(&mut times), percentile(&mut times, 95)]);
    println!(
        "{what:<32}{:>7.3} ms, × {:.2} of a key in a fight ({:.3} ms); 95th percentile × {:.2}",
        in_search[0],
        in_search[0] / in_fight[0],
        in_fight[0],
        in_search[1] / in_fight[1],
    );
}

fn main() {
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let campaign = root.path().join("campaign");
    fs::create_dir(&campaign).unwrap();
    write_campaign(&campaign);
    fs::write(root.path().join("plain.ron"), FIGHT).unwrap();

    let mut fight = Pty::start(secha(root.path(), &["plain.ron", "--dice", "auto"]), 120, 40);
    fight.wait_for("Soldier");
    let mut search = Pty::start(secha(&campaign, &[]), 120, 40);
    search.wait_for("New fight");
    search.send("n");
    search.wait_for("Grey cave wolf");
    settle(&mut search, Duration::from_secs(1));

    let searches = [("a name", "goblin"), ("two words", "dragon red"), ("a typo", "serpnet")];
    let mut baseline = Vec::new();
    for (what, query) in searches {
        let keys = typed_and_erased(query);
        let mut times = Vec::new();
        baseline.clear();
        for next in keys.iter().cycle().take(TURNS.next_multiple_of(keys.len())) {
            baseline.push(time_key(&mut fight, "\r", ONE_FRAME).ms());
            settle(&mut fight, QUIET);
            times.push(time_key(&mut search, next, ONE_FRAME).ms());
            settle(&mut search, QUIET);
        }
        report(what, times, baseline.clone());
    }

    // Each `+` and `-` starts an estimate, so the keys after it are pressed while that is running.
    // It would slow the fight's keys too, so these are set against the last of those above.
    search.send("troll+");
    let mut times = Vec::new();
    for next in ["g", "r", "+", "+", "-", "-"].iter().cycle().take(TURNS) {
        std::thread::sleep(QUIET);
        times.push(time_key(&mut search, next, ONE_FRAME).ms());
    }
    report("while the danger is estimated", times, baseline);
}
