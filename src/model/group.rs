//! Ways to say whom, and which effects, items or abilities.

use serde::{Deserialize, Serialize};

use super::{Condition, Effect, EffectId, Formula, Kind, TagId, Usable, UsableId};

/// One fighter, or nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    /// Written `Self` in a condition, and not at all in a formula.
    User,
    Target,
    /// The other party of a trigger, such as whoever dealt the wound.
    Other,
    /// Whoever placed the effect.
    Placer,
    /// The fighter whose moment a trigger has heard.
    Subject,
    /// Of a helper.
    Owner,
    /// The blow's own target, even inside an `OnSelf` or a `To`.
    Aimed,
}

/// Fighters who stand, in order of creation, as the user sees them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Group {
    /// Even if that fighter is down.
    One(Who),
    AllAllies,
    AllEnemies,
    Everyone,
    /// Less the user.
    Others(Box<Group>),
    Without(Box<Group>, Box<Group>),
    /// The condition takes no roll or question, and each member is its target.
    Those(Box<Group>, Box<Condition>),
    /// The formula has no dice, and each member is its target. That many, or one, in order of rank.
    Least(
        Box<Group>,
        Formula,
        #[serde(default, skip_serializing_if = "Option::is_none")] Option<u32>,
    ),
    Most(
        Box<Group>,
        Formula,
        #[serde(default, skip_serializing_if = "Option::is_none")] Option<u32>,
    ),
    /// That many, or one.
    Random(Box<Group>, Option<u32>),
    /// The members who are down, in place of those who stand.
    Fallen(Box<Group>),
    /// That many, or one, as the user chooses.
    Chosen(Box<Group>, Option<u32>),
    /// In an effect: the others who bear an effect from the action that placed it.
    Linked,
}

impl Group {
    /// Whether finding its members may take a roll or a choice, which only a `target` or an outcome can wait for.
    pub fn is_random(&self) -> bool {
        match self {
            Self::Random(..) | Self::Chosen(..) => true,
            Self::One(_) | Self::AllAllies | Self::AllEnemies | Self::Everyone | Self::Linked => {
                false
            }
            Self::Without(group, less) => group.is_random() || less.is_random(),
            Self::Others(group)
            | Self::Those(group, _)
            | Self::Least(group, ..)
            | Self::Most(group, ..)
            | Self::Fallen(group) => group.is_random(),
        }
    }
}

/// Which of a fighter's effects are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effects {
    Named(EffectId),
    Tagged(TagId),
    Harmful,
    Helpful,
    All,
    /// The user chooses which.
    OneHarmful,
    OneHelpful,
}

impl Effects {
    pub fn includes(self, id: EffectId, effect: &Effect) -> bool {
        match self {
            Self::Named(named) => named == id,
            Self::Tagged(tag) => effect.has_tag(tag),
            Self::Harmful | Self::OneHarmful => effect.harmful,
            Self::Helpful | Self::OneHelpful => !effect.harmful,
            Self::All => true,
        }
    }
}

/// Which of a fighter's items, or of its abilities, are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Usables {
    Named(UsableId),
    Tagged(TagId),
    OfKind(Kind),
    All,
    /// The ability that the fighter used last.
    Latest,
}

impl Usables {
    /// `latest` is the ability that their owner used last.
    pub fn includes(self, id: UsableId, usable: &Usable, latest: Option<UsableId>) -> bool {
        match self {
            Self::Latest => latest == Some(id),
            Self::Named(named) => named == id,
            Self::Tagged(tag) => usable.in_use.tags.contains(&tag),
            Self::OfKind(kind) => usable.kind == kind,
            Self::All => true,
        }
    }
}
