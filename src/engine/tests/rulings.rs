//! The GM's rulings.

use crate::testing::{ambush, battle};

#[test]
fn a_ruling_in_the_middle_of_a_reaction_leaves_the_question_open() {
    ambush("Wolf vs Knight, Mage").play(
        "attack knight; +; block; damage 3 knight mage; heal 100 mage
         effect Blinded 2 wolf; effect Hidden mage
         ? prompt roll Knight block; ? hp Knight 27; ? hp Mage 14; ? effects Wolf Blinded=2
         ? effects Mage Hidden=-
         cure hidden mage; ? effects Mage; +; ? prompt turn Knight",
    );
}

#[test]
fn a_question_that_has_lost_its_point_is_dropped() {
    ambush("Wolf vs Knight, Mage")
        .play("attack knight; +; dodge; leave knight; ? status Knight left; ? prompt turn Mage");
}

#[test]
fn a_joiner_rolls_now_and_enters_next_round() {
    battle("Knight vs Wolf").play(
        "15; 10; join Bandit x2 12; ? prompt roll Bandit1 initiative; 12
         ? prompt turn Knight
         ? status Bandit2 waiting; ? hp Bandit2 12; ! attack bandit1 -> NotStanding; interact
         ? prompt turn Wolf; interact
         ? order Knight Bandit1+Bandit2 Wolf; attack bandit1",
    );
}

#[test]
fn a_ward_over_an_ally_and_a_forgotten_potion() {
    ambush(r#"Ogre vs Mage, (creature: "Knight", hp: 10)"#).play(
        "attack mage; +; as knight use aegis; ? prompt roll Knight ability; +; ? hp Mage 14
         ? prompt turn Mage
         ! as knight use aegis -> NoHitToWard; as knight use salve; 6; ? hp Knight 16
         ? items Knight Salve=1; ? prompt turn Mage",
    );
}

#[test]
fn one_more_attack_in_the_middle_of_another() {
    ambush("Ogre vs Knight, Hunter").play(
        "! as knight use aegis -> NoHitToWard; attack knight; +; as hunter attack ogre
         ? prompt roll Hunter attack; +; ? hp Ogre 56
         ? prompt react Knight; pass; ? hp Knight 20; ? prompt turn Knight",
    );
}

#[test]
fn skip_and_delay_nothing_ticks_twice() {
    ambush(r#"(creature: "Knight", effects: {"Poison": 3}), Mage vs Wolf"#).play(
        "? hp Knight 28; delay; ? prompt turn Mage; skip; interact
         ? prompt turn Knight; ? round 1; ? hp Knight 28; ? effects Knight Poison=2
         interact; ? round 2; ? prompt turn Knight",
    );
}

#[test]
fn initiative_after_an_ambush() {
    ambush("Wolf vs Knight").play(
        "initiative; ? prompt turn Wolf; interact; interact; ? prompt roll Wolf initiative
         3; 9; ? order Knight Wolf; ? round 2",
    );
}

#[test]
fn a_ruling_is_marked_in_the_log() {
    ambush("Wolf vs Ogre").play(
        r#"note the bridge "creaks; ? says Note: the bridge "creaks; damage 1 wolf; ? says Ruling: 
           ? prompt turn Wolf"#,
    );
}

#[test]
fn no_ruling_reaches_the_absent_or_the_gone() {
    ambush(r#"Wolf, Hawk vs Ogre, (creature: "Mage", enters: 2)"#).play(
        "leave hawk; ! heal 1 hawk -> Unreachable; ! damage 1 ogre mage -> Unreachable
         ! damage 1 ogre ogre -> NamedTwice",
    );
}

#[test]
fn the_program_rolls_a_rulings_dice_once_for_all() {
    ambush(r#"Wolf vs (creature: "Ogre", count: 2)"#).play(
        "damage 2d1+3 ogre1 ogre2; ? hp Ogre1 55; ? hp Ogre2 55; heal 1d1 ogre2
         ? hp Ogre2 56",
    );
}

#[test]
fn an_effect_by_ruling_replaces_one_that_has_more_left() {
    ambush(r#"Wolf vs (creature: "Ogre", effects: {"Poison": None})"#).play(
        "effect poison 1 ogre; ? effects Ogre Poison=1; cure might ogre
         ? effects Ogre Poison=1",
    );
}

