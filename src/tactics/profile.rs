//! What holds for every fighter of one creature that bears the same effects.
//!
//! Nothing here may depend on anything else, such as hit points or sides: the first fighter to
//! have a profile would decide it for the rest, and a seed would give different figures on
//! different numbers of threads.

use std::cell::OnceCell;
use std::rc::Rc;

use super::footprint::Footprint;
use super::memory::Memory;
use super::sparring::{Ring, Strength, Upkeep, borne, build_of, without};
use crate::engine::{Deed, Fight, FighterId, Odds, StandIn, StandInEffect, WeaponId};
use crate::model::{DamageKindId, EffectId, IdVec, Reference, References, StatId, UsableId};

/// Even someone harmless is worth bringing down.
const LEAST_THREAT: f32 = 0.6;
/// The share of what a fighter is dealt that it costs to do without potions, or the like.
const LESSER_LOSS: f32 = 0.05;

pub(super) struct Profile {
    pub weapons: Vec<WeaponOption>,
    /// Those that are chosen, in order of their ids.
    pub abilities: Vec<UsableId>,
    /// Those of them that can be used out of turn.
    pub answers: Vec<UsableId>,
    /// The kinds of damage that its weapons and abilities name.
    pub deals: Vec<DamageKindId>,
    pub ability_odds: OnceCell<Odds>,
    /// The share of a hit that its block stops, and its dodge.
    pub stops: OnceCell<[f32; 2]>,
    /// Without checks, and with them. Most fighters have none.
    footprints: [Option<Footprint>; 2],
    build: StandIn,
    /// These take sparring, in which profiles are asked for too.
    strength: OnceCell<Rc<Strength>>,
    threat: OnceCell<f32>,
    lasting: OnceCell<IdVec<EffectId, OnceCell<Box<Lasting>>>>,
}

pub(super) struct WeaponOption {
    pub id: WeaponId,
    /// Another weapon can follow it in the same action.
    pub pairs: bool,
    pub odds: OnceCell<Odds>,
    footprint: Footprint,
}

/// What one stack of an effect does for its bearer in a turn.
#[derive(Clone, Copy)]
pub(super) struct Lasting {
    pub offence: f32,
    pub defence: f32,
    pub wounds: f32,
    pub healing: f32,
    /// When its time is up.
    pub at_end: Upkeep,
}

impl Profile {
    pub fn of(fight: &Fight, who: FighterId) -> Self {
        let encounter = fight.encounter();
        let weapons = fight.weapons(who).map(|id| WeaponOption {
            id,
            pairs: fight.partners_of(who, id).next().is_some(),
            odds: OnceCell::new(),
            footprint: Footprint::of_weapon(encounter, fight.weapon(who, id)),
        });
        let mut abilities: Vec<_> =
            fight.abilities(who).filter(|id| !encounter.usables[*id].is_passive()).collect();
        abilities.sort();
        let answers = abilities.iter().copied().filter(|id| encounter.usables[*id].out_of_turn);
        Self {
            weapons: weapons.collect(),
            answers: answers.collect(),
            abilities,
            deals: kinds_dealt(fight, who),
            ability_odds: OnceCell::new(),
            stops: OnceCell::new(),
            footprints: [false, true].map(|checks| {
                Some(Footprint::of_fighter(fight, who, checks))
                    .filter(|it| *it != Footprint { checks, ..Footprint::default() })
            }),
            build: build_of(fight, who),
            strength: OnceCell::new(),
            threat: OnceCell::new(),
            lasting: OnceCell::new(),
        }
    }

    pub fn footprint(&self, checks: bool) -> Option<&Footprint> {
        self.footprints[usize::from(checks)].as_ref()
    }

    /// A hit may still be open when its weapon has gone.
    pub fn weapon(&self, id: WeaponId) -> Option<&WeaponOption> {
        self.weapons.iter().find(|held| held.id == id)
    }

