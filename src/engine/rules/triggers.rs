//! Abilities that fire by themselves.
//!
//! When something has happened, the triggers that it sets off get in line on the stack. A line and
//! all that happens until it is done are one chain, in which each fires at most once.

use crate::engine::{
    Blow, Defence, Event, EventSink, Fight, FighterId, Firing, Judging, Occasion, Prompt, Scope,
    Status, Step, Targets, Timing, UsableRef, Wound,
};
use crate::model::{Agent, Aim, Trigger, UsableId};

/// Triggers in the order in which they will fire.
#[derive(Default)]
struct Line(Vec<Firing>);

impl Line {
    fn add(
        &mut self,
        owner: FighterId,
        abilities: impl Iterator<Item = UsableId>,
        occasion: &Occasion,
    ) {
        self.0.extend(abilities.map(|ability| {
            // Nobody is its own other.
            let other = occasion.other.filter(|other| *other != owner);
            let occasion = Occasion { other, ..occasion.clone() };
            Firing { owner, ability, occasion, judging: Judging::default() }
        }));
    }

    /// Adds a standing fighter's triggers for this moment. `occasion` is only asked for if it has any.
    fn add_own(
        &mut self,
        fight: &Fight,
        owner: FighterId,
        moment: Trigger,
        occasion: impl FnOnce() -> Occasion,
    ) {
        if fight.sheet(owner).triggers[moment] && fight.fighter(owner).stands() {
            let occasion = Occasion { on: Some(moment), ..occasion() };
            self.add(owner, fight.triggers_of(owner, moment), &occasion);
        }
    }
}

impl Fight {
    /// The abilities of this fighter that fire at this moment, in the order listed.
    pub fn triggers_of(&self, who: FighterId, moment: Trigger) -> impl Iterator<Item = UsableId> {
        let abilities = self.sheet(who).triggers[moment].then(|| self.abilities(who));
        abilities
            .into_iter()
            .flatten()
            .filter(move |ability| self.encounter.usables[*ability].on == Some(moment))
    }

    fn start_line(&mut self, Line(line): Line) {
        if line.is_empty() {
            return;
        }
        if !self.state.stack.iter().any(|step| matches!(step, Step::EndChain)) {
            self.push(Step::EndChain);
        }
        for firing in line.into_iter().rev() {
            if self.place_among_fired(&firing).is_err() {
                self.push(Step::Fire(Box::new(firing)));
            }
        }
    }

    fn place_among_fired(&self, firing: &Firing) -> Result<usize, usize> {
        self.state.fired.binary_search(&(firing.owner, firing.ability))
    }

    /// For `Start`, `Turn` and `TurnEnd`.
    pub(super) fn line_up_moment(&mut self, who: FighterId, moment: Trigger) {
        let mut line = Line::default();
        line.add_own(self, who, moment, Occasion::default);
        self.start_line(line);
    }

    pub(super) fn line_up_acts(&mut self) {
        let Some(Step::Acted { who, by, triggers }) = self.state.stack.pop() else { return };
        let mut line = Line::default();
        let occasion = Occasion { on: Some(Trigger::Acts), by: Some(by), ..Occasion::default() };
        line.add(who, triggers.into_iter(), &occasion);
        self.start_line(line);
    }

    /// For a hit that this defence has wholly stopped.
    pub(super) fn line_up_defence(&mut self, blow: Blow, defence: Defence) {
        let moment = match defence {
            Defence::Block => Trigger::Blocks,
            Defence::Dodge => Trigger::Dodges,
        };
        let mut line = Line::default();
        line.add_own(self, blow.target, moment, || Occasion {
            other: Some(blow.from),
            by: Some(self.agent(blow.source)),
            ..Occasion::default()
        });
        self.start_line(line);
    }

    /// For a blow that is over. A ruling's has no author, and is by nothing.
    pub(super) fn line_up_blow(
        &mut self,
        author: Option<FighterId>,
        by: Option<Agent>,
        target: FighterId,
        wounds: &[Wound],
    ) {
        let has_triggers = |who| self.sheet(who).has_triggers;
        let is_wound_noted = |wound: &Wound| wound.fell_with.is_some() || has_triggers(wound.who);
        if !author.is_some_and(has_triggers) && !wounds.iter().any(is_wound_noted) {
            return;
        }
        let mut line = Line::default();
        if let (Some(author), Some(Agent::Weapon)) = (author, by) {
            line.add_own(self, author, Trigger::Hits, || loss(target, Some(target), by, wounds));
        }
        // The only other who can be wounded is the user, by an `OnSelf`.
        let user = wounds.iter().map(|wound| wound.who).find(|who| *who != target);
        for victim in [target].into_iter().chain(user) {
            self.add_wounded(&mut line, victim, author, by, wounds);
        }
        self.start_line(line);
    }

