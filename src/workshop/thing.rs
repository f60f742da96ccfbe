//! What the workshop lists and edits.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::language::{self, Category, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Fight,
    /// A creature that the campaign lists in `heroes`.
    Hero,
    Creature,
    Ability,
    Item,
    Effect,
    Rules,
}

/// A fight is a whole file, the house rules are one record of a file, and the rest go by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thing {
    pub kind: Kind,
    pub name: String,
    pub file: PathBuf,
}

impl Kind {
    /// The kinds that a file lists, each with the field that does so.
    pub const LISTS: [(Self, &str); 4] = [
        (Self::Creature, "creatures"),
        (Self::Ability, "abilities"),
        (Self::Item, "items"),
        (Self::Effect, "effects"),
    ];

    pub fn of(category: Category) -> Option<Self> {
        Self::LISTS.into_iter().map(|(kind, _)| kind).find(|kind| kind.category() == Some(category))
    }

    pub fn category(self) -> Option<Category> {
        match self {
            Self::Hero | Self::Creature => Some(Category::Creature),
            Self::Ability => Some(Category::Ability),
            Self::Item => Some(Category::Item),
            Self::Effect => Some(Category::Effect),
            Self::Fight | Self::Rules => None,
        }
    }

    /// The field of a file that lists such things.
    pub fn list(self) -> Option<&'static str> {
        let found = Self::LISTS.into_iter().find(|(kind, _)| kind.category() == self.category());
        found.map(|(_, list)| list)
    }

    pub fn record(self) -> &'static Record {
        match self {
            Self::Fight => &language::FILE,
            Self::Hero | Self::Creature => &language::CREATURE,
            Self::Ability => &language::ABILITY,
            Self::Item => &language::ITEM,
            Self::Effect => &language::EFFECT,
            Self::Rules => &language::RULES,
        }
    }
}
