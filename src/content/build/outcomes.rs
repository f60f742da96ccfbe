//! Outcomes such as `Damage("1d6")`, and which of them may stand where.

use super::Builder;
use super::bounds::Bounds;
use super::scope::{BuildScope, Context, Target};
use super::terms::Call;
use crate::content::problem::{Problem, Shape, Warning};
use crate::content::source::Span;
use crate::content::syntax;
use crate::content::tree::{Node, NodeKind};
use crate::language::{CHOICES, CONDITIONS, Label, OUTCOME, OUTCOME_LIST, ROWS, Term, Type, Value};
use crate::model::{Choice, MAX_NESTING, Outcome, Quantity, RollRow, Variable, Who};

impl Builder<'_> {
    pub(super) fn outcomes(&mut self, written: &[Node], mut scope: BuildScope) -> Vec<Outcome> {
        self.outcomes_in_order(written, &mut scope)
    }

    /// Leaves in `scope` whether any of them sets `last`.
    fn outcomes_in_order(&mut self, written: &[Node], scope: &mut BuildScope) -> Vec<Outcome> {
        let mut outcomes = Vec::with_capacity(written.len());
        outcomes.extend(written.iter().filter_map(|node| self.outcome(node, scope)));
        outcomes
    }

    fn outcome(&mut self, node: &Node, scope: &mut BuildScope) -> Option<Outcome> {
        if let Some(piece) = CONDITIONS.piece(self.written(node.word())) {
            return self.fail(Problem::ConditionAsOutcome(piece.word), node.word());
        }
        let call = self.call(node, OUTCOME)?;
        let has_lists =
            call.piece.arguments.iter().any(|it| [OUTCOME_LIST, ROWS, CHOICES].contains(&it.ty));
        if has_lists && scope.depth == MAX_NESTING {
            return self.fail(Problem::NestedTooDeep, node.place);
        }
        self.check_place(&call, node.place, *scope);

        let around = BuildScope { depth: 0, ..*scope };
        let mut inside = scope_inside(call.piece.word, *scope);
        let values = self.arguments(&call, |this, ty, node| {
            let mut branch = inside;
            let value = match ty {
                Type::Formula | Type::Turns => Value::Formula(this.formula(node.place, around)?),
                Type::Label(Label::DamageKind) => Value::DamageKind(this.dealt_kind(node.place)?),
                _ if ty == OUTCOME_LIST => Value::Outcomes(this.branch(node, &mut branch)?),
                _ if ty == ROWS => Value::Rows(this.rows(node, &mut branch)?),
                _ if ty == CHOICES => Value::Choices(this.choices(node, &mut branch)?),
                _ => this.value(ty, node, around)?,
            };
            scope.has_last |= branch.has_last;
            scope.has_value |= branch.has_value;
            if let Value::Group(group) = &value {
                inside.target = Target::in_group(group);
            }
            Some(value)
        });
        let outcome = values.and_then(|values| Outcome::from_parts(call.piece, values));
        // A faulty outcome gets the benefit of the doubt.
        scope.has_last |= outcome.as_ref().is_none_or(Outcome::sets_last);
        scope.has_value |= call.piece.word == "Remember";
        let outcome = outcome?;
        self.check_amount(&outcome, &call);
        self.usage.note(&outcome, node.place);
        Some(outcome)
    }

    fn check_place(&mut self, call: &Call<'_>, place: Span, scope: BuildScope) {
        let word = call.piece.word;
        let problem: Problem = match word {
            "Ward" | "Redirect" | "Intercept" if !scope.suits(call.piece) => {
                Problem::NeedsOutOfTurn(word)
            }
            _ if !scope.suits(call.piece) => Problem::NeedsMoment(call.piece),
            "Strike" if matches!(scope.context, Context::Weapon | Context::Effect) => {
                Problem::MisplacedStrike
            }
            "Ward" | "Redirect" | "Intercept" | "Strike" if scope.in_on_self => {
                Problem::NotInOnSelf(word)
            }
            "Strike" if scope.target == Target::User => Warning::StrikesSelf.into(),
            // Under a condition it may well be meant, as when fire heals a salamander.
            "Heal" if scope.target == Target::Enemy && !scope.in_if => Warning::HealsEnemy.into(),
            _ => return,
        };
        self.report(problem, place);
    }

    /// Warns of an amount with which the outcome can never do anything.
    fn check_amount(&mut self, outcome: &Outcome, call: &Call<'_>) {
        if let (Outcome::Spawn(_, _, Some(turns)), Some(Some(node))) =
            (outcome, call.arguments.get(2))
            && turns.is_rolled()
        {
            self.report(Problem::NoDiceHere, node.place);
        }
        let is_amount = |ty| matches!(ty, Type::Formula | Type::Turns);
        let hole = call.piece.arguments.iter().position(|hole| is_amount(hole.ty));
        let Some((formula, node)) = outcome.formula().zip(hole.and_then(|at| call.arguments[at]))
        else {
            return;
        };
        let bounds = Bounds::of_formula(formula);
        match outcome {
            Outcome::Roll(_, rows) => {
                let written = call.arguments[1].map(|rows| &rows.kind);
                let Some(NodeKind::Map(written)) = written else { return };
                for (index, (row, (key, _))) in rows.iter().zip(written).enumerate() {
                    let covers = |it: &RollRow| it.from <= row.from && row.to <= it.to;
                    let is_rolled = bounds.low <= row.to.into() && bounds.high >= row.from.into();
                    if !is_rolled || rows[..index].iter().any(covers) {
                        self.report(Warning::RowNeverRolled, key.place);
                    }
                }
            }
            Outcome::Raise(_)
                if formula.reads(&|it| it == Variable::Of(Who::Target, Quantity::Hp)) =>
            {
                self.report(Warning::RaisesByNothing, node.place);
            }
            Outcome::Change(_)
            | Outcome::Remember(_)
            | Outcome::Set(..)
            | Outcome::Add(..)
            | Outcome::SetHp(_)
            | Outcome::MaxHp(_)
            | Outcome::Initiative(_) => {}
            _ if bounds.high < 1.0 => self.report(Warning::NeverAboveZero, node.place),
            _ => {}
        }
    }

    /// A list inside another outcome.
    fn branch(&mut self, list: &Node, scope: &mut BuildScope) -> Option<Vec<Outcome>> {
        let written = self.list(list)?;
        Some(self.outcomes_in_order(written, scope))
    }

    /// The rows of a `Roll`.
    fn rows(&mut self, node: &Node, scope: &mut BuildScope) -> Option<Vec<RollRow>> {
        let numbers = |this: &mut Self, key| this.read(key, syntax::numbers);
        let rows = self.keyed_lists(node, Shape::Rows, scope, numbers)?;
        Some(rows.into_iter().map(|((from, to), does)| RollRow { from, to, does }).collect())
    }

    /// The lists of a `Choose`.
    fn choices(&mut self, node: &Node, scope: &mut BuildScope) -> Option<Vec<Choice>> {
        let choices = self.keyed_lists(node, Shape::Choices, scope, Self::name)?;
        Some(choices.into_iter().map(|(label, does)| Choice { label, does }).collect())
    }

    /// One list or more, of which one will run, each under what `key` reads.
    fn keyed_lists<K>(
        &mut self,
        node: &Node,
        shape: Shape,
        scope: &mut BuildScope,
        key: impl Fn(&mut Self, Span) -> Option<K>,
    ) -> Option<Vec<(K, Vec<Outcome>)>> {
        let pairs = match &node.kind {
            NodeKind::Map(pairs) if !pairs.is_empty() => pairs,
            _ => return self.fail(Problem::Expected(shape), node.place),
        };
        let before = *scope;
        let lists = pairs.iter().map(|(written, list)| {
            let mut branch = before;
            let read = key(self, written.place).zip(self.branch(list, &mut branch));
            scope.has_last |= branch.has_last;
            scope.has_value |= branch.has_value;
            read
        });
        lists.collect::<Vec<_>>().into_iter().collect()
    }
}

/// The scope of the lists inside an outcome.
fn scope_inside(word: &str, outer: BuildScope) -> BuildScope {
    let inner = BuildScope { depth: outer.depth + 1, ..outer };
    match word {
        "If" | "Roll" | "Choose" => BuildScope { in_if: true, ..inner },
        "OnSelf" => BuildScope {
            in_on_self: true,
            target: Target::User,
            hides_target: outer.hides_target || outer.target != Target::User,
            ..inner
        },
        "To" => BuildScope { in_on_self: false, hides_target: false, ..inner },
        "After" => BuildScope { is_later: true, has_last: false, ..inner },
        // A later run reads what an earlier one left.
        "Times" => BuildScope { has_last: true, ..inner },
        _ => inner,
    }
}
