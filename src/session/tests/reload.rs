//! `reload`, and what it shares with `set`: both change definitions in the middle of a fight.

use std::fs;

use proptest::prelude::*;

use super::{Saved, assert_is_on_disk};
use crate::command::{Command, DefenceMode};
use crate::dice::Dice;
use crate::engine::{Event, FighterId, Named, Ruling, Setting};
use crate::launch::{self, Launch};
use crate::model::Bonus;
use crate::save::Origin;
use crate::session::{Rejection, Session};
use crate::testing::random::{self, cases, seeds};
use crate::testing::{Setup, ambush, assert_translated, assert_worded, play};
use crate::text::Lang;

/// A fight that came from files in `game`, and is saved beside them.
fn from_files(setup: &Setup) -> Saved {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("game");
    fs::create_dir(&game).unwrap();
    let origin = Origin::File(setup.write_to(&game));
    let path = game.join("a.fight");
    let mut session = setup.start();
    session.set_origin(&origin);
    session.save_as(&path).unwrap();
    Saved { session, path, folder }
}

fn troll(hp: u32) -> Setup {
    ambush("Knight vs Troll").with(&format!(r#"creatures: [(name: "Troll", hp: {hp})]"#))
}

fn reload(session: &mut Session) -> Result<Vec<String>, Rejection> {
    session.run(&[Command::Reload], Lang::En)
}

#[test]
fn a_corrected_file_reaches_the_fight_and_wounds_are_kept() {
    let Saved { mut session, path, folder: _folder } = from_files(&troll(45));
    play(&mut session, "damage 5 troll");
    troll(54).write_to(path.parent().unwrap());
    reload(&mut session).unwrap();
    play(&mut session, "? hp Troll 49; undo; ? hp Troll 40; redo; ? hp Troll 49");
}

#[test]
fn more_hit_points_in_the_file_do_not_raise_the_fallen() {
    let Saved { mut session, path, folder: _folder } = from_files(&troll(45));
    play(&mut session, "damage 45 troll");
    troll(54).write_to(path.parent().unwrap());
    reload(&mut session).unwrap();
    play(&mut session, "? hp Troll 0; heal 99 troll; ? hp Troll 54");
}

#[test]
fn a_reopened_save_knows_its_files_even_after_their_folder_is_renamed() {
    for name in ["game", "renamed"] {
        let Saved { session, folder, .. } = from_files(&troll(45));
        drop(session);
        let game = folder.path().join(name);
        fs::rename(folder.path().join("game"), &game).unwrap();
        troll(54).write_to(&game);
        let mut session = Session::resume(&game.join("a.fight")).unwrap().session;
        reload(&mut session).unwrap();
        play(&mut session, "? hp Troll 54");
    }
}

#[test]
fn a_faulty_or_missing_file_gives_its_errors_and_changes_nothing() {
    let Saved { mut session, path, folder: _folder } = from_files(&troll(45));
    let before = session.history.clone();
    let include = path.with_file_name("cast.ron");
    troll(54).write_to(path.parent().unwrap());
    fs::write(&include, "(creatures: [(name: \"Knight\", hpp: 3)])").unwrap();
    for cause in ["hpp", "not found"] {
        let why = reload(&mut session).unwrap_err();
        assert!(matches!(why, Rejection::FaultyFiles(_)), "{why:?}");
        let message = why.say(session.narrator(Lang::En));
        assert!(message.contains("cast.ron") && message.contains(cause), "{message}");
        assert_translated(|lang| why.say(session.narrator(lang)));
        assert_eq!(session.history, before);
        let _ = fs::remove_file(&include);
    }
    assert_is_on_disk(&session);
}

#[test]
fn a_fight_that_came_from_no_file_has_nothing_to_reload() {
    let mut session = troll(45).start();
    session.set_origin(&Origin::Unwritten("/game/trolls".into()));
    let why = reload(&mut session).unwrap_err();
    assert_eq!(why, Rejection::NothingToReload);
    assert_translated(|lang| why.say(session.narrator(lang)));
}

#[test]
fn a_built_in_example_reloads_in_the_language_that_it_began_in() {
    let origin = Origin::from("example:ru/ford.ron".to_owned());
    let fight = crate::engine::Fight::new(launch::load(&origin).unwrap().encounter);
    let mut session = Launch::default().start(fight.into(), &origin, DefenceMode::Ask).unwrap();
    let before = after_a_note(&session);
    reload(&mut session).unwrap();
    assert_eq!(session.fight(), &before);
}

/// Any ruling takes the number of an exchange, though it changes nothing else.
fn after_a_note(session: &Session) -> crate::engine::Fight {
    let mut fight = session.fight().clone();
    fight.apply(&Ruling::Note(String::new()).into(), &mut Vec::<Event>::new()).unwrap();
    fight
}

fn setting(seed: u64) -> Setting {
    let number = (seed / 6 % 40) as u32 + 1;
    match seed % 6 {
        0 => Setting::Hp(number % 2),
        1 => Setting::MaxHp(number),
        2 => Setting::Shield(number.is_multiple_of(2)),
        3 => Setting::Bonus(Bonus::Dodge, number as i32),
        4 => Setting::Stat(Named::New("Luck".to_owned()), number as i32),
        _ => Setting::Damage(Dice::number(number as i32).into()),
    }
}

/// The command is accepted, saved, and undone and redone exactly.
fn assert_undoes_and_survives(session: &mut Session, command: Command) {
    let before = session.fight().clone();
    session.run(&[command], Lang::En).unwrap();
    assert_worded(session);
    let after = session.fight().clone();
    for (step, expected) in [(Command::Undo, before), (Command::Redo, after)] {
        session.run(&[step], Lang::En).unwrap();
        assert_eq!(session.fight(), &expected);
    }
    assert_is_on_disk(session);
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn reloading_unchanged_files_changes_nothing((seed, commands) in seeds(40)) {
        let Saved { mut session, folder: _folder, .. } = from_files(&random::setup(seed));
        for seed in commands {
            let _ = session.run_line(&random::command(seed, session.fight()), Lang::En);
            let before = after_a_note(&session);
            reload(&mut session).unwrap();
            prop_assert_eq!(session.fight(), &before);
            let fresh = session.log().filter(|(_, is_fresh)| *is_fresh);
            let events: Vec<_> = fresh.map(|(entry, _)| entry.event.clone()).collect();
            prop_assert_eq!(events, [Event::Reloaded { changed: Vec::new() }]);
            play(&mut session, "undo");
        }
    }

    /// Random encounters share their names, so another one replaces every definition.
    #[test]
    fn set_and_reload_undo_exactly_and_survive_a_save((seed, commands) in seeds(40)) {
        let Saved { mut session, path, folder: _folder } = from_files(&random::setup(seed));
        for seed in commands {
            let _ = session.run_line(&random::command(seed, session.fight()), Lang::En);
            let who = FighterId::from(seed as usize % session.fight().fighters().len());
            let set = Ruling::Set { targets: [who].into_iter().collect(), setting: setting(seed / 10) };
            match seed % 10 {
                0 => {
                    random::setup(seed).write_to(path.parent().unwrap());
                    assert_undoes_and_survives(&mut session, Command::Reload);
                }
                1 | 2 if session.fight().check(&set.clone().into()).is_ok() => {
                    assert_undoes_and_survives(&mut session, set.into());
                }
                _ => {}
            }
        }
    }
}
