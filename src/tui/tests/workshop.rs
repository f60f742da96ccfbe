//! The lists and the forms, by keys.

use std::collections::BTreeMap;
use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::{Harness, launch};
use crate::content;
use crate::text::{Lang, diagnostics};
use crate::tui::Screen;
use crate::tui::key::Key;

const PARTY: &str = r#"// Ours.
(
    creatures: [
        (name: “Ann”, hp: 42, abilities: ["Ember"], items: {"Spark": 6}), // the leader
        (name: "Bob", hp: 20, abilities: ["Ember"], items: {"Spark": 2}),
        (name: "Rat", hp: 30),
    ],
    abilities: [(name: "Ember", kind: Magic, target: Enemy, check: false, unavoidable: true, costs: {"Spark": 2}, does: [Damage(5)])],
    items: [(name: "Spark", kind: Resource)],
    rules: (reroll: false),
)
"#;
const FIGHT: &str = r#"(name: "Cellar", sides: [(name: "Us", party: true), (name: "Them", unaware: true, members: ["Rat"])])"#;

impl Harness {
    fn in_cellar_campaign() -> Self {
        let folder = TempDir::new().unwrap();
        let manifest = r#"(name: "Test", include: ["party.ron"], heroes: ["Ann", "Bob"])"#;
        fs::create_dir(folder.path().join("game")).unwrap();
        for (name, text) in [
            ("secha.ron", manifest),
            ("party.ron", &PARTY.replace('\n', "\r\n")),
            ("cellar.ron", FIGHT),
        ] {
            fs::write(folder.path().join("game").join(name), text).unwrap();
        }
        Self::launched_in("game", launch(Lang::En), folder)
    }

    /// Each character is a key. A circled number is that function key, and `↶` is Ctrl+Z.
    fn keys(&mut self, keys: &str) {
        for typed in keys.chars() {
            self.app.press(match typed {
                '⏎' => Key::Enter,
                '⎋' => Key::Esc,
                '⇥' => Key::Tab,
                '⇤' => Key::BackTab,
                '⌦' => Key::Delete,
                '⌫' => Key::Backspace,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '←' => Key::Left,
                '→' => Key::Right,
                '⇱' => Key::Home,
                '↶' => Key::Ctrl('z'),
                '↷' => Key::Ctrl('y'),
                '①'..='⑨' => Key::F((typed as u32 - '①' as u32) as u8 + 1),
                letter => Key::Char(letter),
            });
            self.app.tick();
        }
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join("game").join(name))
            .unwrap()
            .replace("\r\n", "\n")
    }

    fn ron_files(&self) -> BTreeMap<String, Vec<u8>> {
        let paths =
            self.folder.path().join("game").read_dir().unwrap().map(|it| it.unwrap().path());
        let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "ron"));
        paths.map(|path| (path.display().to_string(), fs::read(path).unwrap())).collect()
    }
}

#[test]
fn opening_every_form_and_leaving_it_changes_no_byte() {
    let mut table = Harness::in_cellar_campaign();
    let before = table.ron_files();
    table.keys("⑥↑↑⏎⎋⎋");
    for (name, title) in
        [("Ann", "Hero"), ("Rat", "Creature"), ("Ember⏎", "Ability"), ("Spark", "Item")]
    {
        table.keys(&format!("⇥{name}⏎"));
        table.shows(&format!("╭ {title} "));
        // Enter on each hole, and Enter again, takes the value that is there.
        table.keys("⇱⏎⏎⏎⏎⎋");
    }
    table.keys("⇥⇥⏎");
    table.shows("╭ House rules");
    table.keys("⎋");
    assert_eq!(table.ron_files(), before);
}

#[test]
fn a_mistyped_number_is_mended_in_place_and_undo_restores_the_bytes() {
    let mut table = Harness::in_cellar_campaign();
    let before = table.ron_files();
    table.keys("⇥ann⏎⇱↓24⏎⎋");
    assert_eq!(table.file("party.ron"), PARTY.replace("42", "24"));
    table.keys("↶");
    assert_eq!(table.ron_files(), before);
    table.keys("ann⏎Stun⏎⎋Healing potion 2⏎↶↶↶↶↶⎋");
    assert_eq!(table.ron_files(), before);
}

