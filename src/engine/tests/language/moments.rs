//! Triggers that hear others, and those that alter what is pending.

use crate::testing::encounter;

#[test]
fn blood_link_an_effect_hears_its_placers_moment() {
    encounter(
        r#"creatures: [(name: "Vampire", hp: 30, forbids: [Dodge], abilities: [(name: "Bind",
        kind: Magic, target: Enemy, check: false, does: [Apply("Link", 3)])])],
        effects: [(name: "Link", triggers: [(on: Taking, whose: Placer,
        does: [Damage("amount / 2"), Change("amount / 2")])])],
        sides: [(name: "A", members: ["Vampire"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "use bind ogre; attack vampire; +; ? hp Vampire 25; ? hp Ogre 55; damage 4 vampire
        ? hp Vampire 21; ? hp Ogre 55",
    );
}

#[test]
fn rot_and_dwarf_blood_healing_and_a_duration_are_changed() {
    encounter(
        r#"creatures: [(name: "Healer", hp: 20, abilities: [(name: "Touch", kind: Domain,
        target: Ally, check: false, does: [Heal(9)])]),
        (name: "Dwarf", hp: 30, forbids: [Dodge],
        triggers: [(on: Gaining, only_if: Gets("Poison"), does: [Change("amount - 1")])])],
        effects: [(name: "Rot", triggers: [(on: Healing, does: [Change("amount / 2")])])],
        sides: [(name: "A", members: ["Healer", (creature: "Dwarf", hp: 10)]), (name: "B",
        unaware: true, members: ["Rogue"])],"#,
    )
    .play(
        "effect Rot dwarf; as healer use touch dwarf; ? hp Dwarf 14; heal 2 dwarf
        ? hp Dwarf 16; as rogue attack dwarf needle; +; ? effects Dwarf Rot=- Poison=1",
    );
}

#[test]
fn phoenix_feather_a_fall_is_cancelled_once() {
    encounter(
        r#"creatures: [(name: "Page", hp: 8, forbids: [Dodge], items: {"Feather": 1})],
        items: [(name: "Feather", triggers: [(on: Falling, does: [Cancel, Heal(5),
        Take("Feather", 1)])])],
        sides: [(name: "B", members: ["Ogre"]), (name: "A", unaware: true, members: ["Page",
        "Wolf"])],"#,
    )
    .play("attack page; +; ? hp Page 6; ? items Page Feather=0; damage 9 page; ? status Page down");
}

#[test]
fn luck_a_friends_failed_roll_may_be_rolled_again() {
    encounter(
        r#"creatures: [(name: "Fox", hp: 20, weapons: [(name: "Claw", damage: 1)],
        abilities: ["Luck"])],
        abilities: [(name: "Luck", kind: Domain, on: Rolling,
        whose: AllAllies, only_if: Failed, may: true, uses: 1, target: Self, does: [Reroll])],
        sides: [(name: "A", members: ["Wolf", "Fox"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "attack ogre; 3; ? prompt ask Fox; no; ? prompt turn Fox; interact; attack fox; 3
        ? prompt turn Wolf
        attack ogre; 4; yes; ? prompt roll Wolf attack; 15; ? hp Ogre 56; attack ogre; 2
        ? prompt turn Ogre",
    );
}

#[test]
fn riposte_and_the_tide_a_miss_and_the_end_of_a_round() {
    encounter(
        r#"creatures: [(name: "Fencer", hp: 20, triggers: [(on: Missed, target: Other,
        does: [Damage(3)]), (on: RoundEnd, target: Others(Everyone), does: [Damage(1)])])],
        sides: [(name: "B", members: ["Ogre"]), (name: "A",
        unaware: true, members: ["Fencer", "Wolf"])],"#,
    )
    .play(
        "attack fencer; -; ? hp Ogre 57; interact; ? hp Wolf 9; interact; ? round 2
        ? hp Ogre 56; ? hp Wolf 8; ? hp Fencer 20",
    );
}

