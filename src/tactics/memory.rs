//! What the tactics work out once and keep.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use foldhash::fast::FixedState;

use super::build::Build;
use super::gist::Gist;
use super::goals::Goals;
use super::profile::Profile;
use crate::engine::{Fight, FighterId};
use crate::model::{CreatureId, IdVec, UsableId};

/// When there are more than this, all are forgotten, so that a long run does not grow.
const MOST_PROFILES: usize = 4_096;

pub(super) struct Memory {
    pub goals: Goals,
    pub gists: IdVec<UsableId, Gist>,
    /// Whether any ability in the files is a guard.
    pub has_guards: bool,
    /// Every profile met so far, by the fingerprint of its sheet.
    known: HashMap<u64, Rc<Profile>, FixedState>,
    /// Each fighter's profile as last seen, after its fingerprint.
    present: IdVec<FighterId, (u64, Rc<Profile>)>,
    creature_threats: IdVec<CreatureId, OnceCell<f32>>,
}

impl Memory {
    pub fn new(start: &Fight) -> Self {
        let encounter = start.encounter();
        Self {
            goals: Goals::of(start),
            gists: encounter.usables.iter().map(Gist::of).collect::<Vec<_>>().into(),
            has_guards: encounter.usables.iter().any(|usable| usable.guards),
            known: HashMap::default(),
            present: IdVec::default(),
            creature_threats: vec![OnceCell::new(); encounter.creatures.len()].into(),
        }
    }

    /// Catches up with newcomers, and with effects that have come or gone.
    pub fn update(&mut self, fight: &Fight) {
        for who in fight.fighters().ids() {
            let fingerprint = fight.sheet(who).fingerprint;
            if self.present.get(usize::from(who)).is_none_or(|(seen, _)| *seen != fingerprint) {
                self.look_at(fight, who);
            }
        }
    }

    #[cold]
    fn look_at(&mut self, fight: &Fight, who: FighterId) {
        if self.known.len() > MOST_PROFILES {
            self.known.clear();
        }
        let fingerprint = fight.sheet(who).fingerprint;
        let known = self.known.entry(fingerprint);
        let profile = Rc::clone(known.or_insert_with(|| Rc::new(Profile::of(fight, who))));
        match self.present.get_mut(usize::from(who)) {
            Some(seen) => *seen = (fingerprint, profile),
            None => self.present.push((fingerprint, profile)),
        }
    }

    pub fn profile(&self, who: FighterId) -> &Profile {
        &self.present[who].1
    }

    /// The threat of a creature that is not in the fight yet.
    pub fn threat_of(&self, fight: &Fight, creature: CreatureId) -> f32 {
        *self.creature_threats[creature].get_or_init(|| Build::newcomer(fight, creature).offence())
    }
}
