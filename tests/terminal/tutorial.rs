//! The tutorial is followed as it is printed: each row's keys are pressed, and what it quotes must appear.

use std::fs;

use vt100::Screen;

use crate::pty::{Pty, secha};

/// Esc is spelt as terminals with the kitty protocol send it, so that it cannot run into the next key.
const KEYS: [(&str, &str); 6] = [
    ("Enter", "\r"),
    ("Tab", "\t"),
    ("Shift+Tab", "\x1b[Z"),
    ("Esc", "\x1b[27u"),
    ("F3", "\x1bOR"),
    ("F9", "\x1b[20~"),
];

/// What a cell has the reader type. The Russian page gives a letter key's Russian letter in brackets.
fn keys(cell: &str) -> String {
    let mut keys = String::new();
    let mut rest = cell.trim_start();
    while let Some(opener) = ["**", "`", "("].into_iter().find(|it| rest.starts_with(it)) {
        let (inside, after) = rest[opener.len()..].split_once(&opener.replace('(', ")")).unwrap();
        let named = KEYS.iter().find(|(name, _)| opener == "**" && *name == inside);
        if opener == "(" {
            keys.pop();
        }
        keys += named.map_or(inside, |(_, sent)| sent);
        rest = after.trim_start();
    }
    assert_eq!(rest, "", "{cell}");
    keys
}

fn follow(page: &str, lang: &str) {
    let state = tempfile::tempdir().unwrap();
    let folder = state.path().join("Cellar");
    fs::create_dir(&folder).unwrap();
    let start = || {
        let mut command = secha(state.path(), &["--lang", lang, "--seed", "1"]);
        command.cwd(&folder);
        let mut pty = Pty::start(command, 80, 24);
        pty.wait_until(Screen::alternate_screen);
        pty
    };

    let text = fs::read_to_string(page).unwrap();
    let rows = text.lines().map(|line| line.split('|').collect::<Vec<_>>());
    let steps: Vec<_> = rows.filter(|row| row.len() == 5 && row[2].contains(['*', '`'])).collect();
    assert!(steps.len() > 50);
    let mut pty = start();
    for step in steps {
        println!("{}", step.join("|"));
        pty.send(&keys(step[2]));
        if step[2].contains("**q**") {
            assert_eq!(pty.finish(), 0);
            pty = start();
        }
        pty.wait_for(step[3].trim().trim_matches(['"', '«', '»']));
    }
}

#[test]
fn the_english_tutorial_goes_as_it_says() {
    follow("docs/tutorial.md", "en");
}

#[test]
fn the_russian_tutorial_goes_as_it_says() {
    follow("docs/tutorial.ru.md", "ru");
}
