//! What no file provides for: improvising, and `force`.

use crate::testing::ambush;

#[test]
fn force_allows_what_a_rule_refuses() {
    ambush("Wolf vs Knight").play(
        "attack knight; +; block; -; ! use aegis -> OnlyAsFirstAnswer; force use aegis; +; ? hp Knight 30
         drink salve; 2; ! drink tonic -> PotionTimeOver; force drink tonic; ? items Knight Tonic=0
         ! force attack nobody -> Unknown",
    );
}

#[test]
fn improvised_abilities_in_turn_and_out() {
    ambush("Guest vs Wolf").play(
        "improvise magic wolf; ? prompt roll Guest ability; +; ? prompt react Wolf; pass; 5
         ? hp Wolf 4
         attack guest; +; improvise domain; -; ? hp Guest 21
         improvise item guest; ? prompt roll Guest healing; 3; ? hp Guest 24",
    );
}

#[test]
fn with_no_target_it_is_only_a_check() {
    ambush("Guest vs Wolf").play(
        "improvise racial; ? prompt roll Guest ability; +; ? prompt turn Wolf
         improvise item; ? prompt turn Guest",
    );
}

#[test]
fn the_first_target_decides_between_harm_and_healing() {
    ambush(r#"Guest, (creature: "Wolf", hp: 1) vs Ogre"#).play(
        "improvise domain wolf ogre; +; ? prompt roll Guest healing; 4; ? hp Wolf 5
         improvise item ogre guest; 6; pass; ? hp Ogre 54; ? hp Guest 19",
    );
}

#[test]
fn an_improvised_ward_is_a_first_answer_and_an_ability() {
    ambush("Wolf vs Knight").play(
        "attack knight; +; ! improvise item -> NotOutOfTurn; block; -
         ! improvise magic -> OnlyAsFirstAnswer
         undo; undo; improvise magic; +; ? hp Knight 30",
    );
}

#[test]
fn force_allows_a_block_with_no_shield() {
    ambush("Wolf vs Mage")
        .play("attack mage; +; ! block -> NoShield; force block; ? says despite the rules; +; ? hp Mage 14");
}

#[test]
fn force_allows_an_ability_that_is_cooling_down() {
    ambush("Knight vs Ogre").play(
        "use rage; interact; ! use rage -> CoolingDown; force use rage
         ? effects Knight Might=2",
    );
}

#[test]
fn force_allows_a_waiting_target() {
    ambush("Wolf vs Knight").play(
        "join ogre; ! attack ogre -> NotStanding; force attack ogre; +; ? hp Ogre 56
         ? status Ogre waiting",
    );
}

#[test]
fn force_does_not_allow_what_cannot_be() {
    ambush(r#"Wolf vs Knight, (creature: "Ogre", enters: 2)"#).play(
        "! force attack ogre -> Unreachable; ! force block -> WrongPrompt; attack knight
         ! force 21 -> CannotShow",
    );
}

#[test]
fn force_leaves_no_mark_where_no_rule_objects() {
    ambush("Wolf vs Knight").play("force attack knight; ? silent");
}
