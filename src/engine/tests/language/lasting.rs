//! What lasts beyond one blow: prices, links, weather, and what a fighter remembers.

use crate::Lang;
use crate::testing::{Setup, encounter};

/// The Adept acts first, and neither the Ogre (60 hit points) nor the Brutes (40) defend.
pub fn adept_with(fields: &str, effects: &str) -> Setup {
    encounter(&format!(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], {fields}),
            (name: "Brute", hp: 40, forbids: [Dodge])],
        items: [(name: "Mana", kind: Resource), (name: "Tonic", kind: Potion, target: Ally, does: [Heal(1)])],
        effects: [{effects}],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Ogre", (creature: "Brute", count: 3)])],"#
    ))
}

pub fn spell(name: &str, fields: &str) -> String {
    format!(r#"(name: "{name}", kind: Magic, check: false, unavoidable: true, {fields})"#)
}

#[test]
fn a_discount_counts_before_the_price_is_asked_and_only_where_its_while_holds() {
    let bolt = spell("Bolt", r#"target: Enemy, costs: {"Mana": 15}, does: [Damage(1)]"#);
    let kick = r#"(name: "Kick", kind: Technique, target: Self, check: false, costs: {"Mana": 2})"#;
    let adept = || {
        adept_with(
            &format!(r#"items: {{"Mana": 10}}, abilities: [{bolt}, {kick}]"#),
            r#"(name: "Ease", while: By(Magic), bonus: (discount: "full_cost / 2")),
            (name: "Toll", bonus: (discount: -3))"#,
        )
    };
    adept().play(
        "! use bolt ogre -> CannotPay; effect Ease adept; use bolt ogre; ? items Adept Mana=2
        as adept use kick; ? items Adept Mana=0",
    );
    adept().play("effect Toll adept; use kick; ? items Adept Mana=5");
    let news = adept().play("force use bolt ogre").news(Lang::En).join(" ");
    assert!(news.contains("spends 10 Mana"), "{news}");
}

#[test]
fn what_could_not_be_taken_is_the_excess() {
    let gaze = spell("Gaze", r#"target: Self, does: [Take("Mana", 7), Damage("excess * 2")]"#);
    adept_with(&format!(r#"items: {{"Mana": 4}}, abilities: [{gaze}]"#), "")
        .play("use gaze; ? hp Adept 24");
}

#[test]
fn each_use_links_its_own_pair() {
    let thread = spell("Thread", r#"target: Enemy, up_to: 2, does: [Apply("Tie", 3)]"#);
    adept_with(
        &format!("abilities: [{thread}]"),
        r#"(name: "Tie", triggers: [(on: Hurt, only_if: Not(By(Effect)), target: Linked,
            does: [Damage("amount / 2")])])"#,
    )
    .play(
        "as adept use thread ogre brute1; as adept use thread brute2 brute3; damage 10 ogre
        ? hp Brute1 35; ? hp Brute2 40; damage 8 brute3; ? hp Brute2 36; ? hp Ogre 50",
    );
}

#[test]
fn weather_reaches_whoever_gets_up_or_comes_in_on_its_side() {
    let storm = spell("Storm", r#"target: AllEnemies, does: [Apply("Gale", 3)]"#);
    let split = spell("Split", r#"target: Enemy, does: [Join("Wolf")]"#);
    let call = spell("Call", r#"target: Self, does: [Spawn("Hawk")]"#);
    adept_with(
        &format!("abilities: [{storm}, {split}, {call}]"),
        r#"(name: "Gale", spreads: true, bonus: (attack: -1))"#,
    )
    .play(
        "damage 60 ogre; as adept use call; as adept use split brute1; use storm; ? effects Ogre
        heal 5 ogre; ? effects Ogre Gale=3; ? effects Hawk; ? effects Wolf",
    );
}

#[test]
fn a_fighter_remembers_the_round_its_last_turn_and_its_last_wound() {
    let rewind = spell("Rewind", r#"target: Self, does: [SetHp("former_hp")]"#);
    let spite = spell("Spite", r#"target: Enemy, does: [Damage("round_loss")]"#);
    adept_with(&format!("abilities: [{rewind}, {spite}]"), "").play(
        "damage 4 adept; skip; damage 5 adept; as adept use spite ogre; ? hp Ogre 51
        skip; skip; skip; skip; ? round 2; as adept use spite ogre; ? hp Ogre 51; use rewind; ? hp Adept 30",
    );
    adept_with(
        r#"resists: {"fire": 0, "cold": 0},
        triggers: [(on: Taking, only_if: SameKind(Self), does: [Cancel])]"#,
        "",
    )
    .play(
        "damage 3 fire adept; damage 3 fire adept; ? hp Adept 27; damage 2 cold adept
        damage 2 cold adept; damage 3 fire adept; ? hp Adept 22",
    );
}

#[test]
fn a_potion_affects_whoever_drinks_it_or_is_given_it() {
    adept_with(
        r#"items: {"Tonic": 2}"#,
        r#"(name: "Thirst", until: [(on: Affected, only_if: By(Potion))])"#,
    )
    .play(
        "effect Thirst adept ogre; as adept use tonic ogre; ? effects Ogre; ? effects Adept Thirst=-
        drink tonic; ? effects Adept",
    );
}

#[test]
fn a_reusable_item_stays_in_the_bag() {
    let fight = |reusable: bool| {
        encounter(&format!(
            r#"creatures: [(name: "Adept", hp: 30, items: {{"Coin": 1}})],
            items: [(name: "Coin", reusable: {reusable}, target: Enemy, unavoidable: true, does: [Damage(2)])],
            sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre"])],"#
        ))
    };
    fight(true).play("use coin ogre; as adept use coin ogre; ? hp Ogre 56; ? items Adept Coin=1");
    fight(false).play("use coin ogre; ! as adept use coin ogre -> NoneLeft");
}

#[test]
fn bearers_are_those_on_whom_this_fighter_placed_the_effect() {
    let grab =
        spell("Grab", r#"target: Enemy, only_if: "bearers(Held) < 2", does: [Apply("Held")]"#);
    let lash = spell("Lash", r#"target: Enemy, does: [Damage("bearers")]"#);
    adept_with(&format!("abilities: [{grab}, {lash}]"), r#"(name: "Held")"#).play(
        "effect Held ogre; use grab brute1; as adept use grab brute2
        ! as adept use grab brute3 -> RequirementUnmet
        as adept use lash ogre; ? hp Ogre 58
        damage 40 brute1; as adept use grab brute3; ? effects Brute3 Held=-",
    );
}
