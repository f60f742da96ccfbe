//! Free rolls, checks, corrections, rests, kinds of damage and invented items.

use crate::command::{Command, parse};
use crate::content::nameless_formula;
use crate::engine::{Named, Ruling, Setting};
use crate::model::{Bonus, Formula};
use crate::testing::{Setup, ambush};

pub fn with_a_troll() -> Setup {
    ambush("Knight, Mage vs Troll").with(
        r#"creatures: [(name: "Troll", hp: 45, stats: {"Might": 4}, resists: {"fire": -100, "black ice": 50},
                        weapons: [(name: "Fist", damage: 3)])]"#,
    )
}

#[test]
fn a_free_roll_goes_into_the_log_and_leaves_the_question_open() {
    with_a_troll().play(
        "attack troll; roll 30d1 + 7; ? says 37; ? prompt roll Knight attack; бросок к100
         ! roll 20 -> NotDice; ! roll ? -> NotDice; ! roll troll -> NotDice
         ! roll 101d6 -> TooManyDice; ! roll 2d -> Unfinished; ? prompt roll Knight attack",
    );
}

#[test]
fn dice_may_be_written_with_spaces() {
    with_a_troll().play(
        "damage 1d1 + 2 troll; ? hp Troll 42; heal 1d1+ 1 troll; ? hp Troll 44
         damage 3d1 -1 fire troll; ? hp Troll 40",
    );
}

#[test]
fn commands_take_the_dice_that_files_do() {
    with_a_troll().play(
        "roll 3d1*10; ? says 30; damage 9d1/2 troll; ? hp Troll 41; damage (2d1 + 1) * 2 fire troll
         ? hp Troll 29; heal 4d1 * 50% troll; ? hp Troll 31; join Imp 3d1*4 2d1/2; ? max_hp Imp 12
         set knight weapon 3d1*3; attack troll; +; pass; 3; ? hp Troll 22; ! roll 1d6 + Might -> Dice",
    );
}

#[test]
fn a_check_is_asked_and_then_the_open_question_comes_back() {
    with_a_troll().play(
        r#"check troll mi; ? prompt roll Troll check; 9; ? says 13; ? prompt turn Knight
           check mage; ? prompt roll Mage check; +; ! check -> Usage
           ! check troll mihgt -> what: Stat, word: "mihgt", near: Some("Might")"#,
    );
}

#[test]
fn each_field_is_set_by_any_of_its_words() {
    let session = with_a_troll().start();
    let might = session.fight().encounter().stats.ids().next().unwrap();
    for (words, setting) in [
        ("hp 0|здоровье 0|хп 0", Setting::Hp(0)),
        ("max_hp 54|max hp 54|MAXHP 54|макс 54|макс здоровье 54", Setting::MaxHp(54)),
        ("shield yes|shield true|щит есть|shield 1", Setting::Shield(true)),
        ("shield no|shield false|щит нет|shield 0", Setting::Shield(false)),
        ("armor 2|armour +2|броня 2", Setting::Bonus(Bonus::Armor, 2)),
        ("damage -1|урон −1", Setting::Bonus(Bonus::Damage, -1)),
        ("weapon 2d6+1|оружие 2к6 + 1", Setting::Damage(nameless_formula("2d6+1").unwrap())),
        ("weapon ?", Setting::Damage(Formula::ASK)),
        ("might -3", Setting::Stat(Named::Known(might), -3)),
        ("\"Sheer luck\" 2", Setting::Stat(Named::New("Sheer luck".into()), 2)),
    ] {
        let targets = session.fight().fighters().ids().skip(2).collect();
        let wanted = Command::from(Ruling::Set { targets, setting });
        for words in words.split('|') {
            let line = format!("set troll {words}");
            assert_eq!(parse(&line, session.fight()).as_ref(), Ok(&wanted), "{line}");
        }
    }
}

#[test]
fn set_corrects_a_fighter_or_a_side_and_names_what_is_wrong() {
    with_a_troll().play(
        r#"damage 5 troll; set troll max_hp 54; ? hp Troll 49; set a hp 3; ? hp Knight 3; ? hp Mage 3
           ! set troll hp 55 -> AboveMaximum; ! set troll hp +5 -> Number; ! set troll max_hp 0 -> low: 1
           ! set troll atack 1 -> what: Field, word: "atack", near: Some("attack")
           ! set troll shield maybe -> NotYesOrNo; ! set troll weapon big -> Amount
           ! set troll hp -> Usage; ! set troll -> Usage; ! set nobody hp 1 -> what: Target"#,
    );
}

#[test]
fn a_rest_is_for_the_players_unless_others_are_named() {
    with_a_troll().play(
        "damage 5 all; rest; ? hp Knight 30; ? hp Mage 14; ? hp Troll 40; undo
         rest troll mage; ? hp Knight 25; ? hp Mage 14; ? hp Troll 45",
    );
}

#[test]
fn a_rest_says_what_it_takes_away() {
    let defined = r#"items: [(name: "Rage", kind: Resource)],
        abilities: [(name: "Seethe", kind: Racial, target: Self, does: [Give("Rage", 1)])],
        creatures: [(name: "Berserk", hp: 20, abilities: ["Seethe"])]"#;
    ambush("Berserk vs Knight")
        .with(defined)
        .play("give Rage 7 Berserk; rest Berserk; ? says Rage; ? items Berserk Rage=0");
}

#[test]
fn with_a_kind_of_damage_resistances_count() {
    with_a_troll().play(
        r#"damage 5 fire troll mage; ? hp Troll 35; ? hp Mage 9; damage 4 black ice b; ? hp Troll 33
           damage 2 bl troll; ? hp Troll 32; ! damage 5 fire -> Usage
           ! damage 5 acid troll -> what: TargetOrKind; ! damage 5 knigth troll -> Some("Knight")
           ! damage 5 fire nobody -> what: Target; ! heal 5 fire troll -> what: Target"#,
    );
}

#[test]
fn a_kind_that_begins_a_fighters_name_needs_quotes_unless_nothing_else_makes_sense() {
    with_a_troll().play(
        r#"rename mage Fire imp; damage 1 fire troll; ? hp Fireimp 13; ? hp Troll 44
           damage 1 "fire" troll; ? hp Fireimp 13; ? hp Troll 42
           damage 1 fire fire imp; ? hp Fireimp 12"#,
    );
}

#[test]
fn an_unknown_name_makes_an_item_that_is_only_counted() {
    with_a_troll().play(
        "give gold 50 knight; give 5 gold a; give go -20 knight; ? items Knight gold=35
         ? items Mage gold=5; give Old troll tooth mage; ? items Mage Old troll tooth=1
         give salve of kings 2 mage; ? items Mage salve of kings=2; ? items Mage Salve=0
         ! use gold -> OnlyCounted",
    );
}

#[test]
fn a_slip_in_give_invents_nothing() {
    with_a_troll().play(
        r#"! give salve knigth mage -> Some("Knight"); ! give gold 5 knigth -> Some("Knight")
           ! give gold -5 knight -> what: Item; ! give gold -> Usage; ! give -> Usage
           ! give gold 1000001 knight -> Number"#,
    );
}
