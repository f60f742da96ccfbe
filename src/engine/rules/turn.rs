//! Whose turn it is: Preparation, actions and the end of a turn.

use std::mem::replace;

use crate::engine::{
    Event, EventSink, Fight, FighterId, Prompt, SlotId, SlotProgress, Source, Step, TurnStage,
    WhichTurn,
};
use crate::model::{Forbid, Kind, Moment, UsableId};

impl Fight {
    /// Whose turn it is, whoever has to answer at the moment.
    pub fn actor(&self) -> Option<FighterId> {
        let slot = &self.state.slots[self.state.flow.current?];
        let preparing = self.state.stack.iter().rev().find_map(|step| match step {
            Step::Prepare(who) | Step::Countdown(who) => Some(*who),
            _ => None,
        });
        match slot.progress {
            SlotProgress::Helper(who) => Some(who),
            _ => preparing.or(slot.actor),
        }
    }

    pub fn is_delayed(&self, slot: SlotId) -> bool {
        self.state.delayed.contains(&slot)
    }

    fn in_turn(&self, slot: SlotId) -> &[FighterId] {
        self.state.slots[slot].in_turn()
    }

    pub(super) fn for_each_in_turn(
        &mut self,
        slot: SlotId,
        mut act: impl FnMut(&mut Self, FighterId),
    ) {
        let mut place = 0;
        while let Some(&who) = self.in_turn(slot).get(place) {
            act(self, who);
            place += 1;
        }
    }

    /// Puts a step on the stack for each of those who have the turn, so that the first's comes first.
    fn push_for_each(&mut self, slot: SlotId, step: impl Fn(FighterId) -> Step) {
        for place in (0..self.in_turn(slot).len()).rev() {
            self.push(step(self.in_turn(slot)[place]));
        }
    }

    /// With nothing left to resolve: goes from turn to turn, until someone is to act or there is
    /// something to resolve or judge.
    pub(super) fn advance_round(&mut self, sink: &mut impl EventSink) -> Option<Prompt> {
        loop {
            match self.state.flow.current {
                None => self.take_next_slot(sink),
                Some(slot) => match self.next_actor(slot) {
                    None => self.end_turn(slot, sink),
                    Some(who) => {
                        self.state.slots[slot].actor = Some(who);
                        self.state.flow.idle_rounds = 0;
                        self.steps.0 = 0;
                        return Some(Prompt::Turn(who));
                    }
                },
            }
            if self.is_held_up() {
                return None;
            }
        }
    }

    /// Whether the round has to wait, for a step to be resolved or for the end to be judged.
    fn is_held_up(&self) -> bool {
        !self.state.stack.is_empty() || self.is_decided()
    }

    /// Members act in order, unless the GM has picked one.
    fn next_actor(&mut self, slot: SlotId) -> Option<FighterId> {
        let slot = &self.state.slots[slot];
        if let Some(actor) = slot.actor {
            if self.may_still_act(actor) {
                return Some(actor);
            }
            // An extra action comes at once or not at all.
            let stage = &mut self.state.fighters[actor].stage;
            if *stage == TurnStage::Acted {
                *stage = TurnStage::Idle;
            }
        }
        slot.in_turn().iter().copied().find(|who| self.may_still_act(*who))
    }

    fn may_still_act(&self, who: FighterId) -> bool {
        let fighter = self.fighter(who);
        let has_action = match fighter.stage {
            TurnStage::Idle => false,
            TurnStage::Preparing | TurnStage::Acting => true,
            TurnStage::Acted => {
                fighter.actions_taken
                    <= self.extra_actions(who).saturating_add(fighter.more_actions)
                    && !self.is_forbidden(who, Forbid::Action)
            }
        };
        has_action && fighter.stands() && !self.is_idle_hazard(who)
    }

