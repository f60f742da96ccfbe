//! What the tactics work out once and keep.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use foldhash::fast::FixedState;

use super::build::Build;
use super::gist::Gist;
use super::goals::Goals;
use super::impact::Impact;
use super::profile::Profile;
use crate::engine::{Blow, Fight, FighterId, Source, Status, UsableRef, WeaponId};
use crate::model::{CreatureId, IdVec, UsableId};

/// When there are more than these, all are forgotten, so that a long run does not grow.
const MOST_PROFILES: usize = 4_096;
const MOST_IMPACTS: usize = 28_000;

/// All that decides an impact which is not fleeting.
#[derive(PartialEq, Eq)]
struct BlowKey {
    fingerprints: (u64, u64),
    means: Means,
    power: u32,
    is_on_the_fallen: bool,
}

#[derive(PartialEq, Eq)]
enum Means {
    Weapon(WeaponId),
    Usable(UsableId),
}

impl Hash for BlowKey {
    /// Fingerprints are hashes already, and few keys differ in nothing but the fields left out.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (from, target) = self.fingerprints;
        let usable = match self.means {
            Means::Weapon(_) => u32::MAX,
            Means::Usable(usable) => usable.0,
        };
        state.write_u64(from.rotate_left(1) ^ target ^ u64::from(usable));
    }
}

pub(super) struct Memory {
    pub goals: Goals,
    pub gists: IdVec<UsableId, Gist>,
    /// Whether any ability in the files is a guard.
    pub has_guards: bool,
    known: Profiles,
    /// Each fighter's profile as last seen, after its fingerprint.
    present: IdVec<FighterId, (u64, Rc<Profile>)>,
    impacts: RefCell<HashMap<BlowKey, Impact, FixedState>>,
    creature_threats: IdVec<CreatureId, OnceCell<f32>>,
}

impl Memory {
    pub fn new(start: &Fight) -> Self {
        let encounter = start.encounter();
        Self {
            goals: Goals::of(start),
            gists: encounter.usables.iter().map(Gist::of).collect::<Vec<_>>().into(),
            has_guards: encounter.usables.iter().any(|usable| usable.guards),
            known: Profiles::default(),
            present: IdVec::default(),
            impacts: RefCell::default(),
            creature_threats: vec![OnceCell::new(); encounter.creatures.len()].into(),
        }
    }

    /// Catches up with newcomers, and with effects that have come or gone.
    pub fn update(&mut self, fight: &Fight) {
        for who in (self.present.len()..fight.fighters().len()).map(FighterId::from) {
            self.present.push((fight.fighter(who).fingerprint(), self.known.profile(fight, who)));
        }
        for ((who, fighter), seen) in fight.fighters().entries().zip(self.present.iter_mut()) {
            if seen.0 != fighter.fingerprint() {
                *seen = (fighter.fingerprint(), self.known.profile(fight, who));
            }
        }
    }

    /// What this blow does, as remembered or else as `work_out` finds.
    pub fn impact(&self, fight: &Fight, blow: Blow, work_out: impl FnOnce() -> Impact) -> Impact {
        let means = match blow.source {
            _ if blow.stopped > 0 => return work_out(),
            Source::Weapon(weapon) | Source::Counter(weapon) => Means::Weapon(weapon),
            Source::Cast(UsableRef::Known(usable)) => Means::Usable(usable),
            Source::Cast(_) | Source::Effect(_) | Source::EffectEnd(_) => return work_out(),
        };
        let target = fight.fighter(blow.target);
        let key = BlowKey {
            fingerprints: (fight.fighter(blow.from).fingerprint(), target.fingerprint()),
            means,
            power: blow.power,
            is_on_the_fallen: target.status == Status::Down,
        };
        if let Some(known) = self.impacts.borrow().get(&key) {
            return *known;
        }
        let impact = work_out();
        if !impact.is_fleeting {
            let mut impacts = self.impacts.borrow_mut();
            if impacts.len() >= MOST_IMPACTS {
                impacts.clear();
            }
            impacts.insert(key, impact);
        }
        impact
    }

    pub fn profile(&self, who: FighterId) -> &Profile {
        &self.present[who].1
    }

    /// The threat of a creature that is not in the fight yet.
    pub fn threat_of(&self, fight: &Fight, creature: CreatureId) -> f32 {
        *self.creature_threats[creature].get_or_init(|| Build::newcomer(fight, creature).offence())
    }
}

/// Every profile met so far, by its fingerprint.
#[derive(Default)]
struct Profiles(HashMap<u64, Rc<Profile>, FixedState>);

impl Profiles {
    #[cold]
    fn profile(&mut self, fight: &Fight, who: FighterId) -> Rc<Profile> {
        if self.0.len() >= MOST_PROFILES {
            self.0.clear();
        }
        let known = self.0.entry(fight.fighter(who).fingerprint());
        Rc::clone(known.or_insert_with(|| Rc::new(Profile::of(fight, who))))
    }
}
