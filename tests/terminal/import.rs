//! A table on its way into a campaign, pasted or chosen as a file.

use std::fs;

use tempfile::TempDir;

use crate::pty::{Pty, secha};

const ESC: &str = "\x1b[27u";

fn paste(pty: &mut Pty, text: &str) {
    pty.send(&format!("\x1b[200~{text}\x1b[201~"));
}

/// In an empty folder, at the list of the party.
fn at_the_party() -> (TempDir, Pty) {
    let folder = TempDir::new().unwrap();
    let mut pty = Pty::start(secha(folder.path(), &[]), 80, 24);
    pty.wait_for("Enter");
    pty.send("\t");
    pty.wait_for("From a table");
    (folder, pty)
}

fn read(folder: &TempDir, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

#[test]
fn pasted_rows_are_shown_first_and_a_namesake_changes_only_if_ticked() {
    let (folder, mut pty) = at_the_party();
    paste(&mut pty, "Hero\tHP\tShield\tAge\rOlga\t20\tyes\t30\rIgor\t16\rYar\tmany\r");
    pty.wait_for("Row 4 (Yar) is left out");
    pty.wait_for("not used: Age");
    assert!(!folder.path().join("party.ron").exists());
    pty.send("\r");
    pty.wait_for("2 creatures taken");
    assert!(read(&folder, "secha.ron").contains(r#"["Olga", "Igor"]"#));

    paste(&mut pty, "Hero\tHP\rOlga\t26\rIgor\t19");
    pty.wait_for("there already");
    pty.send("\r");
    pty.wait_for("Nobody is ticked");
    pty.send(" \r");
    pty.wait_for("1 creature taken");
    let party = read(&folder, "party.ron");
    assert!(
        party.contains(r#""Olga", hp: 26, shield: true"#) && party.contains("hp: 16"),
        "{party}"
    );

    pty.send("\x1a");
    pty.wait_for("Hit points 20");
    assert!(read(&folder, "party.ron").contains("hp: 20"));
}

#[test]
fn a_file_is_chosen_from_the_folder_or_dropped_on_the_window() {
    let (folder, mut pty) = at_the_party();
    fs::write(folder.path().join("beasts.csv"), "Name,HP\nWolf,11").unwrap();
    pty.send("\t\x1b[B\r");
    pty.wait_for("beasts.csv");
    pty.send("\r");
    pty.wait_for("Read: 1");

    pty.send(&format!("{ESC}\r"));
    pty.wait_for("beasts.csv");
    paste(&mut pty, &format!("'{}/tests/tables/campaign.xlsx' ", env!("CARGO_MANIFEST_DIR")));
    pty.send("\r");
    pty.wait_for("Read: 3");
    pty.send("\r");
    pty.wait_for("3 creatures taken");
    let bestiary = read(&folder, "bestiary.ron");
    assert!(bestiary.contains("Кабан") && !bestiary.contains("Wolf"), "{bestiary}");
}
