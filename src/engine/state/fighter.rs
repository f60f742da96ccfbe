//! What changes about one fighter during a fight.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::dependants::Dependants;
use super::past::Past;
use super::sheet::Sheet;
use super::{Borne, Cached, Delayed, HeroId, Kit, SlotId};
use crate::engine::Targets;
use crate::model::{
    CreatureId, EffectId, HelperKind, NameId, SideId, StatId, UsableId, id_type, is_default,
};

id_type!(FighterId(u16));

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub name: Name,
    pub creature: CreatureId,
    /// The line of the file's roster that brought it, if one did.
    pub member: Option<u32>,
    pub side: SideId,
    /// A helper has its owner's.
    pub slot: SlotId,
    pub status: Status,
    pub hp: u32,
    pub max_hp: u32,
    /// The part of its maximum that `MaxHp` has added, which is for this fight alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub added_hp: i32,
    /// The first round in which it acts.
    pub enters: u32,
    /// How many of its Preparations have passed. Durations end at a reading of such a clock.
    pub clock: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stage: TurnStage,
    /// In this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub actions_taken: u32,
    /// In this Preparation, which goes on after each of its extra potions.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_potions_drunk: u32,
    /// What `Actions` has given it for this turn, or for its next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub more_actions: u32,
    /// The turn whose action `LoseAction` has taken.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_action: Option<WhichTurn>,
    /// `ExtraTurn` has given it one, which is yet to begin.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_extra_turn: bool,
    /// The round in which it was last given one, or 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_turn_round: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bond: Option<Bond>,
    /// Who it is in the party that was carried into the fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hero: Option<HeroId>,
    /// A ruling has moved it from one of the players' sides.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was_player: bool,
    /// A ruling has moved it to one of the players' sides, from another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_turncoat: bool,
    /// The name that it came with, once it has been renamed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_name: Option<Name>,
    /// In the order in which they were placed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: Vec<ActiveEffect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<(UsableId, u32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: Vec<Spent>,
    /// What it started with, once `reload` has changed that in its creature.
    #[serde(default, skip_serializing_if = "is_default")]
    pub issued: Option<Box<Kit>>,
    /// What `Set` and `Add` have added to its stats.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept: Vec<(StatId, i32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub windup: Option<Box<Windup>>,
    /// The `After`s that run on its turns.
    #[serde(default, skip_serializing_if = "is_default")]
    pub delayed: Vec<Delayed>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::engine) past: Past,
    #[serde(skip)]
    pub(in crate::engine) sheet: Cached<Sheet>,
    #[serde(skip)]
    pub(in crate::engine) dependants: Cached<Dependants>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// A wave that has not come.
    Absent,
    /// Has joined, and enters next round.
    Waiting,
    Standing,
    Down,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhichTurn {
    This,
    Next,
}

/// How far a fighter has got in its turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnStage {
    /// It is not its turn, or it has finished.
    #[default]
    Idle,
    /// May still drink a potion.
    Preparing,
    Acting,
    /// Has taken its action, and may have an extra one.
    Acted,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name {
    pub base: NameBase,
    /// Tells namesakes apart.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum NameBase {
    Creature(CreatureId),
    Given(NameId),
}

/// What ties a helper to its owner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bond {
    pub owner: FighterId,
    pub kind: HelperKind,
    /// The reading of the helper's own clock at which a summon's time is up.
    pub ends: Option<u32>,
}

/// An effect on a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActiveEffect {
    pub effect: EffectId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub timer: Option<Timer>,
    /// What is left of a barrier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absorb: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub placed_by: Option<FighterId>,
    /// 1 for an effect that does not stack.
    pub stacks: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_trigger: bool,
    /// How many of its bearer's turns have begun since it was placed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub age: u32,
    /// The exchange in which it was placed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub placed_in: u32,
    /// What `value` read in the blow that placed it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: i32,
}

/// An ability that has been paid for and aimed, and is yet to be released.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Windup {
    pub ability: UsableId,
    /// Those who were named.
    pub targets: Targets,
    /// How many its user has yet to pass. Passing the last releases it.
    pub actions: u32,
    /// The exchange in which it began.
    pub(in crate::engine) began_in: u32,
}

