//! A side, or everyone, as a target.

use crate::testing::{Setup, ambush, encounter};

fn town_and_wild() -> Setup {
    encounter(
        r#"sides: [(name: "Town watch", players: true, members: ["Knight", "Mage"]),
                   (name: "Wild", unaware: true, members: [
                       (creature: "Wolf", count: 2), "Rogue", (creature: "Ogre", enters: 3)])]"#,
    )
}

#[test]
fn a_side_stands_for_everyone_of_it_who_is_present() {
    town_and_wild().play(
        "leave rogue; damage 9 wolf1; damage 2 town watch; ? hp Knight 28; ? hp Mage 12; ? hp Wolf2 9
         damage 3 wild; heal 1 wild; ? hp Wolf1 1; ? hp Wolf2 7; ? hp Rogue 20; ? hp Ogre 60
         effect poison 2 tow; ? effects Mage Poison=2; undo; ? effects Knight",
    );
}

#[test]
fn all_stands_for_everyone_in_either_language() {
    town_and_wild().play(
        "damage 1 all; урон 1 всем; урон 1 ВСЕ; лечить 1 всех; damage 1 everyone
         ? hp Knight 27; ? hp Wolf2 6; ? hp Ogre 60; ! damage 1 al -> Unknown { what: Target",
    );
}

#[test]
fn nobody_is_hit_twice_through_a_side() {
    town_and_wild().play(
        "damage 1 wolf1 wild all rogue; ? hp Wolf1 8; ? hp Rogue 19; ? hp Knight 29
         ! damage 1 rogue rogue -> NamedTwice",
    );
}

#[test]
fn a_fighter_wins_over_a_side_and_quotes_reach_past_its_beginning() {
    town_and_wild().play(
        r#"rename rogue Wild; damage 1 wild; ? hp Wild 19; ? hp Wolf1 9
           rename wild Allan; damage 1 all; ? hp Allan 18; ? hp Wolf1 9
           damage 1 "all"; ? hp Allan 17; ? hp Wolf1 8"#,
    );
}

#[test]
fn a_misspelt_side_is_suggested_and_an_empty_one_is_named() {
    town_and_wild()
        .play(r#"! damage 1 wlid -> Some("Wild"); leave wild; ! damage 1 wild -> NobodyPresent"#);
}

#[test]
fn an_action_aimed_at_a_side_passes_over_its_fallen() {
    ambush(r#"Mage vs (creature: "Wolf", count: 3)"#)
        .play("! use daze b -> TooManyTargets; damage 9 wolf2; use daze b; ? prompt roll Mage");
}
