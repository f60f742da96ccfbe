//! Abilities and items: who can use them, and the use itself.

use std::sync::LazyLock;

use crate::engine::{
    Answer, Blow, Cast, Event, EventSink, Fight, FighterId, Intent, Landing, Occasion, Prompt,
    Purpose, Refusal, Source, Spent, Step, Targets, Timing, UsableRef, require,
};
use crate::model::{Aim, Bonus, Formula, Kind, Outcome, Trigger, Usable, UsableId};

/// What improvising amounts to, by kind and then by intent.
static IMPROVISED: LazyLock<[[Usable; 4]; 4]> = LazyLock::new(|| {
    [Kind::Magic, Kind::Domain, Kind::Racial, Kind::Item].map(|kind| {
        let doing =
            |aim, does| Usable { aim, does, up_to: u32::MAX, ..Usable::new(String::new(), kind) };
        [
            doing(None, vec![]),
            doing(Some(Aim::Enemy), vec![Outcome::Damage(Formula::ASK, None)]),
            doing(Some(Aim::Ally), vec![Outcome::Heal(Formula::ASK)]),
            Usable {
                out_of_turn: kind.is_ability(),
                ..doing(Some(Aim::User), vec![Outcome::Ward])
            },
        ]
    })
});

#[cold]
fn improvisation(kind: Kind, intent: Intent) -> &'static Usable {
    &IMPROVISED[(kind as usize).min(3)][intent as usize]
}

impl Fight {
    pub fn usable(&self, usable_ref: UsableRef) -> &Usable {
        match usable_ref {
            UsableRef::Known(usable) => &self.encounter.usables[usable],
            UsableRef::Improvised(kind, intent) => improvisation(kind, intent),
        }
    }

    /// In answer to a hit it is a ward; as an action, its first target decides what it does.
    pub fn improvised(&self, who: FighterId, kind: Kind, targets: &[FighterId]) -> UsableRef {
        let intent = match targets.first() {
            _ if self.timing() == Timing::OutOfTurn => Intent::Ward,
            None => Intent::Narrate,
            Some(first) if self.allegiance(*first) == self.allegiance(who) => Intent::Heal,
            Some(_) => Intent::Harm,
        };
        UsableRef::Improvised(kind, intent)
    }

    /// The ability or item that the open question is about.
    pub fn open_usable(&self) -> Option<UsableRef> {
        match self.state.stack.last()? {
            Step::Fire(firing) => Some(UsableRef::Known(firing.ability)),
            _ => self.state.casts.last().map(|cast| cast.usable_ref),
        }
    }

    /// Those whom it has yet to reach, the next one first.
    pub fn open_targets(&self) -> Targets {
        self.state.casts.last().iter().flat_map(|cast| cast.targets.iter().rev()).copied().collect()
    }

    /// `None` if there is no limit.
    pub fn uses_left(&self, who: FighterId, ability: UsableId) -> Option<u32> {
        let uses = self.encounter.usables[ability].uses?;
        Some(uses.saturating_sub(self.fighter(who).spent(ability).map_or(0, |spent| spent.times)))
    }

    /// Whether the fighter has it, may use its kind, and can pay for it.
    pub fn check_ready(&self, who: FighterId, usable_ref: UsableRef) -> Result<(), Refusal> {
        let usable = self.usable(usable_ref);
        // Nothing forbids a trigger.
        if usable.on.is_none() {
            self.check_kind(who, usable.kind)?;
        }
        let UsableRef::Known(id) = usable_ref else { return Ok(()) };
        if !usable.kind.is_ability() {
            return require(self.fighter(who).count_of(id) > 0, Refusal::NoneLeft);
        }
        require(self.has_ability(who, id), Refusal::NotTheirs)?;
        self.check_price(who, id)
    }

    /// Whether the fighter may use anything of this kind.
    pub fn check_kind(&self, who: FighterId, kind: Kind) -> Result<(), Refusal> {
        require(kind != Kind::Resource, Refusal::OnlyCounted)?;
        kind.forbidden_as().iter().try_for_each(|what| self.check_permitted(who, *what))
    }

    /// Whether an ability has a use left, has cooled down, and can be paid for.
    pub fn check_price(&self, who: FighterId, id: UsableId) -> Result<(), Refusal> {
        let ability = &self.encounter.usables[id];
        let fighter = self.fighter(who);
        require(self.uses_left(who, id) != Some(0), Refusal::NoUsesLeft)?;
        if let Some(turns) = fighter.cooldown(id) {
            return Err(Refusal::CoolingDown { turns });
        }
        for &(item, needs) in &ability.costs {
            let has = fighter.count_of(item);
            require(has >= needs, Refusal::CannotPay { item, needs, has })?;
        }
        let cost = ability.hp_cost;
        require(cost == 0 || fighter.hp > cost, Refusal::CannotPayHp { cost, has: fighter.hp })
    }