#[test]
fn a_name_that_does_not_exist_is_made_on_the_spot_and_the_form_comes_back() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥bob⏎Frost bite⏎⏎2d6 + Wit⏎Rime 2⏎-2 to attack⏎⎋");
    table.wait_for("Nobody has a stat called");
    table.keys("⎋");
    table.wait_for("is still a draft");
    assert!(!table.file("party.ron").contains("Wit"));
    table.keys("stat Wit 3⏎⎋");
    let party = table.file("party.ron");
    for written in [
        r#"["Ember", "Frost bite"]"#,
        r#"stats: {"Wit": 3}"#,
        r#"[Damage("2d6 + Wit"), Apply("Rime", 2)]"#,
    ] {
        assert!(party.contains(written), "{party}");
    }
    assert!(!table.screen().contains("draft"), "{}", table.screen());
}

#[test]
fn the_card_and_an_error_follow_the_keys() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥⇥ember⏎⏎cooldown 7");
    table.wait_for("7 turns");
    assert!(!table.file("party.ron").contains("cooldown"));
    table.keys("⎋⇱↓↓⌦");
    table.wait_for("✗");
    table.shows("draft");
}

#[test]
fn a_draft_survives_esc_and_a_crash_and_stays_out_of_the_files() {
    let mut table = Harness::in_cellar_campaign();
    let before = table.ron_files();
    table.keys("⇥⇥Gloom⏎⎋shield⏎⎋⎋");
    assert_eq!(table.ron_files(), before);
    // Nothing is left to be done on the way out.
    let Harness { app, folder, .. } = table;
    std::mem::forget(app);
    let mut table = Harness::launched_in("game", launch(Lang::En), folder);
    table.keys("⇥⇥gloom");
    table.shows("draft");
    table.keys("⏎9⏎⎋");
    assert!(table.file("party.ron").contains(r#"(name: "Gloom", hp: 9, shield: true)"#));
}

#[test]
fn a_whole_line_typed_in_a_list_is_a_name_and_then_its_facts() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥Scarecrow 12 hp, fork 1d6. Domain “Gust” 1d4⏎⏎⏎⏎⏎⏎⎋⎋");
    let party = table.file("party.ron").split_whitespace().collect::<Vec<_>>().join(" ");
    for fact in [r#""Scarecrow", hp: 12"#, r#""Fork", damage: "1d6""#, r#""Gust", kind: Domain"#] {
        assert!(party.contains(fact), "{fact} in {party}");
    }
}

#[test]
fn dice_after_a_ready_potion_take_the_place_of_its_own() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥ann⏎healing potion (3d4+7)⏎⏎⎋⎋");
    let party = table.file("party.ron");
    assert!(party.contains(r#"does: [Heal("3d4+7")]"#), "{party}");
}

#[test]
fn a_ready_potion_that_is_described_again_does_it_once() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥ann⏎healing potion (heals 9)⏎⏎⎋⎋");
    assert!(table.file("party.ron").contains("does: [Heal(9)]"));
    table.keys("ann⏎mana potion (7 mana)⏎⏎⎋⎋");
    let party = table.file("party.ron");
    assert!(
        party.contains(r#"does: [Restore("Mana", 7)]"#) && !party.contains(r#"costs: {"Mana""#),
        "{party}"
    );
}

#[test]
fn a_name_with_brackets_is_offered_for_the_bag_too() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥ann⏎Smelling salts (heals 2)↓⏎⏎⎋⎋");
    assert!(table.file("party.ron").contains(r#""Smelling salts": 1"#));
}

#[test]
fn the_waiting_end_of_a_line_is_not_shown_as_written_and_is_named_if_it_is_dropped() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥⇥Call⏎⏎2d6, cooldown 3⏎");
    table.shows("after Enter");
    table.keys("⎋");
    table.shows("“cooldown 3”");
    table.shows("How it reads");
}

#[test]
fn whom_a_bare_name_is_for_is_asked_and_not_guessed() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥⇥Hoop⏎⏎Bound 2, cooldown 3⏎⎋⏎");
    table.shows("▶ On whom");
    table.keys("enemy⏎⎋");
    assert!(
        table.file("party.ron").contains(r#"target: Enemy, cooldown: 3, does: [Apply("Bound""#)
    );
}

#[test]
fn a_bonus_to_damage_says_that_it_is_for_weapons_and_offers_the_wider_one() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥⇥Fury⏎⏎+2 damage");
    table.shows("to weapon damage");
    table.keys("↓⏎⎋");
    assert!(table.file("party.ron").contains("on: Dealing"));
    table.keys("Scales⏎⏎armour 1");
    table.shows("effects too");
    table.keys("↓⏎⎋");
    assert!(table.file("party.ron").contains(r#"on: Taking, does: [Change("amount - 1")]"#));
}

#[test]
fn surprise_is_offered_for_each_side_by_name_and_first_for_the_party() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("③Ambush⏎rat⏎by surprise");
    table.shows("Heroes: taken by surprise");
    table.keys("⏎⎋");
    assert!(table.file("ambush.ron").contains("party: true, unaware: true"));
}

#[test]
fn a_delete_says_who_uses_the_thing_and_can_be_undone() {
    let mut table = Harness::in_cellar_campaign();
    let before = table.ron_files();
    table.keys("⇥⇥⇥ember⌦");
    table.shows("“Ember” is used by Ann, Bob.");
    table.keys("⏎");
    assert!(!table.file("party.ron").contains("Ember"));
    table.keys("↶");
    assert_eq!(table.ron_files(), before);
}

#[test]
fn a_shared_ability_is_changed_for_everyone_or_copied() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥⇥ember⏎");
    table.shows("is shared by Ann, Bob");
    table.keys("↓↓⏎⎋");
    let party = table.file("party.ron");
    assert!(party.contains(r#"“Ann”, hp: 42, abilities: ["Ember"]"#));
    assert_eq!(party.matches(r#"(name: "Ember""#).count(), 2, "{party}");
}

#[test]
fn a_rename_follows_into_the_partys_record() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⏎⏎");
    table.command("damage 7 ann; use ember rat; damage 99 rat");
    table.keys("⎋⇥ann②Anna⏎⇥⇥⇥spark②Mana⏎⎋");
    table.shows("Anna");
    table.shows("35/42");
    table.keys("⏎⏎");
    let anna = table.fighter("Anna");
    assert_eq!((anna.hp, anna.items.get("Mana")), (35, Some(&4)));
}

#[test]
fn a_thing_is_tried_out_and_the_form_comes_back() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥⇥ember⏎⏎⑨");
    table.command("use ember dummy 1");
    table.shows("35/40");
    table.keys("⑨");
    table.shows("╭ Ability ");
    assert!(!table.folder.path().join("game/saves").exists());
}

#[test]
fn a_change_in_mid_fight_goes_to_the_file_and_into_the_fight() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⏎⏎⑨rat⏎⇱↓50⏎⎋");
    assert_eq!(table.fighter("Rat").max_hp, 50);
    assert_eq!(table.file("party.ron"), PARTY.replace("30", "50"));
}

#[test]
fn a_hero_joins_at_camp() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("c⑨Cid⏎15⏎⎋");
    assert_eq!(table.fighter("Cid").hp, 15);
}

#[test]
fn what_a_text_editor_saves_appears_by_itself() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥ann⏎");
    let path = table.folder.path().join("game/party.ron");
    // The watch starts on another thread, so the file is saved until it is seen.
    let is_seen = (0..600).any(|_| {
        fs::write(&path, PARTY.replace("42", "77")).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
        table.app.tick();
        table.screen().contains("‹77›")
    });
    assert!(is_seen, "{}", table.screen());
}

