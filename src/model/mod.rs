//! Validated definitions: everything that an encounter's files say, with names resolved to ids.
//!
//! Saved fights embed these types, so a change to their shape needs an upgrade step for saves.

mod condition;
mod creature;
mod effect;
mod formula;
mod group;
mod ids;
mod import;
mod moment;
mod outcome;
mod part;
mod references;
mod revisable;
mod rules;
mod traits;
mod usable;

use serde::{Deserialize, Serialize};

pub use condition::{Agent, Comparison, Condition};
pub use creature::{Correction, Creature, Helper, HelperKind, Variant, Weapon};
pub use effect::{Effect, StartingEffect};
pub use formula::{Expr, Formula, Operator, Quantity, Sort, Variable};
pub use group::{Effects, Group, Usables, Who};
pub(crate) use ids::id_type;
pub use ids::{CreatureId, DamageKindId, EffectId, IdVec, NameId, SideId, StatId, TagId, UsableId};
pub use import::{Import, OnClash};
pub use moment::Moment;
pub use outcome::{Choice, MAX_NESTING, Outcome, RollRow};
pub use part::{Holder, InUse, Part, PartOf};
pub use references::{Link, Reference, References};
pub use revisable::{LastingIndex, Revisable};
pub use rules::{
    Announce, CheckTable, Defenders, Durations, ExhaustedBy, Row, RowId, Rules, Ties, Verdict,
};
pub use traits::{Bonus, Forbid, Reaction, Traits};
pub use usable::{Aim, Kind, Per, Usable};

pub const MAX_FIGHTERS: usize = 5_000;
pub const MAX_NAME_CHARS: usize = 200;

/// An encounter with all that it includes. During a fight an id never changes its meaning:
/// tables only grow, and a definition gives way only to one of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub name: String,
    pub text: String,
    pub sides: IdVec<SideId, Side>,
    /// Every side's members, in file order.
    pub members: Vec<Member>,
    pub creatures: IdVec<CreatureId, Creature>,
    /// Abilities and items, and the triggers that are written inside other definitions.
    pub usables: IdVec<UsableId, Usable>,
    /// The first is always [`EffectId::EXHAUSTION`].
    pub effects: IdVec<EffectId, Effect>,
    pub damage_kinds: IdVec<DamageKindId, String>,
    #[serde(default)]
    pub stats: IdVec<StatId, String>,
    #[serde(default)]
    pub tags: IdVec<TagId, String>,
    /// Names given to fighters in place of their creature's.
    pub names: IdVec<NameId, String>,
    pub rules: Rules,
    /// In order of rounds.
    pub reminders: Revisable<Reminder>,
    /// What the party is offered after the fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loot: Vec<(UsableId, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub name: String,
    pub text: String,
    pub players: bool,
    /// Its ways to win besides being the last one standing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: Vec<Goal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// Have someone standing when this round has ended.
    Survive(u32),
    /// Every fighter of this name, or of the creature of this name, is down or gone.
    Defeat(String),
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
    /// Its number in the order, if that is not rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub initiative: Option<i32>,
}

impl Encounter {
    /// With no sides, and no definition but exhaustion: something to copy definitions into.
    pub fn blank() -> Self {
        Self {
            name: String::new(),
            text: String::new(),
            sides: IdVec::default(),
            members: Vec::new(),
            creatures: IdVec::default(),
            usables: IdVec::default(),
            effects: vec![Effect::default_exhaustion()].into(),
            damage_kinds: IdVec::default(),
            stats: IdVec::default(),
            tags: IdVec::default(),
            names: IdVec::default(),
            rules: Rules::default(),
            reminders: Revisable::default(),
            loot: Vec::new(),
        }
    }

    /// The abilities and items, without the triggers that only bear their holders' names.
    pub fn named_usables(&self) -> impl Iterator<Item = (UsableId, &Usable)> + Clone {
        self.usables.entries().filter(|(_, usable)| usable.part_of.is_none())
    }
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
            initiative: None,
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
