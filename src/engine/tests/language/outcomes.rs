//! `Say`, `If`, `OnSelf`, `Strike` and the other outcomes.

use crate::testing::encounter;

#[test]
fn reckless_charge_onself_at_the_same_power_past_armour_for_each_target() {
    encounter(
        r#"creatures: [(name: "Boar", hp: 30, bonus: (armor: 2), abilities: ["Charge"])],
        abilities: [(name: "Charge", kind: Racial, target: Enemy, up_to: 3, does: [Damage(4),
            OnSelf([Damage(3)])])],
        rules: (table: [(face: 20, name: "Great", power: 200), (from: 11, name: "Good",
            power: 100), (from: 6, name: "Half", power: 50),
            (name: "Bad", power: 0)]),
        sides: [(name: "A", members: ["Boar"]),
            (name: "B", unaware: true, members: ["Knight", "Guest", "Ogre"])],"#,
    )
    .play(
        r#"use charge knight guest ogre; 20; block; 7; ? hp Knight 26; ? hp Boar 24; dodge; +; ? hp Guest 25; ? hp Ogre 52; ? hp Boar 18"#,
    );
}

#[test]
fn flurry_each_strike_is_a_whole_attack() {
    encounter(
        r#"creatures: [(name: "Monk", hp: 20, weapons: [(name: "Fist", damage: 3),
            (name: "Foot", damage: 9)], abilities: ["Flurry"])],
        abilities: [(name: "Flurry", kind: Racial, target: Enemy, does: [Strike, Strike, Strike,
            Damage(1)])],
        sides: [(name: "A", members: ["Monk"]),
            (name: "B", unaware: true, members: ["Wolf"])],"#,
    )
    .play(
        r#"use flurry wolf; ? prompt roll Monk attack; +; ? prompt react Wolf; pass; ? hp Wolf 6; -
         +; dodge; +; counter; +; ? hp Monk 16; ? hp Wolf 5; ? prompt turn Wolf"#,
    );
}

#[test]
fn stop_thrust_a_strike_made_in_answer_cannot_be_answered() {
    encounter(
        r#"creatures: [(name: "Fencer", hp: 20, weapons: [(name: "Foil", damage: 3)],
            abilities: ["Stop thrust"])],
        abilities: [(name: "Stop thrust", kind: Racial, out_of_turn: true, target: Enemy,
            does: [Strike])],
        sides: [(name: "A", members: ["Fencer"]),
            (name: "B", unaware: true, members: ["Fencer"])],"#,
    )
    .play(
        r#"attack fencer2; +; use stopthrust; ? prompt roll Fencer2 attack; +; ? hp Fencer1 17; ? hp Fencer2 17; ? prompt turn Fencer2"#,
    );
}

#[test]
fn purify_and_dispel() {
    encounter(
        r#"creatures: [(name: "Priest", hp: 20, abilities: ["Purify", "Unweave", "Vow"],
            effects: {"Lame": None})],
        abilities: [(name: "Purify", kind: Domain, target: Ally, check: false, does: [Cleanse]),
            (name: "Unweave", kind: Magic, target: Ally, check: false, does: [Dispel]),
            (name: "Vow", kind: Domain, on: Start, target: Self, does: [Apply("Vow")])],
        effects: [(name: "Lame", bonus: (dodge: -2)),
            (name: "Vow", forbids: [Attack]),
            (name: "Fear", disadvantage: [Attack]),
            (name: "Weak", bonus: (damage: -1))],
        sides: [(name: "A", members: [(creature: "Priest", effects: {"Weak": None, "Might": 5,
            "Stoneskin": None})]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"effect Fear 5 priest; use purify; ? effects Priest Lame=- Might=4 Stoneskin=- Vow=-
         effect Fear 5 priest; interact; use unweave; ? effects Priest Lame=- Stoneskin=- Vow=- Fear=4"#,
    );
}

#[test]
fn raise_dead_what_works_on_the_fallen_and_a_summon_for_somebody_else() {
    encounter(
        r#"creatures: [(name: "Shaman", hp: 20, abilities: ["Raise"])],
        abilities: [(name: "Raise", kind: Domain, target: Ally, check: false,
            does: [Apply("Might", 3), Say("Rise!"), If(Fails(Target), [OnSelf([Damage(2)]),
            Heal("target.max_hp / 2")]), Summon("Spirit", "1d3")])],
        sides: [(name: "A", members: ["Shaman", "Wolf"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"damage 9 wolf; use raise wolf; ? said 1 Rise!; ? hp Shaman 18; ? hp Wolf 4; ? effects Wolf; ? prompt roll Shaman amount; 2
         ? status Spirit waiting; damage 4 wolf; ? status Spirit left"#,
    );
}

#[test]
fn hold_person_an_effect_that_ends_stops_its_list_and_one_placed_in_preparation_waits() {
    encounter(
        r#"effects: [(name: "Held", each_turn: [If(Passes(Self), [Apply("Poison", 2), Cure("Held")]),
            Damage(5)])],
        sides: [(name: "A", members: [(creature: "Ogre", effects: {"Held": None})]),
            (name: "B", unaware: true, members: ["Wolf"])],"#,
    )
    .play(
        r#"? prompt roll Ogre check; 10; ? hp Ogre 55; interact; interact; 11; ? hp Ogre 55; ? effects Ogre Poison=1"#,
    );
}

#[test]
fn bodyguard_takes_a_hit_meant_for_another_with_no_further_answer() {
    encounter(
        r#"creatures: [(name: "Squire", hp: 30, shield: true, bonus: (armor: 1),
            abilities: ["Bodyguard"])],
        abilities: [(name: "Bodyguard", kind: Domain, out_of_turn: true, guards: true,
            target: Self, does: [Redirect])],
        sides: [(name: "A", members: ["Rogue"]),
            (name: "B", unaware: true, members: ["Ogre", "Squire"])],"#,
    )
    .play(
        r#"attack ogre; +; ? prompt react Ogre; ? options guard pass; as squire use bodyguard; ? prompt roll Squire ability; +
         ? hp Squire 28; ? hp Ogre 60; attack squire; +; ? options block dodge pass"#,
    );
}

#[test]
fn slime_it_splits_as_it_dies_and_the_fight_goes_on() {
    encounter(
        r#"creatures: [(name: "Slime", hp: 5, forbids: [Dodge], abilities: ["Split"])],
        abilities: [(name: "Split", kind: Racial, on: Falls, target: Self,
            does: [Summon("Spirit"), Summon("Hawk")])],
        sides: [(name: "A", members: ["Ogre"]),
            (name: "B", unaware: true, members: ["Slime"])],"#,
    )
    .play(
        r#"attack slime; +; ? status Slime down; ? winner none; ? round 2; ? status Spirit standing; interact; ? prompt turn Spirit"#,
    );
}
