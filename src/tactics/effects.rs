//! What an effect is worth to its bearer: below 0 if it does harm.

use super::Tactician;
use super::worth::{HEALING, mean, turns};
use crate::engine::{Blow, Defence, FighterId, Source};
use crate::model::{Bonus, DamageKindId, EffectId, Forbid, Outcome, Traits};

impl Tactician<'_> {
    /// Renewing pays only when little is left, and only by the turns and the barrier added.
    pub(super) fn placing(self, effect: EffectId, actions: Option<u32>, bearer: FighterId) -> f32 {
        let active = self.fight.fighter(bearer).active_effect(effect);
        let left = active.map_or(0.0, |active| turns(self.fight.remaining(active)));
        let added = turns(actions) - left;
        if left > 1.0 || added <= 0.0 || self.fight.is_immune(bearer, effect) {
            return 0.0;
        }
        let barrier = self.fight.encounter().effects[effect].absorb;
        let barrier = barrier.saturating_sub(active.map_or(0, |active| active.absorb));
        self.bearing(effect, added, bearer, self.threat(bearer)) + self.shelter(barrier, bearer)
    }

    pub(super) fn curing(self, effect: EffectId, bearer: FighterId) -> f32 {
        let Some(active) = self.fight.fighter(bearer).active_effect(effect) else { return 0.0 };
        let turns = turns(self.fight.remaining(active));
        -self.bearing(effect, turns, bearer, self.threat(bearer))
            - self.shelter(active.absorb, bearer)
    }

    /// A barrier is healing in advance, of less use to someone who is not under attack.
    fn shelter(self, points: u32, bearer: FighterId) -> f32 {
        let urgency = if self.is_badly_hurt(bearer) { 1.0 } else { 0.5 };
        points as f32 * HEALING * urgency * self.patience
    }

    /// So many turns under an effect, for a fighter whose `action` is worth that much.
    pub(super) fn bearing(self, id: EffectId, turns: f32, bearer: FighterId, action: f32) -> f32 {
        let (effect, fighter) = (&self.fight.encounter().effects[id], self.fight.fighter(bearer));
        let tick = Blow { from: bearer, ..self.blow(Source::Effect(id), bearer) };
        let (mut damage, mut help) = (0.0, self.traits_worth(&effect.traits, bearer, action));
        for (place, outcome) in effect.each_turn.iter().enumerate() {
            match *outcome {
                Outcome::Damage(ref dice, kind) => {
                    damage += self
                        .typical_damage(tick, place, &dice.dice(&|_| 0), kind)
                        .iter()
                        .sum::<f32>()
                        / 2.0;
                }
                Outcome::Heal(ref dice) if fighter.hp < fighter.max_hp => {
                    help += mean(&dice.dice(&|_| 0)) * HEALING;
                }
                Outcome::Restore(item, ref count) => {
                    help += self.restoring(bearer, item, count.typical(&|_| 0).unwrap_or(1) as u32)
                }
                _ => {}
            }
        }
        // The bearer may fall, or the fight end, before the later turns come.
        let turns = turns.min(1.0) + (turns - 1.0).max(0.0) * 0.7;
        help * turns * self.patience - (damage * turns).min(fighter.hp as f32)
    }

    /// For one turn. A fighter is taken to receive about as much as it deals.
    fn traits_worth(self, traits: &Traits, bearer: FighterId, action: f32) -> f32 {
        let creature = self.fight.creature(bearer);
        let by_nature = |what| !creature.traits.forbids.contains(&what);
        let only_if = |applies: bool, worth: f32| if applies { worth } else { 0.0 };
        let casts = !creature.abilities.is_empty();
        let blocks = self.fight.can_defend(bearer, Defence::Block);

        // A point on a d20 changes about one success in ten.
        let point = |bonus| match bonus {
            Bonus::Initiative => 0.0,
            Bonus::Attack => action * 0.1,
            Bonus::Ability => only_if(casts, action * 0.05),
            Bonus::Block => only_if(blocks, action * 0.05),
            Bonus::Dodge => only_if(by_nature(Forbid::Dodge), action * 0.05),
            Bonus::Damage | Bonus::Armor => 0.4,
        };
        let lost = |what: &Forbid| match what {
            _ if !by_nature(*what) => 0.0,
            Forbid::Action | Forbid::Attack => action,
            Forbid::Magic | Forbid::Domain | Forbid::Racial => only_if(casts, action * 0.2),
            Forbid::Ability => only_if(casts, action * 0.4),
            Forbid::Dodge => action * 0.5,
            Forbid::Block => only_if(creature.shield, action * 0.4),
            Forbid::Potion | Forbid::Counter | Forbid::Item | Forbid::Healing => action * 0.05,
        };
        Bonus::ALL.into_iter().map(|bonus| traits.bonus(bonus) as f32 * point(bonus)).sum::<f32>()
            - traits.forbids.iter().map(lost).sum::<f32>()
            + traits.resists.iter().map(|&(kind, by)| self.resisting(kind, by, bearer)).sum::<f32>()
                * action
    }

    /// The share of an action that resisting is worth: nothing, unless the bearer's enemies deal
    /// that kind of damage.
    fn resisting(self, kind: DamageKindId, percent: i32, bearer: FighterId) -> f32 {
        let deals = |outcomes: &[Outcome]| {
            outcomes.iter().any(|outcome| {
                matches!(outcome, Outcome::Damage(_, k) | Outcome::Drain(_, k) if *k == Some(kind))
            })
        };
        let is_dealt = Self { me: bearer, ..self }.enemies().any(|(enemy, _)| {
            let (creature, usables) = (self.fight.creature(enemy), &self.fight.encounter().usables);
            creature.weapons.iter().any(|weapon| deals(&weapon.does))
                || creature.abilities.iter().any(|ability| deals(&usables[*ability].does))
        });
        if is_dealt { percent.min(100) as f32 / 100.0 } else { 0.0 }
    }
}
