//! Terminals and shells that do more, or less, than the usual.

use std::time::Duration;

use tempfile::TempDir;

use crate::pty::{Pty, secha};
use crate::{FORD, READY, assert_restored, ford, signal};

fn with_term(folder: &TempDir, term: &str) -> Pty {
    let mut command = secha(folder.path(), &[FORD, "--seed", "1"]);
    command.env("TERM", term);
    Pty::start(command, 80, 24)
}

fn on_encounter(folder: &TempDir, fields: &str, hero: &str) -> Pty {
    let encounter = format!(
        r#"({fields} creatures: [(name: "{hero}", hp: 9), (name: "Rat", hp: 9)],
            sides: [(name: "A", players: true, members: ["{hero}"]), (name: "B", unaware: true, members: ["Rat"])])"#
    );
    std::fs::write(folder.path().join("e.ron"), encounter).unwrap();
    let mut pty = Pty::start(secha(folder.path(), &["e.ron"]), 80, 24);
    pty.wait_for(READY);
    pty
}

#[test]
fn suspended_it_gives_the_terminal_back_and_continued_it_draws_again() {
    let folder = TempDir::new().unwrap();
    let mut pty = ford(folder.path(), &[]);
    let process = pty.child.process_id().unwrap();
    signal(process, "TSTP");
    pty.wait_until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
    assert_restored(&pty);
    // A signal to go on is lost if it comes before the process has stopped.
    while !pty.screen().contents().contains(READY) {
        signal(process, "CONT");
        pty.read(Duration::from_millis(200));
    }
    pty.send(":damage 7 bran\r");
    pty.wait_for("23/30");
}

#[test]
fn ctrl_l_draws_over_what_another_program_has_written() {
    let folder = TempDir::new().unwrap();
    let mut pty = ford(folder.path(), &[]);
    let terminal = pty.master.tty_name().unwrap();
    std::fs::write(terminal, "\x1b[2Jscribble").unwrap();
    pty.wait_for("scribble");
    pty.send("\x0c");
    pty.wait_for(READY);
    assert!(!pty.screen().contents().contains("scribble"));
}

#[test]
fn a_dumb_terminal_is_pointed_to_run() {
    let folder = TempDir::new().unwrap();
    let mut pty = with_term(&folder, "dumb");
    assert_eq!(pty.finish(), 1);
    assert!(pty.screen().contents().contains("secha run"));
}

#[test]
fn linuxs_own_console_gets_only_signs_that_its_fonts_have() {
    let folder = TempDir::new().unwrap();
    let mut pty = with_term(&folder, "linux");
    for (keys, shown) in [("", READY), (":effect Marked 2 bran\r", "Marked"), ("?", "Signs")] {
        pty.send(keys);
        pty.wait_for(shown);
        let contents = pty.screen().contents();
        let lacking = |c: &char| !c.is_ascii() && !"─│┌┐└┘■·×→←↑↓»█".contains(*c);
        assert_eq!(String::from_iter(contents.chars().filter(lacking)), "", "{contents}");
    }
}

#[test]
fn a_row_with_an_emoji_is_aligned_and_leaves_no_letter_behind() {
    for hero in ["⚔\u{fe0f} Sword", "🗡 Olga", "👨‍👩‍👧 Kin"] {
        let folder = TempDir::new().unwrap();
        let mut pty = on_encounter(&folder, "", hero);
        // The help puts letters in every cell that the name has.
        pty.send("?");
        pty.wait_for("Signs");
        pty.send("?");
        pty.wait_for(READY);
        let screen = pty.screen();
        let column = |row, sign| (0..80).find(|x| screen.cell(row, *x).unwrap().contents() == sign);
        assert_eq!(column(2, "/"), column(3, "/"), "{}", screen.contents());
        assert_eq!(screen.cell(2, 79).unwrap().contents(), "│");
    }
}

#[test]
fn an_alt_key_is_not_escape_and_a_key() {
    let folder = TempDir::new().unwrap();
    let mut pty = ford(folder.path(), &[]);
    pty.send(":note one two\x1b\x7fthree\x1b[1;3Dand \r");
    pty.wait_for("Note: one and three");
    // Letters are keys again once everyone has rolled initiative.
    pty.send("=40\r=39\r=38\r=37\rw");
    pty.wait_until(|screen| !screen.contents().contains("Note"));
    pty.send("\x1b\r\x1bxq");
    pty.finish();
    assert!(pty.screen().contents().contains("is saved in"));
}

#[test]
fn a_reminder_of_megabytes_stops_neither_a_key_nor_ctrl_c() {
    let folder = TempDir::new().unwrap();
    let reminders = format!(r#"reminders: {{1: "{}"}},"#, "word ".repeat(400_000));
    let mut pty = on_encounter(&folder, &reminders, "Ann");
    pty.send("s");
    pty.wait_for("Rat's turn");
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    assert_restored(&pty);
}

#[test]
fn a_click_reaches_the_dashboard_unless_the_mouse_is_turned_off() {
    let folder = TempDir::new().unwrap();
    let mut pty = ford(folder.path(), &[]);
    assert_ne!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    pty.send("\x1b[<0;14;3M");
    pty.wait_for("Bran  30/30");

    let folder = TempDir::new().unwrap();
    let mut command = secha(folder.path(), &[FORD]);
    command.env("SECHA_NO_MOUSE", "1");
    let mut pty = Pty::start(command, 80, 24);
    pty.wait_for(READY);
    assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}
