//! Bringing fighters into a fight that has begun.

use crate::dice::MAX_NUMBER;
use crate::engine::rules::roster::Arrival;
use crate::engine::{
    Event, EventSink, Fight, FighterId, Joiners, Named, Newcomers, Refusal, Status, Step, require,
};
use crate::model::{Correction, Creature, CreatureId, Formula, MAX_FIGHTERS, Member, SideId};

impl Fight {
    pub(super) fn check_joiners(&self, joiners: &Joiners) -> Result<(), Refusal> {
        let newcomers = match joiners {
            &Joiners::Wave(who) => {
                let status = self.fighter(who).status;
                return require(status == Status::Absent, Refusal::Unreachable(who, status));
            }
            Joiners::Creatures(newcomers) => newcomers,
        };
        let helpers = match newcomers.creature {
            Named::New(_) => newcomers.hp.as_ref().map(|_| 0).ok_or(Refusal::NeedsHitPoints)?,
            Named::Known(id) => self.encounter.creatures[id].helpers.len(),
        };
        require(newcomers.hp != Some(Formula::ASK), Refusal::NeedsHitPoints)?;
        if let Some(member) = newcomers.group {
            self.check_present(member)?;
            require(self.fighter(member).bond.is_none(), Refusal::NotInOrder(member))?;
        }
        let arriving = (newcomers.count as usize).saturating_mul(helpers + 1);
        require(newcomers.count > 0, Refusal::NeedsTarget)?;
        require(arriving <= MAX_FIGHTERS - self.state.fighters.len(), Refusal::TooManyFighters)
    }

    /// The side that joiners take unless another is named: a wave's or a group's own, the players'
    /// for a hero, and otherwise the first that is not the players'.
    pub fn default_side(&self, joiners: &Joiners) -> SideId {
        let own = match *joiners {
            Joiners::Wave(who) | Joiners::Creatures(Newcomers { group: Some(who), .. }) => {
                Some(self.fighter(who).side)
            }
            Joiners::Creatures(Newcomers { creature: Named::Known(creature), .. }) => {
                self.side_of_hero(creature)
            }
            Joiners::Creatures(_) => None,
        };
        let sides = &self.encounter.sides;
        let enemies = || sides.iter().position(|side| !side.players).unwrap_or(sides.len() - 1);
        own.unwrap_or_else(|| enemies().into())
    }

    /// A hero is a creature that the encounter has on the players' sides, and on no other.
    fn side_of_hero(&self, creature: CreatureId) -> Option<SideId> {
        let members = self.encounter.members.iter().filter(|member| member.creature == creature);
        let mut sides = members.map(|member| member.side);
        let is_hero = sides.clone().all(|side| self.encounter.sides[side].players);
        sides.next().filter(|_| is_hero)
    }

    /// `sponsor` is the fighter who brings the newcomers in, if the GM does not.
    pub(super) fn join(
        &mut self,
        joiners: &Joiners,
        side: Option<SideId>,
        sponsor: Option<FighterId>,
        sink: &mut impl EventSink,
    ) {
        let side = side.unwrap_or_else(|| self.default_side(joiners));
        let is_in_time =
            self.encounter.sides[side].players && self.is_collecting_first_initiative();
        let enters = if is_in_time { 1 } else { self.round() + 1 };
        if is_in_time && !self.state.stack.contains(&Step::Enter) {
            self.push(Step::Enter);
        }
        let arrivals: Vec<FighterId> = match joiners {
            &Joiners::Wave(one) => {
                let member = self.fighter(one).member;
                self.state
                    .fighters
                    .ids()
                    .filter(|who| self.fighter(*who).member == member)
                    .collect()
            }
            Joiners::Creatures(newcomers) => {
                let first = self.state.fighters.len();
                let arrival = Arrival::new(side, Status::Waiting, enters);
                let arrival = sponsor.map_or(arrival, |it| arrival.brought_by(self.fighter(it)));
                self.add_newcomers(newcomers, arrival);
                self.state.fighters.ids().skip(first).collect()
            }
        };
        for &who in &arrivals {
            self.state.fighters[who].side = side;
        }
        self.admit(&arrivals, enters, sink);
        // If they have not reopened a fight that was over, no round will come for them to wait for.
        let was_over = self.state.flow.announced.is_some();
        if was_over && (self.is_declared_over() || self.is_decided()) {
            for who in arrivals {
                let status = &mut self.state.fighters[who].status;
                if *status == Status::Waiting {
                    *status = Status::Standing;
                }
            }
        }
    }

    /// The outcome `Join`.
    pub(in crate::engine::rules) fn reinforce(
        &mut self,
        ally: FighterId,
        creature: CreatureId,
        hp: Option<u32>,
        sink: &mut impl EventSink,
    ) {
        self.state.flow.bred += 1;
        let hp = hp.map(|hp| Formula::from(hp.min(MAX_NUMBER)));
        let creature = Named::Known(creature);
        let joiners =
            Joiners::Creatures(Newcomers { creature, count: 1, hp, damage: None, group: None });
        match self.check_joiners(&joiners) {
            Ok(()) => self.join(&joiners, Some(self.fighter(ally).side), Some(ally), sink),
            Err(_) => sink.record(Event::NoRoom, self),
        }
    }

    fn is_collecting_first_initiative(&self) -> bool {
        let is_collecting = |step: &Step| matches!(step, Step::Enter | Step::Ties | Step::RollOff);
        self.round() == 1 && self.state.stack.iter().any(is_collecting)
    }

    fn add_newcomers(&mut self, newcomers: &Newcomers, arrival: Arrival) {
        let Newcomers { ref creature, count, ref hp, ref damage, group } = *newcomers;
        let id = creature.id_or_else(|name| {
            let mut stranger = Creature::bare(name, 1);
            stranger.hp = hp.clone().unwrap_or(stranger.hp);
            if let Some(damage) = damage {
                stranger.correct(&Correction::Damage(damage.clone()));
            }
            self.encounter_mut().creatures.add(stranger)
        });
        // A number is where a creature's hit points start, and dice give each its own maximum.
        let number = hp.as_ref().filter(|hp| !hp.is_rolled());
        let number = number.map(|hp| hp.value(0, &|_| 0).max(1).unsigned_abs());
        let dice = hp.clone().filter(Formula::is_rolled);
        let member = Member { count, hp: number, ..Member::new(arrival.side, id) };
        let first = self.state.fighters.len();
        self.add_member(&member, dice.as_ref(), group.map(|who| self.fighter(who).slot), arrival);
        self.finish_arrivals(first);
    }

    /// Joiners roll initiative now, and enter with round `enters`.
    pub(in crate::engine::rules) fn admit(
        &mut self,
        arrivals: &[FighterId],
        enters: u32,
        sink: &mut impl EventSink,
    ) {
        for &who in arrivals {
            let fighter = &mut self.state.fighters[who];
            fighter.status = Status::Waiting;
            fighter.enters = enters;
            sink.record(Event::Joined { who, enters }, self);
        }
        // Hit points that are dice are rolled first, so that no question shows a stand-in.
        let is_hit_points = |step: &&Step| matches!(step, Step::HitPoints { .. });
        let owed = self.state.stack.iter().rev().take_while(is_hit_points).count();
        let hit_points = self.state.stack.split_off(self.state.stack.len() - owed);
        for &who in arrivals.iter().rev() {
            let slot = self.fighter(who).slot;
            if self.state.slots[slot].first() == who && !self.is_declared_over() {
                self.owe_initiative(slot);
            }
        }
        self.state.stack.extend(hit_points);
        self.update_decision();
    }
}
