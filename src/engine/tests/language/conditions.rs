//! Conditions and requirements.

use crate::testing::encounter;

#[test]
fn sunbeam_ask_chance_any_and_not_judged_no_further_than_needed() {
    encounter(
        r#"creatures: [(name: "Druid", hp: 20, abilities: ["Sunbeam"])],
        abilities: [(name: "Sunbeam", kind: Domain, target: Enemy, check: false,
            does: [If([Not(Has(Target, "Stoneskin")), Any([Ask("Is it in sunlight?"),
            Chance(30)])], [Damage(10)], [Damage(6)])])],
        sides: [(name: "A", members: ["Druid"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        r#"! yes -> WrongPrompt; use sunbeam ogre; ? prompt ask Druid; ! 5 -> WrongPrompt; yes; ? hp Ogre 50; interact
         use sunbeam ogre; no; ? prompt roll Druid chance; ! 101 -> CannotShow; 30; ? hp Ogre 40; interact
         use sunbeam ogre; no; 31; ? hp Ogre 34; interact; use sunbeam ogre; no; +; ? hp Ogre 24; interact
         effect Stoneskin ogre; use sunbeam ogre; ? hp Ogre 23; ? prompt turn Ogre"#,
    );
}

#[test]
fn execute_a_requirement_refuses_the_use_and_spends_nothing() {
    encounter(
        r#"creatures: [(name: "Headsman", hp: 20, abilities: ["Execute"])],
        abilities: [(name: "Execute", kind: Domain, target: Enemy, uses: 1, check: false,
            only_if: Below(Target, 25), does: [Damage("target.hp")])],
        sides: [(name: "A", members: ["Headsman"]),
            (name: "B", unaware: true, members: [(creature: "Ogre", hp: 16), "Wolf"])],"#,
    )
    .play(
        r#"! use execute ogre -> RequirementUnmet; damage 1 ogre; use execute ogre; ? status Ogre down"#,
    );
}

#[test]
fn turn_undead_a_requirement_leaves_targets_out() {
    encounter(
        r#"creatures: [(name: "Cleric", hp: 20, abilities: ["Turning"]),
            (name: "Ghoul", hp: 5, forbids: [Dodge], tags: ["undead"])],
        abilities: [(name: "Turning", kind: Domain, target: AllEnemies, check: false,
            only_if: Is(Target, "undead"), does: [Damage(5)])],
        sides: [(name: "A", members: ["Cleric"]),
            (name: "B", unaware: true, members: ["Wolf", "Ghoul"])],"#,
    )
    .play(
        r#"use turning; ? status Ghoul down; ? hp Wolf 9; ? prompt turn Wolf; interact; ! use turning -> RequirementUnmet"#,
    );
}

#[test]
fn spell_mirror_offered_only_against_magic_which_it_sends_back() {
    encounter(
        r#"creatures: [(name: "Djinn", hp: 20, abilities: ["Mirror"])],
        abilities: [(name: "Mirror", kind: Magic, out_of_turn: true, only_if: By(Magic),
            target: Enemy, does: [Redirect])],
        sides: [(name: "A", members: ["Wolf", "Mage"]),
            (name: "B", unaware: true, members: ["Djinn"])],"#,
    )
    .play(
        r#"attack djinn; +; ? options dodge pass; ! use mirror -> RequirementUnmet; pass; use fireball; +; ? options dodge use pass; use mirror; +
         ? prompt roll Mage damage; 5; ? hp Mage 9; ? hp Djinn 16"#,
    );
}

#[test]
fn holy_water_an_item_with_a_requirement_a_check_with_advantage_and_by_item() {
    encounter(
        r#"creatures: [(name: "Sexton", hp: 20, advantage: [Ability], forbids: [Domain, Racial],
            abilities: ["Mend", "Rage"], items: {"Holy water": 1}),
            (name: "Ghoul", hp: 20, forbids: [Dodge], tags: ["undead"], abilities: ["Hiss"])],
        abilities: [(name: "Hiss", kind: Racial, on: Hurt, target: Self, does: [If(By(Item),
            [Say("It steams.")], [Say("It laughs.")])])],
        items: [(name: "Holy water", target: Enemy, check: true, only_if: Is(Target, "undead"),
            does: [Damage(6)])],
        sides: [(name: "A", members: ["Sexton"]),
            (name: "B", unaware: true, members: ["Ghoul", "Wolf"])],"#,
    )
    .play(
        r#"! use mend -> Forbidden; ! use rage -> Forbidden; ! use holywater wolf -> RequirementUnmet; use holywater ghoul; ? keep best; 11; ? hp Ghoul 14; ? said 1 It steams.; ? said 0 It laughs."#,
    );
}

#[test]
fn under_leaves_out_the_percent_itself_and_a_critical_is_what_the_table_says() {
    let adept = || {
        encounter(
            r#"creatures: [(name: "Adept", hp: 30, weapons: [(name: "Staff", damage: 0,
                    on_hit: [If(Under(Target, 50), [OnSelf([Lose(1)])]), If(Critical, [OnSelf([Lose(2)])])])],
                    triggers: [(on: Hits, only_if: Critical, target: Self, does: [Lose(4)])]),
                (name: "Dummy", hp: 40, forbids: [Dodge])],
            rules: (table: [(from: 18, name: "Great", power: 150), (from: 11, name: "Good", power: 100),
                (name: "Bad", power: 0)]),
            sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Dummy"])],"#,
        )
    };
    adept().play("set dummy hp 20; attack dummy; 17; ? hp Adept 30");
    adept().play("set dummy hp 19; attack dummy; 17; ? hp Adept 29");
    adept().play("attack dummy; 18; ? hp Adept 24");
}

#[test]
fn a_shield_bash_needs_a_shield() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, abilities: [(name: "Bash", kind: Technique, target: Enemy,
            check: false, only_if: HasShield(Self), does: [Damage(3)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play("! use bash ogre -> RequirementUnmet; set adept shield yes; use bash ogre; ? hp Ogre 57");
}
