//! Numbers to beat, contests, tables and what follows a check.

use crate::testing::encounter;

#[test]
fn blast_its_own_number_a_fumble_and_recoil_paid_once() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 20, abilities: ["Blast"])],
        abilities: [(name: "Blast", kind: Magic, target: AllEnemies,
        check: 14, unavoidable: true, does: [Damage(4)], then: [Damage(1)],
        on_fail: [If("die = 1", [Damage(6)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: [(creature: "Ogre", count: 2)])],"#,
    )
    .play(
        "as adept use blast; 13; ? hp Ogre1 60; ? hp Adept 20; as adept use blast; 1
        ? hp Adept 14
        as adept use blast; 14; ? hp Ogre2 56; ? hp Adept 13; use blast; 20; ? hp Ogre2 48
        ? hp Adept 12",
    );
}

#[test]
fn gaze_and_grapple_a_save_with_a_number_and_one_roll_against_another() {
    encounter(
        r#"creatures: [(name: "Naga", hp: 20, stats: {"Strength": 3}, abilities: ["Gaze",
        "Coil"]), (name: "Sailor", hp: 30, stats: {"Will": 2, "Agility": 1})],
        abilities: [(name: "Gaze", kind: Racial, target: Enemy,
        check: false, unavoidable: true, does: [If(Fails(Target, "Will", "12 + Strength"),
        [Damage(1)])]),
        (name: "Coil", kind: Racial, target: Enemy, check: false, unavoidable: true,
        does: [If(Beats("Strength", "Agility"), [Damage(5)])])],
        sides: [(name: "A", members: ["Naga"]), (name: "B",
        unaware: true, members: ["Sailor"])],"#,
    )
    .play(
        "as naga use gaze sailor; ? prompt roll Sailor check; 12; ? hp Sailor 29
        as naga use gaze sailor; 13; ? hp Sailor 29
        as naga use coil sailor; ? prompt roll Naga check; 10; ? prompt roll Sailor check
        12; ? hp Sailor 29; use coil sailor; 10; 11; ? hp Sailor 24",
    );
}

#[test]
fn breath_no_shield_helps_and_a_dodge_halves_it() {
    encounter(
        r#"creatures: [(name: "Drake", hp: 40, abilities: ["Breath"]), (name: "Guard",
        hp: 20, shield: true)],
        abilities: [(name: "Breath", kind: Racial, target: AllEnemies, check: false,
        defences: [Dodge], does: [Damage(8)], on_stopped: [Damage(4)])],
        sides: [(name: "A", members: ["Drake"]), (name: "B",
        unaware: true, members: [(creature: "Guard", count: 2)])],"#,
    )
    .play(
        "use breath; ? options dodge pass; ! block -> Indefensible; dodge; +; ? hp Guard1 16
        dodge; -; ? hp Guard2 12",
    );
}

#[test]
fn house_rules_a_table_for_blocks_monsters_that_do_not_defend_and_raising() {
    encounter(
        r#"rules: (defenders: Players, healing_raises: false,
        tables: {Block: [(from: 15, name: "Held", power: 100), (name: "Through", power: 0)]}),
        creatures: [(name: "Paladin", hp: 30, shield: true, forbids: [Dodge],
        weapons: [(name: "Mace", damage: 2)], abilities: ["Touch", "Rise"])],
        abilities: [(name: "Touch", kind: Domain, target: Ally, check: false,
        does: [Heal(5)]), (name: "Rise", kind: Domain, target: Ally, check: false,
        does: [Raise("target.max_hp / 2")])],
        sides: [(name: "A", players: true, members: ["Paladin", "Hawk"]), (name: "B",
        unaware: true, members: ["Wolf"])],"#,
    )
    .play(
        "as paladin attack wolf; 11; ? hp Wolf 7; as wolf attack paladin; 11; block; 14
        ? hp Paladin 26
        damage 6 hawk; as paladin use touch hawk; ? status Hawk down
        as paladin use rise hawk; ? hp Hawk 3",
    );
}

#[test]
fn the_same_dice_are_rolled_once_for_those_who_dodge_and_those_who_do_not() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Breath", kind: Magic, target: AllEnemies,
        check: false, on_stopped: [Damage("2d6 / 2")], does: [Damage("2d6")])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Wolf",
        "Ogre"])],"#,
    )
    .play("use breath; dodge; +; 9; ? hp Wolf 5; ? hp Ogre 51");
}
