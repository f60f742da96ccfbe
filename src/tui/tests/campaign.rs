//! A campaign on the screen: its questions, its camp, its history, and how a folder becomes one.

use std::fs;

use super::home::starter_folder;
use super::party::CAVE;
use super::*;
use crate::campaign::{Campaign, write_starter_manifest};

const DEN: &str = r#"(name: "Den", loot: {"Gold": 31, "Healing potion": 1}, sides: [
    (name: "Heroes", party: true), (name: "Pack", unaware: true, members: ["Wolf"])])"#;

/// At home, with the cursor on the Den.
fn campaign() -> Harness {
    let folder = starter_folder(Lang::En);
    write_starter_manifest(folder.path(), Lang::En).unwrap();
    fs::write(folder.path().join("den.ron"), DEN).unwrap();
    Harness::at_home(Lang::En, folder)
}

/// At home again, with Ratibor at 19 of 26 after this.
fn after(ending: &str) -> Harness {
    let mut table = campaign();
    table.press("⏎ ⏎");
    table.command(&format!("damage 7 ratibor; {ending}"));
    Harness::at_home(Lang::En, table.close())
}

impl Harness {
    /// Of Ratibor, as the record has them.
    fn recorded_hit_points(&self) -> u32 {
        let campaign =
            Campaign::open(&Campaign::find(self.folder.path()).unwrap(), &save_dir(&self.folder));
        campaign.roster().party.find("Ratibor").unwrap().hp
    }

    fn rewrite(&self, file: &str, old: &str, new: &str) {
        let path = self.folder.path().join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
    }
}

#[test]
fn the_set_up_screen_offers_both_ways_and_says_that_the_party_is_fresh() {
    let mut table = campaign();
    table.shows("The party, before its first fight");
    table.press("⏎");
    for text in ["● Play", "○ Rehearse", "○ Rehearse fresh", "has no history yet"] {
        table.shows(text);
    }
}

#[test]
fn a_rehearsal_says_so_is_not_announced_and_can_be_made_real() {
    let mut table = after("end heroes");
    let played = save_dir(&table.folder).playing();
    table.press("⏎ r");
    table.command("damage 4 ratibor");
    table.shows("REHEARSAL");
    assert_eq!(
        (table.recorded_hit_points(), save_dir(&table.folder).playing()),
        (19, played.clone())
    );
    table.app.press(Key::Ctrl('s'));
    table.shows("This fight now counts");
    assert_eq!(table.recorded_hit_points(), 15);
    assert_ne!(save_dir(&table.folder).playing(), played);
}

#[test]
fn a_fresh_rehearsal_cannot_be_made_real() {
    let mut table = after("end heroes");
    table.press("⏎ f");
    table.command("damage 1 ratibor");
    table.app.press(Key::Ctrl('s'));
    table.shows("Only a rehearsal that took");
    assert_eq!((table.fighter("Ratibor").hp, table.recorded_hit_points()), (25, 19));
}

#[test]
fn a_fight_that_holds_the_party_is_gone_back_to_ended_discarded_or_left_waiting() {
    for opening in ["↓ ↓ ⏎", "n wolf ⏎ ⏎", "c"] {
        for (way, seen, recorded) in [("", 18, 18), ("↓", 18, 18), ("↓ ↓", 25, 25), ("↑", 18, 19)]
        {
            let mut table = after("note paused");
            table.press(opening);
            table.shows("This fight is not over: Den, round 1");
            table.press(&format!("{way} ⏎"));
            if table.screen().contains("Before the fight") {
                table.press("⏎");
            } else if table.screen().contains("Who gets it?") {
                table.press("Esc");
            }
            table.command("damage 1 ratibor");
            assert_eq!(table.fighter("Ratibor").hp, seen, "{opening}, {way}");
            table.press("?");
            assert_eq!(table.recorded_hit_points(), recorded, "{opening}, {way}");
        }
    }
}

#[test]
fn loot_is_offered_as_the_party_makes_camp_and_only_once() {
    let mut table = after("end heroes");
    table.press("⏎");
    table.shows("still in the camp");
    table.press("Esc c");
    table.shows("Loot: Gold ×31");
    table.press("⏎ ↓ ⏎");
    let counts = |name, item: &str| table.fighter(name).items[item];
    assert_eq!(
        [counts("Ratibor", "Gold"), counts("Lada", "Gold"), counts("Lada", "Healing potion")],
        [16, 15, 2]
    );
    table.press("Esc c b");
    table.shows("There is no loot");
}

#[test]
fn in_the_camp_a_potion_is_drunk_and_an_ability_used_even_before_the_first_fight() {
    let mut table = campaign();
    table.press("c");
    table.command("damage 9 ratibor");
    table.press("p r ⏎ ⏎ 4 ⏎");
    let ratibor = table.fighter("Ratibor");
    assert!(ratibor.hp > 17 && ratibor.items["Healing potion"] == 1, "{}", table.screen());
    table.press("p l 2 r * 1 ⏎");
    assert!(table.fighter("Ratibor").hp > ratibor.hp, "{}", table.screen());
    table.shows("What does the party do in camp?");
}

#[test]
fn a_hero_dies_in_the_camp_is_left_out_of_the_next_fight_and_undo_takes_it_back() {
    let mut table = after("end pack");
    table.press("c d ↓ ⏎ ↓ ⏎ r ⏎");
    table.shows("0/18  dead");
    table.press("Esc ⏎");
    table.shows("✗ Lada");
    table.press("Esc c u u");
    assert_eq!(table.fighter("Lada").status, "standing");
}

