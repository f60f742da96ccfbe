//! What a line that is typed as on paper comes to.

use super::Bench;
use crate::text::Lang;
use crate::workshop::{Form, Kind, Names, Step, Value, new_value};

/// The thing after these lines, each followed by Enter, as RON without its name.
fn typed(kind: Kind, lines: &str, lang: Lang) -> String {
    let bench = Bench::new();
    let thing = bench.files.new_thing(kind, "X");
    let names = Names { files: &bench.files, file: &thing.file, lang };
    let mut form = Form::new(thing.clone(), new_value(kind, "X", lang), lang);
    form.begin();
    for line in lines.split("; ") {
        let mut rest = Some(line.to_owned());
        while let Some(line) = rest {
            let offers = form.offers(&line, &names);
            let offer =
                offers.first().unwrap_or_else(|| panic!("nothing for {line:?} of {lines:?}"));
            form.take(offer, &names);
            rest = offer.rest.clone();
        }
    }
    let mut value = form.value().clone();
    value.remove(&[Step::Field("name")]);
    if kind == Kind::Fight {
        value.remove(&[Step::Field("sides"), Step::Index(0)]);
    }
    assert!(!matches!(value, Value::Hole) && !value.has_holes(), "{lines}: {value:?}");
    value.to_line()
}

#[track_caller]
fn assert_all(kind: Kind, start: &str, lang: Lang, cases: &[(&str, &str)]) {
    let result = |(lines, part): &(&str, &str)| {
        let ron = typed(kind, &format!("{start}{lines}"), lang);
        (!ron.contains(part)).then(|| format!("{lines}: {ron}"))
    };
    assert_eq!(Vec::from_iter(cases.iter().filter_map(result)), [""; 0]);
}

