//! What formulas can read of a fighter's earlier deeds and wounds.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::{FighterId, Source};
use crate::model::{DamageKindId, UsableId, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Past {
    /// On whom its latest attacks have landed, and how many in a row.
    #[serde(skip_serializing_if = "is_default")]
    pub streak: Option<(FighterId, u16)>,
    /// On whom its attacks landed in the latest exchange in which any did.
    #[serde(skip_serializing_if = "is_default")]
    hits: Vec<(u32, FighterId)>,
    /// The ability that it chose last, as `Mimic` reads it.
    #[serde(skip_serializing_if = "is_default")]
    pub latest_ability: Option<UsableId>,
    /// What `Catch` has kept for `Release`.
    #[serde(skip_serializing_if = "is_default")]
    pub caught: Option<UsableId>,
    /// Hit points since its last turn ended, by kind.
    #[serde(skip_serializing_if = "is_default")]
    lost: Vec<(Option<DamageKindId>, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    pub lost_in_round: u32,
    /// The kind of the latest damage that cost it hit points.
    #[serde(skip_serializing_if = "is_default")]
    pub latest_kind: Option<DamageKindId>,
    /// As its latest turn began.
    #[serde(skip_serializing_if = "is_default")]
    pub hp_at_turn: Option<u32>,
    /// As the last turn that it has finished began.
    #[serde(skip_serializing_if = "is_default")]
    hp_at_finished_turn: Option<u32>,
    /// How often it has used each weapon, ability, item and trigger.
    #[serde(skip_serializing_if = "is_default")]
    used: Vec<(Source, u16)>,
}

impl Past {
    pub fn streak_on(&self, target: FighterId) -> u16 {
        self.streak.filter(|(own, _)| *own == target).map_or(0, |(_, count)| count)
    }

    /// On this target, or on anyone.
    pub fn hits(&self, exchange: u32, target: Option<FighterId>) -> usize {
        let is_counted =
            |hit: &&(u32, FighterId)| hit.0 == exchange && target.is_none_or(|it| it == hit.1);
        self.hits.iter().filter(is_counted).count()
    }

    pub fn note_hit(&mut self, exchange: u32, target: FighterId) {
        self.hits.retain(|(own, _)| *own == exchange);
        self.hits.push((exchange, target));
    }

    /// To this kind of damage, or to any.
    pub fn lost(&self, kind: Option<DamageKindId>) -> u32 {
        let counted = self.lost.iter().filter(|(own, _)| kind.is_none() || *own == kind);
        counted.fold(0, |sum, (_, lost)| sum.saturating_add(*lost))
    }

    pub fn note_loss(&mut self, kind: Option<DamageKindId>, lost: u32) {
        self.lost_in_round = self.lost_in_round.saturating_add(lost);
        self.latest_kind = kind;
        match self.lost.iter_mut().find(|(own, _)| *own == kind) {
            Some((_, sum)) => *sum = sum.saturating_add(lost),
            None => self.lost.push((kind, lost)),
        }
    }

    pub fn finish_turn(&mut self) {
        self.lost.clear();
        self.hp_at_finished_turn = self.hp_at_turn;
    }

    /// In its first turn, as that began.
    pub fn former_hp(&self) -> Option<u32> {
        self.hp_at_finished_turn.or(self.hp_at_turn)
    }

    pub fn used(&self, source: Source) -> u16 {
        let source = source.as_tool();
        self.used.iter().find(|(own, _)| *own == source).map_or(0, |(_, count)| *count)
    }

    /// Returns the count before this use.
    #[inline]
    pub fn note_use(&mut self, source: Source) -> u16 {
        let source = source.as_tool();
        match self.used.iter_mut().find(|(own, _)| *own == source) {
            Some((_, count)) => std::mem::replace(count, count.saturating_add(1)),
            None => {
                self.used.push((source, 1));
                0
            }
        }
    }

    pub fn forget_uses(&mut self, source: Source) {
        self.used.retain(|(own, _)| *own != source);
    }

    /// A derived `clone_from` would allocate the lists anew.
    pub fn reset_to(&mut self, other: &Self) {
        let (hits, lost, used) = (take(&mut self.hits), take(&mut self.lost), take(&mut self.used));
        *self = Self { hits, lost, used, ..*other };
        self.hits.clone_from(&other.hits);
        self.lost.clone_from(&other.lost);
        self.used.clone_from(&other.used);
    }
}
