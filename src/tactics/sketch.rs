//! A fighter, with all that cannot matter to one blow left out.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

use super::footprint::Footprint;
use crate::engine::{ActiveEffect, Fighter, StandIn, StandInEffect};
use crate::model::{EffectId, IdVec, SideId, UsableId};

/// A stand-in's hit points while its own are left out, and its maximum: no blow gets it to either
/// end.
const AMPLE_HP: (u32, u32) = (1 << 30, (1 << 30) + (1 << 23));

pub(super) struct Sketch<'a> {
    pub fighter: &'a Fighter,
    /// The side that it fights for.
    pub side: SideId,
    pub footprint: &'a Footprint,
    pub alters_blows: &'a IdVec<EffectId, bool>,
}

/// What a value in a key is. Without this, a fighter's effect could read as the next fighter.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    Blow,
    Reply,
    Fighter,
    Effect,
    Item,
    Spent,
    Kept,
    HitPoints,
}

/// A key with one more value in it.
#[inline]
pub(super) fn mix(key: u64, entry: Entry, value: impl Hash) -> u64 {
    FixedState::default().hash_one((key.wrapping_add(entry as u64), value))
}

impl Sketch<'_> {
    /// Covers all that [`stand_in`](Self::stand_in) takes, but for the hit points.
    #[inline]
    pub fn mix_into(&self, key: u64) -> u64 {
        let mut key = mix(key, Entry::Fighter, (self.fighter.creature, self.side));
        key = self.effects().fold(key, |key, effect| mix(key, Entry::Effect, effect));
        if !self.footprint.usables.is_empty() {
            key = self.items().fold(key, |key, item| mix(key, Entry::Item, item));
            key = self.spent().fold(key, |key, spent| mix(key, Entry::Spent, spent));
        }
        self.fighter.kept.iter().fold(key, |key, stat| mix(key, Entry::Kept, stat))
    }

    pub fn stand_in(&self, has_hp: bool) -> StandIn {
        let (hp, max_hp) = if has_hp { (self.fighter.hp, self.fighter.max_hp) } else { AMPLE_HP };
        StandIn {
            creature: self.fighter.creature,
            side: self.side,
            hp,
            max_hp,
            effects: self.effects().collect(),
            items: self.items().collect(),
            spent: self.spent().collect(),
            kept: self.fighter.kept.clone(),
        }
    }

    fn effects(&self) -> impl Iterator<Item = StandInEffect> {
        let Footprint { checks, effects, .. } = *self.footprint;
        let matters = move |id| checks || effects.contains(id) || self.alters_blows[id];
        let borne = self.fighter.effects.iter().filter(move |active| matters(active.effect));
        borne.map(|&ActiveEffect { effect, stacks, absorb, value, .. }| StandInEffect {
            value,
            effect,
            stacks,
            absorb,
        })
    }

    fn items(&self) -> impl Iterator<Item = (UsableId, u32)> {
        let wanted = self.footprint.usables;
        self.fighter.items.iter().copied().filter(move |(item, _)| wanted.contains(*item))
    }

    /// Of each trigger and answer: how often it has been used, and whether it is cooling down.
    fn spent(&self) -> impl Iterator<Item = (UsableId, u32, bool)> {
        let wanted = self.footprint.usables;
        let spent = self.fighter.spent.iter().filter(move |it| wanted.contains(it.ability));
        spent.map(|it| (it.ability, it.times, it.cooldown_ends.is_some()))
    }
}
