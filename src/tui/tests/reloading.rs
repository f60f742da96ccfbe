//! The dashboard notices a changed file, and reads it again at a key.

use std::fs;

use super::*;

const FIGHT: &str = r#"(include: ["beasts/troll.ron"], creatures: [(name: "Ann", hp: 10)],
    sides: [(name: "Town", players: true, members: ["Ann"]),
            (name: "Wild", unaware: true, members: ["Troll"])])"#;
const OFFER: &str = "has changed. F5";

/// Saves as many editors do, by putting another file in the place of the old.
fn save_troll(folder: &TempDir, hp: &str) {
    let draft = folder.path().join("beasts/draft");
    fs::write(&draft, format!(r#"(creatures: [(name: "Troll", hp: {hp})])"#)).unwrap();
    fs::rename(draft, folder.path().join("beasts/troll.ron")).unwrap();
}

fn with_a_troll() -> Harness {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("beasts")).unwrap();
    fs::write(folder.path().join("fight.ron"), FIGHT).unwrap();
    save_troll(&folder, "45");
    Harness::on(folder.path().join("fight.ron"), launch(Lang::En), folder)
}

/// The watch starts on another thread, so the file is saved until that has been noticed.
fn save_until_offered(table: &mut Harness, hp: &str) {
    let is_offered = (0..600).any(|attempt| {
        save_troll(&table.folder, &format!("{hp}{}", " ".repeat(attempt)));
        table.events.wait(Some(Duration::from_millis(100)));
        table.app.tick();
        table.screen().contains(OFFER)
    });
    assert!(is_offered, "{}", table.screen());
}

#[test]
fn a_change_to_an_included_file_is_offered_until_it_is_reloaded() {
    let mut table = with_a_troll();
    save_until_offered(&mut table, "54");
    table.command("damage 5 troll");
    table.shows(OFFER);
    table.press("F5");
    assert_eq!([table.fighter("Troll").hp, table.fighter("Troll").max_hp], [49, 54]);
    assert!(!table.screen().contains(OFFER));
    assert_eq!(table.app.tick_interval(), None);

    save_until_offered(&mut table, "60");
    table.app.press(Key::Esc);
    assert!(!table.screen().contains(OFFER));
    assert_eq!(table.fighter("Troll").max_hp, 54);
}

#[test]
fn a_faulty_file_shows_its_errors_and_changes_nothing() {
    let mut table = with_a_troll();
    let before = table.state();
    save_troll(&table.folder, "54, sheild: true");
    table.press("F5");
    table.shows("sheild");
    table.shows("the fight stays as it was");
    assert_eq!(table.state(), before);

    save_troll(&table.folder, "54");
    table.press("⏎");
    assert_eq!(table.fighter("Troll").max_hp, 54);
}
