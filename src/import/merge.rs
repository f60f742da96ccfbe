//! Bringing a table's creatures into the GM's files.

use std::path::Path;

use super::Creature;
use crate::language::Category;
use crate::text::Lang;
use crate::workshop::{Edit, Files, Kind, Thing, Value};

/// Where the creatures go.
pub struct Destination<'a> {
    pub files: &'a Files,
    pub file: &'a Path,
    /// [`Kind::Hero`] also puts them in the party.
    pub kind: Kind,
}

impl Destination<'_> {
    pub fn namesake(&self, creature: &Creature) -> Option<Thing> {
        self.files.find(Category::Creature, &creature.name, self.file)
    }

    /// A namesake takes what the table gives and keeps the rest, such as its abilities.
    pub fn add<'c>(
        &self,
        creatures: impl Iterator<Item = &'c Creature>,
        edit: &mut Edit,
        lang: Lang,
    ) {
        for creature in creatures {
            let namesake = self.namesake(creature);
            match &namesake {
                Some(thing) => overlay(edit.record(thing), creature.to_value(lang)),
                None => edit.file(self.file).push("creatures", creature.to_value(lang)),
            }
            if self.kind == Kind::Hero && namesake.is_none_or(|thing| thing.kind != Kind::Hero) {
                edit.file(self.files.main()).push("heroes", Value::text(&creature.name));
            }
        }
    }
}

fn overlay(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Record(fields), Value::Record(given)) => {
            for (word, value) in given {
                match fields.iter_mut().find(|(own, _)| *own == word) {
                    Some((_, own)) => overlay(own, value),
                    None => fields.push((word, value)),
                }
            }
        }
        (old, new) => *old = new,
    }
}
