//! What one hit will do to its target, with everything known about both counted in.

use super::formulas::variables;
use super::outcomes::has_branches;
use super::{Describer, Detail, Runs, listed};
use crate::engine::{Answer, Blow, Position};
use crate::model::{
    Condition, DamageKindId, EffectId, Expr, Formula, Outcome, Quantity, Traits, UsableId, Variable,
};
use crate::text::{Narrator, say};

impl Narrator<'_> {
    /// Such as `1–6 damage, Poison for 2 turns`.
    pub fn blow(self, blow: Blow) -> String {
        let describer = Describer::new(self, Detail::Brief, Some(blow.from));
        let threat = Threat { describer, blow, position: Position::default(), earlier: Vec::new() };
        match threat.of_list(self.fight.outcomes(blow)) {
            threats if threats.is_empty() => say!(self.lang, "does-land"),
            threats => threats,
        }
    }
}

/// Describes the outcomes of a blow that has yet to land, from one place in their list on.
#[derive(Clone)]
struct Threat<'a> {
    describer: Describer<'a>,
    blow: Blow,
    position: Position,
    /// What the outcomes before it may have changed, and so cannot be read beforehand.
    earlier: Vec<Touched>,
}

/// What an outcome changes that a later formula or condition can read.
#[derive(Clone, Copy, PartialEq)]
enum Touched {
    Hp,
    Item(UsableId),
    Effect(EffectId),
    AnyEffect,
}

impl Touched {
    /// The outcomes inside an `If` or an `OnSelf` are not looked at.
    fn by(outcome: &Outcome) -> Option<Self> {
        match *outcome {
            Outcome::Damage(..) | Outcome::Drain(..) | Outcome::Heal(_) | Outcome::Strike => {
                Some(Self::Hp)
            }
            Outcome::Give(item, _) | Outcome::Take(item, _) | Outcome::Restore(item, _) => {
                Some(Self::Item(item))
            }
            Outcome::Apply(effect, _) | Outcome::Cure(effect) => Some(Self::Effect(effect)),
            Outcome::Cleanse | Outcome::Dispel => Some(Self::AnyEffect),
            Outcome::Summon(..)
            | Outcome::Say(_)
            | Outcome::Ward
            | Outcome::Redirect
            | Outcome::If { .. }
            | Outcome::OnSelf(_) => None,
        }
    }
}

impl<'a> Threat<'a> {
    fn of_list(mut self, outcomes: &'a [Outcome]) -> String {
        let mut threats = Vec::new();
        for outcome in outcomes {
            threats.push(self.of_outcome(outcome));
            self.earlier
                .extend(Outcome::all_in(std::slice::from_ref(outcome)).filter_map(Touched::by));
            self.describer = self.describer.after(outcome);
            self.position.advance();
        }
        listed(threats)
    }

    fn of_outcome(&self, outcome: &'a Outcome) -> String {
        let fight = self.describer.narrator.fight;
        let bonus = if self.position.is_first() { fight.amount_bonus(self.blow, 0) } else { 0 };
        if let Some(Formula::Expr(expr)) = outcome.formula()
            && self.may_change(expr)
        {
            return Describer { runs: Runs::Later, ..self.describer }.outcome(outcome, 1, bonus);
        }
        let known = match outcome {
            Outcome::Damage(amount, kind) | Outcome::Drain(amount, kind) => {
                self.damage(amount, *kind, bonus)
            }
            Outcome::If { condition, then, otherwise } => {
                Some(self.of_choice(condition, [then, otherwise]))
            }
            Outcome::Say(_) | Outcome::OnSelf(_) => Some(String::new()),
            Outcome::Heal(_)
            | Outcome::Apply(..)
            | Outcome::Cure(_)
            | Outcome::Summon(..)
            | Outcome::Restore(..)
            | Outcome::Give(..)
            | Outcome::Take(..)
            | Outcome::Cleanse
            | Outcome::Dispel
            | Outcome::Strike
            | Outcome::Ward
            | Outcome::Redirect => None,
        };
        known.unwrap_or_else(|| self.describer.outcome(outcome, 1, bonus))
    }

