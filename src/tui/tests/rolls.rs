//! Rolls that several players make at once, typed in the order in which they are told.

use super::*;

/// The dragon goes first. Only Анна has a shield.
const LAIR: &str = r#"(
    sides: [
        (name: "Логово", members: ["Дракон"]),
        (name: "Отряд", players: true, unaware: true, members: ["Анна", "Шнырь", "Ярина", "Жук", "Борис"]),
    ],
    creatures: [
        (name: "Дракон", hp: 90, abilities: ["Пламя", "Рёв"]),
        (name: "Анна", hp: 30, shield: true), (name: "Шнырь", hp: 30), (name: "Ярина", hp: 30),
        (name: "Жук", hp: 30, stats: {"Воля": 3}), (name: "Борис", hp: 30),
    ],
    abilities: [
        (name: "Пламя", kind: Racial, check: false, target: AllEnemies, does: [Damage("2d6")]),
        (name: "Рёв", kind: Racial, check: false, target: AllEnemies, unavoidable: true,
         does: [If(Fails(Target, "Воля"), [Apply("Страх", 1)])]),
    ],
    effects: [(name: "Страх", bonus: (attack: -2))],
)"#;

fn lair(commands: &str) -> Harness {
    let mut table = Harness::of(LAIR, Lang::Ru);
    table.command(commands);
    table
}

/// Every order in which five things can come.
fn orders() -> impl Iterator<Item = [usize; 5]> {
    let digits = |number: usize| [1, 5, 25, 125, 625].map(|unit| number / unit % 5);
    (0..3_125).map(digits).filter(|order| (0..5).all(|place| order.contains(&place)))
}

#[track_caller]
fn assert_any_order_is_ours(ability: &str, told: [&str; 5], ours: &str) {
    let expected = lair(&format!("use {ability}; {ours}")).session();
    let mut table = lair(&format!("use {ability}"));
    let before = table.session();
    for order in orders().step_by(7) {
        table.press(&order.map(|place| told[place]).join(" "));
        let session = table.session();
        assert_eq!(session.fight(), expected.fight(), "{order:?}\n{}", table.screen());
        assert!(session.log().map(|(own, _)| own).eq(expected.log().map(|(own, _)| own)));
        table.press("u");
        assert_eq!(table.session().fight(), before.fight());
    }
}

#[test]
fn defences_in_any_order_give_the_same_fight_in_one_step() {
    let told = ["а 3 ⏎ 1 5 ⏎", "ш 1 8 ⏎", "я -", "ж ␣", "б 2 ⏎"];
    let ours = "block; 3; dodge; 15; dodge; 18; dodge; -; pass; dodge; 2";
    assert_any_order_is_ours("Пламя", told, ours);
}

#[test]
fn saves_in_any_order_give_the_same_fight_in_one_step() {
    let told = ["а 3 ⏎", "ш +", "я 1 1 ⏎", "ж 8 ⏎", "б = 4 ⏎"];
    assert_any_order_is_ours("Рёв", told, "3; +; 11; 8; =4");
}

#[test]
fn the_list_shows_what_each_needs_and_what_has_come_of_it() {
    let mut table = lair("use Рёв");
    table.shows("Воля 8+");
    table.press("ж 9 ⏎");
    assert!(table.screen().lines().any(|row| row.contains("✓ж Жук") && row.contains("успех")));
    table.press("ж 2 ⏎");
    table.shows("ответ уже записан");
    table.press("Backspace");
    table.shows("Воля 8+");
    table.press("ш 1 ⏎ u");
    assert_eq!(table.prompt(), "roll Анна check");
    table.shows("Шнырь, бросай");
}

#[test]
fn esc_asks_the_rest_one_by_one_and_keeps_what_was_told() {
    let mut table = lair("use Пламя");
    table.press("ш + я + ж + б + Esc v -");
    assert_eq!(table.prompt(), "turn Анна");
    assert!(table.fighter("Анна").hp < 30 && table.fighter("Борис").hp == 30);
}

#[test]
fn an_ability_out_of_turn_is_named_in_the_list_and_esc_leads_to_it() {
    let encounter = LAIR.replace(
        r#"(name: "Шнырь", hp: 30)"#,
        r#"(name: "Шнырь", hp: 30, abilities: [(name: "Зеркало", kind: Magic, out_of_turn: true,
            check: false, target: Self, does: [Ward])])"#,
    );
    let mut table = Harness::of(&encounter, Lang::Ru);
    table.command("use Пламя");
    table.press("+");
    table.shows("Шнырь может ответить способностью (Зеркало)");
    table.press("Esc");
    table.shows("Или применяй: Зеркало");
}

#[test]
fn tab_chooses_the_dodge_in_place_of_the_block() {
    let mut table = lair("use Пламя");
    table.press("Tab - + + + +");
    assert!(table.fighter("Анна").hp < 30);
    assert_eq!(table.prompt(), "turn Анна");
}

#[test]
fn initiative_goes_to_the_hero_whose_letter_was_pressed_in_either_layout() {
    for keys in ["ш 18 ⏎ я 17 ⏎ ж 16 ⏎ б 15 ⏎ а 14 ⏎", "i 18 ⏎ z 17 ⏎ ; 16 ⏎ , 15 ⏎ f 14 ⏎"]
    {
        let encounter = LAIR
            .replace("unaware: true,", "")
            .replace(r#"members: ["Дракон"]"#, r#"members: [(creature: "Дракон", initiative: 1)]"#);
        let mut table = Harness::of(&encounter, Lang::Ru);
        // A letter that is nobody's, and the number after it, do nothing.
        table.press("ч 20 ⏎");
        table.press(keys);
        assert_eq!(
            table.state().order.concat(),
            ["Шнырь", "Ярина", "Жук", "Борис", "Анна", "Дракон"]
        );
    }
}

#[test]
fn a_tie_is_rolled_off_in_any_order() {
    let mut table = Harness::of(&LAIR.replace("unaware: true,", ""), Lang::Ru);
    table.press("=40 ⏎ =40 ⏎ =40 ⏎ =31 ⏎ =30 ⏎ я 20 ⏎ а 1 ⏎ ш 10 ⏎");
    assert_eq!(table.state().order.concat()[..3], ["Ярина", "Шнырь", "Анна"]);
}

#[test]
fn a_save_says_what_it_is_against_and_what_failure_costs() {
    let mut table = lair("use Рёв");
    table.shows("против «Рёв»");
    table.shows("При провале: Страх на 1 ход.");
}

#[test]
fn with_a_half_success_the_number_for_a_full_one_is_read_out() {
    let rules = r#"rules: (table: [(from: 13, name: "успех", power: 100), (from: 8, name: "отчасти", power: 50),
                                   (name: "провал", power: 0)]), sides: ["#;
    let mut table = Harness::of(&LAIR.replace("sides: [", rules), Lang::Ru);
    table.command("use Пламя");
    table.press("Esc");
    table.shows("на блок: нужно 13 (с 8 — вполсилы)");
    table.shows("13+ 40%");
    // A save that half succeeds is passed.
    table.command("undo; use Рёв");
    table.shows("Воля 8+");
    assert!(!table.screen().contains("вполсилы"));
}

#[test]
fn the_last_roll_of_initiative_is_asked_for_as_the_group_announces_them() {
    let encounter = r#"(rules: (announce: Totals), creatures: [(name: "Ann", hp: 9), (name: "Orc", hp: 9)],
        sides: [(name: "Us", players: true, members: ["Ann"]), (name: "Them", members: ["Orc"])])"#;
    Harness::of(encounter, Lang::En).shows("Type the total.");
}
