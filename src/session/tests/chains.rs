//! Saving, undo and `amend` in the middle of a chain of triggers.

use proptest::prelude::*;

use crate::command::{DefenceMode, DiceMode};
use crate::engine::{Event, Fight, Prompt, Purpose};
use crate::session::Session;
use crate::testing::random::{cases, seeds};
use crate::testing::{Setup, ambush};
use crate::text::{Lang, fighter_name};

/// Every wound sets off a chain, in which each trigger stops for dice or for the GM.
const THORNY: &str = r#"
    creatures: [(name: "Briar", hp: 40, weapons: [(name: "Whip", damage: "1d6")],
        abilities: ["Barbs", "Spite", "Lash", "Sap", "Burst", "Mourn"])],
    abilities: [
        (name: "Barbs", kind: Racial, on: Hurt, target: Enemy, does: [Damage("1d4 + amount / 2")]),
        (name: "Spite", kind: Magic, on: Hurt, only_if: [Chance(70), Ask("Is it angry?")],
         target: Enemy, does: [If(Fails(Target), [Apply("Poison", "1d2")], [Say("It holds.")])]),
        (name: "Lash", kind: Racial, on: Hurt, cooldown: 1, target: Enemy, does: [Strike]),
        (name: "Sap", kind: Domain, on: Hits, check: true, target: Self, does: [Heal("1d4")]),
        (name: "Burst", kind: Magic, on: Falls, target: AllEnemies, does: [Damage("2d6")]),
        (name: "Mourn", kind: Racial, on: AllyFalls, target: Self, does: [Apply("Might", "1d2")]),
    ]"#;

fn thorny(dice: DiceMode) -> Setup {
    ambush(r#"Briar vs (creature: "Briar", count: 2, hp: 12)"#)
        .with(THORNY)
        .modes(dice, DefenceMode::Ask)
}

/// An answer to the open question or, now and then, a ruling.
fn command(seed: u64, fight: &Fight) -> String {
    let someone = (seed / 8) as usize % fight.fighters().len();
    let someone = fighter_name(fight, someone.into()).replace(' ', "");
    match (seed % 8, fight.prompt()) {
        (_, Prompt::Over(_)) => format!("heal 9 {someone}"),
        (0, _) => format!("damage 5 {someone}"),
        (1, Prompt::Ask(_)) => "no".to_owned(),
        (_, Prompt::Roll(..)) => "roll".to_owned(),
        (_, Prompt::Ask(_)) => "yes".to_owned(),
        (_, Prompt::Turn(_)) => format!("attack {someone}"),
        (_, Prompt::React(_) | Prompt::Second(_) | Prompt::Counter(_)) => "pass".to_owned(),
    }
}

fn is_in_a_chain(fight: &Fight) -> bool {
    let stored = serde_json::to_value(fight).unwrap();
    stored["state"]["stack"].as_array().unwrap().iter().any(|step| step == "EndChain")
}

fn events(session: &Session) -> Vec<Event> {
    session.log().map(|(entry, _)| entry.event.clone()).collect()
}

#[test]
fn the_thorny_fight_stops_inside_chains_for_every_kind_of_question() {
    let mut session = thorny(DiceMode::Ask).start();
    let mut asked = Vec::new();
    for seed in 0..400 {
        let _ = session.run_line(&command(seed, session.fight()), Lang::En);
        if is_in_a_chain(session.fight()) {
            asked.push(session.fight().prompt());
        }
    }
    let purposes = [Purpose::Chance, Purpose::Check, Purpose::Amount, Purpose::Attack];
    for purpose in purposes.into_iter().chain([Purpose::Damage, Purpose::Healing]) {
        assert!(
            asked.iter().any(|p| matches!(p, Prompt::Roll(_, p) if *p == purpose)),
            "{purpose:?}"
        );
    }
    assert!(asked.iter().any(|prompt| matches!(prompt, Prompt::Ask(_))));
    assert!(asked.iter().any(|prompt| matches!(prompt, Prompt::React(_))));
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn a_fight_saved_inside_a_chain_goes_on_the_same((seed, commands) in seeds(60)) {
        let setup = thorny([DiceMode::Ask, DiceMode::Players][seed as usize % 2]);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("chain.fight");
        let mut session = setup.start();
        session.save_as(&path).unwrap();
        for seed in commands {
            let line = command(seed, session.fight());
            let mut twin = Session::read(&path).unwrap().session;
            prop_assert_eq!(twin.run_line(&line, Lang::En), session.run_line(&line, Lang::En));
            prop_assert_eq!(&twin.history, &session.history);
        }
    }

    #[test]
    fn a_chain_undone_to_the_start_passes_through_every_state((_, commands) in seeds(150)) {
        let mut session = thorny(DiceMode::Players).start();
        let mut states = Vec::new();
        for seed in commands {
            let before = session.fight().clone();
            if session.run_line(&command(seed, session.fight()), Lang::En).is_ok() {
                states.push(before);
            }
        }
        while let Some(state) = states.pop() {
            session.run_line("undo", Lang::En).unwrap();
            prop_assert_eq!(session.fight(), &state);
        }
    }

    #[test]
    fn a_roll_amended_to_what_it_was_leaves_the_chain_as_it_was((_, commands) in seeds(100)) {
        let mut session = thorny(DiceMode::Ask).start();
        for seed in commands {
            let line = command(seed, session.fight());
            if line != "roll" {
                let _ = session.run_line(&line, Lang::En);
                continue;
            }
            // Every die of this fight can show 2.
            let asked = session.fight().clone();
            session.run_line("2", Lang::En).unwrap();
            let answered = (session.fight().clone(), events(&session));
            session.run_line("amend", Lang::En).unwrap();
            prop_assert_eq!(session.fight(), &asked);
            session.run_line("2", Lang::En).unwrap();
            prop_assert_eq!((session.fight().clone(), events(&session)), answered);
            session.run_line("amend", Lang::En).unwrap();
            session.run_line("roll", Lang::En).unwrap();
        }
    }
}
