//! Stats, tags and formulas.

use crate::testing::encounter;

#[test]
fn holy_fire_stats_and_tags_come_from_the_creature_and_its_effects() {
    encounter(
        r#"creatures: [(name: "Cleric", hp: 20, stats: {"Wisdom": 3}, tags: ["human"],
            abilities: ["Holy fire"], effects: {"Halo": None}),
            (name: "Ghoul", hp: 50, forbids: [Dodge], stats: {"Sin": 4}, tags: ["undead"])],
        abilities: [(name: "Holy fire", kind: Domain, target: Enemy, does: [If(Is(Target,
            "undead"), [Damage("(2d6 + Wisdom) * 2 + target.Sin")],
            [Damage("2d6 + Wisdom + Sin")])])],
        effects: [(name: "Halo", stats: {"Wisdom": 2}, tags: ["holy"])],
        sides: [(name: "A", members: ["Cleric"]),
            (name: "B", unaware: true, members: ["Ghoul", "Ogre"])],"#,
    )
    .play(
        r#"? stats Cleric Wisdom=5; ? tags Cleric holy human; use holyfire ghoul; +; ? prompt roll Cleric damage; ! 13 -> CannotShow; 7; ? hp Ghoul 22
         interact; interact; cure halo cleric; ? tags Cleric human; use holyfire ogre; +; 7; ? hp Ogre 50"#,
    );
}

#[test]
fn gravity_well_exact_until_the_end_rounded_once_then_power() {
    // 10 / 4 * 3 is 7.5, so 7, doubled; 9% of 60 is 5.4, so 5, doubled.
    encounter(
        r#"creatures: [(name: "Adept", hp: 20, stats: {"Zero": 0}, abilities: ["Well"])],
        abilities: [(name: "Well", kind: Magic, target: Enemy,
            does: [Damage("(1d8 + 1d6 + 3) / 4 * 3 + 5 / Zero"), Damage("target.max_hp * 9%")])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"use well ogre; 20; ! 1 -> CannotShow; ! 15 -> CannotShow; 7; ? hp Ogre 36; ? prompt turn Ogre"#,
    );
}

#[test]
fn spark_the_number_of_dice_is_a_formula_and_no_dice_means_no_roll() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 20, stats: {"Level": 5}, abilities: ["Spark"])],
        abilities: [(name: "Spark", kind: Magic, target: Enemy, check: false,
            does: [Damage("(Level / 2)d4 + 1")])],
        effects: [(name: "Feeble", stats: {"Level": -9})],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"use spark ogre; ! 1 -> CannotShow; ! 9 -> CannotShow; 8; ? hp Ogre 51; effect Feeble adept; interact; use spark ogre; ? hp Ogre 50; ? prompt turn Ogre"#,
    );
}

#[test]
fn bestiary_dice_a_range_an_average_in_front_a_percentile_and_a_k() {
    encounter(
        r#"creatures: [(name: "Troll", hp: 20, bonus: (damage: 1), weapons: [(name: "Claw",
            damage: "2-7", on_hit: [Damage("7 (2d6)"), Damage("d% / 10"), Damage("2k4"),
            Damage("7-2")])])],
        sides: [(name: "A", members: ["Troll"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"attack ogre; +; ! 1 -> CannotShow; ! 8 -> CannotShow; 7; ? hp Ogre 52; ! 13 -> CannotShow; 2; ? hp Ogre 50; ! 101 -> CannotShow; 100; ? hp Ogre 40; ! 9 -> CannotShow; 8; ? hp Ogre 27"#,
    );
}

#[test]
fn blight_wind_one_roll_for_all_the_rest_for_each_and_one_say() {
    encounter(
        r#"creatures: [(name: "Hag", hp: 20, abilities: ["Wind"])],
        abilities: [(name: "Wind", kind: Magic, target: AllEnemies, check: false,
            unavoidable: true, does: [Say("Leaves blacken."), If("target.hp > 9",
            [Damage("1d6 + target.hp / 10 + round")])])],
        sides: [(name: "A", members: ["Hag"]),
            (name: "B", unaware: true, members: ["Wolf", "Ogre", "Knight"])],"#,
    )
    .play(
        r#"use wind; ? said 1 Leaves blacken.; ? prompt roll Hag damage; 4; ? said 0 Leaves blacken.; ? hp Wolf 9; ? hp Ogre 49; ? hp Knight 22
         interact; interact; interact; use wind; =3; ? hp Ogre 46; ? hp Knight 19"#,
    );
}

#[test]
fn mana_burn_take_give_restore_and_last() {
    encounter(
        r#"creatures: [(name: "Leech", hp: 20, items: {"Mana": 2}, abilities: ["Burn"]),
            (name: "Witch", hp: 20, items: {"Mana": 3})],
        abilities: [(name: "Burn", kind: Magic, target: Enemy, unavoidable: true,
            costs: {"Mana": 1}, does: [Take("Mana", "1d6"), OnSelf([Give("Ash", "last"),
            Restore("Mana", 5)]), Damage("last + Ash + target.Mana")])],
        items: [(name: "Mana", kind: Resource),
            (name: "Ash", kind: Resource)],
        sides: [(name: "A", members: ["Leech"]),
            (name: "B", unaware: true, members: ["Witch"])],"#,
    )
    .play(
        r#"use burn witch; 20; ? prompt roll Leech amount; 5; ? items Witch Mana=0; ? items Leech Ash=3; ? items Leech Mana=2; ? hp Witch 12"#,
    );
}

