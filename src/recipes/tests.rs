//! Every recipe loads without a warning, means the same in both languages, and does what it says.

use serde_json::Value;

use super::*;
use crate::content::load_embedded;
use crate::engine::Fight;
use crate::language::Category;
use crate::model::Encounter;
use crate::session::{AutoAnswer, Session};
use crate::text::{definition_card, diagnostics};
use crate::{DefenceMode, DiceMode};

const SCRIPTS: &str = include_str!("scripts.txt");

/// Whom the recipes are tried on. None can dodge, so a hit lands unasked.
const EXTRAS: &str = r#"(
    creatures: [
        (name: "Squire", hp: 30, forbids: [Dodge], weapons: [(name: "Stick", damage: 3)]),
        (name: "Ogre", hp: 60, forbids: [Dodge], weapons: [(name: "Club", damage: 10)]),
        (name: "Hag", hp: 40, forbids: [Dodge], tags: ["undead|нежить"],
         items: {"Mana|Мана": 4, "Tea": 1}, abilities: ["Bolt", "Mend", "Hex"]),
        (name: "Archer", hp: 9, weapons: [
            (name: "Sling", damage: 1, deals: "cold|холод", tags: ["ranged|дальнее"]),
            (name: "Torch", damage: 1, deals: "fire|огонь"),
        ]),
    ],
    abilities: [
        (name: "Bolt", kind: Magic, target: Enemy, check: false, does: [Damage(10)]),
        (name: "Mend", kind: Domain, target: Self, check: false, does: [Heal(5)]),
        (name: "Hex", kind: Domain, target: Enemy, check: false, does: [Apply("Weak")]),
    ],
    items: [(name: "Mana|Мана", kind: Resource), (name: "Tea", kind: Potion, does: [Heal(1)])],
    effects: [(name: "Weak", bonus: (damage: -1)), (name: "Lucky")],
)"#;

