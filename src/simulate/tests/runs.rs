//! Threads, cancelling, starting in the middle, and what cannot be played.

use super::*;
use crate::dice::Roller;
use crate::engine::{Amount, Event, FighterId, Input, Prompt, Ruling, Targets};
use crate::model::Kind;
use crate::simulate::Unplayable;
use crate::tactics;
use crate::text::Lang;
use crate::view::unplayable;

const ANN: FighterId = FighterId(0);
const BOB: FighterId = FighterId(1);
const CLUB: &str = r#"hp: 10, weapons: [(name: "Club", damage: "1d6")]"#;
const HARMLESS: &str = r#"hp: 10, forbids: [Dodge], weapons: [(name: "Feather", damage: 0)]"#;

fn try_once(fight: &Fight) -> Result<Estimate, Unplayable> {
    estimate(fight, &Plan { fights: 20, seed: 1, threads: Some(1) }, &Progress::default())
}

/// Each fighter who has a `"?"`, as the refusal names it.
fn lacking(fight: &Fight) -> Vec<String> {
    let refusal = unplayable(Lang::En, fight, try_once(fight).unwrap_err());
    refusal.lines().filter_map(|line| line.strip_prefix("  ")).map(Into::into).collect()
}

/// Plays on until Ann's turn in that round.
fn at_anns_turn(mut fight: Fight, round: u32) -> Fight {
    let mut dice = Roller::new(1);
    fight.begin(&mut Vec::<Event>::new());
    while fight.round() < round || fight.prompt() != Prompt::Turn(ANN) {
        let input = tactics::choose(&fight).or_else(|| fight.throw(&mut dice).map(Input::Roll));
        fight.apply(&input.unwrap(), &mut Vec::<Event>::new()).unwrap();
    }
    fight
}

