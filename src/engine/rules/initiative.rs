//! Initiative: rounds, rolls and newcomers.

use std::mem::take;

use crate::engine::{
    Answer, Cached, D20, Ending, Event, EventSink, Fight, Fighter, FighterId, Prompt, Purpose,
    Refusal, SlotId, SlotProgress, Status, Step, require,
};
use crate::model::{Bonus, Moment, Ties};

/// Triggers can fell and raise fighters so that nobody's turn ever comes. After this many rounds
/// without one the fight is a draw, since it would otherwise never ask anything again.
const MAX_IDLE_ROUNDS: u32 = 100;

impl Fight {
    /// The member in whose name a slot rolls: its first who is not down or gone.
    pub fn leader(&self, slot: SlotId) -> Option<FighterId> {
        self.state.slots[slot].members().find(|who| self.fighter(*who).is_in_fight())
    }

    pub(super) fn begin_round(&mut self, sink: &mut impl EventSink) {
        let flow = &mut self.state.flow;
        if flow.idle_rounds >= MAX_IDLE_ROUNDS {
            sink.record(Event::Stalemate, self);
            self.declare(Ending::Draw, sink);
            self.line_up_the_end();
            return;
        }
        flow.idle_rounds += 1;
        flow.round += 1;
        flow.is_round_over = false;
        let round = flow.round;
        self.passed = Cached(0);
        self.begin_exchange();
        self.renew_for_round();
        if self.features.moments[Moment::RoundStart] {
            self.push(Step::StartRound);
        }
        sink.record(Event::RoundBegan(round), self);
        let reminders = &self.encounter.reminders;
        for (index, reminder) in reminders.indices().zip(reminders.iter()) {
            if reminder.round == round {
                sink.record(Event::Reminder(index), self);
            }
        }
        for slot in self.state.slots.iter_mut().filter(|slot| slot.progress == SlotProgress::Done) {
            slot.progress = SlotProgress::Due;
        }
        let is_rerolled = self.encounter.rules.reroll && round > 1;
        let everyone = take(&mut self.state.flow.roll_anew) || is_rerolled;
        if everyone || self.state.fighters.iter().any(|fighter| fighter.enters == round) {
            self.call_initiative(everyone, sink);
        }
    }

    /// This round's waves join, and whoever needs a new number is asked for it.
    fn call_initiative(&mut self, everyone: bool, sink: &mut impl EventSink) {
        let round = self.round();
        self.state.flow.ambush &= !everyone;
        if self.state.flow.ambush && round == 1 {
            sink.record(Event::Ambush, self);
        }
        self.push(Step::OpenRound);
        self.push(Step::Enter);
        for slot in self.state.slots.ids().rev() {
            let first = self.fighter(self.state.slots[slot].first());
            let arrives = first.enters == round && (round == 1 || first.status == Status::Absent);
            if arrives || (everyone && first.enters <= round) {
                self.owe_initiative(slot);
            }
        }
        for fighter in self.state.fighters.iter_mut() {
            if fighter.status == Status::Absent && fighter.enters == round {
                fighter.status = Status::Waiting;
            }
        }
        self.update_decision();
    }

    /// Everyone will roll as the next round begins.
    pub(super) fn call_new_initiative(&mut self, sink: &mut impl EventSink) {
        self.state.flow.roll_anew = true;
        sink.record(Event::InitiativeCalled, self);
    }

    /// `Reroll` at a fighter's `Start`. The order is settled again afterwards.
    pub(super) fn reroll_initiative(&mut self, who: FighterId) {
        if self.rolls_initiative(who) {
            self.push(Step::Enter);
            self.owe_initiative(self.fighter(who).slot);
        }
    }

    /// Nobody does in an ambush, nor does a helper or one whose number is in the file.
    pub(super) fn rolls_initiative(&self, who: FighterId) -> bool {
        let Fighter { bond, slot, .. } = self.fighter(who);
        !self.state.flow.ambush && bond.is_none() && self.fixed_initiative(*slot).is_none()
    }

    pub(super) fn owe_initiative(&mut self, slot: SlotId) {
        if !self.state.flow.ambush {
            self.state.slots[slot].owes_initiative = true;
            self.push(Step::Initiative(slot));
        }
    }

