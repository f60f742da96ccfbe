//! What people type after `join`.

use crate::testing::{Setup, ambush, encounter};

fn with_a_wave() -> Setup {
    encounter(
        r#"sides: [(name: "Town", players: true, members: [(creature: "Knight")]),
                   (name: "Wild", unaware: true, members: ["Rogue", (creature: "Wolf", count: 2, enters: 5)])],
           creatures: [(name: "Wolf rider", hp: 11), (name: "Guard 2", hp: 12)]"#,
    )
}

#[test]
fn a_new_name_may_have_several_words() {
    with_a_wave().play(
        "join Cave bear 30; ? hp Cavebear 30; ? side Cavebear Wild
         join Old man of the hill town 7; ? side Oldmanofthehill Town
         join Ogre cub x2 5; ? hp Ogrecub2 5",
    );
}

#[test]
fn the_details_come_in_any_order() {
    for details in ["x2 town 7", "7 town x2", "town 2x 7", "×2 7 t", "ч2 TOWN 7"] {
        with_a_wave().play(&format!("join Imp {details}; ? hp Imp2 7; ? side Imp2 Town"));
    }
}

#[test]
fn the_side_is_never_blamed_for_a_word_that_has_no_place() {
    with_a_wave().play(
        r#"! join Cave bear -> NeedsHitPoints { name: "Cave bear"
           ! join orge -> near: Some("Ogre"); ! join ogre x2 quickly -> CannotPlace { word: "quickly"
           ! join Imp 3 12 -> CannotPlace { word: "12"; ! join ogre x2 x3 -> CannotPlace { word: "x3""#,
    );
}

#[test]
fn a_known_name_is_taken_whole() {
    with_a_wave().play("join wolf rider; ? hp Wolfrider 11; join guard 2; ? hp Guard2 12");
}

#[test]
fn the_name_alone_calls_a_wave_and_a_number_after_it_is_hit_points() {
    with_a_wave().play("join wolf; ? status Wolf1 waiting; ? status Wolf2 waiting");
    with_a_wave().play("join wolf 2 town; ? side Wolf1 Town; ? hp Wolf2 9");
    with_a_wave().play("join wolf 2; ? status Wolf2 absent; ? hp Wolf3 2");
}

#[test]
fn the_beginning_of_a_heros_name_is_someone_else() {
    ambush("Knight vs Wolf").play(
        "! join Kni -> NeedsHitPoints; join Kni 9; join wo; join knight
         ? fighters Knight Wolf Kni Wolf2 Knight2",
    );
}

#[test]
fn hit_points_are_read_as_a_file_reads_them() {
    for hp in ["58 (9d1+18)", "58(9d1+18)", "9d1 + 18", "9d1+18 (58)", "58 ( 9d1 + 18 )"] {
        with_a_wave().play(&format!("join Spy {hp} *2; ? max_hp Spy2 27"));
    }
}

#[test]
fn hit_points_may_be_dice_and_an_invented_creature_may_have_a_weapon() {
    with_a_wave().play("join Imp 3d1+4; ? hp Imp 7; join ogre 5к1; ? hp Ogre 5");
    for details in ["12 1d6+1", "1d6+1 12", "12d1 1d6+1"] {
        with_a_wave().play(&format!(
            "join Cave bear {details}; ? hp Cavebear 12; force as cave bear attack knight; 15; pass
             ? dice 1d6+1"
        ));
    }
    with_a_wave().play(
        "! join ogre 12 1d6 -> HasOwnWeapon; ! join Imp 5 1d4 1d6 -> CannotPlace
         ! join Imp 500d6 -> TooManyDice",
    );
}

#[test]
fn a_joiner_can_be_put_into_a_group() {
    ambush(r#"Knight vs (creature: "Wolf", count: 2), Ogre"#).play(
        r#"join wolf with wolf; join Man with axe 9 with wolf 2; ! join wolf with orge -> Some("Ogre")
           skip; skip; skip; skip; ? order Knight Wolf1+Wolf2+Wolf3+Manwithaxe Ogre"#,
    );
}

#[test]
fn a_corrected_fighter_is_still_the_hero_and_lends_nothing_to_a_joiner() {
    ambush("Knight vs Wolf").play(
        "set knight attack 5; set wolf weapon 8; join Kni 9; join wo; ? fighters Knight Wolf Kni Wolf2
         force as wolf2 attack knight; 15; pass; ? hp Knight 26",
    );
}
