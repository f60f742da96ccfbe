//! The real binary in a pseudo-terminal.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod campaign;
mod evening;
mod import;
mod picture;
mod pty;
mod quirks;
mod tutorial;
mod workshop;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};
use pty::{Pty, secha};
use secha::{DefenceMode, Encounter, Fight, Lang, Options};
use tempfile::TempDir;

const FORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/en/ford.ron");
/// The end of the hint line, which is drawn last.
const READY: &str = "? help";

fn ford(folder: &Path, more: &[&str]) -> Pty {
    let mut pty = Pty::start(secha(folder, &[&[FORD, "--seed", "1"], more].concat()), 80, 24);
    pty.wait_for(READY);
    pty
}

fn signal(process: u32, name: &str) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn assert_restored(pty: &Pty) {
    let untouched = native_pty_system().openpty(PtySize::default()).unwrap();
    assert_eq!(
        pty.master.get_termios().unwrap().local_flags,
        untouched.master.get_termios().unwrap().local_flags
    );
    let screen = pty.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn enter_alone_plays_the_first_encounter_to_its_end() {
    let folder = TempDir::new().unwrap();
    let mut pty = ford(folder.path(), &[]);
    pty.send(&"\r".repeat(1_000));
    pty.wait_for("Victory: Heroes");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert_restored(&pty);
    let saved = Fight::load(folder.path().join("secha/ford-1.fight"), Lang::En).unwrap();
    assert_eq!(saved.state().winner.as_deref(), Some("Heroes"));
}

#[test]
fn the_terminal_is_restored_after_a_signal() {
    for name in ["TERM", "INT", "QUIT", "HUP"] {
        let folder = TempDir::new().unwrap();
        let mut pty = ford(folder.path(), &[]);
        signal(pty.child.process_id().unwrap(), name);
        assert!(pty.finish() > 128);
        assert_restored(&pty);
    }
}

#[test]
fn it_ends_when_the_terminal_is_closed() {
    for is_controlling in [true, false] {
        let folder = TempDir::new().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = secha(folder.path(), &[FORD]);
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        std::io::Read::read_exact(&mut pair.master.try_clone_reader().unwrap(), &mut [0; 500])
            .unwrap();
        drop(pair);
        let has_ended = (0..600).any(|_| {
            std::thread::sleep(Duration::from_millis(50));
            child.try_wait().unwrap().is_some()
        });
        assert!(has_ended);
    }
}

#[test]
fn a_faulty_file_leaves_the_terminal_untouched() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("bad.ron"), "(\n  nmae: \"x\")").unwrap();
    let mut pty = Pty::start(secha(folder.path(), &["bad.ron"]), 200, 24);
    while pty.read(Duration::from_secs(60)).is_some() {
        assert!(!pty.screen().alternate_screen());
    }
    assert_eq!(pty.finish(), 1);
    assert!(pty.screen().contents().contains("bad.ron:2:3"));
}

#[test]
fn with_no_terminal_it_points_to_run() {
    let output =
        Command::new(env!("CARGO_BIN_EXE_secha")).arg(FORD).stdin(Stdio::null()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("secha run"));
}

#[test]
fn no_color_is_honoured() {
    let folder = TempDir::new().unwrap();
    let has_colour = |no_color| {
        let mut command = secha(folder.path(), &[FORD]);
        command.env("NO_COLOR", no_color);
        let mut pty = Pty::start(command, 80, 24);
        pty.wait_for(READY);
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells.any(|(row, column)| {
            pty.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default
        })
    };
    assert_eq!((has_colour(""), has_colour("1")), (true, false));
}

#[test]
fn pasted_text_is_never_taken_for_keys() {
    let folder = TempDir::new().unwrap();
    let mut pty = ford(folder.path(), &[]);
    pty.send("\x1b[200~quit 12\r\x1b[201~:note \x1b[200~one\rtwo\x1b[201~\r");
    pty.wait_for("Note: one two");
    assert!(!pty.screen().contents().contains("rolls initiative"));
}

#[test]
fn watch_follows_a_fight_that_a_second_dashboard_cannot_open() {
    let folder = TempDir::new().unwrap();
    let mut gm = ford(folder.path(), &["--save", "here.fight"]);
    let mut second = Pty::start(secha(folder.path(), &["here.fight"]), 200, 24);
    assert_eq!(second.finish(), 1);
    assert!(second.screen().contents().contains("open in another copy"));

    let mut players = Pty::start(secha(folder.path(), &["watch"]), 80, 24);
    for (keys, shown) in [("", "■ 30"), (":damage 7 bran\r", "· 23"), ("u", "■ 30")] {
        gm.send(keys);
        players.wait_for(shown);
    }
}

