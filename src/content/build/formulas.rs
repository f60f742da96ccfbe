//! Formulas and comparisons: from the tree as it was written to the model's, with names resolved.

use std::ops::Range;

use super::Builder;
use super::bounds::Bounds;
use super::scope::BuildScope;
use crate::content::problem::{Problem, Warning};
use crate::content::source::Span;
use crate::content::syntax::{self, FormulaText};
use crate::dice::Dice;
use crate::model::{Comparison, Condition, Expr, Formula, Operator, Variable};
use crate::notation::{self, Amount, DiceError, ExprKind, Function, Name, Relation, Sign};

/// A save holds the tree as JSON, which is read only to a certain depth.
const MAX_DEPTH: usize = 32;

/// Dice or a formula that reads nobody, as a command may give them.
pub fn nameless_formula(text: &str) -> Result<Formula, DiceError> {
    let amount = notation::amount(text).map_err(|error| error.cause)?;
    match (Dice::try_from(&amount), amount) {
        (Ok(dice), _) => Ok(dice.into()),
        (Err(cause), Amount::Formula(formula)) => match expr(&formula, &mut |_, _| None) {
            Some(expr) if depth(&expr) > MAX_DEPTH => Err(DiceError::TooLong),
            Some(expr) => Ok(Formula::Expr(expr)),
            None => Err(cause),
        },
        (Err(cause), _) => Err(cause),
    }
}

impl<'a> Builder<'a> {
    /// A creature's maximum.
    pub(super) fn hit_points(&mut self, place: Span) -> Option<Formula> {
        match self.formula_within(place, None)? {
            Formula::Dice(Dice::Ask) => self.fail(Problem::HpNotDice, place),
            formula if Bounds::of_formula(&formula).high < 1.0 => {
                self.fail(Problem::BelowMinimum(1), place)
            }
            formula => Some(formula),
        }
    }

    /// An effect's `absorb`.
    pub(super) fn barrier(&mut self, place: Span, scope: BuildScope) -> Option<Formula> {
        match self.formula(place, scope)? {
            formula if Bounds::of_formula(&formula).high < 0.0 => {
                self.fail(Problem::BelowMinimum(0), place)
            }
            formula => Some(formula),
        }
    }

    /// For a place where nobody can be asked for a roll.
    pub(super) fn unrolled_formula(&mut self, place: Span, scope: BuildScope) -> Option<Formula> {
        let formula = self.formula(place, scope)?;
        if formula.is_rolled() { self.fail(Problem::NoDiceHere, place) } else { Some(formula) }
    }

    pub(super) fn formula(&mut self, place: Span, scope: BuildScope) -> Option<Formula> {
        self.formula_within(place, Some(scope))
    }

    /// Without a scope, it may have no names.
    fn formula_within(&mut self, place: Span, scope: Option<BuildScope>) -> Option<Formula> {
        let text = self.read(place, syntax::formula)?;
        let amount = notation::amount(&text.text);
        if amount.is_err() && text.text.contains('?') && text.text.contains(['(', '*', '/']) {
            return self.fail(Problem::AskInFormula, place);
        }
        let amount = amount.map_err(|error| self.findings.add(text.explain(error))).ok()?;
        match (Dice::try_from(&amount), amount, scope) {
            (Ok(dice), ..) => {
                let formula = Formula::from(dice);
                let Bounds { low, high } = Bounds::of_formula(&formula);
                let printed =
                    text.text.contains('(').then(|| notation::printed_average(&text.text));
                if let Some(printed) =
                    printed.flatten().filter(|it| !(low..=high).contains(&(*it).into()))
                {
                    self.report(Warning::ImpossibleAverage(printed), place);
                }
                Some(formula)
            }
            (_, Amount::Formula(formula), None) if formula.first_name().is_some() => {
                self.fail(Problem::HpNotDice, place)
            }
            (_, Amount::Formula(formula), scope) => {
                let scope = scope.unwrap_or(BuildScope::of_traits(None));
                self.whole_expr(&formula, &text, scope).map(Formula::Expr)
            }
            (Err(cause), ..) => self.fail(Problem::Dice(cause), place),
        }
    }

