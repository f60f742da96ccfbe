//! A campaign by keys, from its first fight to another computer.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use serde_json::Value;
use tempfile::TempDir;

use super::evening::{BESTIARY, DOWN, ESC, PARTY, play, quit};
use super::pty::{Pty, secha};

const F5: &str = "\x1b[15~";
const MANIFEST: &str =
    r#"(name: "The Road", include: ["party.ron", "bestiary.ron"], heroes: ["Ann", "Mira"])"#;

fn ambush(title: &str, loot: &str) -> String {
    format!(
        r#"(name: "{title}", loot: {{{loot}}}, sides: [(name: "Heroes", party: true),
            (name: "Foes", unaware: true, members: ["Ogre"])])"#
    )
}

/// With `state` as the only folder of the program's own.
fn open(state: &Path, game: &Path, shown: &str) -> Pty {
    fs::create_dir_all(state).unwrap();
    let mut pty = Pty::start(secha(state, &[game.to_str().unwrap()]), 100, 30);
    pty.wait_for(shown);
    pty
}

/// What another copy of the program reads from the disk, once the screen has caught up with the keys.
#[track_caller]
fn assert_party(game: &Path, expected: &str) {
    let mut call = Command::new(env!("CARGO_BIN_EXE_secha"));
    let output = call.args(["party", "--json"]).current_dir(game).output().unwrap();
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    let heroes = json["heroes"].as_array().unwrap().iter().map(|hero| {
        let bag = hero["items"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(item, count)| format!(" {item} {count}"));
        let status =
            hero["status"].as_str().filter(|it| *it != "standing").map(|it| format!(" {it}"));
        let name = hero["name"].as_str().unwrap();
        format!(
            "{name} {}/{}{}{}",
            hero["hp"],
            hero["max_hp"],
            status.unwrap_or_default(),
            bag.collect::<String>()
        )
    });
    assert_eq!(heroes.collect::<Vec<_>>().join(", "), expected);
}

/// Every file gets a date of its own, and they run backwards.
fn copy_with_new_dates(from: &Path, to: &Path, date: &mut SystemTime) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_with_new_dates(&entry.path(), &copy, date);
        } else {
            fs::copy(entry.path(), &copy).unwrap();
            *date -= Duration::from_secs(1_000_000);
            File::options().write(true).open(copy).unwrap().set_modified(*date).unwrap();
        }
    }
}

