//! Being hit: block, dodge and counterattack, or an ability out of turn.

use super::durations::Placement;
use super::refusal::require;
use super::step::{Attack, Hit, Landing, Reply, Step};
use super::{
    Answer, Blow, Defence, Event, EventSink, Fight, FighterId, Input, Prompt, Purpose, Refusal,
    Source, Timing, UsableRef, WeaponId,
};
use crate::model::{Aim, EffectId, ExhaustedBy, Forbid, UsableId};

impl Reply {
    /// Nothing is tried twice, and there is no block after a dodge.
    #[inline(always)]
    fn allows(self, defence: Defence) -> bool {
        !matches!(self, Self::Open { failed: Some(tried) } if tried == defence || tried == Defence::Dodge)
    }
}

impl Defence {
    #[inline(always)]
    fn forbidden_as(self) -> Forbid {
        match self {
            Self::Block => Forbid::Block,
            Self::Dodge => Forbid::Dodge,
        }
    }
}

impl Fight {
    /// The latest hit that is still being answered.
    pub fn open_blow(&self) -> Option<Blow> {
        self.open_hit().map(|hit| hit.blow)
    }

    #[inline]
    fn open_hit(&self) -> Option<Hit> {
        self.state.stack.iter().rev().find_map(|step| match step {
            Step::Hit(hit) => Some(*hit),
            _ => None,
        })
    }

    fn open_hit_mut(&mut self) -> Option<&mut Hit> {
        self.state.stack.iter_mut().rev().find_map(|step| match step {
            Step::Hit(hit) => Some(hit),
            _ => None,
        })
    }

    /// The defence to try next. A block that fails still leaves the dodge, so it goes first.
    pub fn next_defence(&self) -> Option<Input> {
        [Input::Block, Input::Dodge].into_iter().find(|input| self.check(input).is_ok())
    }

    /// Whom the counterattack on offer would strike.
    pub fn counter_target(&self) -> Option<FighterId> {
        let Step::Counter { target, .. } = self.state.stack.last()? else { return None };
        Some(*target)
    }

    #[inline(always)]
    pub(super) fn hit(&mut self, blow: Blow) -> Option<Prompt> {
        let is_open = self.can_be_answered(blow.source);
        let reply = if is_open { Reply::Open { failed: None } } else { Reply::Closed };
        self.pursue(Hit { blow, reply })
    }

    /// Whether a hit from this source gives its target a choice.
    #[inline]
    pub fn can_be_answered(&self, source: Source) -> bool {
        !matches!(source, Source::Counter(_)) || self.encounter.rules.defend_counters
    }

    /// Asks the target for its answer, or its roll. With nothing to choose, the hit lands unasked.
    #[inline(always)]
    pub(super) fn pursue(&mut self, hit: Hit) -> Option<Prompt> {
        let who = hit.blow.target;
        let is_there = self.fighter(who).is_in_fight();
        let prompt = match hit.reply {
            Reply::Rolling(Defence::Block) if is_there => Prompt::Roll(who, Purpose::Block),
            Reply::Rolling(Defence::Dodge) if is_there => Prompt::Roll(who, Purpose::Dodge),
            Reply::Open { .. } if is_there && self.has_answer(hit) => Prompt::React(who),
            _ => return self.conclude(hit.blow),
        };
        self.push(Step::Hit(hit));
        Some(prompt)
    }

    #[inline(always)]
    fn has_answer(&self, hit: Hit) -> bool {
        let who = hit.blow.target;
        let may_try = |defence| hit.reply.allows(defence) && self.can_guard(who, defence);
        may_try(Defence::Dodge)
            || may_try(Defence::Block)
            || (self.sheet(who).has_abilities && self.has_ability_for(who, hit.reply))
    }

    fn has_ability_for(&self, who: FighterId, reply: Reply) -> bool {
        self.abilities_for(who, reply).next().is_some()
    }

    /// The abilities with which the target could answer the open hit.
    pub fn ready_out_of_turn(&self, who: FighterId) -> impl Iterator<Item = UsableId> {
        self.abilities_for(who, self.open_hit().map_or(Reply::Closed, |hit| hit.reply))
    }

    fn abilities_for(&self, who: FighterId, reply: Reply) -> impl Iterator<Item = UsableId> {
        self.creature(who).abilities.iter().copied().filter(move |&ability| {
            let has_target = || {
                self.encounter.usables[ability].aim != Some(Aim::Enemy)
                    || self.state.fighters.ids().any(|foe| self.check_foe(who, foe).is_ok())
            };
            self.check_reply(who, reply, UsableRef::Known(ability)).is_ok() && has_target()
        })
    }

    pub(super) fn check_out_of_turn(&self, usable_ref: UsableRef) -> Result<(), Refusal> {
        let hit = self.open_hit().ok_or(Refusal::WrongPrompt)?;
        self.check_reply(hit.blow.target, hit.reply, usable_ref)
    }

    #[inline]
    fn check_reply(
        &self,
        who: FighterId,
        so_far: Reply,
        usable_ref: UsableRef,
    ) -> Result<(), Refusal> {
        require(self.usable(usable_ref).out_of_turn, Refusal::NotOutOfTurn)?;
        require(so_far == Reply::Open { failed: None }, Refusal::OnlyAsFirstAnswer)?;
        self.check_ready(who, usable_ref)
    }

