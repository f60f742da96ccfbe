//! What a fighter gains when an effect on it is placed or ended.

use super::goals::Regard;
use super::{HORIZON, LATER, Tactician, discounted, is_badly_hurt, turns};
use crate::engine::FighterId;
use crate::model::{DamageKindId, EffectId};

/// An effect with an `until` is taken to last this many turns at most.
const UNTIL_BROKEN: f32 = 1.5;

/// Some turns of an effect on one fighter.
#[derive(Clone, Copy)]
pub(super) struct Stint {
    pub effect: EffectId,
    pub placer: Option<FighterId>,
    pub stacks: u32,
    pub value: i32,
    pub actions: Option<u32>,
    /// The bearer's hit points as it begins.
    pub hp: f32,
}

impl Tactician<'_> {
    /// Unless it adds a stack, renewing pays only when little is left, and only by the turns added.
    pub(super) fn placing(&self, bearer: &Regard<'_>, new: Stint) -> f32 {
        let Some(active) = bearer.fighter.active_effect(new.effect) else {
            return self.over_time(bearer, &new, turns(new.actions)) + self.once(bearer, &new);
        };
        let most = self.fight.encounter().effects[new.effect].stacks.unwrap_or(1);
        let (left, anew) = (turns(self.fight.remaining(active)), turns(new.actions));
        match new.stacks.min(most.saturating_sub(active.stacks)) {
            0 if left > 1.0 || anew <= left => 0.0,
            0 => self.over_time(bearer, &Stint { stacks: 1, ..new }, anew - left),
            stacks => self.over_time(bearer, &Stint { stacks, ..new }, anew.max(left)),
        }
    }

    /// Only that many stacks are left, for at most that many actions.
    pub(super) fn lessening(
        &self,
        bearer: &Regard<'_>,
        effect: EffectId,
        stacks: u32,
        actions: Option<u32>,
    ) -> f32 {
        let Some(active) = bearer.fighter.active_effect(effect) else { return 0.0 };
        let old = Stint {
            effect,
            placer: active.placed_by,
            stacks: active.stacks,
            value: active.value,
            actions: self.fight.remaining(active),
            hp: bearer.fighter.hp as f32,
        };
        let left = turns(old.actions);
        let rest = if stacks == 0 {
            -self.once(bearer, &old)
        } else {
            self.over_time(bearer, &Stint { stacks, ..old }, turns(actions).min(left))
        };
        rest - self.over_time(bearer, &old, left)
    }

    /// All that it does turn after turn.
    fn over_time(&self, bearer: &Regard<'_>, stint: &Stint, turns: f32) -> f32 {
        let definition = &self.fight.encounter().effects[stint.effect];
        let turns =
            discounted(if definition.until.is_empty() { turns } else { turns.min(UNTIL_BROKEN) });
        let times = turns * stint.stacks as f32;
        let lasting =
            self.profile_of(bearer.who).lasting(self.fight, self.memory, stint.effect, stint.value);
        let mut gain = (lasting.offence * self.patience + lasting.defence * bearer.caution) * times
            + self.gradually(bearer, stint, lasting.wounds * times, lasting.healing * times);
        for &(kind, percent) in &definition.traits.resists {
            gain += self.resisting(kind, percent, bearer.who) * bearer.caution * turns;
        }
        if definition.charms || definition.taunts {
            gain += self.swaying(bearer.who, stint) * bearer.sign * self.patience * turns;
        }
        gain
    }

    /// All that it does at most once: its `on_end`, and its `last_stand`.
    #[inline]
    fn once(&self, bearer: &Regard<'_>, stint: &Stint) -> f32 {
        let definition = &self.fight.encounter().effects[stint.effect];
        let mut gain = 0.0;
        if let Some(actions) = stint.actions.filter(|_| !definition.on_end.is_empty()) {
            let share = if actions > HORIZON { LATER * LATER } else { LATER };
            let lasting = self.profile_of(bearer.who).lasting(
                self.fight,
                self.memory,
                stint.effect,
                stint.value,
            );
            let end = lasting.at_end;
            gain += self.gradually(bearer, stint, end.wounds * share, end.healing * share)
                + end.favours * share * self.patience;
        }
        if definition.last_stand && is_badly_hurt(bearer.fighter) {
            // For someone near to falling it stops one blow, and so gives one more turn.
            gain += 2.0 * self.threat(bearer.who) * bearer.caution;
        }
        gain
    }

    /// For wounds and healing that are yet to come.
    #[inline]
    fn gradually(&self, bearer: &Regard<'_>, stint: &Stint, wounds: f32, healing: f32) -> f32 {
        let healed = if healing == 0.0 { 0.0 } else { self.healing(bearer, healing) };
        healed - wounds.min(stint.hp) * bearer.importance
    }

    /// What a turn of a charm or a taunt is worth to me.
    #[inline(never)]
    fn swaying(&self, bearer: FighterId, &Stint { effect, placer, .. }: &Stint) -> f32 {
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
            let frailest = friends.map(|who| self.toughness(who) / self.regard(who).importance);
            let frailest = frailest.fold(f32::INFINITY, f32::min);
            (1.0 - frailest * self.regard(placer).importance / self.toughness(placer).max(1.0))
                .max(0.0)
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
    #[inline(never)]
    fn resisting(&self, kind: DamageKindId, percent: i32, bearer: FighterId) -> f32 {
        let side = self.fight.allegiance(bearer);
        let mut enemies = self.standing().filter(|who| self.fight.allegiance(*who) != side);
        let is_dealt = enemies.any(|enemy| self.profile_of(enemy).deals.contains(&kind));
        if is_dealt { percent.min(100) as f32 / 100.0 * self.threat(bearer) } else { 0.0 }
    }
}
