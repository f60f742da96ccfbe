//! Initiative: rounds, newcomers, and ties.

use std::cmp::Reverse;
use std::mem::take;
use std::ops::Range;

use smallvec::SmallVec;

use super::refusal::require;
use super::step::Step;
use super::{
    Answer, D20, Event, EventSink, Fight, FighterId, Prompt, Purpose, Refusal, Slot, SlotId,
    SlotProgress, Status,
};
use crate::model::{Bonus, Ties};

/// Places in the order.
type Places = SmallVec<[usize; 8]>;

impl Fight {
    /// The member in whose name a slot rolls: its first who is not down or gone.
    #[inline(always)]
    pub fn leader(&self, slot: SlotId) -> Option<FighterId> {
        let (slot, is_in_fight) = (&self.state.slots[slot], |who| self.fighter(who).is_in_fight());
        if is_in_fight(slot.first) {
            Some(slot.first)
        } else {
            slot.members().find(|&who| is_in_fight(who))
        }
    }

    #[inline(never)]
    pub(super) fn begin_round(&mut self, sink: &mut impl EventSink) {
        self.state.flow.round += 1;
        self.state.flow.passed = 0;
        let round = self.round();
        sink.record(Event::RoundBegan(round), self);
        for (place, reminder) in self.encounter.reminders.iter().enumerate() {
            if reminder.round == round {
                sink.record(Event::Reminder(place as u32), self);
            }
        }
        for slot in self.state.slots.iter_mut().filter(|slot| slot.progress == SlotProgress::Done) {
            slot.progress = SlotProgress::Due;
        }
        if self.state.flow.roll_anew || self.state.fighters.iter().any(|f| f.enters == round) {
            self.call_initiative(sink);
        }
    }

    /// This round's waves join, and whoever needs a new number is asked for it.
    #[inline(never)]
    fn call_initiative(&mut self, sink: &mut impl EventSink) {
        let (round, everyone) = (self.round(), take(&mut self.state.flow.roll_anew));
        self.state.flow.ambush &= !everyone;
        if self.state.flow.ambush && round == 1 {
            sink.record(Event::Ambush, self);
        }
        self.push(Step::Enter);
        for slot in self.state.slots.ids().rev() {
            let first = self.fighter(self.state.slots[slot].first);
            let arrives = first.enters == round && (round == 1 || first.status == Status::Absent);
            if arrives || (everyone && first.enters <= round) {
                self.owe_initiative(slot);
            }
        }
        for who in self.state.fighters.ids() {
            if self.fighter(who).status == Status::Absent && self.fighter(who).enters == round {
                self.set_status(who, Status::Waiting, sink);
            }
        }
    }

    pub(super) fn owe_initiative(&mut self, slot: SlotId) {
        if !self.state.flow.ambush {
            self.state.slots[slot].owes_initiative = true;
            self.push(Step::Initiative(slot));
        }
    }

    pub(super) fn ask_initiative(&mut self, slot: SlotId) -> Option<Prompt> {
        match self.leader(slot).filter(|_| self.state.slots[slot].owes_initiative) {
            Some(who) => Some(Prompt::Roll(who, Purpose::Initiative)),
            None => {
                self.pop().state.slots[slot].owes_initiative = false;
                None
            }
        }
    }

    /// Those whose initiative rolls are owed now, in the order of asking.
    pub fn owing_initiative(&self) -> impl Iterator<Item = FighterId> {
        let asked = self.state.stack.iter().rev().map_while(|step| match step {
            Step::Initiative(slot) => Some(*slot),
            _ => None,
        });
        asked.filter(|slot| self.state.slots[*slot].owes_initiative).filter_map(|s| self.leader(s))
    }

    pub(super) fn check_initiative(&self, who: FighterId, answer: Answer) -> Result<(), Refusal> {
        let is_asked = matches!(self.prompt(), Prompt::Roll(_, Purpose::Initiative));
        let slot = self.fighter(who).slot;
        let owes = self.owing_initiative().any(|leader| self.fighter(leader).slot == slot);
        require(is_asked && owes, Refusal::OwesNoInitiative(who))?;
        self.check_answer(Purpose::Initiative, answer)
    }

    pub(super) fn roll_initiative(
        &mut self,
        slot: SlotId,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        let Some(who) = self.leader(slot) else { return };
        let roll = D20::read(answer, self.bonus(who, Bonus::Initiative));
        let slot = &mut self.state.slots[slot];
        (slot.initiative, slot.owes_initiative, slot.unsettled) = (Some(roll.total()), false, true);
        sink.record(Event::InitiativeRolled { who, roll }, self);
    }

    #[inline(never)]
    pub(super) fn enter_newcomers(&mut self, sink: &mut impl EventSink) {
        let round = self.round();
        for who in self.state.fighters.ids() {
            if self.fighter(who).status == Status::Waiting && self.fighter(who).enters <= round {
                self.state.fighters[who].status = Status::Standing;
                sink.record(Event::Entered(who), self);
            }
        }
        for id in self.state.slots.ids() {
            let slot = &mut self.state.slots[id];
            if slot.progress == SlotProgress::Outside
                && self.state.fighters[slot.first].enters <= round
            {
                slot.progress = SlotProgress::Due;
                self.state.order.push(id);
            }
        }
        if !self.state.flow.ambush {
            self.push(Step::Ties);
            if self.encounter.rules.ties == Ties::Replace {
                self.replace_tied_numbers();
            }
        } else if round == 1 {
            let (state, members) = (&mut self.state, &self.encounter.members);
            let member = |slot: &SlotId| state.fighters[state.slots[*slot].first].member;
            state
                .order
                .sort_by_key(|slot| member(slot).is_some_and(|m| members[m as usize].unaware));
        }
    }

    fn sort_order(&mut self) {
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

    fn replace_tied_numbers(&mut self) {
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

    #[inline(never)]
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
    /// between them.
    fn open_tie(&self) -> Option<Places> {
        let marks = self.state.order.iter().map(|slot| self.state.slots[*slot].tie);
        let highest = marks.clone().flatten().next()?;
        Some(
            marks
                .enumerate()
                .filter(|(_, mark)| *mark == Some(highest))
                .map(|(at, _)| at)
                .collect(),
        )
    }

    #[inline(never)]
    pub(super) fn ask_tie(&mut self) -> Option<Prompt> {
        let Some(tie) = self.open_tie() else {
            self.pop();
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

    pub(super) fn roll_tie(&mut self, answer: Answer, sink: &mut impl EventSink) {
        let Some(who) = self.prompt().who() else { return };
        let (slot, roll) = (self.fighter(who).slot, D20::read(answer, 0));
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

impl Slot {
    pub(super) fn leave_tie(&mut self) {
        (self.tie, self.tie_roll) = (None, None);
    }
}
