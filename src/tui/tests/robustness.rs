//! Any keys, at any size, with any names.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::tui::event::{Gesture, Mouse};
use crate::tui::keymap::{self, Action};

fn awkward_encounter() -> String {
    TABLE
        .replace("ATTACK", "0")
        .replace("unaware: true, ", "")
        .replace("Wolf", "火竜🐺👨‍👩‍👧⚔\u{fe0f}")
        .replace("Lisa", &"е\u{308}\u{301}".repeat(60))
        .replace("Mira", &"Ж".repeat(200))
        .replace("Poison", &"毒".repeat(200))
        .replace("Pack", &"W ".repeat(100))
        .replace("Sword", "\\u{1b}[31m\\u{202e}")
        .replace("hp: 60", "hp: 1000000")
}

fn any_key() -> impl Strategy<Value = Key> {
    let bound =
        keymap::all().filter(|binding| !matches!(binding.action, Action::Quit | Action::Odds));
    let bound: Vec<_> = bound.flat_map(|binding| binding.keys).copied().collect();
    prop_oneof![
        6 => prop::sample::select(bound),
        3 => Just(Key::Enter),
        1 => Just(Key::Esc),
        1 => any::<char>().prop_map(Key::Char),
    ]
}

fn any_mouse() -> impl Strategy<Value = Mouse> {
    let gestures = vec![Gesture::Click, Gesture::Click, Gesture::WheelUp, Gesture::WheelDown];
    (prop::sample::select(gestures), 0..90_u16, 0..30_u16)
        .prop_map(|(gesture, x, y)| Mouse { gesture, position: (x, y).into() })
}

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![(1..12_u16, 1..12_u16), (1..90_u16, 1..26_u16), (95..190_u16, 1..40_u16)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn random_keys_and_clicks_at_random_sizes_keep_the_screen_clean(
        presses in prop::collection::vec((any_key(), prop::option::weighted(0.3, any_mouse()), any_size()), 100),
        lang in prop::sample::select(Lang::ALL.to_vec()),
        from_home: bool,
    ) {
        let mut table = Harness::of(&awkward_encounter(), lang);
        if from_home {
            table = Harness::at_home(lang, table.close());
        }
        for (key, mouse, (width, height)) in presses {
if let Some(mouse) = mouse { table.app.point(mouse); }
            table.app.press(key);
            let screen = table.screen_of(width, height);
            prop_assert!(!screen.contains(|c: char| c == '\u{202e}' || (c.is_control() && c != '\n')), "{}", screen);
        }
    }
}

#[test]
fn every_layer_draws_at_every_small_size() {
    for keys in
        ["", "1 2", "⏎ ⏎ ⏎ ⏎ ⏎ ⏎", "x", "f 1", "j", ": a", "?", "l", "w", "/ /", "Home", ": end ⏎"]
    {
        let mut table = Harness::of(&awkward_encounter(), Lang::Ru);
        table.press(keys);
        for (width, height) in [1, 2, 3, 5, 9, 14]
            .into_iter()
            .flat_map(|width| (1..=14).map(move |height| (width, height)))
        {
            assert_eq!(table.screen_of(width, height).split('\n').count(), usize::from(height));
        }
    }
}

#[test]
fn the_last_page_of_a_picker_is_full() {
    let mut table =
        Harness::of(&TABLE.replace("ATTACK", "0").replace("count: 3", "count: 12"), Lang::En);
    table.press("x End");
    table.shows("6–16 / 16");
}
