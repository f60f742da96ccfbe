//! The GM's initiative column: the order with the fallen and the absent folded away, and the part
//! of it that is in view.

use std::collections::HashMap;

use super::{RosterRow, Standing, name_list, roster};
use crate::engine::{Event, Fight, FighterId, SlotId, Status};
use crate::model::{Encounter, SideId, UsableId};
use crate::session::Session;
use crate::text::Narrator;

#[derive(Clone, Debug, PartialEq)]
pub enum ColumnRow {
    /// `heads_slot` is set unless a group's row, or an owner, stands above it.
    Fighter {
        who: FighterId,
        is_helper: bool,
        heads_slot: bool,
        standing: Standing,
    },
    Group {
        slot: SlotId,
        standing: usize,
        size: usize,
    },
    /// Heads those who enter in this round, and names those of them who have yet to come.
    Entering {
        round: u32,
        absent: Vec<FighterId>,
    },
    /// The GM's creatures that are down, and all who have left.
    Fallen(Vec<FighterId>),
}

impl ColumnRow {
    pub fn fighter(&self) -> Option<FighterId> {
        match *self {
            Self::Fighter { who, .. } => Some(who),
            Self::Group { .. } | Self::Entering { .. } | Self::Fallen(_) => None,
        }
    }
}

/// Those in `kept` have a row of their own, whatever has become of them.
pub fn column(fight: &Fight, kept: &[FighterId]) -> Vec<ColumnRow> {
    let is_folded = |who: FighterId| {
        !kept.contains(&who)
            && match fight.fighter(who).status {
                Status::Standing | Status::Waiting => false,
                Status::Down => !fight.is_player(who),
                Status::Left | Status::Absent => true,
            }
    };
    let actor = fight.actor();
    let mut rows = Vec::new();
    let mut fallen = Vec::new();
    let mut entering = None;
    for row in roster(fight) {
        match row {
            RosterRow::Entering(round) => {
                entering = Some(rows.len());
                rows.push(ColumnRow::Entering { round, absent: Vec::new() });
            }
            RosterRow::Group { slot, size } if !fight.slots()[slot].members().all(is_folded) => {
                let members = fight.slots()[slot].members();
                let standing = members.filter(|who| fight.fighter(*who).is_in_fight()).count();
                rows.push(ColumnRow::Group { slot, standing, size });
            }
            RosterRow::Group { .. } => {}
            RosterRow::Fighter { who, heads_slot, .. } if !is_folded(who) => {
                let is_helper = fight.fighter(who).owner().is_some_and(|owner| !is_folded(owner));
                let standing = row.standing(fight, actor);
                rows.push(ColumnRow::Fighter { who, is_helper, heads_slot, standing });
            }
            RosterRow::Fighter { who, .. } => match entering.map(|place| &mut rows[place]) {
                Some(ColumnRow::Entering { absent, .. })
                    if fight.fighter(who).status == Status::Absent =>
                {
                    absent.push(who);
                }
                _ => fallen.push(who),
            },
        }
    }
    rows.extend((!fallen.is_empty()).then_some(ColumnRow::Fallen(fallen)));
    rows
}

/// The places of the rows to show, in order. They are those round the first of `kept`; the others
/// of `kept` take the place of the furthest, wherever in the order they are.
pub fn in_view(rows: &[ColumnRow], kept: &[FighterId], height: usize) -> Vec<usize> {
    let place_of = |who: &FighterId| rows.iter().position(|row| row.fighter() == Some(*who));
    let kept: Vec<_> = kept.iter().filter_map(place_of).collect();
    let focus = kept.first().copied().unwrap_or(0);
    let first = kept.iter().copied().min().unwrap_or(0);
    let last = kept.iter().copied().max().unwrap_or(0);
    let mut top = focus.saturating_sub(height / 3).min(rows.len().saturating_sub(height));
    if last - first < height {
        top = top.clamp((last + 1).saturating_sub(height), first);
    }
    let mut window: Vec<_> = (top..rows.len().min(top + height)).collect();
    window.sort_by_key(|place| place.abs_diff(focus));
    let mut shown = Vec::new();
    for place in kept.into_iter().chain(window) {
        if shown.len() < height && !shown.contains(&place) {
            shown.push(place);
        }
    }
    shown.sort_unstable();
    shown
}

/// The hit points that each has gained or lost by the last command. An older change would be taken
/// for a new one.
pub fn hp_changes(session: &Session) -> HashMap<FighterId, i64> {
    let mut changes = HashMap::new();
    for (entry, _) in session.log().rev().take_while(|(_, is_fresh)| *is_fresh) {
        if let Event::Damaged { who, before, after, .. }
        | Event::PaidHp { who, before, after }
        | Event::Healed { who, before, after, .. } = entry.event
        {
            *changes.entry(who).or_default() += i64::from(after) - i64::from(before);
        }
    }
    changes
}

/// What the members of a group are all called, though some may have been renamed.
pub fn group_name(fight: &Fight, slot: SlotId) -> String {
    let members = fight.slots()[slot].members();
    let numbered = members.map(|who| fight.fighter(who).name).find(|name| name.number.is_some());
    let name = numbered.unwrap_or(fight.fighter(fight.slots()[slot].first()).name);
    fight.base_name(name.base).to_owned()
}

/// Names with namesakes run together: `Wolf 1, 2, 4–7, Ogre`.
pub fn crowd(narrator: Narrator<'_>, fighters: &[FighterId]) -> String {
    let names = fighters.iter().map(|who| narrator.fight.fighter(*who).name);
    name_list(names.map(|name| (narrator.fight.base_name(name.base), name.number)))
}

/// The side of which these are all who are in the fight, if they are several.
pub fn whole_side(fight: &Fight, fighters: &[FighterId]) -> Option<SideId> {
    let side = fight.fighter(*fighters.get(1)?).side;
    let members = fight.fighters().entries().filter(|(_, it)| it.side == side && it.is_in_fight());
    let mut fighters = fighters.to_vec();
    fighters.sort_unstable();
    members.map(|(who, _)| who).eq(fighters).then_some(side)
}

/// What the fighter has of each resource that it pays with.
pub fn spent_resources(fight: &Fight, who: FighterId) -> impl Iterator<Item = (UsableId, u32)> {
    let items = &fight.fighter(who).items;
    items.iter().copied().filter(move |(item, _)| {
        is_paid_with(fight.encounter(), *item, fight.abilities(who), items)
    })
}

/// Whether one of these abilities or items costs `resource`. Mana then has a full measure, and
/// gold has none.
pub(super) fn is_paid_with(
    definitions: &Encounter,
    resource: UsableId,
    abilities: impl Iterator<Item = UsableId>,
    items: &[(UsableId, u32)],
) -> bool {
    let usables = abilities.chain(items.iter().map(|(item, _)| *item));
    usables.flat_map(|id| &definitions.usables[id].costs).any(|(cost, _)| *cost == resource)
}
