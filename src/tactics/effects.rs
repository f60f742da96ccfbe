//! What it is worth to me that an effect is placed or ended.

use super::blows::{Trial, turns};
use super::{HEALING, HORIZON, Tactician};
use crate::engine::{ActiveEffect, Blow, FighterId, Source};
use crate::model::{DamageKindId, EffectId};

/// What a later turn counts for: the bearer may fall, or the fight end, before it comes.
const LATER: f32 = 0.7;

/// Some turns of an effect on one fighter.
#[derive(Clone, Copy)]
struct Bearing {
    effect: EffectId,
    bearer: FighterId,
    placer: Option<FighterId>,
    stacks: u32,
    turns: f32,
    /// Of the blow that places or ends it.
    depth: u8,
}

impl Tactician<'_> {
    /// Unless it adds a stack, renewing pays only when little is left, and only by the turns and
    /// the barrier added.
    pub(super) fn placing(&self, effect: EffectId, actions: Option<u32>, trial: &Trial) -> f32 {
        let bearer = trial.blow.target;
        let definition = &self.fight.encounter().effects[effect];
        let active = self.fight.fighter(bearer).active_effect(effect);
        let left = active.map_or(0.0, |active| turns(self.fight.remaining(active)));
        let turns = match active {
            _ if actions == Some(0) => 0.0,
            Some(active) if active.stacks < definition.stacks.unwrap_or(1) => {
                turns(actions).max(left)
            }
            _ if left > 1.0 => 0.0,
            _ => turns(actions) - left,
        };
        if turns <= 0.0 || self.fight.is_immune(bearer, effect) {
            return 0.0;
        }
        let bearing =
            Bearing { effect, bearer, placer: trial.author, stacks: 1, turns, depth: trial.depth };
        let barrier = definition.absorb.saturating_sub(active.map_or(0, |active| active.absorb));
        let once = if active.is_none() { self.once(bearing, actions) } else { 0.0 };
        self.over_time(bearing) + self.shelter(barrier as f32, bearer) + once
    }

    /// Ending those of the target's effects that `goes` picks.
    pub(super) fn ending(&self, trial: &Trial, goes: impl Fn(&ActiveEffect) -> bool) -> f32 {
        let bearer = trial.blow.target;
        let worth = |active: &ActiveEffect| {
            let actions = self.fight.remaining(active);
            let bearing = Bearing {
                effect: active.effect,
                bearer,
                placer: active.placed_by,
                stacks: active.stacks,
                turns: turns(actions),
                depth: trial.depth,
            };
            self.over_time(bearing)
                + self.shelter(active.absorb as f32, bearer)
                + self.once(bearing, actions)
        };
        -self.fight.fighter(bearer).effects.iter().filter(|it| goes(it)).map(worth).sum::<f32>()
    }

    /// One action of exhaustion on me.
    pub(super) fn exhaustion(&self) -> f32 {
        let effect = EffectId::EXHAUSTION;
        let is_spared = self.fight.fighter(self.me).active_effect(effect).is_some()
            || self.fight.is_immune(self.me, effect);
        let bearing =
            Bearing { effect, bearer: self.me, placer: None, stacks: 1, turns: 1.0, depth: 0 };
        if is_spared { 0.0 } else { self.patiently().over_time(bearing) }
    }

    /// A barrier is healing in advance, of less use to someone who is not under attack.
    fn shelter(&self, points: f32, bearer: FighterId) -> f32 {
        if points == 0.0 {
            return 0.0;
        }
        let urgency = if self.is_badly_hurt(bearer) { 1.0 } else { 0.5 };
        self.to_me(bearer, points * HEALING * urgency * self.caution(bearer))
    }

    /// All that it does turn after turn.
    fn over_time(&self, bearing: Bearing) -> f32 {
        let Bearing { effect, bearer, stacks, turns, .. } = bearing;
        let definition = &self.fight.encounter().effects[effect];
        let turns = turns.min(1.0) + (turns - 1.0).max(0.0) * LATER;

        let boon = self.memory.profile(bearer).boon(self.fight, bearer, effect);
        let resists = definition.traits.resists.iter();
        let resisted: f32 = resists.map(|&(kind, by)| self.resisting(kind, by, bearer)).sum();
        let offence = boon.offence * stacks as f32 * self.patience;
        let defence = (boon.defence * stacks as f32 + resisted) * self.caution(bearer);
        let mut worth = self.to_me(bearer, offence + defence);
        if definition.charms || definition.taunts {
            worth += self.swaying(bearing) * self.patience;
        }
        if definition.each_turn.is_empty() {
            return worth * turns;
        }

        let tick = self.try_out(bearing.trial(Source::Effect(effect)));
        let damage = (tick.wounds[0] + tick.wounds[1]) / 2.0 * turns;
        let loss = damage.min(self.fight.fighter(bearer).hp as f32) * self.importance(bearer);
        (worth + tick.worth) * turns - self.to_me(bearer, loss)
    }

    /// All that it does at most once: its `on_end`, and its `last_stand`.
    fn once(&self, bearing: Bearing, actions: Option<u32>) -> f32 {
        let Bearing { effect, bearer, .. } = bearing;
        let definition = &self.fight.encounter().effects[effect];
        let mut worth = 0.0;
        if let Some(actions) = actions.filter(|_| !definition.on_end.is_empty()) {
            let end = self.try_out(bearing.trial(Source::EffectEnd(effect)));
            let delay = if actions > HORIZON { LATER * LATER } else { LATER };
            worth += self.total(end, bearer) * delay;
        }
        if definition.last_stand && self.is_badly_hurt(bearer) {
            // It stops one blow, which gives its bearer one more turn.
            worth += self.to_me(bearer, 2.0 * self.threat(bearer) * self.caution(bearer));
        }
        worth
    }

    /// A turn of a charm or a taunt.
    fn swaying(&self, Bearing { effect, bearer, placer, .. }: Bearing) -> f32 {
        let side_of = |who| self.fight.fighter(who).side;
        let Some(placer) = placer.filter(|placer| side_of(*placer) != side_of(bearer)) else {
            return 0.0;
        };
        let share = if self.fight.encounter().effects[effect].charms {
            // What one side loses, the other gains.
            2.0
        } else {
            // A taunt helps as far as its placer is tougher than the friend who would be hit.
            let friends = self.standing().filter(|who| side_of(*who) == side_of(placer));
            let frailest = friends.map(|who| self.toughness(who) / self.importance(who));
            let frailest = frailest.fold(f32::INFINITY, f32::min);
            (1.0 - frailest * self.importance(placer) / self.toughness(placer).max(1.0)).max(0.0)
        };
        let gain = share * self.threat(bearer);
        // Sides are taken as they are without the charm.
        if side_of(placer) == side_of(self.me) {
            gain
        } else if side_of(bearer) == side_of(self.me) {
            -gain
        } else {
            0.0
        }
    }

    /// What resisting saves in a turn: nothing, unless the bearer's enemies deal that kind.
    fn resisting(&self, kind: DamageKindId, percent: i32, bearer: FighterId) -> f32 {
        let side = self.fight.allegiance(bearer);
        let mut enemies = self.standing().filter(|who| self.fight.allegiance(*who) != side);
        let is_dealt = enemies.any(|enemy| self.memory.profile(enemy).deals.contains(&kind));
        if is_dealt { percent.min(100) as f32 / 100.0 * self.threat(bearer) } else { 0.0 }
    }
}

impl Bearing {
    fn trial(self, source: Source) -> Trial {
        let blow = Blow { from: self.bearer, target: self.bearer, source, power: 100, stopped: 0 };
        Trial::of_effect(blow, self.placer, self.stacks, self.depth + 1)
    }
}
