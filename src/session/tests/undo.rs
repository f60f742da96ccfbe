//! Undo, redo and amend.

use super::{Saved, assert_is_on_disk, saved};
use crate::command::Command;
use crate::session::{Rejection, Session};
use crate::testing::{ambush, battle, play};
use crate::text::Lang;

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
        "! undo -> NothingToUndo; 12; 3; attack knight; +; dodge; +; counter; +; 8; ? winner B
         undo; ? prompt roll Knight damage; ? hp Wolf 9; undo; undo
         ? prompt counter Knight; redo; redo; redo; ? winner B; ! redo -> NothingToRedo
         undo; undo; undo; undo; undo; block; ! redo -> NothingToRedo; undo; undo; undo; undo; undo
         ? prompt roll Wolf initiative; ! undo -> NothingToUndo",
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
    ambush("Wolf vs Ogre").play("interact; undo; ! block -> WrongPrompt; redo; ? prompt turn Ogre");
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

#[test]
fn amend_says_how_much_it_has_taken_back_in_all() {
    let mut session = ambush("Knight vs Ogre").play(
        "attack ogre; 15; 8; note a howl; amend; ? says in all: 1 roll and 2 lines
         amend; ? says in all: 2 rolls and 3 lines",
    );
    let in_russian = session.amended_in_all(Lang::Ru).unwrap();
    assert_eq!(in_russian, "Всего отменено: 2 броска и 3 строки журнала.");
    play(&mut session, "16");
    assert_eq!(session.amended_in_all(Lang::En), None);
}

/// Goes back to the first line of the log that has this text.
fn go_back(session: &mut Session, text: &str) -> Result<Vec<String>, Rejection> {
    let narrator = session.narrator(Lang::En);
    let line = session.log().position(|(entry, _)| entry.say(narrator).unwrap().contains(text));
    session.run(&[Command::GoBack(line.unwrap())], Lang::En)
}

#[test]
fn going_back_to_a_line_is_one_step_from_which_redo_returns() {
    let Saved { mut session, folder: _folder, .. } =
        saved("+; pass; note mark; damage 5 knight; interact; damage 2 wolf");
    let before = session.history.clone();
    let said = go_back(&mut session, "mark").unwrap();
    assert_eq!(said, ["Went back 3 commands, to round 1. Redo returns from here."]);
    play(&mut session, "? hp Knight 26; ? hp Wolf 9; undo; undo; ? hp Knight 30; redo; redo");
    assert_is_on_disk(&session);
    play(&mut session, "redo; ? says 3 commands; ! redo -> NothingToRedo");
    assert_eq!(session.history, before);
    play(&mut session, "undo; ? hp Wolf 9; ? hp Knight 21");
}

#[test]
fn going_back_finds_its_line_behind_an_amended_roll() {
    let mut session = ambush("Knight vs Ogre")
        .play("note first; attack ogre; 15; 8; note lost; amend; 2; note second; interact");
    go_back(&mut session, "second").unwrap();
    play(&mut session, "? hp Ogre 56; ? prompt turn Ogre");
    go_back(&mut session, "first").unwrap();
    play(&mut session, "? hp Ogre 60; ? prompt turn Knight; redo; ? hp Ogre 56");
}

#[test]
fn there_is_no_going_back_to_the_last_commands_line_or_past_the_log() {
    let mut session = ambush("Knight vs Ogre").play("note last");
    assert_eq!(go_back(&mut session, "last"), Err(Rejection::NothingAfterLine));
    assert_eq!(session.run(&[Command::GoBack(99)], Lang::En), Err(Rejection::NothingAfterLine));
    session.run(&[Command::GoBack(0)], Lang::En).unwrap();
    play(&mut session, "! undo -> NothingToUndo");
}
