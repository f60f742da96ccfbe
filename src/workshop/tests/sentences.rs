//! Whole sentences from a character sheet, with the words in whatever order people put them.

use super::typing::{assert_all, typed};
use crate::text::Lang;
use crate::workshop::Kind;

#[test]
fn whom_a_sentence_is_about_may_stand_anywhere_in_it() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "все союзники получают Кураж на 2 хода. Раз за бой.",
                r#"target: AllAllies, uses: 1, does: [Apply("Кураж", 2)])"#,
            ),
            (
                "Два врага получают по 1d4 урона",
                r#"target: Enemy, up_to: 2, does: [Damage("1d4")])"#,
            ),
            (
                "2d6 холодом всем героям, откат 3",
                r#"target: AllEnemies, cooldown: 3, does: [Damage("2d6", "холод")])"#,
            ),
            (
                "3d6 всем, 4 маны, горение",
                r#"target: AllEnemies, costs: {"Мана": 4}, does: [Damage("3d6"), Apply("Горение")])"#,
            ),
            ("1d6 случайному врагу", r#"target: Random(AllEnemies), does: [Damage("1d6")])"#),
            (
                "Даёт себе и одному союзнику Азарт на 2 хода",
                r#"target: Ally, does: [Apply("Азарт", 2)], then: [Apply("Азарт", 2)])"#,
            ),
            (
                "2d6 врагу и 1d4 всем остальным врагам",
                r#"target: Enemy, does: [Damage("2d6"), To(Without(AllEnemies, Target), [Damage("1d4")])])"#,
            ),
            (
                "Когда его атакуют, отменяет атаку и наносит атакующему 1d4 урона",
                r#"target: Other, on: Attacked, does: [Cancel, Damage("1d4")], may: true, answers: true)"#,
            ),
            ("двум врагам; 2d6", r#"target: Enemy, up_to: 2, does: [Damage("2d6")])"#),
            ("союзники получают +1 к атаке", "bonus: (attack: 1), aura: AllAllies)"),
            (
                "не в свой ход: вдвое уменьшает урон по союзнику, 2 раза за бой",
                r#"target: Self, uses: 2, on: Taking, does: [Change("величина / 2")], whose: Others(AllAllies), may: true, answers: true)"#,
            ),
        ],
    );
}

#[test]
fn a_price_or_a_recoil_comes_once_however_many_targets_there_are() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "1d8 урона врагу, игнорируя броню, сам получает 2 урона",
                r#"target: Enemy, bonus: (pierce: 99), does: [Damage("1d8")], then: [Damage(2)])"#,
            ),
            (
                "теряет 3 ОЗ, следующая атака +1d8 урона",
                r#"target: Self, does: [Apply("X")], first: [Lose(3)]) > +1d8 урона, спадает после действия"#,
            ),
        ],
    );
}

#[test]
fn how_often_and_how_likely_wrap_what_is_done() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "два выстрела по 1d6, откат 2",
                r#"target: Enemy, cooldown: 2, does: [Times(2, [Damage("1d6")])])"#,
            ),
            ("атакует дважды", "target: Enemy, does: [Times(2, [Strike])])"),
            (
                "Накладывает Споры на врага с шансом 50%",
                r#"target: Enemy, does: [If(Chance(50), [Apply("Споры")])])"#,
            ),
            (
                "переброс раз за бой",
                "target: Self, uses: 1, on: Rolling, may: true, does: [Reroll])",
            ),
            ("+1 к урону за каждую другую живую Rat.", r#"bonus: (damage: "союзники(Rat)"))"#),
        ],
    );
}

