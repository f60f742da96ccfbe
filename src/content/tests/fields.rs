//! Each field reaches the model, and each default is the documented one.

use super::{EVERYTHING, encounter, problems_in};
use crate::content::Problem;
use crate::dice::Dice;
use crate::model::*;

const FIRE: DamageKindId = DamageKindId(0);
const POISON: EffectId = EffectId(1);
const VEIL: EffectId = EffectId(2);
const WOLF: CreatureId = CreatureId(1);
const MANA: UsableId = UsableId(2);

fn dice(text: &str) -> Formula {
    text.parse::<Dice>().unwrap().into()
}

#[test]
fn a_name_and_hit_points_make_a_creature() {
    let loaded = encounter(r#"(creatures: [(name: "Bran", hp: 24, weapons: [])])"#);
    assert_eq!(*loaded.creatures, [Creature::bare("Bran".into(), 24)]);
    assert_eq!((loaded.name.as_str(), loaded.rules), ("fight", Rules::default()));
    assert_eq!(*loaded.effects, [Effect::default_exhaustion()]);
}

#[test]
fn every_field_of_a_creature_is_kept() {
    let loaded = encounter(EVERYTHING);
    let sword = Weapon {
        passive: Vec::new(),
        name: "Меч".into(),
        text: "Old".into(),
        attack: -2,
        two_handed: true,
        does: vec![
            Outcome::Damage(dice("1d8-1"), Some(FIRE)),
            Outcome::Drain(dice("2"), None),
            Outcome::Apply(POISON, Some(2.into())),
            Outcome::Cure(Effects::Named(VEIL), None),
        ],
        in_use: InUse::default(),
    };
    let helper = |kind, name, text: &str| Helper { creature: WOLF, kind, name, text: text.into() };
    let expected = Creature {
        name: "Ёж".into(),
        text: "Колючий".into(),
        hp: 24.into(),
        hazard: false,
        variant: None,
        shield: true,
        weapons: vec![sword, Weapon::new("Меч".into(), dice("3"), None)].into(),
        abilities: vec![UsableId(0), UsableId(1)],
        items: vec![(MANA, 5), (UsableId(3), 1)],
        effects: vec![StartingEffect { effect: VEIL, actions: Some(3) }],
        helpers: vec![
            helper(HelperKind::Mercenary, Some(NameId(0)), "Paid"),
            helper(HelperKind::Pet, None, ""),
        ],
        traits: Traits {
            bonuses: enum_map::EnumMap::from_array([1, 2, 3, 4, 5, 6, 7, 0, 0, 0]),
            forbids: vec![Forbid::Counter],
            resists: vec![(FIRE, -50)],
            immune: vec![POISON, EffectId::EXHAUSTION],
            ..Traits::default()
        },
        ..Creature::bare(String::new(), 1)
    };
    assert_eq!(loaded.creatures[CreatureId(0)], expected);
    assert_eq!(*loaded.damage_kinds, ["fire", "cold"]);
    assert_eq!(*loaded.names, ["Kite", "Alpha"]);
}

#[test]
fn every_field_of_an_ability_or_item_is_kept() {
    let hex = Usable {
        text: "Dark".into(),
        aim: Some(Aim::Enemy),
        up_to: 2,
        unavoidable: true,
        cooldown: Some(2),
        costs: vec![(MANA, 3)],
        does: vec![
            Outcome::Damage(dice("2d6"), Some(FIRE)),
            Outcome::Drain(Formula::ASK, Some(DamageKindId(1))),
        ],
        ..Usable::new("Hex".into(), Kind::Magic)
    };
    let aegis = Usable {
        aim: Some(Aim::User),
        check: false,
        out_of_turn: true,
        uses: Some(1),
        does: vec![
            Outcome::Ward,
            Outcome::Summon(WOLF, Some(2.into())),
            Outcome::Summon(WOLF, None),
            Outcome::Apply(VEIL, None),
        ],
        ..Usable::new("Aegis".into(), Kind::Domain)
    };
    let ether = Usable {
        does: vec![Outcome::Heal(dice("2d4+2")), Outcome::Restore(MANA, 2.into())],
        ..Usable::new("Ether".into(), Kind::Potion)
    };
    let mana = Usable::new("Mana".into(), Kind::Resource);
    assert_eq!(*encounter(EVERYTHING).usables, [hex, aegis, mana, ether]);
}

#[test]
fn every_field_of_a_side_or_member_is_kept() {
    let loaded = encounter(EVERYTHING);
    let heroes = Side { name: "Heroes".into(), text: "Tired".into(), players: true, wins: vec![] };
    assert_eq!(
        *loaded.sides,
        [heroes, Side { name: "Pack".into(), text: "".into(), players: false, wins: vec![] }]
    );
    let wolf = Member {
        side: SideId(1),
        initiative: None,
        creature: WOLF,
        name: None,
        text: String::new(),
        count: 1,
        together: true,
        hp: None,
        effects: Vec::new(),
        enters: 1,
        unaware: false,
        hidden: false,
    };
    let hero = Member { side: SideId(0), creature: CreatureId(0), unaware: true, ..wolf.clone() };
    let pack = Member { count: 3, together: false, ..wolf.clone() };
    let alpha = Member {
        name: Some(NameId(1)),
        text: "Scarred".into(),
        hp: Some(4),
        effects: vec![
            StartingEffect { effect: VEIL, actions: None },
            StartingEffect { effect: POISON, actions: Some(2) },
        ],
        enters: 3,
        unaware: true,
        hidden: true,
        ..wolf
    };
    assert_eq!(loaded.members, [hero, pack, alpha]);
}

#[test]
fn effects_rules_and_reminders_are_kept() {
    let loaded = encounter(EVERYTHING);
    let effects = loaded.effects.iter().map(|it| (&*it.name, it.harmful, it.absorb.clone()));
    assert!(effects.eq([("", true, None), ("Poison", true, None), ("Veil", true, Some(6.into()))]));
    assert_eq!(loaded.effects[POISON].each_turn, [Outcome::Damage(dice("1"), None)]);
    let exhaustion = Traits {
        bonuses: enum_map::EnumMap::from_array([0, -5, 0, 0, 0, 0, 0, 0, 0, 0]),
        ..Traits::default()
    };
    assert_eq!(loaded.effects[EffectId::EXHAUSTION].traits, exhaustion);

    let row = |name: &str, face, from, power| Row { name: name.into(), face, from, power };
    let rows = vec![
        row("Great", Some(20), Some(22), 150),
        row("Good", None, Some(11), 100),
        row("Bad", None, None, 0),
    ];
    let rules = Rules {
        table: CheckTable { rows: rows.into() },
        reroll: false,
        wait_for_waves: false,
        ties: Ties::Replace,
        durations: Durations::Bearer,
        exhausted_by: ExhaustedBy::CounterAttempt,
        defend_counters: true,
        counter_abilities: true,
        announce: Announce::Totals,
        ..Rules::default()
    };
    assert_eq!(loaded.rules, rules);
    assert!(loaded.reminders.iter().map(|it| (it.round, &*it.text)).eq([(2, "Rain"), (5, "Dawn")]));
    assert_eq!((&*loaded.name, &*loaded.text), ("Брод", "Два ряда.\nТуман."));
}

#[test]
fn each_kind_of_definition_has_names_of_its_own() {
    let loaded = encounter(
        r#"(creatures: [(name: "X", hp: 1, abilities: ["X"], items: {"X": 1}, effects: {"X": 1})],
            abilities: [(name: "X", kind: Racial)], items: [(name: "X")], effects: [(name: "X")],
            sides: [(name: "X", members: ["X"]), (name: "Y", members: ["X"])])"#,
    );
    let creature = &loaded.creatures[CreatureId(0)];
    assert_eq!((creature.abilities[0], creature.items[0].0), (UsableId(0), UsableId(1)));
}

