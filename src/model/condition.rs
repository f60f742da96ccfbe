//! Conditions: what an `If` or an `only_if` asks.

use serde::{Deserialize, Serialize};

use super::{
    Bonus, DamageKindId, Effects, Expr, Forbid, Formula, Group, Kind, StatId, TagId, Usables, Who,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    Has(Who, Effects),
    Is(Who, TagId),
    /// At or below this percent of its hit points.
    Below(Who, u32),
    /// Neither side has dice.
    Compare(Box<Expr>, Comparison, Box<Expr>),
    By(Agent),
    Deals(DamageKindId),
    /// A d100 shows this or less. No formula in a condition has dice.
    Chance(Formula),
    /// With the stat that is its bonus, and the total that it needs in place of the table's.
    Passes(Who, Option<StatId>, Option<Formula>),
    Fails(Who, Option<StatId>, Option<Formula>),
    Ask(String),
    Not(Box<Condition>),
    Any(Vec<Condition>),
    /// Written as a list.
    All(Vec<Condition>),
    /// Written `By("ranged")`: by a weapon, ability or item with that tag, or of that name.
    With(TagId),
    /// The group is not random.
    In(Who, Group),
    /// The user's d20 and first stat come to more than the target's d20 and second stat.
    Beats(Option<StatId>, Option<StatId>),
    /// The pending roll is a check that takes this bonus.
    For(Bonus),
    /// The pending roll would fail as it stands.
    Failed,
    /// Of the effect that is being placed, or has just been.
    Gets(Effects),
    /// One of the user's abilities among these is cooling down, or has no uses left.
    Spent(Usables),
    /// Like `Below`, but not at the percent itself.
    Under(Who, u32),
    /// The check of the hit or use in question gave more than a plain success.
    Critical,
    HasShield(Who),
    /// The damage in question is of the kind that last cost this fighter hit points.
    SameKind(Who),
    /// Its traits forbid it this.
    Barred(Who, Forbid),
    /// The turn under way is its own.
    InTurn(Who),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

/// What a blow was dealt with, as `By` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Agent {
    Weapon,
    Magic,
    Domain,
    Racial,
    /// Potions too.
    Item,
    Effect,
    Technique,
    /// Whatever is aimed at a group, or at several at once.
    Area,
    Potion,
}

impl Agent {
    pub fn covers(self, other: Self) -> bool {
        self == other || (self, other) == (Self::Item, Self::Potion)
    }
}

impl Condition {
    /// The conditions that it is built from by `Not`, `Any` and lists, from the left.
    pub fn leaves(&self) -> impl Iterator<Item = &Self> {
        let mut pending = smallvec::SmallVec::<[&Self; 8]>::from_slice(&[self]);
        std::iter::from_fn(move || {
            loop {
                match pending.pop()? {
                    Self::Not(inner) => pending.push(inner),
                    Self::Any(parts) | Self::All(parts) => pending.extend(parts.iter().rev()),
                    leaf => return Some(leaf),
                }
            }
        })
    }

    /// How many [leaves](Self::leaves) it has.
    pub fn leaf_count(&self) -> usize {
        match self {
            Self::Not(inner) => inner.leaf_count(),
            Self::Any(parts) | Self::All(parts) => parts.iter().map(Self::leaf_count).sum(),
            _ => 1,
        }
    }

    /// Whether judging it may take a roll or the GM's word, which a requirement must not.
    pub fn needs_the_table(&self) -> bool {
        self.leaves().any(|leaf| {
            matches!(
                leaf,
                Self::Chance(_)
                    | Self::Passes(..)
                    | Self::Fails(..)
                    | Self::Beats(..)
                    | Self::Ask(_)
            )
        })
    }
}

impl Comparison {
    pub fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::Greater => left > right,
        }
    }
}

impl From<Kind> for Agent {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Magic => Self::Magic,
            Kind::Domain => Self::Domain,
            Kind::Racial => Self::Racial,
            Kind::Technique => Self::Technique,
            Kind::Potion => Self::Potion,
            Kind::Item | Kind::Resource => Self::Item,
        }
    }
}
