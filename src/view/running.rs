//! All that is running out: effects, cooldowns and summons' time.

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
        (own.effect, own.absorb, own.stacks) == (theirs.effect, theirs.absorb, theirs.stacks)
            && self.left == other.left
            && (own.timer == theirs.timer
                || own.foreign_clock(self.who) == theirs.foreign_clock(other.who))
    }

    /// The fighter in whose turns it runs down.
    fn clock(&self) -> FighterId {
        match self.what {
            Lasting::Effect(active) => active.foreign_clock(self.who).unwrap_or(self.who),
            Lasting::Cooldown(_) | Lasting::Summon => self.who,
        }
    }
}

/// What ends soonest comes first. Cooldowns come after, and endless effects last.
pub fn running(fight: &Fight) -> Vec<Running> {
    let mut all = Vec::new();
    for (who, fighter) in fight.fighters().entries().filter(|(_, fighter)| fighter.is_present()) {
        let mut add = |what, left| all.push(Running { who, what, left, others: Vec::new() });
        for active in &fighter.effects {
            add(Lasting::Effect(*active), fight.remaining(active));
        }
        if fighter.is_in_fight() {
            for spent in fighter.spent.iter().filter(|spent| spent.cooldown_ends.is_some()) {
                add(Lasting::Cooldown(spent.ability), fighter.cooldown(spent.ability));
            }
            if let Some(left) = fighter.time_left() {
                add(Lasting::Summon, Some(left));
            }
        }
    }
    let waits = slots_until_turn(fight);
    all.sort_by_cached_key(|running| {
        let is_cooldown = matches!(running.what, Lasting::Cooldown(_));
        let wait = waits[usize::from(fight.fighter(running.clock()).slot)];
        (running.left.is_none(), is_cooldown, running.left, wait)
    });
    all
}

/// For each slot, how many come before its next turn. The one that is acting has the longest wait.
fn slots_until_turn(fight: &Fight) -> Vec<usize> {
    let order = fight.order();
    let acting = fight.actor().map(|who| fight.fighter(who).slot);
    let next = order.iter().position(|slot| Some(*slot) == acting).map_or(0, |place| place + 1);
    let mut waits = vec![order.len(); fight.slots().len()];
    for (wait, slot) in order[next..].iter().chain(&order[..next]).enumerate() {
        waits[usize::from(*slot)] = wait;
    }
    waits
}

/// The first `room` rows, and how many rows there are in all. If there are too many, the bearers
/// of one effect share a row.
pub fn merged(all: &[Running], room: usize) -> (Vec<Running>, usize) {
    let mut rows: Vec<Running> = Vec::new();
    let mut unseen = 0;
    for next in all {
        match rows.iter().position(|row| all.len() > room && row.is_like(next)) {
            Some(place) => rows[place].others.push(next.who),
            None if rows.len() < room => rows.push(next.clone()),
            None => unseen += 1,
        }
    }
    let total = rows.len() + unseen;
    (rows, total)
}
