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
    let saved = Session::read(&shelf(&table.folder).latest().unwrap()).unwrap().session;
    let note = saved.log().last().unwrap().0.say(saved.narrator(Lang::En)).unwrap();
    assert_eq!(note.matches('я').count(), LONGEST);
}
