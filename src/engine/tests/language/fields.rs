//! Guards, stacks, taunts, charms and the other fields of abilities and effects.

use crate::testing::encounter;

#[test]
fn blood_magic_hp_cost_is_not_damage_and_each_dragon_has_its_own_breath() {
    encounter(
        r#"creatures: [(name: "Red", hp: 10, effects: {"Barrier": None}, abilities: ["Wince",
            (name: "Breath", kind: Racial, hp_cost: 5, target: Enemy, does: [Damage(9)])]),
            (name: "White", hp: 10, abilities: [(name: "Breath", kind: Racial, check: false,
             target: Enemy, does: [Damage(2)])])],
        abilities: [(name: "Wince", kind: Racial, on: Hurt, target: Self,
            does: [Apply("Might")])],
        effects: [(name: "Barrier", absorb: 6)],
        sides: [(name: "A", members: ["Red", "White"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"use breath ogre; ? hp Red 5; +; ? effects Red Barrier=-; ? hp Ogre 51; use breath ogre; ? hp Ogre 49; interact; ! use breath ogre -> CannotPayHp"#,
    );
}

#[test]
fn shield_of_faith_a_guard_that_fails_is_not_offered_again_and_the_victim_still_defends() {
    encounter(
        r#"creatures: [(name: "Priest", hp: 20, abilities: ["Faith"])],
        abilities: [(name: "Faith", kind: Domain, out_of_turn: true, guards: true, target: Ally,
            does: [Ward, Heal(1)])],
        sides: [(name: "A", members: [(creature: "Wolf", count: 3)]),
            (name: "B", unaware: true, members: ["Knight", "Priest"])],"#,
    )
    .play(
        r#"attack knight; +; ? options block dodge use guard pass; as priest use faith; -; ? options block dodge use pass; pass; ? hp Knight 26
         attack knight; +; as priest use faith; +; ? hp Knight 27; ? prompt turn Wolf3; attack knight; +; block; -; ? options dodge pass"#,
    );
}

#[test]
fn meteor_on_end_runs_when_time_is_up_bearer_by_bearer_and_not_after_a_cure() {
    encounter(
        r#"creatures: [(name: "Seer", hp: 20, abilities: ["Meteor"])],
        abilities: [(name: "Meteor", kind: Magic, target: AllEnemies, check: false,
            unavoidable: true, does: [Apply("Meteor", 1)])],
        effects: [(name: "Meteor", on_end: [Damage("2d6", "fire")])],
        sides: [(name: "A", members: ["Seer"]),
            (name: "B", unaware: true, members: ["Wolf", "Hawk", "Ogre"])],"#,
    )
    .play(
        r#"use meteor; cure meteor hawk; interact; interact; interact; ? hp Wolf 9; interact
         ? prompt roll Wolf damage; ? effects Ogre; 5; ? prompt roll Ogre damage; 12; ? hp Wolf 4; ? hp Hawk 6; ? hp Ogre 48; ? prompt turn Wolf"#,
    );
}

#[test]
fn death_ward_one_blow_is_survived() {
    encounter(
        r#"effects: [(name: "Death ward", last_stand: true)],
        sides: [(name: "A", members: ["Ogre"]),
            (name: "B", unaware: true, members: [(creature: "Wolf",
             effects: {"Death ward": None})])],"#,
    )
    .play(
        r#"damage 8 wolf; ? effects Wolf Deathward=-; heal 3 wolf; attack wolf; +; pass; ? hp Wolf 1; ? effects Wolf
         effect "Death ward" wolf; damage 99 wolf; ? hp Wolf 1; damage 1 wolf; ? winner A"#,
    );
}

#[test]
fn taunt_no_other_target_while_the_taunter_stands() {
    encounter(
        r#"creatures: [(name: "Brute", hp: 20, forbids: [Dodge], abilities: ["Taunt"])],
        abilities: [(name: "Taunt", kind: Racial, target: Enemy, check: false, unavoidable: true,
            does: [Apply("Taunted")])],
        effects: [(name: "Taunted", taunts: true)],
        sides: [(name: "A", members: ["Brute", "Ogre"]),
            (name: "B", unaware: true, members: ["Mage"])],"#,
    )
    .play(
        r#"use taunt mage; interact; ! attack ogre -> Taunted; ! use blight ogre -> Taunted; ! use daze brute ogre -> Taunted; use fireball; +; 4; ? hp Ogre 56
         interact; interact; attack brute; +; ? hp Brute 14; damage 14 brute; interact; attack ogre; +; ? hp Ogre 54"#,
    );
}

#[test]
fn charm_it_fights_for_the_other_side_but_does_not_win_with_it() {
    encounter(
        r#"creatures: [(name: "Siren", hp: 20, abilities: ["Song"])],
        abilities: [(name: "Song", kind: Magic, target: Enemy, check: false, unavoidable: true,
            does: [Apply("Charmed")])],
        effects: [(name: "Charmed", charms: true)],
        sides: [(name: "A", members: ["Siren"]),
            (name: "B", unaware: true, members: ["Mage", (creature: "Ogre", hp: 5)])],"#,
    )
    .play(
        r#"use song mage; use fireball; +; 5; ? status Ogre down; ? hp Siren 20; ? winner none; ? prompt turn Siren; damage 14 mage; ? winner A"#,
    );
}

#[test]
fn bless_and_blindness_advantage_disadvantage_and_both() {
    encounter(
        r#"effects: [(name: "Blessed", advantage: [Attack, Dodge]),
            (name: "Blind", disadvantage: [Attack, Block])],
        sides: [(name: "A", members: [(creature: "Rogue", effects: {"Blessed": None})]),
            (name: "B", unaware: true, members: [(creature: "Knight",
             effects: {"Blind": None})])],"#,
    )
    .play(
        r#"attack knight; ? keep best; 11; block; ? keep worst; 10; dodge; ? keep none; 11; counter; ? keep worst; 10
         effect Blind rogue; attack knight; ? keep none"#,
    );
}

#[test]
fn silence_disarm_and_a_festering_wound_more_to_forbid() {
    encounter(
        r#"effects: [(name: "Silence", forbids: [Magic, Item]),
            (name: "Disarmed", forbids: [Attack]),
            (name: "Festering", forbids: [Healing])],
        sides: [(name: "A", members: [(creature: "Mage", effects: {"Silence": None}),
            (creature: "Knight", hp: 10, effects: {"Silence": None, "Disarmed": None,
            "Festering": None})]),
            (name: "B", unaware: true, members: ["Wolf"])],"#,
    )
    .play(
        r#"! use fireball -> Forbidden; ! use bomb wolf -> Forbidden; use mend knight; 20; 4; ? hp Knight 10
         drink salve; 8; ? hp Knight 10; heal 3 knight; ? hp Knight 13; ! attack wolf -> Forbidden; use rage
         attack knight; +; ! use thorns -> Forbidden; dodge; +; ? prompt turn Mage"#,
    );
}
