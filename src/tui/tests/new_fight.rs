//! A fight that nobody prepared.

use std::fs;

use super::home::starter_folder;
use super::*;
use crate::content;

fn new_fight() -> Harness {
    let mut table = Harness::at_home(Lang::En, starter_folder(Lang::En));
    table.press("n");
    table
}

fn names(table: &Harness) -> Vec<String> {
    table.state().fighters.into_iter().map(|fighter| fighter.name).collect()
}

#[test]
fn four_wolves_take_at_most_twelve_keys_from_the_home_screen_to_initiative() {
    for (lang, keys, hero) in
        [(Lang::En, "n w o l f + + + + ⏎", "Ratibor"), (Lang::Ru, "т в о л к + + + + ⏎", "Ратибор")]
    {
        assert!(keys.split(' ').count() <= 12);
        let mut table = Harness::at_home(lang, starter_folder(lang));
        table.press(keys);
        assert_eq!(table.prompt(), format!("roll {hero} initiative"));
        let wolves = names(&table).into_iter().filter(|name| name.contains(['W', 'В']));
        assert_eq!(wolves.count(), 4);
    }
}

#[test]
fn the_estimate_follows_the_numbers() {
    let mut table = new_fight();
    table.shows("Find a creature");
    table.press("wolf +");
    table.wait_for("●○○○○ easy");
    table.press(&"+".repeat(14));
    table.wait_for("●●●●● deadly");
    table.press(&"-".repeat(15));
    table.shows("Find a creature");
}

#[test]
fn a_letter_after_a_choice_starts_another_search_and_a_typo_is_forgiven() {
    let mut table = new_fight();
    table.press("wolf + + + - skeletn ⏎ bear ⏎ ⏎");
    assert_eq!(names(&table)[3..], ["Wolf 1", "Wolf 2", "Skeleton", "Bear"]);
}

#[test]
fn a_creature_is_invented_from_a_name_hit_points_and_damage() {
    let mut table = new_fight();
    table.press("sea-hag ⏎ ⏎ lots ⏎");
    table.shows("Hit points are a whole");
    table.press("Backspace Backspace Backspace Backspace 54 ⏎ 2x ⏎");
    table.shows("2x");
    table.press("Backspace d6 ⏎ + ⏎");
    assert_eq!(table.fighter("Sea-hag 2").max_hp, 54);
}

#[test]
fn an_invented_creature_cannot_take_a_name_that_is_in_use() {
    for (name, reason) in [("lada", "Someone in this fight"), ("dog", "Your files have")] {
        let mut table = new_fight();
        table.app.press(Key::F(3));
        table.press(&format!("{name} ⏎"));
        table.shows(reason);
    }
}

#[test]
fn a_hero_is_left_out_and_a_fight_needs_both_sides() {
    let mut table = new_fight();
    table.press("Tab ⏎");
    table.shows("✗ Find a creature");
    table.press("␣ ↓ ␣ wolf + ⏎");
    table.shows("✗ Add a hero first");
    table.click_on("✗ Lada");
    table.click_on("✗ Lada");
    table.press("⏎");
    assert_eq!(names(&table), ["Lada", "Wolf"]);
}

#[test]
fn the_fight_is_written_to_a_file_that_the_home_screen_then_offers() {
    let mut table = new_fight();
    table.press("wolf + +");
    table.app.press(Key::Ctrl('s'));
    table.press("Party");
    table.shows("party-2.ron");
    table.press("⏎");
    table.shows("✓ Written: party-2.ron");
    table.shows("▶ Party");
    let loaded = content::load(&table.folder.path().join("party-2.ron")).unwrap();
    assert!(loaded.warnings.is_empty());
    table.press("⏎ ⏎");
    assert_eq!(names(&table), ["Ratibor", "Dog", "Lada", "Wolf 1", "Wolf 2"]);
}

#[test]
fn an_empty_folder_starts_from_the_heroes_and_remembers_them() {
    let mut table = Harness::at_home(Lang::En, TempDir::new().unwrap());
    table.press("n Oleg ⏎ 24 ⏎ 1d8 ⏎ Olga ⏎ 18 ⏎ ⏎ Esc Esc");
    table.shows("24/24");
    table.press("n wolf + F2 ⏎");
    let file = fs::read_to_string(table.folder.path().join("wolf.ron")).unwrap();
    assert!(file.contains("party: true") && !file.contains("Oleg"), "{file}");
    table.press("⏎ ⏎");
    table.command("damage 5 oleg; end heroes");
    table.press("Esc n boar ⏎ ⏎");
    assert_eq!(names(&table), ["Oleg", "Olga", "Boar"]);
    assert_eq!([table.fighter("Oleg").hp, table.fighter("Oleg").max_hp], [19, 24]);
}

#[test]
fn a_faulty_bestiary_is_named() {
    let folder = starter_folder(Lang::En);
    fs::write(folder.path().join("swamp.ron"), "(creatures: [(name: ").unwrap();
    let mut table = Harness::at_home(Lang::En, folder);
    table.press("n");
    table.shows("swamp.ron");
}
