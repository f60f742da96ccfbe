//! All that is running out: effects, cooldowns and summons' time.

use super::{Audience, Moment};
use crate::engine::{ActiveEffect, Fight, FighterId};
use crate::model::UsableId;

#[derive(Clone, Debug)]
pub struct Running {
    pub who: FighterId,
    pub what: Lasting,
    /// `None` for no end.
    pub left: Option<u32>,
    /// Others who bear the same effect for as long, and have no row of their own.
    pub others: Vec<FighterId>,
}

#[derive(Clone, Copy, Debug)]
pub enum Lasting {
    Effect(ActiveEffect),
    Cooldown(UsableId),
    Summon,
}

impl Running {
    fn is_like(&self, other: &Self) -> bool {
        let (Lasting::Effect(own), Lasting::Effect(theirs)) = (self.what, other.what) else {
            return false;
        };
        (own.effect, own.absorb, self.left) == (theirs.effect, theirs.absorb, other.left)
            && (own.timer == theirs.timer
                || own.foreign_clock(self.who) == theirs.foreign_clock(other.who))
    }
}

/// The most pressing first: the effects of those who are being asked, then whatever ends soonest.
/// If there are more than `room`, the other bearers of one effect share a row.
pub fn running(fight: &Fight, audience: Audience, room: usize) -> Vec<Running> {
    let mut all = Vec::new();
    for (who, fighter) in fight.fighters().entries() {
        if !fighter.is_present() || !audience.sees(fight, who) {
            continue;
        }
        let mut add = |what, left| all.push(Running { who, what, left, others: Vec::new() });
        for active in &fighter.effects {
            add(Lasting::Effect(*active), fight.remaining(active));
        }
        if fighter.is_in_fight() && audience.sees_figures(fight, who) {
            for spent in fighter.spent.iter().filter(|spent| spent.cooldown_ends.is_some()) {
                add(Lasting::Cooldown(spent.ability), fighter.cooldown(spent.ability));
            }
            if let Some(left) = fighter.time_left() {
                add(Lasting::Summon, Some(left));
            }
        }
    }
    let Moment { actor, asked, .. } = audience.moment(fight);
    let asked = [actor, asked];
    all.sort_by_key(|Running { who, what, left, .. }| {
        let is_effect = matches!(what, Lasting::Effect(_));
        (left.is_none() || !is_effect, !asked.contains(&Some(*who)), left.unwrap_or(u32::MAX))
    });
    if all.len() > room { merged(all, room, asked) } else { all }
}

/// Only the rows that will be seen take others in, so the cost does not grow with the square.
fn merged(all: Vec<Running>, room: usize, asked: [Option<FighterId>; 2]) -> Vec<Running> {
    let mut rows: Vec<Running> = Vec::with_capacity(all.len());
    for next in all {
        let takes_in = |row: &&mut Running| !asked.contains(&Some(row.who)) && row.is_like(&next);
        match rows.iter_mut().take(room).find(takes_in) {
            Some(row) => row.others.push(next.who),
            None => rows.push(next),
        }
    }
    rows
}
