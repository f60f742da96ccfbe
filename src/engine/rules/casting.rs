//! The use of an ability or item: its wind-up, its aim, its check, and its targets in turn.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::groups::{Picks, Unpicked};
use crate::engine::{
    Borne, Cast, Event, EventSink, Facts, Fight, FighterId, Intent, List, Matter, Occasion, Prompt,
    Purpose, Rolled, Scope, Source, Step, Targets, Timing, UsableRef, Windup,
};
use crate::model::{
    Aim, Encounter, Forbid, Formula, Group, Kind, Moment, Outcome, Usable, UsableId,
};

/// A use that is about to begin.
pub(super) struct Use {
    pub user: FighterId,
    pub usable_ref: UsableRef,
    pub timing: Timing,
    /// Left empty for a group, which is found once the use has begun.
    pub targets: Targets,
    pub occasion: Occasion,
    pub borne: Borne,
}

pub(super) fn definition(encounter: &Encounter, usable_ref: UsableRef) -> &Usable {
    match usable_ref {
        UsableRef::Known(usable) => &encounter.usables[usable],
        UsableRef::Improvised(kind, intent) => improvisation(kind, intent),
    }
}

/// What improvising amounts to. Whatever is no ability is improvised as an item.
#[cold]
fn improvisation(kind: Kind, intent: Intent) -> &'static Usable {
    const KINDS: [Kind; 5] = [Kind::Item, Kind::Magic, Kind::Domain, Kind::Racial, Kind::Technique];
    static BY_KIND: LazyLock<[[Usable; 4]; 5]> = LazyLock::new(|| {
        KINDS.map(|kind| {
            let doing = |aim, does| Usable {
                aim,
                does,
                up_to: u32::MAX,
                ..Usable::new(String::new(), kind)
            };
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
    let [narrate, harm, heal, ward] =
        &BY_KIND[KINDS.iter().position(|own| *own == kind).unwrap_or(0)];
    match intent {
        Intent::Narrate => narrate,
        Intent::Harm => harm,
        Intent::Heal => heal,
        Intent::Ward => ward,
    }
}

impl Fight {
    pub fn usable(&self, usable_ref: UsableRef) -> &Usable {
        definition(&self.encounter, usable_ref)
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
        let trigger = self.open_trigger().map(UsableRef::Known);
        trigger.or_else(|| self.state.casts.last().map(|cast| cast.usable_ref))
    }

    /// Those whom it has yet to reach, the next one first.
    pub fn open_targets(&self) -> Targets {
        self.state.casts.last().iter().flat_map(|cast| cast.targets.iter().rev()).copied().collect()
    }

    /// The same, if the open question is about that use's own blow on an earlier target.
    pub fn targets_to_come(&self) -> Targets {
        let cast = self.state.casts.last().map(|cast| (cast.user, Source::Cast(cast.usable_ref)));
        let is_own = self.origin().is_some_and(|origin| Some(origin) == cast);
        let has_begun = self.landing_blow().or(self.open_blow()).is_some();
        if is_own && has_begun { self.open_targets() } else { Targets::new() }
    }

    /// For `Mimic`, `Catch` and `Latest`.
    pub(super) fn note_latest_ability(&mut self, who: FighterId, usable_ref: UsableRef) {
        let usable = self.usable(usable_ref);
        let is_its_own = |outcome: &Outcome| {
            !outcome.answers_a_hit() && !matches!(outcome, Outcome::Mimic | Outcome::Release)
        };
        if let UsableRef::Known(ability) = usable_ref
            && usable.kind.is_ability()
            && Outcome::all_in(&usable.does).all(is_its_own)
        {
            self.state.fighters[who].past.latest_ability = Some(ability);
        }
    }

    /// A use that a fighter has chosen, or the GM for it.
    pub(super) fn cast(
        &mut self,
        who: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
        named: &[FighterId],
        sink: &mut impl EventSink,
    ) {
        sink.record(Event::Used { who, usable_ref, timing, targets: named.into() }, self);
        self.note_latest_ability(who, usable_ref);
        let actions = self.usable(usable_ref).windup;
        if let (UsableRef::Known(ability), Timing::Action, 1..) = (usable_ref, timing, actions) {
            self.spend(who, ability, sink);
            let windup =
                Windup { ability, targets: named.into(), actions, began_in: self.exchange() };
            self.state.fighters[who].windup = Some(Box::new(windup));
            self.update_sheet(who);
            return sink.record(Event::WindingUp { who, ability, actions }, self);
        }
        self.start_cast(self.chosen_use(who, usable_ref, timing, named), sink);
    }

    /// The outcome `Catch`. While `from` is using something else, such as a potion, nothing is caught.
    pub(super) fn catch(&mut self, who: FighterId, from: FighterId) {
        let Some(ability) = self.fighter(from).past.latest_ability else { return };
        let mut casts = self.state.casts.iter();
        let in_use = casts.rfind(|cast| cast.user == from && cast.timing != Timing::Triggered);
        if in_use.is_none_or(|cast| cast.usable_ref == UsableRef::Known(ability)) {
            self.state.fighters[who].past.caught = Some(ability);
        }
    }

    /// The outcomes `Mimic` and `Release`. What is aimed at one enemy is aimed at `target`, if that is
    /// one. For any other single target the user is asked.
    pub(super) fn use_for_nothing(
        &mut self,
        who: FighterId,
        ability: Option<UsableId>,
        target: FighterId,
        sink: &mut impl EventSink,
    ) {
        let Some(ability) = ability else { return };
        let (usable_ref, timing) = (UsableRef::Known(ability), Timing::Action);
        // A copy that copies in its turn would never be done.
        if self.state.casts.iter().any(|cast| (cast.user, cast.usable_ref) == (who, usable_ref)) {
            return;
        }
        let usable = self.usable(usable_ref);
        let is_aimed =
            usable.aim == Some(Aim::Enemy) && self.allegiance(target) != self.allegiance(who);
        let is_to_choose = usable.has_chosen_target() && !is_aimed;
        let targets: Targets = is_aimed.then_some(target).into_iter().collect();
        sink.record(Event::Used { who, usable_ref, timing, targets: targets.clone() }, self);
        let copy = self.chosen_use(who, usable_ref, timing, &targets);
        self.push_cast(if is_to_choose { Use { targets, ..copy } } else { copy });
    }

    pub(super) fn chosen_use(
        &self,
        user: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
        named: &[FighterId],
    ) -> Use {
        let targets = match timing {
            Timing::Drunk => Targets::from_slice(&[user]),
            _ if named.is_empty() => self.default_targets(user, usable_ref),
            _ => Targets::from_slice(named),
        };
        Use {
            user,
            usable_ref,
            timing,
            targets,
            occasion: self.answered_occasion(user),
            borne: Borne::default(),
        }
    }

    /// Passes one action of a wind-up. The last releases it, unless something else forbids acting.
    pub(super) fn wind_up(
        &mut self,
        who: FighterId,
        mut windup: Box<Windup>,
        sink: &mut impl EventSink,
    ) {
        windup.actions -= 1;
        let Windup { ability, actions, .. } = *windup;
        if actions > 0 {
            self.state.fighters[who].windup = Some(windup);
            return sink.record(Event::WindingUp { who, ability, actions }, self);
        }
        self.update_sheet(who);
        if self.is_forbidden(who, Forbid::Action) {
            return sink.record(Event::WindupBroken { who, ability }, self);
        }
        let usable_ref = UsableRef::Known(ability);
        self.take_action(who, Some(Source::Cast(usable_ref)));
        sink.record(Event::Released { who, ability }, self);
        self.push_cast(self.chosen_use(who, usable_ref, Timing::Action, &windup.targets));
    }

    pub(super) fn break_windup(&mut self, who: FighterId, sink: &mut impl EventSink) {
        if let Some(windup) = self.state.fighters[who].windup.take() {
            self.update_sheet(who);
            sink.record(Event::WindupBroken { who, ability: windup.ability }, self);
        }
    }

    /// Pays for a use, which then is aimed, checked and run.
    pub(super) fn start_cast(&mut self, chosen: Use, sink: &mut impl EventSink) {
        let Use { user, usable_ref, .. } = chosen;
        self.push_cast(chosen);
        if let UsableRef::Known(usable) = usable_ref {
            self.spend(user, usable, sink);
        }
    }

    pub(super) fn push_cast(
        &mut self,
        Use { user, usable_ref, timing, mut targets, occasion, borne }: Use,
    ) {
        let past = &mut self.state.fighters[user].past;
        // A trigger reads the die and the streak of the attack that set it off.
        let earlier = occasion.blow.filter(|_| timing == Timing::Triggered).map(|blow| blow.facts);
        let streak = targets.first().map_or(0, |target| past.streak_on(*target));
        let facts = Facts {
            nth: 0,
            used: past.note_use(Source::Cast(usable_ref)),
            ..earlier.unwrap_or(Facts { streak, ..Facts::default() })
        };
        targets.reverse();
        self.state.casts.push(Cast {
            user,
            usable_ref,
            timing,
            power: 100,
            targets,
            rolled: Vec::new(),
            said: Vec::new(),
            answered_by: Vec::new(),
            occasion,
            borne,
            facts,
            is_closing: false,
        });
        self.push(Step::Aim(Vec::new()));
    }

    /// The members of the group that the open use is aimed at, unless its targets are known.
    pub(super) fn aim_at_group(&self, picks: &[u32]) -> Result<Option<Targets>, Unpicked> {
        let Some(cast) = self.state.casts.last().filter(|cast| cast.targets.is_empty()) else {
            return Ok(None);
        };
        let usable = self.usable(cast.usable_ref);
        let one_of = |side| Cow::Owned(Group::Chosen(Box::new(side), None));
        let group = match (&usable.aim, cast.timing) {
            (Some(Aim::Group(group)), _) => Cow::Borrowed(group),
            (Some(Aim::Enemy), Timing::Action) => one_of(Group::AllEnemies),
            (Some(Aim::Ally), Timing::Action) => one_of(Group::AllAllies),
            _ => return Ok(None),
        };
        let scope =
            Scope { borne: cast.borne, facts: cast.facts, ..Scope::on(cast.user, &cast.occasion) };
        let members = self.members(&group, &scope, &mut Picks::Rolled(picks))?;
        Ok(Some(self.meeting_requirement(cast.user, cast.usable_ref, members)))
    }

    pub(super) fn aim(&mut self, picks: Vec<u32>) -> Option<Prompt> {
        let members = match self.aim_at_group(&picks) {
            Ok(members) => members,
            Err(Unpicked(purpose, _)) => {
                self.push(Step::Aim(picks));
                return Some(Prompt::Roll(self.state.casts.last()?.user, purpose));
            }
        };
        let cast = self.state.casts.last_mut()?;
        cast.targets.extend(members.into_iter().flatten().rev());
        cast.facts.targets = cast.targets.len() as u16;
        let (blow, Cast { user, timing, .. }) = (cast.blow(), &*cast);
        let (user, timing) = (*user, *timing);
        self.push(Step::CastCheck);
        if timing != Timing::Triggered {
            self.hold(Moment::Using, user, || Matter::Use);
        }
        self.run_list(&blow, List::First);
        None
    }

    pub(super) fn ask_cast_check(&mut self, sink: &mut impl EventSink) -> Option<Prompt> {
        let cast = self.state.casts.last()?;
        let user = self.fighter(cast.user);
        if !self.usable(cast.usable_ref).check {
            self.take_effect(100, sink);
        } else if user.is_in_fight()
            || (user.is_present()
                && (cast.occasion.on == Some(Moment::Falls)
                    || self.usable(cast.usable_ref).when_down))
        {
            return Some(Prompt::Roll(cast.user, Purpose::Ability));
        } else {
            self.drop_cast();
        }
        None
    }

    /// Ends the use whose step is on top.
    pub(super) fn drop_cast(&mut self) {
        self.drop_step();
        self.state.casts.pop();
    }

    pub(super) fn count_cast_check(
        &mut self,
        &Rolled { who, check, face, .. }: &Rolled,
        sink: &mut impl EventSink,
    ) {
        let Some(cast) = self.state.casts.last_mut() else { return };
        cast.facts.die = face as u16;
        let (usable_ref, blow) = (cast.usable_ref, cast.blow());
        if check.power == 0 {
            cast.targets.clear();
            cast.is_closing = true;
        }
        sink.record(Event::CastChecked { who, usable_ref, check }, self);
        if check.power > 0 {
            return self.take_effect(check.power, sink);
        }
        self.replace_step(Step::NextTarget);
        self.run_list(&blow, List::OnFail);
    }

    fn take_effect(&mut self, power: u32, sink: &mut impl EventSink) {
        self.replace_step(Step::NextTarget);
        let Some(cast) = self.state.casts.last_mut() else { return };
        cast.power = power;
        let Cast { user, usable_ref, timing, .. } = *cast;
        if let (UsableRef::Known(ability), Timing::OutOfTurn) = (usable_ref, timing)
            && let Some(hit) = self.open_hit_mut()
        {
            hit.blow.answer = Some((user, ability));
        }
        // A ward that depends on no condition holds whatever becomes of the ability's targets.
        if self.usable(usable_ref).wards() {
            self.ward(power, sink);
        }
    }

    /// Whether such a use hits this target, who may answer, rather than simply taking effect.
    pub fn comes_as_hit(
        &self,
        user: FighterId,
        target: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
    ) -> bool {
        let usable = self.usable(usable_ref);
        let is_hostile = match usable.aim {
            Some(Aim::Group(_)) => {
                self.fighter(target).stands() && self.allegiance(target) != self.allegiance(user)
            }
            _ => usable.is_hostile(),
        };
        timing == Timing::Action && is_hostile && !usable.unavoidable && !usable.is_trigger()
    }

    pub(super) fn reach_next_target(&mut self) {
        let Some(cast) = self.state.casts.last_mut() else { return self.drop_step() };
        let Some(target) = cast.targets.pop() else {
            let blow = cast.blow();
            return if std::mem::replace(&mut cast.is_closing, true) {
                self.drop_cast();
            } else {
                self.run_list(&blow, List::Then);
            };
        };
        cast.facts.nth += 1;
        let has_answered = cast.answered_by.contains(&target);
        let (blow, Cast { user, usable_ref, timing, .. }) = (cast.blow_on(target), &*cast);
        let (user, usable_ref, timing) = (*user, *usable_ref, *timing);
        if self.comes_as_hit(user, target, usable_ref, timing) {
            self.hit(blow, !has_answered);
        } else {
            self.push(Step::Land(Box::new(self.landing_of(blow))));
        }
    }
}
