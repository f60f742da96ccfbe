//! Checks and amounts: what a roll asks for, and what its answer comes to.

use super::refusal::require;
use super::step::{Attack, Hit, Landing, Reply, Step};
use super::{
    Amount, Answer, Blow, Check, D20, Defence, EventSink, Fight, Harm, Prompt, Purpose, Refusal,
    Source,
};
use crate::dice::{Dice, Roller};
use crate::model::{Announce, Bonus};

/// The dice that a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Roll<'a> {
    D20 { bonus: i32 },
    Amount { dice: &'a Dice, bonus: i32, power: u32 },
}

impl Fight {
    /// What is to be rolled, if the prompt is a roll.
    pub fn roll(&self) -> Option<Roll<'_>> {
        let Prompt::Roll(who, _) = self.prompt() else { return None };
        let bonus = match *self.state.stack.last()? {
            Step::Land(landing) => return self.amount_roll(landing),
            Step::Initiative(_) => self.bonus(who, Bonus::Initiative),
            Step::Attack(attack) => self.attack_bonus(who, attack.weapon),
            Step::CastCheck => self.bonus(who, Bonus::Ability),
            Step::Hit(Hit { reply: Reply::Rolling(defence), .. }) => {
                self.bonus(who, defence.bonus())
            }
            _ => 0,
        };
        Some(Roll::D20 { bonus })
    }

    /// Answers the open roll from `roller`; `None` if there is none, or only the table can say.
    pub fn throw(&self, roller: &mut Roller) -> Option<Answer> {
        match self.prompt() {
            Prompt::Roll(_, Purpose::Damage | Purpose::Healing) => {
                throw_amount(self.open_dice()?, roller)
            }
            Prompt::Roll(..) => Some(Answer::Shown(roller.die(20))),
            _ => None,
        }
    }

    /// Applies what [`throw`](Self::throw) gives, and tells whether it gave anything.
    #[inline(always)]
    pub fn roll_with(&mut self, roller: &mut Roller, sink: &mut impl EventSink) -> bool {
        let Prompt::Roll(..) = self.prompt() else { return false };
        // Most rolls are a plain attack's. Spelling them out lets the compiler drop all other cases.
        match self.state.stack.last() {
            Some(&Step::Attack(attack @ Attack { counter: false, .. })) => {
                let next = self.roll_attack(attack, Answer::Shown(roller.die(20)), sink);
                self.go_on(next, sink);
            }
            Some(&Step::Land(Landing {
                blow: blow @ Blow { source: Source::Weapon(weapon), stopped: 0, .. },
                next: 0,
            })) => {
                let blow = Blow { source: Source::Weapon(weapon), stopped: 0, ..blow };
                let throw = |dice: &Dice| throw_amount(dice, roller);
                let Some(()) = self.deal(Landing { blow, next: 0 }, throw, sink) else {
                    return false;
                };
                self.run_on(sink);
            }
            _ => {
                let Some(answer) = self.throw(roller) else { return false };
                let next = self.answer_roll(answer, sink);
                self.go_on(next, sink);
            }
        }
        true
    }

    /// What a bare number from the table means under the house rules.
    pub fn bare_number(&self, number: i32) -> Answer {
        match self.encounter.rules.announce {
            Announce::Dice => Answer::Shown(number),
            Announce::Totals => Answer::Total(number),
        }
    }

    #[inline(always)]
    fn open_dice(&self) -> Option<&Dice> {
        let Step::Land(landing) = *self.state.stack.last()? else { return None };
        self.outcome(landing)?.dice()
    }

    #[inline]
    pub(super) fn check_answer(&self, purpose: Purpose, answer: Answer) -> Result<(), Refusal> {
        let shown = match answer {
            Answer::Shown(shown) => shown,
            Answer::Total(_) => return Ok(()),
            Answer::Verdict(_) => return require(purpose.is_check(), Refusal::NotACheck),
        };
        let (low, high) = match purpose {
            Purpose::Damage | Purpose::Healing => match self.open_dice() {
                Some(Dice::Ask) | None => (0, i32::MAX),
                Some(dice) => dice.faces().into_inner(),
            },
            _ => (1, 20),
        };
        require(low <= shown && shown <= high, Refusal::CannotShow { low, high })
    }

    #[inline(never)]
    pub(super) fn answer_roll(
        &mut self,
        answer: Answer,
        sink: &mut impl EventSink,
    ) -> Option<Prompt> {
        match *self.state.stack.last()? {
            Step::Attack(attack) => return self.roll_attack(attack, answer, sink),
            Step::Land(landing) => _ = self.deal(landing, |_| Some(answer), sink),
            Step::Hit(Hit { blow, reply: Reply::Rolling(defence) }) => {
                return self.roll_defence(blow, defence, answer, sink);
            }
            Step::CastCheck => self.roll_cast_check(answer, sink),
            Step::Initiative(slot) => self.pop().roll_initiative(slot, answer, sink),
            Step::RollOff => self.roll_tie(answer, sink),
            _ => {}
        }
        None
    }

    /// Reads a check from the table.
    #[inline(always)]
    pub(super) fn read_check(&self, answer: Answer, bonus: i32) -> Check {
        let table = &self.encounter.rules.table;
        let (roll, (index, row)) = match answer {
            Answer::Verdict(verdict) => (None, table.row_of(verdict)),
            number => {
                let roll = D20::read(number, bonus);
                (Some(roll), table.row_for(roll.face, roll.total()))
            }
        };
        Check { roll, row: index, power: row.power }
    }
}

#[inline(always)]
fn throw_amount(dice: &Dice, roller: &mut Roller) -> Option<Answer> {
    match dice {
        Dice::Ask => None,
        dice => Some(Answer::Shown(roller.throw(dice))),
    }
}

impl D20 {
    #[inline(always)]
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

impl Defence {
    pub fn bonus(self) -> Bonus {
        match self {
            Self::Block => Bonus::Block,
            Self::Dodge => Bonus::Dodge,
        }
    }
}

impl Amount {
    /// An amount that stands as it is.
    pub fn exactly(total: i32) -> Self {
        Self { shown: None, flat: total, power: 100 }
    }

    /// These dice, having shown `shown`.
    #[inline]
    pub fn of(dice: &Dice, shown: i32, bonus: i32, power: u32) -> Self {
        let shown = (!dice.is_number()).then_some(shown);
        Self { shown, flat: dice.flat().saturating_add(bonus), power }
    }

    #[inline(always)]
    pub fn value(self) -> u32 {
        let sum = i64::from(self.shown.unwrap_or(0)) + i64::from(self.flat);
        percent(at_least_zero(sum), self.power.into())
    }

    /// What is left of it when that many percent were stopped.
    #[inline(always)]
    pub fn past(self, stopped: u8) -> u32 {
        percent(self.value(), 100 - i64::from(stopped))
    }
}

impl Harm {
    /// What reaches barriers and hit points: after the defence, then armour, then resistance.
    #[inline(always)]
    pub fn dealt(self) -> u32 {
        let past_armor = i64::from(self.amount.past(self.stopped)) - i64::from(self.armor);
        percent(at_least_zero(past_armor), 100 - i64::from(self.resists))
    }
}

#[inline]
fn percent(value: u32, percent: i64) -> u32 {
    if percent == 100 {
        value
    } else {
        at_least_zero(i64::from(value).saturating_mul(percent) / 100)
    }
}

#[inline]
fn at_least_zero(value: i64) -> u32 {
    value.clamp(0, u32::MAX.into()) as u32
}
