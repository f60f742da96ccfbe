//! Validated definitions: everything that an encounter's files say, with names resolved to ids.
//!
//! Saved fights embed these types, so a field or variant is never renamed or removed, and a new
//! field needs a default.

mod creature;
mod effect;
mod ids;
mod import;
mod rules;
mod usable;

use serde::{Deserialize, Serialize};

pub use creature::{Creature, Helper, HelperKind, Weapon};
pub use effect::{Bonus, Effect, Forbid, StartingEffect, Traits};
pub(crate) use ids::id_type;
pub use ids::{CreatureId, DamageKindId, EffectId, IdVec, NameId, SideId, UsableId};
pub use import::Import;
pub use rules::{Announce, CheckTable, Durations, ExhaustedBy, Row, Rules, Ties, Verdict};
pub use usable::{Aim, Kind, Outcome, Usable};

pub const MAX_FIGHTERS: usize = 5_000;
pub const MAX_NAME_CHARS: usize = 200;

/// An encounter with all that it includes. During a fight its tables only grow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub name: String,
    pub text: String,
    pub sides: IdVec<SideId, Side>,
    /// Every side's members, in file order.
    pub members: Vec<Member>,
    pub creatures: IdVec<CreatureId, Creature>,
    /// Abilities and items.
    pub usables: IdVec<UsableId, Usable>,
    /// The first is always [`EffectId::EXHAUSTION`].
    pub effects: IdVec<EffectId, Effect>,
    pub damage_kinds: IdVec<DamageKindId, String>,
    /// Names given to fighters in place of their creature's.
    pub names: IdVec<NameId, String>,
    pub rules: Rules,
    /// In order of rounds.
    pub reminders: Vec<Reminder>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub name: String,
    pub text: String,
    pub players: bool,
}

/// One line of a side's roster: `count` fighters of one creature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub side: SideId,
    pub creature: CreatureId,
    pub name: Option<NameId>,
    pub text: String,
    pub count: u32,
    pub together: bool,
    /// Hit points at the start, if not the maximum.
    pub hp: Option<u32>,
    pub effects: Vec<StartingEffect>,
    pub enters: u32,
    /// Also set when the whole side is unaware.
    pub unaware: bool,
    pub hidden: bool,
}

impl Member {
    /// One fighter, with every default.
    pub fn new(side: SideId, creature: CreatureId) -> Self {
        Self {
            side,
            creature,
            name: None,
            text: String::new(),
            count: 1,
            together: true,
            hp: None,
            effects: Vec::new(),
            enters: 1,
            unaware: false,
            hidden: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reminder {
    pub round: u32,
    pub text: String,
}

/// Keeps saves short: a field that has its default value is left out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
