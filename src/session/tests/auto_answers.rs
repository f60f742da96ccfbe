//! The program's dice, and its creatures' defence.

use crate::command::{Command, DefenceMode, DiceMode};
use crate::engine::{Event, Input};
use crate::session::Session;
use crate::testing::{Setup, ambush, battle, play};
use crate::text::Lang;

/// Any d20 succeeds for the Ace and fails for the Oaf, so the seed does not matter.
fn with_sure_dice(roster: &str, defence: DefenceMode) -> Setup {
    let fields = r#"
        creatures: [(name: "Ace", hp: 20, bonus: (dodge: 99)),
            (name: "Oaf", hp: 20, shield: true, bonus: (block: -99, dodge: -99))],
        rules: (table: [(from: 11, name: "Yes", power: 100), (name: "No", power: 0)])"#;
    ambush(roster).with(fields).modes(DiceMode::Players, defence)
}

fn events(session: &Session) -> Vec<Event> {
    session.log().map(|(entry, _)| entry.event.clone()).collect()
}

#[test]
fn by_default_only_the_players_are_asked_to_roll() {
    battle("Knight vs Wolf").modes(DiceMode::Players, DefenceMode::Ask).play(
        "? prompt roll Knight initiative; =99; ? says Wolf rolls; ? prompt turn Knight
         interact; attack knight; ? says Wolf attacks Knight",
    );
}

#[test]
fn unknown_damage_is_asked_for_even_when_the_program_rolls() {
    ambush("Guest vs Ogre")
        .modes(DiceMode::Auto, DefenceMode::Auto)
        .play("improvise item ogre; ? prompt roll Guest damage; ! auto -> TableMustSay; 9");
}

#[test]
fn a_change_of_mode_takes_effect_at_once_and_can_be_undone() {
    battle("Knight vs Wolf")
        .play("dice auto; ? prompt turn; undo; ? prompt roll Knight initiative");
}

#[test]
fn a_creature_blocks_and_then_dodges_by_itself() {
    with_sure_dice("Wolf vs Oaf", DefenceMode::Auto).play(
        "attack oaf; +; ? says Oaf fails to block; ? says Oaf fails to dodge; ? hp Oaf 16
         undo; ? prompt roll Wolf attack; defence ask; +; ? prompt react Oaf",
    );
}

#[test]
fn the_gm_is_still_asked_about_a_counterattack() {
    with_sure_dice("Wolf vs Ace", DefenceMode::Auto).play("attack ace; +; ? prompt counter Ace");
}

#[test]
fn the_gm_is_still_asked_when_an_ability_is_ready() {
    with_sure_dice("Wolf vs Knight", DefenceMode::Auto)
        .play("attack knight; +; ? prompt react Knight");
}

#[test]
fn players_always_choose_their_own_defence() {
    with_sure_dice("Wolf, Oaf vs Ace", DefenceMode::Auto).play("attack oaf; +; ? prompt react Oaf");
}

#[test]
fn the_same_command_after_undo_gets_the_same_rolls() {
    let script = "damage 20d1000 ogre1; use fireball; damage 20d1000 ogre2";
    let mut session = ambush(r#"Mage vs (creature: "Ogre", count: 3)"#)
        .modes(DiceMode::Auto, DefenceMode::Auto)
        .play(script);
    let first = events(&session);
    play(&mut session, "undo; undo; undo; note a correction; undo");
    play(&mut session, script);
    assert_eq!(events(&session), first);
}

#[test]
fn amend_asks_for_a_roll_that_the_program_made() {
    with_sure_dice("Wolf vs Oaf", DefenceMode::Auto).play(
        "attack oaf; +; ? hp Oaf 16; amend; ? prompt roll Oaf dodge; ? hp Oaf 20
         note a ruling leaves it open; ? prompt roll Oaf dodge; +; ? prompt counter Oaf",
    );
}

#[test]
fn amend_reaches_the_rolls_before_the_first_question() {
    battle("Knight vs Wolf").modes(DiceMode::Auto, DefenceMode::Ask).play(
        "! undo -> NothingToUndo; amend; ? prompt roll Wolf; =99; ? order Wolf Knight
         undo; =-9; ? order Knight Wolf",
    );
}

#[test]
fn an_amended_initiative_stays_open_while_another_is_given() {
    battle("Knight, Mage vs Wolf").play(
        "20; dice auto; amend; amend; amend; ? prompt roll Knight initiative
         initiative wolf =-5; ? prompt roll Knight initiative; =99; ? order Knight Mage Wolf",
    );
}

#[test]
fn several_commands_are_one_step_or_none() {
    let mut session = ambush("Wolf vs Knight").start();
    let interact = || Command::from(Input::Interact(String::new()));
    assert!(session.run(&[interact(), Input::Block.into()], Lang::En).is_err());
    play(&mut session, "? prompt turn Wolf; ! undo -> NothingToUndo");
    session.run(&[interact(), interact()], Lang::En).unwrap();
    play(&mut session, "? round 2; undo; ? round 1; ? prompt turn Wolf");
}

#[test]
fn the_log_remembers_who_was_hidden_at_the_time() {
    let session = ambush("Wolf vs Ogre").play("hide ogre; damage 1 ogre; show ogre; damage 2 ogre");
    let wounds = session.log().filter(|(entry, _)| matches!(entry.event, Event::Damaged { .. }));
    assert_eq!(wounds.map(|(entry, _)| entry.secret).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn amend_does_not_reach_past_a_rulings_dice() {
    battle("Knight vs Ogre").play("5; 3; damage 2d6 ogre; ! amend -> RulingRolledLast; undo; damage 4 ogre; amend; ? prompt roll Ogre");
}

#[test]
fn a_joiners_name_runs_on_unless_a_side_follows() {
    ambush("Knight vs Wolf")
        .with(r#"creatures: [(name: "Wolf mother", hp: 17)]"#)
        .play("join Wolf mother; ? hp Wolfmother 17; ? status Wolfmother waiting");
}

#[test]
fn an_armys_rolls_make_a_bounded_number_of_changes_and_the_last_can_be_amended() {
    let army = |count: usize| {
        battle(&format!(r#"Knight vs (creature: "Wolf", count: {count}, together: false)"#))
            .modes(DiceMode::Auto, DefenceMode::Ask)
            .start()
    };
    let mut large = army(300);
    assert_eq!(large.history.timeline.len(), army(200).history.timeline.len());
    let rolled = |event: &&Event| matches!(event, Event::InitiativeRolled { .. });
    assert_eq!(events(&large).iter().filter(rolled).count(), 301);
    play(&mut large, "amend; amend; ? says in all: 2 rolls; ? phase initiative");
}
