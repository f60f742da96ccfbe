//! Whole screens, in both languages and at two sizes.

use super::*;

/// Into the second round of the test encounter, with something of everything on the screen.
const PLAY: &str = "p 4 ⏎ a 1 20 ⏎ 5 ⏎ a 2 - - m 1 ␣ 1 3 ⏎ + e ⏎ f 2 po3 ⏎";

fn snapshot(name: &str, arrange: impl Fn(Lang) -> Harness) {
    for lang in Lang::ALL {
        let table = arrange(lang);
        let screens = [(80, 24), (120, 36)].map(|(width, height)| table.screen_of(width, height));
        insta::assert_snapshot!(format!("{name}.{}", lang.code()), screens.join("\n\n"));
    }
}

fn after(keys: &'static str) -> impl Fn(Lang) -> Harness {
    move |lang| {
        let mut table = Harness::of(&TABLE.replace("ATTACK", "20"), lang);
        table.press(PLAY);
        table.press(keys);
        table
    }
}

#[test]
fn initiative() {
    snapshot("initiative", |lang| {
        let mut table = Harness::example("ford.ron", lang);
        table.press("17 ⏎ ↓ 9");
        table
    });
}

#[test]
fn turn() {
    snapshot("turn", after(""));
}

#[test]
fn reaction() {
    snapshot("reaction", after("⏎ ⏎ -"));
}

#[test]
fn picker() {
    snapshot("picker", after("x ␣ 1 2"));
}

#[test]
fn card() {
    snapshot("card", after("/ ↑ ↑ ↑"));
}

#[test]
fn players_view() {
    snapshot("players", after("w"));
}

#[test]
fn end_of_a_fight() {
    snapshot("end", after("⏎ ⏎ - + + 4 ⏎ : end ␣ heroes ⏎"));
}

#[test]
fn setup() {
    snapshot("setup", |lang| {
        let mut table = Harness::at_home(lang, TempDir::new().unwrap());
        table.press("⏎ ␣ ↓ 12 a");
        table
    });
}