    fn add_wounded(
        &self,
        line: &mut Line,
        victim: FighterId,
        author: Option<FighterId>,
        by: Option<Agent>,
        wounds: &[Wound],
    ) {
        let mut own = wounds.iter().rev().filter(|wound| wound.who == victim).peekable();
        if own.peek().is_none() {
            return;
        }
        let occasion = |other| loss(victim, other, by, wounds);
        let is_down = self.fighter(victim).status == Status::Down;
        let Some(triggers) = own.find_map(|wound| wound.fell_with.as_ref()).filter(|_| is_down)
        else {
            return line.add_own(self, victim, Trigger::Hurt, || occasion(author));
        };
        let falls = Occasion { on: Some(Trigger::Falls), ..occasion(author) };
        line.add(victim, triggers.iter().copied(), &falls);
        if let Some(author) = author {
            line.add_own(self, author, Trigger::Kills, || occasion(Some(victim)));
        }
        let side = self.allegiance(victim);
        for ally in self.state.fighters.ids().filter(|who| self.allegiance(*who) == side) {
            line.add_own(self, ally, Trigger::AllyFalls, || Occasion {
                amount: 0,
                ..occasion(Some(victim))
            });
        }
    }

    /// Whether a trigger whose place in line has come can fire, its `only_if` aside.
    fn can_fire(&self, firing: &Firing) -> bool {
        let Firing { owner, ability, ref occasion, .. } = *firing;
        let is_able = occasion.on == Some(Trigger::Falls)
            || (self.fighter(owner).stands() && self.has_ability(owner, ability));
        let other = occasion.other.filter(|other| !self.is_hazard(*other));
        let has_target = match self.encounter.usables[ability].aim {
            Some(Aim::Enemy) => other.is_some_and(|other| self.fighter(other).stands()),
            Some(Aim::Ally) => other.is_some(),
            Some(Aim::User | Aim::AllAllies | Aim::AllEnemies) | None => true,
        };
        is_able
            && has_target
            && self.place_among_fired(firing).is_err()
            && self.check_price(owner, ability).is_ok()
    }

    pub(super) fn resume_firing(&mut self, sink: &mut impl EventSink) -> Option<Prompt> {
        let Some(Step::Fire(mut firing)) = self.state.stack.pop() else { return None };
        if !self.can_fire(&firing) {
            return None;
        }
        let scope = Scope { occasion: &firing.occasion, ..Scope::of(firing.owner) };
        let only_if = self.encounter.usables[firing.ability].only_if.as_ref();
        match only_if.map_or(Ok(true), |condition| self.judge(condition, &scope, firing.judging)) {
            Ok(true) => self.fire(*firing, sink),
            Ok(false) => {}
            Err(pending) => {
                firing.judging = pending.judging;
                self.push(Step::Fire(firing));
                return Some(pending.prompt);
            }
        }
        None
    }

    fn fire(&mut self, firing: Firing, sink: &mut impl EventSink) {
        let (Ok(place) | Err(place)) = self.place_among_fired(&firing);
        let Firing { owner: who, ability, occasion, .. } = firing;
        self.state.fired.insert(place, (who, ability));
        let usable_ref = UsableRef::Known(ability);
        let targets: Targets = if self.usable(usable_ref).aim.is_some_and(Aim::is_chosen) {
            occasion.other.into_iter().collect()
        } else {
            self.default_targets(who, usable_ref)
        };
        if let Some(on) = occasion.on {
            sink.record(Event::Triggered { who, ability, on, other: occasion.other }, self);
        }
        self.start_cast(who, usable_ref, Timing::Triggered, targets, occasion, sink);
    }
}

/// What `victim` has lost to these wounds, as a trigger with this `other` sees it.
fn loss(
    victim: FighterId,
    other: Option<FighterId>,
    by: Option<Agent>,
    wounds: &[Wound],
) -> Occasion {
    let own = wounds.iter().filter(|wound| wound.who == victim);
    let amount = own.clone().map(|wound| wound.lost).fold(0, u32::saturating_add);
    Occasion { on: None, other, by, amount, kinds: own.filter_map(|wound| wound.kind).collect() }
}
