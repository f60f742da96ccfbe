//! What holds for every fighter of one creature that bears the same effects.
//!
//! Nothing here may depend on anything else, such as hit points or sides: the first fighter to
//! have a profile would decide it for the rest, and a seed would give different figures on
//! different numbers of threads.

use std::cell::OnceCell;

use super::build::Build;
use super::impact::Impact;
use super::moves::Move;
use crate::engine::{Defence, Fight, FighterId, Odds, Source, WeaponId};
use crate::model::{Bonus, DamageKindId, EffectId, Forbid, IdVec, Outcome, UsableId};

/// Even someone harmless is worth bringing down.
const LEAST_THREAT: f32 = 0.6;

pub(super) struct Profile {
    /// Roughly what one of its turns does to its enemies, once nothing holds it back.
    pub threat: f32,
    /// The share of a hit that is left after every block and dodge that it can try.
    pub exposure: f32,
    pub block: Odds,
    pub dodge: Odds,
    pub ability_odds: Odds,
    /// Empty if it may not attack.
    pub weapons: Vec<WeaponOption>,
    /// What its triggers add to each hit of a weapon.
    pub hit_surplus: f32,
    /// Those that it may choose, if it can pay.
    pub abilities: Vec<AbilityOption>,
    /// Those of them that can be used out of turn.
    pub answers: Vec<UsableId>,
    /// It is immune to exhaustion, or exhausted already.
    pub is_spared_exhaustion: bool,
    /// The kinds of damage that its weapons and abilities deal.
    pub deals: Vec<DamageKindId>,
    /// What an action of exhaustion does to it, unless that is fleeting.
    pub exhaustion: OnceCell<Impact>,
    boons: OnceCell<IdVec<EffectId, OnceCell<Boon>>>,
}

#[derive(Clone, Copy)]
pub(super) struct WeaponOption {
    pub id: WeaponId,
    pub attack: Move,
    pub counter: Move,
    /// Another weapon can follow it in the same action.
    pub pairs: bool,
}

#[derive(Clone, Copy)]
pub(super) struct AbilityOption {
    pub id: UsableId,
    /// Roughly how much more it does than an attack.
    pub surplus: f32,
}

/// What one stack of an effect's traits, weapons and abilities gives its bearer in a turn.
#[derive(Clone, Copy)]
pub(super) struct Boon {
    pub offence: f32,
    pub defence: f32,
}

impl Profile {
    pub fn of(fight: &Fight, who: FighterId) -> Self {
        let build = Build::of(fight, who);
        let usables = &fight.encounter().usables;
        let odds = |bonus| fight.odds(fight.modifier(who, bonus));
        let passes = |defence: Defence| {
            if fight.can_defend(who, defence) { 1.0 - odds(defence.bonus()).stops } else { 1.0 }
        };

        let weapons = fight.weapons(who).filter(|_| !fight.is_forbidden(who, Forbid::Attack));
        let weapons = weapons.map(|id| {
            let odds = fight.odds(fight.attack_modifier(who, id, None));
            WeaponOption {
                id,
                attack: Move::of(fight, who, Source::Weapon(id)).with_check(odds),
                counter: Move::of(fight, who, Source::Counter(id)).with_check(odds),
                pairs: fight.partner_of(who, id).is_some(),
            }
        });

        let attack = build.attack();
        let mut abilities: Vec<_> = fight
            .abilities(who)
            .filter(|id| !usables[*id].is_passive())
            .filter(|id| fight.check_kind(who, usables[*id].kind).is_ok())
            .map(|id| AbilityOption { id, surplus: build.use_worth(&usables[id]) - attack })
            .collect();
        abilities.sort_by_key(|ability| ability.id);

        Self {
            threat: build.offence().max(build.bare().offence()).max(LEAST_THREAT),
            exposure: passes(Defence::Block) * passes(Defence::Dodge),
            block: odds(Bonus::Block),
            dodge: odds(Bonus::Dodge),
            ability_odds: odds(Bonus::Ability),
            weapons: weapons.collect(),
            hit_surplus: build.hit_surplus(),
            answers: abilities
                .iter()
                .map(|it| it.id)
                .filter(|id| usables[*id].out_of_turn)
                .collect(),
            abilities,
            is_spared_exhaustion: build.stacks(EffectId::EXHAUSTION) > 0
                || fight.is_immune(who, EffectId::EXHAUSTION),
            deals: kinds_dealt(fight, who),
            exhaustion: OnceCell::new(),
            boons: OnceCell::new(),
        }
    }

    /// `who` is any fighter with this profile, whether or not it bears the effect.
    pub fn boon(&self, fight: &Fight, who: FighterId, effect: EffectId) -> Boon {
        let effects = fight.encounter().effects.len();
        let boons = self.boons.get_or_init(|| vec![OnceCell::new(); effects].into());
        *boons[effect].get_or_init(|| {
            let build = Build::of(fight, who);
            let stacks = build.stacks(effect).max(1);
            let with = build.with_stacks(effect, stacks);
            let without = build.with_stacks(effect, 0);
            // A fighter is taken to receive about as much as it deals.
            let incoming = self.threat;
            Boon {
                offence: (with.offence() - without.offence()) / stacks as f32,
                defence: (with.defence(incoming) - without.defence(incoming)) / stacks as f32,
            }
        })
    }
}

fn kinds_dealt(fight: &Fight, who: FighterId) -> Vec<DamageKindId> {
    let of_weapons = fight.weapons(who).map(|weapon| &fight.weapon(who, weapon).does);
    let of_abilities = fight.abilities(who).map(|ability| &fight.encounter().usables[ability].does);
    of_weapons.chain(of_abilities).flat_map(|list| kinds_in(list)).collect()
}

/// The kinds of damage that a list deals.
pub(super) fn kinds_in(list: &[Outcome]) -> impl Iterator<Item = DamageKindId> {
    Outcome::all_in(list).filter_map(|outcome| match *outcome {
        Outcome::Damage(_, kind) | Outcome::Drain(_, kind) => kind,
        _ => None,
    })
}
