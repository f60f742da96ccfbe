//! The home screen and the set-up: from a folder into a fight, and back.

use super::*;
use crate::examples;
use crate::tui::event::Gesture;

pub fn starter_folder(lang: Lang) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in examples::starter(lang) {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

pub fn folder_with(encounter: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("test.ron"), encounter).unwrap();
    folder
}

fn home() -> Harness {
    Harness::at_home(Lang::En, folder_with(&TABLE.replace("ATTACK", "0")))
}

impl Harness {
    /// Ends the program, and starts it again on a file of its folder.
    pub fn reopened_on(self, file: &str) -> Self {
        let folder = self.close();
        Self::on(folder.path().join(file), launch(Lang::En), folder)
    }
}

#[test]
fn an_example_plays_in_an_empty_folder() {
    let mut table = Harness::at_home(Lang::Ru, TempDir::new().unwrap());
    table.press("⏎ ⏎");
    assert_eq!(table.prompt(), "roll Бран initiative");
}

#[test]
fn the_home_screen_says_what_this_is_and_how_to_begin() {
    let mut table = Harness::at_home(Lang::En, TempDir::new().unwrap());
    table.shows("Secha runs your fights");
    table.wait_for("No heroes here yet");
    Harness::at_home(Lang::En, starter_folder(Lang::En)).shows("Choose a fight");
}

#[test]
fn encounters_are_listed_by_title_and_danger() {
    let rout = r#"(name: "A rout", creatures: [
        (name: "Ann", hp: 1, weapons: [(name: "Fist", damage: 1)]),
        (name: "Giant", hp: 99, weapons: [(name: "Club", damage: 9)])],
        sides: [(name: "Us", players: true, members: ["Ann"]), (name: "Them", members: ["Giant"])])"#;
    let mut table = Harness::at_home(Lang::En, folder_with(rout));
    table.wait_for("To win");
    let screen = table.screen_of(120, 36);
    let row = screen.lines().find(|line| line.contains("▶ A rout")).unwrap();
    assert!(row.contains("●●●●● deadly"), "{screen}");
}

#[test]
fn a_faulty_file_is_listed_with_its_errors_and_does_not_open() {
    let mut table = Harness::at_home(Lang::En, folder_with("(sides: [(nmae: \"A\")])"));
    table.press("⏎");
    table.shows("The file has errors");
    table.wait_for("✗ has errors");
    table.wait_for("nmae");
}

#[test]
fn the_cursor_passes_over_headings_and_goes_round() {
    let mut table = home();
    for (keys, row) in [("↓", "▶ Wolves"), ("↑ ↑ ↑", "▶ + New fight"), ("↑ ↑", "▶ Koschei")]
    {
        table.press(keys);
        table.shows(row);
    }
}

#[test]
fn the_mouse_chooses_opens_and_leaves_out() {
    let mut table = home();
    table.point_at(Gesture::WheelDown, "Fights");
    table.shows("▶ Wolves at the Ford");
    table.click_on("Examples");
    table.shows("▶ Wolves at the Ford");
    table.click_on("Test");
    table.click_on("▶ Test");
    table.shows("Before the fight");
    table.click_on("Lisa");
    table.click_on("Lisa");
    table.shows("✗ Lisa");
}

#[test]
fn before_the_fight_a_player_is_left_out_another_hurt_and_a_third_unaware() {
    let mut table = home();
    table.press("⏎ a ↓ ␣ ↓ 1 2 ⏎");
    let order: Vec<_> = table.state().order.into_iter().map(|slot| slot[0].clone()).collect();
    assert_eq!(order, ["Mira", "Guest", "Bran", "Wolf 1"]);
    assert_eq!(table.fighter("Mira").hp, 12);
}

#[test]
fn a_fight_with_one_side_left_does_not_begin() {
    let mut table = home();
    table.press("⏎ End ↑ ␣ ⏎");
    table.shows("✗ A fight needs two sides");
}

#[test]
fn an_unfinished_fight_comes_first_and_two_of_one_title_are_told_apart() {
    let mut table = Harness::new();
    table.press("s");
    let mut table = table.reopened_on("test.ron");
    table.press("↓ ⏎ s s");
    let mut table = Harness::at_home(Lang::En, table.close());
    table.shows("Unfinished fights");
    table.shows("Test #1");
    table.click_on("Test #1");
    table.wait_for("test-1.fight");
    table.wait_for("Lisa");
}

#[test]
fn a_click_on_the_party_does_not_end_its_unfinished_fight() {
    let mut table = Harness::new();
    table.press("s");
    let mut table = Harness::at_home(Lang::En, table.close());
    table.wait_for("The party in an unfinished fight");
    table.click_on("The party in an unfinished fight");
    table.shows("Unfinished fights");
}

#[test]
fn an_encounter_with_an_unfinished_fight_offers_it_and_never_overwrites_it() {
    let mut table = Harness::new();
    table.press("s");
    let first = save_dir(&table.folder).latest().unwrap();
    let saved = std::fs::read(&first).unwrap();

    let mut table = table.reopened_on("test.ron");
    table.shows("There is an unfinished fight");
    table.press("↓ ⏎");
    assert_eq!(table.prompt(), "turn Bran");
    assert_eq!(std::fs::read(&first).unwrap(), saved);

    let mut table = table.reopened_on("test.ron");
    table.press("⏎");
    table.command("note still here");
    assert_eq!(table.prompt(), "turn Lisa");
}

#[test]
fn a_carry_that_cannot_be_read_is_refused_and_no_other_is_taken() {
    for keys in ["⏎", "n", "c"] {
        let launch = Launch { carry: Some("typo.fight".into()), ..launch(Lang::En) };
        let mut table =
            Harness::launched_at_home(launch, folder_with(&TABLE.replace("ATTACK", "0")));
        table.press(keys);
        table.shows("✗ typo.fight: there is no such file");
    }
}

#[test]
fn a_save_that_cannot_be_read_is_listed_with_the_reason() {
    let folder = Harness::new().close();
    std::fs::write(save_dir(&folder).latest().unwrap(), "").unwrap();
    let mut table = Harness::at_home(Lang::En, folder);
    table.press("End ⏎");
    table.shows("cut off before");
}

#[test]
fn looking_at_an_encounter_leaves_one_save_however_often() {
    let mut table = Harness::new();
    for _ in 0..3 {
        table = table.reopened_on("test.ron");
    }
    assert_eq!(save_dir(&table.close()).fights().len(), 1);
}

#[test]
fn no_page_panics_at_any_size() {
    let mut table = Harness::at_home(Lang::Ru, starter_folder(Lang::Ru));
    table.press("⏎ ⏎");
    table.command("damage 99 лада; end");
    table.press("Esc");
    table.wait_for("Отряд после боя");
    for keys in ["", "⏎", "Esc n во +", "Tab", "↑ ↑ ⏎", "Esc Esc Esc Esc c"] {
        table.press(keys);
        for (width, height) in
            [(1, 1), (2, 9), (9, 2), (14, 6), (30, 9), (61, 14), (117, 5), (250, 80)]
        {
            assert!(table.screen_of(width, height).lines().count() <= height.into());
        }
    }
}