fn rule(fight: &mut Fight, ruling: Ruling) {
    fight.apply(&ruling.into(), &mut Vec::<Event>::new()).unwrap();
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_threads() {
    let fight = muster_file("assets/en/ford.ron");
    let run = |seed, threads| {
        let plan = Plan { fights: 220, seed, threads };
        let progress = Progress::default();
        let figures = Estimate { seconds: 0.0, ..estimate(&fight, &plan, &progress).unwrap() };
        assert_eq!((figures.fights, progress.so_far().fights), (220, 220));
        figures
    };
    let alone = run(7, Some(1));
    assert_eq!(run(7, Some(2)), alone);
    assert_eq!(run(7, Some(5)), alone);
    assert_ne!(run(8, None), alone);
}

#[test]
fn a_cancelled_run_returns_the_fights_so_far() {
    let fight = duel(CLUB, CLUB, "");
    let progress = Progress::default();
    let plan = Plan { fights: u64::MAX, seed: 1, threads: Some(2) };
    let figures = std::thread::scope(|scope| {
        let run = scope.spawn(|| estimate(&fight, &plan, &progress));
        while progress.so_far().fights == 0 {
            std::thread::yield_now();
        }
        progress.cancel();
        run.join().unwrap().unwrap()
    });
    assert_eq!(figures.fights, progress.so_far().fights);
    assert_eq!(figures.wins[A] + figures.wins[B], figures.fights);
}

#[test]
fn a_fight_that_nobody_can_win_is_unfinished_after_200_rounds() {
    let figures = play(&duel(HARMLESS, HARMLESS, ""), 3);
    assert_eq!((figures.unfinished, figures.mean_rounds(), figures.attacks), (3, 200.0, 1200));
}

#[test]
fn a_fight_whose_fighters_multiply_is_given_up_long_before_it_is_full() {
    let slime = format!(r#"{HARMLESS}, abilities: ["Split"]"#);
    let split = r#"abilities: [(name: "Split", kind: Racial, on: Turn, target: Self, does: [Summon("Bob")])]"#;
    let figures = play(&duel(HARMLESS, &slime, split), 2);
    assert_eq!((figures.unfinished, figures.mean_rounds()), (2, 200.0));
    assert!(figures.attacks < 2 * 500, "{}", figures.attacks);
}

#[test]
fn a_turn_that_goes_on_for_a_million_actions_is_given_up() {
    let figures = play(&duel(&format!("{HARMLESS}, extra_actions: 1000000"), HARMLESS, ""), 1);
    assert_eq!((figures.unfinished, figures.attacks), (1, 8000));
}

#[test]
fn in_the_middle_of_a_fight_the_rounds_count_from_there() {
    let fight = at_anns_turn(duel(HARMLESS, HARMLESS, ""), 150);
    assert!((399..=400).contains(&play(&fight, 1).attacks));
}

#[test]
fn the_odds_follow_the_present_position() {
    let mut fight = at_anns_turn(duel(&format!("{CLUB}, bonus: (initiative: 30)"), CLUB, ""), 1);
    let targets = Targets::from_slice(&[BOB]);
    let amount = Amount::exactly(fight.fighter(BOB).hp as i32 - 1);
    rule(&mut fight, Ruling::Damage { kind: None, amount, targets: targets.clone() });
    assert!(play(&fight, 300).chance(A) > 0.8);

    rule(&mut fight, Ruling::Damage { kind: None, amount: Amount::exactly(1), targets });
    let figures = play(&fight, 10);
    assert_eq!((figures.wins[A], figures.fighters[BOB].falls, figures.attacks), (10, 10, 0));
}

#[test]
fn falls_hit_points_and_potions_are_counted_for_each_fighter() {
    // Bob loses 5 a turn for certain, and drinks at 5 and again at 1.
    let bob = format!(r#"{HARMLESS}, items: {{"Sip": 2}}, effects: {{"Doom": None}}"#);
    let more = r#"items: [(name: "Sip", kind: Potion, does: [Heal(3)])],
                  effects: [(name: "Doom", each_turn: [Damage(5)])]"#;
    let figures = play(&duel(HARMLESS, &bob, more), 10);
    let fate = |who: FighterId| figures.fighters[who];
    assert_eq!((fate(ANN).falls, fate(ANN).hp_left, fate(ANN).potions), (0, 100, 0));
    assert_eq!((fate(BOB).falls, fate(BOB).hp_left, fate(BOB).potions), (10, 0, 20));
}

#[test]
fn a_question_mark_anywhere_in_reach_names_the_fighter() {
    let more = r#"
        abilities: [
            (name: "Zap", kind: Magic, target: Enemy, does: [Damage("?")]),
            (name: "Hex", kind: Magic, target: Enemy, does: [Apply("Rot", 1)]),
            (name: "Wash", kind: Magic, target: Ally, does: [Cure("Rot")]),
            (name: "Shift", kind: Magic, target: Self, does: [If(Chance(5), [Apply("Form", 1)])]),
            (name: "Gift", kind: Magic, on: Hurt, target: Self, does: [Give("Brew", 1)]),
        ],
        items: [(name: "Brew", kind: Potion, does: [Heal("?")])],
        effects: [(name: "Rot", each_turn: [Damage("?")]),
                  (name: "Form", weapons: [(name: "Paw", damage: "?")])]"#;
    assert!(try_once(&duel(CLUB, CLUB, more)).is_ok());
    assert_eq!(lacking(&duel(CLUB, "hp: 5", more)), ["Bob: Strike"]);
    for (field, name) in [
        (r#"abilities: ["Zap"]"#, "Zap"),
        (r#"abilities: ["Hex"]"#, "Hex"),
        (r#"abilities: ["Shift"]"#, "Shift"),
        (r#"abilities: ["Gift"]"#, "Gift"),
        (r#"items: {"Brew": 1}"#, "Brew"),
        (r#"effects: {"Rot": 1}"#, "Rot"),
    ] {
        let fight = duel(CLUB, &format!("{CLUB}, {field}"), more);
        assert_eq!(lacking(&fight), [format!("Bob: {name}")]);
    }
    assert!(try_once(&duel(CLUB, &format!(r#"{CLUB}, abilities: ["Wash"]"#), more)).is_ok());
}

#[test]
fn every_fighter_with_a_question_mark_is_named_at_once() {
    let fight = muster(&format!(
        r#"(creatures: [(name: "Ann", {CLUB}, abilities: ["Zap"]), (name: "Bob", {CLUB}),
                (name: "Imp", hp: 1, weapons: [(name: "Fang", damage: "?")], abilities: ["Zap"])],
            abilities: [(name: "Zap", kind: Magic, target: Enemy, does: [Damage("?")])],
            sides: [(name: "A", members: ["Ann"]),
                    (name: "B", members: ["Bob", (creature: "Imp", count: 2)])])"#
    ));
    assert_eq!(lacking(&fight), ["Ann: Zap", "Imp 1, Imp 2: Fang, Zap"]);
}

#[test]
fn someone_who_never_strikes_needs_no_weapon() {
    assert_eq!(play(&duel(CLUB, "hp: 5, forbids: [Action, Dodge]", ""), 5).wins[A], 5);
}

#[test]
fn a_summon_with_a_question_mark_names_its_summoner() {
    let fight = muster(&format!(
        r#"(creatures: [(name: "Ann", {CLUB}), (name: "Bob", {CLUB}, abilities: ["Call"]),
                        (name: "Imp", hp: 1, abilities: ["Call"])],
            abilities: [(name: "Call", kind: Magic, target: Self, does: [Summon("Imp")])],
            sides: [(name: "A", members: ["Ann"]), (name: "B", members: ["Bob"])])"#
    ));
    assert_eq!(lacking(&fight), ["Bob: Call"]);
}

#[test]
fn a_question_mark_on_someone_who_has_left_does_not_count() {
    let mut fight = duel(CLUB, "hp: 5", "");
    fight.begin(&mut Vec::<Event>::new());
    rule(&mut fight, Ruling::Leave(Targets::from_slice(&[BOB]), crate::engine::Departure::Ruling));
    assert!(try_once(&fight).is_ok());
}

#[test]
fn an_improvised_blow_that_is_under_way_cannot_be_played() {
    let mut fight = at_anns_turn(duel(CLUB, HARMLESS, ""), 1);
    let blow = Input::Improvise { kind: Kind::Item, targets: Targets::from_slice(&[BOB]) };
    fight.apply(&blow, &mut Vec::<Event>::new()).unwrap();
    assert_eq!(lacking(&fight), ["Ann: something improvised, which is under way"]);
}

#[test]
fn healers_who_outheal_each_other_still_finish() {
    let healer = format!(r#"{CLUB}, abilities: ["Mend"]"#);
    let mend =
        r#"abilities: [(name: "Mend", kind: Magic, target: Ally, check: false, does: [Heal(9)])]"#;
    assert_eq!(play(&duel(&healer, &healer, mend), 50).unfinished, 0);
}

#[test]
fn a_side_that_only_has_to_last_wins_when_its_round_ends() {
    let fight = muster(&format!(
        r#"(creatures: [(name: "Ann", {HARMLESS})],
            sides: [(name: "A", members: ["Ann"], wins: [Survive(3)]), (name: "B", members: ["Ann"])])"#
    ));
    let figures = play(&fight, 4);
    assert_eq!((figures.wins[A], figures.mean_rounds()), (4, 3.0));
}

#[test]
fn a_question_is_answered_yes() {
    let more = r#"abilities: [(name: "Doom", kind: Magic, on: Start, target: AllEnemies,
                               only_if: Ask("Is it night?"), does: [Damage(99)])]"#;
    let fight = duel(&format!(r#"{HARMLESS}, abilities: ["Doom"]"#), HARMLESS, more);
    assert_eq!(play(&fight, 4).wins[A], 4);
}

#[test]
fn a_choice_and_an_offer_are_answered_on_their_merits() {
    let ann = format!(
        r#"{HARMLESS}, triggers: [
            (on: Turn, may: true, does: [Damage(99)]),
            (on: Turn, may: true, target: AllEnemies, does: [Choose({{"A": [Heal(9)], "B": [Damage(9)]}})]),
        ]"#
    );
    let figures = play(&duel(&ann, HARMLESS, ""), 4);
    assert_eq!((figures.wins[A], figures.mean_rounds()), (4, 2.0));
}

#[test]
fn an_action_that_the_engine_cuts_short_leaves_the_fight_unfinished() {
    let ann = format!(
        "{HARMLESS}, triggers: [(on: Start, does: [Times(1000, [Times(1000, [Heal(0)])])])]"
    );
    let figures = play(&duel(&ann, HARMLESS, ""), 1);
    assert_eq!((figures.unfinished, figures.draws), (1, 0));
}

#[test]
fn a_question_mark_is_found_in_a_trigger_and_in_every_list() {
    let ability = |fields: &str| {
        format!(r#"{CLUB}, abilities: [(name: "Zap", kind: Magic, target: Enemy, {fields})]"#)
    };
    for (bob, name) in [
        (format!(r#"{CLUB}, triggers: [(on: Hurt, does: [Heal("?")])]"#), "Bob"),
        (ability(r#"does: [Damage(1)], on_stopped: [Damage("?")]"#), "Zap"),
        (ability(r#"does: [Damage(1)], on_fail: [Damage("?")]"#), "Zap"),
    ] {
        assert_eq!(lacking(&duel(CLUB, &bob, "")), [format!("Bob: {name}")]);
    }
}

#[test]
fn a_passive_is_judged_and_an_offer_that_is_never_taken_is_named() {
    let ann = format!(
        r#"{CLUB}, abilities: [
            (name: "Hide", kind: Racial, bonus: (armor: 1)),
            (name: "Folly", kind: Racial, on: Turn, may: true, target: Self, does: [Damage(3)]),
        ]"#
    );
    let fight = duel(&ann, CLUB, "");
    let unjudged = &crate::view::estimate_json(&fight, &play(&fight, 4))["not_judged"];
    assert_eq!(unjudged["narrated"], serde_json::json!([]));
    assert_eq!(unjudged["unused"], serde_json::json!(["Folly"]));
}
