//! Abilities that take over someone else's hit or spell, or that come with a weapon.

use crate::testing::{Setup, encounter};

/// The order is the Adept, the Wolf and the Mage.
fn adept_with(fields: &str) -> Setup {
    encounter(&format!(
        r#"creatures: [(name: "Adept", hp: 30, {fields})],
        effects: [(name: "Glow", absorb: "value")],
        sides: [(name: "A", members: ["Adept", "Wolf"]), (name: "B", unaware: true, members: ["Mage"])],"#
    ))
}

#[test]
fn whoever_intercepts_a_hit_may_still_block_it() {
    let guard = || {
        adept_with(
            r#"shield: true, abilities: [(name: "Cover", kind: Domain, out_of_turn: true, guards: true,
                check: false, target: Self, does: [Intercept])]"#,
        )
    };
    let start = "skip; skip; attack wolf; +; as adept use cover; ? prompt react Adept";
    guard().play(&format!("{start}; block; +; ? hp Adept 30; ? round 2"));
    guard().play(&format!("{start}; pass; ? hp Adept 28"));
}

#[test]
fn the_latest_ability_alone_is_locked() {
    adept_with(
        r#"forbids: [Dodge], abilities: [(name: "Seal", kind: Magic, target: Enemy, check: false,
            unavoidable: true, does: [Lock(Latest, 2)])]"#,
    )
    .play(
        "use seal mage; skip; use fireball; -; use seal mage; skip
        ! use fireball -> CoolingDown; use call",
    );
}

#[test]
fn a_copy_of_a_friends_spell_asks_for_its_own_target() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, abilities: [
            (name: "Dart", kind: Magic, target: Enemy, check: false, unavoidable: true, does: [Damage(2)]),
            (name: "Echo", kind: Magic, target: Ally, check: false, does: [Mimic])])],
        sides: [(name: "A", members: [(creature: "Adept", name: "Ann"), (creature: "Adept", name: "Bo")]),
            (name: "B", unaware: true, members: ["Mage", "Ogre"])],"#,
    )
    .play("use dart mage; use echo ann; ? prompt roll Bo choice; 2; ? hp Ogre 58; ? hp Ann 30");
}

#[test]
fn a_weapon_gives_its_abilities_to_its_owner() {
    adept_with(
        r#"weapons: [(name: "Bell", damage: 1, abilities: [
            (name: "Toll", kind: Magic, target: Self, check: false, does: [Lose(4)])])]"#,
    )
    .play("use toll; ? hp Adept 26");
}

#[test]
fn turns_barriers_and_helpers_on_their_way_are_counted() {
    let able = |does: &str| {
        adept_with(&format!(
            r#"forbids: [Dodge], abilities: [(name: "Do", kind: Magic, check: false, unavoidable: true, {does})]"#
        ))
    };
    able(r#"target: Enemy, does: [If("target.turns = 0", [OnSelf([Lose(5)])])]"#)
        .play("use do mage; ? hp Adept 25; skip; interact; use do mage; ? hp Adept 25");
    able(r#"target: Self, does: [Times(3, [Remember("min(barrier + 4, 10)"), Apply("Glow")]), Lose("barrier")]"#)
        .play("use do; ? hp Adept 20");
    able(r#"target: Self, does: [Times(3, [If("helpers(Hawk) < 2", [Summon("Hawk")])]), Lose("helpers")]"#)
        .play("use do; ? hp Adept 28");
}

#[test]
fn a_silenced_fighter_has_no_counterspell() {
    let with = |forbids: &str| {
        adept_with(&format!(
            r#"forbids: [{forbids}], abilities: [(name: "Hush", kind: Magic, on: Using,
                whose: AllEnemies, may: true, answers: true, does: [Cancel])]"#
        ))
    };
    with("Domain").play("skip; skip; use fireball; ? prompt ask Adept");
    with("Magic").play("skip; skip; use fireball; ? prompt roll Mage ability");
}

#[test]
fn a_critical_counts_once_in_a_number_that_is_remembered() {
    adept_with(
        r#"abilities: [(name: "Arc", kind: Magic, target: Enemy, unavoidable: true,
            does: [Damage(4), Remember("last + excess"), OnSelf([Damage("value / 2")])])]"#,
    )
    .play("use arc mage; 20; ? hp Adept 26");
}

#[test]
fn a_ban_may_spare_one_weapon_or_one_sort_of_ability() {
    let adept = || {
        adept_with(
            r#"parts: [(while: Not(Any([By("Knife"), By(Area)])), forbids: [Attack, Ability])],
            weapons: [(name: "Spear", damage: 9), (name: "Knife", damage: 1)], abilities: [
                (name: "Nova", kind: Magic, target: AllEnemies, does: [Damage(1)]),
                (name: "Dart", kind: Magic, target: Enemy, does: [Damage(1)])]"#,
        )
    };
    adept().play("! use dart mage -> Forbidden; use nova; ? prompt roll Adept ability");
    adept().play("! attack mage spear -> Forbidden; attack mage; ? prompt roll Adept attack");
}

#[test]
fn a_ban_on_abilities_may_hold_against_some_targets() {
    adept_with(
        r#"parts: [(while: "other.hp > 10", forbids: [Magic])],
        abilities: [(name: "Dart", kind: Magic, target: Enemy, does: [Damage(1)])]"#,
    )
    .play(
        "! use dart mage -> Forbidden; set mage hp 5; use dart mage; ? prompt roll Adept ability",
    );
}

#[test]
fn a_ban_may_hold_for_area_abilities_alone() {
    adept_with(
        r#"parts: [(while: By(Area), forbids: [Ability])], abilities: [
            (name: "Nova", kind: Magic, target: AllEnemies, does: [Damage(1)]),
            (name: "Dart", kind: Magic, target: Enemy, does: [Damage(1)])]"#,
    )
    .play("! use nova -> Forbidden; use dart mage; ? prompt roll Adept ability");
}
