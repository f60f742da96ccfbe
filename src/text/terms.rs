//! The rules' own terms in each language, which need no fight to be said.

use super::{Lang, say};
use crate::engine::{Defence, Phase, Status};
use crate::model::{Bonus, Forbid, HelperKind, Kind};

impl Lang {
    pub(crate) fn kind(self, kind: Kind) -> String {
        let id = match kind {
            Kind::Magic => "kind-magic",
            Kind::Domain => "kind-domain",
            Kind::Racial => "kind-racial",
            Kind::Technique => "kind-technique",
            Kind::Item => "kind-item",
            Kind::Potion => "kind-potion",
            Kind::Resource => "kind-resource",
        };
        say!(self, id)
    }

    pub(crate) fn helper(self, kind: HelperKind) -> String {
        let id = match kind {
            HelperKind::Pet => "kind-pet",
            HelperKind::Mercenary => "kind-mercenary",
            HelperKind::Summon | HelperKind::Spawn => "kind-summon",
        };
        say!(self, id)
    }

    pub(crate) fn status(self, status: Status) -> String {
        let id = match status {
            Status::Absent => "status-absent",
            Status::Waiting => "status-waiting",
            Status::Standing => "status-standing",
            Status::Down => "status-down",
            Status::Left => "status-left",
        };
        say!(self, id)
    }

    pub(crate) fn phase(self, phase: Phase) -> String {
        let id = match phase {
            Phase::Initiative => "phase-initiative",
            Phase::Preparation => "phase-preparation",
            Phase::Action => "phase-action",
            Phase::Reaction => "phase-reaction",
            Phase::Over => "phase-over",
        };
        say!(self, id)
    }

    pub(crate) fn defence(self, defence: Defence) -> String {
        self.bonus(defence.bonus())
    }

    pub(crate) fn bonus(self, bonus: Bonus) -> String {
        let id = match bonus {
            Bonus::Initiative => "term-initiative",
            Bonus::Attack => "term-attack",
            Bonus::Ability => "term-ability",
            Bonus::Block => "term-block",
            Bonus::Dodge => "term-dodge",
            Bonus::Damage => "term-damage",
            Bonus::Armor => "term-armor",
            Bonus::Check => "term-check",
            Bonus::Pierce => "term-pierce",
            Bonus::Discount => "term-discount",
        };
        say!(self, id)
    }

    /// Such as "no dodge".
    pub(crate) fn forbid(self, forbid: Forbid) -> String {
        let id = match forbid {
            Forbid::Action => "forbid-action",
            Forbid::Ability => "forbid-ability",
            Forbid::Potion => "forbid-potion",
            Forbid::Block => "forbid-block",
            Forbid::Dodge => "forbid-dodge",
            Forbid::Counter => "forbid-counter",
            Forbid::Attack => "forbid-attack",
            Forbid::Magic => "forbid-magic",
            Forbid::Domain => "forbid-domain",
            Forbid::Racial => "forbid-racial",
            Forbid::Technique => "forbid-technique",
            Forbid::Item => "forbid-item",
            Forbid::Healing => "forbid-healing",
        };
        say!(self, id)
    }

    /// What is left of a cooldown.
    pub(crate) fn ready_in(self, turns: u32) -> String {
        say!(self, "time-ready-in", count = turns)
    }

    /// A whole duration, such as `2 turns`.
    pub(crate) fn duration(self, turns: Option<u32>) -> String {
        match turns {
            None => say!(self, "time-endless"),
            Some(0) => say!(self, "time-last-turn"),
            Some(count) => say!(self, "time-turns", count = count),
        }
    }

    /// What is left of a duration, such as `2 turns left`.
    pub(crate) fn time_left(self, turns: Option<u32>) -> String {
        match turns {
            Some(count @ 1..) => say!(self, "time-left", count = count),
            _ => self.duration(turns),
        }
    }
}
