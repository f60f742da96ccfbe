//! A key in a form, among 1,000 creatures, beside a key in a fight: `cargo bench --profile dist --bench workshop`.
//!
//! A key is timed to the frame that answers it. The card and the writing follow on another thread,
//! and their times are given too.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use common::terminal::pty::{Pty, secha};
use common::terminal::{PATIENCE, QUIET, settle};
use common::{median, ms, percentile};

const CREATURES: usize = 1_000;
const TURNS: usize = if cfg!(debug_assertions) { 2 } else { 60 };
/// A brisk typist's. It is too short for an estimate, which is therefore always under way.
const BETWEEN_KEYS: Duration = Duration::from_millis(60);

fn write_campaign(folder: &Path) {
    let creature = |number| {
        format!(
            r#"(name: "Тварь {number}", hp: 90000, forbids: [Counter], weapons: [(name: "Когти", damage: "1к8+2")]),"#
        )
    };
    let creatures: Vec<_> = (0..CREATURES).map(creature).collect();
    let sides = r#"(name: "А", members: [(creature: "Тварь 1", count: 4)]), (name: "Б", members: [(creature: "Тварь 2", count: 4)])"#;
    for (name, text) in [
        ("secha.ron", r#"(include: ["bestiary.ron"], heroes: ["Тварь 0"])"#.to_owned()),
        ("bestiary.ron", format!("(creatures: [\n{}\n])", creatures.join("\n"))),
        ("fight.ron", format!(r#"(include: ["bestiary.ron"], sides: [{sides}])"#)),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
}

/// From a key to the first change that it makes on the screen.
fn time_key(pty: &mut Pty, key: &str) -> f64 {
    settle(pty, Duration::ZERO);
    let before = pty.screen().contents_formatted();
    let pressed = Instant::now();
    pty.send(key);
    loop {
        let arrived = pty.read(PATIENCE).expect("the screen never changed");
        if pty.screen().contents_formatted() != before {
            return ms(arrived.saturating_duration_since(pressed));
        }
    }
}

fn main() {
    let folder = tempfile::TempDir::new().unwrap();
    let (game, other) = (folder.path().join("game"), folder.path().join("other"));
    for copy in [&game, &other] {
        fs::create_dir(copy).unwrap();
        write_campaign(copy);
    }
    let in_fight = ["fight.ron", "--save", "a.fight", "--dice", "auto", "--lang", "ru"];
    let mut fight = Pty::start(secha(&other, &in_fight), 120, 40);
    fight.wait_for("РАУНД");
    let mut form = Pty::start(secha(&game, &["--lang", "ru"]), 120, 40);
    form.wait_for("Существа");
    form.send("\t\tТварь 500\r");
    form.wait_for("Опасность");

    let (mut attacks, mut letters, mut enters, mut writes) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for turn in 1..=TURNS {
        for letter in format!("броня {turn}").chars() {
            std::thread::sleep(BETWEEN_KEYS);
            letters.push(time_key(&mut form, &letter.to_string()));
        }
        std::thread::sleep(BETWEEN_KEYS);
        let pressed = Instant::now();
        enters.push(time_key(&mut form, "\r"));
        while !fs::read_to_string(game.join("bestiary.ron"))
            .unwrap()
            .contains(&format!("armor: {turn})"))
        {
            std::thread::sleep(Duration::from_millis(1));
        }
        writes.push(ms(pressed.elapsed()));
    }
    drop(form);
    for _ in 0..letters.len() {
        settle(&mut fight, QUIET);
        std::thread::sleep(BETWEEN_KEYS);
        attacks.push(time_key(&mut fight, "\r"));
    }
    let attack = median(&mut attacks);
    for (what, times) in [
        ("a key in a fight", &mut attacks),
        ("a letter in a form", &mut letters),
        ("Enter, which writes", &mut enters),
    ] {
        let (usual, slow) = (median(times), percentile(times, 95));
        println!(
            "{what:<24}{usual:>8.3} ms  × {:.2}   95 in 100 within {slow:.3} ms",
            usual / attack
        );
    }
    println!("{:<24}{:>8.3} ms", "checked and on the disk", median(&mut writes));
}