#[test]
fn a_counterspell_cancels_a_use_that_has_been_paid_for() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Hush", kind: Magic, on: Using,
        whose: AllEnemies, only_if: By(Magic), uses: 1, target: Self, does: [Cancel])])],
        sides: [(name: "A", members: ["Mage"]), (name: "B",
        unaware: true, members: ["Adept"])],"#,
    )
    .play(
        "use fireball; ? says comes to nothing; ? prompt turn Adept; interact; use fireball
        ? prompt roll Mage ability",
    );
}

#[test]
fn each_trigger_sees_the_amount_that_the_last_left_and_the_log_tells_of_both() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], triggers: [(on: Taking, does: [Change("amount - 4")]), (on: Taking,
        does: [Change("amount / 2")])], abilities: [])],
        sides: [(name: "A", members: ["Ogre"]), (name: "B",
        unaware: true, members: ["Adept"])],"#,
    )
    .play(
        "attack adept; +; ? hp Adept 27; ? says from 10 to 6; ? says from 6 to 3
        damage 8 adept; ? hp Adept 19",
    );
}

#[test]
fn a_changed_roll_is_read_from_the_table_again() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], triggers: [(on: Rolling, only_if: [For(Attack), Failed], may: true,
        does: [Change("amount + 1d4")])], abilities: [])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "attack ogre; 9; ? prompt ask Adept; yes; 2; ? hp Ogre 57; interact; attack ogre; -
        yes; 1; ? hp Ogre 54
        interact; attack ogre; 1; yes; 4; ? hp Ogre 54",
    );
}

#[test]
fn what_a_trigger_sets_off_before_the_fact_waits_for_the_blow() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], triggers: [(on: Taking, only_if: By(Weapon), target: Other,
        does: [Damage(1)])], abilities: []), (name: "Brute", hp: 20, weapons: [(name: "Club",
        damage: 10)], triggers: [(on: Hurt, target: Other, does: [Damage("target.hp")])])],
        sides: [(name: "A", members: ["Brute"]), (name: "B",
        unaware: true, members: ["Adept", "Wolf"])],"#,
    )
    .play("attack adept; +; ? hp Brute 19; ? says 30 → 20; ? says 20 → 0");
}

#[test]
fn a_blocked_charge_stuns_the_boar() {
    encounter(
        r#"creatures: [(name: "Boar", hp: 20, weapons: [(name: "Tusks", damage: 4,
        triggers: [(on: Blocked, does: [Apply("Stun", 1)])])])],
        sides: [(name: "A", members: ["Boar"]), (name: "B",
        unaware: true, members: ["Knight"])],"#,
    )
    .play("attack knight; +; block; +; ? effects Boar Stun=1");
}

#[test]
fn three_stacks_freeze_and_a_broken_barrier_bursts() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Frost", kind: Magic, target: Enemy,
        check: false, unavoidable: true, does: [Apply("Chill")]), (name: "Shell",
        kind: Magic, target: Self, check: false, does: [Apply("Ice")])])],
        effects: [(name: "Chill", stacks: 3, triggers: [(on: Gained, only_if: [Gets("Chill"),
        "stacks = 3"], does: [Apply("Stun", 1), Cure("Chill")])]), (name: "Ice",
        absorb: "1d4 + 2", on_break: [To(AllEnemies, [Damage(7)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "as adept use frost ogre; as adept use frost ogre; ? effects Ogre Chill=-
        as adept use frost ogre; ? effects Ogre Stun=1
        as adept use shell; ? prompt roll Adept amount; 4; as ogre attack adept; +
        ? hp Adept 26; ? hp Ogre 53",
    );
}

#[test]
fn a_face_is_replaced_an_area_is_told_apart_and_a_spell_is_copied() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [
            (name: "Omen", kind: Domain, on: Rolling, whose: AllEnemies, only_if: For(Attack),
             target: Self, does: [SetDie(3)]),
            (name: "Hide", kind: Racial, on: Attacked, only_if: By(Area), target: Self, does: [Cancel]),
            (name: "Echo", kind: Magic, target: Enemy, check: false, unavoidable: true,
             does: [Mimic])])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Mage"])],"#,
    )
    .play(
        "as mage attack adept; 20; ? hp Adept 30; interact; use fireball; +; ? hp Adept 30
        use echo mage; ? prompt roll Adept ability; +; pass; 5; ? hp Mage 9",
    );
}
