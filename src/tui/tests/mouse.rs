//! Clicks and the wheel.

use super::*;
use crate::tui::event::{Gesture, Mouse};

impl Harness {
    #[track_caller]
    pub fn point_at(&mut self, gesture: Gesture, text: &str) -> Flow {
        let position = self.position_of(text);
        self.app.point(Mouse { gesture, position })
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> Flow {
        self.point_at(Gesture::Click, text)
    }
}

#[test]
fn an_option_and_then_a_fighter_in_the_column_make_an_attack() {
    let mut table = Harness::new();
    table.click_on("a Attack");
    table.click_on("Wolf 3 ■");
    table.shows("Bran attacks Wolf 3 with Sword");
}

#[test]
fn a_row_of_a_menu_and_of_a_picker_is_taken_by_a_click() {
    let mut table = Harness::new();
    table.press("s s");
    table.click_on("m Magic");
    table.click_on("1 Daze");
    table.click_on("Wolf 2  20/20");
    table.shows("Mira uses Daze on Wolf 2");
}

#[test]
fn a_greyed_option_asks_before_it_is_allowed() {
    let mut table = Harness::new();
    table.command("effect Stun 1 lisa; skip");
    table.click_on("Attack");
    table.shows("Allow it anyway?");
}

#[test]
fn a_click_on_a_fighter_opens_its_card_and_another_closes_it() {
    let mut table = Harness::new();
    table.click_on("[m] Mira");
    table.shows("╭ Mira  14/14");
    table.click_on("[m] Mira");
    table.shows("╭ Log");
    assert_eq!(table.click_on("A quiet glade"), Flow::Unchanged);
}

#[test]
fn the_wheel_scrolls_what_is_under_it() {
    let mut table = Harness::new();
    table.command("note first; note second");
    table.point_at(Gesture::WheelUp, "Note: first");
    assert!(!table.screen().contains("second"));
    table.point_at(Gesture::WheelDown, "Note: first");
    table.shows("Note: second");
    table.point_at(Gesture::WheelDown, "a Attack");
    table.shows("▶ i Item");
    table.press("?");
    table.point_at(Gesture::WheelDown, "Signs");
    table.point_at(Gesture::WheelDown, "Signs");
    table.press("⏎");
    table.shows("Bran, which spell?");
}

#[test]
fn the_mouse_cannot_bring_the_gms_screen_back_from_the_players() {
    let mut table = Harness::new();
    let position = table.position_of("a Attack");
    table.press("w");
    let screen = table.screen();
    for gesture in [Gesture::Click, Gesture::WheelDown] {
        table.app.point(Mouse { gesture, position });
    }
    assert_eq!(table.screen(), screen);
}

#[test]
fn the_steps_offered_at_the_end_can_be_clicked() {
    let mut table = Harness::new();
    table.command("end heroes");
    assert_eq!(table.click_on("Quit"), Flow::Quit);
    table.click_on("Take back the last step");
    assert_eq!(table.prompt(), "turn Bran");
}
