//! The ways in which a name can be typed.

use super::fight;
use crate::command::parse;
use crate::testing::ambush;

#[test]
fn a_name_can_be_typed_in_many_ways() {
    let fight = fight();
    for line in ["hide WOLF2", "hide wolf 2", r#"hide "Wolf 2""#, "hide «wolf 2»", " hide\twolf2\r"]
    {
        assert_eq!(parse(line, &fight), Ok(parse("hide wolf2", &fight).unwrap()), "{line}");
    }
}

#[test]
fn a_beginning_must_fit_only_one_and_not_be_quoted() {
    ambush(r#"Knight vs (creature: "Wolf", count: 2)"#).play(
        r#"damage 1 kn; ? hp Knight 29; ! damage 1 "kn" -> Unknown { what: Target
           ! damage 1 wo -> ["Wolf 1", "Wolf 2"]; ! damage 1 knigth -> Some("Knight")"#,
    );
}

#[test]
fn a_whole_name_beats_the_beginning_of_another() {
    ambush("Knight vs Wolf").play("join wolf; damage 1 wolf; ? hp Wolf 8; ? hp Wolf2 9");
}

#[test]
fn a_name_with_its_number_is_not_taken_for_the_unnumbered_namesake() {
    ambush("Knight vs Wolf").play(
        "join wolf; damage 1 wolf 2; ? hp Wolf 9; ? hp Wolf2 8; move wolf 1; ? order Wolf Knight
         rename wolf 2 Fang; ? fighters Knight Wolf Fang",
    );
}

#[test]
fn two_names_in_a_row_are_not_taken_for_a_third() {
    ambush(r#"Knight vs Wolf, (creature: "Ogre", name: "Wolf Knight")"#)
        .play("damage 1 wolf knight; ? hp Wolf 8; ? hp Knight 29; ? hp WolfKnight 60");
}

#[test]
fn quotes_make_a_label_of_what_would_be_a_beginning() {
    ambush("Knight vs Wolf")
        .play(r#"effect po wolf; effect "Po" wolf; ? effects Wolf Poison=- Po=-"#);
}