    /// A hazard with nothing to choose from only fires its triggers.
    fn is_idle_hazard(&self, who: FighterId) -> bool {
        let can_be_used = |&(item, count): &(UsableId, u32)| {
            let item = &self.encounter.usables[item];
            count > 0 && item.kind != Kind::Resource && !item.is_passive()
        };
        self.is_hazard(who)
            && !self.sheet(who).has_abilities
            && self.weapons(who).next().is_none()
            && !self.fighter(who).items.iter().any(can_be_used)
    }

    /// The next slot is the first in the order that has not had its turn in this round.
    fn take_next_slot(&mut self, sink: &mut impl EventSink) {
        let state = &mut self.state;
        let is_due = |slot: &SlotId| state.slots[*slot].progress == SlotProgress::Due;
        if let Some(skipped) = state.order[*self.passed..].iter().position(is_due) {
            let slot = state.order[*self.passed + skipped];
            self.passed.0 += skipped + 1;
            state.slots[slot].progress = SlotProgress::Members;
            state.flow.current = Some(slot);
            self.begin_turn(slot, sink);
        } else if !state.delayed.is_empty() {
            state.flow.current = Some(state.delayed.remove(0));
        } else if let Some(who) = state.fighters.iter().position(|it| it.has_extra_turn) {
            self.begin_extra_turn(who.into(), sink);
        } else if !state.flow.is_round_over {
            // A side may win by having lasted this long, before the next round begins.
            state.flow.is_round_over = true;
            self.update_decision();
            if self.round() > 0 {
                self.line_up_everyone(Moment::RoundEnd);
            }
        } else {
            self.begin_round(sink);
        }
    }

    /// The outcome `LoseAction`.
    pub(super) fn lose_action(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let fighter = &mut self.state.fighters[who];
        fighter.lost_action = Some(match fighter.stage {
            TurnStage::Preparing | TurnStage::Acting => WhichTurn::This,
            TurnStage::Idle | TurnStage::Acted => WhichTurn::Next,
        });
        self.update_sheet(who);
        sink.record(Event::ActionOwed(who), self);
    }

    /// As a turn begins: if an action is owed, this turn's is the one.
    #[inline]
    fn call_in_lost_action(&mut self, who: FighterId) {
        if let Some(turn) = &mut self.state.fighters[who].lost_action {
            *turn = WhichTurn::This;
            self.update_sheet(who);
        }
    }

    /// Each fighter gets at most one in a round, or two could give them to each other for ever.
    pub(super) fn grant_extra_turn(&mut self, who: FighterId) {
        let round = self.round();
        let fighter = &mut self.state.fighters[who];
        fighter.has_extra_turn |= replace(&mut fighter.extra_turn_round, round) != round;
    }

    /// A potion and an action. Nothing runs or counts down, so every duration stays as listed.
    #[cold]
    fn begin_extra_turn(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let fighter = &mut self.state.fighters[who];
        let slot = &mut self.state.slots[fighter.slot];
        fighter.has_extra_turn = false;
        if !fighter.stands() || slot.progress != SlotProgress::Done {
            return;
        }
        fighter.stage = TurnStage::Preparing;
        slot.is_in_extra_turn = true;
        slot.progress = fighter.bond.map_or(SlotProgress::Members, |_| SlotProgress::Helper(who));
        self.state.flow.current = Some(fighter.slot);
        self.call_in_lost_action(who);
        self.begin_exchange();
        sink.record(Event::ExtraTurn(who), self);
    }

    /// Whoever is raised in its own Preparation, by something that it had left ready, has its turn.
    pub(super) fn rejoin_turn(&mut self, who: FighterId) {
        let Some(Step::Land(landing)) = self.state.stack.last() else { return };
        let was_ready = landing.is_delayed
            || matches!(landing.blow.source, Source::Cast(it) if self.usable(it).when_down);
        let is_preparing = |step: &Step| matches!(step, Step::Prepare(_) | Step::Countdown(_));
        if was_ready
            && self.state.stack.iter().any(is_preparing)
            && self.actor() == Some(who)
            && self.fighter(who).stands()
        {
            self.state.fighters[who].stage = TurnStage::Preparing;
        }
    }