#[test]
fn what_lasts_and_has_no_name_is_called_after_its_ability() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "цель не может использовать магию 2 хода.",
                r#"does: [Apply("X", 2)]) > не может использовать магию"#,
            ),
            (
                "3 раунда все союзники получают +2 к броскам. Раз за бой.",
                r#"target: AllAllies, uses: 1, does: [Apply("X", 3)]) > +2 к броскам"#,
            ),
            (
                "+2 к атаке и +2 к урону на 3 хода",
                r#"target: Self, does: [Apply("X", 3)]) > +2 к атаке и +2 к урону"#,
            ),
            (
                "+2 к броскам союзникам, 3 хода, 3 маны",
                r#"target: AllAllies, costs: {"Мана": 3}, does: [Apply("X", 3)]) > +2 к броскам"#,
            ),
            ("1d4 урона в ход 3 хода", r#"does: [Apply("X", 3)]) > 1d4 урона каждый ход"#),
            (
                "2 хода получает вдвое меньше урона",
                r#"target: Self, does: [Apply("X", 2)]) > вдвое меньше урона"#,
            ),
            (
                "1d8 всем врагам и -1 к их броскам на 2 хода, раз за бой",
                r#"target: AllEnemies, uses: 1, does: [Damage("1d8"), Apply("X", 2)]) > -1 к их броскам"#,
            ),
        ],
    );
}

#[test]
fn a_condition_keeps_what_it_is_about() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "3d6, если цель оглушена, иначе 1d6",
                r#"target: Enemy, does: [If(Has(Target, "Оглушение"), [Damage("3d6")], [Damage("1d6")])])"#,
            ),
            (
                "3d6, если у цели есть яд, откат 2",
                r#"target: Enemy, cooldown: 2, does: [If(Has(Target, "Яд"), [Damage("3d6")])])"#,
            ),
            (
                "убивает цель, если у неё меньше 10 ОЗ",
                r#"target: Enemy, does: [If("здоровье цели < 10", [Kill])])"#,
            ),
            (
                "1d6 урона, +1d6 по нежити",
                r#"target: Enemy, does: [If(Is(Target, "нежить"), [Damage("1d6 + 1d6")], [Damage("1d6")])])"#,
            ),
            ("в первом раунде +2 к атаке", r#"bonus: (attack: 2), while: "номер раунда = 1")"#),
            (
                "удар оружием +1d6 урона",
                r#"target: Enemy, does: [Strike], triggers: [(on: Dealing, does: [Change("величина + 1d6")])])"#,
            ),
            (
                "нанося урон; меняет это на величина + 1d8",
                r#"target: Self, on: Dealing, does: [Change("величина + 1d8")])"#,
            ),
            (
                "лечит союзника на 2d6+2 и снимает Порез.",
                r#"target: Ally, does: [Heal("2d6+2"), Cure("Порез")])"#,
            ),
        ],
    );
}

#[test]
fn a_bonus_holds_while_its_condition_does_whichever_is_said_first() {
    let wounded = "bonus: (damage: 2), while: Under(Self, 50))";
    let on_a_sheet = "hp: 9, parts: [(while: Under(Self, 50), bonus: (damage: 2))])";
    for line in [
        "ниже половины — +2 урона",
        "Ниже половины ОЗ: +2 к урону",
        "при ОЗ ниже половины +2 к урону",
        "если ОЗ ниже половины, +2 к урону",
        "+2 к урону, пока ОЗ ниже половины",
        "+2 к урону при ОЗ ниже половины",
    ] {
        assert_all(Kind::Ability, "магия; ", Lang::Ru, &[(line, wounded)]);
        assert_all(Kind::Creature, "9; ", Lang::Ru, &[(line, on_a_sheet)]);
    }
    let undead = r#"bonus: (attack: 2), while: Is(Target, "нежить"))"#;
    assert_all(Kind::Ability, "магия; ", Lang::Ru, &[("+2 к атаке по нежити", undead)]);
}