    pub fn footprint_of(&self, weapon: WeaponId) -> Footprint {
        self.weapon(weapon)
            .map_or(Footprint { misses: true, ..Footprint::whole() }, |it| it.footprint)
    }

    pub fn strength(&self, fight: &Fight, memory: &Memory) -> &Strength {
        self.strength.get_or_init(|| memory.strength(fight, &self.build))
    }

    /// Roughly what one of its turns does to its enemies, once nothing holds it back.
    pub fn threat(&self, fight: &Fight, memory: &Memory) -> f32 {
        *self.threat.get_or_init(|| {
            let bare = StandIn { effects: Vec::new(), ..self.build.clone() };
            let unhindered = memory.strength(fight, &bare).offence;
            self.strength(fight, memory).offence.max(unhindered).max(LEAST_THREAT)
        })
    }

    /// Whether or not it bears the effect. `value` is what the effect was placed with.
    #[inline]
    pub fn lasting(&self, fight: &Fight, memory: &Memory, effect: EffectId, value: i32) -> Lasting {
        if value != 0 {
            return self.try_on(fight, memory, effect, value);
        }
        let all = || vec![OnceCell::new(); fight.encounter().effects.len()].into();
        let known = &self.lasting.get_or_init(all)[effect];
        **known.get_or_init(|| Box::new(self.try_on(fight, memory, effect, 0)))
    }

    #[cold]
    fn try_on(&self, fight: &Fight, memory: &Memory, effect: EffectId, value: i32) -> Lasting {
        let mut effects = self.build.effects.iter();
        let stacks = effects.find(|it| it.effect == effect).map_or(1, |it| it.stacks);
        let bare = without(&self.build, effect);
        let mut with = bare.clone();
        with.effects.push(StandInEffect { value, ..borne(effect, stacks) });
        let mut lasting = self.compare(fight, memory, &bare, &with);
        let Lasting { offence, defence, wounds, healing, .. } = &mut lasting;
        [offence, defence, wounds, healing].into_iter().for_each(|it| *it /= stacks as f32);
        if !fight.encounter().effects[effect].on_end.is_empty() {
            lasting.at_end = Ring::new(fight, memory, Some(&with)).by_itself(Deed::End(effect));
        }
        lasting
    }

    /// What it gains in a turn if a number that it keeps rises by so much.
    pub fn raising(&self, fight: &Fight, memory: &Memory, stat: StatId, more: i32) -> Lasting {
        let mut raised = self.build.clone();
        match raised.kept.iter_mut().find(|(own, _)| *own == stat) {
            Some((_, value)) => *value = value.saturating_add(more),
            None => raised.kept.push((stat, more)),
        }
        self.compare(fight, memory, &self.build, &raised)
    }

    /// What it gains in a turn by becoming `new` in place of `old`.
    fn compare(&self, fight: &Fight, memory: &Memory, old: &StandIn, new: &StandIn) -> Lasting {
        let (old, new) = (memory.strength(fight, old), memory.strength(fight, new));
        // A fighter is taken to receive about as much as it deals.
        let incoming = self.threat(fight, memory);
        let cost = |it: &Strength| incoming * (it.exposure + it.losses * LESSER_LOSS) + it.toll;
        Lasting {
            offence: new.offence + new.company - old.offence - old.company,
            defence: cost(&old) - cost(&new),
            wounds: new.upkeep.wounds - old.upkeep.wounds,
            healing: new.upkeep.healing - old.upkeep.healing,
            at_end: Upkeep::default(),
        }
    }
}

fn kinds_dealt(fight: &Fight, who: FighterId) -> Vec<DamageKindId> {
    let of_weapons = fight.weapons(who).map(|weapon| &fight.weapon(who, weapon).does);
    let of_abilities = fight.abilities(who).map(|ability| &fight.encounter().usables[ability].does);
    let mut kinds = Vec::new();
    for list in of_weapons.chain(of_abilities) {
        list.clone().walk(&mut |reference, _| {
            if let Reference::DamageKind(kind) = reference {
                kinds.push(*kind);
            }
        });
    }
    kinds
}
