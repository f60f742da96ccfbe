//! The rulings that have a key or a picker, and going back through the log.

use super::*;
use crate::tui::field::LONGEST;

fn hit_points(table: &Harness) -> Vec<u32> {
    table.state().fighters.iter().map(|fighter| fighter.hp).collect()
}

#[test]
fn tab_in_a_picker_marks_each_side_then_everyone_then_nobody() {
    let mut table = Harness::new();
    table.press("x Tab");
    table.shows("Marked: Heroes");
    table.press("Tab ⏎ 2 ⏎");
    assert_eq!(hit_points(&table), [20, 18, 14, 25, 18, 18, 18, 60]);
    table.press("x Tab Tab Tab");
    table.shows("Marked: everyone");
    table.press("Tab ⏎ 1 ⏎");
    assert_eq!(hit_points(&table), [19, 18, 14, 25, 18, 18, 18, 60]);
}

#[test]
fn a_label_takes_one_fighter_out_of_a_marked_side() {
    let mut table = Harness::new();
    table.press("x Tab Tab 3 ⏎ 5 ⏎");
    assert_eq!(hit_points(&table)[4..7], [15, 15, 20]);
}

#[test]
fn the_log_goes_back_to_the_highlighted_line_and_redo_returns() {
    let mut table = Harness::new();
    table.command("damage 1 bran; damage 2 lisa; damage 3 bran; damage 4 mira");
    table.press("l ↑ ↑ u");
    assert_eq!(hit_points(&table)[..3], [19, 16, 14]);
    table.press("y");
    assert_eq!(hit_points(&table)[..3], [16, 16, 10]);
    // Bran's own history leaves the others' lines out.
    table.press("l Tab ↑ u");
    assert_eq!(hit_points(&table)[..3], [19, 18, 14]);
}

#[test]
fn the_log_says_why_it_cannot_go_back_to_its_last_line() {
    let mut table = Harness::new();
    table.command("damage 1 bran");
    table.press("l u");
    table.shows("no command came after that line");
    assert_eq!(table.fighter("Bran").hp, 19);
}

#[test]
fn the_highlighted_line_of_the_log_stays_in_view() {
    let mut table = Harness::new();
    for number in 0..30 {
        table.command(&format!("note n{number}. {}", "word ".repeat(number % 3 * 20)));
    }
    table.press("l");
    for number in (0..30).rev() {
        table.shows(&format!("▶Note: n{number}."));
        table.press("↑");
    }
}

#[test]
fn a_long_note_is_taken_whole_and_its_limit_is_told() {
    let mut table = Harness::new();
    table.press(&format!("n {}", "я".repeat(LONGEST + 1)));
    table.shows("at most 5000 characters");
    table.press("⏎");
    let saved = Session::read(&save_dir(&table.folder).latest().unwrap()).unwrap().session;
    let note = saved.log().last().unwrap().0.say(saved.narrator(Lang::En)).unwrap();
    assert_eq!(note.matches('я').count(), LONGEST);
}

fn with_stats_and_kinds() -> Harness {
    let ogre =
        r#"(name: "Guest", hp: 25, stats: {"Wits": 3}, resists: {"cold": 50, "fire": -100}),"#;
    let table = TABLE.replace("ATTACK", "0").replace(r#"(name: "Guest", hp: 25),"#, ogre);
    Harness::of(&table, Lang::En)
}

#[test]
fn a_check_asks_for_a_stat_only_if_the_files_have_one() {
    let mut table = Harness::new();
    table.press("F3 l");
    assert_eq!(table.prompt(), "roll Lisa check");
    table.press("12 ⏎");
    assert_eq!(table.prompt(), "turn Bran");

    let mut table = with_stats_and_kinds();
    table.press("F3 g wi ⏎");
    assert_eq!(table.state().prompt.bonus, Some(3));
}

#[test]
fn a_figure_is_found_by_name_and_corrected() {
    let mut table = Harness::new();
    table.press("F6 2 max ⏎");
    table.shows("now 20");
    table.press("x ⏎");
    table.shows("not a whole number");
    table.press("Backspace 54 ⏎");
    assert_eq!([table.fighter("Wolf 2").hp, table.fighter("Wolf 1").max_hp], [54, 20]);
    table.press("F6 l shi ⏎");
    table.command("as wolf1 attack lisa");
    assert!(table.state().prompt.options.contains(&"block"));
}

#[test]
fn items_are_given_invented_and_taken_away() {
    let mut table = Harness::new();
    table.press("F7 Tab ⏎ gold ␣ 50 ⏎ F7 b sa ␣ -1 ⏎ F7 l 3 ␣ salv ⏎ F7 m ↓ 2 ⏎");
    let count = |who: &str, item: &str| table.fighter(who).items[item];
    assert_eq!(
        [count("Bran", "gold"), count("Guest", "gold"), count("Bran", "Salve")],
        [50, 50, 1]
    );
    assert_eq!([count("Lisa", "Salve"), count("Mira", "Salve")], [3, 2]);
}

#[test]
fn a_label_rests_one_fighter_in_place_of_the_party() {
    let mut table = Harness::new();
    table.command("damage 5 all");
    table.press("F8");
    table.shows("Marked: Heroes. For only some");
    table.press("l ⏎");
    assert_eq!(hit_points(&table)[..3], [15, 18, 9]);
}

#[test]
fn a_kind_of_damage_is_typed_or_taken_with_tab() {
    let mut table = with_stats_and_kinds();
    table.press("x g 4 ␣ fi ⏎");
    assert_eq!(table.fighter("Guest").hp, 17);
    table.press("x g 4 Tab");
    table.shows("cold: resistances count");
    table.press("⏎ x g 4 ␣ poison ⏎");
    table.shows("nothing in this fight deals or resists");
    assert_eq!(table.fighter("Guest").hp, 15);
}

#[test]
fn the_join_picker_reads_what_the_command_does() {
    let mut table = Harness::new();
    table.press("j Cave ␣ bear ␣ 30d1 ␣ 2d6 ␣ heroes");
    table.shows("hit points 30d1, damage 2d6");
    table.press("⏎");
    assert_eq!((table.fighter("Cave bear").hp, &*table.fighter("Cave bear").side), (30, "Heroes"));
    table.press("j Lis ␣ 9 ⏎ j wolf ␣ x2 ␣ soon ⏎");
    table.shows("not clear what \"soon\" is");
    assert_eq!(table.fighter("Lis").hp, 9);
}

#[test]
fn a_lower_maximum_keeps_the_wounds_unless_tab_says_otherwise() {
    for (keys, hp) in [("40 ⏎", 30), ("25 ⏎", 15), ("Tab 25 ⏎", 20), ("5 ⏎", 1)] {
        let mut table = Harness::new();
        table.press(&format!("F6 b max ⏎ {keys}"));
        assert_eq!(table.fighter("Bran").hp, hp, "{keys}");
        table.press("u");
        assert_eq!((table.fighter("Bran").hp, table.fighter("Bran").max_hp), (20, 30));
    }
}

#[test]
fn one_key_plays_only_so_much_and_esc_stops_the_rest() {
    let tireless = TABLE
        .replace("ATTACK", "-20")
        .replace(r#"(face: 20, name: "Critical", power: 200), "#, "")
        .replace(r#""Wolf", hp: 20,"#, r#""Wolf", hp: 20, extra_actions: 1000000,"#);
    let mut table = Harness::of(&tireless, Lang::En);
    table.command("skip; skip; skip; skip");
    table.press("t");
    table.shows("Esc stops that");
    table.press("Esc s");
    assert_eq!(table.prompt(), "turn Wolf 2");
}
