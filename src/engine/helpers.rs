//! Pets, mercenaries and summons: they follow their owner, each followed by its own.

use super::fighter::Bond;
use super::roster::Arrival;
use super::{Departure, Event, EventSink, Fight, FighterId, Status};
use crate::model::{CreatureId, HelperKind, MAX_FIGHTERS};

impl Fight {
    /// The first helper of the first of these owners to have one.
    #[inline(never)]
    pub(super) fn first_helper_of(
        &self,
        owners: impl Iterator<Item = FighterId>,
    ) -> Option<FighterId> {
        owners
            .filter(|owner| self.fighter(*owner).has_helpers)
            .find_map(|owner| self.next_helper(owner, owner))
    }

    /// The helper whose turn follows this one's, within the slot.
    pub(super) fn helper_after(&self, helper: FighterId) -> Option<FighterId> {
        if let Some(own) = self.first_helper_of(std::iter::once(helper)) {
            return Some(own);
        }
        let mut done = helper;
        while let Some(owner) = self.fighter(done).owner() {
            if let Some(sibling) = self.next_helper(owner, done) {
                return Some(sibling);
            }
            done = owner;
        }
        let members = self.state.slots[self.fighter(done).slot].members();
        self.first_helper_of(members.filter(|member| *member > done))
    }

    /// A helper is always created after its owner, so ids give the order of arrival.
    fn next_helper(&self, owner: FighterId, after: FighterId) -> Option<FighterId> {
        self.state.fighters.ids().skip(usize::from(after) + 1).find(|&who| {
            self.fighter(who).owner() == Some(owner) && self.fighter(who).enters <= self.round()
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
        self.wind_clock(who, actions.unwrap_or(0));
        self.number_namesakes(who.into());
        sink.record(Event::Summoned { who, owner }, self);
    }

    /// Summons leave when their owner is down or gone, and so do theirs.
    pub(super) fn dismiss_orphans(&mut self, owner: FighterId, sink: &mut impl EventSink) {
        for who in self.state.fighters.ids().skip(usize::from(owner) + 1) {
            let fighter = self.fighter(who);
            let is_orphan = fighter.owner().is_some_and(|owner| !self.fighter(owner).is_in_fight());
            if is_orphan && fighter.is_summon() && fighter.is_present() {
                self.go(who, Status::Left);
                sink.record(Event::Left { who, why: Departure::OwnerGone }, self);
            }
        }
    }
}
