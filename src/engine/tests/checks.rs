//! Section 2 of the rules: checks and amounts.

use crate::testing::{ambush, battle};

#[test]
fn the_table_failure_success_a_critical_an_announced_total() {
    ambush("Knight vs Ogre").play(
        "attack ogre; ? phase action; 10; ? hp Ogre 60; interact
         attack ogre; 11; ? prompt roll Knight damage; ! 9 -> CannotShow; ! + -> NotACheck; 3; ? hp Ogre 55; interact
         attack ogre; 20; 3; ? hp Ogre 45; interact
         attack ogre; *; =16; ? hp Ogre 29",
    );
}

#[test]
fn a_groups_own_table_with_a_partial_success() {
    let fields = r#"
        rules: (table: [(from: 15, name: "Clean", power: 100),
            (from: 8, name: "Glancing", power: 50), (name: "Miss", power: 0)])"#;
    ambush("Ogre vs Knight").with(fields).play(
        "attack knight; 8; pass; ? hp Knight 25; interact
         attack knight; 15; block; 14; ? hp Knight 20; ? prompt turn Knight; interact
         attack knight; 8; dodge; 8; ? hp Knight 18; ? prompt turn Knight",
    );
}

#[test]
fn a_name_and_hit_points_are_enough_damage_is_asked_for() {
    ambush("Guest vs Ogre").play("attack ogre; +; ? prompt roll Guest damage; 37; ? hp Ogre 23");
}

#[test]
fn armour_and_penalties_never_turn_harm_into_healing_or_healing_into_harm() {
    ambush(r#"Wolf vs (creature: "Mage", hp: 7, effects: {"Stoneskin": None})"#)
        .play("attack mage; +; pass; ? hp Mage 7; use mend; +; 1; ? hp Mage 7");
}

#[test]
fn a_natural_one_fails_whatever_the_bonus() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, bonus: (attack: 15), weapons: [(name: "Foil",
            damage: 1)])]"#;
    ambush("Ace vs Ogre").with(fields).play(
        "attack ogre; 1; ? hp Ogre 60; interact; attack ogre; 2; ? hp Ogre 59; interact
         attack ogre; =16; ? hp Ogre 59; interact; attack ogre; =35; ? hp Ogre 57",
    );
}

#[test]
fn a_counterattack_takes_the_attack_bonus_and_the_weapons_own() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, bonus: (attack: 2),
            weapons: [(name: "Foil", damage: 1, attack: 3)])]"#;
    ambush("Ogre vs Ace")
        .with(fields)
        .play("attack ace; +; dodge; +; counter; 5; ? hp Ogre 60; undo; 6; ? hp Ogre 59");
}

#[test]
fn an_items_check_takes_the_ability_bonus() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, bonus: (ability: 4), items: {"Wand": 1})],
        items: [(name: "Wand", check: true, target: Enemy, does: [Damage(5)])]"#;
    ambush("Ace vs Ogre")
        .with(fields)
        .play("use wand ogre; ? prompt roll Ace ability; 6; ? hp Ogre 60; undo; 7; ? hp Ogre 55");
}

#[test]
fn block_and_dodge_each_take_their_own_bonus() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, shield: true, bonus: (block: -3, dodge: 3))]"#;
    ambush("Wolf vs Ace")
        .with(fields)
        .play("attack ace; +; block; 13; ? options dodge pass; dodge; 8; ? prompt counter Ace");
}

#[test]
fn only_a_weapons_own_damage_takes_the_damage_bonus() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, items: {"Bomb": 1},
            weapons: [(name: "Brand", damage: 1, on_hit: [Damage(2)])])]"#;
    ambush(r#"(creature: "Ace", effects: {"Might": None}) vs Ogre"#)
        .with(fields)
        .play("attack ogre; +; ? hp Ogre 54; interact; use bomb ogre; ? hp Ogre 48");
}

#[test]
fn an_announced_amount_takes_no_bonus_and_no_power() {
    ambush(r#"(creature: "Guest", effects: {"Might": None}) vs Ogre"#).play(
        "attack ogre; *; ? dice ?; ! roll -> TableMustSay; ! -1 -> CannotShow; 7
         ? hp Ogre 53",
    );
}

#[test]
fn armour_comes_off_each_damage_but_not_off_effects_or_rulings() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, weapons: [
            (name: "Brand", damage: 7, on_hit: [Damage(6), Apply("Poison", 1)])])]"#;
    ambush(r#"Ace vs (creature: "Ogre", effects: {"Stoneskin": None})"#)
        .with(fields)
        .play("attack ogre; +; ? hp Ogre 55; damage 4 ogre; ? hp Ogre 51");
}

#[test]
fn a_verdict_answers_only_a_check() {
    battle("Knight vs Wolf")
        .play("! + -> NotACheck; ! * -> NotACheck; =40; =-3; ? order Knight Wolf");
}

#[test]
fn under_totals_a_bare_number_is_the_total() {
    ambush(r#"(creature: "Knight", effects: {"Might": None}) vs Ogre"#)
        .with("rules: (announce: Totals)")
        .play("attack ogre; 10; ? prompt turn Ogre; undo; 25; 14; ? hp Ogre 46");
}
