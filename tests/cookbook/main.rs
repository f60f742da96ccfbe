//! Every recipe of the cookbook, in both languages, loads without a warning and does what it says.
#![allow(clippy::unwrap_used)]

mod page;
mod script;

use std::collections::BTreeMap;
use std::fs;

use secha::{Encounter, Lang};

use page::{Recipe, heading_levels, recipes, sections};

const ENGLISH: &str = include_str!("../../docs/reference/cookbook.md");
const RUSSIAN: &str = include_str!("../../docs/reference/cookbook.ru.md");
const SCRIPTS: &str = include_str!("scripts.txt");
const EXTRAS: &str = include_str!("extras.ron");

/// Loads a file with these fields, beside `extras.ron`.
fn load(title: &str, fields: &str) -> Encounter {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("recipe.ron");
    fs::write(folder.path().join("extras.ron"), EXTRAS).unwrap();
    fs::write(&path, format!("({fields})")).unwrap();
    let encounter =
        Encounter::load(&path, Lang::En).unwrap_or_else(|error| panic!("{title}: {error}"));
    assert_eq!(encounter.warning(), None, "{title}");
    encounter
}

/// The sides for a roster such as `"Thief", Squire vs Ogre`. The second is caught unawares, so
/// everyone moves in the order written.
fn sides(roster: &str) -> String {
    let members = |side: &str| {
        let names = side.split(", ").map(|name| format!(r#""{}""#, name.trim_matches('"')));
        names.collect::<Vec<_>>().join(", ")
    };
    let (first, second) = roster.split_once(" vs ").unwrap();
    format!(
        r#"sides: [(name: "A", members: [{}]), (name: "B", unaware: true, members: [{}])]"#,
        members(first),
        members(second),
    )
}

/// A script begins with a roster, unless the recipe has sides of its own.
fn play(recipe: &Recipe, script: &str) {
    let Recipe { title, code } = recipe;
    if code.starts_with("sides:") {
        return script::play(title, &load(title, code), script);
    }
    let (roster, steps) = script.split_once('\n').unwrap();
    let fields = format!(r#"include: ["extras.ron"], {}, {code}"#, sides(roster));
    script::play(title, &load(title, &fields), steps);
}

fn play_every_recipe_of(page: &str) {
    let scripts: BTreeMap<_, _> = sections(SCRIPTS).collect();
    for (english, recipe) in recipes(ENGLISH).iter().zip(recipes(page)) {
        let script = scripts.get(english.title);
        let script = script.unwrap_or_else(|| panic!("{} has no script", english.title));
        play(&recipe, &english.translate(script, &recipe));
    }
}

#[test]
fn every_english_recipe_does_what_it_says() {
    play_every_recipe_of(ENGLISH);
}

#[test]
fn every_russian_recipe_does_what_it_says() {
    play_every_recipe_of(RUSSIAN);
}

#[test]
fn every_script_has_its_recipe() {
    let titles: Vec<_> = recipes(ENGLISH).iter().map(|recipe| recipe.title).collect();
    assert_eq!(titles, sections(SCRIPTS).map(|(title, _)| title).collect::<Vec<_>>());
    assert!(titles.len() >= 40);
}

#[test]
fn the_two_pages_differ_only_in_their_words() {
    assert_eq!(heading_levels(ENGLISH), heading_levels(RUSSIAN));
    for (english, russian) in recipes(ENGLISH).iter().zip(recipes(RUSSIAN)) {
        assert_eq!(english.shape(), russian.shape(), "{}", english.title);
    }
}

#[test]
fn the_contents_lead_to_every_recipe() {
    for page in [ENGLISH, RUSSIAN] {
        for Recipe { title, .. } in recipes(page) {
            let anchor = title.to_lowercase().replace([',', ':', '\''], "").replace(' ', "-");
            assert!(page.contains(&format!("[{title}](#{anchor})")), "{title}");
        }
    }
}
