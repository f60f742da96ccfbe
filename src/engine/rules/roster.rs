//! Making fighters, and giving each a name of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::engine::{
    Answer, Bond, Cached, Event, EventSink, Fight, FightState, Fighter, FighterId, Name, NameBase,
    Placement, Scope, Slot, SlotId, Status, Step, StoredFight, TurnStage,
};
use crate::model::{CreatureId, Encounter, Formula, Member, NameId, SideId, StartingEffect};

/// What the fighters who arrive together have in common.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub member: Option<u32>,
    pub side: SideId,
    pub status: Status,
    pub enters: u32,
    pub hidden: bool,
    pub is_turncoat: bool,
}

impl Arrival {
    /// In plain sight, and not from the encounter's own list.
    pub fn new(side: SideId, status: Status, enters: u32) -> Self {
        Self { member: None, side, status, enters, hidden: false, is_turncoat: false }
    }

    /// Whoever is brought in by a fighter keeps that fighter's secrets.
    pub fn brought_by(self, sponsor: &Fighter) -> Self {
        Self { hidden: sponsor.hidden, is_turncoat: sponsor.is_turncoat, ..self }
    }
}

impl Fight {
    /// Lines everyone up. Nothing happens until [`begin`](Self::begin), and until then hit points
    /// that are dice stand at their average.
    pub fn new(encounter: Encounter) -> Self {
        let encounter = Arc::new(encounter);
        let state = FightState::default();
        let mut fight = Self::from(StoredFight { encounter: Arc::clone(&encounter), state });
        for (index, member) in encounter.members.iter().enumerate() {
            let arrival = Arrival {
                member: Some(index as u32),
                side: member.side,
                status: if member.enters > 1 { Status::Absent } else { Status::Standing },
                enters: member.enters,
                hidden: member.hidden,
                is_turncoat: false,
            };
            fight.add_member(member, None, None, arrival);
        }
        fight.state.flow.ambush =
            encounter.members.iter().any(|member| member.unaware && member.enters <= 1);
        fight.finish_arrivals(0);
        fight
    }