/// Holds until the end of the turn in which `clock`'s clock reads `ends`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub clock: FighterId,
    pub ends: u32,
}

/// The use made so far of an ability that has a limit or a cooldown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spent {
    pub ability: UsableId,
    pub times: u32,
    pub cooldown_ends: Option<u32>,
}

impl ActiveEffect {
    pub fn borne(&self) -> Borne {
        let Self { placed_by, stacks, age, value, placed_in, .. } = *self;
        Borne { placer: placed_by, stacks, age, value, placed_in }
    }

    /// The fighter in whose turns it runs down, unless that is its bearer.
    pub fn foreign_clock(&self, bearer: FighterId) -> Option<FighterId> {
        self.timer.map(|timer| timer.clock).filter(|clock| *clock != bearer)
    }
}

impl Fighter {
    pub fn stands(&self) -> bool {
        self.status == Status::Standing
    }

    /// Standing, or about to enter.
    pub fn is_in_fight(&self) -> bool {
        matches!(self.status, Status::Standing | Status::Waiting)
    }

    /// Has arrived and not left, so that a ruling can reach it.
    pub fn is_present(&self) -> bool {
        !matches!(self.status, Status::Absent | Status::Left)
    }

    /// Hidden, or yet to come: the players do not know of it.
    pub fn is_unseen(&self) -> bool {
        self.hidden || self.status == Status::Absent
    }

    /// The same for all fighters of one creature that bear the same effects.
    pub fn fingerprint(&self) -> u64 {
        self.sheet.fingerprint
    }

    pub fn owner(&self) -> Option<FighterId> {
        self.bond.map(|bond| bond.owner)
    }

    /// Whether it is down, with an `After` of its own waiting to raise it.
    pub fn is_about_to_rise(&self) -> bool {
        self.status == Status::Down && self.delayed.iter().any(|it| it.raises)
    }

    /// Its maximum without what this fight has added or taken.
    pub fn own_max_hp(&self) -> u32 {
        self.max_hp.saturating_add_signed(self.added_hp.saturating_neg()).max(1)
    }

    pub fn is_summon(&self) -> bool {
        self.bond.is_some_and(|bond| matches!(bond.kind, HelperKind::Summon | HelperKind::Spawn))
    }

    pub fn active_effect(&self, effect: EffectId) -> Option<&ActiveEffect> {
        self.effects.iter().find(|active| active.effect == effect)
    }

    pub fn count_of(&self, item: UsableId) -> u32 {
        self.items.iter().find(|(held, _)| *held == item).map_or(0, |(_, count)| *count)
    }

    pub(in crate::engine) fn set_count(&mut self, item: UsableId, count: u32) {
        match self.items.iter_mut().find(|(held, _)| *held == item) {
            Some(held) => held.1 = count,
            None if count > 0 => self.items.push((item, count)),
            None => {}
        }
    }

    pub fn spent(&self, ability: UsableId) -> Option<&Spent> {
        self.spent.iter().find(|spent| spent.ability == ability)
    }

    /// Own turns until the ability is ready again; 0 during the last of them.
    pub fn cooldown(&self, ability: UsableId) -> Option<u32> {
        Some(self.spent(ability)?.cooldown_ends?.saturating_sub(self.clock))
    }

    /// Actions left to a summon.
    pub fn time_left(&self) -> Option<u32> {
        Some(self.bond?.ends?.saturating_sub(self.clock))
    }

    /// A derived `clone_from` would allocate the lists anew.
    pub(super) fn reset_to(&mut self, other: &Self) {
        *self = Self {
            effects: take(&mut self.effects),
            items: take(&mut self.items),
            spent: take(&mut self.spent),
            issued: other.issued.clone(),
            kept: other.kept.clone(),
            windup: other.windup.clone(),
            delayed: other.delayed.clone(),
            past: take(&mut self.past),
            ..*other
        };
        self.effects.clone_from(&other.effects);
        self.items.clone_from(&other.items);
        self.spent.clone_from(&other.spent);
        self.past.reset_to(&other.past);
    }
}
