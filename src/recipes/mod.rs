//! Ready-made abilities, effects, items and weapons: the workshop's library, and the cookbook.
//!
//! Each is written once, in `data`, for both languages. In its definitions a string that differs
//! between them is `"English|Russian"`, and dice get their Russian letter by themselves.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use serde::Deserialize;

use crate::text::Lang;

const SECTIONS: [&str; 9] = [
    include_str!("data/conditions.ron"),
    include_str!("data/potions.ron"),
    include_str!("data/weapons.ron"),
    include_str!("data/blows.ron"),
    include_str!("data/spells.ron"),
    include_str!("data/help.ron"),
    include_str!("data/defence.ron"),
    include_str!("data/nature.ron"),
    include_str!("data/monsters.ron"),
];

#[derive(Clone, Debug)]
pub struct Recipe {
    /// The same in every language.
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests write the cookbook"))]
    pub id: String,
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests write the cookbook"))]
    pub section: String,
    pub title: String,
    pub about: String,
    pub search_words: Vec<String>,
    /// The thing itself comes first, and then all that it needs.
    pub definitions: Vec<Definition>,
    /// A whole file with those definitions, but for a weapon, which only a creature can hold.
    pub source: String,
    /// The thing's record, if it is a weapon.
    pub weapon: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    pub sort: Sort,
    pub name: String,
    /// As RON.
    pub record: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Sort {
    Weapon,
    Ability,
    Item,
    Effect,
    Creature,
}

/// In the order of the cookbook.
pub fn all(lang: Lang) -> &'static [Recipe] {
    static RECIPES: [OnceLock<Vec<Recipe>>; 2] = [const { OnceLock::new() }; 2];
    RECIPES[lang as usize].get_or_init(|| {
        // A test holds every section readable.
        let sections: Vec<Section> = SECTIONS.iter().flat_map(|text| ron::from_str(text)).collect();
        let entries =
            sections.iter().flat_map(|it| it.recipes.iter().map(move |entry| (it, entry)));
        let recipe = |(section, entry): (&Section, &Entry)| {
            let needed = entries.clone().filter(|(_, other)| entry.needs.contains(&other.id));
            let defines = entry.defines.iter().chain(needed.flat_map(|(_, other)| &other.defines));
            let definitions: Vec<_> = defines.map(|it| Definition::new(it, lang)).collect();
            Recipe {
                id: entry.id.clone(),
                section: section.title[lang as usize].clone(),
                title: entry.title[lang as usize].clone(),
                about: entry.about[lang as usize].clone(),
                search_words: entry.find[lang as usize].split(", ").map(String::from).collect(),
                source: format!("(\n{})\n", lists(&definitions, |sort| sort != Sort::Weapon)),
                weapon: definitions
                    .iter()
                    .find(|it| it.sort == Sort::Weapon)
                    .map(|it| it.record.clone()),
                definitions,
            }
        };
        entries.clone().map(recipe).collect()
    })
}

#[derive(Deserialize)]
struct Section {
    title: [String; 2],
    recipes: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    id: String,
    title: [String; 2],
    find: [String; 2],
    about: [String; 2],
    /// The ids of the recipes whose definitions it names.
    #[serde(default)]
    needs: Vec<String>,
    defines: Vec<(Sort, String)>,
}

impl Sort {
    /// The field that lists such definitions.
    pub fn list(self) -> &'static str {
        match self {
            Self::Weapon => "weapons",
            Self::Ability => "abilities",
            Self::Item => "items",
            Self::Effect => "effects",
            Self::Creature => "creatures",
        }
    }
}

impl Definition {
    fn new((sort, written): &(Sort, String), lang: Lang) -> Self {
        let written = textwrap::dedent(written);
        let parts = written.trim().split('"').enumerate().map(|(index, part)| match index % 2 {
            0 => part.to_owned(),
            _ => in_language(part, lang),
        });
        let parts: Vec<_> = parts.collect();
        Self {
            sort: *sort,
            name: parts.get(1).cloned().unwrap_or_default(),
            record: parts.join("\""),
        }
    }
}

fn in_language(string: &str, lang: Lang) -> String {
    let (english, russian) = string.split_once('|').unwrap_or((string, string));
    if lang == Lang::En { english.to_owned() } else { russian.replace('d', "к") }
}

/// The fields of a file that list the definitions of the `wanted` sorts.
fn lists(definitions: &[Definition], wanted: impl Fn(Sort) -> bool) -> String {
    let mut sorts: Vec<Sort> = Vec::new();
    for definition in definitions {
        sorts.extend(Some(definition.sort).filter(|sort| wanted(*sort) && !sorts.contains(sort)));
    }
    let list = |sort: Sort| {
        let records = definitions.iter().filter(|definition| definition.sort == sort);
        let records = records.map(|it| textwrap::indent(&format!("{},\n", it.record), "    "));
        format!("{}: [\n{}],\n", sort.list(), records.collect::<String>())
    };
    sorts.into_iter().map(list).collect()
}