    /// One Preparation, member by member. The clocks of the fallen and the gone run too.
    #[inline]
    fn begin_turn(&mut self, slot: SlotId, sink: &mut impl EventSink) {
        let mut has_preparations = false;
        self.for_each_in_turn(slot, |fight, who| {
            fight.call_in_lost_action(who);
            has_preparations |= fight.may_be_heard(Moment::Turn, who);
            let fighter = &mut fight.state.fighters[who];
            has_preparations |= fighter.sheet.has_each_turn || !fighter.delayed.is_empty();
            fighter.effects.iter_mut().for_each(|active| active.age = active.age.saturating_add(1));
            fighter.delayed.iter_mut().for_each(|it| it.turns = it.turns.saturating_sub(1));
            if fighter.stands() {
                fighter.stage = TurnStage::Preparing;
                fighter.past.hp_at_turn = Some(fighter.hp);
                sink.record(Event::TurnBegan(who), fight);
            }
        });
        if has_preparations {
            return self.push_for_each(slot, Step::Prepare);
        }
        for &who in self.state.slots[slot].in_turn() {
            self.state.fighters[who].count_down(self.state.flow.round);
        }
    }

    /// What was delayed until now comes first. Then effects run in the order in which they were
    /// placed; then `Turn` triggers, then the countdown.
    pub(super) fn prepare(&mut self, who: FighterId, sink: &mut impl EventSink) {
        self.begin_exchange();
        if self.run_delayed(who, sink) {
            return;
        }
        self.push(Step::Countdown(who));
        let effects = self.fighter(who).effects.len();
        // One of the effects may yet grant such a trigger.
        if effects > 0 || self.may_be_heard(Moment::Turn, who) {
            self.push(Step::LineUp(who, Moment::Turn));
        }
        for place in (0..effects).rev() {
            let active = self.fighter(who).effects[place];
            self.run_each_turn(who, active.effect, active.placed_by);
        }
    }

    fn end_turn(&mut self, slot: SlotId, sink: &mut impl EventSink) {
        let mut has_triggers = false;
        let mut has_expiries = false;
        self.for_each_in_turn(slot, |fight, who| {
            has_triggers |= fight.may_be_heard(Moment::TurnEnd, who);
            let fighter = &mut fight.state.fighters[who];
            fighter.stage = TurnStage::Idle;
            fighter.actions_taken = 0;
            fighter.extra_potions_drunk = 0;
            fighter.more_actions = 0;
            has_expiries |= fighter.has_expiries();
            if fighter.lost_action.take_if(|turn| *turn == WhichTurn::This).is_some() {
                fight.update_sheet(who);
            }
        });
        if self.state.slots[slot].is_in_extra_turn || (!has_triggers && !has_expiries) {
            return self.hand_over(slot, sink);
        }
        self.push(Step::HandOver(slot));
        self.push(Step::Expire(slot));
        if has_triggers {
            self.push_for_each(slot, |who| Step::LineUp(who, Moment::TurnEnd));
        }
    }

    #[inline]
    pub(super) fn hand_over(&mut self, id: SlotId, sink: &mut impl EventSink) {
        for &who in self.state.slots[id].in_turn() {
            self.state.fighters[who].past.finish_turn();
        }
        let helper = match self.state.slots[id].progress {
            SlotProgress::Helper(done) => self.helper_after(done),
            _ => self.first_helper_of(&self.state.slots[id].members),
        };
        let slot = &mut self.state.slots[id];
        let helper = helper.filter(|_| !slot.is_in_extra_turn);
        slot.is_in_extra_turn = false;
        slot.actor = None;
        slot.progress = helper.map_or(SlotProgress::Done, SlotProgress::Helper);
        match helper {
            Some(_) => self.begin_turn(id, sink),
            None => self.state.flow.current = None,
        }
    }
}
