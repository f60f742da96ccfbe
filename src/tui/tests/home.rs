//! From the home screen into a fight, and back.

use super::*;

fn folder_with(encounter: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("test.ron"), encounter).unwrap();
    folder
}

fn home() -> Harness {
    Harness::at_home(Lang::En, folder_with(&TABLE.replace("ATTACK", "0")))
}

#[test]
fn an_example_plays_in_an_empty_folder() {
    let mut table = Harness::at_home(Lang::Ru, TempDir::new().unwrap());
    table.press("⏎ ⏎");
    assert_eq!(table.prompt(), "roll Бран initiative");
}

#[test]
fn the_preview_shows_the_estimate() {
    let mut table = Harness::at_home(Lang::En, TempDir::new().unwrap());
    table.press("↓");
    table.wait_for("To win");
}

#[test]
fn a_faulty_file_is_listed_with_its_errors_and_does_not_open() {
    let mut table = Harness::at_home(Lang::En, folder_with("(sides: [(nmae: \"A\")])"));
    table.press("⏎");
    table.wait_for("This cannot be opened");
    table.shows("nmae");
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
    table.shows("A fight needs two sides");
}

#[test]
fn a_finished_fight_leads_home_and_the_party_can_be_carried_on() {
    let mut table = home();
    table.press("⏎ ⏎ p 2 ⏎ x l 5 ⏎");
    table.command("end heroes");
    table.press("Esc");
    table.shows("Finished fights");
    table.press("⏎ c ⏎");
    let (bran, lisa) = (table.fighter("Bran"), table.fighter("Lisa"));
    assert_eq!(
        (table.prompt().as_str(), bran.hp, bran.items["Salve"], lisa.hp),
        ("turn Bran", 22, 1, 13)
    );
}

#[test]
fn an_unfinished_fight_comes_first() {
    let mut table = Harness::new();
    table.press("s");
    let mut table = Harness::at_home(Lang::En, table.close());
    table.shows("Unfinished fights");
    table.press("⏎");
    table.shows("Lisa, what do you do?");
}

#[test]
fn an_encounter_with_an_unfinished_fight_offers_it_and_never_overwrites_it() {
    let mut table = Harness::new();
    table.press("s");
    let reopen = |table: Harness| {
        let folder = table.close();
        Harness::on(folder.path().join("test.ron"), launch(Lang::En), folder)
    };
    let first = shelf(&table.folder).latest().unwrap();
    let saved = std::fs::read(&first).unwrap();

    let mut table = reopen(table);
    table.shows("there is an unfinished fight");
    table.press("↓ ⏎");
    table.shows("Bran, a potion first");
    assert_eq!(std::fs::read(&first).unwrap(), saved);

    let mut table = reopen(table);
    table.press("⏎");
    table.shows("Lisa, what do you do?");
}

#[test]
fn a_carry_that_cannot_be_read_is_refused_and_no_other_is_taken() {
    let folder = home().close();
    let launch = Launch { carry: Some("typo.fight".into()), ..launch(Lang::En) };
    let mut table = Harness::launched_at_home(launch, folder);
    table.press("⏎");
    table.shows("typo.fight: there is no such file");
}

#[test]
fn a_save_that_cannot_be_read_is_listed_with_the_reason() {
    let folder = Harness::new().close();
    std::fs::write(shelf(&folder).latest().unwrap(), "").unwrap();
    let mut table = Harness::at_home(Lang::En, folder);
    table.press("End ⏎");
    table.shows("cut off before");
}

#[test]
fn looking_at_an_encounter_leaves_one_save_however_often() {
    let mut folder = Harness::new().close();
    for _ in 0..3 {
        folder = Harness::on(folder.path().join("test.ron"), launch(Lang::En), folder).close();
    }
    assert_eq!(shelf(&folder).fights().len(), 1);
}