    /// The branch that will be taken, or both if that cannot be told yet.
    fn of_choice(&self, condition: &Condition, branches: [&'a [Outcome]; 2]) -> String {
        let fight = self.describer.narrator.fight;
        let branch = |index: u8| {
            let mut inner = self.clone();
            inner.position.enter(index);
            inner.of_list(branches[usize::from(index)])
        };
        let is_steady = !condition.leaves().any(|leaf| self.may_turn(leaf));
        let holds = fight.judge_now(condition, &fight.scope_of(self.blow)).filter(|_| is_steady);
        if let Some(holds) = holds {
            return branch(u8::from(!holds));
        }
        let [then, otherwise] = [0, 1].map(|index| match branch(index) {
            text if !text.is_empty() && has_branches(branches[usize::from(index)]) => {
                format!("({text})")
            }
            text => text,
        });
        self.describer.choice(condition, then, otherwise)
    }

    /// Past armour and resistance: a range, or one number if the dice have been rolled already.
    fn damage(&self, formula: &Formula, kind: Option<DamageKindId>, bonus: i32) -> Option<String> {
        let Narrator { lang, fight } = self.describer.narrator;
        let blow = self.blow;
        let scope = fight.scope_of(blow);
        let answers = match fight.rolled_earlier(blow, &self.position) {
            Some(answer) => [answer; 2],
            None if *formula == Formula::ASK => return None,
            None => {
                let faces = formula.dice(&fight.reader(&scope)).faces();
                [*faces.start(), *faces.end()].map(Answer::Shown)
            }
        };
        let dealt = |answer| {
            let amount = fight.amount(formula, || scope, Some(answer), bonus, blow.power);
            amount.map(|amount| fight.harm(blow, amount, kind).dealt())
        };
        let ends = [dealt(answers[0])?, dealt(answers[1])?];
        let amount = match (ends[0].min(ends[1]), ends[0].max(ends[1])) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}–{most}"),
        };
        Some(say!(lang, "does-damage", style = "brief", amount = amount))
    }

    /// Whether an earlier outcome can change the answer to this simple condition.
    fn may_turn(&self, leaf: &Condition) -> bool {
        match leaf {
            Condition::Has(_, effect) => self.may_change_quantity(Quantity::Stacks(*effect)),
            Condition::Is(..) => self.may_change_traits(|traits| !traits.tags.is_empty()),
            Condition::Below(..) => self.may_change_quantity(Quantity::Hp),
            Condition::Compare(left, _, right) => self.may_change(left) || self.may_change(right),
            Condition::By(_)
            | Condition::Deals(_)
            | Condition::Chance(_)
            | Condition::Passes(..)
            | Condition::Fails(..)
            | Condition::Ask(_)
            | Condition::Not(_)
            | Condition::Any(_)
            | Condition::All(_) => false,
        }
    }

    fn may_change(&self, expr: &Expr) -> bool {
        variables(expr).into_iter().any(|variable| match variable {
            Variable::Of(_, quantity) => self.may_change_quantity(quantity),
            Variable::Last => true,
            Variable::Round | Variable::Stacks | Variable::Amount => false,
        })
    }

    fn may_change_quantity(&self, quantity: Quantity) -> bool {
        match quantity {
            Quantity::Hp => self.earlier.contains(&Touched::Hp),
            Quantity::MaxHp => false,
            Quantity::Stat(_) => self.may_change_traits(|traits| !traits.stats.is_empty()),
            Quantity::Items(item) => self.earlier.contains(&Touched::Item(item)),
            Quantity::Stacks(effect) => self.may_change_effect(|own| own == effect),
        }
    }

    fn may_change_traits(&self, matter: impl Fn(&Traits) -> bool) -> bool {
        let effects = &self.describer.narrator.fight.encounter().effects;
        self.may_change_effect(|effect| matter(&effects[effect].traits))
    }

    fn may_change_effect(&self, matters: impl Fn(EffectId) -> bool) -> bool {
        self.earlier.iter().any(|touched| match *touched {
            Touched::Effect(effect) => matters(effect),
            Touched::AnyEffect => true,
            Touched::Hp | Touched::Item(_) => false,
        })
    }
}
