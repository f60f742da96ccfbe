//! Making fighters and giving each a name of its own.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::durations::Placement;
use super::fighter::Bond;
use super::{Event, Fight, Fighter, FighterId, Name, NameBase, Slot, SlotId, Status, TurnStage};
use crate::model::{CreatureId, Encounter, Member, NameId, SideId, StartingEffect};
use crate::names::Fingerprint;

/// What the fighters who arrive together have in common.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub member: Option<u32>,
    pub side: SideId,
    pub status: Status,
    pub enters: u32,
    pub hidden: bool,
}

impl Fight {
    /// Lines everyone up. Nothing happens until [`begin`](Self::begin).
    pub fn new(encounter: Encounter) -> Self {
        let encounter = Arc::new(encounter);
        let (state, odds) = Default::default();
        let mut fight = Self { encounter: Arc::clone(&encounter), state, odds };
        for (index, member) in encounter.members.iter().enumerate() {
            let status = if member.enters > 1 { Status::Absent } else { Status::Standing };
            let arrival = Arrival {
                member: Some(index as u32),
                side: member.side,
                status,
                enters: member.enters,
                hidden: member.hidden,
            };
            fight.add_member(member, arrival);
        }
        fight.number_namesakes(0);
        fight.state.flow.ambush =
            encounter.members.iter().any(|member| member.unaware && member.enters <= 1);
        fight.count_sides();
        fight
    }

    /// Sets the hit points with which a fighter begins.
    pub fn start_with(&mut self, who: FighterId, hp: u32) {
        let fighter = &mut self.state.fighters[who];
        fighter.hp = hp.min(fighter.max_hp);
        match fighter.status {
            Status::Standing if hp == 0 => {
                self.set_status(who, Status::Down, &mut Vec::<Event>::new());
            }
            Status::Down if hp > 0 => {
                self.set_status(who, Status::Standing, &mut Vec::<Event>::new());
            }
            // A wave has to arrive on its feet.
            Status::Absent => fighter.hp = fighter.hp.max(1),
            _ => {}
        }
    }

    /// The first fighter of each wave that has yet to come, the soonest first.
    pub fn absent_waves(&self) -> Vec<FighterId> {
        let is_absent = |who: &FighterId| self.fighter(*who).status == Status::Absent;
        let mut waves: Vec<_> = self.state.fighters.ids().filter(is_absent).collect();
        waves.dedup_by_key(|who| self.fighter(*who).member);
        waves.sort_by_key(|who| self.fighter(*who).enters);
        waves
    }

    /// A name without its number.
    pub fn base_name(&self, base: NameBase) -> &str {
        match base {
            NameBase::Creature(creature) => &self.encounter.creatures[creature].name,
            NameBase::Given(name) => &self.encounter.names[name],
        }
    }

    pub(super) fn unnumbered(&self, base: NameBase) -> Name {
        Name { base, print: Fingerprint::of(self.base_name(base)), number: None }
    }

    /// Adds a member's fighters, then their helpers.
    pub(super) fn add_member(&mut self, member: &Member, arrival: Arrival) {
        let first = self.state.fighters.len();
        let slot_size = if member.together { member.count } else { 1 };
        for place in 0..member.count {
            if place % slot_size == 0 {
                let first = FighterId::from(self.state.fighters.len());
                self.state.slots.push(Slot::new(first, slot_size as u16));
            }
            let slot = SlotId::from(self.state.slots.len() - 1);
            let who = self.add_fighter(member.creature, member.name, slot, arrival);
            if let Some(hp) = member.hp {
                let fighter = &mut self.state.fighters[who];
                (fighter.hp, fighter.max_hp) = (hp, fighter.max_hp.max(hp));
            }
            for &placed in &member.effects {
                self.start_under(who, placed);
            }
        }
        let encounter = Arc::clone(&self.encounter);
        for owner in (first..self.state.fighters.len()).map(FighterId::from) {
            for helper in &encounter.creatures[member.creature].helpers {
                let bond = Bond { owner, kind: helper.kind, ends: None };
                self.add_helper(helper.creature, helper.name, bond, arrival);
            }
        }
    }

    pub(super) fn add_helper(
        &mut self,
        creature: CreatureId,
        name: Option<NameId>,
        bond: Bond,
        arrival: Arrival,
    ) -> FighterId {
        let who = self.add_fighter(creature, name, self.fighter(bond.owner).slot, arrival);
        self.state.fighters[who].bond = Some(bond);
        self.state.fighters[bond.owner].has_helpers = true;
        who
    }

    fn add_fighter(
        &mut self,
        creature: CreatureId,
        name: Option<NameId>,
        slot: SlotId,
        arrival: Arrival,
    ) -> FighterId {
        let kind = &self.encounter.creatures[creature];
        let fighter = Fighter {
            name: self.unnumbered(name.map_or(NameBase::Creature(creature), NameBase::Given)),
            creature,
            member: arrival.member,
            side: arrival.side,
            slot,
            status: arrival.status,
            hp: kind.typical_hp(),
            max_hp: kind.typical_hp(),
            enters: arrival.enters,
            clock: 0,
            clock_runs_to: 0,
            stage: TurnStage::Idle,
            hidden: arrival.hidden,
            bond: None,
            has_helpers: false,
            effects: Vec::new(),
            items: kind.items.clone(),
            spent: Vec::new(),
            sheet: Default::default(),
        };
        let who = self.state.fighters.add(fighter);
        self.update_sheet(who);
        for place in 0..self.creature(who).effects.len() {
            self.start_under(who, self.creature(who).effects[place]);
        }
        who
    }

    pub(super) fn start_under(
        &mut self,
        who: FighterId,
        StartingEffect { effect, actions }: StartingEffect,
    ) {
        let placement = Placement { effect, actions, clock: who, placed_by: None };
        if !self.outlasts(who, placement) {
            self.bear(who, placement);
        }
    }

    /// Numbers those from `first_new` on whose name is shared. Nobody else is renumbered.
    pub(super) fn number_namesakes(&mut self, first_new: usize) {
        let (old, new) = self.state.fighters.split_at_mut(first_new);
        let mut taken: HashSet<_> = old.iter().map(|fighter| fighter.name.whole_print()).collect();
        let mut bearers: HashMap<Fingerprint, u32> = HashMap::new();
        let mut highest: HashMap<Fingerprint, u32> = HashMap::new();
        for Fighter { name, .. } in old.iter().chain(new.iter()) {
            *bearers.entry(name.print).or_default() += 1;
        }
        for Fighter { name, .. } in old.iter() {
            let number = highest.entry(name.print).or_default();
            *number = name.number.unwrap_or(1).max(*number);
        }
        let shared: Vec<&mut Name> = new
            .iter_mut()
            .map(|fighter| &mut fighter.name)
            .filter(|name| bearers[&name.print] > 1 || !taken.insert(name.print))
            .collect();
        for name in shared {
            let number = highest.entry(name.print).or_default();
            *number += 1;
            while !taken.insert(name.print.numbered(*number)) {
                *number += 1;
            }
            name.number = Some(*number);
        }
    }
}
