//! Section 3 of the rules: initiative, ties and newcomers.

use crate::testing::{ambush, battle};

#[test]
fn highest_initiative_goes_first_and_a_new_round_follows_the_last() {
    battle("Knight, Mage vs Wolf").play(
        "? phase initiative; ? prompt roll Knight initiative; ! 21 -> CannotShow; ! 0 -> CannotShow; 5; 18; 11
         ? order Mage Wolf Knight; ? round 1; ? prompt turn Mage
         interact; ? prompt turn Wolf; interact; interact; ? round 2; ? prompt turn Mage",
    );
}

#[test]
fn a_group_rolls_once_and_its_members_move_in_one_slot() {
    battle(r#"Knight vs (creature: "Wolf", count: 3)"#).play(
        "4; ? prompt roll Wolf1 initiative; 15; ? order Wolf1+Wolf2+Wolf3 Knight
         actor wolf3; ? prompt turn Wolf3; interact; ? prompt turn Wolf1; ! actor wolf3 -> HasActed
         interact; interact; ? prompt turn Knight",
    );
}

#[test]
fn identical_creatures_may_roll_apart() {
    battle(r#"Knight vs (creature: "Wolf", count: 2, together: false)"#)
        .play("10; 3; 17; ? order Wolf2 Knight Wolf1");
}

#[test]
fn only_the_tied_roll_again_until_it_is_settled() {
    battle("Knight, Mage vs Wolf").play(
        "19; 5; 19; ? prompt roll Knight tie; 2; ? prompt roll Wolf tie; 2
         ? prompt roll Knight tie; 1; 3
         ? order Wolf Knight Mage",
    );
}

#[test]
fn house_rule_a_reroll_replaces_the_tied_number() {
    battle("Knight, Mage vs Wolf").with("rules: (ties: Replace)").play(
        "19; 5; 19; ? prompt roll Knight initiative; 2; 5; ? prompt roll Mage tie; 4; 9
         ? order Wolf Mage Knight",
    );
}

#[test]
fn no_initiative_when_someone_is_unaware() {
    battle(r#"(creature: "Knight", unaware: true), Mage vs Wolf"#)
        .play("? order Mage Wolf Knight; ? prompt turn Mage");
}

#[test]
fn a_wave_rolls_initiative_and_enters_with_its_round() {
    battle(r#"Knight vs Wolf, (creature: "Ogre", enters: 2)"#).play(
        "12; 6; ? status Ogre absent; ! attack ogre -> Unreachable; interact; interact
         ? prompt roll Ogre initiative; 12; ? prompt roll Knight tie; 3; 8
         ? order Ogre Knight Wolf; ? round 2; ? prompt turn Ogre; ? status Ogre standing",
    );
}

#[test]
fn killing_someone_who_has_already_moved_costs_nobody_a_turn() {
    ambush("Wolf vs Ogre, Mage vs Hawk")
        .play("interact; attack wolf; +; pass; ? prompt turn Mage; ? round 1");
}

#[test]
fn the_last_in_the_order_dies_on_its_own_turn() {
    ambush("Knight vs Ogre, Wolf").play(
        "interact; interact; attack knight; +; dodge; +; counter; +; 8; ? status Wolf down
         ? round 2; ? prompt turn Knight",
    );
}

#[test]
fn a_joiner_and_a_change_of_order_fire_nothing_again() {
    battle(r#"Knight, (creature: "Mage", effects: {"Poison": 3}) vs Wolf"#).play(
        "20; 15; 10; interact; ? hp Mage 12; join Ogre; 17; move wolf 1
         ? prompt turn Mage; ? hp Mage 12; ? effects Mage Poison=2; interact
         ? prompt turn Wolf; interact; ? round 2; ? prompt turn Wolf",
    );
}

#[test]
fn the_initiative_bonus_is_added_but_a_roll_off_is_bare() {
    battle("Ace vs Wolf")
        .with(r#"creatures: [(name: "Ace", hp: 9, bonus: (initiative: 5))]"#)
        .play("5; 10; ? prompt roll Ace tie; 7; 8; ? order Wolf Ace");
}

#[test]
fn a_group_rolls_in_the_name_of_its_first_member_still_up() {
    battle(r#"Knight vs (creature: "Wolf", count: 2)"#)
        .play("10; ? prompt roll Wolf1 initiative; damage 9 wolf1; ? prompt roll Wolf2 initiative");
}

#[test]
fn the_highest_tie_is_settled_first_and_completely() {
    battle("Knight, Mage, Rogue vs Wolf, Ogre").play(
        "5; 15; 15; 5; 15; ? prompt roll Mage tie; 3; 9; 3; ? prompt roll Mage tie; 1
         ? prompt roll Ogre tie
         2; ? prompt roll Knight tie; 1; 2; ? order Rogue Ogre Mage Wolf Knight",
    );
}

#[test]
fn one_who_is_unaware_in_a_later_wave_makes_no_ambush() {
    battle(r#"Knight vs Wolf, (creature: "Ogre", enters: 2, unaware: true)"#)
        .play("? prompt roll Knight initiative");
}

#[test]
fn without_initiative_newcomers_go_last_in_order_of_creation() {
    ambush(r#"Knight vs Wolf, (creature: "Ogre", enters: 2)"#).play(
        "join mage A; ? prompt turn Knight; interact; interact; ? order Knight Wolf Ogre Mage",
    );
}

#[test]
fn a_newcomer_reopens_the_tie_that_it_falls_into() {
    battle(r#"Knight vs Wolf, (creature: "Ogre", enters: 2)"#).play(
        "10; 10; 9; 2; ? order Knight Wolf; interact; interact; 10
         ? prompt roll Knight tie; 1; 3; 2; ? order Wolf Ogre Knight",
    );
}

#[test]
fn a_fallen_slot_does_not_roll_off_and_goes_last_among_its_equals() {
    battle(r#"Knight, Mage vs Wolf, (creature: "Ogre", enters: 2)"#).play(
        "10; 15; 5; damage 30 knight; interact; interact; 10; ? order Mage Ogre Knight Wolf
         ? prompt turn Mage",
    );
}

#[test]
fn a_slot_moved_in_between_the_tied_leaves_their_roll_off_open() {
    battle("Knight, Mage vs Wolf").play(
        "10; 10; 5; 3; move wolf 2; ? prompt roll Mage tie; 3; ? prompt roll Knight tie; 1; 2
         ? order Mage Wolf Knight",
    );
}

#[test]
fn an_initiative_roll_can_be_given_ahead_of_its_turn() {
    battle("Knight, Mage vs Wolf").play(
        "initiative wolf 18; ! initiative wolf 3 -> OwesNoInitiative
         ? prompt roll Knight initiative; 4; 9
         ? order Wolf Mage Knight",
    );
}
