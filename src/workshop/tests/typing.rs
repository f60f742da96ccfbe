//! What a line that is typed as on paper comes to.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::Bench;
use crate::text::Lang;
use crate::workshop::{Form, Kind, Names, Step, StopKind, Topic, new_value};

/// The thing after these lines, each followed by Enter, as RON without its name. After `>` is
/// what goes to another form, after `!` what the GM is told, and `?` marks a guess.
pub(super) fn typed(kind: Kind, lines: &str, lang: Lang) -> String {
    let bench = Bench::new();
    let thing = bench.files.new_thing(kind, "X");
    let names = Names { files: &bench.files, file: &thing.file, lang };
    let mut form = Form::new(thing.clone(), new_value(kind, "X", lang), lang);
    form.begin();
    let mut told = String::new();
    let mut rest = None;
    let mut typed = lines.split("; ").map(String::from);
    while let Some(line) =
        rest.take_if(|_| form.stop().kind == StopKind::Add).or_else(|| typed.next())
    {
        let offers = form.offers(&line, &names);
        let Some(offer) = offers.first() else { return format!("nothing for {line:?}") };
        form.take(offer, &names);
        rest = offer.rest.clone().or(rest);
        told.extend(offer.is_guess().then_some(" ?"));
        told.extend(offer.details.iter().map(|it| format!(" > {it}")));
        told.extend(offer.unread.iter().map(|it| format!(" ! {it}")));
    }
    let mut value = form.value().clone();
    value.remove(&[Step::Field("name")]);
    if value.list("sides").first().is_some_and(|party| party.field("wins").is_none()) {
        value.remove(&[Step::Field("sides"), Step::Index(0)]);
    }
    // Without its brackets, a thing with holes passes for nothing that is expected.
    if value.has_holes() {
        format!("holes in {}", value.to_line().replace(['(', '[', '{'], "<"))
    } else {
        value.to_line() + &told
    }
}

