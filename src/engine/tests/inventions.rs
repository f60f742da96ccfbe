//! Section 9 of the rules: kinds of damage, barriers, drains, costs and reminders.

use crate::testing::ambush;

#[test]
fn armour_first_then_resistance_or_weakness_in_preparation_too() {
    let fields = r#"
        creatures: [
            (name: "Drake", hp: 20, weapons: [
                (name: "Breath", damage: 9, deals: "fire", on_hit: [Apply("Burning", 1)])]),
            (name: "Imp", hp: 20, forbids: [Dodge], bonus: (armor: 2), resists: {"Fire": 50}),
            (name: "Treant", hp: 40, forbids: [Dodge], resists: {"fire": -100})],
        effects: [(name: "Burning", each_turn: [Damage(3, "fire")])]"#;
    ambush(r#"(creature: "Drake", count: 2) vs Imp, Treant"#).with(fields).play(
        "attack imp; +; ? hp Imp 17; attack treant; +; ? hp Treant 22; ? hp Imp 16
         interact; ? hp Treant 16",
    );
}

#[test]
fn the_immune_take_the_blow_and_not_the_poison_unless_the_gm_says_so() {
    let fields = r#"
        creatures: [(name: "Skeleton", hp: 9, forbids: [Dodge], immune: ["Poison"])]"#;
    ambush("Rogue vs Skeleton").with(fields).play(
        "attack skeleton needle; +; ? hp Skeleton 8; ? effects Skeleton
         effect Poison 2 skeleton; ? effects Skeleton Poison=2",
    );
}

#[test]
fn a_barrier_takes_damage_first_and_ends_when_it_is_spent() {
    ambush(r#"Wolf vs (creature: "Ogre", effects: {"Barrier": None})"#)
        .with(r#"effects: [(name: "Barrier", absorb: 6)]"#)
        .play(
            "attack ogre; +; ? hp Ogre 60; ? effects Ogre Barrier=-; damage 5 ogre
         ? hp Ogre 57; ? effects Ogre",
        );
}

#[test]
fn a_drain_heals_by_what_was_really_lost() {
    let fields = r#"
        creatures: [(name: "Vampire", hp: 30, abilities: ["Kiss"])],
        abilities: [(name: "Kiss", kind: Racial, target: Enemy, unavoidable: true,
            does: [Drain(10)])]"#;
    ambush(r#"(creature: "Vampire", hp: 5) vs Hawk, Ogre"#)
        .with(fields)
        .play("use kiss hawk; +; ? status Hawk down; ? hp Vampire 11");
}

#[test]
fn mana_is_spent_even_on_a_failure_and_comes_back_no_higher_than_it_began() {
    let fields = r#"
        creatures: [(name: "Witch", hp: 12, abilities: ["Bolt"], items: {"Mana": 5,
            "Ether": 1})],
        abilities: [(name: "Bolt", kind: Magic, target: Enemy, costs: {"Mana": 3},
            does: [Damage(4)])],
        items: [(name: "Mana", kind: Resource),
            (name: "Ether", kind: Potion, does: [Restore("Mana", 10)])]"#;
    ambush("Witch vs Ogre").with(fields).play(
        "! use mana -> OnlyCounted; use bolt ogre; -; ? items Witch Mana=2; interact
         ! use bolt ogre -> CannotPay
         drink ether; ? items Witch Mana=5; use bolt ogre; +; ? hp Ogre 56",
    );
}

#[test]
fn resistances_add_up_to_no_more_than_all() {
    let fields = r#"
        creatures: [(name: "Imp", hp: 20, resists: {"fire": 60})], effects: [
            (name: "Burning", each_turn: [Damage(9, "fire")]),
            (name: "Wet", resists: {"fire": 60})]"#;
    ambush("Imp vs Ogre").with(fields).play(
        "effect burning imp; interact; interact; ? hp Imp 17; effect wet imp; interact
         interact; ? hp Imp 17",
    );
}

#[test]
fn an_effect_can_give_immunity() {
    ambush(r#"Mage vs (creature: "Ogre", effects: {"Antidote": None})"#)
        .with(r#"effects: [(name: "Antidote", immune: ["Poison"])]"#)
        .play("use blight ogre; +; ? effects Ogre Antidote=-; ? hp Ogre 60");
}

#[test]
fn the_older_barrier_goes_first_and_a_renewed_one_is_full() {
    ambush("Wolf vs Ogre")
        .with(r#"effects: [(name: "Bark", absorb: 3), (name: "Ice", absorb: 5)]"#)
        .play(
            "effect bark ogre; effect ice ogre; damage 4 ogre; ? effects Ogre Ice=-
         effect ice ogre; damage 6 ogre; ? hp Ogre 59; ? effects Ogre",
        );
}

#[test]
fn a_drain_gives_nothing_for_what_a_barrier_took_nor_to_the_fallen() {
    let fields = r#"
        creatures: [(name: "Leech", hp: 9, weapons: [(name: "Maw", damage: 0,
            on_hit: [Drain(5)])])],
        effects: [(name: "Bark", absorb: 3)]"#;
    ambush(r#"(creature: "Leech", hp: 1), Hawk vs (creature: "Wolf", effects: {"Bark": None})"#)
        .with(fields)
        .play(
            "attack wolf; +; pass; ? hp Leech 3; undo; damage 1 leech; pass; ? hp Wolf 7
         ? status Leech down",
        );
}

#[test]
fn a_reminder_is_shown_as_its_round_begins() {
    ambush("Wolf vs Ogre")
        .with(r#"reminders: {2: "The tide turns"}"#)
        .play("interact; interact; ? says The tide turns; ? prompt turn Wolf");
}
