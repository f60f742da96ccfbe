//! What comes after a blow, a fall or a fuse.

use super::lasting::{adept_with, spell};
use crate::Lang;
use crate::testing::encounter;

#[test]
fn each_member_of_a_group_finds_last_as_it_was() {
    let splash = spell(
        "Splash",
        r#"target: Enemy, does: [Damage(12), To(Without(AllEnemies, Target), [Damage("last / 2")])]"#,
    );
    adept_with(&format!("abilities: [{splash}]"), "")
        .play("use splash ogre; ? hp Brute1 34; ? hp Brute2 34; ? hp Brute3 34");
}

#[test]
fn each_fall_in_one_chain_is_overheard() {
    let fields = r#"triggers: [(on: Hurt, target: AllEnemies, does: [Damage(40)]),
        (on: Falls, whose: Everyone, does: [Add("Souls", 1)])]"#;
    adept_with(fields, "").play("damage 1 adept; ? stats Adept Souls=3");
}

#[test]
fn expire_runs_on_end_at_once() {
    let bomb =
        r#"(name: "Bomb", on_end: [Damage(20)], triggers: [(on: Hurt, does: [Expire("Bomb")])])"#;
    adept_with("", bomb).play("effect Bomb 3 ogre; damage 1 ogre; ? hp Ogre 39; ? effects Ogre");
}

#[test]
fn an_effect_that_counts_its_users_turns_does_so_from_a_weapon_too() {
    adept_with(
        r#"weapons: [(name: "Dart", damage: 1, on_hit: [Apply("Fuse", 1)])]"#,
        r#"(name: "Fuse", counts: User, on_end: [Damage(10)])"#,
    )
    .play("attack brute1; +; skip; skip; skip; skip; ? hp Brute1 39; interact; ? hp Brute1 29");
}

#[test]
fn an_ordered_attack_takes_the_bonuses_of_the_order() {
    let order = spell("Order", r#"target: Enemy, bonus: (damage: 7), does: [Attacks(Self)]"#);
    encounter(&format!(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [{order}]),
            (name: "Guard", hp: 9, weapons: [(name: "Pike", damage: 2)])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Guard"])],"#
    ))
    .play("use order guard; +; ? hp Adept 21");
}

#[test]
fn a_fight_waits_for_one_who_is_about_to_rise() {
    let fight = |rise: &str| {
        encounter(&format!(
            r#"creatures: [(name: "Adept", hp: 30),
                (name: "Wight", hp: 9, triggers: [(on: Falls, uses: 1, does: [After(2, [If({rise}, [Raise(4)])])])])],
            sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Wight"])],"#
        ))
    };
    let session = fight(r#""round > 0""#)
        .play("damage 9 wight; interact; interact; ? hp Wight 4; damage 4 wight");
    assert!(session.fight().is_over());
    assert!(fight(r#""round > 9""#).play("damage 9 wight; interact; interact").fight().is_over());
}

#[test]
fn an_answer_to_a_roll_takes_the_place_of_the_defence() {
    let fight = |answers: bool| {
        encounter(&format!(
            r#"creatures: [(name: "Adept", hp: 30, weapons: [(name: "Staff", damage: 3)]),
                (name: "Seer", hp: 9, triggers: [(on: Rolling, whose: AllEnemies, uses: 1, answers: {answers}, does: [Reroll])])],
            sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Seer"])],"#
        ))
    };
    fight(true).play("attack seer; 15; 15; ? hp Seer 6");
    fight(false).play("attack seer; 15; 15; ? options dodge pass");
}

#[test]
fn what_breeds_without_end_stops_at_a_hundred() {
    let session = encounter(
        r#"creatures: [(name: "Adept", hp: 30),
            (name: "Mould", hp: 1, triggers: [(on: Hurt, whose: AllEnemies, does: [Times(60, [Spawn("Mould")])])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Mould"])],"#,
    )
    .play("damage 1 adept; damage 1 adept");
    assert_eq!(session.fight().fighters().len(), 102);
}

#[test]
fn a_blast_that_fells_its_bearer_still_reaches_the_others() {
    let bomb =
        r#"(name: "Bomb", on_end: [Damage(40), Heal(5), To(Others(AllAllies), [Damage(3)])])"#;
    let fuse = spell("Fuse", r#"target: Enemy, does: [Apply("Bomb", 1), Expire("Bomb")]"#);
    adept_with(&format!("abilities: [{fuse}]"), bomb)
        .play("use fuse brute1; ? hp Brute1 0; ? hp Brute2 37; ? hp Ogre 57");
}

#[test]
fn the_log_names_an_effect_that_was_cancelled() {
    let hex = spell("Hex", r#"target: Self, does: [Apply("Curse")]"#);
    let fields = format!("abilities: [{hex}], triggers: [(on: Gaining, does: [Cancel])]");
    let mut session = adept_with(&fields, r#"(name: "Curse")"#).start();
    let news = session.run_line("use hex", Lang::En).unwrap();
    assert!(news.iter().any(|line| line == "Adept does not get Curse."), "{news:?}");
}
