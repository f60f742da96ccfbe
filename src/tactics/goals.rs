//! What the sides' goals change: whom to go for, whom to keep safe, and how much to risk.

use super::{HORIZON, Tactician};
use crate::engine::{Fight, Fighter, FighterId};
use crate::model::{Goal, SideId};

/// How many times as much a hit point counts, if it is of someone whose fall decides the fight.
const DECISIVE: f32 = 3.0;
/// How many times as much healing and defence count for a side that only has to last.
const HOLDING_OUT: f32 = 2.0;

#[derive(Default)]
pub(super) struct Goals {
    hunts: Vec<Hunt>,
    /// The sides that win by lasting, each with the round that it has to see out.
    deadlines: Vec<(SideId, u32)>,
}

/// How much what befalls one fighter counts with me.
pub(super) struct Regard<'a> {
    pub who: FighterId,
    pub fighter: &'a Fighter,
    /// 1 for a friend, and -1 for an enemy.
    pub sign: f32,
    /// What one of its hit points counts for.
    pub importance: f32,
    /// What keeping it safe counts for: more if my side only has to last, and less if my side's
    /// time is running out.
    pub caution: f32,
}

/// A side's `Defeat`.
struct Hunt {
    side: SideId,
    name: String,
    /// Whether it means each of those who were there at the start.
    marks: Vec<bool>,
}

impl Goals {
    pub fn of(start: &Fight) -> Self {
        let encounter = start.encounter();
        let mut goals = Self::default();
        for (side, definition) in encounter.sides.entries() {
            for goal in &definition.wins {
                match goal {
                    Goal::Survive(round) => goals.deadlines.push((side, *round)),
                    Goal::Defeat(name) => {
                        let marks = start.fighters().ids().map(|who| start.is_marked_by(name, who));
                        goals.hunts.push(Hunt { side, name: name.clone(), marks: marks.collect() });
                    }
                }
            }
        }
        goals
    }
}

impl Hunt {
    fn is_for(&self, fight: &Fight, who: FighterId) -> bool {
        let known = self.marks.get(usize::from(who)).copied();
        known.unwrap_or_else(|| self.is_for_newcomer(fight, who))
    }

    #[cold]
    fn is_for_newcomer(&self, fight: &Fight, who: FighterId) -> bool {
        fight.is_marked_by(&self.name, who)
    }
}

impl Tactician<'_> {
    pub(super) fn has_quarry(&self) -> bool {
        self.memory.goals.hunts.iter().any(|hunt| hunt.side == self.side)
    }

    /// Whether my side wins by bringing this fighter down.
    pub(super) fn is_quarry(&self, who: FighterId) -> bool {
        let hunts = &self.memory.goals.hunts;
        hunts.iter().any(|hunt| hunt.side == self.side && hunt.is_for(self.fight, who))
    }

    #[inline(always)]
    pub(super) fn regard(&self, who: FighterId) -> Regard<'_> {
        let (fighter, goals) = (self.fight.fighter(who), &self.memory.goals);
        let is_ally = self.fight.allegiance_of(fighter) == self.side;
        // An enemy whom my side hunts, or a friend whom another side does.
        let is_decisive = (goals.hunts.iter())
            .any(|hunt| (hunt.side == self.side) != is_ally && hunt.is_for(self.fight, who));
        let importance = if is_decisive { DECISIVE } else { 1.0 };
        let has_deadline = is_ally && !goals.deadlines.is_empty();
        let caution =
            importance * if has_deadline { self.caution_by_deadline() } else { self.patience };
        Regard { who, fighter, sign: if is_ally { 1.0 } else { -1.0 }, importance, caution }
    }

    fn caution_by_deadline(&self) -> f32 {
        let deadlines = &self.memory.goals.deadlines;
        let is_near = |round: u32| round < self.fight.round().saturating_add(HORIZON);
        if deadlines.iter().any(|(side, _)| *side == self.side) {
            HOLDING_OUT
        } else if deadlines.iter().any(|(_, round)| is_near(*round)) {
            self.patience / HOLDING_OUT
        } else {
            self.patience
        }
    }
}
