//! The ability language on the dashboard.

use super::*;

/// Ann, Bob and Cat go first, and then two rats that always hit and never dodge.
fn with(ann: &str, rat: &str) -> Harness {
    let encounter = format!(
        r#"(sides: [(name: "A", players: true, members: ["Ann", "Bob", "Cat"]),
                    (name: "B", unaware: true, members: [(creature: "Rat", count: 2), "Bell"])],
            rules: (table: [(from: 11, name: "Success", power: 100), (name: "Failure", power: 0)]),
            creatures: [
                (name: "Ann", hp: 20, weapons: [(name: "Axe", damage: 3)], {ann}),
                (name: "Bob", hp: 20), (name: "Cat", hp: 20, abilities: ["Bodyguard"]),
                (name: "Rat", hp: 20, bonus: (attack: 20), forbids: [Dodge], weapons: [(name: "Bite", damage: 4)], {rat}),
                (name: "Bell", hazard: true),
            ],
            abilities: [
                (name: "Bodyguard", kind: Domain, out_of_turn: true, guards: true, check: false, target: Self, does: [Redirect]),
                (name: "Sunbeam", kind: Magic, target: Enemy, check: false, unavoidable: true, cooldown: 2,
                 does: [If(Ask("Is it in sunlight?"), [Damage(9)], [Damage(1)])]),
                (name: "Gamble", kind: Magic, target: Enemy, check: false, unavoidable: true,
                 does: [If(Chance(30), [Apply("Bleeding", "1d3")])]),
                (name: "Jeer", kind: Racial, target: Enemy, check: false, unavoidable: true, does: [Apply("Taunted", 3)]),
                (name: "Charm", kind: Magic, target: Enemy, check: false, unavoidable: true, does: [Apply("Charmed", 3)]),
                (name: "Squeal", kind: Racial, on: Hurt, target: Self, does: [Say("The nest stirs.")]),
            ],
            effects: [
                (name: "Bleeding", stacks: 5, each_turn: [Damage("stacks")]), (name: "Taunted", taunts: true),
                (name: "Charmed", charms: true), (name: "Unseen", untargetable: true), (name: "Disarmed", forbids: [Attack]),
            ])"#
    );
    Harness::of(&encounter, Lang::En)
}

#[test]
fn a_question_of_the_files_is_answered_yes_or_no_by_one_key() {
    for (keys, left) in [("⏎", 11), ("+", 11), ("-", 19), ("↓ ⏎", 19)] {
        let mut table = with(r#"abilities: ["Sunbeam"]"#, "");
        table.press("m 1 1");
        table.shows("Is it in sunlight?");
        table.shows("▶ + Yes");
        table.press(keys);
        assert_eq!(table.fighter("Rat 1").hp, left, "{keys}");
    }
}

#[test]
fn a_chance_and_a_duration_are_typed_like_any_roll() {
    let mut table = with(r#"abilities: ["Gamble"]"#, "");
    table.press("m 1 1 3 1");
    table.shows("> 31  FAILURE");
    table.press("Backspace 0");
    table.shows("> 30  SUCCESS");
    table.press("⏎ 2 ⏎");
    assert_eq!(table.effects("Rat 1"), [("Bleeding".into(), Some(2))]);
}

#[test]
fn a_guard_is_one_key_at_the_reaction_and_so_is_a_second() {
    for (key, guard) in [("g", "Ann"), ("r", "Cat")] {
        let mut table = with(r#"abilities: ["Bodyguard"]"#, "");
        table.press("s s s a b");
        table.shows(&format!("{key}     {guard}: Bodyguard"));
        table.press(key);
        assert_eq!([guard, "Bob"].map(|who| table.fighter(who).hp), [16, 20]);
    }
}

#[test]
fn the_key_of_a_guard_that_is_not_on_offer_does_nothing() {
    let mut table = with("", "");
    table.press("s s s a c g");
    assert_eq!(table.prompt(), "react Cat");
    table.shows("Not at this question");
}

#[test]
fn an_extra_action_is_asked_for_and_space_gives_it_up() {
    let mut table = with("extra_actions: 1", "");
    table.press("a 1 +");
    assert_eq!(table.prompt(), "turn Ann");
    table.shows("Space End the turn");
    table.press("␣");
    assert_eq!(table.prompt(), "turn Bob");
}

#[test]
fn a_hazard_has_a_row_without_hit_points_and_is_no_target() {
    let mut table = with("", "");
    table.shows("Bell   hazard");
    table.press("a");
    assert_eq!(table.screen().matches("Bell").count(), 1, "{}", table.screen());
}

#[test]
fn stacks_are_counted_beside_the_name() {
    let mut table = with("", "");
    table.command("effect Bleeding 2 rat1; effect Bleeding 2 rat1; effect Bleeding 2 rat1");
    table.shows("▼Bleeding ×3  Rat 1");
}

#[test]
fn what_an_ability_says_stays_with_the_question_until_the_gm_goes_on() {
    let mut table = with("", r#"abilities: ["Squeal"]"#);
    table.press("a 1 +");
    table.shows("┃ » The nest stirs.");
    table.command("heal 1 rat1");
    table.shows("┃ » The nest stirs.");
    table.press("s");
    assert!(!table.screen().contains("» The nest"));
}

#[test]
fn the_odds_allow_for_advantage_and_disadvantage() {
    with("", "").shows("11+  Axe");
    with("advantage: [Attack]", "").shows("11+ (better of two)");
    with("disadvantage: [Attack]", "").shows("11+ (worse of two)");
}

#[test]
fn a_defence_with_advantage_asks_for_two_dice() {
    let mut table = with("advantage: [Dodge]", "");
    table.command("skip; skip; skip; attack ann");
    table.shows("Ann, roll the better of two d20 to dodge");
}

#[test]
fn the_default_target_respects_a_taunt_a_charm_and_the_untargetable() {
    let mut table = with(r#"abilities: ["Jeer", "Charm"]"#, "");
    table.command("effect Unseen rat1");
    table.shows("Enter attack Rat 2");
    table.command("cure Unseen rat1");

    table.command("skip; skip; skip; attack bob; pass; skip; skip; skip; skip");
    table.shows("Enter attack Bob");
    table.command("as ann use jeer rat1");
    table.shows("Enter attack Ann");
    table.press("a ↓ ↓");
    table.shows("×c Cat");
    assert!(table.screen().lines().any(|row| row.starts_with('┗') && row.contains("Taunted")));
    table.press("Esc");
    table.command("cure Taunted rat1; as ann use charm rat1");
    table.shows("Enter attack Rat 2");
}

#[test]
fn enter_never_starts_on_an_attack_that_is_forbidden() {
    let mut table = with(r#"abilities: ["Sunbeam"]"#, "");
    table.command("effect Disarmed ann bob");
    table.shows("▶ m Magic");
    table.press("s");
    table.shows("▶ e Surroundings");
}

#[test]
fn allowing_an_ability_does_not_allow_its_targets() {
    let mut table = with(r#"abilities: ["Sunbeam"]"#, "");
    table.command("as ann use sunbeam rat1; no; effect Unseen rat2");
    table.press("m 1 ⏎ 2");
    table.shows("Allow it anyway?");
    assert_eq!(table.prompt(), "turn Ann");
    table.press("Esc 1");
    assert_eq!(table.prompt(), "ask Ann");
}
