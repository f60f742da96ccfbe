//! Section 1 of the rules: fighters and their names.

use crate::testing::{ambush, encounter};

#[test]
fn healing_raises_the_fallen() {
    ambush("Ogre vs Mage, Wolf").play(
        "attack wolf; +; pass; ? status Wolf down; ! attack wolf -> NotStanding; use mend wolf; +; 4
         ? hp Wolf 1; ? prompt turn Wolf",
    );
}

#[test]
fn names_in_any_script_stay_distinct_and_can_be_typed_loosely() {
    let fields = r#"
        creatures: [(name: "Ёж", hp: 5), (name: "火竜", hp: 9),
            (name: "Серый волк", hp: 7)]"#;
    encounter(
        r#"sides: [(name: "Лес", members: ["еж", "火竜"]),
            (name: "Стая", unaware: true, members: [(creature: "Серый волк", count: 2)])]"#,
    )
    .with(fields)
    .play(
        r#"? prompt turn Ёж; ! damage 1 серый -> Ambiguous; damage 2 "СЕРЫЙ ВОЛК 2"; damage 1 ᴄᴇᴩыйʙᴏᴧᴋ1
           damage 3 火竜
           ? hp Серыйволк1 6; ? hp Серыйволк2 5; ? hp 火竜 6"#,
    );
}

#[test]
fn hit_points_stay_between_zero_and_the_maximum() {
    ambush(r#"(creature: "Knight", hp: 28), Mage vs Ogre"#)
        .play("drink salve; 8; ? hp Knight 30; damage 500 mage; ? hp Mage 0; ? status Mage down");
}

#[test]
fn going_down_ends_timed_effects_and_keeps_endless_ones() {
    ambush("Ogre vs Wolf, Mage").play(
        "effect poison 3 wolf; effect might wolf; attack wolf; +; pass
         ? effects Wolf Might=-",
    );
}

#[test]
fn leaving_ends_timed_effects() {
    ambush("Ogre vs Wolf, Mage")
        .play("effect poison 3 wolf; leave wolf; ? status Wolf left; ? effects Wolf");
}

#[test]
fn healing_of_zero_raises_nobody() {
    ambush("Mage, Wolf vs Ogre")
        .play("damage 9 wolf; use mend wolf; +; 3; ? status Wolf down; ? prompt turn Ogre");
}

#[test]
fn bonuses_are_read_at_the_moment_they_are_used() {
    ambush("Knight vs Ogre").play(
        "attack ogre; effect might knight; 9; ? prompt roll Knight damage
         cure might knight; 1; ? hp Ogre 57",
    );
}

#[test]
fn a_creature_and_its_effects_forbid_together() {
    let fields = r#"
        creatures: [(name: "Brute", hp: 20, shield: true, forbids: [Dodge])],
        effects: [(name: "Numb", forbids: [Block])]"#;
    ambush("Wolf vs Brute").with(fields).play(
        "attack brute; +; ? options block pass; ! dodge -> Forbidden; effect numb brute
         ? hp Brute 16",
    );
}

#[test]
fn namesakes_are_numbered_in_file_order_each_member_before_its_helpers() {
    ambush(r#"(creature: "Hunter", count: 2), Wolf vs Hawk, Ogre"#)
        .play("? fighters Hunter1 Hunter2 Hawk1 Hawk2 Wolf Hawk3 Ogre");
}

#[test]
fn a_later_namesake_takes_the_next_number_and_nobody_is_renumbered() {
    ambush("Knight vs Wolf")
        .play("join wolf; join wolf x2; ? fighters Knight Wolf Wolf2 Wolf3 Wolf4");
}

#[test]
fn a_number_whose_name_is_taken_is_skipped() {
    ambush(r#"(creature: "Knight", name: "Wolf 2") vs (creature: "Wolf", count: 2)"#)
        .play("? fighters Wolf2 Wolf1 Wolf3");
}