#[test]
fn an_effect_named_exhaustion_takes_that_name() {
    let loaded = encounter(
        r#"(effects: [(name: "истощение")],
            creatures: [(name: "A", hp: 1, immune: ["Истощение", "Exhaustion"])])"#,
    );
    assert_eq!(loaded.creatures[CreatureId(0)].traits.immune, [EffectId(1), EffectId::EXHAUSTION]);
}

#[test]
fn a_table_may_list_every_face_before_its_last_row() {
    let faces: String =
        (1..=20).map(|face| format!(r#"(face: {face}, name: "A", power: 100),"#)).collect();
    let file = |more| format!(r#"(rules: (table: [{faces} {more} (name: "B", power: 0)]))"#);
    assert_eq!(problems_in(&file("")), []);
    let again = r#"(face: 3, from: 9, name: "C", power: 5),"#;
    assert_eq!(problems_in(&file(again)), [Problem::RowNeverMatches]);
}

#[test]
fn names_and_texts_lose_what_a_terminal_would_obey() {
    let loaded = encounter(r#"(name: " a\u{1b}[2J\nb\u{202e} ", text: "c\u{7}\nd")"#);
    assert_eq!((&*loaded.name, &*loaded.text), ("a\u{fffd}[2J b", "c\u{fffd}\nd"));
}
