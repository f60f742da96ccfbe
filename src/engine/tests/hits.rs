//! Section 7 of the rules: being hit.

use crate::testing::ambush;

#[test]
fn a_successful_block_stops_the_hit_and_gives_no_counterattack() {
    ambush("Wolf vs Knight").play(
        "attack knight; 15; ? phase reaction; ? prompt react Knight
         ? options block dodge use pass
         block; ? prompt roll Knight block; 11; ? hp Knight 30; ? prompt turn Knight",
    );
}

#[test]
fn a_miss_asks_for_no_reaction() {
    ambush("Wolf vs Knight").play("attack knight; 10; ? prompt turn Knight");
}

#[test]
fn failed_block_failed_dodge() {
    ambush("Wolf vs Knight").play(
        "attack knight; +; block; 10; ? options dodge pass; ! block -> AlreadyTried
         ! use aegis -> OnlyAsFirstAnswer; dodge; 10; ? hp Knight 26; ? prompt turn Knight",
    );
}

#[test]
fn no_shield_no_block() {
    ambush("Wolf vs Mage").play(
        "attack mage; +; ? options dodge pass; ! block -> NoShield; ! use blight -> NotOutOfTurn",
    );
}

#[test]
fn dodge_and_counterattack_cost_one_action_and_only_one() {
    ambush(r#"(creature: "Wolf", count: 2) vs Knight"#).play(
        "attack knight; +; block; -; dodge; +; ? prompt counter Knight; counter
         ? prompt roll Knight counter; +
         ? prompt roll Knight damage; 4; ? hp Wolf1 3; ? hp Knight 30
         ? effects Knight Exhaustion=1
         ? prompt turn Wolf2; attack knight; +; dodge; +; ? prompt turn Knight
         ? effects Knight Exhaustion=0; ! attack wolf1 -> Forbidden; ! interact -> Forbidden; drink tonic; pass
         ? effects Knight Renewal=1
         interact; interact; attack wolf1",
    );
}

#[test]
fn a_counterattack_that_misses_or_is_declined_is_free() {
    ambush(r#"(creature: "Wolf", count: 2) vs Rogue"#).play(
        "attack rogue; +; dodge; +; counter needle; -; ? effects Rogue
         attack rogue; +; dodge; +; pass; ? effects Rogue; ? prompt turn Rogue",
    );
}

#[test]
fn house_rules_counterattacks_can_be_answered_and_any_attempt_exhausts() {
    let fields = "
        rules: (defend_counters: true, exhausted_by: CounterAttempt,
            exhaustion: (bonus: (attack: -5)))";
    ambush("Wolf vs Hunter").with(fields).play(
        "attack hunter; +; dodge; +; counter; +; ? prompt react Wolf; dodge; +
         ? prompt turn Hunter; ? effects Hunter Exhaustion=0; attack wolf; 15
         ? prompt turn Hawk",
    );
}

#[test]
fn an_out_of_turn_ability_replaces_the_whole_chain_even_when_it_fails() {
    ambush(r#"(creature: "Wolf", count: 2) vs Knight"#).play(
        "attack knight; +; ! use rage -> NotOutOfTurn; ! use salve -> NotOutOfTurn; use aegis; ? prompt roll Knight ability
         -; ? hp Knight 26; ? prompt turn Wolf2
         attack knight; +; ! use aegis -> NoUsesLeft",
    );
}

#[test]
fn a_ward_that_succeeds_stops_the_hit_and_gives_no_counterattack() {
    ambush("Wolf vs Knight").play(
        "attack knight; +; use aegis; +; ? hp Knight 30; ? prompt turn Knight
         ? effects Knight",
    );
}

#[test]
fn the_stunned_lose_their_action_and_are_hit_unasked() {
    ambush("Mage, Wolf vs Knight").play(
        "! use daze -> NeedsTarget
         ! use daze knight knight -> NamedTwice; use daze knight; +; pass; attack knight; +
         ? hp Knight 26
         ? prompt turn Knight; ! attack wolf -> Forbidden; pass; pass; interact; ? effects Knight",
    );
}

#[test]
fn there_is_no_block_after_a_dodge() {
    ambush("Wolf vs Knight")
        .play("attack knight; +; dodge; -; ? hp Knight 26; ? prompt turn Knight");
}

#[test]
fn a_counterattack_is_one_attack_and_cannot_be_answered() {
    ambush("Knight vs Rogue").play(
        "attack rogue; +; dodge; +; counter bow; ? phase reaction; +; ? hp Knight 25
         ? prompt turn Rogue",
    );
}

#[test]
fn under_the_house_rule_an_ability_can_be_countered() {
    ambush("Mage vs Wolf")
        .with("rules: (counter_abilities: true)")
        .play("use bomb wolf; dodge; +; ? prompt counter Wolf; counter; +; ? hp Mage 10");
}

#[test]
fn a_counterattack_that_is_wholly_stopped_does_not_exhaust() {
    ambush("Knight vs Wolf")
        .with("rules: (defend_counters: true)")
        .play("attack wolf; +; dodge; +; counter; +; block; +; ? effects Wolf; ? hp Knight 30");
}

#[test]
fn any_attempt_exhausts_under_the_house_rule_even_a_miss() {
    ambush("Knight vs Wolf").with("rules: (exhausted_by: CounterAttempt)").play(
        "attack wolf; +; dodge; +; counter; -; ? effects Wolf Exhaustion=0
         ! attack knight -> Forbidden",
    );
}

#[test]
fn an_ability_out_of_turn_strikes_the_attacker_unanswered_and_the_hit_still_lands() {
    ambush("Rogue vs Knight").play(
        "attack knight; +; use thorns; +; ? hp Rogue 11; ? hp Knight 27
         ? prompt second Rogue",
    );
}

#[test]
fn a_partial_ward_lets_the_rest_land_with_no_further_answer() {
    let fields = r#"
        rules: (table: [(from: 15, name: "Full", power: 100),
            (from: 5, name: "Weak", power: 25),
            (name: "None", power: 0)])"#;
    ambush("Ogre vs Knight")
        .with(fields)
        .play("attack knight; +; use aegis; 5; ? hp Knight 23; ? prompt turn Knight");
}

#[test]
fn what_a_weapon_does_on_a_hit_is_lost_on_one_whom_it_fells() {
    ambush(r#"Rogue vs (creature: "Ogre", hp: 1), Wolf"#)
        .play("attack ogre needle; +; ? status Ogre down; ? effects Ogre");
}

#[test]
fn a_check_owed_by_the_fallen_is_dropped() {
    ambush("Wolf, Hawk vs Ogre")
        .play("attack ogre; damage 9 wolf; ? prompt turn Hawk; ? hp Ogre 60");
}

#[test]
fn an_attack_aimed_at_the_fallen_is_dropped() {
    ambush("Wolf vs Hawk, Ogre").play("attack hawk; damage 6 hawk; ? prompt turn Ogre");
}

#[test]
fn an_ability_past_its_check_goes_on_without_its_user() {
    ambush("Mage, Hawk vs Knight, Ogre").play(
        "use fireball; +; damage 14 mage; pass; ? prompt roll Mage damage; 7
         ? hp Knight 23; ? hp Ogre 53",
    );
}

#[test]
fn no_counterattack_is_offered_on_a_fallen_attacker() {
    ambush("Wolf, Hawk vs Knight").play(
        "attack knight; +; dodge; +; ? prompt counter Knight; damage 9 wolf
         ? prompt turn Hawk",
    );
}
