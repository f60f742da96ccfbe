//! All that is running out: effects, cooldowns and summons' time.

use super::Audience;
use crate::engine::{Borne, Fight, FighterId};
use crate::model::UsableId;

#[derive(Clone, Copy, Debug)]
pub struct Running {
    pub who: FighterId,
    pub what: Lasting,
    /// `None` for no end.
    pub left: Option<u32>,
    /// How many others bear the very same effect, and have no row of their own.
    pub others: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Lasting {
    Effect(Borne),
    Cooldown(UsableId),
    Summon,
}

/// The most pressing first: the effects of those who are being asked, then whatever ends soonest.
/// If there are more than `room`, the bearers of one casting share a row.
pub fn running(fight: &Fight, audience: Audience, room: usize) -> Vec<Running> {
    let mut all = Vec::new();
    for (who, fighter) in fight.fighters().entries() {
        if !fighter.is_present() || !audience.sees(fight, who) {
            continue;
        }
        let mut add = |what, left| all.push(Running { who, what, left, others: 0 });
        for borne in &fighter.effects {
            add(Lasting::Effect(*borne), fight.remaining(borne));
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
    let asked = [fight.actor(), fight.prompt().who()];
    all.sort_by_key(|Running { who, what, left, .. }| {
        let is_effect = matches!(what, Lasting::Effect(_));
        (left.is_none() || !is_effect, !asked.contains(&Some(*who)), left.unwrap_or(u32::MAX))
    });
    if all.len() > room { merged(all, room) } else { all }
}

/// Only the rows that will be seen take others in, so the cost does not grow with the square.
fn merged(all: Vec<Running>, room: usize) -> Vec<Running> {
    let mut rows: Vec<Running> = Vec::with_capacity(all.len());
    for next in all {
        let is_same = |row: &&mut Running| matches!((row.what, next.what), (Lasting::Effect(a), Lasting::Effect(b)) if a == b);
        match rows.iter_mut().take(room).find(is_same) {
            Some(row) => row.others += 1,
            None => rows.push(next),
        }
    }
    rows
}
