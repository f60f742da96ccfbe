//! The heroes between fights, with their wounds and bags, and how they walk into the next one.
//!
//! A session keeps the party that its fight began with, those who sit it out included. So a save
//! alone tells how every hero stands, however long ago some of them last fought.

mod camp;
mod hero;
mod muster;
mod pairing;
mod reading;
mod renaming;
mod revision;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use camp::Camp;
pub use hero::{Fate, Hero};
pub use muster::Muster;
pub use pairing::Pairing;
pub use reading::is_hero;
pub use renaming::{Renamed, Renaming};

use crate::engine::HeroId;
use crate::model::IdVec;
use crate::names::key;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// With their pets and mercenaries.
    pub heroes: IdVec<HeroId, Hero>,
}

impl Party {
    pub fn is_empty(&self) -> bool {
        self.heroes.is_empty()
    }

    /// The heroes without their helpers.
    pub fn leaders(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| hero.owner.is_none())
    }

    /// By its present name, or else by a former one. Helpers do not count: two heroes may each have
    /// a Dog.
    pub fn find(&self, name: &str) -> Option<&Hero> {
        let by_former = || self.leaders().find(|hero| hero.answers_to(name));
        self.leaders().find(|hero| hero.is_named(name)).or_else(by_former)
    }

    pub fn has_hero(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// Takes in the heroes that this party lacks, with their helpers.
    pub fn add_missing(&mut self, other: &Self) {
        let mut missing = other.clone();
        missing.retain(|hero| !self.has_hero(hero.name()));
        self.heroes.extend(missing.heroes.drain(..));
    }

    /// Whether a hero goes by this name in the files now, whatever others were once called.
    pub fn has_hero_named(&self, name: &str) -> bool {
        self.leaders().any(|hero| hero.is_named(name))
    }

    /// For the hero of this name and its helpers. Dying takes the hero's hit points.
    pub fn set_fate(&mut self, name: &str, fate: Fate) {
        for hero in self.heroes.iter_mut() {
            let is_leader = hero.owner.is_none() && hero.is_named(name);
            if is_leader || hero.owner.as_ref().is_some_and(|owner| key(owner) == key(name)) {
                hero.fate = fate;
            }
            if is_leader && fate == Fate::Dead {
                hero.hp = 0;
            }
        }
    }

    /// A helper stays or goes with its owner.
    pub fn retain(&mut self, mut stays: impl FnMut(&Hero) -> bool) {
        self.heroes.retain(|hero| hero.owner.is_some() || stays(hero));
        let names: Vec<_> = self.leaders().flat_map(|hero| hero.names.clone()).collect();
        self.heroes.retain(|hero| hero.owner.as_ref().is_none_or(|owner| names.contains(owner)));
    }
}
