//! What the tactics work out once and keep.

use std::cell::{OnceCell, RefCell, RefMut};
use std::collections::HashMap;
use std::rc::Rc;

use elsa::FrozenMap;
use foldhash::fast::FixedState;

use super::footprint::{Footprint, alters_blows, has_meddling};
use super::gist::Gist;
use super::goals::Goals;
use super::impact::Impact;
use super::profile::Profile;
use super::sparring::{Ring, Strength};
use super::trial::Stage;
use crate::engine::{Fight, FighterId, StandIn};
use crate::model::{EffectId, IdVec, UsableId};

/// When there are more than these, all are forgotten, so that a long run does not grow.
const MOST_PROFILES: usize = 2_048;
const MOST_IMPACTS: usize = 7_000;

pub(super) struct Memory {
    pub goals: Goals,
    pub alters_blows: IdVec<EffectId, bool>,
    /// Whether the files have anything by which a fighter takes part in a blow between others.
    pub has_meddling: bool,
    footprints: IdVec<UsableId, OnceCell<Footprint>>,
    gists: IdVec<UsableId, OnceCell<Gist>>,
    /// By the fingerprint of the fighters who have them.
    profiles: FrozenMap<u64, Box<Profile>, FixedState>,
    strengths: RefCell<HashMap<StandIn, Rc<Strength>, FixedState>>,
    impacts: RefCell<HashMap<u64, Rc<Impact>, FixedState>>,
    stage: RefCell<Stage>,
}

impl Memory {
    pub fn new(start: &Fight) -> Self {
        let encounter = start.encounter();
        let usables = || encounter.usables.iter();
        Self {
            goals: Goals::of(start),
            alters_blows: encounter.effects.iter().map(alters_blows).collect::<Vec<_>>().into(),
            has_meddling: has_meddling(encounter),
            footprints: usables().map(|_| OnceCell::new()).collect::<Vec<_>>().into(),
            gists: usables().map(|_| OnceCell::new()).collect::<Vec<_>>().into(),
            profiles: FrozenMap::default(),
            strengths: RefCell::default(),
            impacts: RefCell::default(),
            stage: RefCell::new(Stage::new(start)),
        }
    }

    /// To be called between choices, when no profile is borrowed.
    pub fn trim(&mut self) {
        if self.profiles.as_mut().len() > MOST_PROFILES {
            self.profiles.as_mut().clear();
        }
        if self.strengths.get_mut().len() > MOST_PROFILES {
            self.strengths.get_mut().clear();
        }
        if self.impacts.get_mut().len() > MOST_IMPACTS {
            self.impacts.get_mut().clear();
        }
    }

    pub fn stage(&self) -> RefMut<'_, Stage> {
        self.stage.borrow_mut()
    }

    #[inline]
    pub fn footprint_of(&self, fight: &Fight, usable: UsableId) -> Footprint {
        *self.footprints[usable].get_or_init(|| Footprint::of_use(fight.encounter(), usable))
    }

    #[inline]
    pub fn gist(&self, fight: &Fight, usable: UsableId) -> &Gist {
        self.gists[usable].get_or_init(|| Gist::of(fight, self, usable))
    }

    #[inline]
    pub fn profile(&self, fight: &Fight, who: FighterId) -> &Profile {
        let known = self.profiles.get(&fight.fighter(who).fingerprint());
        known.unwrap_or_else(|| self.add_profile(fight, who))
    }

    #[cold]
    fn add_profile(&self, fight: &Fight, who: FighterId) -> &Profile {
        self.profiles.insert(fight.fighter(who).fingerprint(), Box::new(Profile::of(fight, who)))
    }

    pub fn strength(&self, fight: &Fight, build: &StandIn) -> Rc<Strength> {
        let known = self.strengths.borrow().get(build).cloned();
        known.unwrap_or_else(|| {
            let strength = Rc::new(Ring::new(fight, self, Some(build)).strength());
            self.strengths.borrow_mut().insert(build.clone(), Rc::clone(&strength));
            strength
        })
    }

    /// As remembered under this key, or else as `play` finds.
    #[inline]
    pub fn impact(&self, key: u64, play: impl FnOnce() -> Impact) -> Rc<Impact> {
        let known = self.impacts.borrow().get(&key).cloned();
        known.unwrap_or_else(|| self.add_impact(key, play))
    }

    #[cold]
    fn add_impact(&self, key: u64, play: impl FnOnce() -> Impact) -> Rc<Impact> {
        // A copy has no room to spare, and thousands are kept. Shrinking would leave holes instead.
        let impact = Rc::new(play().clone());
        self.impacts.borrow_mut().insert(key, Rc::clone(&impact));
        impact
    }
}
