//! Abilities and items, which the rules treat alike.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::{Condition, CreatureId, Forbid, Outcome, UsableId, is_default};

/// An ability or an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Usable {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    pub kind: Kind,
    pub does: Vec<Outcome>,
    /// `None` only if it does nothing, and the GM narrates.
    pub aim: Option<Aim>,
    pub up_to: u32,
    pub check: bool,
    pub out_of_turn: bool,
    pub unavoidable: bool,
    pub uses: Option<u32>,
    pub cooldown: Option<u32>,
    pub costs: Vec<(UsableId, u32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp_cost: u32,
    /// Set if it fires by itself, and is never chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on: Option<Trigger>,
    /// With `on`, whether it fires; without, a requirement on each target.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only_if: Option<Condition>,
    /// It answers hits on its owner's allies, and not on its owner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guards: bool,
    /// The creature inside whose record it is written, if it is that creature's alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub owner: Option<CreatureId>,
}

impl Usable {
    /// One with every default of its kind.
    pub fn new(name: String, kind: Kind) -> Self {
        Self {
            name,
            text: String::new(),
            kind,
            does: Vec::new(),
            aim: (kind == Kind::Potion).then_some(Aim::Ally),
            up_to: 1,
            check: kind.is_ability(),
            out_of_turn: false,
            unavoidable: false,
            uses: None,
            cooldown: None,
            costs: Vec::new(),
            hp_cost: 0,
            on: None,
            only_if: None,
            guards: false,
            owner: None,
        }
    }

    /// Whether one use may reach several targets.
    pub fn is_on_many(&self) -> bool {
        self.up_to > 1 || matches!(self.aim, Some(Aim::AllAllies | Aim::AllEnemies))
    }

    /// What each target has to meet. A trigger's `only_if` is judged when it fires instead.
    pub fn requirement(&self) -> Option<&Condition> {
        self.only_if.as_ref().filter(|_| self.on.is_none())
    }

    /// Whether it has a `Ward` that no `If` stands over.
    pub fn wards(&self) -> bool {
        self.does.iter().any(|outcome| matches!(outcome, Outcome::Ward))
    }

    /// Whether it may ward or redirect, and so makes sense only in answer to a hit.
    pub fn needs_a_hit(&self) -> bool {
        Outcome::all_in(&self.does).any(|it| matches!(it, Outcome::Ward | Outcome::Redirect))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    Magic,
    Domain,
    Racial,
    Item,
    Potion,
    Resource,
}

impl Kind {
    pub fn is_ability(self) -> bool {
        matches!(self, Self::Magic | Self::Domain | Self::Racial)
    }

    /// Any one of these stops a fighter from using it.
    pub fn forbidden_as(self) -> &'static [Forbid] {
        match self {
            Self::Magic => &[Forbid::Ability, Forbid::Magic],
            Self::Domain => &[Forbid::Ability, Forbid::Domain],
            Self::Racial => &[Forbid::Ability, Forbid::Racial],
            Self::Item => &[Forbid::Item],
            Self::Potion => &[Forbid::Potion],
            Self::Resource => &[],
        }
    }
}

/// The file's `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Written `Self`.
    User,
    Ally,
    Enemy,
    AllAllies,
    AllEnemies,
}

impl Aim {
    /// Whether the user says at whom.
    pub fn is_chosen(self) -> bool {
        matches!(self, Self::Ally | Self::Enemy)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Enemy | Self::AllEnemies)
    }
}

/// The file's `on`: the moment at which an ability fires by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
pub enum Trigger {
    Start,
    Turn,
    Acts,
    TurnEnd,
    Hits,
    Hurt,
    Falls,
    Kills,
    AllyFalls,
    Blocks,
    Dodges,
}

impl Trigger {
    /// Whether someone else takes part in that moment, such as whoever dealt the wound.
    pub fn has_other(self) -> bool {
        !matches!(self, Self::Start | Self::Turn | Self::Acts | Self::TurnEnd)
    }

    /// Whether a formula can read the hit points lost as `amount`.
    pub fn has_amount(self) -> bool {
        matches!(self, Self::Hits | Self::Hurt | Self::Falls | Self::Kills)
    }
}