#[test]
fn an_ability_in_russian() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            ("3к6 огонь", r#"target: Enemy, does: [Damage("3к6", "огонь")]"#),
            ("урон 1к8 + 2 холодом", r#"Damage("1к8 + 2", "холод")"#),
            ("лечит 2к6+2", r#"target: Ally, does: [Heal("2к6+2")]"#),
            ("яд на 3 хода", r#"target: Enemy, does: [Apply("Яд", 3)]"#),
            ("лечит союзника на 1д8+2", r#"target: Ally, does: [Heal("1д8+2")]"#),
            ("лечит себя 1д10", r#"target: Self, does: [Heal("1д10")]"#),
            ("лечится на 1д10; при ранении", r#"target: Self, on: Hurt, does: [Heal("1д10")]"#),
            (
                "когда его ранят; атакующий получает 2 урона",
                "target: Other, on: Hurt, does: [Damage(2)]",
            ),
            ("получает на 1 урона меньше", "bonus: (armor: 1)"),
            ("если у цели меньше половины хп; 1д8", r#"If(Below(Target, 50), [Damage("1д8")])"#),
            ("если; здоровье цели меньше 50%; 1д8", "If(Below(Target, 50)"),
            ("если хп ниже 10; 1д8", r#"If("хп < 10""#),
            ("призывает 2 волков", r#"Times(2, [Summon("Волк")])"#),
            ("6 урона всем врагам, откат 3", "target: AllEnemies, cooldown: 3, does: [Damage(6)]"),
            ("яд 2 урона на 3 хода; 3", r#"does: [Apply("Яд", 3)]"#),
            ("вампиризм 1к6", r#"Drain("1к6")"#),
            ("откат 3", "cooldown: 3"),
            ("1к6; целей 3", "up_to: 3"),
            ("2к6 всем врагам", r#"target: AllEnemies, does: [Damage("2к6")]"#),
            (
                "1к6 и оглушение на 1 ход, откат 3",
                r#"cooldown: 3, does: [Damage("1к6"), Apply("Оглушение", 1)]"#,
            ),
            ("1к6 яд 3 хода", r#"[Damage("1к6"), Apply("Яд", 3)]"#),
            ("лечит 1к10; на себя", r#"target: Self, does: [Heal("1к10")])"#),
            ("заметки долго, громко", r#"text: "долго, громко""#),
            ("кд; 2", "cooldown: 2"),
            ("перезарядка 1 ход", "cooldown: 1"),
            ("1 раз за бой", "uses: 1"),
            ("4 маны", r#"costs: {"Мана": 4}"#),
            ("2к6; всем врагам", "target: AllEnemies"),
            ("отменить атаку", "out_of_turn: true, target: Self, does: [Ward]"),
            ("переброс", "on: Rolling, may: true"),
            ("+2 к инициативе", "bonus: (initiative: 2)"),
            ("если у цели есть яд; 2к6", r#"If(Has(Target, "Яд"), [Damage("2к6")])"#),
            ("если; здоровье цели меньше 10; убить", r#"If("здоровье цели < 10", [Kill])"#),
        ],
    );
}

#[test]
fn a_creature_in_russian() {
    assert_all(
        Kind::Creature,
        "12; ",
        Lang::Ru,
        &[
            ("Секира 1к10+2", r#"weapons: [(name: "Секира", damage: "1к10+2")]"#),
            ("Укус 1к6 яд", r#"(name: "Укус", damage: "1к6", deals: "яд")"#),
            ("Когти 1к6; двуручное", "two_handed: true"),
            ("щит", "shield: true"),
            ("Лук 7", r#"weapons: [(name: "Лук", damage: 7)]"#),
            ("домен Леса", r#"domain: "Леса""#),
            ("лук 1к8, щит", r#"shield: true, weapons: [(name: "Лук", damage: "1к8")]"#),
            ("Когти 1к6; кровотечение 2", r#"on_hit: [Apply("Кровотечение", 2)]"#),
            ("2 зелья лечения", r#"items: {"Зелье лечения": 2}"#),
            ("иммунитет к яду", r#"immune: ["Яд"]"#),
            ("боится огня; -50", r#"resists: {"огонь": -50}"#),
            ("раса эльф", r#"race: "эльф""#),
            ("Сила 3", r#"stats: {"Сила": 3}"#),
            ("Ледяной вихрь", r#"abilities: ["Ледяной вихрь"]"#),
        ],
    );
}

#[test]
fn the_tips_are_true_in_english() {
    assert_all(
        Kind::Ability,
        "magic; ",
        Lang::En,
        &[
            ("3d6 fire; all enemies", r#"target: AllEnemies, does: [Damage("3d6", "fire")]"#),
            ("poison 3 turns", r#"Apply("Poison", 3)"#),
            ("heal 2d6", r#"Heal("2d6")"#),
            ("cure poison", r#"Cure("Poison")"#),
            ("cooldown 3; 4 mana; uses 1", r#"uses: 1, cooldown: 3, costs: {"Mana": 4}"#),
            ("if; target.hp less than 10; 1d6", r#"If("target.hp < 10""#),
        ],
    );
    assert_all(
        Kind::Creature,
        "12; ",
        Lang::En,
        &[
            (
                "Axe 1d10+2; shield; Mana 12",
                r#"shield: true, items: {"Mana": 12}, weapons: [(name: "Axe""#,
            ),
            (
                "+2 to initiative; immune to poison; race elf",
                r#"race: "elf", bonus: (initiative: 2), immune: ["Poison"]"#,
            ),
        ],
    );
    assert_all(
        Kind::Effect,
        "",
        Lang::En,
        &[
            ("1d4 poison", r#"each_turn: [Damage("1d4", "poison")]"#),
            ("-2 to attack; armour 2", "bonus: (attack: -2, armor: 2)"),
            ("forbids action; absorbs 10", "absorb: 10, forbids: [Action]"),
        ],
    );
    assert_all(
        Kind::Fight,
        "",
        Lang::En,
        &[
            ("rat 3; enters 2", r#"(creature: "Rat", count: 3, enters: 2)"#),
            (
                "cat; reminder in round 2: It creaks, and falls",
                r#"reminders: {2: "It creaks, and falls"}"#,
            ),
            ("cat, enters 2", r#"(creature: "Cat", enters: 2)"#),
            ("cat; loot gold 30", r#"loot: {"Gold": 30}"#),
        ],
    );
}

#[test]
fn the_check_table_is_typed_as_on_paper_in_any_order() {
    let right = r#"(table: [(face: 20, name: "Крит", power: 200), (face: 1, name: "Крит. провал", power: 0), (from: 13, name: "Успех", power: 100), (from: 8, name: "Вполсилы", power: 50), (name: "Промах", power: 0)])"#;
    let rows = ["1 крит. провал", "2-7 промах", "8–12 вполсилы", "успех от 13", "20 крит (x2)"];
    for order in [[0, 1, 2, 3, 4], [4, 3, 2, 1, 0], [2, 0, 4, 1, 3]] {
        assert_eq!(typed(Kind::Rules, &order.map(|at| rows[at]).join("; "), Lang::Ru), right);
    }
}
