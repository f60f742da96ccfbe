//! Announcing a moment, and drawing up the line of the triggers that hear it.
//!
//! A new moment is a row in `model/moment.rs` and one call: [`Fight::set_off`] after the fact, or
//! [`Fight::hold`] before it.

use crate::engine::{
    Aftermath, Blow, Fight, FighterId, Firing, Holding, Judging, Listener, Occasion, Scope, Status,
    Step, Wound,
};
use crate::model::{Moment, Usable, UsableId};

impl Fight {
    /// Shows `visit` the fighter's triggers for this moment whose `while` holds, in order.
    pub(super) fn for_each_trigger(
        &self,
        owner: FighterId,
        moment: Moment,
        blow: Option<&Blow>,
        mut visit: impl FnMut(Listener),
    ) {
        let mut search = |holding: Holding<'_>| {
            for &ability in holding.triggers {
                let trigger = &self.encounter.usables[ability];
                let is_on = |condition| {
                    self.holds(condition, &self.scope_of_holding(owner, &holding, owner, blow))
                };
                // Nothing ends in the action that began it.
                let is_too_soon = || trigger.ends() && holding.since == Some(self.exchange());
                if trigger.on.contains(&moment)
                    && !is_too_soon()
                    && holding.condition.is_none_or(is_on)
                {
                    visit(Listener { ability, borne: holding.borne });
                }
            }
        };
        self.for_each_holding(owner, &mut search);
        if let Some(blow) = blow {
            self.for_each_in_use(owner, blow, search);
        }
    }

    /// Whether a trigger of `owner`'s hears the moment of this occasion's subject.
    fn hears(&self, owner: FighterId, listener: Listener, occasion: &Occasion) -> bool {
        let subject = occasion.subject.unwrap_or(owner);
        let Some(whose) = &self.encounter.usables[listener.ability].whose else {
            return owner == subject;
        };
        let scope = Scope { borne: listener.borne, ..Scope::on(owner, occasion) };
        match occasion.on {
            Some(Moment::Falls) => self.was_member(subject, whose, &scope),
            _ => self.is_member(subject, whose, &scope),
        }
    }

    /// Adds to a line the triggers that hear a fighter's moment: its own, then the others' in order
    /// of creation. Most moments are heard by nobody, and then `occasion` is not asked for.
    #[inline]
    pub(super) fn announce(
        &self,
        line: &mut Vec<Firing>,
        moment: Moment,
        subject: FighterId,
        occasion: impl FnOnce() -> Occasion,
    ) {
        if self.may_be_heard(moment, subject) {
            self.add_listeners(line, &occasion().of(moment, subject));
        }
    }

    pub(super) fn may_be_heard(&self, moment: Moment, subject: FighterId) -> bool {
        self.features.moments[moment]
            && (self.features.overhearing || self.sheet(subject).features.moments[moment])
    }

    /// Whether a trigger's owner is in a state to fire it. What only ends something asks nothing.
    pub(super) fn is_able(&self, owner: FighterId, trigger: UsableId) -> bool {
        let trigger = &self.encounter.usables[trigger];
        let needed = if trigger.when_down { Status::Down } else { Status::Standing };
        self.fighter(owner).status == needed || trigger.ends()
    }

    fn add_listeners(&self, line: &mut Vec<Firing>, occasion: &Occasion) {
        let (Some(moment), Some(subject)) = (occasion.on, occasion.subject) else { return };
        let everyone = self.features.overhearing.then(|| self.state.fighters.ids());
        let overhears =
            |owner: &FighterId| *owner != subject && self.sheet(*owner).features.overhearing;
        for owner in [subject].into_iter().chain(everyone.into_iter().flatten().filter(overhears)) {
            let fighter = self.fighter(owner);
            if !fighter.sheet.features.moments[moment] || !fighter.is_present() {
                continue;
            }
            self.for_each_trigger(owner, moment, occasion.blow.as_ref(), |listener| {
                if self.is_able(owner, listener.ability) && self.hears(owner, listener, occasion) {
                    line.push(Firing::new(owner, listener, occasion));
                }
            });
        }
    }

    /// Announces a moment after the fact, and has the triggers that hear it fire next.
    #[inline]
    pub(super) fn set_off(
        &mut self,
        moment: Moment,
        subject: FighterId,
        other: Option<FighterId>,
        blow: Option<&Blow>,
    ) {
        if self.may_be_heard(moment, subject) {
            let mut line = Vec::new();
            self.announce(&mut line, moment, subject, || self.occasion_in(blow.copied(), other));
            self.start_line(line);
        }
    }

    /// Like [`set_off`](Self::set_off), for a blow's two parties, each of whom has a moment in it.
    pub(super) fn set_off_both(&mut self, blow: &Blow, of_user: Moment, of_target: Moment) {
        if self.features.triggers {
            let mut line = Vec::new();
            for (moment, subject) in [(of_target, blow.target), (of_user, blow.from)] {
                let occasion = || self.occasion_in(Some(*blow), blow.other_than(subject));
                self.announce(&mut line, moment, subject, occasion);
            }
            self.start_line(line);
        }
    }

    /// Announces a moment after the fact that comes about in the middle of a blow. The triggers that
    /// hear it fire when the blow is over.
    pub(super) fn set_off_later(
        &mut self,
        moment: Moment,
        subject: FighterId,
        occasion: impl FnOnce(&Self) -> Occasion,
    ) {
        let mut line = Vec::new();
        self.announce(&mut line, moment, subject, || occasion(self));
        self.join_line(line);
    }

    /// Puts triggers at the end of the line of the blow under way. With none, they fire next.
    fn join_line(&mut self, mut line: Vec<Firing>) {
        if line.is_empty() {
            return;
        }
        match self.aftermath() {
            Some(aftermath) => aftermath.line.append(&mut line),
            None => self.start_line(line),
        }
    }

    /// That of the blow under way. What a ruling brings about is no part of the blow that it has
    /// broken into.
    pub(super) fn aftermath(&mut self) -> Option<&mut Aftermath> {
        self.aftermaths().next()
    }

    pub(super) fn aftermaths(&mut self) -> impl Iterator<Item = &mut Aftermath> {
        let own = self.state.stack.iter_mut().rev().take_while(|it| !matches!(it, Step::Resume(_)));
        own.filter_map(|step| match step {
            Step::Land(landing) => Some(&mut landing.aftermath),
            Step::RuledBlow(_, aftermath) => Some(&mut **aftermath),
            _ => None,
        })
    }

    pub(super) fn occasion_in(&self, blow: Option<Blow>, other: Option<FighterId>) -> Occasion {
        Occasion { other, by: blow.map(|it| self.agent(it.source)), blow, ..Occasion::default() }
    }

    /// The `Acts` triggers that the fighter has before it acts, whatever their `while` says now.
    pub(super) fn acts_triggers(&self, who: FighterId) -> Vec<UsableId> {
        let mut triggers = Vec::new();
        self.for_each_holding(who, |holding| triggers.extend(holding.triggers));
        triggers.retain(|id| self.encounter.usables[*id].on.contains(&Moment::Acts));
        triggers
    }

    /// Of the fighter's own triggers, only those that it `had` before the action fire, and those of
    /// what it acted with.
    pub(super) fn line_up_acts(
        &mut self,
        who: FighterId,
        mut had: Vec<UsableId>,
        occasion: Occasion,
    ) {
        if let Some(blow) = &occasion.blow {
            self.for_each_in_use(who, blow, |holding| had.extend(holding.triggers));
        }
        let mut line = Vec::new();
        self.announce(&mut line, Moment::Acts, who, || occasion);
        line.retain(|firing| firing.owner != who || had.contains(&firing.ability));
        self.start_line(line);
    }

    /// The triggers that a fighter who is about to fall will fire although it is down.
    pub(super) fn last_words(&self, who: FighterId, blow: Option<&Blow>) -> Vec<Listener> {
        let mut listeners = Vec::new();
        if self.sheet(who).features.moments[Moment::Falls] {
            self.for_each_trigger(who, Moment::Falls, blow, |listener| listeners.push(listener));
            // These are heard once it is down, like anyone else's.
            let is_late = |trigger: &Usable| trigger.ends() || trigger.when_down;
            listeners.retain(|listener| !is_late(&self.encounter.usables[listener.ability]));
        }
        listeners
    }

    /// For a blow that is over. A ruling's has no author and is no [`Blow`].
    pub(super) fn line_up_blow(&mut self, over: &BlowOver<'_>, waiting: Vec<Firing>) {
        let BlowOver { author, blow, target, wounds, .. } = *over;
        let mut line = Vec::new();
        if let Some(blow) = blow.filter(|_| over.is_hit) {
            if blow.source.weapon().is_some() {
                self.announce(&mut line, Moment::Hits, blow.from, || {
                    self.loss(over, target, Some(target))
                });
            }
            self.announce(&mut line, Moment::Struck, target, || self.loss(over, target, author));
        }
        if over.is_use {
            self.announce(&mut line, Moment::Affected, target, || self.loss(over, target, author));
        }
        let mut victims = crate::engine::Targets::from_slice(&[target]);
        for wound in wounds {
            if !victims.contains(&wound.who) {
                victims.push(wound.who);
            }
        }
        victims.into_iter().for_each(|victim| self.announce_wounds(&mut line, over, victim));
        line.extend(waiting);
        if over.is_before { self.join_line(line) } else { self.start_line(line) }
    }

    fn announce_wounds(&self, line: &mut Vec<Firing>, over: &BlowOver<'_>, victim: FighterId) {
        let mut own = over.wounds.iter().rev().filter(|wound| wound.who == victim).peekable();
        if own.peek().is_none() {
            return;
        }
        let loss = |other| self.loss(over, victim, other);
        let is_down = self.fighter(victim).status == Status::Down;
        let Some(last_words) = own.find_map(|it| it.fell_with.as_ref()).filter(|_| is_down) else {
            return self.announce(line, Moment::Hurt, victim, || loss(over.author));
        };
        let falls = loss(over.author).of(Moment::Falls, victim);
        let own = last_words.iter().filter(|listener| self.hears(victim, **listener, &falls));
        line.extend(own.map(|listener| Firing::new(victim, *listener, &falls)));
        self.announce(line, Moment::Falls, victim, || falls);
        if let Some(author) = over.author.filter(|author| *author != victim) {
            self.announce(line, Moment::Kills, author, || loss(Some(victim)));
        }
        if self.features.moments[Moment::AllyFalls] {
            let side = self.allegiance(victim);
            let is_ally = |who: &FighterId| *who != victim && self.allegiance(*who) == side;
            for ally in self.state.fighters.ids().filter(is_ally) {
                let occasion = || Occasion { amount: 0, ..loss(Some(victim)) };
                self.announce(line, Moment::AllyFalls, ally, occasion);
            }
        }
    }

    /// What `victim` has lost to a blow, as a trigger with this `other` sees it.
    fn loss(&self, over: &BlowOver<'_>, victim: FighterId, other: Option<FighterId>) -> Occasion {
        let own = over.wounds.iter().filter(|wound| wound.who == victim);
        let amount = own.clone().fold(0, |sum: i32, wound| sum.saturating_add_unsigned(wound.lost));
        let kinds = own.filter_map(|wound| wound.kind).collect();
        Occasion { amount, kinds, ..self.occasion_in(over.blow, other) }
    }
}

/// A blow that has run its course.
#[derive(Clone, Copy)]
pub(super) struct BlowOver<'a> {
    pub author: Option<FighterId>,
    pub blow: Option<Blow>,
    pub target: FighterId,
    pub wounds: &'a [Wound],
    pub is_hit: bool,
    /// It is the `does` of an ability or item that was chosen.
    pub is_use: bool,
    /// It is that of a trigger which fired before the fact, in the middle of something else.
    pub is_before: bool,
}

impl Occasion {
    /// As this fighter's moment. Nobody is its own other.
    fn of(self, moment: Moment, subject: FighterId) -> Self {
        let other = self.other.filter(|other| *other != subject);
        Self { on: Some(moment), subject: Some(subject), other, ..self }
    }
}

impl Firing {
    fn new(owner: FighterId, Listener { ability, borne }: Listener, occasion: &Occasion) -> Self {
        let occasion = occasion.clone();
        Self { owner, ability, occasion, judging: Judging::default(), borne, is_offered: false }
    }
}