#[test]
fn the_gm_is_asked_if_the_file_has_changed_under_a_form() {
    for (answer, hp) in [("⏎", "24"), ("↓⏎", "42")] {
        let mut table = Harness::in_cellar_campaign();
        table.keys("⇥ann⏎⎋ann⏎⇱↓24");
        fs::write(table.folder.path().join("game/party.ron"), PARTY.replace("Ours", "Theirs"))
            .unwrap();
        table.app.press(Key::Enter);
        table.app.press(Key::Esc);
        table.shows("Another program has changed party.ron");
        table.keys(&format!("{answer}⎋"));
        assert_eq!(table.file("party.ron"), PARTY.replace("Ours", "Theirs").replace("42", hp));
    }
}

#[test]
fn played_fights_are_marked_and_the_examples_come_last() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⏎⏎");
    table.command("damage 99 rat");
    table.keys("⎋");
    table.shows("✓ Cellar");
    let screen = table.screen_of(100, 60);
    assert!(screen.find("Campaigns ─").unwrap() < screen.find("Examples ─").unwrap());
}

#[test]
fn no_keys_panic_or_leave_a_file_that_fails_check() {
    let keys = [
        "⏎",
        "⏎",
        "⏎",
        "⏎",
        "⏎⏎",
        "↓⏎",
        "↓↓↓⏎",
        "↓↓↓↓↓↓↓↓⏎",
        "⎋",
        "⌦",
        "⌫",
        "↑",
        "↑↑",
        "↓",
        "←",
        "→",
        "⇥",
        "↶",
        "↷",
        "②",
        "③",
        "⑥",
        "⑤",
        "⑦",
        "2",
        "-1",
        "1d6",
        "0",
        "if⏎",
        "when⏎",
        "poison 2⏎",
        "Axe 1d8⏎",
        "\"",
        "[",
        "火",
        "8-12 half⏎",
        "rat 2⏎",
        "x ",
    ];
    for seed in 0..7 {
        let mut dice = rand_pcg::Pcg32::seed_from_u64(seed);
        let mut table = Harness::in_cellar_campaign();
        let way_in = ["⑥", "⇥ann⏎", "⇥⇥rat⏎", "⇥⇥⇥ember⏎⏎", "⇥⇥⇥⇥spark⏎", "⇥⇥⇥⇥⇥Hex⏎", "⇤⏎"]
            [seed as usize % 7];
        table.keys(way_in);
        for _ in 0..120 {
            table.keys(keys.choose(&mut dice).unwrap());
            table.screen_of(dice.random_range(1..130), dice.random_range(1..40));
            if !table.app.is_typing() {
                table.keys("⎋");
            }
            if table.screen().contains("New fight") {
                table.keys("⇥");
            }
        }
        table.app.finish();
        for path in table.ron_files().keys().filter(|path| !path.ends_with("party.ron")) {
            if let Err(report) = content::load(path.as_ref()) {
                panic!("seed {seed}: {}", diagnostics(Lang::En, &report, false));
            }
        }
    }
}

