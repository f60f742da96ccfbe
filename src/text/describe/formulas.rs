//! Formulas, worked out as far as they can be before a target is chosen.

use super::{Describer, Detail, Runs};
use crate::dice::{Dice, MAX_DICE};
use crate::engine::{FighterId, Scope};
use crate::model::{Expr, Formula, Operator, Outcome, Quantity, Subject, Variable};
use crate::text::{Narrator, say};

/// A formula as it is shown.
pub(super) enum Shown {
    Number(i32),
    /// Such as `2d6+5`.
    Dice(String),
    /// Such as `[1d4 + target's HP / 2]`.
    Expression(String),
    /// `"?"`.
    Unknown,
}

/// How tightly an expression holds together, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Sum,
    Product,
    Atom,
}

impl Narrator<'_> {
    /// Worked out for this user.
    pub(in crate::text) fn formula(self, user: FighterId, formula: &Formula, bonus: i32) -> String {
        Describer::new(self, Detail::Brief, Some(user)).formula(formula, bonus).text()
    }
}

impl Describer<'_> {
    /// `bonus` is added at the very end, as a weapon's is.
    pub(super) fn formula(self, formula: &Formula, bonus: i32) -> Shown {
        let lang = self.narrator.lang;
        if let Formula::Expr(expr) = formula
            && (formula.scales_its_dice() || !self.knows_all(expr))
        {
            let bonus = match bonus {
                0 => String::new(),
                1.. => format!(" + {bonus}"),
                _ => format!(" - {}", bonus.unsigned_abs()),
            };
            return Shown::Expression(format!("[{}{bonus}]", self.expression(expr)));
        }
        match &*formula.dice(&|variable| self.known(variable).unwrap_or(0)) {
            Dice::Ask => Shown::Unknown,
            dice if dice.is_number() => Shown::Number(dice.flat().saturating_add(bonus).max(0)),
            &Dice::Range { low, high } => {
                let [low, high] = [low, high].map(|end| end.saturating_add_signed(bonus));
                Shown::Dice(format!("{low}–{high}"))
            }
            dice => Shown::Dice(lang.amount(dice, bonus, 100)),
        }
    }

    /// With every name that can be read already replaced by its number.
    pub(super) fn expression(self, expr: &Expr) -> String {
        self.term(expr, Precedence::Sum)
    }

    /// In brackets if it holds together less tightly than its place needs.
    fn term(self, expr: &Expr, needs: Precedence) -> String {
        match self.whole_value(expr) {
            Some(value @ ..0) => return format!("({value})"),
            Some(value) => return value.to_string(),
            None => {}
        }
        let (text, precedence) = match expr {
            Expr::Number(number) => (number.to_string(), Precedence::Atom),
            Expr::Percent(percent) => (format!("{percent}%"), Precedence::Atom),
            Expr::Variable(variable) => (self.variable(*variable), Precedence::Atom),
            Expr::Pool { count, sides } => {
                let count = if self.knows_all(count) {
                    let count = count.value(0, &|variable| self.known(variable).unwrap_or(0));
                    count.clamp(0, MAX_DICE as i32).to_string()
                } else {
                    format!("({})", self.expression(count))
                };
                (
                    format!("{count}{}{sides}", say!(self.narrator.lang, "term-die")),
                    Precedence::Atom,
                )
            }
            Expr::Negate(inner) => {
                (format!("-{}", self.term(inner, Precedence::Atom)), Precedence::Sum)
            }
            Expr::Binary(left, operator, right) => {
                let (sign, precedence, right_needs) = match operator {
                    Operator::Add => ('+', Precedence::Sum, Precedence::Sum),
                    Operator::Subtract => ('-', Precedence::Sum, Precedence::Product),
                    Operator::Multiply => ('×', Precedence::Product, Precedence::Product),
                    Operator::Divide => ('/', Precedence::Product, Precedence::Atom),
                };
                let left = self.term(left, precedence);
                (format!("{left} {sign} {}", self.term(right, right_needs)), precedence)
            }
        };
        if precedence < needs { format!("({text})") } else { text }
    }

    /// What a part of a formula comes to, if that is known and has no fraction to lose.
    fn whole_value(self, expr: &Expr) -> Option<i32> {
        if expr.has_dice() || matches!(expr, Expr::Percent(_)) || !self.knows_all(expr) {
            return None;
        }
        let read = |variable| self.known(variable).unwrap_or(0);
        let rounded_down = expr.value(0, &read);
        let rounded_up = -Expr::Negate(Box::new(expr.clone())).value(0, &read);
        (rounded_down == rounded_up).then_some(rounded_down)
    }

    fn knows_all(self, expr: &Expr) -> bool {
        variables(expr).into_iter().all(|variable| self.known(variable).is_some())
    }

    /// Its value, unless that depends on the target or may change before the outcome runs.
    fn known(self, variable: Variable) -> Option<i64> {
        let fight = self.narrator.fight;
        let is_now = self.runs == Runs::Now;
        match variable {
            Variable::Of(subject, quantity) => {
                let is_steady = matches!(quantity, Quantity::MaxHp | Quantity::Stat(_));
                let who = self.fighter(subject).filter(|_| is_steady || is_now)?;
                Some(fight.reader(&Scope::of(who))(Variable::Of(Subject::User, quantity)))
            }
            Variable::Round => self.user.filter(|_| is_now).map(|_| fight.round().into()),
            Variable::Stacks => self.stacks.map(i64::from),
            Variable::Amount | Variable::Last => None,
        }
    }

    pub(super) fn variable(self, variable: Variable) -> String {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let (subject, quantity) = match variable {
            Variable::Of(subject, quantity) => (subject, quantity),
            Variable::Round => return say!(lang, "value-round"),
            Variable::Stacks => return say!(lang, "value-stacks"),
            Variable::Amount => return say!(lang, "value-amount"),
            Variable::Last => return say!(lang, "value-last", of = self.last),
        };
        let what = match quantity {
            Quantity::Hp if subject == Subject::User => say!(lang, "value-own-hp"),
            Quantity::Hp => say!(lang, "value-hp"),
            Quantity::MaxHp => say!(lang, "value-max-hp"),
            Quantity::Stat(stat) => narrator.stat(stat),
            Quantity::Items(item) => narrator.usable(item),
            Quantity::Stacks(effect) => {
                say!(lang, "value-stacks-of", effect = narrator.effect(effect))
            }
        };
        say!(lang, "value-of", what = what, role = self.role(subject))
    }

    /// The names that have been replaced by their numbers, such as `worked out with Wisdom = 5`.
    pub(super) fn values_counted(self, outcomes: &[Outcome]) -> String {
        let mut counted = Vec::new();
        for formula in Outcome::all_in(outcomes).filter_map(Outcome::formula) {
            let Formula::Expr(expr) = formula else { continue };
            for variable in variables(expr).into_iter().filter(|it| *it != Variable::Stacks) {
                let known = self.known(variable);
                let phrase = known.map(|value| format!("{} = {value}", self.variable(variable)));
                counted.extend(phrase.filter(|phrase| !counted.contains(phrase)));
            }
        }
        if counted.is_empty() {
            String::new()
        } else {
            say!(self.narrator.lang, "value-counted", values = counted.join(", "))
        }
    }
}

impl Shown {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Dice(text) | Self::Expression(text) => text.clone(),
            Self::Unknown => Dice::Ask.to_string(),
        }
    }
}

/// Every name in an expression, from the left.
pub(super) fn variables(expr: &Expr) -> Vec<Variable> {
    match expr {
        Expr::Number(_) | Expr::Percent(_) => Vec::new(),
        Expr::Variable(variable) => vec![*variable],
        Expr::Pool { count: inner, .. } | Expr::Negate(inner) => variables(inner),
        Expr::Binary(left, _, right) => [variables(left), variables(right)].concat(),
    }
}
