//! Ties in the order, and rolling them off.

use std::cmp::Reverse;
use std::ops::Range;

use smallvec::SmallVec;

use crate::engine::{
    Answer, D20, Event, EventSink, Fight, FighterId, Prompt, Purpose, SlotId, Step,
};

/// Places in the order.
type Places = SmallVec<[usize; 8]>;

impl Fight {
    pub(super) fn sort_order(&mut self) {
        let slots = &self.state.slots;
        self.state.order.sort_by_key(|slot| Reverse(slots[*slot].initiative));
    }

    /// The first tie at or after `from` in the order that a new number is part of.
    fn next_unsettled_tie(&self, from: usize) -> Option<Range<usize>> {
        let slot = |id: &SlotId| &self.state.slots[*id];
        let mut start = from;
        for equals in
            self.state.order[from..].chunk_by(|a, b| slot(a).initiative == slot(b).initiative)
        {
            if equals.len() > 1 && equals.iter().any(|id| slot(id).unsettled) {
                return Some(start..start + equals.len());
            }
            start += equals.len();
        }
        None
    }

    fn rollers(&self, places: impl IntoIterator<Item = usize>) -> impl Iterator<Item = SlotId> {
        places
            .into_iter()
            .map(|at| self.state.order[at])
            .filter(|slot| self.leader(*slot).is_some())
    }

    pub(super) fn replace_tied_numbers(&mut self) {
        self.sort_order();
        let mut from = 0;
        while let Some(tie) = self.next_unsettled_tie(from) {
            from = tie.end;
            if self.rollers(tie.clone()).count() > 1 {
                for place in tie {
                    let slot = self.state.order[place];
                    self.state.slots[slot].owes_initiative = self.leader(slot).is_some();
                }
            }
        }
        for slot in self.state.slots.ids().rev() {
            if self.state.slots[slot].owes_initiative {
                self.push(Step::Initiative(slot));
            }
        }
    }

    pub(super) fn open_ties(&mut self) {
        self.sort_order();
        let mut from = 0;
        while let Some(tie) = self.next_unsettled_tie(from) {
            from = tie.end;
            self.mark_tie(tie);
        }
        for &slot in &self.state.order {
            self.state.slots[slot].unsettled = false;
        }
        self.push(Step::RollOff);
    }

    fn mark_tie(&mut self, places: Range<usize>) {
        let tied = &mut self.state.order[places];
        tied.sort_unstable();
        for &slot in tied.iter() {
            self.state.slots[slot].tie = Some(tied[0]);
        }
    }

    /// The places of the highest tie that is being rolled off. A ruling may have moved a slot in
    /// between them, but that slot has then taken their number.
    fn open_tie(&self) -> Option<Places> {
        let order = &self.state.order;
        let slot = |at: usize| &self.state.slots[order[at]];
        // Ties are rolled off from the top, so looking on from the last roller's number spares an
        // army a walk through the whole order for each roll.
        let from = match self.prompt() {
            Prompt::Roll(who, Purpose::Tie) => {
                let number = self.state.slots[self.fighter(who).slot].initiative;
                order.partition_point(|id| self.state.slots[*id].initiative > number)
            }
            _ => 0,
        };
        let first = (from..order.len()).chain(0..from).find(|at| slot(*at).tie.is_some())?;
        let equals =
            (first..order.len()).take_while(|at| slot(*at).initiative == slot(first).initiative);
        Some(equals.filter(|at| slot(*at).tie == slot(first).tie).collect())
    }

    pub(super) fn ask_tie(&mut self) -> Option<Prompt> {
        let Some(tie) = self.open_tie() else {
            self.drop_step();
            return None;
        };
        let is_contested = |_: &SlotId| self.rollers(tie.iter().copied()).nth(1).is_some();
        let owing =
            self.rollers(tie.iter().copied()).find(|s| self.state.slots[*s].tie_roll.is_none());
        match owing.filter(is_contested).and_then(|slot| self.leader(slot)) {
            Some(who) => Some(Prompt::Roll(who, Purpose::Tie)),
            None => {
                self.settle_tie(&tie);
                None
            }
        }
    }

    /// Who rolls for each slot of the roll-off that is open.
    pub fn tied(&self) -> Vec<FighterId> {
        let slots = self.rollers(self.open_tie().unwrap_or_default());
        slots.filter_map(|slot| self.leader(slot)).collect()
    }

    pub(super) fn roll_tie(&mut self, who: FighterId, answer: Answer, sink: &mut impl EventSink) {
        let slot = self.fighter(who).slot;
        let roll = D20::read(answer, 0);
        self.state.slots[slot].tie_roll = Some(roll.total());
        sink.record(Event::TieRolled { who, roll }, self);
    }

    /// Orders a tie by its rolls. Those who rolled alike are tied again, among themselves.
    fn settle_tie(&mut self, places: &[usize]) {
        let with_roll =
            |slot: SlotId| (Reverse(self.leader(slot).and(self.state.slots[slot].tie_roll)), slot);
        let mut tied: SmallVec<[_; 8]> =
            places.iter().map(|at| with_roll(self.state.order[*at])).collect();
        tied.sort_unstable_by_key(|&(roll, slot)| (self.leader(slot).is_none(), roll, slot));
        for (&at, &(_, slot)) in places.iter().zip(&tied) {
            self.state.order[at] = slot;
            self.state.slots[slot].leave_tie();
        }
        for alike in tied.chunk_by(|a, b| a.0 == b.0) {
            if let [(Reverse(Some(_)), first), _, ..] = *alike {
                alike.iter().for_each(|(_, slot)| self.state.slots[*slot].tie = Some(first));
            }
        }
    }
}
