//! The rows of the initiative column, as ids, so that only those on screen are put into words.

use std::cmp::Reverse;
use std::iter::successors;

use crate::engine::{Fight, FighterId, Slot, SlotId, SlotProgress, Status, TurnStage};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RosterRow {
    /// Heads those who enter in this round.
    Entering(u32),
    Group {
        slot: SlotId,
        size: usize,
    },
    /// `heads_slot` is set unless a group's row, or an owner, stands above it.
    Fighter {
        who: FighterId,
        depth: usize,
        heads_slot: bool,
    },
}

/// Where a row stands in the round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Later,
    Now,
    Delayed,
    Done,
}

impl RosterRow {
    pub fn fighter(self) -> Option<FighterId> {
        match self {
            Self::Fighter { who, .. } => Some(who),
            Self::Entering(_) | Self::Group { .. } => None,
        }
    }

    pub fn standing(self, fight: &Fight, actor: Option<FighterId>) -> Standing {
        let slot = match self {
            Self::Entering(_) => return Standing::Later,
            Self::Group { slot, .. } => slot,
            Self::Fighter { who, .. } if actor == Some(who) => return Standing::Now,
            Self::Fighter { who, .. } if !fight.fighter(who).stands() => return Standing::Later,
            Self::Fighter { who, .. } => fight.fighter(who).slot,
        };
        let member = self.fighter().map(|who| fight.fighter(who)).filter(|f| f.bond.is_none());
        let acts_before = |acting: FighterId| {
            let own = self.fighter().filter(|who| fight.fighter(*who).enters <= fight.round());
            successors(own, |who| fight.helper_after(*who)).any(|who| who == acting)
        };
        match (fight.slots()[slot].progress, member) {
            (SlotProgress::Done, _) | (SlotProgress::Helper(_), Some(_)) => Standing::Done,
            (SlotProgress::Helper(acting), None) if acts_before(acting) => Standing::Done,
            (SlotProgress::Members, Some(member)) if member.stage == TurnStage::Idle => {
                Standing::Done
            }
            _ if fight.is_delayed(slot) => Standing::Delayed,
            _ => Standing::Later,
        }
    }
}

/// The order, with helpers under their owners; then those who have yet to enter.
pub fn roster(fight: &Fight) -> Vec<RosterRow> {
    let has_vanished =
        |who| fight.fighter(who).is_summon() && fight.fighter(who).status == Status::Left;
    let mut rows = whole_roster(fight);
    rows.retain(|row| !row.fighter().is_some_and(has_vanished));
    rows
}

/// With the summons that have vanished too, since durations still run on their clocks.
pub(super) fn whole_roster(fight: &Fight) -> Vec<RosterRow> {
    let slots = fight.slots();
    let enters = |slot: SlotId| fight.fighter(slots[slot].first()).enters.max(fight.round());
    let has_left = |who| fight.fighter(who).status == Status::Left;
    let is_coming =
        |slot: &Slot| slot.progress == SlotProgress::Outside && !slot.members().all(has_left);
    let mut outside: Vec<_> = slots.ids().filter(|slot| is_coming(&slots[*slot])).collect();
    outside.sort_by_key(|slot| (enters(*slot), Reverse(slots[*slot].initiative)));
    let mut helpers: Vec<_> =
        fight.fighters().entries().filter_map(|(who, f)| Some((f.owner()?, who))).collect();
    helpers.sort_unstable();

    let mut rows = Vec::with_capacity(fight.fighters().len());
    let mut round = fight.round();
    let mut pending = Vec::new();
    for slot in fight.order().iter().copied().chain(outside) {
        let start = rows.len();
        let members = slots[slot].members();
        let size = slots[slot].members().len();
        rows.extend((size > 1).then_some(RosterRow::Group { slot, size }));
        let depth = usize::from(size > 1);
        rows.extend(members.clone().map(|who| RosterRow::Fighter {
            who,
            depth,
            heads_slot: size == 1,
        }));

        let helpers_of = |owner: FighterId, depth: usize| {
            let from = helpers.partition_point(|(other, _)| *other < owner);
            let to = helpers.partition_point(|(other, _)| *other <= owner);
            helpers[from..to].iter().rev().map(move |(_, who)| (*who, depth + 1))
        };
        pending.extend(members.rev().flat_map(|owner| helpers_of(owner, 0)));
        while let Some((who, depth)) = pending.pop() {
            rows.push(RosterRow::Fighter { who, depth, heads_slot: false });
            pending.extend(helpers_of(who, depth));
        }
        if rows.len() > start && enters(slot) > round {
            round = enters(slot);
            rows.insert(start, RosterRow::Entering(round));
        }
    }
    rows
}

/// Everyone whom the GM's column shows, from the top.
pub fn listed_fighters(fight: &Fight) -> Vec<FighterId> {
    roster(fight).into_iter().filter_map(RosterRow::fighter).collect()
}
