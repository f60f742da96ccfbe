//! Outcomes: the things that a weapon, ability, item or effect does to its target.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    Condition, CreatureId, DamageKindId, EffectId, Effects, Formula, Group, StatId, UsableId,
    Usables,
};

/// How deep lists of outcomes may stand inside each other.
pub const MAX_NESTING: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Damage(Formula, Option<DamageKindId>),
    Drain(Formula, Option<DamageKindId>),
    Heal(Formula),
    /// For that many actions, or with no end.
    Apply(EffectId, Option<Formula>),
    /// All of them; or that many stacks of a named effect, or that many effects, the newest first.
    Cure(Effects, Option<Formula>),
    /// For that many actions, or with no end.
    Summon(CreatureId, Option<Formula>),
    Restore(UsableId, Formula),
    Give(UsableId, Formula),
    Take(UsableId, Formula),
    /// All of them, or that many, the newest first.
    Cleanse(Option<Formula>),
    Dispel(Option<Formula>),
    Say(String),
    Strike,
    Ward,
    Redirect,
    Intercept,
    If {
        condition: Condition,
        then: Vec<Outcome>,
        otherwise: Vec<Outcome>,
    },
    OnSelf(Vec<Outcome>),
    To(Group, Vec<Outcome>),
    Times(Formula, Vec<Outcome>),
    /// The first row that has the number runs.
    Roll(Formula, Vec<RollRow>),
    /// Before the user's next Preparation, or the one after that, and so on.
    After(Formula, Vec<Outcome>),
    Change(Formula),
    Cancel,
    Reroll,
    Raise(Formula),
    Kill,
    /// The target leaves the fight.
    Leave,
    /// The target attacks each of the group with its first weapon.
    Attacks(Group),
    Extend(Effects, Formula),
    Shorten(Effects, Formula),
    /// The effects go from the target to each of the group, with what is left of them.
    Move(Effects, Group),
    /// The user takes that many, or one, from the target. A die picks among several items.
    Steal(Usables, Option<Formula>),
    /// The target's abilities stop cooling down, and each gets a use back.
    Ready(Usables),
    /// The target's abilities stop cooling down.
    Refresh(Usables),
    /// The target's abilities cool down for that many turns.
    Lock(Usables, Formula),
    /// The target's stat has this value for the rest of the fight.
    Set(StatId, Formula),
    /// These three add a number that may be below 0, for the rest of the fight.
    Add(StatId, Formula),
    MaxHp(Formula),
    Initiative(Formula),
    SetHp(Formula),
    /// The user chooses which list runs, once for all targets.
    Choose(Vec<Choice>),
    /// The list comes as a hit, which the target may answer.
    Hit(Vec<Outcome>),
    /// A fighter who stands at once and outlives the blow's author: with that many hit points, or
    /// its own; for that many actions, or with no end.
    Spawn(CreatureId, Option<Formula>, Option<Formula>),
    /// The target has that many more actions in this turn of its own, or else in its next.
    Actions(Formula),
    /// Hit points as a price. It is no damage, and leaves at least 1.
    Lose(Formula),
    /// The pending d20 shows this face.
    SetDie(Formula),
    /// The user uses, for nothing, the ability that the target used last.
    Mimic,
    /// Sets what `value` reads in the rest of the blow, and in the effects that it then places.
    Remember(Formula),
    /// The target may not act in this turn of its own if it has yet to, or else in its next.
    LoseAction,
    /// The target has one more turn in this round, after everyone else's.
    ExtraTurn,
    /// Everyone rolls initiative anew as the next round begins.
    NewInitiative,
    /// A newcomer on the target's side, with its own initiative and perhaps these hit points.
    Join(CreatureId, Option<Formula>),
    /// The user keeps the ability that the target used last, for a `Release`.
    Catch,
    Release,
    /// They end as if their time had run out, so their `on_end` runs.
    Expire(Effects),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub does: Vec<Outcome>,
}

/// What a `Roll` does on a number from `from` to `to`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RollRow {
    pub from: i32,
    pub to: i32,
    pub does: Vec<Outcome>,
}

impl Outcome {
    /// Whether it stops the open hit, or turns it on someone else.
    pub fn answers_a_hit(&self) -> bool {
        matches!(self, Self::Ward | Self::Redirect | Self::Intercept)
    }