    /// The number that the file gives a slot in place of a roll.
    fn fixed_initiative(&self, slot: SlotId) -> Option<i32> {
        self.member(self.state.slots[slot].first())?.initiative
    }

    pub(super) fn ask_initiative(
        &mut self,
        slot: SlotId,
        sink: &mut impl EventSink,
    ) -> Option<Prompt> {
        let roller = self.leader(slot).filter(|_| self.state.slots[slot].owes_initiative);
        match (roller, self.fixed_initiative(slot)) {
            (Some(who), None) => return Some(Prompt::Roll(who, Purpose::Initiative)),
            (Some(_), Some(number)) => self.roll_initiative(slot, Answer::Total(number), sink),
            (None, _) => {
                self.drop_step();
                self.state.slots[slot].owes_initiative = false;
            }
        }
        None
    }

    /// Those whose initiative rolls are owed now, in the order of asking.
    pub fn owing_initiative(&self) -> impl Iterator<Item = FighterId> {
        let asked = self.state.stack.iter().rev().map_while(|step| match step {
            Step::Initiative(slot) => Some(*slot),
            _ => None,
        });
        asked
            .filter(|slot| self.state.slots[*slot].owes_initiative)
            .filter(|slot| self.fixed_initiative(*slot).is_none())
            .filter_map(|slot| self.leader(slot))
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
        slot.initiative = Some(roll.total());
        slot.owes_initiative = false;
        slot.unsettled = true;
        sink.record(Event::InitiativeRolled { who, roll }, self);
    }

    pub(super) fn enter_newcomers(&mut self, sink: &mut impl EventSink) {
        let round = self.round();
        for who in self.state.fighters.ids() {
            if self.fighter(who).status == Status::Waiting && self.fighter(who).enters <= round {
                self.state.fighters[who].status = Status::Standing;
                sink.record(Event::Entered(who), self);
                self.spread_effects_to(who, sink);
            }
        }
        self.update_decision();
        for id in self.state.slots.ids() {
            let slot = &mut self.state.slots[id];
            let has_entered = self.state.fighters[slot.first()].enters <= round;
            if slot.progress == SlotProgress::Outside && has_entered {
                slot.progress = SlotProgress::Due;
                self.state.order.push(id);
            }
        }
        if !self.state.flow.ambush {
            self.passed = Cached(0);
            self.push(Step::Ties);
            if self.encounter.rules.ties == Ties::Replace {
                self.replace_tied_numbers();
            }
        } else if round == 1 {
            let mut order = take(&mut self.state.order);
            let member = |slot: &SlotId| self.member(self.state.slots[*slot].first());
            order.sort_by_key(|slot| member(slot).is_some_and(|member| member.unaware));
            self.state.order = order;
        }
    }

    /// The newcomers' `Start` triggers fire, in order of creation.
    pub(super) fn open_round(&mut self) {
        let is_new = |who: &FighterId| self.fighter(*who).enters == self.round();
        let newcomers = self.state.fighters.ids().filter(is_new);
        // One newcomer's trigger may grant the next one a `Start` of its own.
        let from_first = newcomers.skip_while(|who| !self.may_be_heard(Moment::Start, *who));
        let steps: Vec<_> = from_first.map(|who| Step::LineUp(who, Moment::Start)).collect();
        self.state.stack.extend(steps.into_iter().rev());
    }

    /// For a moment of the round, which is each fighter's in order of creation.
    pub(super) fn line_up_everyone(&mut self, moment: Moment) {
        if !self.features.moments[moment] {
            return;
        }
        for who in self.state.fighters.ids().rev() {
            if self.fighter(who).is_present() && self.may_be_heard(moment, who) {
                self.push(Step::LineUp(who, moment));
            }
        }
    }

    /// The outcome `Initiative`. The whole slot moves, and in a fight without initiative nothing does.
    pub(super) fn shift_initiative(&mut self, who: FighterId, by: i32, sink: &mut impl EventSink) {
        let slot = &mut self.state.slots[self.state.fighters[who].slot];
        let Some(before) = slot.initiative.filter(|_| by != 0) else { return };
        let after = before.saturating_add(by);
        slot.initiative = Some(after);
        slot.leave_tie();
        self.sort_order();
        self.passed = Cached(0);
        sink.record(Event::InitiativeChanged { who, before, after }, self);
    }
}
