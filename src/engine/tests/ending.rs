//! Section 8 of the rules: the end.

use crate::testing::{ambush, battle};

#[test]
fn no_second_weapon_is_offered_once_the_fight_is_won() {
    ambush(r#"Rogue vs (creature: "Ogre", hp: 3)"#)
        .play("attack ogre; +; ? prompt over; ? winner A");
}

#[test]
fn three_sides_fight_until_one_is_left() {
    ambush("Ogre vs Wolf vs Hawk").play(
        "attack wolf; +; pass; ? prompt turn Hawk; ? winner none; interact; attack hawk; +
         pass; ? winner A",
    );
}

#[test]
fn the_last_two_kill_each_other() {
    ambush(r#"Wolf vs (creature: "Knight", hp: 4)"#).play(
        "attack knight; +; use thorns; +; ? status Wolf down; ? status Knight down
         ? prompt over; ? winner none; undo; ? hp Wolf 9",
    );
}

#[test]
fn a_joiner_holds_the_fight_open_and_a_wave_can_be_called_early() {
    battle(r#"Knight vs Wolf, (creature: "Ogre", enters: 5)"#).play(
        "15; 10; damage 9 wolf; ? prompt over; ? winner A
         join Ogre; 18; ? prompt turn Knight; ? winner none; interact; ? round 2
         ? prompt turn Ogre",
    );
}

#[test]
fn the_gm_declares_the_end_and_takes_it_back() {
    ambush("Wolf vs Knight").play("end B; ? prompt over; ? winner B; undo; ? prompt turn Wolf");
}

#[test]
fn an_absent_wave_does_not_hold_the_fight_open() {
    ambush(r#"Ogre vs Wolf, (creature: "Knight", enters: 2)"#)
        .play("attack wolf; +; pass; ? winner A; ? status Knight absent");
}

#[test]
fn a_pet_and_a_waiting_joiner_each_hold_it_open() {
    ambush("Ogre vs Hunter").play(
        "damage 18 hunter; ? winner none; join wolf; damage 6 hawk; ? prompt turn Ogre
         leave wolf; ? winner A",
    );
}

#[test]
fn victory_waits_for_the_hit_being_answered() {
    ambush("Wolf vs Knight").play(
        "attack knight; +; damage 9 wolf; ? prompt react Knight; pass; ? hp Knight 26
         ? winner B",
    );
}

#[test]
fn victory_comes_before_the_turn_ends() {
    ambush(r#"(creature: "Ogre", effects: {"Might": 1}) vs Wolf"#)
        .play("attack wolf; +; pass; ? winner A; ? effects Ogre Might=0");
}

#[test]
fn healing_reopens_the_fight_where_it_stopped() {
    ambush(r#"Rogue vs (creature: "Ogre", hp: 3)"#)
        .play("attack ogre; +; ? winner A; heal 5 ogre; ? winner none; ? prompt second Rogue");
}

#[test]
fn a_declared_end_stands_through_other_rulings() {
    ambush("Wolf vs Knight").play(
        "attack knight; end; ? prompt over; ? winner none; ! + -> WrongPrompt
         damage 9 wolf; ? winner none
         undo; undo; ? prompt roll Wolf attack",
    );
}
