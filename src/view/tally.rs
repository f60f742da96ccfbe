//! Each fighter's figures for the fight, counted from the log.

use crate::engine::{Cause, Defence, Event, Fighter, FighterId, Status};
use crate::model::IdVec;
use crate::session::Session;
use crate::text::{Lang, say};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Hit points that others lost to it, its effects included.
    pub dealt: u64,
    pub taken: u64,
    /// Hit points that it gave back, to itself or to others.
    pub healed: u64,
    /// Those that stopped some or all of a hit.
    pub blocks: u64,
    pub dodges: u64,
    pub counters: u64,
}

impl Tally {
    pub fn headings(lang: Lang) -> [String; 6] {
        [
            "tally-dealt",
            "tally-taken",
            "tally-healed",
            "tally-blocks",
            "tally-dodges",
            "tally-counters",
        ]
        .map(|id| say!(lang, id))
    }

    pub fn figures(self) -> [u64; 6] {
        [self.dealt, self.taken, self.healed, self.blocks, self.dodges, self.counters]
    }
}

/// A fighter's hit points, or that it has left.
pub fn final_health(fighter: &Fighter, lang: Lang) -> String {
    match fighter.status {
        Status::Left => lang.status(Status::Left),
        _ => format!("{}/{}", fighter.hp, fighter.max_hp),
    }
}

/// For everyone who has come to the fight.
pub fn tallies(session: &Session) -> Vec<(FighterId, Tally)> {
    let fighters = session.fight().fighters();
    let mut table: IdVec<FighterId, Tally> = vec![Tally::default(); fighters.len()].into();
    for (entry, _) in session.log() {
        match entry.event {
            Event::Damaged { who, cause, before, after, .. } => {
                count_wound(&mut table, who, cause, before - after)
            }
            Event::Slain { who, cause, before } => count_wound(&mut table, who, cause, before),
            Event::Healed { cause, before, after, .. } => {
                if let Some(author) = cause.author() {
                    table[author].healed += u64::from(after - before);
                }
            }
            Event::Defended { who, defence, check } if check.power > 0 => match defence {
                Defence::Block => table[who].blocks += 1,
                Defence::Dodge => table[who].dodges += 1,
            },
            Event::Attacked { who, counter: true, .. } => table[who].counters += 1,
            _ => {}
        }
    }
    let came = table.entries().filter(|(who, _)| fighters[*who].status != Status::Absent);
    came.map(|(who, tally)| (who, *tally)).collect()
}

fn count_wound(table: &mut IdVec<FighterId, Tally>, who: FighterId, cause: Cause, lost: u32) {
    table[who].taken += u64::from(lost);
    if let Some(author) = cause.author().filter(|author| *author != who) {
        table[author].dealt += u64::from(lost);
    }
}
