//! Traits that hold only sometimes, for others, or for one attack or use.

use crate::testing::encounter;

#[test]
fn the_log_names_what_has_gone_into_a_roll_and_a_wound() {
    let session = encounter(
        r#"creatures: [(name: "Adept", hp: 30, bonus: (attack: 1), abilities: ["Pack"],
                weapons: [(name: "Staff", damage: 4)]),
            (name: "Herald", hp: 9, abilities: ["Banner"]),
            (name: "Dummy", hp: 50, forbids: [Dodge], effects: {"Prone": None})],
        abilities: [(name: "Pack", kind: Racial, bonus: (attack: "allies * 2", damage: 3)),
            (name: "Banner", kind: Domain, aura: AllAllies, bonus: (all: 1))],
        effects: [(name: "Prone", bonus: (armor: -1), against: (advantage: [Attack]))],
        sides: [(name: "A", members: ["Adept", "Herald"]),
            (name: "B", unaware: true, members: ["Dummy"])],"#,
    )
    .play("attack dummy; 12; ? hp Dummy 42");
    let news = session.news(crate::Lang::En);
    for line in [
        "Adept, attack: Pack +2, Banner +1, Prone (advantage).",
        "Adept, damage: Pack +3.",
        "Dummy, armour: Prone -1.",
    ] {
        assert!(news.iter().any(|it| it == line), "{line} in {news:#?}");
    }
}

#[test]
fn orc_rage_a_passive_that_holds_only_sometimes_and_changes_damage() {
    encounter(
        r#"creatures: [(name: "Orc", hp: 20, forbids: [Dodge], weapons: [(name: "Axe",
        damage: 7)], abilities: ["Fury"])],
        abilities: [(name: "Fury", kind: Racial, while: Below(Self, 50), bonus: (armor: 1),
        triggers: [(on: Dealing, only_if: By(Weapon), does: [Change("amount * 150%")])])],
        sides: [(name: "A", members: ["Orc"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "! use fury -> FiresByItself; attack ogre; +; ? hp Ogre 53; attack orc; +
        ? hp Orc 10; attack ogre; +; ? hp Ogre 43; attack orc; +; ? hp Orc 1",
    );
}

#[test]
fn pack_a_bonus_that_is_a_formula_and_counts_allies() {
    encounter(
        r#"creatures: [(name: "Jackal", hp: 9, weapons: [(name: "Bite", damage: 2)],
        abilities: [(name: "Pack", kind: Racial, bonus: (damage: "allies(Jackal)"))])],
        sides: [(name: "A", members: [(creature: "Jackal", count: 3, together: false),
        "Wolf"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play("attack ogre; +; ? hp Ogre 56; damage 9 jackal3; attack ogre; +; ? hp Ogre 53");
}

#[test]
fn banner_an_aura_follows_its_owner_and_two_count_once() {
    encounter(
        r#"creatures: [(name: "Herald", hp: 10, abilities: [(name: "Banner", kind: Domain,
        aura: AllAllies, bonus: (damage: 2))])],
        sides: [(name: "A", members: ["Wolf", (creature: "Herald", count: 2)]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "as wolf attack ogre; +; ? hp Ogre 54; damage 10 herald1 herald2; as wolf attack ogre
        +; ? hp Ogre 50
        heal 5 herald1; as wolf attack ogre; +; ? hp Ogre 44; side B herald1
        as wolf attack ogre; +; ? hp Ogre 40",
    );
}

#[test]
fn hatred_while_speaks_of_the_other_party() {
    encounter(
        r#"creatures: [(name: "Slayer", hp: 20, weapons: [(name: "Blade", damage: 3)],
        abilities: [(name: "Hatred", kind: Racial, while: Is(Other, "undead"),
        bonus: (damage: 4), advantage: [Attack])]),
        (name: "Ghoul", hp: 30, forbids: [Dodge], tags: ["undead"])],
        sides: [(name: "A", members: ["Slayer"]), (name: "B",
        unaware: true, members: ["Ghoul", "Ogre"])],"#,
    )
    .play(
        "as slayer attack ghoul; ? keep best; +; ? hp Ghoul 23; as slayer attack ogre
        ? keep none; +; ? hp Ogre 57",
    );
}

