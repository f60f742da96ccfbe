//! Where the pieces meet rulings, each other, and their limits.

use crate::testing::{ambush, battle, encounter};

#[test]
fn hit_points_that_are_dice_are_rolled_by_the_program_for_each_fighter() {
    let session = battle(r#"Knight vs (creature: "Rat", count: 30)"#)
        .with(r#"creatures: [(name: "Rat", hp: "1d6 - 2")]"#)
        .play("? prompt roll Knight initiative; ! amend -> NothingToAmend");
    let rats = session.fight().fighters().iter().skip(1);
    let mut maxima: Vec<_> = rats.clone().map(|rat| rat.max_hp).collect();
    maxima.sort_unstable();
    maxima.dedup();
    assert_eq!(maxima, [1, 2, 3, 4]);
    assert!(rats.clone().all(|rat| rat.hp == rat.max_hp));
}

#[test]
fn a_ruling_does_not_rejudge_the_part_of_a_condition_that_has_held() {
    ambush("Seer vs Ogre")
        .with(
            r#"creatures: [(name: "Seer", hp: 9, abilities: [(name: "Hex", kind: Magic, check: false,
                target: Enemy, does: [If([Has(Target, "Might"), Chance(50)], [Damage(7)])])])]"#,
        )
        .play(
            "effect might ogre; use hex ogre; cure might ogre; ? prompt roll Seer chance; ? dice 1d100
             50; ? hp Ogre 53",
        );
}

#[test]
fn a_check_owed_by_someone_who_falls_meanwhile_fails_without_a_roll() {
    ambush("Seer vs Wolf, Ogre")
        .with(
            r#"creatures: [(name: "Seer", hp: 9, abilities: [(name: "Hex", kind: Magic, check: false,
                target: Enemy, unavoidable: true, does: [If(Fails(Target), [Say("Doom")])])])]"#,
        )
        .play("use hex wolf; ? prompt roll Wolf check; damage 9 wolf; ? said 1 Doom; ? prompt turn Ogre");
}

#[test]
fn a_ruling_in_the_middle_of_a_chain_is_part_of_it() {
    ambush("Wolf vs Eel")
        .with(
            r#"creatures: [(name: "Eel", hp: 30, forbids: [Dodge], abilities: [(name: "Mend", kind: Racial,
                on: Hurt, target: Self, does: [Heal("1d4")])])]"#,
        )
        .play(
            "attack eel; +; ? prompt roll Eel healing; damage 5 eel; 1; ? hp Eel 22; ? prompt turn Eel
             damage 5 eel; ? prompt roll Eel healing",
        );
}

#[test]
fn a_ruling_reaches_its_next_target_only_when_the_triggers_of_the_first_are_done() {
    ambush("Wolf vs Eel, Ogre")
        .with(
            r#"creatures: [(name: "Eel", hp: 30, abilities: [(name: "Mend", kind: Racial, on: Hurt,
                target: Self, does: [Heal("1d4")])])]"#,
        )
        .play("damage 5 eel ogre; ? hp Ogre 60; 2; ? hp Eel 27; ? hp Ogre 55; ? prompt turn Wolf");
}

#[test]
fn the_summons_of_someone_who_is_down_stay_when_another_owner_falls() {
    ambush("Mage, Ogre vs Slime, Wolf")
        .with(
            r#"creatures: [(name: "Slime", hp: 5, abilities: [(name: "Split", kind: Racial, on: Falls,
                target: Self, does: [Summon("Hawk")])])]"#,
        )
        .play("use call; damage 5 slime; damage 14 mage; ? status Spirit left; ? status Hawk waiting");
}

#[test]
fn a_fight_in_which_no_turn_ever_comes_ends_in_a_draw() {
    encounter(
        r#"creatures: [(name: "Slime", hp: 1, abilities: [(name: "Split", kind: Racial, on: Start,
                target: Self, does: [Damage(1), Summon("Slime")])])],
        sides: [(name: "A", members: ["Slime"]), (name: "B", unaware: true, members: ["Slime"])]"#,
    )
    .play("? prompt over; ? winner none; ? round 100");
}

