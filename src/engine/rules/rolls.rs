//! What a roll asks for, and what its answer comes to.

use crate::dice::{Dice, Roller};
use crate::engine::{
    Answer, Check, D20, Defence, EventSink, Fight, FighterId, Input, Keep, Modifier, Prompt,
    Purpose, Refusal, Roll, Step, require,
};
use crate::model::{Announce, Bonus};

impl Fight {
    /// What is to be rolled, if the prompt is a roll.
    pub fn roll(&self) -> Option<Roll<'_>> {
        let Prompt::Roll(who, purpose) = self.prompt() else { return None };
        Some(Roll::D20(match purpose {
            Purpose::Damage | Purpose::Healing | Purpose::Amount => return self.amount_roll(),
            Purpose::HitPoints => {
                let Step::HitPoints { formula, .. } = self.state.stack.last()? else { return None };
                return Some(Roll::Amount {
                    dice: formula.dice(&|_| 0),
                    formula,
                    bonus: 0,
                    power: 100,
                });
            }
            Purpose::Chance => return Some(Roll::Chance { percent: self.open_chance()? }),
            Purpose::Initiative => self.bonus(who, Bonus::Initiative).into(),
            Purpose::Tie => Modifier::default(),
            Purpose::Attack | Purpose::Counter => self.attack_modifier(who, self.open_attack()?.1),
            Purpose::Ability => self.modifier(who, Bonus::Ability),
            Purpose::Block => self.modifier(who, Bonus::Block),
            Purpose::Dodge => self.modifier(who, Bonus::Dodge),
            Purpose::Check => self.open_stat().map_or(0, |stat| self.stat(who, stat)).into(),
        }))
    }

    /// Answers the open roll from `roller`; `None` if there is none, or only the table can say.
    pub fn throw(&self, roller: &mut Roller) -> Option<Answer> {
        Some(Answer::Shown(match self.roll()? {
            Roll::D20(Modifier { keep: None, .. }) => roller.die(20),
            Roll::D20(Modifier { keep: Some(Keep::Best), .. }) => {
                roller.die(20).max(roller.die(20))
            }
            Roll::D20(Modifier { keep: Some(Keep::Worst), .. }) => {
                roller.die(20).min(roller.die(20))
            }
            Roll::Chance { .. } => roller.die(100),
            Roll::Amount { dice, .. } if *dice == Dice::Ask => return None,
            Roll::Amount { dice, .. } => roller.throw(&dice),
        }))
    }

    /// Answers the open roll as [`throw`](Self::throw) does; `false` if that gives no answer.
    pub fn throw_and_apply(&mut self, roller: &mut Roller, sink: &mut impl EventSink) -> bool {
        // What the dice of this very roll show needs no check.
        self.throw(roller).map(|answer| self.execute(&Input::Roll(answer), sink)).is_some()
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
            Answer::Total(_) => return Ok(()),
            Answer::Verdict(_) => return require(purpose.is_check(), Refusal::NotACheck),
        };
        let (low, high) = match purpose {
            Purpose::Chance => (1, 100),
            _ if !purpose.is_amount() => (1, 20),
            _ => match self.roll() {
                Some(Roll::Amount { dice, .. }) if *dice != Dice::Ask => dice.faces().into_inner(),
                _ => (0, i32::MAX),
            },
        };
        require(low <= shown && shown <= high, Refusal::CannotShow { low, high })
    }

    pub(super) fn answer_roll(
        &mut self,
        who: FighterId,
        purpose: Purpose,
        answer: Answer,
        sink: &mut impl EventSink,
    ) {
        match purpose {
            Purpose::Initiative => self.roll_initiative(self.fighter(who).slot, answer, sink),
            Purpose::Tie => self.roll_tie(who, answer, sink),
            Purpose::Attack | Purpose::Counter => self.roll_attack(answer, sink),
            Purpose::Ability => self.roll_cast_check(answer, sink),
            Purpose::Block => self.roll_defence(Defence::Block, answer, sink),
            Purpose::Dodge => self.roll_defence(Defence::Dodge, answer, sink),
            Purpose::Damage | Purpose::Healing => self.roll_amount(answer, true),
            Purpose::Amount => self.roll_amount(answer, false),
            Purpose::Chance => self.roll_chance(who, answer, sink),
            Purpose::Check => self.roll_stat_check(who, answer, sink),
            Purpose::HitPoints => self.roll_hit_points(answer, sink),
        }
    }

    /// Reads a check from the table.
    pub(super) fn read_check(&self, answer: Answer, bonus: i32) -> Check {
        let table = &self.encounter.rules.table;
        let (roll, (index, row)) = match answer {
            Answer::Verdict(verdict) => (None, table.row_of(verdict)),
            Answer::Shown(_) | Answer::Total(_) => {
                let roll = D20::read(answer, bonus);
                (Some(roll), table.row_for(roll.face, roll.total()))
            }
        };
        Check { roll, row: index, power: row.power }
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
