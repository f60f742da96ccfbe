//! Outcomes: the things that a weapon, ability, item or effect does to its target.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Condition, CreatureId, DamageKindId, EffectId, Formula, UsableId};

/// How deep `If` and `OnSelf` may stand inside each other.
pub const MAX_NESTING: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Damage(Formula, Option<DamageKindId>),
    Drain(Formula, Option<DamageKindId>),
    Heal(Formula),
    /// For that many actions, or with no end.
    Apply(EffectId, Option<Formula>),
    Cure(EffectId),
    /// For that many actions, or with no end.
    Summon(CreatureId, Option<Formula>),
    Restore(UsableId, Formula),
    Give(UsableId, Formula),
    Take(UsableId, Formula),
    Cleanse,
    Dispel,
    Say(String),
    Strike,
    Ward,
    Redirect,
    If {
        condition: Condition,
        then: Vec<Outcome>,
        otherwise: Vec<Outcome>,
    },
    OnSelf(Vec<Outcome>),
}

impl Outcome {
    /// Its amount, duration or count.
    pub fn formula(&self) -> Option<&Formula> {
        match self {
            Self::Damage(formula, _)
            | Self::Drain(formula, _)
            | Self::Heal(formula)
            | Self::Restore(_, formula)
            | Self::Give(_, formula)
            | Self::Take(_, formula) => Some(formula),
            Self::Apply(_, actions) | Self::Summon(_, actions) => actions.as_ref(),
            Self::Cure(_)
            | Self::Cleanse
            | Self::Dispel
            | Self::Say(_)
            | Self::Strike
            | Self::Ward
            | Self::Redirect
            | Self::If { .. }
            | Self::OnSelf(_) => None,
        }
    }

    pub fn deals_damage(&self) -> bool {
        matches!(self, Self::Damage(..) | Self::Drain(..))
    }

    /// The lists inside it: an `If` has two, an `OnSelf` one.
    pub fn branches(&self) -> [&[Self]; 2] {
        match self {
            Self::If { then, otherwise, .. } => [then, otherwise],
            Self::OnSelf(outcomes) => [outcomes, &[]],
            _ => [&[], &[]],
        }
    }

    /// Every outcome of a list, those inside an `If` or `OnSelf` too, in the order written.
    pub fn all_in(list: &[Self]) -> impl Iterator<Item = &Self> {
        let mut pending = SmallVec::<[&[Self]; MAX_NESTING]>::from_slice(&[list]);
        std::iter::from_fn(move || {
            loop {
                let Some(outcome) = pending.last_mut()?.split_off_first() else {
                    pending.pop();
                    continue;
                };
                pending.extend(outcome.branches().into_iter().rev().filter(|it| !it.is_empty()));
                return Some(outcome);
            }
        })
    }
}
