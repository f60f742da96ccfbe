//! A whole campaign, written down in the workshop and then played.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::pty::{Pty, secha};

const KEYS: &str = include_str!("salt-road.keys");
const MOST_KEYS: usize = 2_500;
/// All that the Russian layout types, but for its letters and digits.
const SIGNS: &str = " !\"№;%:?*()_+-=\\/.,";
/// Esc is sent in full, or the key after it would read as pressed with Alt.
const NAMED_KEYS: [(char, &str); 7] = [
    ('⏎', "\r"),
    ('⎋', "\x1b[27u"),
    ('⇥', "\t"),
    ('⇤', "\x1b[Z"),
    ('↑', "\x1b[A"),
    ('↓', "\x1b[B"),
    ('③', "\x1bOR"),
];

fn bytes_of(keys: &str) -> String {
    NAMED_KEYS.iter().fold(keys.to_owned(), |keys, (sign, sent)| keys.replace(*sign, sent))
}

/// Sends the keys, and reads until the screen has answered and is still.
fn press(pty: &mut Pty, keys: &str) {
    pty.send(&bytes_of(keys));
    pty.read(Duration::from_secs(2));
    while pty.read(Duration::from_millis(30)).is_some() {}
}

fn start(folder: &Path) -> Pty {
    std::fs::create_dir_all(folder.join("game")).unwrap();
    let mut command = secha(folder, &["--lang", "ru", "--dice", "auto", "--seed", "1"]);
    command.cwd(folder.join("game"));
    let mut pty = Pty::start(command, 80, 24);
    pty.wait_for("Существа");
    pty
}

fn run(folder: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_secha"));
    command.args(arguments).args(["--lang", "ru"]).current_dir(folder.join("game"));
    let output = command.env("XDG_STATE_HOME", folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_campaign_goes_in_from_an_empty_folder_in_the_russian_layout_and_is_played() {
    let keys: String = KEYS.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(keys.chars().count() <= MOST_KEYS, "{} keys", keys.chars().count());
    let is_russian =
        |key: char| matches!(key, 'А'..='я' | 'ё' | 'Ё' | '0'..='9') || SIGNS.contains(key);
    assert_eq!(
        keys.chars()
            .find(|key| !is_russian(*key) && NAMED_KEYS.iter().all(|(sign, _)| sign != key)),
        None
    );

    let folder = TempDir::new().unwrap();
    let mut pty = start(folder.path());
    // All at once: a burst of several kilobytes must be read to its end.
    pty.send(&bytes_of(&format!("{keys}.засада⏎⏎")));
    pty.wait_for("РАУНД 1");
    // Enter alone plays a fight, and after a pause at its end goes home.
    let is_played = (0..2_000).any(|_| {
        press(&mut pty, "⏎");
        pty.screen().contents().contains("✓ Засада на тракте")
    });
    assert!(is_played, "{}", pty.screen().contents());
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);

    let game = folder.path().join("game");
    assert!(!game.join("saves/drafts.json").exists());
    let mut files: Vec<_> = game
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
        .collect();
    files.sort();
    let text = |path: &std::path::PathBuf| std::fs::read_to_string(path).unwrap();
    insta::assert_snapshot!(files.iter().map(text).collect::<Vec<_>>().join("\n"));
    for fight in ["засада-на-тракте.ron", "болото.ron", "соляная-шахта.ron"]
    {
        run(folder.path(), &["check", fight]);
    }
}

#[test]
fn a_kill_at_any_moment_leaves_whole_files() {
    let folder = TempDir::new().unwrap();
    let mut pty = start(folder.path());
    pty.send(&bytes_of("⇥Аня⏎100⏎⎋"));
    pty.wait_for("Из таблицы");
    drop(pty);
    let party = folder.path().join("game/party.ron");
    let first = std::fs::read_to_string(&party).unwrap();
    let changes: String = (101..400).map(|hp| format!("{hp}⏎")).collect();
    for pause in 0..12 {
        let before = std::fs::read_to_string(&party).unwrap();
        let mut pty = start(folder.path());
        pty.send(&bytes_of(&format!(
            "⇥аня⏎{}",
            changes.replace("⏎", "⏎↑").replacen("101", &format!("{}", 500 + pause), 1)
        )));
        // What another program reads meanwhile is whole too.
        let is_whole = |text: &str| text.len() == first.len() && text.ends_with(")\n");
        let has_changed = (0..60_000).any(|_| {
            let now = std::fs::read_to_string(&party).unwrap();
            assert!(is_whole(&now), "{now}");
            pty.read(Duration::from_millis(1));
            now != before
        });
        assert!(has_changed);
        std::thread::sleep(Duration::from_micros(pause * 700));
        crate::signal(pty.child.process_id().unwrap(), "KILL");
        pty.finish();
        assert!(is_whole(&std::fs::read_to_string(&party).unwrap()));
        run(folder.path(), &["check", "secha.ron"]);
    }
}
