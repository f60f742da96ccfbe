//! The party walks from one fight into the next.

use crate::command::{DefenceMode, DiceMode};
use crate::session::{AutoAnswer, Session};
use crate::testing::{Setup, ambush, play};

#[track_caller]
fn carry(earlier: &Session, next: Setup, script: &str) {
    let mut fight = next.muster();
    assert!(fight.carry_from(earlier.fight()) > 0);
    play(
        &mut Session::start(fight, AutoAnswer::new(Some(1), DiceMode::Ask, DefenceMode::Ask)),
        script,
    );
}

#[test]
fn wounds_bags_and_endless_effects_are_carried() {
    let earlier = ambush("Knight vs Ogre").play(
        "damage 12 knight; drink salve; 2; give bomb knight; effect might knight
         effect poison 5 knight; use rage",
    );
    carry(
        &earlier,
        ambush("Knight vs Wolf"),
        "? hp Knight 20; ? items Knight Salve=1; ? items Knight Bomb=1; ? effects Knight Might=-
         use rage",
    );
}

#[test]
fn only_the_players_are_carried_their_pets_included() {
    let earlier = ambush("Hunter vs Ogre").play("damage 4 hawk ogre");
    carry(&earlier, ambush("Hunter, Mage vs Ogre"), "? hp Hawk 2; ? hp Mage 14; ? hp Ogre 60");
}

#[test]
fn the_fallen_begin_down() {
    let earlier = ambush("Mage, Knight vs Ogre").play("damage 14 mage");
    carry(&earlier, ambush("Mage, Knight vs Wolf"), "? status Mage down; ? prompt turn Knight");
}

#[test]
fn what_was_cured_stays_cured_and_a_barrier_stays_worn() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, effects: {"Might": None, "Bark": None})],
        effects: [(name: "Bark", absorb: 5)]"#;
    let earlier = ambush("Ace vs Ogre").with(fields).play("cure might ace; damage 3 ace");
    let next = ambush("Ace vs Wolf").with(fields);
    carry(&earlier, next, "? effects Ace Bark=-; damage 3 ace; ? hp Ace 8");
}

#[test]
fn definitions_that_the_new_file_lacks_come_along() {
    let fields = r#"
        creatures: [(name: "Djinn", hp: 7, weapons: [(name: "Gust", damage: 3, deals: "air")])],
        items: [(name: "Lamp", target: Self, does: [Summon("Djinn"), Apply("Glow", 2)])],
        effects: [(name: "Glow"), (name: "Curse", each_turn: [Damage(1, "gloom")])]"#;
    let earlier = ambush("Knight vs Ogre")
        .with(fields)
        .play("give lamp knight; effect curse knight; effect Famous knight");
    carry(
        &earlier,
        ambush("Knight vs Ogre"),
        "? hp Knight 29; use lamp; ? effects Knight Curse=- Famous=- Glow=2; interact; interact
         attack ogre; +; ? says air; ? hp Ogre 57",
    );
}

#[test]
fn hit_points_are_held_to_the_new_maximum() {
    let earlier = ambush("Knight vs Ogre").start();
    let next = ambush(r#"(creature: "Wolf", name: "Knight") vs Ogre"#);
    carry(&earlier, next, "? hp Knight 9");
}