    pub(super) fn check_defence(&self, defence: Defence) -> Result<(), Refusal> {
        let Hit { blow, reply } = self.open_hit().ok_or(Refusal::WrongPrompt)?;
        require(reply.allows(defence), Refusal::AlreadyTried)?;
        require(self.is_equipped_for(blow.target, defence), Refusal::NoShield)?;
        self.check_permitted(blow.target, defence.forbidden_as())
    }

    /// Whether the fighter could try this defence against a new hit.
    #[inline(always)]
    pub fn can_guard(&self, who: FighterId, defence: Defence) -> bool {
        self.is_equipped_for(who, defence) && !self.is_forbidden(who, defence.forbidden_as())
    }

    #[inline(always)]
    fn is_equipped_for(&self, who: FighterId, defence: Defence) -> bool {
        defence == Defence::Dodge || self.sheet(who).has_shield
    }

    pub(super) fn answer_hit(&mut self, who: FighterId, input: &Input, sink: &mut impl EventSink) {
        let Some(hit) = self.open_hit_mut() else { return };
        hit.reply = match input {
            Input::Block => Reply::Rolling(Defence::Block),
            Input::Dodge => Reply::Rolling(Defence::Dodge),
            _ => Reply::Closed,
        };
        let (usable_ref, targets) = match input {
            Input::Use { usable, targets } => (UsableRef::Known(*usable), targets),
            Input::Improvise { kind, targets } => (self.improvised(who, *kind, targets), targets),
            _ => return,
        };
        self.cast(who, usable_ref, Timing::OutOfTurn, targets, sink);
    }

    pub(super) fn roll_defence(
        &mut self,
        blow: Blow,
        defence: Defence,
        answer: Answer,
        sink: &mut impl EventSink,
    ) -> Option<Prompt> {
        let who = blow.target;
        let check = self.read_check(answer, self.bonus(who, defence.bonus()));
        sink.record(Event::Defended { who, defence, check }, self);
        self.pop();
        match check.power {
            0 => self.push(Step::Hit(Hit { blow, reply: Reply::Open { failed: Some(defence) } })),
            1..100 => return self.conclude(Blow { stopped: check.power as u8, ..blow }),
            _ if defence == Defence::Dodge && self.can_be_countered(blow) => {
                self.push(Step::Counter { who, target: blow.from });
            }
            _ => {}
        }
        None
    }

    /// Stops that many percent of the open hit, which gets no further answer.
    pub(super) fn ward(&mut self, power: u32, sink: &mut impl EventSink) {
        let Some(hit) = self.open_hit_mut() else { return };
        let stopped = hit.blow.stopped.max(power.min(100) as u8);
        (hit.blow.stopped, hit.reply) = (stopped, Reply::Closed);
        let who = hit.blow.target;
        sink.record(Event::Warded { who, stopped }, self);
    }

    /// What was not stopped lands.
    #[inline(always)]
    fn conclude(&mut self, blow: Blow) -> Option<Prompt> {
        if blow.stopped >= 100 {
            return None;
        }
        let is_counter = matches!(blow.source, Source::Counter(_));
        if is_counter && self.encounter.rules.exhausted_by == ExhaustedBy::CounterHit {
            self.push(Step::Exhaust(blow.from));
        }
        if !self.fighter(blow.target).is_in_fight() {
            return None;
        }
        let landing = Landing { blow, next: 0 };
        let owed = self.amount_owed(landing);
        self.push(Step::Land(landing));
        Some(Prompt::Roll(blow.from, owed?))
    }

    fn can_be_countered(&self, blow: Blow) -> bool {
        match blow.source {
            Source::Weapon(_) => true,
            Source::Cast(_) => self.encounter.rules.counter_abilities,
            Source::Counter(_) | Source::Effect(_) => false,
        }
    }

    fn may_counter(&self, who: FighterId, target: FighterId) -> bool {
        self.fighter(who).stands()
            && self.check_foe(who, target).is_ok()
            && !self.is_forbidden(who, Forbid::Counter)
    }

    /// Whether dodging this blow would earn a counterattack.
    pub fn dodge_earns_counter(&self, blow: Blow) -> bool {
        self.can_be_countered(blow) && self.may_counter(blow.target, blow.from)
    }

    pub(super) fn offer_counter(&mut self, who: FighterId, target: FighterId) -> Option<Prompt> {
        self.ask_if(self.may_counter(who, target), Prompt::Counter(who))
    }

    pub(super) fn answer_counter(&mut self, input: &Input) {
        let offer = self.state.stack.pop();
        if let (Some(Step::Counter { who, target }), Input::Counter(weapon)) = (offer, input) {
            let weapon = weapon.unwrap_or(WeaponId::FIRST);
            self.push(Step::Attack(Attack { attacker: who, target, weapon, counter: true }));
        }
    }

    pub(super) fn exhaust(&mut self, who: FighterId, sink: &mut impl EventSink) {
        if self.fighter(who).stands() {
            let effect = EffectId::EXHAUSTION;
            let placement = Placement { effect, actions: Some(1), clock: who, placed_by: None };
            self.inflict(who, placement, sink);
        }
    }
}