#[test]
fn aloft_and_prone_a_weapons_tag_and_traits_for_whoever_attacks() {
    encounter(
        r#"creatures: [(name: "Archer", hp: 20, weapons: [(name: "Knife", damage: 2),
        (name: "Bow", damage: 5, two_handed: true, tags: ["ranged"])])],
        effects: [(name: "Aloft", while: Not(By("ranged")), untargetable: true),
        (name: "Prone", against: (advantage: [Attack]))],
        sides: [(name: "A", members: ["Archer"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "effect Aloft ogre; ! attack ogre knife -> Untargetable; attack ogre bow; ? keep none
        +; ? hp Ogre 55
        interact; cure aloft ogre; effect Prone ogre; attack ogre knife; ? keep best",
    );
}

#[test]
fn power_blow_a_used_abilitys_traits_count_for_that_use_alone() {
    encounter(
        r#"creatures: [(name: "Brute", hp: 20, weapons: [(name: "Maul", damage: 4)],
        abilities: ["Power blow"])],
        abilities: [(name: "Power blow", kind: Technique, target: Enemy, bonus: (attack: -2,
        damage: 5), does: [Strike])],
        sides: [(name: "A", members: ["Brute"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "use powerblow ogre; 12; ? hp Ogre 60; interact; use powerblow ogre; 13; ? hp Ogre 51
        interact; attack ogre; 11; ? hp Ogre 47",
    );
}

#[test]
fn reaping_a_used_abilitys_trigger_hears_that_use_alone() {
    encounter(
        r#"creatures: [(name: "Reaper", hp: 20, weapons: [(name: "Scythe", damage: 9)],
        items: {"Soul": 0}, abilities: ["Reap"]), (name: "Rat", hp: 9, forbids: [Dodge])],
        abilities: [(name: "Reap", kind: Domain, target: Enemy, check: false, does: [Kill],
        triggers: [(on: Kills, does: [Give("Soul", 1)])])],
        items: [(name: "Soul", kind: Resource)],
        sides: [(name: "A", members: ["Reaper"]), (name: "B",
        unaware: true, members: ["Ogre", (creature: "Rat", count: 2)])],"#,
    )
    .play(
        "as reaper attack rat1; +; ? status Rat1 down; ? items Reaper Soul=0; use reap rat2
        ? status Rat2 down; ? items Reaper Soul=1",
    );
}

#[test]
fn amulet_an_item_works_from_the_bag_before_the_hit() {
    encounter(
        r#"creatures: [(name: "Witch", hp: 20, abilities: [(name: "Bolt", kind: Magic,
        target: Enemy, check: false, does: [Damage(6)])]),
        (name: "Squire", hp: 20, forbids: [Dodge], items: {"Amulet": 1})],
        items: [(name: "Amulet", triggers: [(on: Attacked, only_if: By(Magic), uses: 1,
        target: Other, does: [Redirect])])],
        sides: [(name: "A", members: ["Witch"]), (name: "B",
        unaware: true, members: ["Squire"])],"#,
    )
    .play(
        "use bolt squire; ? hp Witch 14; ? hp Squire 20; ? items Squire Amulet=1
        ! use amulet -> FiresByItself; interact; use bolt squire; ? hp Squire 14",
    );
}

#[test]
fn a_weapon_pierces_armour_and_leaves_its_target_no_counterattack() {
    encounter(
        r#"creatures: [(name: "Archer", hp: 20, weapons: [(name: "Bow",
        damage: 8, bonus: (pierce: 3), on_target: (forbids: [Counter]))])],
        sides: [(name: "A", members: ["Archer"]), (name: "B",
        unaware: true, members: ["Wolf", "Ogre"])],"#,
    )
    .play(
        "effect Stoneskin ogre; as archer attack ogre; +; ? hp Ogre 54; attack wolf; +; dodge
        +; ? prompt turn Wolf",
    );
}

#[test]
fn a_guards_own_traits_last_until_the_hit_has_landed() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Cover",
        kind: Domain, out_of_turn: true, guards: true, check: false,
        target: Self, bonus: (armor: 6), does: [Redirect])])],
        sides: [(name: "A", members: ["Ogre"]), (name: "B", unaware: true, members: ["Wolf",
        "Adept"])],"#,
    )
    .play(
        "attack wolf; +; as adept use cover; ? hp Adept 26; ? hp Wolf 9; as ogre attack adept; +
        ? hp Adept 16",
    );
}

#[test]
fn a_summon_fights_for_whoever_has_charmed_its_owner() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Beguile", kind: Magic, target: Enemy,
        check: false, unavoidable: true, does: [Apply("Thrall", 5)]), (name: "Mend all",
        kind: Magic, target: AllAllies, check: false, does: [Heal(1)])])],
        effects: [(name: "Thrall", charms: true)],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Mage",
        "Ogre"])],"#,
    )
    .play(
        "use beguile mage; use call; interact; damage 2 spirit; as adept use mendall
        ? hp Spirit 4
        cure thrall mage; as adept use mendall; ? hp Spirit 4",
    );
}
