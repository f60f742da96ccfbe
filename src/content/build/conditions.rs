//! Conditions such as `Has(Target, "Poison")`, and which of them make sense where.

use super::Builder;
use super::bounds::Bounds;
use super::scope::{BuildScope, Context, Instant};
use crate::content::problem::{Problem, Warning};
use crate::content::source::Span;
use crate::content::syntax;
use crate::content::tree::{Node, NodeKind};
use crate::language::{CONDITION, CONDITION_LIST, GROUP, OUTCOMES, Piece, Term, Type, Value};
use crate::model::{Agent, Condition, MAX_NESTING, Moment};

impl Builder<'_> {
    /// The condition in a record's field, if it has a sound one.
    pub(super) fn condition(
        &mut self,
        node: Option<&Node>,
        scope: BuildScope,
    ) -> Option<Condition> {
        self.nested_condition(node?, scope)
    }

    pub(super) fn nested_condition(&mut self, node: &Node, scope: BuildScope) -> Option<Condition> {
        let written = self.written(node.word());
        if scope.depth > MAX_NESTING {
            return self.fail(Problem::NestedTooDeep, node.place);
        } else if let Some(piece) = OUTCOMES.piece(written) {
            return self.fail(Problem::OutcomeAsCondition(piece.word), node.word());
        }
        let inner = BuildScope { depth: scope.depth + 1, ..scope };
        match node.kind {
            NodeKind::Faulty => None,
            NodeKind::List(_) => self.conditions(node, inner).map(Condition::All),
            NodeKind::Single if syntax::is_comparison(written) => {
                self.comparison(node.place, scope)
            }
            _ => self.test(node, inner),
        }
    }

    pub(super) fn conditions(&mut self, list: &Node, scope: BuildScope) -> Option<Vec<Condition>> {
        // All are read before any is missed, so that each reports its own error.
        let parts = self.list(list)?.iter().map(|part| self.nested_condition(part, scope));
        parts.collect::<Vec<_>>().into_iter().collect()
    }

    fn test(&mut self, node: &Node, scope: BuildScope) -> Option<Condition> {
        let call = self.call(node, CONDITION)?;
        let values = self.arguments(&call, |this, ty, node| match ty {
            // `Chance(30%)`
            Type::Formula if call.piece.word == "Chance" && !this.has_names(node.place) => {
                Some(Value::Formula(this.read(node.place, syntax::percent)?.into()))
            }
            _ if ty == GROUP => this.value(ty, node, scope.read_at_once()),
            _ if ty == CONDITION_LIST && !matches!(node.kind, NodeKind::List(_)) => {
                this.fail(Problem::Arguments(call.piece), node.place)
            }
            _ => this.value(ty, node, scope),
        })?;
        let condition = match values[..] {
            [Some(Value::Tag(tag))] if call.piece.word == "By" => Condition::With(tag),
            _ => Condition::from_parts(call.piece, values)?,
        };
        self.check_sense(&condition, call.piece, node.place, scope);
        Some(condition)
    }

    /// Whether it is in quotes, and is more than a number or a percent.
    fn has_names(&self, place: Span) -> bool {
        let written = self.written(place);
        syntax::is_string(written) && written.contains(|c: char| c.is_alphabetic() || c == '+')
    }

    /// Reports a condition that cannot be judged here, or whose answer is known beforehand.
    fn check_sense(
        &mut self,
        condition: &Condition,
        piece: &'static Piece,
        place: Span,
        scope: BuildScope,
    ) {
        let is_leaf = !matches!(condition, Condition::Not(_) | Condition::Any(_));
        let takes_the_table = is_leaf && condition.needs_the_table();
        let problem: Problem = match condition {
            _ if takes_the_table && scope.instant == Some(Instant::Requirement) => {
                Problem::RollInRequirement(piece.word)
            }
            _ if takes_the_table && scope.instant.is_some() => Problem::RollInReading(piece.word),
            _ if !scope.suits(piece) => Problem::NeedsMoment(piece),
            Condition::Chance(percent) => match Bounds::of_formula(percent) {
                Bounds { high: ..1.0, .. } => Warning::NeverHolds.into(),
                Bounds { low: 100.0.., .. } => Warning::AlwaysHolds.into(),
                _ => return,
            },
            Condition::Any(parts) if parts.is_empty() => Warning::NeverHolds.into(),
            Condition::Below(_, 100..) | Condition::Under(_, 101..) => Warning::AlwaysHolds.into(),
            Condition::Under(_, 0) => Warning::NeverHolds.into(),
            Condition::By(_) | Condition::With(_) if !can_be_by(scope, None) => {
                Warning::NothingToBeBy.into()
            }
            Condition::By(agent) if !can_be_by(scope, Some(*agent)) => Warning::NeverHolds.into(),
            Condition::Deals(_) | Condition::SameKind(_) if !scope.hears(is_about_damage) => {
                Warning::NothingDealt.into()
            }
            _ => return,
        };
        self.report(problem, place);
    }
}

fn is_about_damage(moment: Moment) -> bool {
    use Moment::{AllyFalls, Dealing, Falling, Falls, Hits, Hurt, Kills, Struck, Taking};
    matches!(moment, Hits | Hurt | Falls | Kills | AllyFalls | Struck | Dealing | Taking | Falling)
}

/// Whether `By` can hold here for this agent, or with `None` for any.
fn can_be_by(scope: BuildScope, agent: Option<Agent>) -> bool {
    use Moment::{Acts, Blocks, Dodges, RoundEnd, RoundStart, Start, Turn, TurnEnd};
    let is_a_hit = agent != Some(Agent::Effect);
    match scope.context {
        Context::Action | Context::Weapon | Context::Effect => false,
        Context::Answer | Context::Trait => is_a_hit,
        Context::Unknown | Context::Trigger(_) => scope.hears(|moment| match moment {
            Start | RoundStart | Turn | TurnEnd | RoundEnd | Moment::FightEnd => false,
            Moment::Hits | Acts | Blocks | Dodges => is_a_hit,
            _ => true,
        }),
    }
}
