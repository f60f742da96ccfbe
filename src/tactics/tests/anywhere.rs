//! In any fight, whatever the GM has ruled or forced, the choice is one that the fight accepts.

use proptest::prelude::*;

use super::*;
use crate::dice::Roller;
use crate::engine::Purpose;
use crate::tactics::Tactics;
use crate::testing::random;
use crate::text::Lang;

/// Plays on by the tactics alone. What they remember on the way must change no choice.
fn play_on(start: &Fight, tactics: &mut Tactics, seed: u64, steps: u32) -> Vec<Event> {
    let mut events = Vec::new();
    let mut fight = start.clone();
    let mut dice = Roller::new(seed);
    for step in 0..steps {
        let input = match fight.prompt() {
            Prompt::Over(_) => break,
            Prompt::Roll(_, purpose) if purpose != Purpose::Choice => {
                Input::Roll(fight.throw(&mut dice).unwrap_or(Answer::Total(4)))
            }
            _ => {
                let choice = tactics.choose(&fight).unwrap();
                // Choosing with nothing remembered is slow.
                if step % 5 == 0 {
                    assert_eq!(Some(&choice), choose(&fight).as_ref());
                }
                choice
            }
        };
        let prompt = fight.prompt();
        assert_eq!(fight.apply(&input, &mut events), Ok(()), "{input:?}, {prompt:?}");
    }
    events
}

#[test]
fn what_is_remembered_changes_no_choice_in_the_examples() {
    for name in ["ambush", "vigil", "summoner", "three-sides"] {
        let file = format!("{}/assets/en/{name}.ron", env!("CARGO_MANIFEST_DIR"));
        let mut fight = Fight::new(content::load(file.as_ref()).unwrap().encounter);
        fight.begin(&mut Vec::<Event>::new());
        let mut tactics = Tactics::new(&fight);
        for seed in 0..4 {
            play_on(&fight, &mut tactics, seed, 150);
        }
    }
}

#[test]
fn a_summon_whom_a_goal_names_is_hunted_like_anyone_else() {
    let file = r#"(
        sides: [(name: "A", members: ["Ann"], wins: [Defeat("Wolf 2")]), (name: "B", members: ["Orc", (creature: "Wolf", hp: 40)])],
        creatures: [
            (name: "Ann", hp: 500, bonus: (initiative: -30), weapons: [(name: "Sword", damage: 3)]),
            (name: "Wolf", hp: 50, weapons: [(name: "Bite", damage: 1)]),
            (name: "Orc", hp: 60, weapons: [(name: "Club", damage: 1)],
             abilities: [(name: "Call", kind: Racial, target: Self, uses: 1, check: false, does: [Summon("Wolf")])]),
        ],
    )"#;
    let mut fight =
        Fight::new(content::load_embedded("a.ron", &[("a.ron", file)]).unwrap().encounter);
    fight.begin(&mut Vec::<Event>::new());
    let (ann, first_wolf, summoned) = (FighterId(0), FighterId(2), FighterId(3));
    let events = play_on(&fight, &mut Tactics::new(&fight), 1, 150);
    let mut targets: Vec<_> = (events.iter())
        .filter_map(|event| match *event {
            Event::Attacked { who, target, counter: false, .. } if who == ann => Some(target),
            _ => None,
        })
        .collect();
    targets.dedup();
    // The first wolf is the weaker, and is all that there is until the second enters.
    assert_eq!(targets, [first_wolf, summoned]);
}

proptest! {
    #![proptest_config(random::cases(24))]

    #[test]
    fn every_choice_is_accepted_in_any_fight((seed, commands) in random::seeds(40)) {
        let mut session = random::setup(seed).start();
        for seed in commands {
            // Some of the commands are nonsense, and are refused.
            let _ = session.run_line(&random::command(seed, session.fight()), Lang::En);
            let fight = session.fight();
            if seed % 3 == 0 && let Some(choice) = choose(fight) {
                prop_assert_eq!(fight.check(&choice), Ok(()), "{:?}", choice);
            }
        }
        play_on(session.fight(), &mut Tactics::new(session.fight()), seed, 30);
    }
}
