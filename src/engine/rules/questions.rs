//! What a condition, a group or an outcome has to ask the table, and where the answers go.

use super::groups::Unpicked;
use crate::engine::{
    Among, Answer, D20, Event, EventSink, Fight, FighterId, Firing, Judging, Modifier, Prompt,
    Purpose, Rolled, Step, Threshold,
};
use crate::model::{Condition, Moment, Outcome, StatId, UsableId, Verdict};

/// The rules cannot go on until the table has answered.
pub(super) struct Need<'a> {
    pub who: FighterId,
    pub question: Question<'a>,
    /// How far the condition that asks has been judged.
    pub judging: Judging,
}

pub(super) enum Question<'a> {
    Check(Option<StatId>, Modifier),
    /// With its percent.
    Chance(u32),
    Ask(&'a str),
    Pick(Unpicked),
    /// The dice of the next outcome.
    Amount(Purpose),
}

impl<'a> Need<'a> {
    /// One that no condition asks.
    pub fn of(who: FighterId, question: Question<'a>) -> Self {
        Self { who, question, judging: Judging::default() }
    }

    pub fn prompt(&self) -> Prompt {
        match self.question {
            Question::Check(..) => Prompt::Roll(self.who, Purpose::Check),
            Question::Chance(_) => Prompt::Roll(self.who, Purpose::Chance),
            Question::Pick(Unpicked(purpose, _)) | Question::Amount(purpose) => {
                Prompt::Roll(self.who, purpose)
            }
            Question::Ask(_) => Prompt::Ask(self.who),
        }
    }
}

impl Fight {
    /// The step that the open question belongs to. For a die that is rolled again, that is the step
    /// which asked for it the first time.
    pub(super) fn asking_step(&self) -> Option<&Step> {
        self.state.stack.iter().rev().find(|step| !matches!(step, Step::Pending(_)))
    }