#[test]
fn dread_each_target_saves_and_each_duration_is_rolled_apart() {
    encounter(
        r#"creatures: [(name: "Wraith", hp: 20, abilities: ["Dread"]),
            (name: "Monk", hp: 9, stats: {"Will": 4}, bonus: (ability: 9)),
            (name: "Golem", hp: 9, immune: ["Fear"])],
        abilities: [(name: "Dread", kind: Magic, target: AllEnemies, unavoidable: true,
            does: [If(Fails(Target, "Will"), [Apply("Fear", "1d4 - 1")])])],
        effects: [(name: "Fear", disadvantage: [Attack])],
        sides: [(name: "A", members: ["Wraith"]),
            (name: "B", unaware: true, members: [(creature: "Monk", count: 3), "Golem"])],"#,
    )
    .play(
        r#"use dread; 20; ? prompt roll Monk1 check; 7; ? prompt roll Monk2 check; 6; ? prompt roll Wraith amount; 4
         ? prompt roll Monk3 check; -; 1; ? prompt roll Golem check; -; ? prompt turn Monk1
         ? effects Monk1; ? effects Monk2 Fear=3; ? effects Monk3; ? effects Golem"#,
    );
}

#[test]
fn leech_seed_an_effects_author_is_its_placer_and_its_user_the_bearer() {
    encounter(
        r#"creatures: [(name: "Dryad", hp: 20, stats: {"Wisdom": 2}, abilities: ["Seed"])],
        abilities: [(name: "Seed", kind: Domain, target: Enemy, check: false,
            does: [Apply("Seed")])],
        effects: [(name: "Seed", each_turn: [Drain("1d4 + placer.Wisdom + max_hp / 60")])],
        sides: [(name: "A", members: [(creature: "Dryad", hp: 5)]),
            (name: "B", unaware: true, members: [(creature: "Ogre",
             effects: {"Stoneskin": None})])],"#,
    )
    .play(
        r#"use seed ogre; ? prompt roll Ogre damage; 3; ? hp Ogre 54; ? hp Dryad 11; interact
         effect Seed ogre; interact; 3; ? hp Ogre 50; ? hp Dryad 11"#,
    );
}

#[test]
fn bleeding_stacks_add_up_count_in_bonuses_and_stats_and_end_together() {
    encounter(
        r#"creatures: [(name: "Ripper", hp: 20, abilities: ["Rend"])],
        abilities: [(name: "Rend", kind: Racial, target: Enemy, check: false,
            does: [Apply("Bleeding", 2), Apply("Bleeding", 1), Damage("target.Bleeding")])],
        effects: [(name: "Bleeding", stacks: 3, bonus: (damage: -1), stats: {"Pain": 2},
            each_turn: [Damage("stacks * 10")])],
        sides: [(name: "A", members: ["Ripper"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"use rend ogre; ? stacks Ogre Bleeding 2; ? effects Ogre Bleeding=2; ? hp Ogre 38; ? stats Ogre Pain=4; attack ripper; +; pass; ? hp Ripper 12
         effect Bleeding 1 ogre; effect Bleeding 1 ogre; ? stacks Ogre Bleeding 3; interact; ? hp Ogre 8; interact; ? effects Ogre"#,
    );
}
