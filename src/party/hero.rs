//! One hero as a fight left them.

use serde::{Deserialize, Serialize};

use crate::engine::LastingEffect;
use crate::model::{Correction, Creature, CreatureId, Encounter, UsableId, is_default};
use crate::names::key;

/// A fighter of the players', or a pet or mercenary of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    /// The name that the file gave, then every other that the hero has gone by, the latest last.
    pub(super) names: Vec<String>,
    /// Its owner's name, if it is a helper.
    #[serde(default, skip_serializing_if = "is_default")]
    pub owner: Option<String>,
    /// All that the ids below refer to, as it was defined in that fight. It has no sides.
    pub definitions: Encounter,
    /// The sheet as it was last seen. Comparing it with the next fight's shows what the GM has
    /// changed since.
    pub(super) creature: CreatureId,
    /// What `set` had changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) corrections: Vec<Correction>,
    pub hp: u32,
    pub max_hp: u32,
    pub items: Vec<(UsableId, u32)>,
    pub effects: Vec<LastingEffect>,
    /// The uses spent of abilities that come back only at a rest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub used: Vec<(UsableId, u32)>,
    /// The players do not know of it, so it is hidden in the camp too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fate: Fate,
}

/// What the GM has said of a hero in the camp. A helper has its owner's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    #[default]
    Active,
    /// In the camp, and left out of fights.
    SittingOut,
    Dead,
    Retired,
}

impl Fate {
    pub fn is_gone(self) -> bool {
        matches!(self, Self::Dead | Self::Retired)
    }
}

impl Hero {
    /// The name that the file gave.
    pub fn name(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    pub fn latest_name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// Every name that it has gone by.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn is_named(&self, name: &str) -> bool {
        key(self.name()) == key(name)
    }

    /// Whether it has ever had this name.
    pub fn answers_to(&self, name: &str) -> bool {
        let wanted = key(name);
        self.names.iter().any(|own| key(own) == wanted)
    }

    pub fn creature(&self) -> &Creature {
        &self.definitions.creatures[self.creature]
    }

    /// Its names, with `first` as the file's and `latest` as the one that it goes by.
    pub(super) fn names_between(&self, first: &str, latest: &str) -> Vec<String> {
        let is_former = |name: &&String| key(name) != key(first) && key(name) != key(latest);
        let mut names = vec![first.to_owned()];
        names.extend(self.names.iter().filter(is_former).cloned().chain([latest.to_owned()]));
        names.dedup();
        names
    }
}