#[test]
fn set_phrases_of_the_table() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            (
                "урон оружия x2",
                r#"[Strike], triggers: [(on: Dealing, does: [Change("величина * 2")"#,
            ),
            ("критует на 19-20", r#"only_if: ["кубик >= 19", For(Attack)], on: Rolling"#),
            ("50% шанс уклониться", "on: Attacked, does: [If(Chance(50), [Cancel])])"),
            ("первая атака в бою +1d6", r#"uses: 1, on: Dealing, does: [Change("величина + 1d6")"#),
            ("атака с +3 к броску", "bonus: (attack: 3), does: [Strike])"),
            ("остаётся на 1 ОЗ вместо смерти", "on: Falling, does: [Cancel])"),
            ("добивает врага с 5 ОЗ или меньше", r#"[If("здоровье цели <= 5", [Kill])])"#),
            ("не в свой ход принимает удар за союзника", "guards: true, target: Self, does: [Re"),
        ],
    );
}

#[test]
fn a_sentence_that_is_not_understood_makes_no_weapon_item_or_stat() {
    for line in ["яд не действует", "критует на 19-20", "шанс удачи 50%"]
    {
        let ron = typed(Kind::Creature, &format!("9; {line}"), Lang::Ru);
        assert!(!ron.contains("weapons") && !ron.contains("items"), "{line}: {ron}");
    }
    assert!(typed(Kind::Creature, "9; критует на 19", Lang::Ru).starts_with("nothing for"));
}

