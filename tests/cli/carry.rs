//! `--carry`: the party from one fight to the next.

use std::fs;

use crate::{DUEL, Desk};

#[test]
fn carry_brings_the_party_or_says_that_there_is_none() {
    let desk = Desk::new();
    desk.secha("run duel.ron --save a.fight", "damage 4 ann boar\n", 0);
    let fighters = &desk.secha("run duel.ron --json --carry a.fight", "", 0).json()[0]["fighters"];
    assert_eq!([&fighters[0]["hp"], &fighters[1]["hp"]], [6, 7]);
    fs::write(desk.path("other.ron"), DUEL.replace("Ann", "Eve")).unwrap();
    assert!(desk.secha("run other.ron --carry a.fight", "", 1).errors.contains("nothing to carry"));
}

#[test]
fn a_chain_of_carries_keeps_a_hero_who_sat_out_and_names_those_not_carried() {
    let desk = Desk::new();
    let fight = |heroes: &str| {
        format!(
            r#"(creatures: [(name: "Ann", hp: 9), (name: "Dan", hp: 9), (name: "Eve", hp: 9), (name: "Rat", hp: 1)],
                sides: [(name: "Us", players: true, members: [{heroes}]), (name: "Them", members: ["Rat"])])"#
        )
    };
    fs::write(desk.path("both.ron"), fight(r#""Dan", "Ann""#)).unwrap();
    fs::write(desk.path("other.ron"), fight(r#""Ann", "Eve""#)).unwrap();
    desk.secha("run both.ron --save a.fight", "damage 4 dan\n", 0);
    let notes = desk.secha("run other.ron --carry a.fight --save b.fight", "", 0).errors;
    assert!(notes.contains("starting fresh: Eve") && notes.contains("later one: Dan"), "{notes}");
    fs::remove_file(desk.path("a.fight")).unwrap();
    let third = desk.secha("run both.ron --json --carry b.fight", "", 0).json();
    assert_eq!(third[0]["fighters"][0]["hp"], 5);
}