#[test]
fn a_wave_is_called_whole_unless_a_count_is_given() {
    ambush(r#"Knight vs Ogre, (creature: "Wolf", count: 2, enters: 9)"#).play(
        "join wolf x1 A; ? status Wolf1 absent; ? side Wolf3 A; join wolf
         ? status Wolf2 waiting; ? side Wolf2 B",
    );
}

#[test]
fn a_stranger_needs_hit_points() {
    ambush("Knight vs Ogre").play(
        "! join Bandit -> NeedsHitPoints; join Bandit 7; ? hp Bandit 7; ? side Bandit B
         undo; ! join Bandit -> NeedsHitPoints",
    );
}

#[test]
fn a_joiner_brings_its_helpers() {
    ambush("Knight vs Ogre").play(
        "join hunter; ? status Hawk waiting; interact; interact; interact; interact
         interact; ? prompt turn Hawk",
    );
}

#[test]
fn items_are_given_and_taken_down_to_none() {
    ambush("Wolf vs Ogre").play(
        "give bomb wolf; give bomb 2 wolf; ? items Wolf Bomb=3; use bomb ogre
         give bomb -9 wolf; ? items Wolf Bomb=0",
    );
}

#[test]
fn a_change_of_sides_can_win_the_fight() {
    ambush("Wolf vs Ogre").play("side A ogre; ? winner A; side B wolf; ? prompt turn Wolf");
}

#[test]
fn a_new_name_must_be_free() {
    ambush("Wolf vs Ogre").play(
        "! rename wolf OGRE -> NameTaken; rename wolf Old Grey; ? prompt turn OldGrey
         ! hide wolf -> Unknown; join wolf
         ? fighters OldGrey Ogre Wolf",
    );
}

#[test]
fn the_hidden_show_themselves_by_acting() {
    ambush(r#"(creature: "Wolf", hidden: true) vs Ogre"#).play(
        "pass; ? hidden Wolf true; interact; ? hidden Wolf false; hide ogre
         ? hidden Ogre true
         show ogre; ? hidden Ogre false",
    );
}

#[test]
fn skip_and_delay_need_a_turn() {
    ambush("Wolf vs Ogre").play("attack ogre; ! skip -> WrongPrompt; ! delay -> WrongPrompt");
}

#[test]
fn a_delayed_turn_takes_its_end_and_its_helpers_along() {
    ambush(r#"(creature: "Hunter", effects: {"Might": 1}) vs Ogre"#).play(
        "delay; ? prompt turn Ogre; interact; ? effects Hunter Might=0; interact
         ? effects Hunter; ? prompt turn Hawk",
    );
}

#[test]
fn a_moved_slot_takes_the_number_of_its_place_and_gets_no_second_turn() {
    battle("Knight, Mage vs Wolf").play(
        "20; 15; 10; interact; ! move knight 4 -> NoSuchPlace; move knight 3; join ogre; 12
         ! move ogre 1 -> NotInOrder; interact; interact; ? round 2
         ? order Mage Ogre Wolf Knight",
    );
}

#[test]
fn the_fallen_keep_their_number_when_everyone_rolls_anew() {
    battle("Knight, Mage vs Wolf").play(
        "20; 15; 10; damage 14 mage; initiative; interact; interact; 3
         ? prompt roll Wolf initiative; 18
         ? order Wolf Mage Knight",
    );
}

#[test]
fn acting_as_a_fighter_needs_one_who_stands_and_can() {
    ambush("Wolf, Mage vs Knight").play(
        "! as wolf use rage -> NotTheirs; ! as knight use aegis -> NoHitToWard
         damage 14 mage; ! as mage attack knight -> Unreachable",
    );
}

#[test]
fn a_ward_by_ruling_cuts_a_block_short() {
    ambush(r#"Ogre vs (creature: "Knight", count: 2)"#).play(
        "attack knight1; +; block; as knight2 use aegis; -; ? prompt roll Knight1 block
         undo; +; ? hp Knight1 30; ? prompt turn Knight1",
    );
}
