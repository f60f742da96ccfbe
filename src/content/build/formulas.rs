//! Formulas and comparisons: from the tree as it was written to the model's, with names resolved.

use super::Builder;
use super::bounds::Bounds;
use super::scope::{BuildScope, Holder};
use crate::content::problem::{Problem, Warning};
use crate::content::source::Span;
use crate::content::syntax::{self, FormulaText};
use crate::dice::Dice;
use crate::model::{Comparison, Condition, Expr, Formula, Operator};
use crate::notation::{self, Amount, DiceError, ExprKind, Relation, Sign};

/// A save holds the tree as JSON, which is read only to a certain depth.
const MAX_DEPTH: usize = 32;

impl<'a> Builder<'a> {
    /// Damage, healing, a duration or a count.
    pub(super) fn amount_formula(&mut self, place: Span, scope: BuildScope) -> Formula {
        let Some(formula) = self.formula(place, Some(scope)) else { return Formula::ASK };
        if Bounds::of_formula(&formula).high < 1.0 {
            self.report(Warning::NeverAboveZero, place);
        }
        formula
    }

    /// A creature's maximum.
    pub(super) fn hit_points(&mut self, place: Span) -> Option<Formula> {
        match self.formula(place, None)? {
            Formula::Dice(Dice::Ask) => self.fail(Problem::HpNotDice, place),
            formula if Bounds::of_formula(&formula).high < 1.0 => {
                self.fail(Problem::BelowMinimum(1), place)
            }
            formula => Some(formula),
        }
    }

    /// Without a scope, it may have no names.
    pub(super) fn formula(&mut self, place: Span, scope: Option<BuildScope>) -> Option<Formula> {
        let text = self.read(place, syntax::formula)?;
        let amount = notation::amount(&text.text);
        let amount = amount.map_err(|error| self.findings.add(text.explain(error))).ok()?;
        match (Dice::try_from(&amount), amount, scope) {
            (Ok(dice), ..) => Some(dice.into()),
            (_, Amount::Formula(formula), None) if formula.first_name().is_some() => {
                self.fail(Problem::HpNotDice, place)
            }
            (_, Amount::Formula(formula), scope) => {
                let scope = scope.unwrap_or(BuildScope::new(Holder::Unknown, None));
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
        let expr = self.expr(written, text, scope)?;
        if depth(&expr) > MAX_DEPTH {
            self.fail(Problem::Dice(DiceError::TooLong), text.place)
        } else {
            Some(expr)
        }
    }

    fn expr(
        &mut self,
        written: &notation::Expr<'_>,
        text: &FormulaText<'a>,
        scope: BuildScope,
    ) -> Option<Box<Expr>> {
        let mut operands = Vec::new();
        match &written.kind {
            ExprKind::Number(number) => return Some(Box::new(Expr::Number(*number))),
            ExprKind::Percent(percent) => return Some(Box::new(Expr::Percent(*percent))),
            ExprKind::Name(name) => {
                let variable = self.variable(*name, text.place_of(written.span.clone()), scope)?;
                return Some(Box::new(Expr::Variable(variable)));
            }
            ExprKind::Dice { count, sides } => {
                let count = self.expr(count, text, scope)?;
                return Some(Box::new(Expr::Pool { count, sides: *sides }));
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
        }
        // All are read before any is missed, so that each reports its own error.
        let read: Vec<_> = operands.iter().map(|(_, it)| self.expr(it, text, scope)).collect();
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
}

fn depth(expr: &Expr) -> usize {
    1 + match expr {
        Expr::Number(_) | Expr::Percent(_) | Expr::Variable(_) => 0,
        Expr::Pool { count: inner, .. } | Expr::Negate(inner) => depth(inner),
        Expr::Binary(left, _, right) => depth(left).max(depth(right)),
    }
}
