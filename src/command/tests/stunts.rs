//! Abilities that are made up in one line.

use crate::command::Stunt;
use crate::testing::{Setup, encounter};

fn brawl() -> Setup {
    encounter(
        r#"sides: [(name: "Отряд", players: true, members: ["Анна", "Борис"]),
                   (name: "Враги", unaware: true, members: [(creature: "Орк", count: 2)])],
           creatures: [
               (name: "Анна", hp: 20, stats: {"Сила": 3}, items: {"Мана": 4}, abilities: ["Искра"]),
               (name: "Борис", hp: 20),
               (name: "Орк", hp: 30, stats: {"Ловкость": 1}, resists: {"огонь": 50}, forbids: [Dodge])],
           abilities: [(name: "Искра", kind: Magic, target: Enemy, does: [Damage(1)])],
           items: [(name: "Мана", kind: Resource)],
           effects: [(name: "Связан", forbids: [Action]), (name: "Каменная кожа", bonus: (armor: 2))]"#,
    )
}

#[test]
fn each_way_of_writing_a_part_gives_its_record() {
    let session = brawl().start();
    let contest = r#"check: false, unavoidable: true, does: [If(Beats("Сила", "Ловкость"), [Apply("Связан", 2)])]"#;
    for (line, name, fields) in [
        ("захват Сила против Ловкость Связан 2", "захват", contest),
        ("захват силой против ловкости, связан на 2 хода", "захват", contest),
        ("hold fast Сила vs Ловкость Связан for 2 turns", "hold fast", contest),
        (
            "песок в глаза против Ловкость Морок 1",
            "песок в глаза",
            r#"If(Fails(Target, "Ловкость"), [Apply("Морок", 1)])"#,
        ),
        (
            "прыжок на стол Сила против 15",
            "прыжок на стол",
            r#"check: 15, bonus: (ability: "Сила"), does: []"#,
        ),
        (
            "хлыст магия 2к6 + 1 огнём 3 маны",
            "хлыст",
            r#"Magic, target: Enemy, costs: {"Мана": 3}, does: [Damage("2к6 + 1", "огонь")]"#,
        ),
        (
            "хлыст Мана 3 урон 7 и Связан",
            "хлыст",
            r#"costs: {"Мана": 3}, does: [Damage("7"), Apply("Связан")]"#,
        ),
        (
            "жертва лечит 1к4 цена 5 здоровья",
            "жертва",
            r#"target: Ally, hp_cost: 5, does: [Heal("1к4")]"#,
        ),
        (
            "оберег каменная кожа 3 Мана 1",
            "оберег",
            r#"Ally, costs: {"Мана": 1}, does: [Apply("Каменная кожа", 3)]"#,
        ),
        (r#"«Сила "духа"» ?"#, r#"Сила "духа""#, r#"does: [Damage("?")]"#),
    ] {
        let (stunt, _) = Stunt::read(line, session.fight()).unwrap();
        let record = stunt.record(1, None);
        assert!(stunt.name() == name && record.contains(fields), "{line}: {record}");
        assert!(stunt.teach(crate::engine::FighterId(0), 1, session.fight()).is_ok(), "{record}");
    }
}

#[test]
fn a_stunt_is_rolled_and_answered_as_an_ability_and_stays_with_its_user_alone() {
    brawl().play(
        "трюк захват Сила против Ловкость Связан 2 на орк 1; ? says захват; ? prompt roll Анна check
         10; ? prompt roll Орк1 check; 11; ? effects Орк1 Связан=2; ? prompt turn Борис
         ! use захват орк2 -> NotTheirs; skip; skip; skip
         use захват орк2; 10; 12; ? effects Орк2",
    );
}

#[test]
fn a_stunt_pays_its_price_meets_resistance_and_is_one_step() {
    brawl().play(
        "stunt хлыст 8 огнём 3 маны on враги; +; ? hp Орк1 26; ? hp Орк2 26; ? items Анна Мана=1
         undo; undo; ? items Анна Мана=4; ! use хлыст орк1 -> Unknown
         ! stunt хлыст 8 5 маны on орк1 -> CannotPay; ! use хлыст орк1 -> Unknown",
    );
}

#[test]
fn an_effect_of_the_library_brings_its_rules() {
    brawl().play("stunt подсечка Оглушение 1 on орк1; +; skip; ! attack анна -> Forbidden");
}

#[test]
fn a_stunt_replaces_no_ability_of_the_files() {
    brawl().play(
        "! stunt искра 9 on орк1 -> HasAbility; skip; stunt искра 9 on орк1; +; ? hp Орк1 21
         skip; skip; use искра орк1; +; ? hp Орк1 20",
    );
}

#[test]
fn a_faulty_line_is_explained() {
    brawl().play(
        "! stunt -> Usage; ! stunt удар 2к -> Dice; ! stunt удар цена 3 слонов -> Unknown
         ! stunt удар против -> Usage; ! stunt удар 5 -> NeedsTarget; ! stunt удар Сила Ловкость -> CannotPlace",
    );
}

#[test]
fn fleeing_and_surrendering_are_logged_as_such() {
    brawl().play("flee; ? says flees; ? status Анна left; surrender враги; ? says surrenders; ? winner Отряд");
}
