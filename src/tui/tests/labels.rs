//! The keys that pick fighters.

use super::*;

fn against(members: &str) -> Harness {
    let encounter = format!(
        r#"(sides: [(name: "A", players: true, members: ["Bran", "Boris", "Весна", "Ulf"]),
                    (name: "B", unaware: true, members: [{members}])],
            creatures: [(name: "Bran", hp: 9), (name: "Boris", hp: 9), (name: "Весна", hp: 9), (name: "Ulf", hp: 9),
                        (name: "Wolf", hp: 9), (name: "Goblin", hp: 9), (name: "Ogre", hp: 9)])"#
    );
    Harness::of(&encounter, Lang::En)
}

/// Whom `x`, these keys, and one point of damage hurt.
fn reached(table: &mut Harness, keys: &str) -> Vec<String> {
    table.press(&format!("x {keys} 1 ⏎"));
    let hurt = table.state().fighters.into_iter().filter(|fighter| fighter.hp < fighter.max_hp);
    let hurt: Vec<_> = hurt.map(|fighter| fighter.name).collect();
    table.press(if hurt.is_empty() { "Esc" } else { "u Esc" });
    hurt
}

#[test]
fn a_namesake_has_its_number_and_anyone_else_a_letter_of_its_name() {
    let mut table = against(r#"(creature: "Wolf", count: 4), "Ogre""#);
    for (keys, name) in [
        ("2", "Wolf 2"),
        ("b", "Bran"),
        ("o", "Ogre"),
        ("r", "Boris"),
        ("l", "Ulf"),
        ("В", "Весна"),
        ("d", "Весна"),
    ] {
        assert_eq!(reached(&mut table, keys), [name], "{keys}");
    }
    table.shows("[2] Wolf 2");
    table.shows("[в] Весна");
}

#[test]
fn a_digit_means_the_group_in_hand_and_the_others_letter_switches() {
    let mut table = against(r#"(creature: "Wolf", count: 2), (creature: "Goblin", count: 3)"#);
    for (keys, name) in
        [("2", "Wolf 2"), ("g 2", "Goblin 2"), ("g w 1", "Wolf 1"), ("3", "Goblin 3")]
    {
        assert_eq!(reached(&mut table, keys), [name], "{keys}");
    }
    table.shows("[g2] Goblin 2");
}

#[test]
fn the_tenth_is_0_and_a_longer_number_is_typed_whole() {
    let mut ten = against(r#"(creature: "Wolf", count: 10)"#);
    assert_eq!([reached(&mut ten, "1"), reached(&mut ten, "0")], [["Wolf 1"], ["Wolf 10"]]);
    let mut twelve = against(r#"(creature: "Wolf", count: 12)"#);
    for (keys, name) in [("12", "Wolf 12"), ("1 ⏎", "Wolf 1"), ("2", "Wolf 2")] {
        assert_eq!(reached(&mut twelve, keys), [name], "{keys}");
    }
}

#[test]
fn a_label_outlasts_arrivals_deaths_and_changes_of_side() {
    let mut table = against(r#""Wolf", "Ogre""#);
    table.command("join Odo 5; join wolf; side B bran; leave boris");
    for (keys, name) in [("o", "Ogre"), ("w", "Wolf"), ("2", "Wolf 2"), ("b", "Bran")] {
        assert_eq!(reached(&mut table, keys), [name], "{keys}");
    }
}

#[test]
fn a_key_that_fits_nobody_lets_nothing_typed_after_it_pick_a_target() {
    let mut table = Harness::new();
    table.press("a 7");
    table.shows("Nobody here has the key 7.");
    table.press("+ 2 ⏎");
    assert_eq!(table.prompt(), "turn Bran");
}

#[test]
fn aiming_harm_at_an_ally_says_so_before_and_after() {
    let mut table = Harness::new();
    table.press("a");
    table.shows("Whom does Bran attack?");
    assert!(!table.screen().contains("allies"));
    table.press("End");
    table.shows("Bran and Guest are allies!");
    table.press("l");
    table.shows("Bran and Lisa are allies! u takes it back.");
}

#[test]
fn a_key_that_is_nobodys_picks_the_label_that_looks_like_it() {
    let mut table = against(
        r#"(creature: "Wolf", name: "Оса"), (creature: "Wolf", name: "Рысь"),
        (creature: "Wolf", name: "Аспид"), (creature: "Wolf", name: "Филин"), "Ogre""#,
    );
    for (keys, name) in [("p", "Рысь"), ("h", "Рысь"), ("O", "Оса"), ("a", "Филин"), ("g", "Ogre")]
    {
        assert_eq!(reached(&mut table, keys), [name], "{keys}");
    }
}
