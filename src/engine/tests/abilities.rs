//! Section 6 of the rules: abilities and items.

use crate::testing::ambush;

#[test]
fn one_fireball_one_check_one_damage_roll_an_answer_from_each_and_no_counterattack() {
    ambush(r#"Mage vs (creature: "Wolf", count: 3)"#).play(
        "use fireball; 12; ? prompt react Wolf1; dodge; +
         ? prompt react Wolf2; dodge; -; ? prompt roll Mage damage; 7; ? prompt react Wolf3
         pass
         ? hp Wolf1 9; ? hp Wolf2 2; ? hp Wolf3 2",
    );
}

#[test]
fn an_item_is_an_action_and_runs_out() {
    ambush("Mage vs Ogre")
        .play("! drink bomb -> NotAPotion; use bomb ogre; ? hp Ogre 54; interact; ! use bomb ogre -> NoneLeft");
}

#[test]
fn a_failed_check_still_spends_the_use_and_starts_the_cooldown() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, abilities: ["Zap"])], abilities: [
            (name: "Zap", kind: Magic, target: Enemy, uses: 2, cooldown: 1,
            does: [Damage(5)])]"#;
    ambush("Ace vs Ogre").with(fields).play(
        "use zap ogre; -; ? hp Ogre 60; interact; ! use zap ogre -> CoolingDown; interact
         interact
         use zap ogre; -; interact; interact; interact; ! use zap ogre -> NoUsesLeft",
    );
}

#[test]
fn only_ones_own_abilities_can_be_used() {
    ambush("Knight vs Ogre").play("! use fireball -> NotTheirs; ! use bomb ogre -> NoneLeft");
}

#[test]
fn an_enemy_is_anyone_standing_but_the_user() {
    ambush("Mage, Wolf vs Ogre, Hawk").play(
        "damage 6 hawk; ! use blight mage -> NotOneself; ! use blight hawk -> NotStanding
         ! use blight wolf ogre -> TooManyTargets; use blight wolf; +
         ? effects Wolf Poison=2",
    );
}

#[test]
fn all_enemies_are_those_standing_on_every_other_side() {
    ambush("Mage, Hawk vs Ogre vs Wolf").play(
        "join knight B; ! use fireball wolf -> PicksItsOwnTargets; use fireball; +; 5
         ? prompt react Wolf; pass
         ? hp Ogre 55; ? hp Wolf 4; ? hp Hawk 6; ? hp Knight 30",
    );
}

#[test]
fn all_allies_include_the_user_and_the_fallen_and_share_one_roll() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, abilities: ["Hymn"])],
            abilities: [(name: "Hymn",
            kind: Domain, target: AllAllies, does: [Apply("Might"), Heal("1d4"),
            Apply("Stoneskin")])]"#;
    ambush(r#"(creature: "Ace", hp: 1), Wolf vs (creature: "Ogre", hp: 1)"#).with(fields).play(
        "damage 9 wolf; use hymn; *; 2; ? hp Ace 5; ? hp Wolf 4; ? hp Ogre 1
         ? effects Ace Might=- Stoneskin=-; ? effects Wolf Stoneskin=-",
    );
}

#[test]
fn an_effect_lands_in_full_at_any_power() {
    let fields = r#"
        rules: (table: [(from: 15, name: "Full", power: 100),
            (from: 5, name: "Weak", power: 25),
            (name: "None", power: 0)])"#;
    ambush("Mage vs Wolf")
        .with(fields)
        .play("use blight wolf; 5; ? effects Wolf Poison=2; ? hp Wolf 7");
}
