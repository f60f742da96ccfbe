//! Being hit: block, dodge and counterattack, or an ability out of turn.

use crate::engine::{
    Attack, Blow, Check, Defence, During, Event, EventSink, Fight, FighterId, Hit, Input, Landing,
    List, Matter, Odds, Placement, Prompt, Purpose, Refusal, Reply, Source, Step, Timing,
    UsableRef, WeaponId, require,
};
use crate::model::{Defenders, EffectId, ExhaustedBy, Forbid, Moment, Reaction, UsableId};

impl Reply {
    pub(super) const UNANSWERED: Self = Self::Open { failed: None };

    /// Nothing is tried twice, and there is no block after a dodge.
    fn allows(self, defence: Defence) -> bool {
        match self {
            Self::Open { failed: Some(tried) } => tried != defence && tried != Defence::Dodge,
            Self::Open { failed: None } | Self::Rolling(_) | Self::Closed => true,
        }
    }
}

impl Defence {
    fn reaction(self) -> Reaction {
        match self {
            Self::Block => Reaction::Block,
            Self::Dodge => Reaction::Dodge,
        }
    }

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

    pub(super) fn open_hit(&self) -> Option<&Hit> {
        self.state.stack.iter().rev().find_map(|step| match step {
            Step::Hit(hit) => Some(hit),
            _ => None,
        })
    }

