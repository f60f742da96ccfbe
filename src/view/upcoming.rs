//! Who acts next.

use std::collections::HashSet;

use super::{RosterRow, Standing, roster};
use crate::engine::{Fight, FighterId, SlotProgress};

/// A turn that is yet to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upcoming {
    pub who: FighterId,
    pub round: u32,
}

/// The next turn of everyone who stands, soonest first. The actor's comes last or not far from it.
pub fn upcoming(fight: &Fight) -> Vec<Upcoming> {
    let rows = roster(fight);
    let actor = fight.actor();
    let actor_at = rows.iter().position(|row| actor.is_some() && row.fighter() == actor);
    let standing = rows.iter().enumerate().filter_map(|(at, row)| {
        let who = row.fighter().filter(|who| fight.fighter(*who).stands())?;
        Some((at, *row, who))
    });
    // Helpers act one after another, so those above an acting helper have had their turns.
    let has_helped = |at: usize, who: FighterId| {
        let progress = fight.slots()[fight.fighter(who).slot].progress;
        matches!(progress, SlotProgress::Helper(_)) && Some(at) < actor_at
    };
    let this_round = |wanted: Standing| {
        let is_due = move |(at, row, who): &(usize, RosterRow, FighterId)| {
            row.standing(fight, actor) == wanted && !has_helped(*at, *who)
        };
        standing.clone().filter(is_due).map(|(.., who)| Upcoming { who, round: fight.round() })
    };
    let next_round = standing.clone().map(|(.., who)| Upcoming { who, round: fight.round() + 1 });
    let mut listed = HashSet::new();
    this_round(Standing::Later)
        .chain(this_round(Standing::Delayed))
        .chain(next_round)
        .filter(|turn| listed.insert(turn.who))
        .collect()
}
