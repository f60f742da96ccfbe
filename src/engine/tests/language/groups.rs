//! Ways to say whom.

use crate::testing::encounter;

#[test]
fn the_weakest_the_undead_and_a_random_one() {
    encounter(
        r#"creatures: [(name: "Priest", hp: 20, abilities: ["Pity", "Sun", "Spark"]),
        (name: "Ghoul", hp: 30, tags: ["undead"])],
        abilities: [(name: "Pity", kind: Domain, target: Least(AllAllies, "target.hp"),
        check: false, does: [Heal(2)]),
        (name: "Sun", kind: Domain, target: Those(AllEnemies, Is(Target, "undead")),
        check: false, unavoidable: true, does: [Damage(5)]),
        (name: "Spark", kind: Magic, target: Self, check: false,
        does: [To(Random(AllEnemies), [Damage(1)])])],
        sides: [(name: "A", members: ["Priest", (creature: "Wolf", hp: 3)]), (name: "B",
        unaware: true, members: ["Ghoul", "Ogre"])],"#,
    )
    .play(
        "as priest use pity; ? hp Wolf 5; as priest use sun; ? hp Ghoul 25; ? hp Ogre 60
        use spark; ? prompt roll Priest pick; ! 3 -> CannotShow; 2; ? hp Ogre 59
        ? hp Ghoul 25",
    );
}

#[test]
fn wheel_of_fortune_a_table() {
    encounter(
        r#"creatures: [(name: "Gambler", hp: 20, abilities: ["Wheel"])],
        abilities: [(name: "Wheel", kind: Domain, target: Self, check: false,
        does: [Roll("1d6", {"1": [Damage(10)], "4-5": [To(AllAllies, [Heal(3)])],
        "6": [Times(2, [To(AllEnemies, [Damage(2)])])]})])],
        sides: [(name: "A", members: ["Gambler"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "use wheel; ? prompt roll Gambler amount; 1; ? hp Gambler 10; interact; use wheel; 3
        ? hp Gambler 10; interact
        use wheel; 5; ? hp Gambler 13; interact; use wheel; 6; ? hp Ogre 56",
    );
}

#[test]
fn each_repetition_rolls_anew_and_the_members_of_a_group_share_a_roll() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Hail", kind: Magic, target: Self, check: false,
        does: [Times(2, [To(AllEnemies, [Damage("1d6 + nth")])])])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: [(creature: "Ogre", count: 2)])],"#,
    )
    .play("use hail; 3; ? hp Ogre1 56; ? hp Ogre2 55; 1; ? hp Ogre1 54; ? hp Ogre2 52");
}

#[test]
fn a_use_on_a_group_that_is_empty_is_refused() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Rouse", kind: Magic, target: Fallen(AllAllies),
        check: false, does: [Raise(5)])])],
        sides: [(name: "A", members: ["Adept", "Wolf"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play("! use rouse -> NobodyThere; damage 9 wolf; use rouse; ? hp Wolf 5");
}

#[test]
fn what_would_never_end_is_refused_by_name() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Forever", kind: Magic, target: Self, check: false,
        does: [Times(999999, [Times(999999, [Cure("Stun")])])])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play("! use forever -> Endless; ? prompt turn Adept");
}

#[test]
fn the_user_chooses_a_corpse_and_what_rises_outlives_the_user() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [
            (name: "Rise", kind: Magic, target: Chosen(Fallen(AllEnemies)), check: false,
             does: [Spawn("Spirit", "target.max_hp / 2")])])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Wolf", "Ogre", "Hawk"])],"#,
    )
    .play(
        "damage 99 wolf ogre; ! use rise hawk -> PicksItsOwnTargets; use rise
        ? prompt roll Adept choice; 2; ? hp Spirit 30; ? prompt turn Spirit
        damage 30 adept; ? status Spirit standing",
    );
}

#[test]
fn a_choice_of_lists_holds_for_all_targets_and_one_effect_is_chosen() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [
            (name: "Bolt", kind: Magic, target: AllEnemies, check: false,
             does: [Choose({"Fire": [Damage(3)], "Frost": [Damage(5)]})]),
            (name: "Filch", kind: Magic, target: Enemy, check: false,
             does: [Move(OneHelpful, Self)])])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: [(creature: "Ogre", count: 2)])],"#,
    )
    .play(
        "as adept use bolt; 2; ? hp Ogre1 55; ? hp Ogre2 55; effect Might ogre1
        effect Stoneskin ogre1; use filch ogre1; 1; ? effects Adept Might=-; ? effects Ogre1 Stoneskin=-",
    );
}