#[test]
fn killed_at_any_moment_it_loses_at_most_the_key_being_handled() {
    let folder = TempDir::new().unwrap();
    let save: PathBuf = folder.path().join("kill.fight");
    let mut options = Options::default();
    (options.seed, options.defence) = (Some(1), DefenceMode::Auto);
    let longest = FORD.replace("ford.ron", "three-sides.ron");
    let mut twin = Fight::start(&Encounter::load(&longest, Lang::En).unwrap(), options);
    let mut pty = Pty::start(
        secha(folder.path(), &[&longest, "--seed", "1", "--save", "kill.fight"]),
        80,
        24,
    );
    pty.wait_for(READY);

    let mut random = 1_u64;
    for round in 0..20 {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        pty.send(&format!(":auto\r:note seen {round}.\r"));
        pty.wait_for(&format!("Note: seen {round}."));
        twin.command("auto").unwrap();
        pty.send(&":auto\r".repeat(3));
        std::thread::sleep(Duration::from_micros((random >> 33) % 3_000));
        signal(pty.child.process_id().unwrap(), "KILL");
        pty.finish();

        // All that was on screen is there, and of the rest a whole number of commands.
        let saved = Fight::load(&save, Lang::En).unwrap().state();
        let mut unseen = 0;
        while twin.state() != saved {
            unseen += 1;
            assert!(unseen <= 3, "the save matches no point that the fight went through");
            twin.command("auto").unwrap();
        }
        pty = Pty::start(secha(folder.path(), &["kill.fight"]), 80, 24);
        pty.wait_for(READY);
    }
}

#[test]
fn a_fight_that_cannot_be_saved_in_its_place_is_rescued_when_the_program_is_ended() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("secha"), "a file where the saves' folder should be")
        .unwrap();
    let mut pty = ford(folder.path(), &[]);
    pty.send(":damage 7 bran\r");
    pty.wait_for("23/30");
    signal(pty.child.process_id().unwrap(), "HUP");
    pty.finish();
    let rescued = Fight::load(folder.path().join("ford-1-1.fight"), Lang::En).unwrap();
    assert_eq!(rescued.state().fighters[0].hp, 23);
}

#[test]
fn a_save_deleted_after_the_last_command_is_written_again_on_the_way_out() {
    for by_signal in [false, true] {
        let folder = TempDir::new().unwrap();
        let save = folder.path().join("a.fight");
        let mut pty = ford(folder.path(), &["--save", "a.fight"]);
        pty.send(":damage 7 bran\r");
        pty.wait_for("23/30");
        std::fs::remove_file(&save).unwrap();
        if by_signal {
            signal(pty.child.process_id().unwrap(), "TERM");
        } else {
            pty.send("q");
        }
        pty.finish();
        assert_eq!(Fight::load(&save, Lang::En).unwrap().state().fighters[0].hp, 23);
    }
}

#[test]
fn a_limit_on_file_size_is_a_full_disk_from_the_first_write() {
    for (call, warning) in [("", "NOT SAVED"), ("run --save a.fight", "the disk is full")] {
        let folder = TempDir::new().unwrap();
        let mut command = secha(folder.path(), &[]);
        let script = format!(r#"ulimit -f 1; exec "$0" {call} "$1""#);
        let words = ["sh", "-c", &script, env!("CARGO_BIN_EXE_secha"), FORD];
        *command.get_argv_mut() = words.map(Into::into).to_vec();
        Pty::start(command, 200, 24).wait_for(warning);
    }
}

#[test]
fn the_screen_follows_the_terminals_size() {
    let folder = TempDir::new().unwrap();
    let mut pty = Pty::start(secha(folder.path(), &[FORD]), 130, 30);
    pty.wait_for("hits on");
    pty.master.resize(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
    pty.wait_until(|screen| screen.rows(0, 130).nth(23).is_some_and(|row| row.contains(READY)));
    assert!(!pty.screen().contents().contains("hits on"));
}

#[test]
fn a_long_simulation_shows_its_figures_as_it_goes_and_ctrl_c_keeps_them() {
    let folder = TempDir::new().unwrap();
    let mut pty =
        Pty::start(secha(folder.path(), &["simulate", FORD, "--fights", "10000000"]), 80, 100);
    pty.wait_for("For the players:");
    pty.wait_for("of 10,000,000. Ctrl+C stops");
    pty.send("\x03");
    pty.wait_for("Stopped early");
    assert_eq!(pty.finish(), 0);
    let shown = pty.screen().contents();
    assert!(shown.starts_with("For the players:"), "{shown}");
    assert_eq!(shown.matches("For the players:").count(), 1, "{shown}");
}
