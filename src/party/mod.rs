//! The heroes between fights, with their wounds and bags, and how they walk into the next one.
//!
//! A session keeps the party that its fight began with, those who sit it out included. So a save
//! alone tells how every hero stands, however long ago some of them last fought.

mod camp;
mod hero;
mod muster;
mod pairing;
mod reading;
mod revision;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use camp::Camp;
pub use hero::Hero;
pub use muster::Muster;
pub use reading::is_hero;

use crate::engine::HeroId;
use crate::model::IdVec;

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

    pub fn overlaps(&self, other: &Self) -> bool {
        other.leaders().any(|hero| self.has_hero(hero.name()))
    }

    /// Takes in the heroes that this party lacks, with their helpers.
    pub fn add_missing(&mut self, other: &Self) {
        let mut missing = other.clone();
        missing.retain(|hero| !self.has_hero(hero.name()));
        self.heroes.extend(missing.heroes.drain(..).map(|hero| Hero { sat_out: true, ..hero }));
    }

    /// A helper stays or goes with its owner.
    pub fn retain(&mut self, mut stays: impl FnMut(&Hero) -> bool) {
        self.heroes.retain(|hero| hero.owner.is_some() || stays(hero));
        let names: Vec<_> = self.leaders().flat_map(|hero| hero.names.clone()).collect();
        self.heroes.retain(|hero| hero.owner.as_ref().is_none_or(|owner| names.contains(owner)));
    }
}
