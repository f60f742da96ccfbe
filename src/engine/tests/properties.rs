//! What holds in any fight, whatever is typed.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use proptest::prelude::*;

use crate::command::{Command, parse};
use crate::dice::Roller;
use crate::engine::{
    Amount, Event, EventSink, Fight, FighterId, Input, Prompt, Purpose, Ruling, Status,
    StoredFight, Targets,
};
use crate::testing::random::{self, FIGHTS, cases, fights, seeds};
use crate::testing::{assert_translated, assert_worded, state};
use crate::text::Lang;

/// Fails as soon as someone gets a second turn, or a round ends without someone's.
#[derive(Default)]
struct TurnKeeper {
    have_moved: HashSet<FighterId>,
    excused: HashSet<FighterId>,
}

impl EventSink for TurnKeeper {
    fn record(&mut self, event: Event, fight: &Fight) {
        match event {
            Event::TurnBegan(who) => assert!(self.have_moved.insert(who), "{who:?} moves twice"),
            Event::RoundBegan(2..) => {
                let is_done = |who| self.have_moved.contains(&who) || self.excused.contains(&who);
                assert_eq!(fight.fighters().ids().find(|who| !is_done(*who)), None);
                *self = Self::default();
            }
            // One who stands at once has no turn if its owner has had one.
            Event::Summoned { who, .. } => _ = self.excused.insert(who),
            Event::Left { who, .. } => _ = self.excused.insert(who),
            _ => {}
        }
        let out = fight.fighters().entries().filter(|(_, fighter)| {
            fighter.hp == 0 || fighter.status == Status::Left || fighter.enters > fight.round()
        });
        self.excused.extend(out.map(|(who, _)| who));
    }
}

/// Plays on the bare engine, and shows `inspect` each input before it is given.
fn play(
    (seed, commands): (u64, Vec<u64>),
    sink: &mut impl EventSink,
    inspect: impl Fn(&Fight, &Input),
) {
    let mut fight = random::setup(seed).muster();
    let mut roller = Roller::new(seed);
    fight.begin(sink);
    for seed in commands {
        // The program throws these at once, so no command can come before them.
        while let Prompt::Roll(_, Purpose::HitPoints) = fight.prompt() {
            assert!(fight.throw_and_apply(&mut roller, sink));
        }
        let (input, is_forced) = match parse(&random::command(seed, &fight), &fight) {
            Ok(Command::Input(input)) => (input, false),
            Ok(Command::Force(input)) => (input, true),
            Ok(Command::Damage { dice, kind, targets }) => {
                let amount = Amount::thrown(&dice, &mut roller);
                (Ruling::Damage { amount, kind, targets }.into(), false)
            }
            Ok(Command::Heal { dice, targets }) => {
                let amount = Amount::thrown(&dice, &mut roller);
                (Ruling::Heal { amount, targets }.into(), false)
            }
            _ => (fight.throw(&mut roller).map_or(Input::Pass, Input::Roll), false),
        };
        inspect(&fight, &input);
        let _ = if is_forced { fight.force(&input, sink) } else { fight.apply(&input, sink) };
    }
}

fn without_caches(fight: &Fight) -> Fight {
    let state = serde_json::from_str(&serde_json::to_string(&fight.state).unwrap()).unwrap();
    StoredFight { encounter: fight.encounter.clone(), state }.into()
}

fn can_use_something(fight: &Fight, who: FighterId) -> bool {
    let aims = || fight.fighters().ids().map(|foe| Targets::from_slice(&[foe]));
    fight.abilities(who).any(|usable| {
        let mut aims = aims().chain([Targets::new()]);
        aims.any(|targets| fight.check(&Input::Use { usable, targets }).is_ok())
    })
}

/// What the open hit deals first if it is taken, before armour. `None` if anything comes between.
fn damage_on_taking(fight: &Fight, roller: &mut Roller) -> Option<u32> {
    let (mut fight, mut events) = (fight.clone(), Vec::<Event>::new());
    fight.apply(&Input::Pass, &mut events).ok()?;
    if let Prompt::Roll(_, Purpose::Damage) = fight.prompt() {
        fight.throw_and_apply(roller, &mut events);
    }
    match events.iter().find(|event| !matches!(event, Event::Influenced { .. }))? {
        Event::Damaged { harm, .. } => Some(harm.amount.value()),
        _ => None,
    }
}