    pub(super) fn open_hit_mut(&mut self) -> Option<&mut Hit> {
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

    pub(super) fn hit(&mut self, blow: Blow, can_be_answered: bool) {
        self.hit_with(blow, can_be_answered, None);
    }

    /// `within` is what lands in place of the blow's own list.
    pub(super) fn hit_with(
        &mut self,
        blow: Blow,
        can_be_answered: bool,
        within: Option<Box<Landing>>,
    ) {
        let reply = if can_be_answered { Reply::UNANSWERED } else { Reply::Closed };
        self.push(Step::Hit(Hit { blow, reply, guarded: Vec::new(), within }));
        if self.fighter(blow.target).is_in_fight() {
            self.hold(Moment::Attacked, blow.target, || Matter::Hit);
        }
    }

    /// Whether a hit from this source gives its target a choice.
    pub fn can_be_answered(&self, source: Source) -> bool {
        !matches!(source, Source::Counter(_)) || self.encounter.rules.defend_counters
    }

    /// Asks the target for its answer, or its roll. With nothing to choose, the hit lands unasked.
    pub(super) fn offer_reaction(&mut self, blow: Blow, reply: Reply) -> Option<Prompt> {
        let who = blow.target;
        let is_there = self.fighter(who).is_in_fight();
        match reply {
            Reply::Rolling(Defence::Block) if is_there => Some(Prompt::Roll(who, Purpose::Block)),
            Reply::Rolling(Defence::Dodge) if is_there => Some(Prompt::Roll(who, Purpose::Dodge)),
            Reply::Open { .. } if is_there && self.has_answer(&blow, reply) => {
                Some(Prompt::React(who))
            }
            Reply::Rolling(_) | Reply::Open { .. } | Reply::Closed => {
                self.land_hit(blow);
                None
            }
        }
    }

    fn has_answer(&self, blow: &Blow, reply: Reply) -> bool {
        let who = blow.target;
        let may_try = |defence: Defence| {
            reply.allows(defence)
                && self.can_defend(who, defence)
                && !self.denies(blow, defence.reaction())
        };
        [Defence::Dodge, Defence::Block].into_iter().any(may_try)
            || (self.sheet(who).has_answers && self.ready_out_of_turn(who).next().is_some())
            || (self.features().guards && self.guards().next().is_some())
    }

    /// The abilities with which the target could answer the open hit.
    pub fn ready_out_of_turn(&self, who: FighterId) -> impl Iterator<Item = UsableId> {
        self.abilities(who).filter(move |&ability| {
            let usable_ref = UsableRef::Known(ability);
            self.check_out_of_turn(usable_ref).is_ok()
                && self.has_target(who, usable_ref, Timing::OutOfTurn)
        })
    }

    pub fn check_out_of_turn(&self, usable_ref: UsableRef) -> Result<(), Refusal> {
        let usable = self.usable(usable_ref);
        require(usable.out_of_turn && !usable.is_trigger(), Refusal::NotOutOfTurn)?;
        require(!usable.guards, Refusal::GuardsOthers)?;
        let hit = self.open_hit().ok_or(Refusal::WrongPrompt)?;
        require(hit.reply == Reply::UNANSWERED, Refusal::OnlyAsFirstAnswer)?;
        self.check_not_denied(&hit.blow, Reaction::Ability)?;
        self.check_ready(hit.blow.target, usable_ref)
    }

    pub fn check_defence(&self, defence: Defence) -> Result<(), Refusal> {
        let Hit { blow, reply, .. } = self.open_hit().ok_or(Refusal::WrongPrompt)?;
        require(reply.allows(defence), Refusal::AlreadyTried)?;
        require(self.is_equipped_for(blow.target, defence), Refusal::NoShield)?;
        require(self.is_defender(blow.target), Refusal::OnlyPlayersDefend)?;
        self.check_not_denied(blow, defence.reaction())?;
        self.check_permitted(blow.target, defence.forbidden_as())
    }

    fn check_not_denied(&self, blow: &Blow, reaction: Reaction) -> Result<(), Refusal> {
        require(!self.denies(blow, reaction), Refusal::Indefensible(reaction))
    }

    fn is_defender(&self, who: FighterId) -> bool {
        self.encounter.rules.defenders == Defenders::Everyone || self.is_player(who)
    }

    /// Whether the fighter could try this defence against a new hit.
    pub fn can_defend(&self, who: FighterId, defence: Defence) -> bool {
        self.is_equipped_for(who, defence)
            && !self.is_forbidden(who, defence.forbidden_as())
            && self.is_defender(who)
    }

    /// If the target of a blow, which may be yet to come, tries this defence. `None` if a trait
    /// forbids it to.
    pub fn defence_odds(&self, defence: Defence, blow: &Blow) -> Option<Odds> {
        let (who, during) = (blow.target, During::Blow(blow));
        let is_forbidden = self.total(who, during, |totals| totals.forbids[defence.forbidden_as()]);
        (!is_forbidden).then(|| self.odds(self.modifier_in(who, defence.bonus(), during)))
    }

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

    /// A trigger at this moment has been the fighter's answer to what is pending.
    pub(super) fn use_up_answer(&mut self, who: FighterId, moment: Moment) {
        if let (Moment::Using, Some(cast)) = (moment, self.state.casts.last_mut()) {
            cast.answered_by.push(who);
        } else if let (Moment::Attacked, Some(hit)) = (moment, self.open_hit_mut())
            && hit.blow.target == who
        {
            hit.reply = Reply::Closed;
        } else if moment == Moment::Rolling {
            let is_rolled_for =
                |step: &&mut Step| matches!(step, Step::Attack(_) | Step::CastCheck | Step::Hit(_));
            match (
                self.state.stack.iter_mut().rev().find(is_rolled_for),
                self.state.casts.last_mut(),
            ) {
                (Some(Step::Attack(attack)), _) => attack.unanswerable |= attack.target == who,
                (Some(Step::CastCheck), Some(cast)) => cast.answered_by.push(who),
                _ => {}
            }
        }
    }

    pub(super) fn count_defence(
        &mut self,
        blow: Blow,
        defence: Defence,
        check: Check,
        sink: &mut impl EventSink,
    ) {
        let who = blow.target;
        sink.record(Event::Defended { who, defence, check }, self);
        match check.power {
            0 => {
                if let Some(hit) = self.open_hit_mut() {
                    hit.reply = Reply::Open { failed: Some(defence) };
                }
            }
            1..100 => self.land_hit(Blow { stopped: check.power as u8, ..blow }),
            100.. => {
                self.drop_step();
                if defence == Defence::Dodge && self.can_be_countered(blow) {
                    self.push(Step::Counter { who, target: blow.from, dodged: Some(blow) });
                }
                self.run_list(&blow, List::OnStopped);
                match defence {
                    Defence::Block => self.set_off_both(&blow, Moment::Blocked, Moment::Blocks),
                    Defence::Dodge => self.set_off_both(&blow, Moment::Dodged, Moment::Dodges),
                }
            }
        }
    }

    /// Stops that many percent of the open hit, which gets no further answer.
    pub(super) fn ward(&mut self, power: u32, sink: &mut impl EventSink) {
        let Some(hit) = self.open_hit_mut() else { return };
        let stopped = power.min(100) as u8;
        hit.reply = Reply::Closed;
        if stopped > hit.blow.stopped {
            hit.blow.stopped = stopped;
            let who = hit.blow.target;
            sink.record(Event::Warded { who, stopped }, self);
        }
    }

    /// The open hit comes at `to` instead. If it `stays_open`, they have whatever answers were left.
    pub(super) fn redirect(&mut self, to: FighterId, stays_open: bool, sink: &mut impl EventSink) {
        let Some(hit) = self.open_hit_mut() else { return };
        let from = std::mem::replace(&mut hit.blow.target, to);
        if !stays_open {
            hit.reply = Reply::Closed;
        }
        // No further trigger hears of a hit that is no longer on its subject.
        if self.pending().is_some_and(|pending| pending.matter == Matter::Hit) {
            self.silence_pending();
        }
        sink.record(Event::Redirected { who: to, from }, self);
    }

    /// The hit on top is over, and what was not stopped of it lands.
    fn land_hit(&mut self, blow: Blow) {
        let Some(Step::Hit(Hit { within, .. })) = self.state.stack.pop() else { return };
        if blow.stopped >= 100 {
            return;
        }
        let is_counter = matches!(blow.source, Source::Counter(_));
        if is_counter && self.encounter.rules.exhausted_by == ExhaustedBy::CounterHit {
            self.push(Step::Exhaust(blow.from));
        }
        if self.fighter(blow.target).is_in_fight() {
            if blow.source.weapon().is_some() {
                let streak = blow.facts.streak.saturating_add(1);
                self.state.fighters[blow.from].past.streak = Some((blow.target, streak));
            }
            self.push(Step::Land(Landing::of_hit(blow, within)));
        }
    }

    fn can_be_countered(&self, blow: Blow) -> bool {
        match blow.source {
            Source::Weapon(_) => true,
            Source::Cast(_) => self.encounter.rules.counter_abilities,
            Source::Counter(_)
            | Source::Effect(_)
            | Source::EffectEnd(_)
            | Source::EffectBreak(_) => false,
        }
    }

    /// A counterattack chooses nobody, so it reaches the untargetable and ignores taunts.
    fn may_counter(&self, who: FighterId, target: FighterId) -> bool {
        who != target
            && self.fighter(who).stands()
            && self.fighter(target).stands()
            && !self.is_hazard(target)
            && !self.is_forbidden(who, Forbid::Counter)
            && self.weapons_against(who, target).next().is_some()
    }

    /// Whether dodging this blow would earn a counterattack.
    pub fn dodge_earns_counter(&self, blow: Blow) -> bool {
        self.can_be_countered(blow) && self.may_counter(blow.target, blow.from)
    }

    pub(super) fn offer_counter(&mut self, who: FighterId, target: FighterId) -> Option<Prompt> {
        self.ask_if(self.may_counter(who, target), Prompt::Counter(who))
    }

    pub(super) fn check_counter(&self, weapon: Option<WeaponId>) -> Result<(), Refusal> {
        match (self.state.stack.last(), weapon) {
            (Some(&Step::Counter { who, target, .. }), Some(weapon)) => {
                self.check_not_banned(who, target, Source::Weapon(weapon))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn answer_counter(&mut self, input: &Input) {
        let offer = self.state.stack.pop();
        if let (Some(Step::Counter { who, target, .. }), Input::Counter(weapon)) = (offer, input) {
            let weapon = weapon.or_else(|| self.weapons_against(who, target).next());
            let weapon = weapon.unwrap_or_else(|| self.first_weapon(who));
            self.push(Step::Attack(Attack { counter: true, ..Attack::new(who, target, weapon) }));
        }
    }

    pub(super) fn exhaust(&mut self, who: FighterId, sink: &mut impl EventSink) {
        if self.fighter(who).stands() {
            self.stand_apart();
            self.inflict(Placement::on(who, EffectId::EXHAUSTION, Some(1)), sink);
        }
    }
}
