//! The party from one fight to the next outside a campaign, and the camp between them.

use std::fs;

use super::home::starter_folder;
use super::*;

pub const CAVE: &str = r#"(name: "Cave", include: ["party.ron", "bestiary.ron"], sides: [
    (name: "Heroes", players: true, members: ["Ratibor", "Lada"]),
    (name: "Dead", members: ["Skeleton"])])"#;

/// At home, after a fight that left Ratibor at 19 of 26 and Lada at 13 of 18 with 1 mana of 4.
fn after_a_fight() -> Harness {
    let folder = starter_folder(Lang::En);
    fs::write(folder.path().join("next.ron"), CAVE).unwrap();
    let mut table = Harness::at_home(Lang::En, folder);
    table.press("⏎ ⏎");
    table.command("damage 7 ratibor; damage 5 lada; give mana -3 lada; end heroes");
    table.press("Esc");
    table
}

fn hit_points(table: &Harness) -> [u32; 2] {
    ["Ratibor", "Lada"].map(|name| table.fighter(name).hp)
}

#[test]
fn the_home_screen_shows_the_party_with_wounds_and_bags() {
    let mut table = after_a_fight();
    table.wait_for("The party after: Trouble on the Road");
    table.shows("19/26  Healing potion ×2");
    table.shows("13/18  Mana 1/4 · Healing potion");
}

#[test]
fn the_party_is_chosen_however_the_encounter_is_opened() {
    let mut table = after_a_fight();
    table.press("↓ ⏎ ⏎");
    assert_eq!(hit_points(&table), [19, 13]);

    let mut table = table.reopened_on("next.ron");
    table.shows("● with its wounds and bags from: Trouble on the Road");
    table.press("⏎");
    assert_eq!(hit_points(&table), [19, 13]);
}

#[test]
fn one_key_or_a_click_starts_fresh() {
    let mut table = after_a_fight().reopened_on("next.ron");
    table.press("f");
    assert_eq!(hit_points(&table), [26, 18]);

    let mut table = table.reopened_on("next.ron");
    table.click_on("○ fresh");
    table.shows("● fresh");
    table.shows("26/26");
}

#[test]
fn a_replay_starts_fresh_unless_the_gm_carries_the_party() {
    let mut table = after_a_fight();
    table.press("⏎");
    table.shows("● fresh");
    table.click_on("○ with its wounds");
    table.press("⏎");
    assert_eq!(hit_points(&table), [19, 13]);

    let mut table = table.reopened_on("encounter.ron");
    table.shows("The same encounter again");
    assert_eq!(hit_points(&table), [26, 18]);
}

#[test]
fn an_example_starts_fresh_and_its_heroes_are_nobody_elses() {
    let folder = TempDir::new().unwrap();
    let own = r#"(creatures: [(name: "Bran", hp: 40), (name: "Rat", hp: 2)], sides: [
        (name: "Us", players: true, members: ["Bran"]), (name: "Them", members: ["Rat"])])"#;
    fs::write(folder.path().join("own.ron"), own).unwrap();
    let mut table = Harness::at_home(Lang::En, folder);
    table.press("Home ↓ ↓ ↓ ⏎ ⏎");
    table.command("damage 7 bran; end");
    table.press("Esc Home ↓ ↓ ↓ ⏎ ⏎");
    assert_eq!(table.fighter("Bran").hp, table.fighter("Bran").max_hp);
    assert_eq!(table.reopened_on("own.ron").fighter("Bran").hp, 40);
}

#[test]
fn an_old_fight_that_is_reopened_does_not_become_the_last() {
    let mut table = after_a_fight();
    table.press("↓ ⏎ ⏎");
    table.command("damage 4 ratibor; end heroes");
    let mut table = table.reopened_on("state/encounter-1.fight");
    table.command("note a look back");
    let mut table = Harness::at_home(Lang::En, table.close());
    table.wait_for("The party after: Cave");
    table.shows("15/26");
}

