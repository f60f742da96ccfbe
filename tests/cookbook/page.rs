//! Reads the recipes off a page of the cookbook.

use std::collections::BTreeMap;

pub struct Recipe<'a> {
    pub title: &'a str,
    /// Some of a file's fields.
    pub code: &'a str,
}

impl Recipe<'_> {
    /// Its names, formulas and texts, in order.
    fn quoted(&self) -> impl Iterator<Item = &str> {
        self.code.split('"').skip(1).step_by(2)
    }

    /// The code without its spaces or anything in quotes, which is the same in every language.
    pub fn shape(&self) -> String {
        self.code.split('"').step_by(2).flat_map(str::split_whitespace).collect()
    }

    /// Replaces whatever the script quotes from this recipe with what its twin has in that place.
    pub fn translate(&self, script: &str, twin: &Recipe) -> String {
        let glossary: BTreeMap<_, _> = self.quoted().zip(twin.quoted()).collect();
        let mut parts: Vec<_> = script.split('"').collect();
        for part in parts.iter_mut().skip(1).step_by(2) {
            let translation = glossary.get(*part);
            *part = translation.unwrap_or_else(|| panic!("{} has no {part}", self.title));
        }
        parts.join("\"")
    }
}

pub fn heading_levels(page: &str) -> Vec<usize> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    headings.map(|heading| heading.find(' ').unwrap()).collect()
}

/// Each heading of the third level, with what follows it.
pub fn sections(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("\n### ").skip(1).map(|section| section.split_once('\n').unwrap())
}

pub fn recipes(page: &str) -> Vec<Recipe<'_>> {
    let recipes = sections(page).map(|(title, body)| {
        let code = body.split("```").nth(1).and_then(|block| block.strip_prefix("ron\n"));
        Recipe { title, code: code.unwrap_or_else(|| panic!("{title} has no example")) }
    });
    let recipes: Vec<_> = recipes.collect();
    assert_eq!(recipes.len(), page.matches("```ron").count(), "an example would go unplayed");
    recipes
}