#[test]
fn a_thing_in_the_bag_leaves_no_draft_and_a_counted_name_is_asked_for() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥bob⏎rope⏎chalk⏎⎋3 rubies⏎");
    table.shows("What is one of them called?");
    table.keys("⌫⌫⌫y⏎⎋⎋");
    assert!(table.file("party.ron").contains(r#""Rope": 1, "Chalk": 1, "Ruby": 3}"#));
    assert!(!table.screen().contains("draft"), "{}", table.screen());
}

#[test]
fn words_that_are_passed_over_are_named_before_enter_and_after() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥⇥ember⏎⏎cooldown until the moon sets");
    table.shows("only in part");
    table.keys("⏎");
    table.shows("not written down: “until the moon sets”");
    table.keys("⎋heal, uses 2⏎⎋");
    table.shows("Not written down: “uses 2”");
}

#[test]
fn the_card_gives_the_average_damage() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥⇥⇥ember⏎⏎3d6⏎");
    table.wait_for("On average 15.5 damage");
    table.keys("double if target has poison⏎");
    table.wait_for("On average 15.5–26");
}

#[test]
fn a_text_keeps_its_lines_when_it_is_typed_and_mended() {
    let mut table = Harness::in_cellar_campaign();
    table.keys("⇥bob⏎notes Tall. // Shy⏎⇱↓⏎→!⏎⎋");
    assert!(
        table.file("party.ron").contains(r#"text: "Tall.\nShy!""#),
        "{}",
        table.file("party.ron")
    );
}
