//! Pickers, menus and lines of text.

use super::keys::wolfs_turn;
use super::*;
use crate::tui::theme;

#[test]
fn an_allowed_ability_stays_allowed_through_its_targets_and_no_further() {
    let mut table = Harness::new();
    table.press("s s m 1 1 - s s s s s s m");
    table.shows("×1 Daze            ready after 1 more turn");
    table.press("1 ⏎ Esc 1");
    table.shows("Allow it anyway?");
    table.press("⏎ 2 +");
    assert_eq!(table.effects("Wolf 2"), [("Stun".into(), Some(1))]);
}

#[test]
fn space_marks_several_targets() {
    for keys in ["␣ 1 3", "␣ 3 1", "␣ ↓ ↓ ␣", "↓ ↑ ␣ 3", "␣ 2 1 2 3"] {
        let mut table = Harness::new();
        table.press(&format!("s s m 1 {keys}"));
        table.press("⏎");
        let named = if keys.ends_with('1') { "Wolf 3, Wolf 1" } else { "Wolf 1, Wolf 3" };
        table.shows(&format!("Mira uses Daze on {named}"));
        table.press("+");
        let stunned = ["Wolf 1", "Wolf 2", "Wolf 3"].map(|wolf| table.effects(wolf).len());
        assert_eq!(stunned, [1, 0, 1], "{keys}");
    }
}

#[test]
fn labels_typed_ahead_after_space_take_only_a_fighter_whom_the_gm_highlighted() {
    for (keys, hit_points) in [("x ␣ 1 2", 18), ("x ␣ Del 1 2", 18), ("/ ↓ x ␣ 1 2", 9)] {
        let mut table = Harness::new();
        table.press(&format!("{keys} ⏎ 9 ⏎"));
        let left = ["Bran", "Lisa", "Wolf 1", "Wolf 2"].map(|who| table.fighter(who).hp);
        assert_eq!(left, [20, hit_points, 11, 11], "{keys}");
    }
}

#[test]
fn a_picker_finds_by_name_and_tab_changes_the_weapon() {
    let mut table = Harness::new();
    table.press("s a Tab / wo ␣ 3 ⏎ + l");
    table.shows("Lisa attacks Wolf 3 with Needle");
}

#[test]
fn effects_are_removed_and_labels_made_from_one_key() {
    let mut table = Harness::new();
    table.press("f 1 Prone 2 ⏎ f 1 stun ⏎ f 1 ⏎");
    assert_eq!(table.effects("Wolf 1"), [("Prone".into(), Some(2))]);
}

#[test]
fn anyone_can_join_on_any_side() {
    let mut table = Harness::new();
    table.press("j Town ␣ guard ␣ x2 ␣ 12 Tab ⏎");
    let guard = table.fighter("Town guard 2");
    assert_eq!((guard.hp, guard.side.as_str(), guard.status), (12, "Heroes", "waiting"));
}

#[test]
fn the_command_line_completes_and_remembers() {
    let mut table = Harness::new();
    table.press(": dam Tab 3 ␣ wo Tab Tab ⏎ : ↑ ⏎");
    assert_eq!(table.fighter("Wolf 2").hp, 14);
    table.press(": damage ␣ 3 ␣ wolf9 ⏎");
    table.shows(r#"is called "wolf9""#);
    table.shows("> damage 3 wolf9");
}

#[test]
fn the_help_runs_what_it_finds() {
    let mut table = Harness::new();
    table.press("? skip ␣ this ⏎");
    assert_eq!(table.prompt(), "turn Lisa");
    table.press("? rename ⏎ wolf1 ␣ Fang ⏎");
    assert_eq!(table.fighter("Fang").hp, 20);
}

#[test]
fn the_odds_touch_neither_the_fight_nor_its_dice() {
    let play = |keys| {
        let mut table = Harness::example("duel.ron", Lang::En);
        table.press("⏎ ⏎ ⏎");
        table.press(keys);
        if keys == "k" {
            table.wait_for("To win");
        }
        table.press("Esc ⏎ ⏎ ⏎ ⏎ ⏎ ⏎");
        table.screen()
    };
    assert_eq!(play("k"), play(""));
}

#[test]
fn a_fighters_history_leaves_the_others_out() {
    let mut table = Harness::new();
    table.press("a 1 - a 2 - ␣ / ↑ l");
    table.shows("Log: Lisa");
    assert!(table.screen().contains("Lisa attacks") && !table.screen().contains("Bran attacks"));
}

#[test]
fn a_place_that_cannot_be_written_to_gives_a_lasting_warning_and_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let encounter = folder.path().join("test.ron");
    let obstacle = folder.path().join("state");
    std::fs::write(&encounter, TABLE.replace("ATTACK", "0")).unwrap();
    std::fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut table = Harness::on(encounter, launch(Lang::En), folder);
    table.press("s s");
    table.shows("NOT SAVED");
    std::fs::remove_file(obstacle).unwrap();
    table.app.tick();
    table.shows("saved again");
    assert_eq!(table.prompt(), "turn Mira");
}

