//! The verdict, and what would change it.

use super::*;
use crate::engine::Event;
use crate::simulate::Danger::{Deadly, Easy, Even, Hard, Moderate};
use crate::simulate::estimate::Fate;
use crate::simulate::{Cost, Danger, variations};

/// A hero who fells one wolf a round, against wolves who each take 4 of 20 hit points a round.
fn against_wolves(heroes: u32, wolves: u32) -> Fight {
    muster(&format!(
        r#"(creatures: [
                (name: "Hero", hp: 20, forbids: [Dodge], weapons: [(name: "Axe", damage: 9)]),
                (name: "Wolf", hp: 9, forbids: [Dodge], weapons: [(name: "Bite", damage: 4)])],
            rules: (table: [(from: 1, name: "Hit", power: 100), (name: "Miss", power: 0)]),
            sides: [(name: "A", players: true, members: [(creature: "Hero", count: {heroes})]),
                    (name: "B", unaware: true, members: [(creature: "Wolf", count: {wolves})])])"#
    ))
}

/// The verdict on 100 fights of four heroes, the first `fallen` of whom went down in `falls`.
fn rated(wins: u64, falls: u64, fallen: usize, rounds: usize) -> (Danger, Option<Cost>) {
    let fight = against_wolves(4, 1);
    let mut figures = Estimate { fights: 100, hero_fell: falls, ..Estimate::empty(&fight) };
    figures.wins = vec![wins, 100 - wins].into();
    figures.rounds[rounds] = 100;
    figures.fighters.iter_mut().take(fallen).for_each(|it| *it = Fate { falls, ..*it });
    let rating = figures.rating(&fight).unwrap();
    (rating.danger, rating.raised_by)
}

fn changes(fight: &Fight) -> Vec<(i32, Danger)> {
    let plan = Plan { fights: 800, seed: 1, threads: Some(1) };
    let danger = play(fight, 1).danger(fight).unwrap();
    let found = variations(fight, danger, &plan, &Progress::default(), |it| Some(Fight::new(it)));
    found.iter().map(|variation| (variation.more, variation.danger)).collect()
}

#[test]
fn the_wins_give_the_word() {
    let words = [95, 94, 80, 79, 60, 59, 40, 39].map(|wins| rated(wins, 0, 0, 3).0);
    assert_eq!(words, [Easy, Moderate, Moderate, Hard, Hard, Even, Even, Deadly]);
}

#[test]
fn fallen_heroes_and_length_make_it_worse() {
    assert_eq!(rated(100, 24, 1, 8), (Easy, None));
    assert_eq!(rated(100, 75, 1, 3), (Moderate, Some(Cost::SomeoneFalls)));
    assert_eq!(rated(100, 75, 3, 3), (Hard, Some(Cost::ManyFall)));
    assert_eq!(rated(100, 0, 0, 9), (Moderate, Some(Cost::Length)));
    assert_eq!(rated(50, 100, 4, 9), (Even, None));
}

#[test]
fn a_fight_in_which_any_hero_falls_is_counted_once() {
    assert_eq!(play(&against_wolves(2, 3), 5).hero_fell, 0);
    assert_eq!(play(&against_wolves(2, 12), 5).hero_fell, 5);
}

#[test]
fn the_least_change_that_moves_the_verdict_is_found() {
    // Three wolves take 8 + 4 hit points, and four take 12 + 8.
    assert_eq!(changes(&against_wolves(1, 2)), [(2, Deadly)]);
    assert_eq!(changes(&against_wolves(1, 5)), [(-2, Easy)]);
}

#[test]
fn a_verdict_that_nothing_tried_can_move_is_said_to_stay() {
    assert_eq!(changes(&against_wolves(9, 1)), [(8, Easy)]);
}

#[test]
fn a_fight_under_way_is_varied_by_rulings() {
    let mut fight = against_wolves(1, 4);
    fight.begin(&mut Vec::<Event>::new());
    assert_eq!(changes(&fight), [(-1, Easy)]);
}