    pub(super) fn comparison(&mut self, place: Span, scope: BuildScope) -> Option<Condition> {
        let text = self.read(place, syntax::comparison)?;
        let written = notation::comparison(&text.text);
        let written = written.map_err(|error| self.findings.add(text.explain(error))).ok()?;
        let left = self.whole_expr(&written.left, &text, scope);
        let right = self.whole_expr(&written.right, &text, scope);
        let (left, right) = left.zip(right)?;
        let comparison = match written.relation {
            Relation::Less => Comparison::Less,
            Relation::AtMost => Comparison::AtMost,
            Relation::Equal => Comparison::Equal,
            Relation::AtLeast => Comparison::AtLeast,
            Relation::Greater => Comparison::Greater,
        };
        match Bounds::of(&left).compare(comparison, Bounds::of(&right)) {
            Some(true) => self.report(Warning::AlwaysHolds, place),
            Some(false) => self.report(Warning::NeverHolds, place),
            None => {}
        }
        Some(Condition::Compare(left, comparison, right))
    }

    fn whole_expr(
        &mut self,
        written: &notation::Expr<'_>,
        text: &FormulaText<'a>,
        scope: BuildScope,
    ) -> Option<Box<Expr>> {
        let expr = expr(written, &mut |name, at| self.variable(name, text.place_of(at), scope))?;
        if depth(&expr) > MAX_DEPTH {
            self.fail(Problem::Dice(DiceError::TooLong), text.place)
        } else {
            Some(expr)
        }
    }
}

/// `variable` finds what a name stands for, given the bytes that spell it.
fn expr(
    written: &notation::Expr<'_>,
    variable: &mut dyn FnMut(Name<'_>, Range<usize>) -> Option<Variable>,
) -> Option<Box<Expr>> {
    let mut operands = Vec::new();
    match &written.kind {
        ExprKind::Number(number) => return Some(Box::new(Expr::Number(*number))),
        ExprKind::Percent(percent) => return Some(Box::new(Expr::Percent(*percent))),
        ExprKind::Name(name) => {
            return Some(Box::new(Expr::Variable(variable(*name, written.span.clone())?)));
        }
        ExprKind::Dice { count, sides } => {
            return Some(Box::new(Expr::Pool { count: expr(count, variable)?, sides: *sides }));
        }
        ExprKind::Sum(terms) => operands.extend(terms.iter().map(|(sign, term)| match sign {
            Sign::Plus => (Operator::Add, term),
            Sign::Minus => (Operator::Subtract, term),
        })),
        ExprKind::Product(factors) => {
            operands.extend(factors.iter().map(|(operator, factor)| match operator {
                notation::Operator::Times => (Operator::Multiply, factor),
                notation::Operator::DividedBy => (Operator::Divide, factor),
            }));
        }
        ExprKind::Function(function, values) => {
            let operator = match function {
                Function::Min => Operator::Min,
                Function::Max => Operator::Max,
                Function::Remainder => Operator::Remainder,
                Function::Power => Operator::Power,
            };
            operands.extend(values.iter().map(|value| (operator, value)));
        }
    }
    // All are read before any is missed, so that each reports its own error.
    let read: Vec<_> = operands.iter().map(|(_, operand)| expr(operand, variable)).collect();
    let mut chain = None;
    for ((operator, _), operand) in operands.into_iter().zip(read) {
        chain = Some(match (chain, operator) {
            (None, Operator::Subtract) => Box::new(Expr::Negate(operand?)),
            (None, _) => operand?,
            (Some(left), _) => Box::new(Expr::Binary(left, operator, operand?)),
        });
    }
    chain
}

fn depth(expr: &Expr) -> usize {
    1 + match expr {
        Expr::Number(_) | Expr::Percent(_) | Expr::Variable(_) => 0,
        Expr::Pool { count: inner, .. } | Expr::Negate(inner) => depth(inner),
        Expr::Binary(left, _, right) => depth(left).max(depth(right)),
    }
}