#[test]
fn counts_of_items_stop_at_a_million() {
    ambush("Miser vs Wolf")
        .with(
            r#"creatures: [(name: "Miser", hp: 9, items: {"Salve": 999999}, abilities: [(name: "Hoard",
                kind: Racial, check: false, target: Self, does: [Give("Salve", "Salve * Salve")])])]"#,
        )
        .play("use hoard; ? items Miser Salve=1000000; give salve 5 miser; ? items Miser Salve=1000000");
}

#[test]
fn a_ruling_can_smash_a_hazard_and_nothing_else_hurts_it() {
    ambush("Wolf vs Bell, Ogre")
        .with(r#"creatures: [(name: "Bell", hazard: true, hp: 10, effects: {"Poison": None})]"#)
        .play(
            "! attack bell -> Hazard; interact; ? hp Bell 10; ? prompt turn Ogre
             ! as bell attack wolf -> NoSuchWeapon; damage 10 bell; ? status Bell down",
        );
}

#[test]
fn a_change_of_weapons_forfeits_the_second_attack_and_the_first_keeps_its_weapon() {
    ambush("Rogue vs Ogre")
        .with(
            r#"effects: [(name: "Bear", weapons: [(name: "Paw", damage: 9), (name: "Maw", damage: 9)])]"#,
        )
        .play("attack ogre; effect bear rogue; +; ? hp Ogre 57; ? says Dagger; ? prompt turn Ogre");
}

#[test]
fn haste_on_oneself_counts_in_that_turn_and_haste_on_one_who_has_acted_does_not() {
    ambush(r#"(creature: "Wolf", count: 2) vs Ogre"#)
        .with(r#"effects: [(name: "Haste", extra_actions: 1)]"#)
        .play(
            "interact; effect haste wolf1 wolf2; interact; ? prompt turn Wolf2; interact
             ? prompt turn Ogre",
        );
}

#[test]
fn a_summon_whose_time_is_up_leaves_after_its_effects_have_ended() {
    ambush("Sapper vs Ogre")
        .with(
            r#"creatures: [(name: "Keg", hp: 1, effects: {"Fuse": 1}),
                (name: "Sapper", hp: 9, abilities: [(name: "Roll", kind: Racial, check: false,
                    target: Self, does: [Summon("Keg", 1)])])],
            effects: [(name: "Fuse", on_end: [Say("Boom")])]"#,
        )
        .play("use roll; interact; interact; interact; ? said 1 Boom; ? status Keg left");
}

#[test]
fn a_hazard_whose_only_item_is_counted_asks_nothing() {
    ambush("Wolf vs Trap, Ogre")
        .with(
            r#"items: [(name: "Dart", kind: Resource)],
            creatures: [(name: "Trap", hazard: true, items: {"Dart": 2}, abilities: [(name: "Shoot",
                kind: Racial, on: Turn, costs: {"Dart": 1}, target: AllEnemies, does: [Damage(1)])])]"#,
        )
        .play("interact; ? hp Wolf 8; ? items Trap Dart=1; ? prompt turn Ogre");
}

#[test]
fn a_hazard_that_runs_out_of_things_to_do_forfeits_its_extra_action() {
    ambush(r#"Wolf vs (creature: "Trap", count: 2), Ogre"#)
        .with(
            r#"items: [(name: "Dart", target: Enemy, unavoidable: true, does: [Damage(1)])],
            creatures: [(name: "Trap", hazard: true, extra_actions: 1, items: {"Dart": 1})]"#,
        )
        .play("interact; use dart wolf; give dart 1 trap 1; use dart wolf; ? prompt turn Ogre");
}

#[test]
fn a_goal_reached_by_entering_waits_for_the_newcomers_start() {
    encounter(
        r#"creatures: [(name: "Herald", hp: 9, abilities: [(name: "Cry", kind: Racial, on: Start,
            target: Self, does: [Say("Hark")])])],
        sides: [(name: "A", wins: [Defeat("Wolf")], members: ["Hawk", (creature: "Herald", enters: 2)]),
            (name: "B", members: ["Wolf", "Ogre"]), (name: "C", members: ["Guest"])]"#,
    )
    .play(
        "4; 3; 2; 1; damage 99 hawk wolf; interact; interact; 20; ? said 1 Hark; ? winner A
         ? order Herald Hawk Wolf Ogre Guest",
    );
}
