//! Whom something means: one fighter, a group, or a `target`.

use super::Builder;
use super::scope::{BuildScope, Context, Target};
use crate::content::problem::{Problem, Warning};
use crate::content::source::Span;
use crate::content::tree::Node;
use crate::language::{CHOSEN, FIGHTER, GROUP, TARGET, Term, Type};
use crate::model::{Aim, Group, MAX_NESTING, Moment, Variable, Who};

impl Builder<'_> {
    pub(super) fn who(&mut self, node: &Node, scope: BuildScope) -> Option<Who> {
        let who = self.keyword(node.place, FIGHTER)?;
        if who == Who::Other && scope.hears(|_| true) && !scope.hears(Moment::has_other) {
            self.report(Warning::OtherIsNobody, node.place);
            return Some(who);
        }
        self.present(who, node.place, scope)
    }

    /// Who that is here, if it can be anyone.
    pub(super) fn present(&mut self, who: Who, place: Span, scope: BuildScope) -> Option<Who> {
        let has_other =
            scope.context == Context::Trait || scope.has_breaker || scope.hears(Moment::has_other);
        match who {
            Who::Target | Who::Aimed if scope.target == Target::NotYet => {
                self.fail(Problem::NoTargetYet, place)
            }
            Who::Target | Who::Aimed if scope.target == Target::Other => Some(Who::Other),
            Who::Target if scope.hides_target => {
                self.report(Warning::TargetIsUser, place);
                Some(who)
            }
            Who::Other if !has_other => self.fail(Problem::NoOther, place),
            Who::Subject if !scope.hears(|_| true) => self.fail(Problem::NoSubject, place),
            Who::Placer if scope.effect.is_none() => self.fail(Problem::NoPlacer, place),
            _ => Some(who),
        }
    }

    pub(super) fn group(&mut self, node: &Node, scope: BuildScope) -> Option<Group> {
        if self.choice(GROUP, node) == FIGHTER {
            return self.who(node, scope).map(Group::One);
        } else if scope.depth > 2 * MAX_NESTING {
            return self.fail(Problem::NestedTooDeep, node.place);
        }
        let call = self.call(node, GROUP)?;
        let inner = BuildScope { depth: scope.depth + 1, ..scope };
        // Each member is the target of a condition or a formula that picks among them.
        let of_member = inner.aimed_at(Target::Anyone).read_at_once();
        let values = self.arguments(&call, |this, ty, node| {
            this.value(ty, node, if ty == GROUP { inner } else { of_member })
        })?;
        let group = Group::from_parts(call.piece, values)?;
        match &group {
            Group::Random(..) | Group::Chosen(..) if scope.instant.is_some() => {
                self.report(Problem::RollInReading(call.piece.word), node.place);
            }
            Group::Linked if scope.effect.is_none() => {
                self.report(Problem::OnlyInEffect(call.piece.word), node.place);
            }
            Group::Least(_, measure, _) | Group::Most(_, measure, _)
                if !measure.reads(&reads_target) =>
            {
                self.report(Warning::SameForAll, call.arguments[1]?.place);
            }
            _ => {}
        }
        Some(group)
    }

    /// A `target`.
    pub(super) fn aim(&mut self, node: &Node, scope: BuildScope) -> Option<Aim> {
        let call = self.call(node, TARGET)?;
        if self.choice(TARGET, node) == Type::Word(&CHOSEN) {
            return self.keyword(node.word(), TARGET);
        } else if call.piece.word == "Target" {
            return self.fail(Problem::TargetAsTarget, node.place);
        }
        Some(match self.group(node, scope.aimed_at(Target::NotYet))? {
            Group::One(Who::User) => Aim::User,
            Group::AllAllies => Aim::AllAllies,
            Group::AllEnemies => Aim::AllEnemies,
            group => Aim::Group(group),
        })
    }
}

fn reads_target(name: Variable) -> bool {
    matches!(name, Variable::Of(Who::Target, _))
}
