//! When something fires by itself, and when something ends.

use super::{Describer, Detail, labelled, listed};
use crate::engine::FighterId;
use crate::language::MOMENTS;
use crate::model::{Aim, Group, Moment, Usable, UsableId, Who};
use crate::text::{Form, Narrator, say};

impl Narrator<'_> {
    /// Such as `when hurt`, or in full `when Briar is hurt`.
    pub fn trigger(self, who: FighterId, moment: Moment, detail: Detail) -> String {
        self.describer(detail, Some(who)).moment(moment, None)
    }

    /// When a trigger has fired, and why, unless a roll or the GM's answer has just told that.
    pub(in crate::text) fn why_fired(self, who: FighterId, id: UsableId, on: Moment) -> String {
        let trigger = &self.fight.encounter().usables[id];
        let describer = self.describer(Detail::Full, Some(who)).for_usable(trigger);
        let describer = Describer { moment: Some(on), ..describer };
        let when = describer.moment(on, trigger.whose.as_ref());
        match trigger.only_if.as_ref().filter(|it| !it.needs_the_table()) {
            Some(it) => {
                let condition = describer.briefly().condition(it);
                say!(self.lang, "log-triggered-since", when = when, condition = condition)
            }
            None => when,
        }
    }
}

impl Describer<'_> {
    /// An entry of `triggers`, in one phrase. `None` if nothing may be said of what it does.
    pub(super) fn trigger(self, trigger: &Usable) -> Option<String> {
        let this = self.for_usable(trigger);
        let does = Some(this.outcomes(&trigger.does)).filter(|does| !does.is_empty())?;
        let aim = this.aim(trigger).filter(|_| trigger.aim != Some(Aim::User));
        let when = listed([this.when(trigger)].into_iter().chain(aim).chain(this.check(trigger)));
        let mut notes = this.limits(trigger);
        notes.extend(this.aftermath(&trigger.in_use));
        Some(match listed(notes).as_str() {
            "" => labelled(when, does),
            notes => format!("{} ({notes})", labelled(when, does)),
        })
    }

    /// Its moments, with its condition and whether its owner is asked.
    pub(super) fn when(self, trigger: &Usable) -> String {
        let lang = self.lang;
        let moments = trigger.on.iter().map(|it| self.moment(*it, trigger.whose.as_ref()));
        let condition = trigger.only_if.as_ref().map(|condition| self.condition(condition));
        let condition = condition.map(|it| say!(lang, "use-if", condition = it));
        let down = trigger.when_down.then(|| say!(lang, "use-when-down"));
        let answer = trigger.answers.then(|| say!(lang, "use-answers"));
        let choice = trigger.may.then(|| say!(lang, "use-by-choice"));
        listed(
            [self.series(moments.collect(), "join-or")]
                .into_iter()
                .chain(down)
                .chain(condition)
                .chain(choice)
                .chain(answer),
        )
    }

    /// The entries of an `until`, such as `when hurt or after acting`.
    pub(super) fn endings(self, endings: &[UsableId]) -> Option<String> {
        let each = endings.iter().map(|id| &self.encounter.usables[*id]).map(|ending| {
            // The short word for that moment is `each turn`, which no ending is.
            let is_at_turn = ending.on.contains(&Moment::Turn) && self.is_brief();
            let detail = if is_at_turn { Detail::Full } else { self.detail };
            let when = Self { detail, ..self }.for_usable(ending).when(ending);
            ending.uses.map_or(when.clone(), |count| {
                let id = if ending.sums() { "use-in-total" } else { "use-which-time" };
                say!(self.lang, id, when = when, count = count)
            })
        });
        (!endings.is_empty()).then(|| self.series(each.collect(), "join-or"))
    }

    fn moment(self, moment: Moment, whose: Option<&Group>) -> String {
        let piece = &MOMENTS.pieces[moment as usize];
        let who = match whose {
            None if self.is_brief() => return self.lang.label(piece),
            None => self.who(Who::User, Form::Plain),
            Some(Group::One(who)) => self.who(*who, Form::Plain),
            Some(Group::AllAllies) => say!(self.lang, "whose-ally"),
            Some(Group::AllEnemies) => say!(self.lang, "whose-enemy"),
            Some(Group::Everyone) => say!(self.lang, "whose-anyone"),
            Some(group) => say!(self.lang, "whose-group", group = self.group(group, Form::Of)),
        };
        self.lang.moment_of(piece, &who)
    }

    /// Picks the words for what a trigger before the fact acts on.
    pub(super) fn pending(self) -> &'static str {
        use Moment::*;
        match self.moment {
            Some(Rolling) => "roll",
            Some(Attacked) => "hit",
            Some(Using) => "use",
            Some(Dealing | Taking) => "damage",
            Some(Healing | Mending | Healed) => "healing",
            Some(Gaining) => "effect",
            Some(Falling) => "fall",
            _ => "wound",
        }
    }

    /// What `amount` is called at this moment.
    pub(super) fn amount_name(self) -> String {
        say!(self.lang, "value-amount", of = self.pending())
    }
}
