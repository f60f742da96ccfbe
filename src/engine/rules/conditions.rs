//! Judging conditions, from the left and no further than needed.

use crate::engine::{
    Answer, Event, EventSink, Fight, FighterId, Judging, Prompt, Purpose, Scope, Step,
};
use crate::model::{Condition, Outcome, StatId, Subject, UsableId, Verdict};

/// A condition cannot be judged further until the table has answered.
pub(super) struct Pending {
    pub prompt: Prompt,
    pub judging: Judging,
}

/// One pass over a condition.
struct Judge<'a> {
    fight: &'a Fight,
    scope: &'a Scope<'a>,
    resume_at: Judging,
}

impl Judge<'_> {
    /// `leaf` is the number of the condition's first leaf.
    fn holds(&self, condition: &Condition, leaf: usize) -> Result<bool, Pending> {
        let Self { fight, scope, .. } = *self;
        let of =
            |subject, test: &dyn Fn(FighterId) -> bool| scope.subject(subject).is_some_and(test);
        Ok(match *condition {
            Condition::Has(subject, effect) => {
                of(subject, &|who| fight.fighter(who).active_effect(effect).is_some())
            }
            Condition::Is(subject, tag) => of(subject, &|who| fight.has_tag(who, tag)),
            Condition::Below(subject, percent) => of(subject, &|who| {
                let fighter = fight.fighter(who);
                u64::from(fighter.hp) * 100 <= u64::from(fighter.max_hp) * u64::from(percent)
            }),
            Condition::Compare(ref left, comparison, ref right) => {
                let read = fight.reader(scope);
                comparison.holds(left.value(0, &read), right.value(0, &read))
            }
            Condition::By(agent) => scope.occasion.by == Some(agent),
            Condition::Deals(kind) => scope.occasion.kinds.contains(&kind),
            Condition::Chance(_) => self.ask(Prompt::Roll(scope.user, Purpose::Chance), leaf)?,
            Condition::Ask(_) => self.ask(Prompt::Ask(scope.user), leaf)?,
            Condition::Passes(subject, _) => self.passes(subject, leaf)? == Some(true),
            Condition::Fails(subject, _) => self.passes(subject, leaf)? == Some(false),
            Condition::Not(ref inner) => !self.holds(inner, leaf)?,
            Condition::Any(ref parts) => self.any_is(true, parts, leaf)?,
            Condition::All(ref parts) => !self.any_is(false, parts, leaf)?,
        })
    }

    fn any_is(&self, wanted: bool, parts: &[Condition], mut leaf: usize) -> Result<bool, Pending> {
        for part in parts {
            let end = leaf + part.leaf_count();
            let was_judged = leaf < self.resume_at.leaf && end <= self.resume_at.leaf;
            if !was_judged && self.holds(part, leaf)? == wanted {
                return Ok(true);
            }
            leaf = end;
        }
        Ok(false)
    }

    /// `None` if there is no such fighter. One who does not stand fails without a roll.
    fn passes(&self, subject: Subject, leaf: usize) -> Result<Option<bool>, Pending> {
        let check = |who| {
            Ok(self.fight.fighter(who).stands()
                && self.ask(Prompt::Roll(who, Purpose::Check), leaf)?)
        };
        self.scope.subject(subject).map(check).transpose()
    }

    fn ask(&self, prompt: Prompt, leaf: usize) -> Result<bool, Pending> {
        let answer = self.resume_at.answer.filter(|_| self.resume_at.leaf == leaf);
        answer.ok_or(Pending { prompt, judging: Judging { leaf, answer: None } })
    }
}

impl Fight {
    pub(super) fn judge(
        &self,
        condition: &Condition,
        scope: &Scope<'_>,
        resume_at: Judging,
    ) -> Result<bool, Pending> {
        Judge { fight: self, scope, resume_at }.holds(condition, 0)
    }

    /// Whether a condition holds; `None` if it would take a roll or the GM's word to tell.
    pub fn judge_now(&self, condition: &Condition, scope: &Scope<'_>) -> Option<bool> {
        self.judge(condition, scope, Judging::default()).ok()
    }

    /// The `Chance`, `Passes`, `Fails` or `Ask` that the open prompt is for.
    pub fn open_condition(&self) -> Option<&Condition> {
        let (condition, judging) = match self.state.stack.last()? {
            Step::Fire(firing) => {
                (self.encounter.usables[firing.ability].only_if.as_ref()?, firing.judging)
            }
            Step::Land(landing) => match landing.position.find(self.outcomes(landing.blow)).0? {
                Outcome::If { condition, .. } => (condition, landing.judging),
                _ => return None,
            },
            _ => return None,
        };
        condition.leaves().nth(judging.leaf)
    }

    /// The trigger whose `only_if` the open prompt is for.
    pub fn open_trigger(&self) -> Option<UsableId> {
        let Step::Fire(firing) = self.state.stack.last()? else { return None };
        Some(firing.ability)
    }

    /// The file's own words for [`Prompt::Ask`].
    pub fn open_question(&self) -> Option<&str> {
        let Condition::Ask(text) = self.open_condition()? else { return None };
        Some(text)
    }

    /// The stat that the open roll for [`Purpose::Check`] takes as its bonus.
    pub fn open_stat(&self) -> Option<StatId> {
        match (self.state.stack.last()?, self.open_condition()) {
            (Step::RuledCheck(_, stat), _)
            | (_, Some(Condition::Passes(_, stat) | Condition::Fails(_, stat))) => *stat,
            _ => None,
        }
    }

    pub(super) fn open_chance(&self) -> Option<u32> {
        let Condition::Chance(percent) = self.open_condition()? else { return None };
        Some(*percent)
    }

    pub(super) fn answer_question(&mut self, who: FighterId, yes: bool, sink: &mut impl EventSink) {
        let question = self.open_question().unwrap_or_default().to_owned();
        let about = match self.state.stack.last() {
            Some(Step::Fire(firing)) => firing.occasion.other,
            _ => self.landing_blow().map(|blow| blow.target).filter(|target| *target != who),
        };
        sink.record(Event::Decided { who, about, question, yes }, self);
        self.settle_question(yes);
    }

    pub(super) fn roll_chance(
        &mut self,
        who: FighterId,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        let percent = self.open_chance().unwrap_or(0);
        let (shown, holds) = match answer {
            Answer::Shown(shown) | Answer::Total(shown) => {
                (Some(shown), i64::from(shown) <= i64::from(percent))
            }
            Answer::Verdict(verdict) => (None, verdict != Verdict::Failure),
        };
        sink.record(Event::ChanceRolled { who, percent, shown, holds }, self);
        self.settle_question(holds);
    }

    pub(super) fn roll_stat_check(
        &mut self,
        who: FighterId,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        let stat = self.open_stat();
        let check = self.read_check(answer, stat.map_or(0, |stat| self.stat(who, stat)));
        sink.record(Event::Checked { who, stat, check }, self);
        self.settle_question(check.power > 0);
    }

    /// Hands the table's answer to the step that asked.
    fn settle_question(&mut self, answer: bool) {
        match self.state.stack.last_mut() {
            Some(Step::Land(landing)) => landing.judging.answer = Some(answer),
            Some(Step::Fire(firing)) => firing.judging.answer = Some(answer),
            // The GM's own check has no further part in the rules.
            _ => _ = self.pop(),
        }
    }
}