#[test]
fn every_hit_point_and_item_is_right_at_each_step_of_a_campaign() {
    let disk = TempDir::new().unwrap();
    let game = disk.path().join("road");
    fs::create_dir(&game).unwrap();
    let write = |name, text: &str| fs::write(game.join(name), text).unwrap();
    write("secha.ron", MANIFEST);
    write("party.ron", PARTY);
    write("bestiary.ron", BESTIARY);
    write("bridge.ron", &ambush("The bridge", r#""Gold": 31, "Salve": 1"#));
    write("cave.ron", &ambush("The cave", ""));

    // A fight.
    let mut pty = open(&disk.path().join("state"), &game, "The bridge");
    play(&mut pty, &[("\r", "● Play"), ("\r", "Ann's turn"), ("a\r+", "Mira's turn")]);
    play(
        &mut pty,
        &[
            ("s", "Ogre's turn"),
            ("aa", "14/20"),
            ("s", "Mira's turn"),
            ("m1\r", "hand out the loot"),
        ],
    );
    assert_party(&game, "Ann 14/20 Salve 2, Mira 14/14 Mana 2");

    // Its loot: the gold is split, and Mira takes the salve.
    play(&mut pty, &[("\t", "Gold ×31"), ("\r", "Salve ×1"), (&format!("{DOWN}\r"), "Gold ×15")]);
    let looted = "Ann 14/20 Gold 16 Salve 2, Mira 14/14 Gold 15 Mana 2 Salve 1";
    assert_party(&game, looted);

    // A rehearsal of the next fight.
    play(
        &mut pty,
        &[
            (ESC, "The party after: The bridge"),
            (&format!("{DOWN}\r"), "● Play"),
            ("r", "REHEARSAL"),
        ],
    );
    play(
        &mut pty,
        &[
            ("p", "18/20"),
            ("ss", "Ogre's turn"),
            ("am", "8/14"),
            (":end foes\r", "Make this rehearsal real"),
        ],
    );
    play(&mut pty, &[(ESC, "Rehearsals")]);
    assert_party(&game, looted);

    // The same encounter again, in which Mira falls.
    play(
        &mut pty,
        &[("\r", "● Play"), ("\r", "Ann's turn"), ("a\r+", "Mira's turn"), ("s", "Ogre's turn")],
    );
    play(&mut pty, &[("am", "8/14"), ("xm8\r", "DOWN"), ("a\r+", "hand out the loot")]);
    assert_party(&game, "Ann 14/20 Gold 16 Salve 2, Mira 0/14 down Gold 15 Mana 2 Salve 1");

    // Ann takes all the gold and leaves the salve. Mira dies, and a rest does not raise her.
    play(
        &mut pty,
        &[
            ("\t", "Gold ×31"),
            (&format!("{DOWN}\r"), "Salve ×1"),
            (&format!("{DOWN}{DOWN}\r"), "Gold ×47"),
        ],
    );
    play(
        &mut pty,
        &[("d", "Which hero?"), (&format!("{DOWN}\r{DOWN}\r"), "Mira dies"), ("r\r", "20/20")],
    );
    let mira = "Mira 0/14 dead Gold 15 Mana 2 Salve 1";
    assert_party(&game, &format!("Ann 20/20 Gold 47 Salve 2, {mira}"));

    // Dan takes her place, and falls off a wall with Ann.
    write("secha.ron", &MANIFEST.replace(r#""Mira""#, r#""Mira", "Dan""#));
    play(&mut pty, &[(F5, "18/18"), ("xd5\r", "13/18"), ("xa3\r", "17/20")]);
    assert_party(&game, &format!("Ann 17/20 Gold 47 Salve 2, {mira}, Dan 13/18 Salve 1"));

    // A level-up.
    write("party.ron", &PARTY.replace("hp: 20", "hp: 26"));
    play(&mut pty, &[(F5, "23/26")]);
    assert_party(&game, &format!("Ann 23/26 Gold 47 Salve 2, {mira}, Dan 13/18 Salve 1"));

    // The next fight is paused.
    play(
        &mut pty,
        &[
            (ESC, "The party after: The bridge"),
            (&format!("{DOWN}\r"), "✗ Mira"),
            ("\r", "Ann's turn"),
        ],
    );
    play(
        &mut pty,
        &[("a\r+", "Dan's turn"), ("p", "17/18"), ("s", "Ogre's turn"), ("aa", "17/26")],
    );
    quit(pty);
    let paused = format!("Ann 17/26 Gold 47 Salve 2, {mira}, Dan 17/18 Salve 0");
    assert_party(&game, &paused);

    // On another computer, under another name, it goes on with its undo and its files.
    let copy = disk.path().join("дорога (копия)");
    copy_with_new_dates(&game, &copy, &mut SystemTime::now());
    fs::remove_dir_all(&game).unwrap();
    assert_party(&copy, &paused);
    let mut pty =
        open(&disk.path().join("empty"), &copy, "The party in an unfinished fight: The cave");
    play(&mut pty, &[("\r", "Ann's turn"), ("u", "23/26"), ("ad", "11/18")]);
    fs::write(copy.join("party.ron"), PARTY.replace("hp: 20", "hp: 28")).unwrap();
    play(&mut pty, &[(F5, "25/28"), ("a\r+", "Make camp")]);
    quit(pty);
    assert_party(&copy, &format!("Ann 25/28 Gold 47 Salve 2, {mira}, Dan 11/18 Salve 0"));
}
