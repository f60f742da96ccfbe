//! Pets, mercenaries and summons: they follow their owner, each followed by its own.

use super::roster::Arrival;
use crate::engine::{Bond, Departure, Event, EventSink, Fight, FighterId, Occasion, Status, Step};
use crate::model::{CreatureId, HelperKind, MAX_FIGHTERS, Moment};

impl Fight {
    /// The first helper of the first of these owners to have one.
    pub(super) fn first_helper_of(&self, owners: &[FighterId]) -> Option<FighterId> {
        let mut owners =
            owners.iter().filter(|owner| self.fighter(**owner).dependants.has_helpers());
        owners.find_map(|&owner| self.next_helper(owner, owner))
    }

    /// The helper whose turn follows this one's, within the slot.
    pub(crate) fn helper_after(&self, helper: FighterId) -> Option<FighterId> {
        if let Some(own) = self.first_helper_of(&[helper]) {
            return Some(own);
        }
        let mut done = helper;
        while let Some(owner) = self.fighter(done).owner() {
            if let Some(sibling) = self.next_helper(owner, done) {
                return Some(sibling);
            }
            done = owner;
        }
        let members = &self.state.slots[self.fighter(done).slot].members;
        self.first_helper_of(&members[members.partition_point(|member| *member <= done)..])
    }

    /// A helper is always created after its owner, so ids give the order of arrival.
    fn next_helper(&self, owner: FighterId, after: FighterId) -> Option<FighterId> {
        self.fighter(owner).dependants.helpers_after(after).find(|&who| {
            // One whom undo has taken away may still be claimed.
            let helper = self.state.fighters.get(usize::from(who));
            helper.is_some_and(|it| it.owner() == Some(owner) && it.enters <= self.round())
        })
    }

    pub(super) fn summon(
        &mut self,
        owner: FighterId,
        creature: CreatureId,
        actions: Option<u32>,
        sink: &mut impl EventSink,
    ) {
        let bond = Bond { owner, kind: HelperKind::Summon, ends: actions };
        self.call_helper(creature, bond, Status::Waiting, sink);
    }

    /// The outcome `Spawn`. `hp` takes the place of the creature's own.
    pub(super) fn spawn(
        &mut self,
        owner: FighterId,
        creature: CreatureId,
        hp: Option<u32>,
        actions: Option<u32>,
        sink: &mut impl EventSink,
    ) {
        self.state.flow.bred += 1;
        let bond = Bond { owner, kind: HelperKind::Spawn, ends: actions };
        let Some(who) = self.call_helper(creature, bond, Status::Standing, sink) else { return };
        if let Some(hp) = hp {
            self.state
                .stack
                .pop_if(|step| matches!(step, Step::HitPoints { who: own, .. } if *own == who));
            let fighter = &mut self.state.fighters[who];
            (fighter.hp, fighter.max_hp) = (hp, hp);
        }
        self.spread_effects_to(who, sink);
        self.set_off_later(Moment::Start, who, |_| Occasion::default());
    }

    /// One who is waiting enters with the next round.
    fn call_helper(
        &mut self,
        creature: CreatureId,
        bond: Bond,
        status: Status,
        sink: &mut impl EventSink,
    ) -> Option<FighterId> {
        if self.state.fighters.len() >= MAX_FIGHTERS {
            sink.record(Event::NoRoom, self);
            return None;
        }
        let owner = self.fighter(bond.owner);
        let enters = self.round() + u32::from(status == Status::Waiting);
        let arrival = Arrival::new(owner.side, status, enters).brought_by(owner);
        let who = self.add_helper(creature, None, bond, arrival);
        self.finish_arrivals(who.into());
        sink.record(Event::Summoned { who, owner: bond.owner }, self);
        Some(who)
    }

    /// Summons leave when their owner goes down or leaves, and so do theirs.
    pub(super) fn dismiss_summons(&mut self, owner: FighterId, sink: &mut impl EventSink) {
        if !self.fighter(owner).dependants.has_helpers() {
            return;
        }
        let mut gone = Vec::new();
        for who in self.state.fighters.ids().skip(usize::from(owner) + 1) {
            let fighter = self.fighter(who);
            let is_orphan = |own: FighterId| own == owner || gone.binary_search(&own).is_ok();
            let is_bound = fighter.bond.is_some_and(|bond| bond.kind == HelperKind::Summon);
            if is_bound && fighter.is_present() && fighter.owner().is_some_and(is_orphan) {
                gone.push(who);
                self.state.fighters[who].status = Status::Left;
                sink.record(Event::Left { who, why: Departure::OwnerGone }, self);
                self.drop_out(who, sink);
            }
        }
    }
}
