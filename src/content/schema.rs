//! The shape of a file, as serde reads it.
//!
//! A single value is kept as the [`Span`] where it is written and is read later, so that one run
//! can report every faulty name, number and word.

use serde::Deserialize;

use super::source::Span;
use super::syntax::{Call, Entries, Located, NameOr};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub name: Option<Span>,
    pub text: Option<Span>,
    pub include: Vec<Span>,
    pub sides: Vec<Side>,
    pub creatures: Vec<Creature>,
    pub abilities: Vec<Usable>,
    pub items: Vec<Usable>,
    pub effects: Vec<Effect<Span>>,
    pub rules: Rules,
    pub reminders: Entries<Span>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    pub name: Span,
    pub text: Option<Span>,
    pub members: Vec<NameOr<Member>>,
    pub players: Option<Span>,
    pub unaware: Option<Span>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub creature: Span,
    pub name: Option<Span>,
    pub text: Option<Span>,
    pub count: Option<Span>,
    pub together: Option<Span>,
    pub hp: Option<Span>,
    #[serde(default)]
    pub effects: Entries<Option<Span>>,
    pub enters: Option<Span>,
    pub unaware: Option<Span>,
    pub hidden: Option<Span>,
}

impl Member {
    /// A member that is written as a creature's name alone.
    pub fn plain(creature: Span) -> Self {
        Self {
            creature,
            name: None,
            text: None,
            count: None,
            together: None,
            hp: None,
            effects: Entries::default(),
            enters: None,
            unaware: None,
            hidden: None,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub name: Span,
    pub text: Option<Span>,
    pub hp: Span,
    pub shield: Option<Span>,
    #[serde(default)]
    pub weapons: Vec<Weapon>,
    #[serde(default)]
    pub abilities: Vec<Span>,
    #[serde(default)]
    pub items: Entries<Span>,
    #[serde(default)]
    pub effects: Entries<Option<Span>>,
    #[serde(default)]
    pub helpers: Vec<Helper>,
    pub bonus: Option<Box<Bonus>>,
    #[serde(default)]
    pub forbids: Vec<Span>,
    #[serde(default)]
    pub resists: Entries<Span>,
    #[serde(default)]
    pub immune: Vec<Span>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: Span,
    pub text: Option<Span>,
    pub damage: Span,
    pub attack: Option<Span>,
    pub two_handed: Option<Span>,
    pub deals: Option<Span>,
    #[serde(default)]
    pub on_hit: Vec<Call>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Helper {
    pub creature: Span,
    pub kind: Option<Span>,
    pub name: Option<Span>,
    pub text: Option<Span>,
}

/// An ability or an item.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Usable {
    pub name: Span,
    pub text: Option<Span>,
    pub kind: Option<Span>,
    #[serde(default)]
    pub does: Vec<Call>,
    pub target: Option<Span>,
    pub up_to: Option<Span>,
    pub check: Option<Span>,
    pub unavoidable: Option<Span>,
    pub out_of_turn: Option<Span>,
    pub uses: Option<Span>,
    pub cooldown: Option<Span>,
    #[serde(default)]
    pub costs: Entries<Span>,
}

/// `Name` is optional for exhaustion alone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect<Name> {
    pub name: Name,
    pub text: Option<Span>,
    pub harmful: Option<Span>,
    #[serde(default)]
    pub each_turn: Vec<Call>,
    pub bonus: Option<Box<Bonus>>,
    #[serde(default)]
    pub forbids: Vec<Span>,
    #[serde(default)]
    pub resists: Entries<Span>,
    #[serde(default)]
    pub immune: Vec<Span>,
    pub absorb: Option<Span>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub initiative: Option<Span>,
    pub attack: Option<Span>,
    pub ability: Option<Span>,
    pub block: Option<Span>,
    pub dodge: Option<Span>,
    pub damage: Option<Span>,
    pub armor: Option<Span>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub text: Option<Span>,
    pub table: Option<Located<Vec<Located<Row>>>>,
    pub ties: Option<Span>,
    pub durations: Option<Span>,
    pub exhaustion: Option<Located<Effect<Option<Span>>>>,
    pub exhausted_by: Option<Span>,
    pub defend_counters: Option<Span>,
    pub counter_abilities: Option<Span>,
    pub announce: Option<Span>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub name: Span,
    pub text: Option<Span>,
    pub face: Option<Span>,
    pub from: Option<Span>,
    pub power: Span,
}