/// Hero, who has the thing and deals 5 with a sword, and Squire, against Ogre and Hag: in that order.
fn encounter(recipe: &Recipe, lang: Lang) -> Encounter {
    let Definition { sort, name, record } = &recipe.definitions[0];
    let sword = r#"weapons: [(name: "Blade", damage: 5)]"#;
    let (gear, ally) = match sort {
        Sort::Weapon => (format!("weapons: [{record}]"), String::new()),
        Sort::Ability => (format!(r#"{sword}, abilities: ["{name}"]"#), String::new()),
        Sort::Item => (format!(r#"{sword}, items: {{"{name}": 2}}"#), String::new()),
        Sort::Effect => (sword.to_owned(), String::new()),
        Sort::Creature => (sword.to_owned(), format!(r#""{name}""#)),
    };
    let mana = in_language("Mana|Мана", lang);
    let bag =
        if *sort == Sort::Item { String::new() } else { format!(r#"items: {{"{mana}": 2}}"#) };
    let fight = format!(
        r#"(include: ["recipe"],
            creatures: [(name: "Hero", hp: 30, level: 5, forbids: [Dodge], {gear}, {bag})],
            sides: [(name: "A", members: ["Hero", "Squire"]),
                    (name: "B", unaware: true, members: ["Ogre", "Hag", {ally}])])"#
    );
    let source = recipe.source.replacen('(', r#"(include: ["extras"],"#, 1);
    let said = |it: &str| if it.contains('|') { in_language(it, lang) } else { it.to_owned() };
    let extras = EXTRAS.split('"').map(said).collect::<Vec<_>>().join("\"");
    let files = [("fight", &*fight), ("recipe", &source), ("extras", &extras)];
    let told = |report| format!("{}: {}", recipe.id, diagnostics(Lang::En, report, false));
    let loaded = load_embedded("fight", &files)
        .unwrap_or_else(|it| panic!("{}", diagnostics(Lang::En, &it, false)));
    assert!(loaded.warnings.is_empty(), "{}", told(&loaded.warnings));
    loaded.encounter
}

#[test]
fn every_section_is_read_and_every_recipe_has_a_script() {
    for section in SECTIONS {
        ron::from_str::<Section>(section).map(drop).unwrap();
    }
    let scripted: Vec<_> = SCRIPTS.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert_eq!(all(Lang::En).iter().map(|recipe| &*recipe.id).collect::<Vec<_>>(), scripted);
}

#[test]
fn every_recipe_does_what_it_says() {
    let scripts = SCRIPTS.split("\n## ").skip(1).map(|it| it.split_once('\n').unwrap().1);
    let fails = |(recipe, script): &(&Recipe, &str)| {
        assert!(script.contains("? ") || script.contains("! "), "{} asserts nothing", recipe.id);
        let play = || {
            println!("{}", recipe.id);
            let answers = AutoAnswer::new(Some(1), DiceMode::Ask, DefenceMode::Ask);
            let mut session = Session::start(Fight::new(encounter(recipe, Lang::En)), answers);
            crate::testing::play(&mut session, script);
        };
        std::panic::catch_unwind(play).is_err()
    };
    let failed = all(Lang::En).iter().zip(scripts).filter(fails).map(|(recipe, _)| &*recipe.id);
    assert_eq!(failed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_recipe_brings_all_that_it_needs_and_has_a_card() {
    let mut cards = String::new();
    for (lang, recipe) in Lang::ALL.into_iter().flat_map(|it| all(it).iter().map(move |r| (it, r)))
    {
        let loaded = load_embedded("recipe", &[("recipe", &recipe.source)]);
        let loaded = loaded.unwrap_or_else(|it| panic!("{}", diagnostics(lang, &it, false)));
        for Definition { sort, name, .. } in &recipe.definitions {
            let category = match sort {
                Sort::Weapon => continue,
                Sort::Ability => Category::Ability,
                Sort::Item => Category::Item,
                Sort::Effect => Category::Effect,
                Sort::Creature => Category::Creature,
            };
            let card = definition_card(lang, &loaded.encounter, category, name);
            assert!(!card.is_empty(), "{name}");
            cards += &format!("{name}: {}\n", card.join(" / "));
        }
    }
    let mut lines: Vec<_> = cards.lines().collect();
    lines.sort_unstable();
    lines.dedup();
    insta::assert_snapshot!("cards", lines.join("\n"));
}

#[test]
fn the_two_languages_differ_only_in_their_words() {
    fn without_words(english: &mut Value, russian: &mut Value) {
        match (english, russian) {
            (Value::String(english), Value::String(russian)) if !russian.is_ascii() => {
                english.clone_from(russian);
            }
            (Value::Array(english), Value::Array(russian)) => {
                english.iter_mut().zip(russian).for_each(|(one, other)| without_words(one, other));
            }
            (Value::Object(english), Value::Object(russian)) => {
                let pairs = english.values_mut().zip(russian.values_mut());
                pairs.for_each(|(one, other)| without_words(one, other));
            }
            _ => {}
        }
    }
    for (english, russian) in all(Lang::En).iter().zip(all(Lang::Ru)) {
        let mut one = serde_json::to_value(encounter(english, Lang::En)).unwrap();
        let mut other = serde_json::to_value(encounter(russian, Lang::Ru)).unwrap();
        without_words(&mut one, &mut other);
        assert_eq!(one, other, "{}", english.id);
        let strings =
            russian.definitions.iter().flat_map(|it| it.record.split('"').skip(1).step_by(2));
        for string in strings {
            assert!(!string.contains(|c: char| c.is_ascii_alphabetic()), "{string}");
        }
    }
}

/// `UPDATE_DOCS=1 cargo test` writes the pages again.
#[test]
fn the_cookbook_has_these_very_recipes() {
    const START: &str = "<!-- Generated from src/recipes by UPDATE_DOCS=1 cargo test -->\n";
    for (lang, page) in [(Lang::En, "cookbook.md"), (Lang::Ru, "cookbook.ru.md")] {
        let path = format!("{}/docs/reference/{page}", env!("CARGO_MANIFEST_DIR"));
        let manual = std::fs::read_to_string(&path).unwrap();
        let (prose, written) = manual.split_once(START).unwrap();
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, [prose, START, &cookbook(lang)].concat()).unwrap();
        } else {
            assert!(written == cookbook(lang), "{page} is out of date");
        }
    }
}

fn cookbook(lang: Lang) -> String {
    let mut contents = String::from("\n");
    let mut pages = String::new();
    for section in all(lang).chunk_by(|one, other| one.section == other.section) {
        let link = |Recipe { title, .. }: &Recipe| {
            let anchor = title.to_lowercase().replace([',', '\''], "").replace(' ', "-");
            format!("[{title}](#{anchor})")
        };
        let links: Vec<_> = section.iter().map(link).collect();
        contents += &format!("- **{}:** {}\n", section[0].section, links.join(" · "));
        pages += &format!("\n## {}\n", section[0].section);
        for Recipe { title, about, definitions, .. } in section {
            pages += &format!(
                "\n### {title}\n\n{about}\n\n```ron\n{}```\n",
                lists(definitions, |_| true)
            );
        }
    }
    contents + &pages
}
