//! The shape of a file, as serde reads it.
//!
//! A single value is kept as the [`Span`] where it is written and is read later, so that one run
//! can report every faulty name, number and word. [`Record`] deals with unknown fields. Lists are
//! boxed slices, since a large file has a great many short ones.

use serde::Deserialize;

use super::source::Span;
use super::syntax::{Entries, Located, NameOr, Record, Term};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct File {
    pub name: Option<Span>,
    pub text: Option<Span>,
    pub include: Box<[Span]>,
    pub sides: Box<[Record<Side>]>,
    pub creatures: Box<[Record<Creature>]>,
    pub abilities: Box<[Record<Usable>]>,
    pub items: Box<[Record<Usable>]>,
    pub effects: Box<[Record<Effect<Span>>]>,
    pub rules: Option<Record<Rules>>,
    pub reminders: Entries<Span>,
}

impl File {
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref()?.fields()
    }
}

#[derive(Deserialize)]
pub struct Side {
    pub name: Span,
    pub text: Option<Span>,
    pub members: Box<[NameOr<Member>]>,
    pub players: Option<Span>,
    pub unaware: Option<Span>,
    #[serde(default)]
    pub wins: Box<[Term]>,
}

#[derive(Deserialize)]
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
    pub initiative: Option<Span>,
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
            initiative: None,
        }
    }
}

/// The fields that creatures and effects both have.
pub struct Traits<'a> {
    pub bonus: Option<&'a Bonus>,
    pub forbids: &'a [Span],
    pub resists: &'a Entries<Span>,
    pub immune: &'a [Span],
    pub stats: &'a Entries<Span>,
    pub tags: &'a [Span],
    pub advantage: &'a [Span],
    pub disadvantage: &'a [Span],
    pub untargetable: Option<Span>,
    pub extra_actions: Option<Span>,
}

/// Declares a record that has the fields of [`Traits`] after its own. `#[serde(flatten)]` would
/// copy the values, and so lose their places.
macro_rules! with_traits {
    ($(#[$meta:meta])* pub struct $name:ident $(<$param:ident>)? { $($fields:tt)* }) => {
        $(#[$meta])*
        #[derive(Deserialize)]
        pub struct $name $(<$param>)? {
            $($fields)*
            bonus: Option<Record<Bonus>>,
            #[serde(default)]
            forbids: Box<[Span]>,
            #[serde(default)]
            resists: Entries<Span>,
            #[serde(default)]
            immune: Box<[Span]>,
            #[serde(default)]
            stats: Entries<Span>,
            #[serde(default)]
            tags: Box<[Span]>,
            #[serde(default)]
            advantage: Box<[Span]>,
            #[serde(default)]
            disadvantage: Box<[Span]>,
            untargetable: Option<Span>,
            extra_actions: Option<Span>,
        }

        impl $(<$param>)? $name $(<$param>)? {
            pub fn traits(&self) -> Traits<'_> {
                Traits {
                    bonus: self.bonus.as_ref().and_then(Record::fields),
                    forbids: &self.forbids,
                    resists: &self.resists,
                    immune: &self.immune,
                    stats: &self.stats,
                    tags: &self.tags,
                    advantage: &self.advantage,
                    disadvantage: &self.disadvantage,
                    untargetable: self.untargetable,
                    extra_actions: self.extra_actions,
                }
            }
        }
    };
}

with_traits! {
    pub struct Creature {
        pub name: Span,
        pub text: Option<Span>,
        /// Only a hazard may lack it.
        pub hp: Option<Span>,
        pub shield: Option<Span>,
        #[serde(default)]
        pub weapons: Box<[Record<Weapon>]>,
        #[serde(default)]
        pub abilities: Box<[NameOr<Usable>]>,
        #[serde(default)]
        pub items: Entries<Span>,
        #[serde(default)]
        pub effects: Entries<Option<Span>>,
        #[serde(default)]
        pub helpers: Box<[Record<Helper>]>,
        pub hazard: Option<Span>,
    }
}

with_traits! {
    /// `Name` is optional for exhaustion alone.
    pub struct Effect<Name> {
        pub name: Name,
        pub text: Option<Span>,
        pub harmful: Option<Span>,
        #[serde(default)]
        pub each_turn: Box<[Term]>,
        #[serde(default)]
        pub on_end: Box<[Term]>,
        pub absorb: Option<Span>,
        pub stacks: Option<Span>,
        #[serde(default)]
        pub abilities: Box<[NameOr<Usable>]>,
        #[serde(default)]
        pub weapons: Box<[Record<Weapon>]>,
        pub last_stand: Option<Span>,
        pub tied: Option<Span>,
        pub taunts: Option<Span>,
        pub charms: Option<Span>,
    }
}

#[derive(Deserialize)]
pub struct Weapon {
    pub name: Span,
    pub text: Option<Span>,
    pub damage: Span,
    pub attack: Option<Span>,
    pub two_handed: Option<Span>,
    pub deals: Option<Span>,
    #[serde(default)]
    pub on_hit: Box<[Term]>,
}

#[derive(Deserialize)]
pub struct Helper {
    pub creature: Span,
    pub kind: Option<Span>,
    pub name: Option<Span>,
    pub text: Option<Span>,
}

/// An ability or an item.
#[derive(Deserialize)]
pub struct Usable {
    pub name: Span,
    pub text: Option<Span>,
    pub kind: Option<Span>,
    #[serde(default)]
    pub does: Box<[Term]>,
    pub target: Option<Span>,
    pub up_to: Option<Span>,
    pub check: Option<Span>,
    pub unavoidable: Option<Span>,
    pub only_if: Option<Term>,
    pub on: Option<Span>,
    pub out_of_turn: Option<Span>,
    pub guards: Option<Span>,
    pub uses: Option<Span>,
    pub cooldown: Option<Span>,
    #[serde(default)]
    pub costs: Entries<Span>,
    pub hp_cost: Option<Span>,
}

#[derive(Deserialize)]
pub struct Bonus {
    pub initiative: Option<Span>,
    pub attack: Option<Span>,
    pub ability: Option<Span>,
    pub block: Option<Span>,
    pub dodge: Option<Span>,
    pub damage: Option<Span>,
    pub armor: Option<Span>,
}

pub type Table = Located<Vec<Located<Record<Row>>>>;

#[derive(Deserialize)]
pub struct Rules {
    pub text: Option<Span>,
    pub table: Option<Table>,
    pub ties: Option<Span>,
    pub durations: Option<Span>,
    pub exhaustion: Option<Located<Record<Effect<Option<Span>>>>>,
    pub exhausted_by: Option<Span>,
    pub defend_counters: Option<Span>,
    pub counter_abilities: Option<Span>,
    pub announce: Option<Span>,
    pub reroll: Option<Span>,
    pub wait_for_waves: Option<Span>,
}

#[derive(Deserialize)]
pub struct Row {
    pub name: Span,
    pub text: Option<Span>,
    pub face: Option<Span>,
    pub from: Option<Span>,
    pub power: Span,
}
