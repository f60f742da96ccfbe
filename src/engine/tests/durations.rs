//! Section 5 of the rules: durations and their clocks.

use crate::testing::ambush;

#[test]
fn a_potions_effect_of_two_actions_ticks_twice() {
    ambush(r#"(creature: "Knight", hp: 10) vs Wolf"#).play(
        "drink tonic; ? hp Knight 13; ? effects Knight Renewal=1; interact; interact
         ? hp Knight 16; ? effects Knight Renewal=0; interact; interact; ? hp Knight 16
         ? effects Knight",
    );
}

#[test]
fn a_two_action_buff_strengthens_two_attacks_and_its_cooldown_runs_alongside() {
    ambush("Knight vs Ogre").play(
        "use rage; ? effects Knight Might=2; interact
         ! use rage -> CoolingDown; attack ogre; 9; 1; ? hp Ogre 54; interact
         ? effects Knight Might=0; ! use rage -> CoolingDown; attack ogre; 9; 1; ? hp Ogre 48
         ? effects Knight; interact
         attack ogre; 9; ? prompt turn Ogre; ? hp Ogre 48; interact; use rage",
    );
}

#[test]
fn an_ability_hurts_on_the_victims_turn_and_runs_down_on_its_users() {
    ambush("Mage vs Wolf").play(
        "use blight wolf; +; ? prompt turn Wolf; ? hp Wolf 7; ? effects Wolf Poison=2
         interact; ? effects Wolf Poison=1; interact; ? hp Wolf 5
         interact; ? effects Wolf Poison=0; interact; ? effects Wolf; ? hp Wolf 5",
    );
}

#[test]
fn house_rule_every_duration_runs_on_its_bearers_turn() {
    ambush("Mage vs Wolf").with("rules: (durations: Bearer)").play(
        "use blight wolf; +; ? effects Wolf Poison=1; interact; interact
         ? effects Wolf Poison=0; interact; ? effects Wolf; ? hp Wolf 5",
    );
}

#[test]
fn an_effect_is_not_stranded_when_its_user_falls() {
    ambush(r#"(creature: "Mage", hp: 5), Wolf vs Ogre"#).play(
        "use blight ogre; +; interact; attack mage; +; pass; ? status Mage down
         ? effects Ogre Poison=1
         interact; ? hp Ogre 56; interact; ? effects Ogre; interact; ? hp Ogre 56",
    );
}

#[test]
fn an_effect_from_an_item_runs_on_its_bearers_clock() {
    ambush(r#"Knight vs (creature: "Wolf", hp: 1)"#)
        .play("use tonic wolf; ? effects Wolf Renewal=1; interact; ? effects Wolf Renewal=1");
}

#[test]
fn an_effect_from_a_use_out_of_turn_runs_on_its_bearers_clock() {
    ambush("Mage vs Wolf").play("as mage use blight wolf; +; interact; ? effects Wolf Poison=1");
}

#[test]
fn the_clock_of_one_who_has_left_keeps_running() {
    ambush("Mage, Wolf vs Ogre").play(
        "use blight ogre; +; leave mage; interact; interact; ? effects Ogre Poison=1
         interact; interact; ? effects Ogre; ? hp Ogre 56",
    );
}

#[test]
fn a_second_effect_takes_the_place_and_brings_its_own_clock() {
    ambush("Mage vs Ogre").play(
        "effect poison 2 ogre; effect might ogre; use blight ogre; +
         ? effects Ogre Poison=2 Might=-; ? hp Ogre 58",
    );
}

#[test]
fn an_effect_with_more_left_is_kept() {
    ambush(r#"Mage vs (creature: "Ogre", effects: {"Poison": 3})"#).play(
        "use blight ogre; +; interact; ? effects Ogre Poison=2; interact
         ? effects Ogre Poison=1",
    );
}

#[test]
fn an_effect_with_no_duration_lasts_until_removed() {
    ambush(r#"Mage vs (creature: "Ogre", effects: {"Poison": None})"#).play(
        "use blight ogre; +; interact; ? effects Ogre Poison=-; use mend ogre; +; 1
         ? effects Ogre; ? hp Ogre 58",
    );
}
