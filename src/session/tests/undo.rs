//! Undo, redo and amend.

use crate::testing::{ambush, battle};

#[test]
fn undo_brings_an_expired_effect_back() {
    ambush(r#"(creature: "Knight", effects: {"Poison": 1}) vs Wolf"#).play(
        "? effects Knight Poison=0; interact; ? effects Knight; undo
         ? effects Knight Poison=0; ? hp Knight 28; ? phase preparation",
    );
}

#[test]
fn undo_goes_back_through_a_reaction_to_the_start_and_redo_forward() {
    battle("Wolf vs Knight").play(
        "! undo; 12; 3; attack knight; +; dodge; +; counter; +; 8; ? winner B
         undo; ? prompt roll Knight damage; ? hp Wolf 9; undo; undo
         ? prompt counter Knight; redo; redo; redo; ? winner B; ! redo
         undo; undo; undo; undo; undo; block; ! redo; undo; undo; undo; undo; undo
         ? prompt roll Wolf initiative; ! undo",
    );
}

#[test]
fn undo_says_what_was_taken_back_and_redo_what_came_back() {
    ambush("Wolf vs Ogre").play(
        "attack ogre; +; undo; ? says Ogre takes 4 damage; undo; ? says Wolf; redo; redo
         ? says Ogre takes 4 damage",
    );
}

#[test]
fn undo_takes_back_what_a_ruling_invented() {
    ambush("Wolf vs Ogre").play(
        "effect Soaked wolf; rename ogre Grom; undo; undo; ! cure soaked wolf -> Unknown
         redo; redo; ? effects Wolf Soaked=-; ? fighters Wolf Grom",
    );
}

#[test]
fn a_refused_command_leaves_redo_alone() {
    ambush("Wolf vs Ogre").play("interact; undo; ! block; redo; ? prompt turn Ogre");
}

#[test]
fn amend_asks_for_the_latest_roll_again() {
    ambush("Knight vs Ogre").play(
        "! amend -> NothingToAmend; attack ogre; 15; 8; interact; amend
         ? prompt roll Knight damage; ? hp Ogre 60
         2; ? hp Ogre 56; ? round 1",
    );
}

#[test]
fn amend_goes_further_back_each_time_and_can_be_undone() {
    ambush("Knight vs Ogre").play(
        "attack ogre; 15; 8; amend; amend; ? prompt roll Knight attack; undo; undo
         ? hp Ogre 50",
    );
}
