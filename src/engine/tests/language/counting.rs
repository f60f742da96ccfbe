//! What an ability can count or ask about the action and the turn under way.

use super::lasting::{adept_with, spell};
use crate::testing::encounter;

#[test]
fn hits_are_counted_within_one_action_and_for_each_target() {
    let flurry = r#"weapons: [(name: "Staff", damage: 1)], abilities: [(name: "Flurry", kind: Technique,
        target: Enemy, does: [Strike, Strike, Damage("hits * 10")])]"#;
    adept_with(flurry, "").play(
        "use flurry brute1; +; +; ? hp Brute1 18
        as adept use flurry brute2; +; -; ? hp Brute2 29
        as adept use flurry brute2; -; -; ? hp Brute2 29",
    );
}

#[test]
fn both_hands_count_as_one_action() {
    let pair = r#"weapons: [(name: "Axe", damage: 1), (name: "Dirk", damage: 1)],
        triggers: [(on: Hits, only_if: "hits = 2", target: Other, does: [Damage(10)])]"#;
    adept_with(pair, "").play("attack brute1; +; attack brute1; +; ? hp Brute1 28");
    adept_with(pair, "").play("attack brute1; +; attack brute2; +; ? hp Brute2 39");
}

#[test]
fn an_ending_with_a_total_adds_up_the_damage() {
    adept_with("", r#"(name: "Web", until: [(on: Hurt, total: 10)])"#).play(
        "effect Web ogre; damage 4 ogre; damage 5 ogre; ? effects Ogre Web=-
        damage 1 ogre; ? effects Ogre",
    );
}

#[test]
fn a_condition_knows_who_is_barred_and_whose_turn_it_is() {
    let stab = spell(
        "Stab",
        "target: Enemy, does: [If(Barred(Target, Action), [Damage(10)]), If(InTurn(Self), [Damage(1)])]",
    );
    adept_with(&format!("abilities: [{stab}]"), r#"(name: "Stun", forbids: [Action])"#).play(
        "effect Stun brute1; use stab brute2; ? hp Brute2 39; as adept use stab brute1; ? hp Brute1 30",
    );
}

#[test]
fn an_extra_potion_keeps_the_preparation_open_once_a_turn() {
    adept_with(r#"extra_potions: 1, items: {"Tonic": 9}"#, "").play(
        "drink tonic; drink tonic; ! drink tonic -> PotionTimeOver; interact; skip; skip; skip; skip
        drink tonic; drink tonic; ! drink tonic -> PotionTimeOver; ? items Adept Tonic=5",
    );
}

#[test]
fn a_barrier_can_be_read_by_itself() {
    let read = spell("Read", r#"target: Enemy, does: [Damage("barrier(Glow) * 10 + barrier")]"#);
    adept_with(
        &format!("abilities: [{read}]"),
        r#"(name: "Glow", absorb: 2), (name: "Shell", absorb: 5)"#,
    )
    .play("effect Glow adept; effect Shell adept; use read ogre; ? hp Ogre 33");
}

#[test]
fn a_moved_effect_stays_on_its_users_clock_if_it_says_so() {
    let toss = spell(
        "Toss",
        r#"target: Enemy, does: [Apply("Coal", 1), Move("Coal", Most(AllEnemies, "target.hp"))]"#,
    );
    let coal = |counts: &str| {
        let coal = format!(r#"(name: "Coal", {counts} on_end: [Damage(12)])"#);
        adept_with(&format!("abilities: [{toss}]"), &coal)
    };
    coal("counts: User,")
        .play("use toss brute1; skip; skip; skip; skip; ? hp Ogre 60; interact; ? hp Ogre 48");
    coal("").play("use toss brute1; skip; ? hp Ogre 48");
}

#[test]
fn a_choice_among_a_group_obeys_a_taunt_and_spares_the_untargetable() {
    let dart = spell("Dart", "target: Self, does: [To(Chosen(AllEnemies), [Damage(5)])]");
    let jeer = spell("Jeer", r#"target: Enemy, does: [Apply("Goaded")]"#);
    let adept = || {
        adept_with(
            &format!("abilities: [{dart}, {jeer}]"),
            r#"(name: "Goaded", taunts: true), (name: "Mist", untargetable: true)"#,
        )
    };
    adept().play("force as brute2 use jeer adept; use dart; ? hp Brute2 35");
    adept().play("effect Mist ogre brute1 brute2; use dart; ? hp Brute3 35");
}

#[test]
fn a_hit_on_a_hazard_threatens_no_damage() {
    let session = encounter(
        r#"creatures: [(name: "Adept", hp: 30, weapons: [(name: "Staff", damage: 3)]),
            (name: "Trap", hazard: true, abilities: [(name: "Snap", kind: Racial, out_of_turn: true, target: Self, does: [Ward])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre", "Trap"])],"#,
    )
    .play("force attack trap; +");
    let threat = session.fight().threat().unwrap();
    assert_eq!((threat.bounds, threat.outcomes), (None, Vec::new()));
}
