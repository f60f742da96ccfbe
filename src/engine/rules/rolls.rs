//! What a roll asks for, and what its answer comes to.

use super::groups::Unpicked;
use super::questions::Question;
use crate::dice::{Dice, Roller};
use crate::engine::{
    Answer, D20, EventSink, Fight, FighterId, Keep, Modifier, Prompt, Purpose, Refusal, Roll,
    Scope, Step, require,
};
use crate::model::{Announce, Bonus};

impl Fight {
    /// What is to be rolled, if the prompt is a roll.
    #[inline(always)]
    pub fn roll(&self) -> Option<Roll<'_>> {
        let Prompt::Roll(who, purpose) = self.prompt() else { return None };
        Some(match self.state.stack.last()? {
            Step::Initiative(_) => {
                Roll::D20(Modifier::plain(Bonus::Initiative, self.bonus(who, Bonus::Initiative)))
            }
            Step::RollOff => Roll::D20(Modifier::plain(Bonus::Initiative, 0)),
            Step::Attack(attack) => {
                Roll::D20(self.with_weapon(self.modifier(who, Bonus::Attack), who, attack.weapon))
            }
            Step::CastCheck => Roll::D20(self.use_modifier(&self.state.casts.last()?.blow())),
            Step::Hit(_) if purpose == Purpose::Block => {
                Roll::D20(self.modifier(who, Bonus::Block))
            }
            Step::Hit(_) => Roll::D20(self.modifier(who, Bonus::Dodge)),
            Step::Pending(pending) => Roll::D20(pending.rolled()?.modifier),
            &Step::RuledCheck(_, stat) => Roll::D20(self.stat_modifier(who, stat, &Scope::of(who))),
            Step::HitPoints { formula, .. } => {
                Roll::Amount { dice: formula.dice(&|_| 0), formula, bonus: 0, power: 100 }
            }
            &Step::Barrier { bearer, effect, placer } => {
                self.barrier_roll(bearer, effect, placer)?
            }
            Step::Land(landing) if purpose.is_amount() => self.amount_roll(landing)?,
            _ => match self.open_need()? {
                Question::Check(_, modifier) => Roll::D20(modifier),
                Question::Chance(percent) => Roll::Chance { percent },
                Question::Pick(Unpicked(_, among)) => Roll::Pick(among),
                Question::Ask(_) | Question::Amount(_) => return None,
            },
        })
    }

    /// Answers the open roll from `roller`; `None` if there is none, or only the table can say.
    pub fn throw(&self, roller: &mut Roller) -> Option<Answer> {
        self.roll()?.throw(roller)
    }

    /// Answers the open roll as [`throw`](Self::throw) does; `false` if that gives no answer.
    pub fn throw_and_apply(&mut self, roller: &mut Roller, sink: &mut impl EventSink) -> bool {
        // What the dice of this very roll show needs no check.
        let is_answered = self.answer_roll(|roll| roll.throw(roller), sink).is_some();
        if is_answered {
            self.run(sink);
        }
        is_answered
    }

    /// What a bare number from the table means under the house rules.
    pub fn bare_number(&self, number: i32) -> Answer {
        match self.encounter.rules.announce {
            Announce::Dice => Answer::Shown(number),
            Announce::Totals => Answer::Total(number),
        }
    }

    pub(super) fn check_answer(&self, purpose: Purpose, answer: Answer) -> Result<(), Refusal> {
        let shown = match answer {
            Answer::Shown(shown) => shown,
            Answer::Total(total) if matches!(purpose, Purpose::Pick | Purpose::Choice) => total,
            Answer::Total(_) => return Ok(()),
            Answer::Verdict(_) => return require(purpose.is_check(), Refusal::NotACheck),
        };
        let (low, high) = match self.roll() {
            Some(Roll::D20(_)) => (1, 20),
            Some(Roll::Chance { .. }) => (1, 100),
            Some(Roll::Pick(among)) => (1, among.faces() as i32),
            Some(Roll::Amount { dice, .. }) if *dice != Dice::Ask => dice.faces().into_inner(),
            Some(Roll::Amount { .. }) | None => (0, i32::MAX),
        };
        require(low <= shown && shown <= high, Refusal::CannotShow { low, high })
    }

    /// Works out the open roll once, gets its answer, and gives both to the step that asked.
    pub(super) fn answer_roll(
        &mut self,
        answer: impl FnOnce(&Roll<'_>) -> Option<Answer>,
        sink: &mut impl EventSink,
    ) -> Option<()> {
        let Prompt::Roll(who, purpose) = self.prompt() else { return None };
        let roll = self.roll()?;
        let answer = answer(&roll)?;
        match roll {
            Roll::D20(modifier) => self.roll_d20(who, purpose, modifier, answer, sink),
            Roll::Chance { percent } => self.roll_chance(who, percent, answer, sink),
            Roll::Pick(among) => self.roll_pick(who, &among, answer, sink),
            Roll::Amount { .. } => self.roll_amount(answer, sink),
        }
        Some(())
    }

    #[inline(always)]
    fn roll_d20(
        &mut self,
        who: FighterId,
        purpose: Purpose,
        modifier: Modifier,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        match purpose {
            Purpose::Initiative => self.roll_initiative(self.fighter(who).slot, answer, sink),
            Purpose::Tie => self.roll_tie(who, answer, sink),
            _ => self.roll_check(who, purpose, modifier, answer, sink),
        }
    }

    fn roll_amount(&mut self, answer: Answer, sink: &mut impl EventSink) {
        match self.state.stack.last_mut() {
            Some(Step::Land(landing)) => landing.answer = Some(answer),
            _ => match self.state.stack.pop() {
                Some(Step::HitPoints { who, formula, keeps_hp }) => {
                    self.roll_hit_points(who, &formula, keeps_hp, answer, sink);
                }
                Some(Step::Barrier { bearer, effect, placer }) => {
                    self.fill_barrier(bearer, effect, placer, Some(answer));
                }
                other => self.state.stack.extend(other),
            },
        }
    }
}

impl Roll<'_> {
    /// `None` if only the table can say.
    pub fn throw(&self, roller: &mut Roller) -> Option<Answer> {
        Some(Answer::Shown(match self {
            Self::D20(modifier) => match modifier.keep {
                None => roller.die(20),
                Some(Keep::Best) => roller.die(20).max(roller.die(20)),
                Some(Keep::Worst) => roller.die(20).min(roller.die(20)),
            },
            Self::Chance { .. } => roller.die(100),
            Self::Pick(among) => roller.die(among.faces()),
            Self::Amount { dice, .. } if **dice == Dice::Ask => return None,
            Self::Amount { dice, .. } => roller.throw(dice),
        }))
    }
}

impl D20 {
    pub(super) fn read(answer: Answer, bonus: i32) -> Self {
        match answer {
            Answer::Shown(face) => Self { face, bonus, announced: false },
            Answer::Total(total) => {
                Self { face: total.saturating_sub(bonus), bonus, announced: true }
            }
            Answer::Verdict(_) => Self { face: 0, bonus, announced: true },
        }
    }
}