#[test]
fn a_hit_deals_what_it_threatens() {
    let judged = Cell::new(0);
    proptest!(cases(FIGHTS), |(seeds in fights())| {
        let roller = RefCell::new(Roller::new(seeds.0));
        play(seeds, &mut Vec::<Event>::new(), |fight, _| {
            if let Prompt::React(_) = fight.prompt()
                && let Some((first, last)) = fight.threat().unwrap().bounds
                && let Some(damage) = damage_on_taking(fight, &mut roller.borrow_mut())
            {
                assert!((first.min(last)..=first.max(last)).contains(&damage), "{damage}: {first}, {last}");
                judged.set(judged.get() + 1);
            }
        });
    });
    assert!(judged.get() >= FIGHTS, "{}", judged.get());
}

proptest! {
    #![proptest_config(cases(FIGHTS))]

    #[test]
    fn everyone_standing_gets_exactly_one_turn_a_round(seeds in seeds(600)) {
        play(seeds, &mut TurnKeeper::default(), |_, _| {});
    }

    #[test]
    fn a_refusal_changes_nothing_and_force_overcomes_those_it_should(seeds in seeds(300)) {
        play(seeds, &mut Vec::<Event>::new(), |fight, input| {
            let mut copy = fight.clone();
            let mut events = Vec::<Event>::new();
            assert_eq!(copy.apply(input, &mut events), fight.check(input));
            if let Err(refusal) = fight.check(input) {
                assert_eq!((&copy, events.len()), (fight, 0));
                assert_eq!(copy.force(input, &mut events).is_ok(), refusal.can_be_forced());
            }
        });
    }

    /// The simulator begins each fight so, and the tactics each trial.
    #[test]
    fn a_fight_that_is_reset_keeps_nothing_of_its_own(seeds in fights()) {
        let start = random::setup(seeds.0).muster();
        play(seeds, &mut Vec::<Event>::new(), |fight, _| {
            for (mut reused, other) in [(fight.clone(), &start), (start.clone(), fight)] {
                reused.reset_to(other);
                assert_eq!(reused.state, other.state);
            }
        });
    }

    /// A copy that is made as a save is loaded starts with nothing cached.
    #[test]
    fn what_is_cached_changes_nothing_that_happens(seeds in fights()) {
        play(seeds, &mut Vec::<Event>::new(), |fight, input| {
            let [kept, loaded] = [fight.clone(), without_caches(fight)].map(|mut fight| {
                let mut events = Vec::<Event>::new();
                (fight.force(input, &mut events), events, fight.state)
            });
            assert_eq!(kept, loaded);
        });
    }

    #[test]
    fn hit_points_stay_in_range_and_everything_can_be_worded((seed, commands) in fights()) {
        let mut session = random::setup(seed).start();
        for seed in commands {
            match session.run_line(&random::command(seed, session.fight()), Lang::En) {
                Ok(_) => assert_worded(&session),
                Err(why) => assert_translated(|lang| why.say(session.narrator(lang))),
            }
            for fighter in session.fight().fighters().iter() {
                prop_assert!(fighter.hp <= fighter.max_hp);
                let is_down = fighter.status == Status::Down;
                // One whose fall triggers are still looking at stands with no hit points.
                let is_in_doubt = session.fight().pending().is_some();
                prop_assert!(fighter.status == Status::Left || is_in_doubt || is_down == (fighter.hp == 0));
            }
        }
    }

    #[test]
    fn what_is_offered_is_accepted_and_there_is_always_a_way_on((seed, commands) in fights()) {
        let mut session = random::setup(seed).start();
        for seed in commands {
            let fight = session.fight();
            let accepts = |line: &str| match parse(line, fight) {
                Ok(Command::Input(input)) => fight.check(&input).is_ok(),
                _ => false,
            };
            if let Prompt::React(who) = fight.prompt() {
                let options = state(&session).prompt.options;
                for word in ["block", "dodge", "pass"] {
                    prop_assert_eq!(options.contains(&word), accepts(word));
                }
                prop_assert_eq!(options.contains(&"use"), can_use_something(fight, who));
                prop_assert!(options.len() > 1);
            }
            let is_over = fight.prompt().who().is_none();
            prop_assert_eq!(["=1", "pass", "interact", "yes"].into_iter().any(accepts), !is_over);
            let _ = session.run_line(&random::command(seed, fight), Lang::En);
        }
    }
}