#[test]
fn a_sign_tells_a_bonus_from_a_blow() {
    assert_all(
        Kind::Effect,
        "",
        Lang::Ru,
        &[
            ("+2 урона", "bonus: (damage: 2))"),
            ("+1d8 урона", r#"triggers: [(on: Dealing, does: [Change("величина + 1d8")])])"#),
            ("-2 к получаемому урону", "bonus: (armor: 2))"),
            (
                "при попадании 1d8 урона",
                r#"triggers: [(on: Hits, target: Enemy, does: [Damage("1d8")])])"#,
            ),
            (
                "3 урона в начале хода, 2 хода",
                "each_turn: [Damage(3)]) ! «2 хода» здесь не нужно: срок называет способность, которая накладывает эффект.",
            ),
        ],
    );
}

#[test]
fn a_line_of_a_sheet_does_not_spill_over_the_rest_of_it() {
    assert_all(
        Kind::Creature,
        "9; ",
        Lang::Ru,
        &[
            (
                "нежить; пока здоровья меньше половины, +2 к атаке и +3 к урону",
                r#"tags: ["нежить"], parts: [(while: Under(Self, 50), bonus: (attack: 2, damage: 3))])"#,
            ),
            (
                "Питомец: беркут Кыран 8 ОЗ, когти 1d4+1",
                r#"helpers: [(creature: "Беркут Кыран")]) > 8 ОЗ, когти 1d4+1"#,
            ),
            (
                "Домен «Раскат» 1d8 всем врагам и -1 к их броскам на 2 хода",
                r#"abilities: ["Раскат"]) > домен, 1d8 всем врагам и -1 к их броскам на 2 хода"#,
            ),
            ("Настой полыни", r#"items: {"Настой полыни": 1})"#),
            (
                "когти 1d6 + кровотечение 1 на 2 хода",
                r#"weapons: [(name: "Когти", damage: "1d6", on_hit: [Apply("Кровотечение", 2)])]) > 1"#,
            ),
        ],
    );
}

#[test]
fn a_sheet_is_parted_into_its_entries_and_brackets_go_with_what_is_before_them() {
    assert_all(
        Kind::Creature,
        "9; ",
        Lang::Ru,
        &[
            (
                "дворф («Шкура»: 1 раз за бой, броня 3 на 2 хода), бондарь. 32 ОЗ.",
                r#"(hp: 32, race: "дворф", class: "бондарь", abilities: ["Шкура"]) > расовая особенность, 1 раз за бой, броня 3 на 2 хода"#,
            ),
            (
                "«Бочка» 2d4, откат 3. Домен «Обруч»: 1d6. Дымарь (предмет, 2 шт): ослепляет.",
                r#"items: {"Дымарь": 2}, abilities: ["Бочка", "Обруч"]) > 2d4, откат 3 > домен, 1d6 > предмет, ослепляет"#,
            ),
            (
                "Питомец: шмель Бубен 8 ОЗ жало 1d4. Вино (зелье, +4 маны).",
                r#"helpers: [(creature: "Шмель Бубен")]) > 8 ОЗ жало 1d4 > зелье, +4 маны"#,
            ),
            (
                "«Мор» 2d4. Регенерация 2 ОЗ в ход. Ниже половины — бешенство +3 урона.",
                r#"abilities: ["Мор", "Бешенство"], triggers: [(on: Turn, does: [Heal(2)])])"#,
            ),
            (
                "ногти 1d6 + чума 1 на 3 хода. иммунитет к яду",
                r#"immune: ["Яд"], weapons: [(name: "Ногти", damage: "1d6", on_hit: [Apply("Чума", 3)])"#,
            ),
            ("домен Грозы. 12 маны", r#"(hp: 9, items: {"Мана": 12}, domain: "Грозы")"#),
            ("поморка, знахарка, домен Соли", r#"(hp: 9, race: "поморка", class: "знахарка""#),
            ("Два ножа 1d4. «Песня» 1d4", r#"[(name: "Нож", damage: "1d4"), (name: "Нож", damage"#),
            (
                "«Укус» 1d6. Иммунитет к яду. Боится огня (двойной урон)",
                r#"resists: {"огонь": -100}, immune: ["Яд"], abilities: ["Укус"]) > 1d6"#,
            ),
            (
                "«Зов» 1d6. Ниже половины здоровья — «Неистовство» +3 к урону",
                r#"["Зов", "Неистовство"]) > 1d6 > Ниже половины здоровья +3 к урону"#,
            ),
            (
                "при смерти взрывается: 1d4 всем врагам",
                r#"(on: Falls, target: AllEnemies, does: [Damage("1d4")])"#,
            ),
            ("2 зелья лечения (2d4+2).", r#"(hp: 9, items: {"Зелье лечения": 2})"#),
            ("Зелье маны (1d6+7)", r#"(hp: 9, items: {"Зелье маны": 1}) > 1d6+7"#),
            ("гном, беглый каторжник", r#"class: "беглый каторжник")"#),
            (
                "Домен «Поклон»: поднимает павшего. Нюхательная соль (снимает сон)",
                r#"["Поклон", "Нюхательная соль"]) > домен, поднимает павшего > снимает сон"#,
            ),
            ("«Хлопушка» (предмет, 2 шт) 2d4 всем", r#"{"Хлопушка": 2}) > предмет, 2d4 всем"#),
            ("Домен «Камнепад»", r#"(hp: 9, abilities: ["Камнепад"]) > домен"#),
            ("щит (лоток)", "(hp: 9, shield: true) ! "),
            (
                "ниже половины ОЗ +3 ко всему урону",
                "[(while: Under(Self, 50), triggers: [(on: Dealing",
            ),
            ("гном; могильщик", r#"race: "гном", class: "могильщик")"#),
            ("броня: -1 к получаемому урону", "(hp: 9, bonus: (armor: 1))"),
            ("Регенерация 2 ОЗ в ход", "triggers: [(on: Turn, does: [Heal(2)])])"),
            ("Два серпа 1d4", r#"[(name: "Серп", damage: "1d4"), (name: "Серп", damage: "1d4")]"#),
            ("боится огня (двойной урон)", r#"(hp: 9, resists: {"огонь": -100})"#),
            ("уязвим к огню x2", r#"(hp: 9, resists: {"огонь": -100})"#),
            ("Лук 1d8 (двуручный)", r#"damage: "1d8", two_handed: true)"#),
        ],
    );
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            ("1d6 и горение (1d4, 2 хода)", r#"[Damage("1d6"), Apply("Горение", 2)])"#),
            ("горение (2) на 2 хода", r#"[Apply("Горение", 2)]) > 2 огонь"#),
            (
                "2d4 всем + чума 2, откат 3",
                r#"cooldown: 3, does: [Damage("2d4"), Apply("Чума", 2)])"#,
            ),
            ("1d4 + обездвиживание на 2 хода, 2 раза за бой", r#"Apply("Обездвижен", 2)])"#),
            (
                "1d6; если у себя меньше половины здоровья, +3 урона",
                r#"If(Under(Self, 50), [Damage("#,
            ),
            ("обездвиживает на 2 хода, откат 3", r#"cooldown: 3, does: [Apply("Обездвижен", 2)])"#),
            ("(1 раз за бой): страх на 2 хода", r#"uses: 1, does: [Apply("Страх", 2)])"#),
        ],
    );
}

#[test]
fn what_ends_an_effect_makes_no_trigger_of_the_ability() {
    let ron = typed(Kind::Ability, "магия; усыпляет на 2 хода, сон спадает от урона", Lang::Ru);
    assert!(!ron.contains("Hurt"), "{ron}");
}

#[test]
fn a_long_paragraph_goes_in_entry_by_entry() {
    let entry = |at| format!("«Удар {at}» 1d4 всем врагам + яд 1d4 на 2 хода, 3 маны. ");
    let line = format!("9; Праща 1d6+1. {}Зелье маны.", String::from_iter((1..=8).map(entry)));
    let ron = typed(Kind::Creature, &line, Lang::Ru);
    assert!(ron.contains("Зелье маны\": 1") && ron.contains(r#""Удар 7", "Удар 8"]"#), "{ron}");
    assert_eq!(ron.matches("> 1d4 всем врагам + яд 1d4 на 2 хода, 3 маны").count(), 8, "{ron}");
}

#[test]
fn more_damage_may_be_for_more_than_weapons() {
    assert_all(
        Kind::Ability,
        "магия; ",
        Lang::Ru,
        &[
            ("+3 к урону", "bonus: (damage: 3))"),
            ("+3 ко всему урону", r#"Self, on: Dealing, does: [Change("величина + 3")])"#),
            ("+3 к урону заклинаний", "only_if: By(Magic), on: Dealing"),
            ("+3 к урону, если цель оглушена", r#"only_if: Has(Other, "Оглушение"), on: Dealing"#),
        ],
    );
}

#[test]
fn a_block_and_a_dodge_may_have_their_own_numbers() {
    assert_all(
        Kind::Rules,
        "",
        Lang::Ru,
        &[
            (
                "Щит: от 12. Уклонение: от 14. Контратака: по таблице.",
                r#"(name: "Провал", power: 0)], Dodge: [(from: 14, name: "Успех""#,
            ),
            (
                "Таблица d20: 1 крит. провал; 2-8 промах",
                r#"table: [(face: 1, name: "Крит. провал", power: 0), (name: "Промах", power: 0)])"#,
            ),
        ],
    );
}

#[test]
fn a_new_name_with_an_ending_is_asked_for_again() {
    for line in ["накладывает Дрёму на 1 ход", "невосприимчив к Дрёме", "Призывает двух Молей"]
    {
        let ron = typed(Kind::Ability, &format!("магия; {line}"), Lang::Ru);
        assert!(ron.starts_with("holes in"), "{line}: {ron}");
    }
}

#[test]
fn the_same_holds_in_english() {
    assert_all(
        Kind::Ability,
        "magic; ",
        Lang::En,
        &[
            ("two enemies take 1d4", r#"target: Enemy, up_to: 2, does: [Damage("1d4")]"#),
            ("3d6 to the weakest enemy", r#"target: Least(AllEnemies, "target.hp")"#),
            (
                "all allies get +2 to attack for 3 turns",
                r#"AllAllies, does: [Apply("X", 3)]) > +2 to attack"#,
            ),
            ("three blows of 1d4", r#"Times(3, [Damage("1d4")])"#),
        ],
    );
}