    /// A use that a fighter has chosen, or the GM for it.
    pub(super) fn cast(
        &mut self,
        user: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
        named: &[FighterId],
        sink: &mut impl EventSink,
    ) {
        let targets = match timing {
            Timing::Drunk => Targets::from_slice(&[user]),
            _ if named.is_empty() => self.default_targets(user, usable_ref),
            _ => Targets::from_slice(named),
        };
        sink.record(Event::Used { who: user, usable_ref, timing, targets: named.into() }, self);
        self.start_cast(user, usable_ref, timing, targets, self.answered_occasion(), sink);
    }

    /// Spends, and then checks and runs.
    pub(super) fn start_cast(
        &mut self,
        user: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
        mut targets: Targets,
        occasion: Occasion,
        sink: &mut impl EventSink,
    ) {
        if let UsableRef::Known(usable) = usable_ref {
            self.spend(user, usable, sink);
        }
        targets.reverse();
        self.state.casts.push(Cast {
            user,
            usable_ref,
            timing,
            power: 100,
            targets,
            rolled: Default::default(),
            said: Vec::new(),
            occasion,
        });
        if self.usable(usable_ref).check {
            self.push(Step::CastCheck);
        } else {
            self.take_effect(100, sink);
        }
    }

    /// A use is spent, and its cooldown started, whatever comes of it.
    fn spend(&mut self, who: FighterId, id: UsableId, sink: &mut impl EventSink) {
        let Usable { kind, uses, cooldown, hp_cost, ref costs, .. } = self.encounter.usables[id];
        if !kind.is_ability() {
            let fighter = &mut self.state.fighters[who];
            return fighter.set_count(id, fighter.count_of(id).saturating_sub(1));
        }
        for &(item, count) in costs {
            let left = self.state.fighters[who].count_of(item).saturating_sub(count);
            self.state.fighters[who].set_count(item, left);
            sink.record(Event::Paid { who, item, count, left }, self);
        }
        if hp_cost > 0 {
            // Even a use that the GM has forced leaves its user standing.
            let before = self.fighter(who).hp;
            let after = before.saturating_sub(hp_cost).max(before.min(1));
            self.state.fighters[who].hp = after;
            sink.record(Event::PaidHp { who, before, after }, self);
        }
        if uses.or(cooldown).is_some() {
            let cooldown_ends = cooldown.map(|turns| self.cooldown_end(who, turns));
            let spent = &mut self.state.fighters[who].spent;
            match spent.iter_mut().find(|spent| spent.ability == id) {
                Some(spent) => {
                    *spent =
                        Spent { times: spent.times.saturating_add(1), cooldown_ends, ..*spent };
                }
                None => spent.push(Spent { ability: id, times: 1, cooldown_ends }),
            }
        }
    }

    pub(super) fn ask_cast_check(&mut self) -> Option<Prompt> {
        let is_able = |cast: &&Cast| {
            let user = self.fighter(cast.user);
            user.is_in_fight() || (cast.occasion.on == Some(Trigger::Falls) && user.is_present())
        };
        let user = self.state.casts.last().filter(is_able).map(|cast| cast.user);
        if user.is_none() {
            self.pop().state.casts.pop();
        }
        user.map(|user| Prompt::Roll(user, Purpose::Ability))
    }

    pub(super) fn roll_cast_check(&mut self, answer: Answer, sink: &mut impl EventSink) {
        let Some(&Cast { user: who, usable_ref, .. }) = self.state.casts.last() else { return };
        let check = self.read_check(answer, self.bonus(who, Bonus::Ability));
        sink.record(Event::CastChecked { who, usable_ref, check }, self);
        self.pop();
        if check.power == 0 {
            self.state.casts.pop();
        } else {
            self.take_effect(check.power, sink);
        }
    }

    fn take_effect(&mut self, power: u32, sink: &mut impl EventSink) {
        let Some(cast) = self.state.casts.last_mut() else { return };
        cast.power = power;
        let usable_ref = cast.usable_ref;
        // A ward that depends on no condition holds whatever becomes of the ability's targets.
        if self.usable(usable_ref).wards() {
            self.ward(power, sink);
        }
        self.push(Step::NextTarget);
    }

    /// Whether such a use hits its targets, who may answer, rather than simply taking effect.
    pub fn comes_as_hit(&self, usable_ref: UsableRef, timing: Timing) -> bool {
        let Usable { aim, unavoidable, on, .. } = *self.usable(usable_ref);
        timing == Timing::Action && aim.is_some_and(Aim::is_hostile) && !unavoidable && on.is_none()
    }

    pub(super) fn reach_next_target(&mut self) {
        let next = self.state.casts.last_mut().and_then(|cast| Some((cast.targets.pop()?, cast)));
        let Some((target, &mut Cast { user, usable_ref, timing, power, .. })) = next else {
            self.pop().state.casts.pop();
            return;
        };
        let blow = Blow { from: user, target, source: Source::Cast(usable_ref), power, stopped: 0 };
        if self.comes_as_hit(usable_ref, timing) {
            self.hit(blow, true);
        } else {
            self.push(Step::Land(Box::new(Landing::new(blow))));
        }
    }
}
