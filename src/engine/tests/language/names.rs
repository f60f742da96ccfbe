//! What formulas know of the fight so far.

use crate::testing::encounter;

#[test]
fn hunger_hits_in_a_row_with_a_ceiling() {
    encounter(
        r#"creatures: [(name: "Raider", hp: 20, weapons: [(name: "Hunger",
        damage: "3 + min(2 * streak, 4)")])],
        sides: [(name: "A", members: ["Raider"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "attack ogre; +; ? hp Ogre 57; interact; attack ogre; +; ? hp Ogre 52; interact
        attack ogre; +; ? hp Ogre 45; interact; attack ogre; +; ? hp Ogre 38
        interact; attack ogre; -; interact; attack ogre; +; ? hp Ogre 35",
    );
}

#[test]
fn troll_what_it_lost_to_fire_since_its_last_turn() {
    encounter(
        r#"creatures: [(name: "Scout", hp: 20, weapons: [(name: "Torch", damage: 5,
        deals: "fire", two_handed: true), (name: "Club", damage: 5, two_handed: true)]),
        (name: "Troll", hp: 40, forbids: [Dodge],
        triggers: [(on: Turn, only_if: "lost(fire) = 0", does: [Heal(8)])])],
        sides: [(name: "A", members: ["Scout"]), (name: "B",
        unaware: true, members: ["Troll"])],"#,
    )
    .play(
        "attack troll torch; +; ? prompt turn Troll; ? hp Troll 35; interact
        attack troll club; +; ? hp Troll 38",
    );
}

#[test]
fn chain_lightning_each_targets_place_whoever_dodges() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 20, abilities: ["Chain"])],
        abilities: [(name: "Chain", kind: Magic, target: Enemy, up_to: 3, check: false,
        does: [Damage("20 / 2 ^ (nth - 1)")])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Wolf",
        (creature: "Ogre", count: 2)])],"#,
    )
    .play("use chain wolf ogre1 ogre2; dodge; +; ? hp Wolf 9; ? hp Ogre1 50; ? hp Ogre2 55");
}

#[test]
fn venom_and_tonic_an_effects_age_uses_so_far_and_a_stat_of_the_same_name() {
    encounter(
        r#"creatures: [(name: "Elder", hp: 40, stats: {"nth": 7}, items: {"Dew": 2},
        abilities: [(name: "Bite", kind: Racial, target: Enemy, check: false,
        does: [Damage("nth"), Apply("Venom")])])],
        items: [(name: "Dew", kind: Potion, does: [Heal("8 / 2 ^ used")])],
        effects: [(name: "Venom", each_turn: [Damage("2 * age")])],
        sides: [(name: "A", members: [(creature: "Elder", hp: 10)]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "drink dew; ? hp Elder 18; use bite ogre; ? hp Ogre 51; interact; drink dew
        ? hp Elder 22; interact; ? hp Ogre 47",
    );
}

#[test]
fn leech_a_critical_hit_doubles_the_damage_and_the_healing_is_half_of_that() {
    encounter(
        r#"creatures: [(name: "Leech", hp: 40, abilities: [(name: "Suck", kind: Magic,
        target: Enemy, does: [Damage(8), OnSelf([Heal("last / 2")])])])],
        sides: [(name: "A", members: [(creature: "Leech", hp: 10)]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play("use suck ogre; 20; ? hp Ogre 44; ? hp Leech 18");
}

#[test]
fn a_number_of_dice_that_reads_the_place_is_rolled_for_each_target() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 20, abilities: [(name: "Fork", kind: Magic, target: Enemy,
            up_to: 2, check: false, does: [Damage("(3 - nth)d6")])])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: [(creature: "Ogre", count: 2)])],"#,
    )
    .play("use fork ogre1 ogre2; ? dice 2d6; 9; ? dice 1d6; 2; ? hp Ogre1 51; ? hp Ogre2 58");
}

#[test]
fn a_remembered_number_serves_both_parties_and_stays_with_an_effect() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [
            (name: "Share", kind: Magic, target: Ally, check: false,
             does: [Remember("(hp + target.hp) / 2"), SetHp("value"), OnSelf([SetHp("value")])]),
            (name: "Brim", kind: Magic, target: Self, check: false,
             does: [Lose(4), Heal(20), Remember("excess"), Apply("Spare")])])],
        effects: [(name: "Spare", absorb: "value")],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "damage 10 adept; damage 50 ogre; as adept use share ogre; ? hp Adept 15; ? hp Ogre 15
        as adept use brim; ? hp Adept 30; damage 3 adept; ? hp Adept 28",
    );
}
