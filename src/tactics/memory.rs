//! What the tactics work out once and keep.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};

use elsa::FrozenMap;
use foldhash::fast::FixedState;

use super::build::Build;
use super::gist::Gist;
use super::goals::Goals;
use super::moves::KnownImpact;
use super::profile::{Profile, kinds_in};
use crate::engine::{Fight, FighterId};
use crate::model::{CreatureId, DamageKindId, IdVec, UsableId};

/// When there are more than these, all are forgotten, so that a long run does not grow.
const MOST_PROFILES: usize = 4_096;
const MOST_IMPACTS: usize = 28_000;

pub(super) struct Memory {
    pub goals: Goals,
    pub gists: IdVec<UsableId, Gist>,
    /// By the fingerprint of the fighters who have them.
    profiles: FrozenMap<u64, Box<Profile>, FixedState>,
    impacts: RefCell<HashMap<u64, KnownImpact, FixedState>>,
    creature_threats: IdVec<CreatureId, OnceCell<f32>>,
    kinds_dealt: OnceCell<BTreeSet<DamageKindId>>,
}

impl Memory {
    pub fn new(start: &Fight) -> Self {
        let encounter = start.encounter();
        Self {
            goals: Goals::of(start),
            gists: encounter.usables.ids().map(|id| Gist::of(start, id)).collect::<Vec<_>>().into(),
            impacts: RefCell::default(),
            profiles: FrozenMap::default(),
            creature_threats: vec![OnceCell::new(); encounter.creatures.len()].into(),
            kinds_dealt: OnceCell::new(),
        }
    }

    /// To be called between choices, when no profile is borrowed.
    pub fn trim(&mut self) {
        if self.profiles.as_mut().len() > MOST_PROFILES {
            self.profiles.as_mut().clear();
        }
        if self.impacts.get_mut().len() > MOST_IMPACTS {
            self.impacts.get_mut().clear();
        }
    }

    pub fn profile(&self, fight: &Fight, who: FighterId) -> &Profile {
        let known = self.profiles.get(&fight.fighter(who).fingerprint());
        known.unwrap_or_else(|| self.add_profile(fight, who))
    }

    #[cold]
    fn add_profile(&self, fight: &Fight, who: FighterId) -> &Profile {
        self.profiles.insert(fight.fighter(who).fingerprint(), Box::new(Profile::of(fight, who)))
    }

    /// As remembered under this key, or else as `work_out` finds.
    pub fn known_impact(&self, key: u64, work_out: impl FnOnce() -> KnownImpact) -> KnownImpact {
        let known = self.impacts.borrow().get(&key).copied();
        known.unwrap_or_else(|| self.add_impact(key, work_out))
    }

    #[cold]
    fn add_impact(&self, key: u64, work_out: impl FnOnce() -> KnownImpact) -> KnownImpact {
        let known = work_out();
        if !known.impact.is_fleeting {
            self.impacts.borrow_mut().insert(key, known);
        }
        known
    }

    /// The threat of a creature that is not in the fight yet.
    pub fn threat_of(&self, fight: &Fight, creature: CreatureId) -> f32 {
        *self.creature_threats[creature].get_or_init(|| Build::newcomer(fight, creature).offence())
    }

    /// Whether any weapon or ability in the files deals this kind of damage.
    pub fn is_ever_dealt(&self, fight: &Fight, kind: DamageKindId) -> bool {
        let all = || {
            let encounter = fight.encounter();
            let own = encounter.creatures.iter().flat_map(|creature| creature.weapons.iter());
            let granted = encounter.effects.iter().flat_map(|effect| effect.weapons.iter());
            let abilities = encounter.usables.iter().filter(|usable| usable.kind.is_ability());
            let lists = own.chain(granted).map(|weapon| &weapon.does);
            lists.chain(abilities.map(|it| &it.does)).flat_map(|list| kinds_in(list)).collect()
        };
        self.kinds_dealt.get_or_init(all).contains(&kind)
    }
}
