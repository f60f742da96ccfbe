//! What a holder gives: traits and triggers, perhaps only sometimes, or to others.

use serde::{Deserialize, Serialize};

use super::{Condition, CreatureId, EffectId, Group, Outcome, TagId, Traits, UsableId, is_default};

/// Traits and triggers that count together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Part {
    /// The file's `while`. It takes no roll or question.
    #[serde(skip_serializing_if = "is_default")]
    pub condition: Option<Condition>,
    /// Who gets the traits, in place of the owner. The triggers stay the owner's.
    #[serde(skip_serializing_if = "is_default")]
    pub aura: Option<Group>,
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Traits,
    /// Each is a [`Usable`](super::Usable) that is [`PartOf`] this part's holder.
    #[serde(skip_serializing_if = "is_default")]
    pub triggers: Vec<UsableId>,
}

impl Part {
    /// Whether its traits are its owner's at all times.
    pub fn is_constant(&self) -> bool {
        self.condition.is_none() && self.aura.is_none()
    }
}

/// What a weapon, ability or item brings to its own attack or use, besides what it does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct InUse {
    /// What `By` and `Tagged` know it by. They are not its user's tags.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<TagId>,
    #[serde(skip_serializing_if = "is_default")]
    pub parts: Vec<Part>,
    /// Runs on the user after the price and before the check. What it remembers holds for the use.
    #[serde(skip_serializing_if = "is_default")]
    pub first: Vec<Outcome>,
    /// Runs on a target who has wholly blocked or dodged.
    #[serde(skip_serializing_if = "is_default")]
    pub on_stopped: Vec<Outcome>,
    /// Runs on the user if the check has failed.
    #[serde(skip_serializing_if = "is_default")]
    pub on_fail: Vec<Outcome>,
    /// Runs on the user after the last target, unless the check has failed.
    #[serde(skip_serializing_if = "is_default")]
    pub then: Vec<Outcome>,
}

/// Marks a usable as an entry of a `triggers` or an `until`. Such an entry bears its holder's name
/// and kind, and no command or file can name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartOf {
    pub holder: Holder,
    /// Differs for each entry of one holder, so that `reload` can tell which replaces which.
    pub place: u32,
    /// It is an entry of `until`: it does nothing but end its effect or break its wind-up, on the
    /// last of its `uses` if it has any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends: bool,
    /// As an entry of `until`, it counts its moments' amounts against its `uses`, and not the times.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sums: bool,
}

/// The definition inside which a trigger is written. For a weapon's, that is whatever lists the weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holder {
    Creature(CreatureId),
    Effect(EffectId),
    Usable(UsableId),
}
