//! Pets, mercenaries and summons: they follow their owner, each followed by its own.

use std::collections::HashSet;

use super::roster::Arrival;
use crate::engine::{Bond, Departure, Event, EventSink, Fight, FighterId, Status};
use crate::model::{CreatureId, HelperKind, MAX_FIGHTERS};

impl Fight {
    /// The first helper of the first of these owners to have one.
    pub(super) fn first_helper_of(&self, owners: &[FighterId]) -> Option<FighterId> {
        let helpers = self.helpers_after(*owners.first()?);
        helpers.filter(|(owner, _)| owners.binary_search(owner).is_ok()).min().map(|(_, who)| who)
    }

    /// The helper whose turn follows this one's, within the slot.
    pub(super) fn helper_after(&self, helper: FighterId) -> Option<FighterId> {
        if let Some(own) = self.first_helper_of(&[helper]) {
            return Some(own);
        }
        let mut done = helper;
        while let Some(owner) = self.fighter(done).owner() {
            if let Some((_, sibling)) = self.helpers_after(done).find(|(other, _)| *other == owner)
            {
                return Some(sibling);
            }
            done = owner;
        }
        let members = &self.state.slots[self.fighter(done).slot].members;
        self.first_helper_of(&members[members.partition_point(|member| *member <= done)..])
    }

    /// Each helper that was created after this fighter and has entered, after its owner. A helper
    /// is always created after its owner, so ids give the order of arrival.
    fn helpers_after(&self, who: FighterId) -> impl Iterator<Item = (FighterId, FighterId)> {
        let later = self.state.fighters.entries().skip(usize::from(who) + 1);
        later.filter_map(|(who, fighter)| {
            Some((fighter.owner().filter(|_| fighter.enters <= self.round())?, who))
        })
    }

    pub(super) fn summon(
        &mut self,
        owner: FighterId,
        creature: CreatureId,
        actions: Option<u32>,
        sink: &mut impl EventSink,
    ) {
        if self.state.fighters.len() >= MAX_FIGHTERS {
            return sink.record(Event::NoRoom, self);
        }
        let arrival = Arrival {
            member: None,
            side: self.fighter(owner).side,
            status: Status::Waiting,
            enters: self.round() + 1,
            hidden: self.fighter(owner).hidden,
        };
        let bond = Bond { owner, kind: HelperKind::Summon, ends: actions };
        let who = self.add_helper(creature, None, bond, arrival);
        self.finish_arrivals(who.into());
        sink.record(Event::Summoned { who, owner }, self);
    }

    /// Summons leave when their owner goes down or leaves, and so do theirs.
    pub(super) fn dismiss_summons(&mut self, owner: FighterId, sink: &mut impl EventSink) {
        let mut gone = HashSet::new();
        for who in self.state.fighters.ids().skip(usize::from(owner) + 1) {
            let fighter = self.fighter(who);
            let is_orphan = |own: FighterId| own == owner || gone.contains(&own);
            if fighter.is_summon() && fighter.is_present() && fighter.owner().is_some_and(is_orphan)
            {
                gone.insert(who);
                self.state.fighters[who].status = Status::Left;
                sink.record(Event::Left { who, why: Departure::OwnerGone }, self);
                self.drop_out(who, sink);
            }
        }
    }
}