    /// What the asking step needs. Finding it out changes nothing, so it need not be saved.
    pub(super) fn open_need(&self) -> Option<Question<'_>> {
        let need = match self.asking_step()? {
            Step::Land(landing) => self.need_of(landing),
            Step::Fire(firing) if !firing.is_offered => self.judge_firing(firing).err(),
            Step::Aim(picks) => return self.aim_at_group(picks).err().map(Question::Pick),
            _ => None,
        };
        need.map(|need| need.question)
    }

    /// The `Chance`, `Passes`, `Fails`, `Beats` or `Ask` that the open prompt is for.
    pub fn open_condition(&self) -> Option<&Condition> {
        let (condition, judging) = match self.asking_step()? {
            Step::Fire(firing) if !firing.is_offered => {
                (self.encounter.usables[firing.ability].only_if.as_ref()?, firing.judging)
            }
            Step::Land(landing) => match self.open_outcome()? {
                Outcome::If { condition, .. } => (condition, landing.judging),
                _ => return None,
            },
            _ => return None,
        };
        condition.leaves().nth(judging.leaf)
    }

    fn open_firing(&self) -> Option<&Firing> {
        let Step::Fire(firing) = self.asking_step()? else { return None };
        Some(firing)
    }

    /// The trigger whose `only_if` the open prompt is for, or which is on offer.
    pub fn open_trigger(&self) -> Option<UsableId> {
        self.open_firing().map(|firing| firing.ability)
    }

    /// The trigger that `may` fire, if that is what [`Prompt::Ask`] asks; and whose moment it heard.
    pub fn open_offer(&self) -> Option<(UsableId, FighterId)> {
        let firing = self.open_firing().filter(|firing| firing.is_offered)?;
        Some((firing.ability, firing.occasion.subject.unwrap_or(firing.owner)))
    }

    /// The moment that has set off the trigger which the open question is about.
    pub fn open_moment(&self) -> Option<Moment> {
        let occasion = self.open_firing().map(|firing| &firing.occasion);
        occasion.or(self.state.casts.last().map(|cast| &cast.occasion))?.on
    }

    /// Whose that moment is, if it is not the trigger's owner's.
    pub fn open_subject(&self) -> Option<FighterId> {
        let occasion = self.open_firing().map(|firing| &firing.occasion);
        occasion.or(self.state.casts.last().map(|cast| &cast.occasion))?.subject
    }

    /// Whether the open question belongs to an `After` whose time has come.
    pub fn is_open_delayed(&self) -> bool {
        matches!(self.asking_step(), Some(Step::Land(landing)) if landing.is_delayed)
    }

    /// The file's own words for [`Prompt::Ask`].
    pub fn open_question(&self) -> Option<&str> {
        let Question::Ask(text) = self.open_need()? else { return None };
        Some(text)
    }

    /// The stat that the open roll for [`Purpose::Check`] takes as its bonus.
    pub fn open_stat(&self) -> Option<StatId> {
        match (self.asking_step()?, self.open_need()) {
            (&Step::RuledCheck(_, stat), _) | (_, Some(Question::Check(stat, _))) => stat,
            _ => None,
        }
    }

    pub(super) fn answer_question(&mut self, who: FighterId, yes: bool, sink: &mut impl EventSink) {
        if self.open_offer().is_some() {
            if let (Some(Step::Fire(firing)), true) = (self.state.stack.pop(), yes) {
                self.fire(*firing, sink);
            }
            return;
        }
        let question = self.open_question().unwrap_or_default().to_owned();
        let about = match self.open_firing() {
            Some(firing) => firing.occasion.other,
            None => self.landing_blow().map(|blow| blow.target).filter(|target| *target != who),
        };
        sink.record(Event::Decided { who, about, question, yes }, self);
        self.settle_question(|judging| judging.answer = Some(yes));
    }

    pub(super) fn roll_chance(
        &mut self,
        who: FighterId,
        percent: u32,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        let (shown, holds) = match answer {
            Answer::Shown(shown) | Answer::Total(shown) => {
                (Some(shown), i64::from(shown) <= i64::from(percent))
            }
            Answer::Verdict(verdict) => (None, verdict != Verdict::Failure),
        };
        sink.record(Event::ChanceRolled { who, percent, shown, holds }, self);
        self.settle_question(|judging| judging.answer = Some(holds));
    }

    pub(super) fn roll_pick(
        &mut self,
        who: FighterId,
        among: &Among,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        let face = match answer {
            Answer::Shown(face) | Answer::Total(face) => {
                face.max(1).unsigned_abs().min(among.faces())
            }
            Answer::Verdict(_) => 1,
        };
        let place = face as usize - 1;
        match among {
            Among::Fighters(all) => sink.record(Event::Picked { who, picked: all[place] }, self),
            Among::Labels(all) => {
                sink.record(Event::Chose { who, label: all[place].clone() }, self)
            }
            Among::Items(_) | Among::Effects(_) => {}
        }
        match self.state.stack.last_mut() {
            Some(Step::Aim(picks)) => picks.push(face),
            // Like the dice of a `Roll`, it holds for all targets.
            Some(Step::Land(landing)) if matches!(among, Among::Labels(_)) => {
                landing.answer = Some(Answer::Shown(face as i32));
            }
            Some(Step::Land(landing)) => landing.picks.push(face),
            _ => {}
        }
    }

    /// For a save, a contest or the GM's `check`.
    pub(super) fn count_stat_check(&mut self, rolled: &Rolled, sink: &mut impl EventSink) {
        let Rolled { who, stat, modifier, check, face, total, .. } = *rolled;
        let roll = D20 { face, bonus: total.saturating_sub(face), announced: true };
        let event = match modifier.threshold {
            Threshold::Table | Threshold::Number(_) => Event::Checked { who, stat, check },
            Threshold::Opening | Threshold::Opposed(_) => {
                let has_won = (modifier.threshold != Threshold::Opening).then_some(check.power > 0);
                Event::Contested { who, stat, roll: check.roll.unwrap_or(roll), has_won }
            }
        };
        sink.record(event, self);
        self.settle_question(|judging| match modifier.threshold {
            Threshold::Opening => judging.opening = Some(total),
            _ => judging.answer = Some(check.power > 0),
        });
    }

    /// Hands the table's answer to the step that asked.
    fn settle_question(&mut self, note: impl FnOnce(&mut Judging)) {
        match self.state.stack.last_mut() {
            Some(Step::Land(landing)) => note(&mut landing.judging),
            Some(Step::Fire(firing)) => note(&mut firing.judging),
            // The GM's own check has no further part in the rules.
            _ => self.drop_step(),
        }
    }
}