#[track_caller]
pub(super) fn assert_all(kind: Kind, start: &str, lang: Lang, cases: &[(&str, &str)]) {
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
            ("если у цели меньше половины хп; 1д8", r#"If(Under(Target, 50), [Damage("1д8")])"#),
            ("если; здоровье цели меньше 50%; 1д8", "If(Under(Target, 50)"),
            ("если хп ниже 10; 1д8", r#"If("хп < 10""#),
            ("призывает 2 волков", r#"Times(2, [Summon("Волк")])"#),
            ("6 урона всем врагам, откат 3", "target: AllEnemies, cooldown: 3, does: [Damage(6)]"),
            ("яд 2 урона на 3 хода", r#"does: [Apply("Яд", 3)]) > яд 2 урона"#),
            ("1к6 и лечит себя на 3", r#"Enemy, does: [Damage("1к6"), OnSelf([Heal(3)])]"#),
            ("снимает яд и страх", r#"[Cure("Яд"), Cure("Страх")]"#),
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
            ("нежить", r#"tags: ["нежить"]"#),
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

#[test]
fn what_is_said_before_a_name_is_said_of_that_name() {
    assert_all(
        Kind::Fight,
        "волк; ",
        Lang::Ru,
        &[
            ("на 2 раунде 3 волка", r#"["Волк", (creature: "Волк", count: 3, enters: 2)]"#),
            ("на 2 раунде 2 паука; Паук", r#"["Волк", (creature: "Паук", count: 2, enters: 2)]"#),
            ("в раунде 2 приходят 3 волка", r#"["Волк", (creature: "Волк", count: 3, enters: 2)]"#),
            ("волк 3 раунд 2", r#"["Волк", (creature: "Волк", count: 3, enters: 2)]"#),
            (
                "На втором раунде три паука и жук; Паук",
                r#"["Волк", (creature: "Паук", count: 3, enters: 2), (creature: "Жук", enters: 2)]"#,
            ),
            (
                "на 2-м раунде паук, на 3 раунде жук",
                r#"["Волк", (creature: "Паук", enters: 2), (creature: "Жук", enters: 3)]"#,
            ),
            ("подкрепление: 2 волка; 3", r#"["Волк", (creature: "Волк", count: 2, enters: 3)]"#),
            ("скрыт 2 волка", r#"["Волк", (creature: "Волк", count: 2, hidden: true)]"#),
            (
                "приходит в раунде 2, паук 3",
                r#"[(creature: "Волк", enters: 2), (creature: "Паук", count: 3)]"#,
            ),
        ],
    );
    assert_all(
        Kind::Fight,
        "cat; ",
        Lang::En,
        &[("in round 2 3 rats", r#"["Cat", (creature: "Rat", count: 3, enters: 2)]"#)],
    );
}

#[test]
fn a_label_or_a_mark_is_no_part_of_a_name_or_a_text() {
    assert_all(
        Kind::Creature,
        "12; ",
        Lang::Ru,
        &[
            ("Топор урон 8", r#"[(name: "Топор", damage: 8)]"#),
            ("Топор, урон 8", r#"[(name: "Топор", damage: 8)]"#),
            ("Топор — 1к8.", r#"[(name: "Топор", damage: "1к8")]"#),
            ("Топор: урон 1к8 рубящий", r#"[(name: "Топор", damage: "1к8", deals: "рубящий")]"#),
            ("Шипастый хвост 8 урона", r#"[(name: "Шипастый хвост", damage: 8)]"#),
            ("Лук атака +2 урон 1к8", r#"[(name: "Лук", damage: "1к8", attack: 2)]"#),
            ("Лук +2 к попаданию 1к8", r#"[(name: "Лук", damage: "1к8", attack: 2)]"#),
            ("«Ледяной удар» 1к6, откат 3", r#"["Ледяной удар"]) > 1к6, откат 3"#),
        ],
    );
    assert_all(
        Kind::Fight,
        "волк; ",
        Lang::Ru,
        &[
            ("напоминание на 3 раунде: мост рушится", r#"{3: "мост рушится"}"#),
            (
                "напоминание на третьем раунде — мост рушится, все вниз",
                r#"{3: "мост рушится, все вниз"}"#,
            ),
            ("на 3 раунде мост рушится", r#"{3: "мост рушится"}"#),
            (
                "раунд 3: мост рушится; напоминание 3 вода // холод",
                r#"{3: "мост рушится\nвода\nхолод"}"#,
            ),
        ],
    );
}

#[test]
fn a_heading_holds_for_the_rest_of_its_line() {
    assert_all(
        Kind::Fight,
        "волк; ",
        Lang::Ru,
        &[
            ("добыча 20 золотых, зелье", r#"loot: {"Золото": 20, "Зелье лечения": 1}"#),
            (
                "Добыча: 30 золота, верёвка и 2 зелья лечения.",
                r#"{"Золото": 30, "Верёвка": 1, "Зелье лечения": 2}"#,
            ),
            ("золото 30", r#"loot: {"Золото": 30}"#),
            ("добыча 30 рубинов; Рубин", r#"{"Рубин": 30}"#),
            ("добыча 20 золотых, 2 волка", r#"["Волк", (creature: "Волк", count: 2)]"#),
        ],
    );
    assert_all(
        Kind::Creature,
        "12; ",
        Lang::Ru,
        &[
            ("иммунитет к яду и страху, щит", r#"shield: true, immune: ["Яд", "Страх"]"#),
            ("Когти 1к6 + оглушение 1", r#"damage: "1к6", on_hit: [Apply("Оглушение", 1)]"#),
            (
                "Укус 1к6 при попадании яд 2",
                r#"(name: "Укус", damage: "1к6", on_hit: [Apply("Яд", 2)])"#,
            ),
            ("Провокация, Землетрясение", r#"["Провокация", "Землетрясение"]"#),
            ("верёвка, мел, 30 золота", r#"items: {"Верёвка": 1, "Мел": 1, "Золото": 30}"#),
            ("Удар в спину", r#"abilities: ["Удар в спину"])"#),
            ("Удар хвостом 2к6", r#"weapons: [(name: "Удар хвостом", damage: "2к6")]"#),
            ("второе дыхание", r#"abilities: ["Второе дыхание"]"#),
        ],
    );
}

#[test]
fn what_a_creature_does_is_a_trigger_or_an_ability_and_no_weapon() {
    assert_all(
        Kind::Creature,
        "12; ",
        Lang::Ru,
        &[
            ("в начале хода лечится на 3", "(hp: 12, triggers: [(on: Turn, does: [Heal(3)])])"),
            (
                "регенерация 3; Мана 12",
                r#"items: {"Мана": 12}, triggers: [(on: Turn, does: [Heal(3)])])"#,
            ),
            ("лечится на 1к6 в конце хода", r#"[(on: TurnEnd, does: [Heal("1к6")])]"#),
            (
                "После смерти 2к6 огнём всем врагам",
                r#"(on: Falls, target: AllEnemies, does: [Damage("2к6", "огонь")])"#,
            ),
            (
                "когда его ранят, атакующий получает 2 урона",
                "(on: Hurt, target: Other, does: [Damage(2)])",
            ),
            ("лечит своих 1к8; Заговор", r#"(hp: 12, abilities: ["Заговор"]) > лечит своих 1к8"#),
        ],
    );
    assert_all(
        Kind::Effect,
        "",
        Lang::Ru,
        &[
            ("+3 к урону, спадает в конце боя", "bonus: (damage: 3)"),
            ("+3 к урону, спадает в конце боя", "until: [FightEnd]"),
            ("пропуск хода", "forbids: [Action]"),
            ("в начале хода 1к4 яд", r#"each_turn: [Damage("1к4", "яд")]"#),
            (
                "в конце хода 1к4 огонь",
                r#"(on: TurnEnd, target: Self, does: [Damage("1к4", "огонь")])"#,
            ),
        ],
    );
    assert_all(
        Kind::Creature,
        "12; ",
        Lang::En,
        &[
            ("each turn heals 3", "(on: Turn, does: [Heal(3)])"),
            ("regenerates 3", "(on: Turn, does: [Heal(3)])"),
        ],
    );
}

#[test]
fn damage_is_doubled_halved_and_replaced() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "6; вдвое, если у цели есть яд",
                r#"[If(Has(Target, "Яд"), [Damage(12)], [Damage(6)])]"#,
            ),
            (
                "12 вместо 6; у цели есть яд",
                r#"[If(Has(Target, "Яд"), [Damage(12)], [Damage(6)])]"#,
            ),
            (
                "6 урона, по нежити 12 вместо 6",
                r#"[If(Is(Target, "нежить"), [Damage(12)], [Damage(6)])]"#,
            ),
            (
                "1к6+2; если у цели есть яд; в два раза больше",
                r#"[Damage("(1к6+2) * 2")], [Damage("1к6+2")])]"#,
            ),
            (
                "двойной урон по нежити",
                r#"only_if: Is(Other, "нежить"), on: Dealing, does: [Change("величина * 2")]"#,
            ),
            (
                "удар оружием с двойным уроном",
                r#"[Strike], triggers: [(on: Dealing, does: [Change("величина * 2")])]"#,
            ),
            ("2к6; половина урона; половина", r#"on_stopped: [Damage("2к6 / 2")]"#),
            ("2к6, вдвое по рыжим; у цели есть яд", "! Не понято и не записано: «рыжим»"),
        ],
    );
    assert_all(
        Kind::Creature,
        "12; ",
        Lang::Ru,
        &[
            ("получает двойной урон от огня", r#"resists: {"огонь": -100}"#),
            ("получает вдвое меньше урона", r#"(on: Taking, does: [Change("величина / 2")])"#),
        ],
    );
    assert_all(
        Kind::Ability,
        "magic; ",
        Lang::En,
        &[(
            "6; double damage against undead",
            r#"[If(Is(Target, "undead"), [Damage(12)], [Damage(6)])]"#,
        )],
    );
}

#[test]
fn a_number_goes_where_its_unit_says() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "горение к4 на 3 хода",
                r#"(kind: Magic, target: Enemy, does: [Apply("Горение", 3)])"#,
            ),
            ("гниение 1к4 на 3 хода", r#"[Apply("Гниение", 3)]) > 1к4"#),
            (
                "1d6 + яд 1d4 на 3 хода, откат 2",
                r#"cooldown: 2, does: [Damage("1d6"), Apply("Яд", 3)])"#,
            ),
            (
                "+2 к броскам союзникам на 3 хода",
                r#"AllAllies, does: [Apply("X", 3)]) > +2 к броскам"#,
            ),
            ("оглушает цель на 1 ход", r#"target: Enemy, does: [Apply("Оглушение", 1)]"#),
            ("яд 2 урона", r#"[Damage(2, "яд")]"#),
            ("1к6 по трём целям", r#"target: Enemy, up_to: 3, does: [Damage("1к6")]"#),
            ("1к6 по трём целям, 2 маны", r#"costs: {"Мана": 2}"#),
            ("1 раз в день", "(kind: Magic, uses: 1, per: Rest)"),
        ],
    );
}

#[test]
fn a_condition_may_stand_on_either_side() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "2к6, если у цели есть яд",
                r#"target: Enemy, does: [If(Has(Target, "Яд"), [Damage("2к6")])]"#,
            ),
            (
                "если у цели есть яд, 2к6, иначе 1к6",
                r#"target: Enemy, does: [If(Has(Target, "Яд"), [Damage("2к6")], [Damage("1к6")])]"#,
            ),
        ],
    );
}

#[test]
fn an_answer_to_a_hit_is_one_however_it_is_said() {
    let answer = "out_of_turn: true, target: Self, does: [Ward]";
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            ("можно использовать не в свой ход, отменяет атаку", answer),
            ("не в свой ход; отменяет", answer),
            ("отменяет удар", answer),
            ("когда меня атакуют, отменяет", "on: Attacked, does: [Cancel]"),
            ("отменяет атаку; когда меня атакуют", "may: true, answers: true"),
            ("отменяет атаку; когда меня атакуют", "[Cancel]"),
        ],
    );
}

#[test]
fn what_begins_at_a_moment_lasts_from_then_on() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "+3 к урону до конца боя; ",
                r#"does: [Apply("X")]) > +3 к урону, спадает в конце боя"#,
            ),
            ("Раскалён до конца боя; ", r#"does: [Apply("Раскалён")])"#),
            ("при ранении; что делает; +3 к урону; ", r#"[Apply("X")]) > +3 к урону"#),
            (
                "когда здоровье ниже половины, один раз: 2к6 всем врагам",
                r#"target: AllEnemies, only_if: Under(Self, 50), uses: 1, on: Hurt, does: [Damage("2к6")]"#,
            ),
            (
                "пассивно, восстанавливает 1 здоровье в начале своего хода",
                "(kind: Magic, target: Self, on: Turn, does: [Heal(1)])",
            ),
            ("при ранении; +3 к урону; ", r#"[Apply("X")]) > +3 к урону"#),
            ("восстанавливает 5 маны", r#"[Restore("Мана", 5)]"#),
            ("+5 маны", r#"[Restore("Мана", 5)]"#),
            ("цель пропускает ход", "target: Enemy, does: [LoseAction]"),
            ("когда здоровье падает ниже половины", "only_if: Under(Self, 50), on: Hurt"),
            (
                "4 маны, призывает пса (здоровье 10, укус d6) на 3 хода; Пёс",
                r#"[Summon("Пёс", 3)]) > здоровье 10, укус d6"#,
            ),
            ("все враги получают -3 к броскам на 2 хода", r#"AllEnemies, does: [Apply("X", 2)])"#),
            ("раз за бой", "(kind: Magic, uses: 1)"),
            ("половина урона от огня", r#"resists: {"огонь": 50}"#),
            ("огонь наносит половину урона", r#"resists: {"огонь": 50}"#),
            ("получаемый урон меньше на 2", "bonus: (armor: 2)"),
            ("лечит себя на 3 и 1к6", r#"Enemy, does: [OnSelf([Heal(3)]), Damage("1к6")]"#),
            ("призывает Скарабея на 3 раунда; Скарабей", r#"[Summon("Скарабей", 3)]"#),
        ],
    );
    assert_all(
        Kind::Creature,
        "12; ",
        Lang::Ru,
        &[
            ("щит Баклер", "shield: true) ! У щита нет названия: «Баклер»"),
            ("Щит-заслонка", "shield: true) ! У щита нет названия: «заслонка»"),
            ("Щит веры", r#"abilities: ["Щит веры"]"#),
            ("невосприимчив к огню", r#"resists: {"огонь": 100}"#),
            ("иммунитет к огню", r#"resists: {"огонь": 100}"#),
            ("входящий урон меньше на 2", "bonus: (armor: 2)"),
            ("Стилет 1к4; накладывает Яд на 3 хода", r#""1к4", on_hit: [Apply("Яд", 3)])"#),
            (
                "Стилет: d4 + Ловкость урона, накладывает Яд на 3 хода",
                r#"(name: "Стилет", damage: "d4 + Ловкость", on_hit: [Apply("Яд", 3)])"#,
            ),
            ("Разум 4", r#"stats: {"Разум": 4}"#),
            (
                "два кинжала 1к4",
                r#"[(name: "Кинжал", damage: "1к4"), (name: "Кинжал", damage: "1к4")]"#,
            ),
        ],
    );
}

#[test]
fn what_is_typed_on_a_rows_verb_changes_its_number_or_else_the_whole_row() {
    let bench = Bench::new();
    let thing = bench.files.new_thing(Kind::Ability, "X");
    let names = Names { files: &bench.files, file: &thing.file, lang: Lang::Ru };
    for (first, then, wanted) in [
        ("лечит 2к4", "10", "target: Ally, does: [Heal(10)]"),
        ("1к4 огонь", "2", r#"does: [Damage(2, "огонь")]"#),
        ("1к4 огонь", "лечит 2", "target: Ally, does: [Heal(2)]"),
    ] {
        let mut form = Form::new(thing.clone(), new_value(Kind::Ability, "X", Lang::Ru), Lang::Ru);
        form.take(&form.offers(first, &names)[0], &names);
        form.go_to(&[Step::Field("does"), Step::Index(0)], false);
        assert_eq!(form.stop().kind, StopKind::Verb);
        form.take(&form.offers(then, &names)[0], &names);
        assert!(form.value().to_line().contains(wanted), "{}", form.value().to_line());
    }
}

#[test]
fn any_jumble_of_telling_words_is_taken_to_its_end() {
    let words = "на в по если иначе вдвое вместо половину получает урон урона 2 -3 1к6 к4 x2 ? три \
        раунде хода раз , : — + и . «Лёд» « яд лечит Топор волк добыча начале при всем себя //";
    let words = Vec::from_iter(words.split(' '));
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let starts = [
        (Kind::Ability, "магия; 6"),
        (Kind::Creature, "9"),
        (Kind::Fight, "волк"),
        (Kind::Effect, "1"),
    ];
    for (length, (kind, start)) in (1..8).cycle().zip(starts.into_iter().cycle()).take(280) {
        let line = Vec::from_iter(words.sample(&mut rng, length).copied()).join(" ");
        typed(kind, &format!("{start}; {line}"), Lang::Ru);
    }
}

#[test]
fn single_use_limits_an_ability_and_says_nothing_new_of_an_item() {
    assert_all(
        Kind::Ability,
        "magic; ",
        Lang::En,
        &[("single use, heals 5", "uses: 1, does: [Heal(5)]")],
    );
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[("одноразовая, лечит 5; 1", "uses: 1, does: [Heal(5)]")],
    );
    assert!(!typed(Kind::Item, "одноразовое, лечит 5", Lang::Ru).contains("uses"));
    assert_all(Kind::Creature, "9; ", Lang::En, &[("Passive defence", "Passive defence")]);
}

#[test]
fn set_phrases_are_taken_for_what_they_mean() {
    let guard = "out_of_turn: true, guards: true, target: Self, does: [Redirect]";
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            ("когда атакуют союзника, принимает удар на себя", guard),
            (
                "отменяет атаку по себе и наносит атакующему 4 урона",
                "target: Enemy, does: [Ward, Damage(4)]",
            ),
            ("1к8 урона трём врагам.", r#"target: Enemy, up_to: 3, does: [Damage("1к8")]"#),
            ("лечит 1к6 двум союзникам", "target: Ally, up_to: 2"),
            ("лечит 5 союзникам", "target: AllAllies, does: [Heal(5)]"),
            ("1к8 урона двум гоблинам", "nothing for"),
            ("лечит союзника на 2к6+2. 3 раза за бой.", "target: Ally, uses: 3"),
            ("1к8, лечится на половину нанесённого урона", r#"OnSelf([Heal("последнее / 2")])"#),
            ("при попадании; лечит урон / 2", r#"Heal("урон / 2")"#),
            ("1к6, с шансом 50% Яд на 2 хода", r#"If(Chance(50), [Apply("Яд", 2)])"#),
            ("2к6, от него нельзя уклониться", "defences: [Block, Ability]"),
            ("кто ударил его оружием, получает 2 урона", "only_if: By(Weapon), on: Struck"),
            ("когда здоровье ниже половины, +4 к урону", "(damage: 4), while: Under(Self, 50)"),
            ("снимает с себя Горение", r#"target: Self, does: [Cure("Горение")]"#),
            ("снимает все отрицательные эффекты", "Cure(Harmful)"),
            ("поглощает 8; ", r#"[Apply("X")]) > поглощает 8"#),
            ("описание Бьёт по 3 врагам", r#"text: "Бьёт по 3 врагам""#),
        ],
    );
    assert_all(
        Kind::Ability,
        "magic; ",
        Lang::En,
        &[
            ("when an ally is attacked, takes the hit instead", guard),
            ("2d6, cannot be blocked", "defences: [Dodge, Ability]"),
            ("1d8 to 3 enemies", "target: Enemy, up_to: 3"),
            ("heals 4 to 2 allies", "target: Ally, up_to: 2"),
            ("1d6, with a 50% chance Burning for 2 turns", "If(Chance(50)"),
        ],
    );
}

#[test]
fn a_race_a_class_and_a_count_of_weapons_are_no_names() {
    assert_all(
        Kind::Creature,
        "9; ",
        Lang::Ru,
        &[
            ("эльф-маг, посох 1к6", r#"race: "эльф", class: "маг""#),
            (
                "гоблин, два кинжала по 1к4, щит",
                r#"(name: "Кинжал", damage: "1к4"), (name: "Кинжал""#,
            ),
            ("эльфийский лук 1к8", r#"name: "Эльфийский лук""#),
            ("босс", r#"tags: ["босс"]"#),
        ],
    );
}

#[test]
fn a_goal_is_the_partys_unless_it_is_to_defeat_a_hero() {
    assert_all(
        Kind::Fight,
        "Rat 2; ",
        Lang::Ru,
        &[
            ("Цель: убить Rat", r#"party: true, wins: [Defeat("Rat")]"#),
            ("цель боя продержаться 5", "party: true, wins: [Survive(5)]"),
            ("добыча золото 3; цель боя убить Rat", r#"party: true, wins: [Defeat("Rat")]"#),
            ("цель боя убить Ann", r#"name: "Противники", wins: [Defeat("Ann")]"#),
        ],
    );
}

#[test]
fn no_word_that_changes_a_rule_is_swallowed() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            ("лечит 3; 1 раз за раунд", "uses: 1, per: Round"),
            ("лечит 3, 2 раза в день", "uses: 2, per: Rest"),
            ("2к6, если цель под Страхом, ещё 4 урона", r#"If(Has(Target, "Страх"), [Damage(4)])"#),
            ("ещё действие; 1", "Actions(1)"),
            (
                "пассивная; пока здоровья меньше половины, +3 к урону",
                "(damage: 3), while: Under(Self, 50))",
            ),
            ("если у цели не больше 50% здоровья: 1к6", "If(Below(Target, 50)"),
            ("при критическом попадании накладывает Яд на 2 хода", "only_if: Critical, on: Hits"),
            ("поднимает павшего союзника с 5 хп", "target: Ally, does: [Raise(5)]"),
            ("снимает Яд и Горение", r#"[Cure("Яд"), Cure("Горение")]"#),
            ("2к6 и лечится на половину нанесённого урона", r#"[Damage("2к6"), OnSelf("#),
            ("Оглушение одному врагу на 1 ход", r#"[Apply("Оглушение", 1)]"#),
            ("уменьшает урон вдвое", r#"on: Taking, does: [Change("величина / 2")]"#),
        ],
    );
    assert_all(
        Kind::Ability,
        "magic; ",
        Lang::En,
        &[
            ("heals 3, once a round", "uses: 1, per: Round"),
            ("heals 3, once per day", "uses: 1, per: Rest"),
            ("on a critical hit Burning for 2 turns", "only_if: Critical, on: Hits"),
        ],
    );
    assert_all(Kind::Effect, "", Lang::Ru, &[("-3 ко всем проверкам", "(bonus: (all: -3))")]);
    assert_all(Kind::Creature, "9; ", Lang::Ru, &[("Кража", r#"abilities: ["Кража"]"#)]);
    assert_all(Kind::Fight, "Rat 2; ", Lang::Ru, &[("на 2 раунде выходит Cat", "enters: 2")]);
    assert_all(
        Kind::Rules,
        "",
        Lang::Ru,
        &[("19-20 крит (урон x2)", r#"name: "Крит", power: 200"#)],
    );
}

#[test]
fn a_sentence_becomes_neither_a_name_nor_a_kind_of_damage() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            ("Накладывает Яд на врага с шансом 50%", r#"does: [If(Chance(50), [Apply("Яд")])]"#),
            (
                "Даёт всем союзникам Благословение на 2 хода",
                r#"AllAllies, does: [Apply("Благословение", 2)]"#,
            ),
            ("Кто ударит его оружием, получает 1 урона", "on: Struck, does: [Damage(1)]"),
            ("1к8 врагу, игнорируя броню", "bonus: (pierce: 99)"),
            (
                "Пока здоровья меньше половины, наносит на 3 больше урона",
                "(damage: 3), while: Under",
            ),
            ("3к6 урона врагу с наименьшим здоровьем", r#"Least(AllEnemies, "здоровье цели")"#),
            ("когда должен погибнуть, остаётся с 1 здоровья", "on: Falling, does: [Cancel]"),
            ("2к6; двойной урон, если на цели Яд", r#"If(Has(Target, "Яд"), [Damage("2к6 * 2")]"#),
        ],
    );
    assert_all(Kind::Effect, "", Lang::Ru, &[("1к4 урона в начале хода", r#"[Damage("1к4")]"#)]);
}

#[test]
fn an_ability_named_like_a_ready_one_is_the_gms_own_and_small_letters_find_the_ready_one() {
    let bench = Bench::new();
    let thing = bench.files.new_thing(Kind::Creature, "X");
    let names = Names { files: &bench.files, file: &thing.file, lang: Lang::Ru };
    let mut form = Form::new(thing.clone(), new_value(Kind::Creature, "X", Lang::Ru), Lang::Ru);
    form.begin();
    form.take(&form.offers("9", &names)[0], &names);
    assert!(matches!(form.offers("Колыбельная", &names)[0].topic, Topic::New(Kind::Ability, _)));
    assert!(matches!(form.offers("колыбельная", &names)[0].topic, Topic::Library(_)));
}

#[test]
fn a_word_of_the_gms_own_creature_finds_it_before_the_librarys() {
    let first_for = |creatures: &str| {
        let party = format!(r#"(creatures: [(name: "Ann", hp: 9), {creatures}])"#);
        let bench = Bench::with_party(party.as_bytes());
        let thing = bench.files.new_thing(Kind::Fight, "X");
        let names = Names { files: &bench.files, file: &thing.file, lang: Lang::Ru };
        let mut form = Form::new(thing.clone(), new_value(Kind::Fight, "X", Lang::Ru), Lang::Ru);
        form.begin();
        form.offers("2 волка", &names)[0].value.to_line()
    };
    let snowy = r#"(name: "Снежный волк", hp: 9)"#;
    assert!(first_for(snowy).contains(r#""Снежный волк", count: 2"#));
    assert!(
        first_for(&format!(r#"{snowy}, (name: "Волк", hp: 9)"#)).contains(r#""Волк", count: 2"#)
    );
}

#[test]
fn points_and_percentages_are_not_taken_for_each_other() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "2к6; если у цели меньше 10 здоровья, урон удваивается",
                r#"If("здоровье цели < 10", [Damage("2к6 * 2")]"#,
            ),
            ("если у цели меньше 50% здоровья: 1к6", "If(Under(Target, 50)"),
            ("воскрешает с половиной здоровья", r#"Raise("полное здоровье цели * 50%")"#),
            ("лечит 25%", r#"Heal("полное здоровье цели * 25%")"#),
            (
                "при попадании оружием с шансом 50% накладывает Яд на 2 хода",
                "on: Hits, does: [If(Chance(50), [Apply(",
            ),
            (
                "накладывает Яд на одного врага на 2 хода",
                r#"target: Enemy, does: [Apply("Яд", 2)]"#,
            ),
        ],
    );
}