    /// Its amount, duration or count.
    pub fn formula(&self) -> Option<&Formula> {
        match self {
            Self::Damage(formula, _)
            | Self::Drain(formula, _)
            | Self::Heal(formula)
            | Self::Restore(_, formula)
            | Self::Give(_, formula)
            | Self::Take(_, formula)
            | Self::Times(formula, _)
            | Self::Roll(formula, _)
            | Self::After(formula, _)
            | Self::Change(formula)
            | Self::Raise(formula)
            | Self::Extend(_, formula)
            | Self::Shorten(_, formula)
            | Self::Lock(_, formula)
            | Self::Set(_, formula)
            | Self::Add(_, formula)
            | Self::MaxHp(formula)
            | Self::Initiative(formula)
            | Self::Actions(formula)
            | Self::Lose(formula)
            | Self::SetDie(formula)
            | Self::Remember(formula)
            | Self::SetHp(formula) => Some(formula),
            Self::Apply(_, formula)
            | Self::Summon(_, formula)
            | Self::Cure(_, formula)
            | Self::Cleanse(formula)
            | Self::Dispel(formula)
            | Self::Spawn(_, formula, _)
            | Self::Join(_, formula)
            | Self::Steal(_, formula) => formula.as_ref(),
            Self::Say(_)
            | Self::Expire(_)
            | Self::Strike
            | Self::Ward
            | Self::Redirect
            | Self::Intercept
            | Self::If { .. }
            | Self::OnSelf(_)
            | Self::To(..)
            | Self::Cancel
            | Self::Reroll
            | Self::Kill
            | Self::LoseAction
            | Self::ExtraTurn
            | Self::NewInitiative
            | Self::Catch
            | Self::Release
            | Self::Leave
            | Self::Attacks(_)
            | Self::Move(..)
            | Self::Choose(_)
            | Self::Hit(_)
            | Self::Mimic
            | Self::Ready(_)
            | Self::Refresh(_) => None,
        }
    }

    /// Whether a formula after it can read what it took or gave as `last`.
    pub fn sets_last(&self) -> bool {
        use Outcome::{Give, Lose, Raise, Restore, Steal, Take};
        self.takes_power()
            || matches!(self, Restore(..) | Give(..) | Take(..) | Steal(..) | Raise(_) | Lose(_))
    }

    /// Whether it does the same to a target who is down as to one who stands.
    pub fn works_on_anyone(&self) -> bool {
        use Outcome::*;
        let brings = matches!(self, Summon(..) | Spawn(..) | Join(..));
        let keeps = matches!(self, Set(..) | Add(..) | Remember(_) | Catch);
        let alters = matches!(self, Ward | Change(_) | Cancel | Reroll | SetDie(_));
        brings || keeps || alters || matches!(self, Say(_) | Leave | Mimic | NewInitiative)
    }

    /// Whether the power of a check multiplies its amount.
    pub fn takes_power(&self) -> bool {
        self.deals_damage() || matches!(self, Self::Heal(_))
    }

    /// The effects that it acts on, if it takes a set of them.
    pub fn effects(&self) -> Option<Effects> {
        use Outcome::{Cure, Expire, Extend, Move, Shorten};
        let (Cure(effects, _)
        | Extend(effects, _)
        | Shorten(effects, _)
        | Move(effects, _)
        | Expire(effects)) = self
        else {
            return None;
        };
        Some(*effects)
    }

    pub fn deals_damage(&self) -> bool {
        matches!(self, Self::Damage(..) | Self::Drain(..))
    }

    /// One of the lists inside it: an `If` has two, a `Roll` one for each row, most others none.
    pub fn branch(&self, index: usize) -> Option<&[Self]> {
        match self {
            Self::If { then, otherwise, .. } => [then, otherwise].get(index).map(|list| &list[..]),
            Self::Roll(_, rows) => rows.get(index).map(|row| &row.does[..]),
            Self::Choose(choices) => choices.get(index).map(|choice| &choice.does[..]),
            Self::Hit(list)
            | Self::OnSelf(list)
            | Self::To(_, list)
            | Self::Times(_, list)
            | Self::After(_, list) => (index == 0).then_some(list),
            _ => None,
        }
    }

    pub fn branches(&self) -> impl Iterator<Item = &[Self]> {
        (0..).map_while(|index| self.branch(index))
    }

    /// Every outcome of a list, those inside others too, in the order written.
    pub fn all_in(list: &[Self]) -> impl Iterator<Item = &Self> {
        let mut pending = SmallVec::<[&[Self]; MAX_NESTING]>::from_slice(&[list]);
        std::iter::from_fn(move || {
            loop {
                let Some(outcome) = pending.last_mut()?.split_off_first() else {
                    pending.pop();
                    continue;
                };
                let outer = pending.len();
                pending.extend(outcome.branches());
                pending[outer..].reverse();
                return Some(outcome);
            }
        })
    }
}