#[test]
fn whoever_cannot_be_carried_is_named() {
    let table = after_a_fight();
    let with_eve = CAVE.replace(r#""Lada"]"#, r#"(creature: "Bandit", name: "Eve")]"#);
    fs::write(table.folder.path().join("next.ron"), with_eve).unwrap();
    table.reopened_on("next.ron").shows("so starting fresh: Eve");
}

#[test]
fn a_named_carry_is_not_dropped_for_an_unfinished_fight() {
    let mut table = after_a_fight();
    table.press("↓ ⏎ ⏎");
    table.command("damage 4 ratibor");
    let folder = table.close();
    let carry = Some(folder.path().join("state/encounter-1.fight"));
    let launch = Launch { carry, ..launch(Lang::En) };
    let mut table = Harness::on(folder.path().join("next.ron"), launch, folder);
    table.press("⏎");
    assert_eq!(hit_points(&table), [19, 13]);
}

#[test]
fn a_full_rest_takes_three_keys_from_the_home_screen() {
    let mut table = after_a_fight();
    table.press("c r ⏎");
    assert_eq!(hit_points(&table), [26, 18]);
    assert_eq!(table.fighter("Lada").items["Mana"], 4);
    table.press("Esc ↓ ⏎ ⏎");
    assert_eq!(hit_points(&table), [26, 18]);
}

#[test]
fn the_camp_has_those_who_sat_out_the_last_fight() {
    let mut table = after_a_fight();
    table.press("↓ ⏎ ↓ ␣ ⏎");
    table.command("end heroes");
    table.press("Tab");
    table.shows("13/18");
    table.command("heal 2 lada; give gold 30 lada");
    table.press("Esc n wolf ⏎ ⏎");
    assert_eq!(hit_points(&table), [19, 15]);
    assert_eq!(table.fighter("Lada").items["gold"], 30);
}

#[test]
fn making_camp_ends_an_unfinished_fight_and_undo_goes_back_to_it() {
    let mut table = Harness::at_home(Lang::En, starter_folder(Lang::En));
    table.press("⏎ ⏎");
    table.command("damage 7 ratibor");
    let mut table = Harness::at_home(Lang::En, table.close());
    table.press("c");
    assert_eq!(table.state().phase, "over");
    table.press("u");
    assert_eq!(table.prompt(), "roll Ratibor initiative");
}

#[test]
fn outside_a_campaign_there_is_no_camp_before_the_first_fight() {
    let mut table = Harness::at_home(Lang::En, starter_folder(Lang::En));
    table.press("c");
    table.shows("the camp opens after the party's first fight");
}

/// Ratibor is left at 19 of 26 in an unfinished fight in `one`. `two` has the same files.
fn two_folders() -> TempDir {
    let root = TempDir::new().unwrap();
    for folder in ["one", "two"].map(|name| root.path().join(name)) {
        fs::create_dir(&folder).unwrap();
        for (name, text) in crate::examples::starter(Lang::En).iter().chain(&[("next.ron", CAVE)]) {
            fs::write(folder.join(name), text).unwrap();
        }
    }
    let mut table = Harness::on(root.path().join("one/encounter.ron"), launch(Lang::En), root);
    table.command("damage 7 ratibor");
    table.close()
}

fn opened(file: &str, root: TempDir) -> Harness {
    Harness::on(root.path().join(file), launch(Lang::En), root)
}

fn at_home_in(folder: &str, root: TempDir) -> Harness {
    Harness::launched_in(folder, launch(Lang::En), root)
}

#[test]
fn a_party_from_another_folder_is_taken_only_by_choice() {
    let mut table = at_home_in("two", two_folders());
    table.press("↓ ⏎");
    table.shows("26/26");
    table.press("c");
    table.shows("Trouble on the Road");
    table.press("one ⏎ ⏎");
    assert_eq!(hit_points(&table), [19, 18]);
}

#[test]
fn another_groups_later_fight_does_not_take_the_place_of_the_partys_own() {
    let mut table = opened("two/encounter.ron", two_folders());
    table.command("damage 1 ratibor lada");
    let mut table = table.reopened_on("one/next.ron");
    table.press("⏎");
    assert_eq!(hit_points(&table), [19, 18]);
}

#[test]
fn the_home_screen_neither_chooses_nor_camps_in_another_folders_fight() {
    let mut table = at_home_in("two", two_folders());
    table.shows("Enter open");
    assert!(table.screen_of(80, 40).contains("Other unfinished fights"));
    table.press("c");
    table.shows("the camp opens after the party's first fight");
}
