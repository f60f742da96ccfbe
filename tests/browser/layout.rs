//! The page on a phone, a phone held sideways and a TV. Each test leaves pictures to look at.

use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use super::{Chromium, PHONE, claim, serving};

const SIDEWAYS: (u32, u32) = (915, 412);
const TV: (u32, u32) = (1920, 1080);

const HEROES: [&str; 8] = [
    "Святополк Окаянный Переяславский",
    "Василиса Премудрая из Тридевятого",
    "Добрыня Никитич Змееборец",
    "Феофания Константинопольская",
    "Мстислав Удатный Новгородский",
    "Евпраксия Всеволодовна Младшая",
    "Варфоломей Чернокнижников",
    "Забава Путятишна Белозерская",
];

/// Thirty enemies of eight kinds.
const ENEMIES: [(&str, u32); 8] = [
    ("Болотный упырь", 9),
    ("Кикимора-пересмешница", 6),
    ("Серый волк", 6),
    ("Разбойник с большой дороги", 5),
    ("Леший", 1),
    ("Соловей-разбойник Одихмантьевич", 1),
    ("Водяной", 1),
    ("Лихо Одноглазое", 1),
];

fn crowd() -> String {
    let hero = |name| {
        format!(
            r#"(name: "{name}", hp: 120, shield: true, stats: {{"Сила": 3}}, bonus: (armor: 1),
                weapons: [(name: "Меч-кладенец", damage: "1d8+2", on_hit: [Apply("Кровотечение", 2)])],
                abilities: ["Благословение", "Огненная буря"], items: {{"Мана": 6, "Живая вода": 2}},
                effects: {{"Каменная кожа": 4}}),"#
        )
    };
    let enemy =
        |(name, _)| format!(r#"(name: "{name}", hp: 40, weapons: [(name: "Когти", damage: 3)]),"#);
    let member = |(name, count)| format!(r#"(creature: "{name}", count: {count}),"#);
    format!(
        r#"(
        sides: [
            (name: "Дружина", players: true, members: {HEROES:?}),
            (name: "Нечисть", unaware: true, members: [{members}]),
        ],
        creatures: [{heroes} {enemies}],
        abilities: [
            (name: "Благословение", kind: Domain, target: AllAllies, check: false, uses: 2,
             does: [Apply("Благословение предков", 3)]),
            (name: "Огненная буря", kind: Magic, target: AllEnemies, check: false, unavoidable: true,
             costs: {{"Мана": 4}}, does: [Damage(7, "огонь"), Apply("Горение", 3)]),
        ],
        items: [(name: "Мана", kind: Resource), (name: "Живая вода", kind: Potion, does: [Heal("2d4")])],
        effects: [
            (name: "Благословение предков", bonus: (attack: 1)), (name: "Каменная кожа", absorb: 6),
            (name: "Горение", each_turn: [Damage(1)]), (name: "Кровотечение", each_turn: [Damage(2)]),
            (name: "Оцепенение", bonus: (dodge: -2)),
        ])"#,
        members = ENEMIES.map(member).concat(),
        heroes = HEROES.map(hero).concat(),
        enemies = ENEMIES.map(enemy).concat(),
    )
}

#[track_caller]
fn assert_fits(browser: &mut Chromium, screen: (u32, u32), scheme: &str, name: &str) {
    browser.set_screen(screen, scheme);
    let name = format!("{name}.{}", screen.0);
    for (place, scroll) in [("top", "0"), ("middle", "innerHeight"), ("bottom", "1e6")] {
        browser.evaluate(&format!("scrollTo(0, {scroll})"));
        if place == "top" || screen != TV {
            browser.screenshot(&format!("{name}.{place}"));
        }
        assert_eq!(browser.evaluate(include_str!("faults.js")), json!([]), "{name}, {place}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn eight_long_named_heroes_and_thirty_enemies_under_effects_fit() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("e.ron"), crowd()).unwrap();
    let (mut gm, link) =
        serving(folder.path(), &["e.ron", "--lang", "ru", "--dice", "ask"], "127.0.0.1:0");
    let mut browser = Chromium::start();
    browser.open(&link);
    let mut play = |browser: &mut Chromium, script: &str, shown: &str| {
        script.split("; ").for_each(|line| gm.send(&format!(":{line}\r")));
        browser.wait_for(shown);
    };
    play(
        &mut browser,
        "use огненная; effect Оцепенение 2 болотныйупырь2 болотныйупырь5 серыйволк1 леший; \
         effect Кровотечение 2 серыйволк1 серыйволк3 кикимора-пересмешница4 водяной добрыня; \
         damage 22 серыйволк2 болотныйупырь7 лихо; damage 10 кикимора-пересмешница1; damage 200 забава; \
         damage 70 добрыня; skip; use благословение",
        "Благословение предков",
    );
    for screen in [PHONE, SIDEWAYS, TV] {
        assert_fits(&mut browser, screen, "dark", "crowd");
    }
    let counted = "[...document.querySelectorAll('.foe:not([hidden])')]
        .reduce((sum, row) => sum + +row.dataset.count, 0)
        + +(document.querySelector('.more:not([hidden])')?.innerText.match(/\\d+/) ?? 0)";
    assert_eq!(browser.evaluate(counted), 30, "on a TV every enemy is shown or counted");
    let newcomers = Vec::from_iter(('а'..='к').map(|letter| format!("join Гость-{letter} 9")));
    play(&mut browser, &newcomers.join("; "), "Гость-к.");
    assert_fits(&mut browser, TV, "dark", "more");
    assert!(browser.text().contains("\nи ещё "), "{}", browser.text());
    assert_eq!(browser.evaluate(counted), 30 + newcomers.len());

    browser.set_screen(PHONE, "light");
    claim(&mut browser, HEROES[3]);
    play(&mut browser, "as соловей attack феофания; 15", "уклонение 11+");
    for screen in [PHONE, SIDEWAYS] {
        assert_fits(&mut browser, screen, "light", "own");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn an_example_fits_in_both_languages() {
    let mut browser = Chromium::start();
    for (lang, round, scheme) in [("en", "ROUND 2", "dark"), ("ru", "РАУНД 2", "light")] {
        let folder = TempDir::new().unwrap();
        let file = format!("{}/assets/{lang}/ford.ron", env!("CARGO_MANIFEST_DIR"));
        let arguments = [&*file, "--lang", lang, "--seed", "3", "--dice", "auto"];
        let (mut gm, link) = serving(folder.path(), &arguments, "127.0.0.1:0");
        browser.open(&link);
        browser.wait_until(|text| text.contains("/"));
        while !browser.text().contains(round) {
            gm.send(":auto\r");
            while gm.read(Duration::from_millis(200)).is_some() {}
        }
        for screen in [TV, SIDEWAYS, PHONE] {
            assert_fits(&mut browser, screen, scheme, lang);
        }
        browser.tap(".hero summary");
        browser.tap(".hero .claim");
        assert_fits(&mut browser, PHONE, scheme, &format!("{lang}.own"));
    }
}
