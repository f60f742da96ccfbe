//! The heroes as earlier fights left them.

use serde::{Deserialize, Serialize};

use super::Hero;
use crate::model::{IdVec, id_type};

id_type!(HeroId(u32));

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub heroes: IdVec<HeroId, Hero>,
}

impl Party {
    pub fn is_empty(&self) -> bool {
        self.heroes.is_empty()
    }

    /// Helpers do not count: two parties may each have a Dog.
    pub fn has_hero(&self, name: &str) -> bool {
        self.heroes.iter().any(|hero| hero.owner.is_none() && hero.answers_to(name))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        other.heroes.iter().any(|hero| hero.owner.is_none() && self.has_hero(hero.name()))
    }

    /// Takes in what an earlier fight tells: heroes that this party lacks, and those who have sat
    /// out since. Their own fight may have been played on after the later ones began.
    pub fn add_earlier(&mut self, earlier: &Self) {
        for hero in earlier.heroes.iter() {
            let recalled = || Hero { sat_out: true, ..hero.clone() };
            match self.heroes.iter_mut().find(|own| own.answers_to(hero.name())) {
                Some(own) if hero.is_firsthand && !own.is_firsthand => *own = recalled(),
                Some(_) => {}
                None => self.heroes.push(recalled()),
            }
        }
    }

    /// A helper stays or goes with its owner.
    pub fn retain(&mut self, mut stays: impl FnMut(&Hero) -> bool) {
        self.heroes.retain(|hero| hero.owner.is_some() || stays(hero));
        let leaders = self.heroes.iter().filter(|hero| hero.owner.is_none());
        let names: Vec<_> = leaders.flat_map(|hero| hero.names.clone()).collect();
        self.heroes.retain(|hero| hero.owner.as_ref().is_none_or(|owner| names.contains(owner)));
    }
}
