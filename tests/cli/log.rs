//! `secha log`.

use std::fs;

use crate::{DUEL, Desk};

#[test]
fn log_gives_the_account_and_the_figures() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "note gone\nundo\nattack boar\n+\npass\n6\n", 0);
    let log = desk.secha("log a.fight", "", 0).out;
    assert!(log.starts_with("# Duel\n") && log.contains("\n## Round 1\n"), "{log}");
    assert!(log.contains("| Ann | Town | 10/10 | 7 | 0 |") && !log.contains("gone"), "{log}");
    assert!(desk.secha("log duel.ron", "", 1).errors.contains("not a saved fight"));
}

#[test]
fn log_writes_either_form_to_a_new_file_and_never_over_an_old_one() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "note plot\nattack boar\n+\npass\n6\n", 0);
    for (flags, name) in [("--lang ru", "whole.md"), ("--lang ru --brief", "brief.txt")] {
        let printed = desk.secha(&format!("log a.fight {flags}"), "", 0).out;
        assert_eq!(printed.contains("plot"), name == "whole.md", "{printed}");
        desk.secha(&format!("log a.fight {flags} --output {name}"), "", 0);
        assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), printed);
    }
    let refused = desk.secha("log a.fight --output duel.ron", "", 1).errors;
    assert!(refused.contains("duel.ron exists already"), "{refused}");
    assert_eq!(fs::read_to_string(desk.path("duel.ron")).unwrap(), DUEL);
}

#[test]
fn the_players_log_leaves_out_notes_and_figures() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "note plot\nattack boar\n+\npass\n6\n", 0);
    let log = desk.secha("log a.fight --players", "", 0).out;
    assert!(log.contains("- Ann hits Boar for 7. Boar is down."), "{log}");
    assert!(!["plot", "Duel", "|", "→"].iter().any(|secret| log.contains(secret)), "{log}");
}

#[test]
fn hostile_names_stay_plain_text() {
    let desk = Desk::new();
    fs::write(desk.path("duel.ron"), DUEL.replace("Duel", r"A\n# B\u{1b}[2J")).unwrap();
    let input = "rename ann <b>|[x](http://y)\x1b[31m\nnote ![i](j) `k`\x07\u{202e}\ninteract\n";
    let run = desk.secha("run duel.ron --save a.fight", input, 0).out;
    let log = desk.secha("log a.fight", "", 0).out;
    for text in [&run, &log] {
        assert!(!text.contains(['\x1b', '\x07', '\u{202e}']), "{text:?}");
    }
    assert!(log.contains(r"| \<b\>\|\[x\](http\://y)"), "{log}");
    assert!(log.contains(r"!\[i\](j) \`k\`") && !log.contains("\n# "), "{log}");
}
