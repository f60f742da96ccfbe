//! What comes of an effect being placed or ended.

use super::blows::{Trial, turns};
use super::impact::Impact;
use super::{HORIZON, Tactician};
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
    pub(super) fn placing(&self, effect: EffectId, actions: Option<u32>, trial: &Trial) -> Impact {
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
        let mut impact = Impact { is_fleeting: active.is_some(), ..Impact::default() };
        if turns <= 0.0 || self.fight.is_immune(bearer, effect) {
            return impact;
        }
        let bearing =
            Bearing { effect, bearer, placer: trial.author, stacks: 1, turns, depth: trial.depth };
        impact.barrier = definition
            .absorb
            .as_ref()
            .and_then(|it| it.typical(&|_| 0))
            .unwrap_or(0)
            .unsigned_abs()
            .saturating_sub(active.map_or(0, |it| it.absorb)) as f32;
        self.add_over_time(bearing, &mut impact);
        if active.is_none() {
            self.add_once(bearing, actions, &mut impact);
        }
        impact
    }

    /// What it is worth to me to end those of the target's effects that `goes` picks.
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
            let mut impact = Impact { barrier: active.absorb as f32, ..Impact::default() };
            self.add_over_time(bearing, &mut impact);
            self.add_once(bearing, actions, &mut impact);
            self.total(&impact, bearer, active.placed_by)
        };
        -self.fight.fighter(bearer).effects.iter().filter(|it| goes(it)).map(worth).sum::<f32>()
    }

    /// What one action of exhaustion is worth to me.
    pub(super) fn exhaustion(&self) -> f32 {
        let effect = EffectId::EXHAUSTION;
        if self.profile.is_spared_exhaustion {
            return 0.0;
        }
        let patient = self.patiently();
        if let Some(known) = self.profile.exhaustion.get() {
            return patient.total(known, self.me, None);
        }
        let bearing =
            Bearing { effect, bearer: self.me, placer: None, stacks: 1, turns: 1.0, depth: 0 };
        let mut impact = Impact::default();
        patient.add_over_time(bearing, &mut impact);
        if !impact.is_fleeting {
            self.profile.exhaustion.get_or_init(|| impact);
        }
        patient.total(&impact, self.me, None)
    }

    /// All that it does turn after turn.
    fn add_over_time(&self, bearing: Bearing, impact: &mut Impact) {
        let Bearing { effect, bearer, stacks, turns, .. } = bearing;
        let definition = &self.fight.encounter().effects[effect];
        let turns = turns.min(1.0) + (turns - 1.0).max(0.0) * LATER;

        let boon = self.profile_of(bearer).boon(self.fight, bearer, effect);
        impact.offence += boon.offence * stacks as f32 * turns;
        impact.defence += boon.defence * stacks as f32 * turns;
        for &(kind, percent) in &definition.traits.resists {
            if self.memory.is_ever_dealt(self.fight, kind) {
                impact.defence += self.resisting(kind, percent, bearer) * turns;
                impact.is_fleeting = true;
            }
        }
        if definition.charms || definition.taunts {
            impact.add_worth(self.swaying(bearing) * self.patience * turns);
        }
        if !definition.each_turn.is_empty() {
            impact.add_turns(&self.try_out(bearing.trial(Source::Effect(effect))), turns);
        }
    }

    /// All that it does at most once: its `on_end`, and its `last_stand`.
    fn add_once(&self, bearing: Bearing, actions: Option<u32>, impact: &mut Impact) {
        let Bearing { effect, bearer, .. } = bearing;
        let definition = &self.fight.encounter().effects[effect];
        if let Some(actions) = actions.filter(|_| !definition.on_end.is_empty()) {
            let delay = if actions > HORIZON { LATER * LATER } else { LATER };
            impact.add_turns(&self.try_out(bearing.trial(Source::EffectEnd(effect))), delay);
        }
        if definition.last_stand {
            // For someone near to falling it stops one blow, and so gives one more turn.
            impact.defence += f32::from(self.is_badly_hurt(bearer)) * 2.0 * self.threat(bearer);
            impact.is_fleeting = true;
        }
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
        let is_dealt = enemies.any(|enemy| self.profile_of(enemy).deals.contains(&kind));
        if is_dealt { percent.min(100) as f32 / 100.0 * self.threat(bearer) } else { 0.0 }
    }
}

impl Bearing {
    fn trial(self, source: Source) -> Trial {
        let blow = Blow::new(self.bearer, self.bearer, source);
        Trial::of_effect(blow, self.placer, self.stacks, self.depth + 1)
    }
}
