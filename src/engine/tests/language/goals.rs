//! Hazards, goals and waves.

use crate::testing::encounter;

#[test]
fn the_bell_a_hazard_at_a_fixed_place_in_the_order() {
    encounter(
        r#"creatures: [(name: "Bell", hazard: true, abilities: ["Toll"])],
        abilities: [(name: "Toll", kind: Magic, on: Turn, target: AllEnemies, does: [Damage(1)])],
        sides: [(name: "A", members: ["Mage"]),
            (name: "B", members: ["Ogre", (creature: "Bell", initiative: 12)])],"#,
    )
    .play(
        r#"12; 5; ? prompt roll Mage tie; 3; ? prompt roll Bell tie; 9; ? order Bell Mage Ogre; ? hp Mage 13; ? hp Ogre 60; ? prompt turn Mage
         ! attack bell -> Hazard; ! use mend bell -> Hazard; use fireball; +; 2; ? prompt turn Ogre; interact; ? hp Mage 12; damage 58 ogre; ? winner A"#,
    );
}

#[test]
fn hold_the_gate_survive_with_a_new_order_every_round() {
    encounter(
        r#"rules: (reroll: true),
        sides: [(name: "A", wins: [Survive(2)], members: ["Knight"]),
            (name: "B", members: ["Ogre", (creature: "Wolf", initiative: 10)])],"#,
    )
    .play(
        r#"15; 5; ? order Knight Wolf Ogre; interact; interact; interact; ? prompt roll Knight initiative; 4; 16; ? order Ogre Wolf Knight
         interact; interact; ? winner none; interact; ? prompt over; ? winner A"#,
    );
}

#[test]
fn cut_off_the_head_defeat_counts_every_one_of_that_name_absent_or_not() {
    encounter(
        r#"sides: [(name: "A", wins: [Defeat("Wolf")], members: ["Knight"]),
            (name: "B", unaware: true, members: ["Ogre", "Wolf", (creature: "Wolf", name: "Ash",
             enters: 2)])],"#,
    )
    .play(
        r#"damage 9 wolf; ? winner none; interact; interact; ? round 2; leave ash; ? winner A; heal 1 wolf; ? winner none; ? prompt turn Knight"#,
    );
}

#[test]
fn the_next_wave_it_comes_early_instead_of_a_victory() {
    encounter(
        r#"rules: (wait_for_waves: true),
        sides: [(name: "A", members: ["Knight"]),
            (name: "B", members: ["Wolf", (creature: "Ogre", enters: 9), (creature: "Hawk",
             enters: 4), (creature: "Spirit", enters: 4)])],"#,
    )
    .play(
        r#"15; 10; attack wolf; +; pass; 8; ? prompt roll Hawk initiative; 5; ? prompt roll Spirit initiative; 4; ? round 2; ? prompt turn Knight; ? status Ogre absent
         damage 9 hawk spirit; ? prompt roll Ogre initiative; 3; ? status Ogre waiting; leave ogre; ? winner A"#,
    );
}
