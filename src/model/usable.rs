//! Abilities and items, which the rules treat alike.

use serde::{Deserialize, Serialize};

use super::{
    Condition, CreatureId, EffectId, Forbid, Formula, Group, Holder, InUse, Moment, Outcome, Part,
    PartOf, UsableId, is_default,
};

/// An ability, an item, or a trigger that is written inside another definition.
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
    /// It is an item that no use takes away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reusable: bool,
    /// The moments at which it fires by itself. If there are any, it is never chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on: Vec<Moment>,
    /// With `on`, whether it fires; without, a requirement on each target.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only_if: Option<Condition>,
    /// It answers hits on its owner's allies, and not on its owner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guards: bool,
    /// The creature inside whose record it is written, if it is that creature's alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub owner: Option<CreatureId>,
    /// Whose moments it hears, in place of its owner's. The group is not random.
    #[serde(default, skip_serializing_if = "is_default")]
    pub whose: Option<Group>,
    /// Its owner is asked before it fires.
    #[serde(default, skip_serializing_if = "is_default")]
    pub may: bool,
    /// It fires while its owner is down, and only then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when_down: bool,
    /// It is its owner's answer to the use or the hit that sets it off, in place of any other.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answers: bool,
    /// The total that its check needs, in place of the table's. It has no dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Option<Formula>,
    /// When its `uses` come back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub per: Per,
    /// The actions that its user passes before it is released.
    #[serde(default, skip_serializing_if = "is_default")]
    pub windup: u32,
    /// Triggers that [break](PartOf::ends) its wind-up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Vec<UsableId>,
    /// What it gives for as long as a fighter has it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passive: Vec<Part>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_use: InUse,
    #[serde(default, skip_serializing_if = "is_default")]
    pub part_of: Option<PartOf>,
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
            reusable: false,
            on: Vec::new(),
            only_if: None,
            guards: false,
            owner: None,
            whose: None,
            may: false,
            when_down: false,
            answers: false,
            needs: None,
            per: Per::Fight,
            windup: 0,
            until: Vec::new(),
            passive: Vec::new(),
            in_use: InUse::default(),
            part_of: None,
        }
    }

    /// Whether it fires by itself.
    pub fn is_trigger(&self) -> bool {
        !self.on.is_empty()
    }

    /// Whether it only works by itself, and so is never chosen.
    pub fn is_passive(&self) -> bool {
        self.is_trigger()
            || (!self.passive.is_empty() && self.does.is_empty() && self.aim.is_none())
    }

    /// Whether an item gives anything while it is only carried.
    pub fn works_from_the_bag(&self) -> bool {
        self.is_trigger() || !self.passive.is_empty()
    }

    /// Whether a use takes one of it. An item with a limit or a price of its own is kept.
    pub fn is_used_up(&self) -> bool {
        !self.kind.is_ability()
            && !self.is_trigger()
            && !self.reusable
            && self.uses.or(self.cooldown).is_none()
            && self.costs.is_empty()
    }

    /// Whether it is an entry of an `until`.
    pub fn ends(&self) -> bool {
        self.part_of.is_some_and(|part_of| part_of.ends)
    }

    /// Whether it is an entry of an `until` that has a `total`.
    pub fn sums(&self) -> bool {
        self.part_of.is_some_and(|part_of| part_of.sums)
    }

    /// Whether it has a `Strike` anywhere in it.
    pub fn strikes(&self) -> bool {
        Outcome::all_in(&self.does).any(|outcome| *outcome == Outcome::Strike)
    }

    /// Whether its user says at whom. A trigger takes its other party instead.
    pub fn has_chosen_target(&self) -> bool {
        matches!(self.aim, Some(Aim::Ally | Aim::Enemy))
    }

    /// Whether it is aimed at enemies alone. A group may hold fighters of any side.
    pub fn is_hostile(&self) -> bool {
        matches!(self.aim, Some(Aim::Enemy | Aim::AllEnemies))
    }

    /// The effect inside which this trigger is written.
    pub fn effect(&self) -> Option<EffectId> {
        match self.part_of?.holder {
            Holder::Effect(effect) => Some(effect),
            Holder::Creature(_) | Holder::Usable(_) => None,
        }
    }

    /// Whether one use may reach several targets.
    pub fn is_on_many(&self) -> bool {
        match self.aim {
            Some(Aim::Group(
                Group::One(_)
                | Group::Least(_, _, None | Some(1))
                | Group::Most(_, _, None | Some(1))
                | Group::Chosen(_, None | Some(1))
                | Group::Random(_, None | Some(1)),
            )) => false,
            Some(Aim::AllAllies | Aim::AllEnemies | Aim::Group(_)) => true,
            Some(Aim::User | Aim::Ally | Aim::Enemy) | None => self.up_to > 1,
        }
    }

    /// What each target has to meet. A trigger's `only_if` is judged when it fires instead.
    pub fn requirement(&self) -> Option<&Condition> {
        self.only_if.as_ref().filter(|_| !self.is_trigger())
    }

    /// Whether it has a `Ward` that no `If` stands over.
    pub fn wards(&self) -> bool {
        self.does.iter().any(|outcome| matches!(outcome, Outcome::Ward))
    }

    /// Whether it may ward or redirect, and so makes sense only in answer to a hit.
    pub fn needs_a_hit(&self) -> bool {
        Outcome::all_in(&self.does).any(Outcome::answers_a_hit)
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
    Technique,
}

impl Kind {
    pub fn is_ability(self) -> bool {
        matches!(self, Self::Magic | Self::Domain | Self::Racial | Self::Technique)
    }

    /// Any one of these stops a fighter from using it.
    pub fn forbidden_as(self) -> &'static [Forbid] {
        match self {
            Self::Magic => &[Forbid::Ability, Forbid::Magic],
            Self::Domain => &[Forbid::Ability, Forbid::Domain],
            Self::Racial => &[Forbid::Ability, Forbid::Racial],
            Self::Technique => &[Forbid::Ability, Forbid::Technique],
            Self::Item => &[Forbid::Item],
            Self::Potion => &[Forbid::Potion],
            Self::Resource => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Per {
    #[default]
    Fight,
    Round,
    Rest,
    Never,
}

/// The file's `target`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Written `Self`.
    User,
    Ally,
    Enemy,
    AllAllies,
    AllEnemies,
    /// Any group but the three above. Unlike `AllAllies`, it leaves out the fallen.
    Group(Group),
}
