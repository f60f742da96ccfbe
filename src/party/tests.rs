//! The party walks from one fight into the next.

use super::{Camp, Pairing, Party};
use crate::command::{Command, DefenceMode, DiceMode};
use crate::engine::{FighterId, Ruling, Setting};
use crate::model::Bonus;
use crate::session::{AutoAnswer, Session};
use crate::testing::{Setup, ambush, play};
use crate::text::{Lang, fighter_name};

/// The earlier fight goes through its stored form, as it does between two runs of the program.
#[track_caller]
fn carry(earlier: &Session, next: Setup, script: &str) -> Session {
    let stored = serde_json::to_string(&earlier.party()).unwrap();
    let party = serde_json::from_str::<Party>(&stored).unwrap();
    let muster = party.muster(next.muster().encounter().clone(), Pairing::Lenient);
    assert!(muster.fight.fighters().iter().any(|fighter| fighter.hero.is_some()));
    let mut session =
        Session::start(muster, AutoAnswer::new(Some(1), DiceMode::Ask, DefenceMode::Ask));
    play(&mut session, script);
    session
}

fn camp(session: &Session) -> Command {
    Command::Camp(Camp { party: session.party(), sheets: None }.into())
}

/// Ace, with these fields, against an ogre.
fn ace(fields: &str) -> Setup {
    let others = r#"items: [(name: "Zeal", kind: Resource)], effects: [(name: "Bark", absorb: 5)]"#;
    ambush("Ace vs Ogre").with(&format!(r#"creatures: [(name: "Ace", {fields})], {others}"#))
}

#[test]
fn wounds_bags_and_endless_effects_are_carried() {
    let earlier = ambush("Knight vs Ogre").play(
        "damage 12 knight; drink salve; 2; give bomb knight; effect might knight
         effect poison 5 knight; use rage",
    );
    carry(
        &earlier,
        ambush("Knight vs Wolf"),
        "? hp Knight 20; ? items Knight Salve=1; ? items Knight Bomb=1; ? effects Knight Might=-
         use rage",
    );
}

#[test]
fn only_the_players_are_carried_their_pets_included() {
    let earlier = ambush("Hunter vs Ogre").play("damage 4 hawk ogre");
    carry(&earlier, ambush("Hunter, Mage vs Ogre"), "? hp Hawk 2; ? hp Mage 14; ? hp Ogre 60");
}

#[test]
fn the_fallen_begin_down() {
    let earlier = ambush("Mage, Knight vs Ogre").play("damage 14 mage");
    carry(&earlier, ambush("Mage, Knight vs Wolf"), "? status Mage down; ? prompt turn Knight");
}

#[test]
fn what_was_cured_stays_cured_and_a_barrier_stays_worn() {
    let fields = r#"hp: 9, effects: {"Might": None, "Bark": None}"#;
    let earlier = ace(fields).play("cure might ace; damage 3 ace");
    carry(&earlier, ace(fields), "? effects Ace Bark=-; damage 3 ace; ? hp Ace 8");
}

#[test]
fn definitions_that_the_next_file_lacks_come_along() {
    let fields = r#"
        creatures: [(name: "Djinn", hp: 7, weapons: [(name: "Gust", damage: 3, deals: "air")])],
        items: [(name: "Lamp", target: Self, does: [Summon("Djinn"), Apply("Glow", 2)])],
        effects: [(name: "Glow"), (name: "Curse", each_turn: [Damage(1, "gloom")])]"#;
    let earlier = ambush("Knight vs Ogre")
        .with(fields)
        .play("give lamp knight; effect curse knight; effect Famous knight");
    carry(
        &earlier,
        ambush("Knight vs Ogre"),
        "? hp Knight 29; use lamp; ? effects Knight Curse=- Famous=- Glow=2; interact; interact
         attack ogre; +; ? says air; ? hp Ogre 57",
    );
}

#[test]
fn stacks_are_carried_and_what_needs_a_trigger_or_a_placer_is_not() {
    let fields = r#"
        creatures: [(name: "Ace", hp: 9, abilities: ["Wake"])],
        abilities: [(name: "Wake", kind: Racial, on: Hurt, target: Self, does: [Apply("Fury")])],
        effects: [(name: "Fury"), (name: "Scar", stacks: 5), (name: "Leash", tied: true),
                  (name: "Jeer", taunts: true), (name: "Love", charms: true)]"#;
    let earlier = ambush("Ace vs Ogre").with(fields).play(
        "damage 1 ace; effect scar ace; effect scar ace; effect leash ace; effect jeer ace
         effect love ace; ? effects Ace Fury=- Scar=- Leash=- Jeer=- Love=-",
    );
    let next = carry(&earlier, ambush("Ace vs Wolf").with(fields), "? effects Ace Scar=-");
    assert_eq!(next.fight().fighters().first().unwrap().effects[0].stacks, 2);
}

#[test]
fn a_level_up_keeps_the_wounds() {
    for (damage, hp, expected) in [(8, 36, 28), (0, 36, 36), (8, 25, 22), (8, 20, 20), (30, 36, 0)]
    {
        let earlier = ace("hp: 30").play(&format!("damage {damage} ace"));
        carry(&earlier, ace(&format!("hp: {hp}")), &format!("? hp Ace {expected}"));
    }
}

#[test]
fn a_level_up_raises_resources_and_brings_what_is_added() {
    let earlier = ace(r#"hp: 9, items: {"Zeal": 6, "Salve": 2}, effects: {"Bark": None}"#)
        .play("give zeal -4 ace; give salve -1 ace");
    carry(
        &earlier,
        ace(r#"hp: 9, items: {"Zeal": 8, "Salve": 3, "Bomb": 2}, effects: {"Might": None}"#),
        "? items Ace Zeal=4; ? items Ace Salve=1; ? items Ace Bomb=2; ? effects Ace Might=-",
    );
}

#[test]
fn loot_that_is_also_written_into_the_file_is_not_counted_twice() {
    let earlier = ace(r#"hp: 9, items: {"Zeal": 10}"#).play("give zeal 50 ace");
    carry(&earlier, ace(r#"hp: 9, items: {"Zeal": 60}"#), "? items Ace Zeal=60");
}

#[test]
fn a_correction_lasts_until_the_file_changes_that_number() {
    let figures = |session: &Session| {
        let ace = session.fight().fighters().ids().next().unwrap();
        let bonuses = session.fight().creature(ace).traits.bonuses;
        let fighter = session.fight().fighter(ace);
        (fighter.hp, fighter.max_hp, bonuses[Bonus::Attack], bonuses[Bonus::Armor])
    };
    let mut first = ace("hp: 30").play("damage 8 ace");
    for setting in
        [Setting::MaxHp(36), Setting::Bonus(Bonus::Attack, 4), Setting::Bonus(Bonus::Armor, 2)]
    {
        let targets = first.fight().fighters().ids().take(1).collect();
        first.run(&[Ruling::Set { targets, setting }.into()], Lang::En).unwrap();
    }
    let second = carry(&first, ace("hp: 30"), "");
    assert_eq!(figures(&second), (28, 36, 4, 2));
    assert_eq!(figures(&carry(&second, ace("hp: 36, bonus: (attack: 1)"), "")), (28, 36, 1, 2));
    assert_eq!(figures(&carry(&second, ace("hp: 40"), "")), (32, 40, 4, 2));
}

#[test]
fn hit_points_that_are_dice_are_not_rolled_again() {
    let earlier = ace(r#"hp: "10d100""#).play("damage 3 ace");
    let next = carry(&earlier, ace(r#"hp: "10d100""#), "? prompt turn Ace");
    let [before, after] = [&earlier, &next].map(|it| it.fight().fighters().first().unwrap());
    assert_eq!((after.hp, after.max_hp), (before.hp, before.max_hp));
}

#[test]
fn a_hero_sits_out_any_number_of_fights() {
    let first = ambush("Knight, Hunter vs Ogre").play("damage 4 hunter hawk; give bomb hunter");
    let second = carry(&first, ambush("Knight vs Wolf"), "damage 1 knight");
    let third = carry(&second, ambush("Knight vs Wolf"), "");
    let hunter = first.fight().fighters()[FighterId(1)].hp;
    carry(
        &third,
        ambush("Hunter, Knight vs Ogre"),
        &format!("? hp Hunter {hunter}; ? hp Hawk 2; ? items Hunter Bomb=1; ? hp Knight 29"),
    );
}

#[test]
fn a_level_up_made_while_a_hero_sat_out_counts_once() {
    let party = |hp| format!(r#"creatures: [(name: "Ace", hp: {hp})]"#);
    let first = ambush("Knight, Ace vs Ogre").with(&party(30)).play("damage 8 ace");
    let second = carry(&first, ambush("Knight vs Ogre").with(&party(36)), "");
    let third = carry(&second, ambush("Ace vs Ogre").with(&party(36)), "? hp Ace 28");
    carry(&third, ambush("Ace vs Ogre").with(&party(36)), "? hp Ace 28");
}

#[test]
fn a_latecomer_joins_the_players_as_last_left_even_if_no_file_defines_them() {
    let first = ambush(r#"Knight, Hunter, Mage, Ace, (creature: "Wolf", name: "Grey") vs Ogre"#)
        .with(r#"creatures: [(name: "Ace", hp: 20)]"#)
        .play("damage 4 ace hawk grey; give bomb ace; damage 99 mage");
    let second = carry(
        &first,
        ambush("Knight vs Ogre"),
        "join ace; ? hp Ace 16; ? items Ace Bomb=1; undo; join ace; ? hp Ace 16; damage 1 ace
         join hunter; ? hp Hawk 2; join grey; ? hp Grey 5; join mage; ? status Mage down",
    );
    assert_eq!(second.carried().sitting_out(second.fight()), []);
    let next = ambush("Ace vs Ogre").with(r#"creatures: [(name: "Ace", hp: 20)]"#);
    carry(&second, next, "? hp Ace 15");
}

#[test]
fn a_foe_of_a_latecomers_kind_is_not_the_latecomer() {
    let first = ambush("Knight, Wolf vs Ogre").play("damage 4 wolf");
    let second = carry(&first, ambush("Knight vs Wolf"), "? hp Wolf 9; join wolf; ? hp Wolf2 9");
    carry(&second, ambush("Wolf vs Ogre"), "? hp Wolf 5");
}

#[test]
fn a_hero_whose_wave_never_came_is_as_before() {
    let first = ambush("Knight, Mage vs Ogre").play("damage 99 mage");
    let second = carry(&first, ambush(r#"Knight, (creature: "Mage", enters: 5) vs Ogre"#), "");
    carry(&second, ambush("Knight, Mage vs Ogre"), "? status Mage down");
}

#[test]
fn a_renamed_hero_is_known_by_either_name_from_then_on() {
    let first = ambush("Knight vs Ogre").play("damage 5 knight; rename knight Roland");
    let second = carry(&first, ambush("Knight vs Wolf"), "? hp Knight 25");
    let roland = ambush("Roland vs Wolf").with(r#"creatures: [(name: "Roland", hp: 30)]"#);
    let third = carry(&second, roland, "? hp Roland 25");
    carry(
        &third,
        ambush(r#"(creature: "Knight", name: "Sir Knight") vs Wolf"#),
        "? hp SirKnight 25",
    );
}

#[test]
fn heroes_who_swap_names_keep_their_own_wounds() {
    let first = ambush("Knight, Mage vs Ogre")
        .play("damage 5 knight; rename knight X; rename mage Knight; rename x Mage");
    carry(&first, ambush("Knight, Mage vs Wolf"), "? hp Knight 25; ? hp Mage 14");
}

#[test]
fn a_change_of_sides_or_a_flight_loses_nothing() {
    let mut first = ambush("Knight, Hunter vs Ogre").play("damage 5 knight");
    let [heroes, foes] =
        [0, 1].map(|side| first.fight().encounter().sides.get(side).unwrap().name.clone());
    play(
        &mut first,
        &format!(
            "join mage {heroes}; damage 3 mage; side {foes} knight mage; damage 1 hawk; leave hawk"
        ),
    );
    carry(
        &first,
        ambush("Knight, Mage, Hunter vs Wolf"),
        "? hp Knight 25; ? hp Mage 11; ? hp Hawk 5",
    );
}

#[test]
fn two_heroes_of_one_creature_are_not_taken_for_each_other() {
    let first = ambush(r#"Mage, (creature: "Knight", name: "Ann") vs Ogre"#).play("damage 5 ann");
    let next = ambush(r#"Mage, (creature: "Knight", name: "Bob") vs Ogre"#).muster();
    let newcomers = first.party().muster(next.encounter().clone(), Pairing::Lenient).newcomers();
    assert_eq!(Vec::from_iter(newcomers.iter().map(|who| fighter_name(&next, *who))), ["Bob"]);
}

#[test]
fn the_camp_seats_everyone_and_a_rest_there_does_not_reopen_a_lost_fight() {
    let first = ambush("Knight, Hunter, Mage vs Ogre").play("damage 4 hawk; damage 3 mage");
    let mut second = carry(&first, ambush("Knight, Mage vs Ogre"), "leave mage; damage 99 knight");
    let lost = second.fight().clone();
    second.run(&[camp(&second)], Lang::En).unwrap();
    play(&mut second, "? hp Hawk 2; ? status Mage standing; ? hp Mage 11; ? status Knight down");
    second.run(&[Ruling::Rest(Default::default()).into()], Lang::En).unwrap();
    assert_eq!(second.fight().prompt(), lost.prompt());
    carry(&second, ambush("Knight, Hunter vs Wolf"), "? hp Knight 30; ? hp Hawk 6");

    second.run(&[Command::Undo], Lang::En).unwrap();
    second.run(&[Command::Undo], Lang::En).unwrap();
    assert_eq!(*second.fight(), lost);
}

fn reload(session: &mut Session, files: Setup) {
    let encounter = files.muster().encounter().clone();
    session.run(&[Ruling::Reload(encounter.into()).into()], Lang::En).unwrap();
}

#[test]
fn a_level_up_that_was_reloaded_reaches_the_next_fight_as_any_other() {
    let raised = || ace(r#"hp: 12, items: {"Zeal": 8}, effects: {"Might": None}"#);
    let mut earlier = ace(r#"hp: 9, items: {"Zeal": 4}"#).play("give zeal -1 ace; damage 2 ace");
    reload(&mut earlier, raised());
    play(&mut earlier, "? items Ace Zeal=3; ? hp Ace 10");
    carry(&earlier, raised(), "? items Ace Zeal=7; ? effects Ace Might=-; ? hp Ace 10");

    play(&mut earlier, "rest; give zeal -2 ace");
    carry(&earlier, raised(), "? items Ace Zeal=6; ? effects Ace Might=-");
}

#[test]
fn a_rest_gives_back_a_barrier_that_was_used_up() {
    let barked = || ace(r#"hp: 9, effects: {"Bark": None}"#);
    let earlier = barked().play("damage 6 ace; ? hp Ace 8; rest; ? effects Ace Bark=-");
    carry(&earlier, barked(), "damage 5 ace; ? hp Ace 9; damage 1 ace; ? hp Ace 8");
}

#[test]
fn two_heroes_keep_their_own_pets_whoever_sits_out() {
    let both = || ambush(r#"Hunter, (creature: "Hunter", name: "Bob") vs Ogre"#);
    let first = both().play("damage 1 hawk1; damage 3 hawk2");
    let second =
        carry(&first, ambush(r#"(creature: "Hunter", name: "Bob") vs Ogre"#), "? hp Hawk 3");
    carry(&second, both(), "? hp Hawk1 5; ? hp Hawk2 3");
}

#[test]
fn a_hidden_hero_stays_hidden_in_the_camp_even_after_sitting_out() {
    let first = ambush("Knight, Mage, Hunter vs Ogre").play("hide mage");
    let mut second = carry(&first, ambush("Knight, Hunter vs Ogre"), "hide hunter");
    second.run(&[camp(&second)], Lang::En).unwrap();
    let fight = second.fight();
    let hidden = fight.fighters().ids().filter(|who| fight.fighter(*who).hidden);
    assert_eq!(Vec::from_iter(hidden.map(|who| fighter_name(fight, who))), ["Hunter", "Mage"]);
}
