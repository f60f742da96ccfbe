//! Bans that hold for some weapons or abilities only, or against some targets.

use crate::testing::{Setup, encounter};

#[test]
fn a_banned_weapon_is_not_struck_with_in_any_way() {
    let armed = || {
        encounter(
            r#"creatures: [(name: "Adept", hp: 30, effects: {"Thrown": None},
            weapons: [(name: "Spear", damage: 9), (name: "Knife", damage: 1)],
            abilities: [(name: "Lunge", kind: Technique, target: Enemy, does: [Strike]),
                (name: "Order", kind: Magic, target: Self, check: false, does: [Attacks(AllEnemies)])])],
            effects: [(name: "Thrown", while: By("Spear"), forbids: [Attack])],
            sides: [(name: "A", members: ["Adept", "Wolf"]), (name: "B", members: ["Ogre"])],"#,
        )
    };
    for action in ["attack ogre", "use lunge ogre", "use order"] {
        armed().play(&format!("20; 10; 2; {action}; +; ? hp Ogre 59; ? prompt turn Wolf"));
    }
    armed().play(
        "10; 2; 20; attack adept; +; dodge; +; ! counter spear -> Forbidden
        counter; +; ? hp Ogre 59",
    );
}

#[test]
fn a_weapon_that_is_banned_against_the_target_alone_gives_way_to_the_next() {
    for action in ["attack ogre", "use lunge ogre", "use order"] {
        encounter(
            r#"creatures: [(name: "Adept", hp: 30,
                parts: [(while: [By("Spear"), "other.max_hp > 50"], forbids: [Attack])],
                weapons: [(name: "Spear", damage: 9), (name: "Knife", damage: 1)],
                abilities: [(name: "Lunge", kind: Technique, target: Enemy, does: [Strike]),
                    (name: "Order", kind: Magic, target: Self, check: false, does: [Attacks(AllEnemies)])])],
            sides: [(name: "A", members: ["Adept", "Wolf"]), (name: "B", members: ["Ogre"])],"#,
        )
        .play(&format!("20; 10; 2; {action}; +; ? hp Ogre 59"));
    }
}

/// The Ogre has 60 hit points, the Adept 30, and either wolf 9.
fn adept_with(part: &str) -> Setup {
    encounter(&format!(
        r#"creatures: [(name: "Adept", hp: 30, parts: [({part})], items: {{"Tonic": 2}}, abilities: [
            (name: "Bolt", kind: Magic, target: Enemy, check: false, unavoidable: true, does: [Damage(2)]),
            (name: "Gift", kind: Magic, target: Ally, check: false, does: [MaxHp(1)]),
            (name: "Trance", kind: Magic, target: Self, check: false, does: [Heal(1)])])],
        items: [(name: "Tonic", kind: Potion, target: Ally, does: [Heal(1)])],
        sides: [(name: "A", members: ["Adept", (creature: "Wolf", name: "Pup")]),
            (name: "B", unaware: true, members: ["Ogre", "Wolf"])],"#
    ))
}

#[test]
fn an_ability_that_is_banned_against_some_is_open_against_the_rest() {
    for condition in [r#""other.max_hp < 10""#, r#"Not("other.max_hp >= 10")"#] {
        for user in ["", "as adept"] {
            adept_with(&format!("while: {condition}, forbids: [Magic]")).play(&format!(
                "! {user} use bolt wolf -> Forbidden; ! {user} use gift pup -> Forbidden
                {user} use bolt ogre; ? hp Ogre 58; as adept use gift ogre"
            ));
        }
    }
}

#[test]
fn a_potion_that_may_only_be_given_cannot_be_drunk() {
    adept_with("while: Not(In(Other, Everyone)), forbids: [Potion]")
        .play("! drink tonic -> Forbidden; use tonic pup; ? items Adept Tonic=1");
}

#[test]
fn a_comparison_with_another_is_false_while_there_is_no_other() {
    adept_with(r#"while: "other.hp < 10", forbids: [Magic]"#)
        .play("damage 5 adept; use trance; ? hp Adept 26");
}
