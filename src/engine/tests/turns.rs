//! Section 4 of the rules: Preparation, Action, groups and helpers.

use crate::engine::{FighterId, Input, Refusal, WeaponId};
use crate::testing::{ambush, assert_translated, battle};

#[test]
fn preparation_effects_then_the_countdown_then_one_potion_and_one_must_act() {
    ambush(r#"(creature: "Knight", hp: 10, effects: {"Poison": 2}) vs Wolf"#).play(
        "? phase preparation; ? hp Knight 8; ? effects Knight Poison=1
         drink salve; ? prompt roll Knight healing; ! 9 -> CannotShow; 5; ? hp Knight 13
         ? items Knight Salve=1
         ? phase action; ! drink salve -> PotionTimeOver; ! pass -> MustAct; use salve; 2; ? hp Knight 15
         ? items Knight Salve=0
         pass; ? phase action; interact; ? hp Knight 13; ? effects Knight Poison=0
         ! drink salve -> NoneLeft
         interact; ? effects Knight; interact; ? hp Knight 13",
    );
}

#[test]
fn poison_comes_before_the_potion() {
    ambush(r#"(creature: "Knight", hp: 2, effects: {"Poison": 3}), Mage vs Wolf"#)
        .play("? status Knight down; ? effects Knight; ? prompt turn Mage");
}

#[test]
fn two_weapons_are_two_attacks_a_two_handed_weapon_stands_alone() {
    ambush("Rogue vs Wolf, Ogre").play(
        "attack wolf; +; ? prompt react Wolf; pass; ? hp Wolf 6; ? prompt second Rogue
         ! attack ogre dagger -> SameWeapon; ! attack ogre bow -> TwoHanded
         attack ogre; +; ? hp Ogre 59
         ? effects Ogre Poison=2; ? prompt turn Wolf
         interact; ? hp Ogre 57; ? effects Ogre Poison=1; interact
         attack ogre bow; +; ? hp Ogre 52; ? prompt turn Wolf; interact; interact
         attack ogre; -; ? prompt second Rogue; pass; ? prompt turn Wolf",
    );
}

#[test]
fn a_pet_rolls_no_initiative_follows_its_owner_and_outlives_it() {
    battle(r#"(creature: "Hunter", hp: 5) vs Ogre"#).play(
        "15; ? prompt roll Ogre initiative; 3; ? order Hunter Ogre
         interact; ? prompt turn Hawk; ? phase preparation; attack ogre; +; ? hp Ogre 59
         attack hunter; +; pass; ? status Hunter down; ? round 2; ? prompt turn Hawk",
    );
}

#[test]
fn a_summon_starts_next_round_and_stays_its_number_of_actions() {
    ambush("Mage vs Ogre").play(
        "use call; ? status Spirit waiting; ? prompt turn Ogre; ! attack spirit -> NotStanding; interact
         interact; ? prompt turn Spirit; interact; interact
         interact; ? prompt turn Spirit; interact; ? status Spirit left",
    );
}

#[test]
fn a_summon_goes_with_its_summoner_and_the_fight_ends() {
    ambush(r#"(creature: "Mage", hp: 3) vs Ogre"#).play(
        "use call; attack mage; +; pass; ? status Spirit left; ? prompt over; ? phase over
         ? winner B; ! interact -> WrongPrompt",
    );
}

#[test]
fn a_group_goes_on_without_its_first_member() {
    ambush(r#"Ogre vs (creature: "Wolf", count: 3)"#)
        .play("attack wolf1; +; pass; ? prompt turn Wolf2; interact; ? prompt turn Wolf3");
}

#[test]
fn effects_run_in_the_order_placed_until_the_bearer_goes_down() {
    ambush(r#"Mage vs (creature: "Wolf", hp: 2), (creature: "Hawk", hp: 2)"#).play(
        "effect poison wolf; effect renewal wolf hawk; effect poison hawk; interact
         ? status Wolf down; ? hp Hawk 3; ? prompt turn Hawk",
    );
}

#[test]
fn the_bearer_rolls_for_an_effect() {
    ambush(r#"(creature: "Wolf", effects: {"Bleeding": 2}) vs Ogre"#)
        .with(r#"effects: [(name: "Bleeding", each_turn: [Damage("1d4")])]"#)
        .play(
            "? prompt roll Wolf damage; ? phase preparation; ? effects Wolf Bleeding=2; 3
         ? hp Wolf 6; ? effects Wolf Bleeding=1",
        );
}

#[test]
fn passing_declines_the_potion() {
    ambush("Knight vs Wolf")
        .play("pass; ! drink salve -> PotionTimeOver; ! pass -> MustAct; ? prompt turn Knight");
}

#[test]
fn a_potion_used_as_the_action_can_go_to_anyone() {
    ambush(r#"Knight vs (creature: "Wolf", hp: 1)"#)
        .play("use salve wolf; 5; ? hp Wolf 6; ? prompt turn Wolf");
}

#[test]
fn one_to_whom_potions_are_forbidden_neither_drinks_nor_uses_them() {
    ambush(r#"(creature: "Knight", effects: {"Nausea": None}) vs Wolf"#)
        .with(r#"effects: [(name: "Nausea", forbids: [Potion])]"#)
        .play("! drink salve -> Forbidden; ! use salve -> Forbidden; use rage");
}

#[test]
fn nobody_attacks_themselves_but_anyone_may_attack_a_friend() {
    ambush("Wolf, Ogre vs Mage").play("! attack wolf -> NotOneself; attack ogre; +; ? hp Ogre 56");
}

#[test]
fn a_counterattack_that_stuns_takes_the_second_weapon_away() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9,
            weapons: [(name: "Sap", damage: 1, on_hit: [Apply("Stun", 1)])])]"#;
    ambush("Rogue vs Ace")
        .with(fields)
        .play("attack ace; +; dodge; +; counter; +; ? effects Rogue Stun=1; ? prompt turn Ace");
}

#[test]
fn a_group_prepares_together_and_ends_its_turn_together() {
    ambush(r#"(creature: "Wolf", count: 2, effects: {"Poison": 1}) vs Ogre"#).play(
        "? hp Wolf1 7; ? hp Wolf2 7; interact; ? effects Wolf1 Poison=0; ? phase preparation
         interact; ? effects Wolf1; ? effects Wolf2",
    );
}

#[test]
fn a_member_raised_after_preparation_waits_for_the_next_round() {
    ambush(r#"Ogre vs (creature: "Wolf", count: 2)"#)
        .play("attack wolf2; +; pass; heal 5 wolf2; interact; ? round 2; ? prompt turn Ogre");
}

#[test]
fn only_a_member_of_the_group_can_be_picked() {
    ambush(r#"(creature: "Hunter", count: 2) vs Ogre"#).play(
        "! actor ogre -> NotInGroup; ! actor hawk1 -> NotInGroup; actor hunter2
         ? prompt turn Hunter2",
    );
}

#[test]
fn helpers_follow_the_group_owner_by_owner_each_with_its_own() {
    let fields = r#"
        creatures: [(name: "Lord", hp: 9, helpers: [(creature: "Mage",
            kind: Mercenary)])]"#;
    ambush(r#"(creature: "Lord", count: 2) vs Ogre"#).with(fields).play(
        "interact; interact; ? prompt turn Mage1; use call; ? prompt turn Mage2; interact
         interact
         interact; interact; ? prompt turn Mage1; interact; ? prompt turn Spirit; interact
         ? prompt turn Mage2",
    );
}

#[test]
fn a_summon_leaves_with_its_owner_and_a_mercenary_stays() {
    let fields = r#"
        creatures: [(name: "Lord", hp: 9,
            helpers: [(creature: "Spirit", kind: Summon),
            (creature: "Wolf", kind: Mercenary)])]"#;
    ambush("Lord vs Ogre")
        .with(fields)
        .play("leave lord; ? status Spirit left; ? prompt turn Wolf");
}

#[test]
fn a_full_fight_has_no_room_for_a_summon_or_a_joiner() {
    ambush(r#"Mage vs (creature: "Wolf", count: 4999)"#).play(
        "! join ogre -> TooManyFighters; use call; ? prompt turn Wolf1
         ! hide spirit -> Unknown",
    );
}

#[test]
fn a_weapon_that_the_fighter_lacks_is_refused() {
    let session = ambush("Wolf vs Ogre").start();
    let attack = Input::Attack {
        target: FighterId::from(1),
        weapon: Some(WeaponId {
            granted_by: None,
            index: session.fight().creature(FighterId(0)).weapons.index_of(1),
        }),
    };
    assert_eq!(session.fight().check(&attack), Err(Refusal::NoSuchWeapon));
    assert_translated(|lang| session.narrator(lang).refusal(Refusal::NoSuchWeapon));
}