    /// Sets the hit points with which a fighter begins.
    pub fn start_with(&mut self, who: FighterId, hp: u32) {
        let fighter = &mut self.state.fighters[who];
        fighter.hp = hp.min(fighter.max_hp);
        match fighter.status {
            Status::Standing | Status::Waiting if hp == 0 => {
                self.set_status(who, Status::Down, &mut Vec::<Event>::new());
            }
            Status::Down if hp > 0 => {
                self.set_status(who, Status::Standing, &mut Vec::<Event>::new());
            }
            // A wave has to arrive on its feet.
            Status::Absent => fighter.hp = fighter.hp.max(1),
            _ => {}
        }
        for step in &mut self.state.stack {
            if let Step::HitPoints { who: own, keeps_hp, .. } = step {
                *keeps_hp |= *own == who;
            }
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

    /// The line of the file's roster that brought this fighter, if one did.
    pub fn member(&self, who: FighterId) -> Option<&Member> {
        self.fighter(who).member.map(|member| &self.encounter.members[member as usize])
    }

    /// A name without its number.
    pub fn base_name(&self, base: NameBase) -> &str {
        match base {
            NameBase::Creature(creature) => &self.encounter.creatures[creature].name,
            NameBase::Given(name) => &self.encounter.names[name],
        }
    }

    /// A name with its number.
    pub fn spell(&self, name: Name) -> String {
        let base = self.base_name(name.base);
        name.number.map_or_else(|| base.to_owned(), |number| format!("{base} {number}"))
    }

    /// The [key](crate::names::key) of a name with its number: equal for two names that cannot be told apart.
    pub fn name_key(&self, name: Name) -> String {
        numbered(self.base_key(name.base), name.number)
    }

    /// Adds a member's fighters, in slots of their own or in `group`; then their helpers.
    /// `hp_dice` stand in for the creature's hit points.
    pub(super) fn add_member(
        &mut self,
        member: &Member,
        hp_dice: Option<&Formula>,
        group: Option<SlotId>,
        arrival: Arrival,
    ) {
        let first = self.state.fighters.len();
        let mut slot = group;
        for _ in 0..member.count {
            let own = slot.unwrap_or_else(|| self.state.slots.add(Slot::empty()));
            slot = member.together.then_some(own);
            let who = self.add_fighter(member.creature, member.name, own, arrival);
            self.state.slots[own].members.push(who);
            if let Some(hp) = member.hp {
                let fighter = &mut self.state.fighters[who];
                fighter.hp = hp;
                fighter.max_hp = fighter.max_hp.max(hp);
            }
            let formula = hp_dice.unwrap_or(&self.creature(who).hp).clone();
            self.owe_hit_points(who, formula, member.hp.is_some());
            self.start_under(who, &member.effects);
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
        self.note_dependence(who);
        self.owe_hit_points(who, self.creature(who).hp.clone(), false);
        who
    }

    fn add_fighter(
        &mut self,
        creature: CreatureId,
        name: Option<NameId>,
        slot: SlotId,
        arrival: Arrival,
    ) -> FighterId {
        let who = self.add_bare_fighter(creature, name, slot, arrival);
        self.state.fighters[who].items = self.creature(who).items.clone();
        self.update_sheet(who);
        self.start_under(who, &self.creature(who).effects.clone());
        who
    }

    /// With no items or effects, and no sheet yet.
    pub(super) fn add_bare_fighter(
        &mut self,
        creature: CreatureId,
        name: Option<NameId>,
        slot: SlotId,
        arrival: Arrival,
    ) -> FighterId {
        let hp = self.encounter.creatures[creature].typical_hp();
        self.state.fighters.add(Fighter {
            name: Name {
                base: name.map_or(NameBase::Creature(creature), NameBase::Given),
                number: None,
            },
            creature,
            member: arrival.member,
            side: arrival.side,
            slot,
            status: arrival.status,
            hp,
            max_hp: hp,
            added_hp: 0,
            enters: arrival.enters,
            clock: 0,
            stage: TurnStage::Idle,
            actions_taken: 0,
            extra_potions_drunk: 0,
            more_actions: 0,
            lost_action: None,
            has_extra_turn: false,
            extra_turn_round: 0,
            hidden: arrival.hidden,
            bond: None,
            hero: None,
            was_player: false,
            is_turncoat: arrival.is_turncoat,
            first_name: None,
            effects: Vec::new(),
            items: Vec::new(),
            spent: Vec::new(),
            issued: None,
            kept: Vec::new(),
            windup: None,
            delayed: Vec::new(),
            past: Default::default(),
            sheet: Cached::default(),
            dependants: Cached::default(),
        })
    }

    pub(super) fn start_under(&mut self, who: FighterId, effects: &[StartingEffect]) {
        for &StartingEffect { effect, actions } in effects {
            let placement = Placement::on(who, effect, actions);
            self.add_effect(placement, !self.outlasts(placement));
        }
    }

    /// Hit points that are dice are rolled before anything else goes on.
    fn owe_hit_points(&mut self, who: FighterId, formula: Formula, keeps_hp: bool) {
        if formula.is_rolled() {
            self.push(Step::HitPoints { who, formula: Box::new(formula), keeps_hp });
        }
    }

    pub(super) fn roll_hit_points(
        &mut self,
        who: FighterId,
        formula: &Formula,
        keeps_hp: bool,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        let amount = self.amount(formula, || Scope::of(who), Some(answer), 0, 100);
        let rolled = amount.map_or(1, |amount| amount.value().max(1));
        let fighter = &mut self.state.fighters[who];
        if !keeps_hp {
            fighter.hp = rolled;
        }
        fighter.max_hp = rolled.max(fighter.hp);
        sink.record(Event::HitPointsRolled { who, max_hp: fighter.max_hp }, self);
    }

    /// To be called when fighters have been added, with the index of the first.
    pub(super) fn finish_arrivals(&mut self, first_new: usize) {
        // Their hit points were owed in order of creation, and the stack would ask from the last.
        let is_theirs = |step: &&Step| matches!(step, Step::HitPoints { who, .. } if usize::from(*who) >= first_new);
        let stack = &mut self.state.stack;
        let others = stack.len() - stack.iter().rev().take_while(is_theirs).count();
        stack[others..].reverse();
        self.number_namesakes(first_new);
        self.update_decision();
    }

    /// Numbers those from `first_new` on whose name is shared. Nobody else is renumbered.
    fn number_namesakes(&mut self, first_new: usize) {
        for (who, number) in self.numbers_for(first_new) {
            self.state.fighters[who].name.number = Some(number);
        }
    }

    fn numbers_for(&self, first_new: usize) -> Vec<(FighterId, u32)> {
        let named =
            self.state.fighters.entries().map(|(who, it)| (who, self.base_key(it.name.base)));
        let old = named.clone().take(first_new);
        let new = named.clone().skip(first_new);

        // Two different names can be spelt alike only if one ends in a digit: "Guard 2", and the
        // second "Guard". Otherwise nothing has to be spelt out, which a summon would do each time.
        let may_clash =
            named.clone().any(|(_, key)| key.ends_with(|last: char| last.is_ascii_digit()));
        let mut taken = BTreeSet::new();
        let mut claim = |key: &str, number| !may_clash || taken.insert(numbered(key, number));

        let mut namesakes: BTreeMap<&str, NameUse> = BTreeMap::new();
        for (_, key) in new.clone() {
            namesakes.entry(key).or_default().count += 1;
        }
        for (who, key) in old {
            let number = self.fighter(who).name.number;
            claim(key, number);
            if let Some(namesakes) = namesakes.get_mut(key) {
                namesakes.count += 1;
                namesakes.highest = number.unwrap_or(1).max(namesakes.highest);
            }
        }
        let shared: Vec<_> =
            new.filter(|(_, key)| namesakes[key].count > 1 || !claim(key, None)).collect();
        let next_free = |(who, key)| {
            let number = &mut namesakes.entry(key).or_default().highest;
            *number += 1;
            while !claim(key, Some(*number)) {
                *number += 1;
            }
            (who, *number)
        };
        shared.into_iter().map(next_free).collect()
    }
}

/// How many fighters have one name.
#[derive(Default)]
struct NameUse {
    count: u32,
    /// The highest number among them.
    highest: u32,
}

fn numbered(key: &str, number: Option<u32>) -> String {
    number.map_or_else(|| key.to_owned(), |number| format!("{key}{number}"))
}
