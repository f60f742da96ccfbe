//! The commonest moments at a table, each in the keys that it may cost, in both layouts.

use super::*;

/// Runs `check` after `keys`, typed first in the English layout and then in the Russian.
fn budget(arrange: impl Fn() -> Harness, keys: &str, check: impl Fn(&mut Harness)) {
    for is_russian_layout in [false, true] {
        let mut table = Harness { is_russian_layout, ..arrange() };
        table.press(keys);
        check(&mut table);
    }
}

fn after(commands: &'static str) -> impl Fn() -> Harness {
    move || {
        let mut table = Harness::new();
        table.command(commands);
        table
    }
}

fn wolfs_turn() -> impl Fn() -> Harness {
    after("skip; skip; skip; skip")
}

#[test]
fn a_wolf_attacks_its_last_target_and_misses() {
    let arrange = || {
        let mut table = Harness::with_wolves(false);
        table.command("skip; skip; skip; skip; attack mira; skip; skip; skip; skip; skip; skip");
        table
    };
    budget(arrange, "⏎", |table| {
        assert_eq!(table.prompt(), "turn Wolf 2");
        table.shows("▌Wolf 1 → Mira");
    });
}

#[test]
fn a_wolf_hits_and_the_hero_blocks() {
    for keys in ["⏎ +", "⏎ →", "⏎ 1 5 ⏎"] {
        budget(wolfs_turn(), keys, |table| {
            assert_eq!((table.prompt().as_str(), table.fighter("Bran").hp), ("turn Wolf 2", 20));
            table.shows("blocked");
        });
    }
}

#[test]
fn a_wolf_hits_and_block_and_dodge_both_fail() {
    budget(wolfs_turn(), "⏎ - -", |table| {
        assert_eq!((table.prompt().as_str(), table.fighter("Bran").hp), ("turn Wolf 2", 16));
    });
}

#[test]
fn a_failed_block_a_dodge_and_a_counterattack() {
    budget(wolfs_turn(), "⏎ - + + 4 ⏎", |table| {
        assert_eq!((table.fighter("Bran").hp, table.fighter("Wolf 1").hp), (20, 14));
        assert_eq!(table.effects("Bran"), [("Exhaustion".into(), Some(1))]);
    });
}

#[test]
fn a_hero_misses_a_chosen_wolf() {
    budget(Harness::new, "a 1 -", |table| {
        assert_eq!(table.prompt(), "turn Lisa");
        table.shows("Bran → Wolf 1");
    });
}

#[test]
fn a_hero_misses_with_both_weapons() {
    budget(after("skip"), "a 2 - -", |table| {
        assert_eq!(table.prompt(), "turn Mira");
        assert_eq!(table.screen().matches("Lisa → Wolf 2").count(), 2);
    });
}

#[test]
fn a_hero_hits_a_wolf_that_fails_to_dodge() {
    budget(Harness::new, "a 1 + 7 ⏎", |table| {
        assert_eq!((table.prompt().as_str(), table.fighter("Wolf 1").hp), ("turn Lisa", 11));
    });
}

#[test]
fn a_hero_drinks_their_only_kind_of_potion() {
    budget(Harness::new, "p 4 ⏎", |table| {
        assert_eq!((table.fighter("Bran").hp, table.fighter("Bran").items["Salve"]), (24, 1));
    });
}

#[test]
fn an_exhausted_fighters_turn_goes_by() {
    budget(after("effect Exhaustion 1 lisa; skip"), "⏎", |table| {
        assert_eq!(table.prompt(), "turn Mira")
    });
}

#[test]
fn damage_to_the_wolf_at_any_moment() {
    for (arrange, prompt) in [
        ("dice players", "turn Bran"),
        ("attack wolf2", "roll Bran attack"),
        ("as wolf2 attack lisa", "react Lisa"),
    ] {
        budget(after(arrange), "x 1 7 ⏎", |table| {
            assert_eq!((table.prompt().as_str(), table.fighter("Wolf 1").hp), (prompt, 13));
        });
    }
}

#[test]
fn poison_on_the_wolf_for_three_actions() {
    budget(Harness::new, "f 1 p o 3 ⏎", |table| {
        assert_eq!(table.effects("Wolf 1"), [("Poison".into(), Some(3))])
    });
}

#[test]
fn a_prepared_wave_arrives_early() {
    budget(Harness::new, "j ⏎", |table| assert_eq!(table.fighter("Ogre").status, "waiting"));
}

#[test]
fn undo_redo_and_skip_are_one_key_each() {
    for (keys, prompt) in [("s", "turn Lisa"), ("s u", "turn Bran"), ("s u y", "turn Lisa")] {
        budget(Harness::new, keys, |table| assert_eq!(table.prompt(), prompt));
    }
}

#[test]
fn stopping_for_dinner_takes_no_key() {
    let mut table = wolfs_turn()();
    table.press("⏎ -");
    let screen = table.screen();
    let folder = table.close();
    let mut table = Harness::on(save_dir(&folder).latest().unwrap(), Launch::default(), folder);
    assert_eq!(table.screen(), screen);
}

#[test]
fn a_free_roll_costs_two_keys_beyond_its_dice() {
    budget(Harness::new, "F2 40d1+2 ⏎", |table| {
        table.shows("42");
        assert_eq!(table.prompt(), "turn Bran");
    });
    budget(Harness::new, "F2 ⏎", |table| table.shows("d20"));
}

#[test]
fn a_full_rest_costs_two_keys() {
    budget(after("damage 5 all; effect poison 3 lisa"), "F8 ⏎", |table| {
        let hp = ["Bran", "Lisa", "Wolf 1"].map(|name| table.fighter(name).hp);
        assert_eq!(hp, [30, 18, 15]);
        assert_eq!(table.effects("Lisa"), []);
    });
}

#[test]
fn a_first_grapple_takes_three_keys_beside_its_line_and_dice_and_so_does_the_second() {
    let line = "grapple Might vs Agility Held 2";
    for is_russian_layout in [false, true] {
        let mut table = Harness { is_russian_layout, ..Harness::new() };
        table.press("o");
        for letter in line.chars() {
            table.app.press(Key::Char(letter));
        }
        table.press("⏎ 1");
        table.press("=30 ⏎");
        assert_eq!(table.effects("Wolf 1"), [("Held".into(), Some(2))]);
        table.command("skip; skip; skip; skip; skip; skip");
        table.press("c 1 2");
        table.press("=30 ⏎");
        assert_eq!(table.effects("Wolf 2"), [("Held".into(), Some(2))]);
    }
}

#[test]
fn waiting_fleeing_and_surrendering_take_four_keys_at_most() {
    budget(Harness::new, "↑ ↑ ↑ ⏎", |table| assert_eq!(table.prompt(), "turn Lisa"));
    for keys in ["↑ ↑ ⏎ ⏎", "↑ ⏎ ⏎"] {
        budget(Harness::new, keys, |table| assert_eq!(table.fighter("Bran").status, "left"));
    }
}