#[test]
fn a_level_up_and_a_new_hero_reach_the_camp_with_one_key() {
    let mut table = after("end pack");
    table.press("c");
    table.rewrite("party.ron", "hp: 26", "hp: 30");
    table.rewrite("secha.ron", r#""Lada""#, r#""Lada", "Bandit""#);
    table.press("F5");
    assert_eq!((table.fighter("Ratibor").hp, table.fighter("Bandit").side), (23, "Heroes".into()));
}

#[test]
fn a_name_that_was_changed_in_the_files_is_asked_about() {
    let mut table = after("end pack");
    for file in ["party.ron", "secha.ron"] {
        table.rewrite(file, "Ratibor", "Rolf");
    }
    table.press("c");
    table.shows("Is Rolf the former Ratibor?");
    table.press("⏎");
    assert_eq!(table.fighter("Rolf").hp, 19);
}

#[test]
fn the_history_shows_what_going_back_would_change() {
    let mut table = after("end pack");
    table.press("c r ⏎");
    table.command("note a quiet night");
    table.press("Esc h");
    table.shows("The camp  a quiet night");
    table.press("↓ ⏎");
    table.shows("Ratibor: 26/26 → 19/26");
    table.press("⏎");
    table.shows("Went back to");
    assert_eq!(table.recorded_hit_points(), 19);
}

#[test]
fn an_older_fight_opens_to_be_read() {
    let mut table = after("end pack");
    table.press("⏎ ⏎");
    table.command("damage 1 ratibor; end pack");
    table.press("Esc h ↓ ⏎ ↓ ⏎");
    table.shows("This fight is in the past");
    table.command("damage 9 ratibor");
    table.press("Esc");
    assert_eq!(table.recorded_hit_points(), 18);
}

#[test]
fn a_damaged_record_and_a_faulty_manifest_each_get_their_cause_and_a_way_on() {
    let table = after("end pack");
    let heads = fs::read_dir(table.folder.path().join("saves/party")).unwrap().flatten();
    heads.filter(|it| it.path().is_file()).for_each(|head| fs::write(head.path(), "?").unwrap());
    let mut table = Harness::at_home(Lang::En, table.close());
    table.shows("cannot be read");
    table.shows("19/26");
    table.press("Esc");
    table.shows("✗ How does the party stand?");
    table.press("c ⏎");
    assert_eq!(table.fighter("Ratibor").hp, 19);

    table.rewrite("secha.ron", r#""Lada""#, r#""Lda""#);
    table.press("Esc");
    table.click_on("✗ The campaign's files have errors");
    table.shows("Lda");
    table.shows("19/26");
}

#[test]
fn a_folder_that_cannot_be_written_warns_for_as_long_and_offers_a_copy() {
    let root = TempDir::new().unwrap();
    fs::rename(campaign().close().keep(), root.path().join("game")).unwrap();
    fs::write(root.path().join("game/saves"), "").unwrap();
    let mut table = Harness::launched_in("game", launch(Lang::En), root);
    table.press("⏎ ⏎");
    table.command("damage 7 ratibor; end pack");
    table.shows("THE PARTY IS NOT SAVED");
    table.press("Esc");
    table.shows("Copy the campaign");
    let copy = table.folder.path().join("copy");
    table.press(&format!("⏎ {} ⏎", copy.display()));
    table.shows("19/26");
    Harness::launched_in("copy", launch(Lang::En), table.close()).shows("19/26");
}

#[test]
fn the_sheets_are_read_in_a_fight_and_written_for_the_chat() {
    let mut table = after("note paused");
    table.press("⏎ F12");
    table.shows("Ratibor — 19 of 26 hit points.");
    table.press("Tab Tab ⏎");
    let text = fs::read_to_string(table.folder.path().join("heroes-1.txt")).unwrap();
    assert!(text.starts_with("Lada — 18 of 18") && !text.contains("Ratibor"), "{text}");
}

#[test]
fn a_folder_with_fights_is_offered_once_to_become_a_campaign() {
    let played = || {
        let folder = starter_folder(Lang::En);
        fs::write(folder.path().join("next.ron"), CAVE).unwrap();
        let mut table = Harness::on(folder.path().join("encounter.ron"), launch(Lang::En), folder);
        table.command("damage 7 ratibor; end heroes");
        let mut table = table.reopened_on("next.ron");
        table.press("⏎");
        table.command("damage 1 ratibor; end heroes");
        Harness::launched_in(".", launch(Lang::En), table.close())
    };
    let mut table = played();
    table.shows("The party after: Cave");
    table.shows("18/26");
    table.press("c");
    table.shows("19/26");
    table.press("⏎");
    assert_eq!(table.recorded_hit_points(), 19);

    let mut table = played();
    table.press("Esc");
    let mut table = Harness::launched_in(".", launch(Lang::En), table.close());
    table.shows("+ Make this folder a campaign");
    assert!(Campaign::find(table.folder.path()).is_none());
}

#[test]
fn a_campaign_is_made_in_a_new_folder_and_is_listed_from_then_on() {
    let mut table = Harness::at_home(Lang::En, TempDir::new().unwrap());
    table.press("End ⏎ Salt ⏎");
    assert!(table.folder.path().join("Salt/secha.ron").exists());
    let mut table = Harness::at_home(Lang::En, table.close());
    table.shows("▶ Salt");
    table.press("⏎ c");
    table.shows("THE CAMP");
}

#[test]
fn no_page_of_a_campaign_panics_at_any_size() {
    let mut table = after("note paused");
    for keys in
        ["", "c", "↓ ⏎", "Esc d", "⏎", "Esc Esc h", "⏎", "Esc Esc F12", "Esc ⏎", "Esc End ⏎"]
    {
        table.press(keys);
        for (width, height) in
            [(1, 1), (2, 9), (9, 2), (14, 6), (30, 9), (61, 14), (117, 5), (250, 80)]
        {
            assert!(table.screen_of(width, height).lines().count() <= height.into());
        }
    }
}
