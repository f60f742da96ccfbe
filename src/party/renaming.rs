//! Following a new name that the GM has given to something in the files.

use serde::{Deserialize, Serialize};

use super::{Hero, Party};
use crate::names::key;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Renaming {
    pub what: Renamed,
    pub old: String,
    pub new: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Renamed {
    /// A hero's, or a helper's.
    Creature,
    Ability,
    Item,
    Effect,
}

impl Party {
    /// A party that has a hero of the new name has had this renaming already.
    pub fn rename(&mut self, renaming: &Renaming) {
        if renaming.what != Renamed::Creature || !self.has_hero_named(&renaming.new) {
            self.heroes.iter_mut().for_each(|hero| hero.rename(renaming));
        }
    }
}

impl Hero {
    fn rename(&mut self, Renaming { what, old, new }: &Renaming) {
        let rename = |name: &mut String| {
            if key(name) == key(old) {
                name.clone_from(new);
            }
        };
        let definitions = &mut self.definitions;
        match what {
            Renamed::Creature => {
                definitions.creatures.iter_mut().for_each(|creature| rename(&mut creature.name));
                self.owner.iter_mut().for_each(rename);
                if self.is_named(old) {
                    self.names = self.names_between(new, new);
                }
            }
            Renamed::Ability | Renamed::Item => {
                let usables = definitions.usables.iter_mut();
                let usables =
                    usables.filter(|it| it.kind.is_ability() == (*what == Renamed::Ability));
                usables.for_each(|usable| rename(&mut usable.name));
            }
            Renamed::Effect => definitions.effects.iter_mut().for_each(|it| rename(&mut it.name)),
        }
    }
}