#[test]
fn a_potion_keeps_its_key_when_another_runs_out() {
    let potions =
        TABLE.replace("ATTACK", "0").replace(r#"{"Salve": 2}"#, r#"{"Tonic": 1, "Salve": 2}"#);
    let mut table = Harness::of(
        &potions.replace("items: [(", r#"items: [(name: "Tonic", kind: Potion), ("#),
        Lang::En,
    );
    table.command("give tonic -1 bran");
    table.press("p 2 4 ⏎");
    assert_eq!(table.fighter("Bran").hp, 24);
}

#[test]
fn a_friend_wards_a_forgotten_potion_is_drunk_and_a_wolf_flees_by_keys() {
    let mut table = wolfs_turn();
    table.press("⏎ ! m 2 +");
    assert_eq!((table.prompt().as_str(), table.fighter("Bran").hp), ("turn Wolf 2", 20));
    table.press("! b 1 ⏎ 5 ⏎ ! l a 3 + 3 ⏎");
    assert_eq!((table.fighter("Bran").hp, table.fighter("Wolf 3").hp), (25, 17));
    table.press("Del 3");
    assert_eq!((table.prompt().as_str(), table.fighter("Wolf 3").status), ("turn Wolf 2", "left"));
}

#[test]
fn a_bar_of_the_odds_has_its_sides_colour() {
    let mut table = Harness::example("duel.ron", Lang::En);
    table.press("Esc k");
    table.wait_for("To win");
    let buffer = draw(&mut table.app, 80, 24);
    let in_box = buffer.content.iter().skip_while(|cell| cell.symbol() != "┏");
    let mut colours: Vec<_> =
        in_box.filter(|cell| cell.symbol() == "■").map(|cell| Some(cell.fg)).collect();
    colours.dedup();
    assert_eq!(colours, [theme::HERO.fg, theme::foe(1).fg]);
}

#[test]
fn the_odds_let_other_keys_through() {
    let mut table = Harness::new();
    table.press("s k u");
    assert_eq!(table.prompt(), "turn Bran");
}

#[test]
fn naming_an_effect_that_is_there_removes_it_unless_a_duration_follows() {
    let mut table = Harness::new();
    table.press("f 1 po ⏎ f 1 po4 ⏎");
    assert_eq!(table.effects("Wolf 1"), [("Poison".into(), Some(4))]);
    table.press("f 1 po ⏎");
    assert_eq!(table.effects("Wolf 1"), []);
}

#[test]
fn an_effect_is_found_by_the_kind_of_its_damage() {
    let burning = TABLE.replace("ATTACK", "0").replace("[Damage(2)]", r#"[Damage(2, "venom")]"#);
    let mut table = Harness::of(&burning, Lang::En);
    table.press("f 1 venom3 ⏎");
    assert_eq!(table.effects("Wolf 1"), [("Poison".into(), Some(3))]);
}

#[test]
fn the_help_puts_letters_from_the_middle_of_a_word_last() {
    let mut table = Harness::new();
    table.press("? round");
    assert!(table.position_of(":initiative").y < table.position_of("surroundings").y);
}

#[test]
fn the_odds_ask_for_weapons_where_the_file_has_no_question_mark() {
    let mut table = Harness::new();
    table.press("k");
    table.wait_for("With no weapon, a fighter's damage is yours to name");
}

#[test]
fn the_help_finds_what_a_gm_would_call_things() {
    for (words, found) in [
        ("конец боя", ":конец"),
        ("переброс", "исправить последний бросок"),
        ("сдаются", ":сдаться"),
        ("новое заклинание", "трюк"),
        ("захват", "трюк"),
        ("уровень", "F"),
    ] {
        let mut table = Harness::of(&TABLE.replace("ATTACK", "0"), Lang::Ru);
        for letter in format!("?{words}").chars() {
            table.app.press(Key::Char(letter));
        }
        let screen = table.screen();
        assert!(screen.lines().skip(3).take(3).any(|row| row.contains(found)), "{screen}");
    }
}
