//! Conditions such as `Has(Target, "Poison")`, and which of them make sense where.

use super::Builder;
use super::outcomes::OUTCOME_WORDS;
use super::scope::{BuildScope, Holder};
use super::terms::WordCall;
use super::values::Keywords;
use crate::content::problem::{Category, Problem, Warning};
use crate::content::source::Span;
use crate::content::syntax::{self, Term, TermKind};
use crate::model::{Agent, Condition, MAX_NESTING, Subject, Trigger};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ConditionWord {
    Has,
    Is,
    Below,
    By,
    Deals,
    Chance,
    Passes,
    Fails,
    Ask,
    Not,
    Any,
}

pub const CONDITION_WORDS: &Keywords<ConditionWord> = &[
    ("Has", ConditionWord::Has),
    ("Is", ConditionWord::Is),
    ("Below", ConditionWord::Below),
    ("By", ConditionWord::By),
    ("Deals", ConditionWord::Deals),
    ("Chance", ConditionWord::Chance),
    ("Passes", ConditionWord::Passes),
    ("Fails", ConditionWord::Fails),
    ("Ask", ConditionWord::Ask),
    ("Not", ConditionWord::Not),
    ("Any", ConditionWord::Any),
];

const SUBJECTS: &Keywords<Subject> =
    &[("Self", Subject::User), ("Target", Subject::Target), ("Other", Subject::Other)];

const AGENTS: &Keywords<Agent> = &[
    ("Weapon", Agent::Weapon),
    ("Magic", Agent::Magic),
    ("Domain", Agent::Domain),
    ("Racial", Agent::Racial),
    ("Item", Agent::Item),
    ("Effect", Agent::Effect),
];

impl ConditionWord {
    /// Every way of writing it, in a form that reads the same in any language.
    fn examples(self) -> &'static str {
        match self {
            Self::Has => r#"Has(Target, "…")"#,
            Self::Is => r#"Is(Target, "…")"#,
            Self::Below => "Below(Self, 50)",
            Self::By => "By(Weapon)",
            Self::Deals => r#"Deals("…")"#,
            Self::Chance => "Chance(30)",
            Self::Passes => r#"Passes(Target, "…"), Passes(Target)"#,
            Self::Fails => r#"Fails(Target, "…"), Fails(Target)"#,
            Self::Ask => r#"Ask("…?")"#,
            Self::Not => "Not(Below(Self, 50))",
            Self::Any => "Any([By(Weapon), By(Item)])",
        }
    }
}

impl Builder<'_> {
    pub(super) fn condition(&mut self, term: &Term, scope: BuildScope) -> Option<Condition> {
        // Conditions have a depth of their own, apart from that of the outcomes around them.
        self.nested_condition(term, BuildScope { depth: 0, ..scope })
    }

    fn nested_condition(&mut self, term: &Term, scope: BuildScope) -> Option<Condition> {
        if scope.depth > MAX_NESTING {
            return self.fail(Problem::NestedTooDeep, term.place);
        } else if let Some(word) = self.word_among(term, OUTCOME_WORDS) {
            return self.fail(Problem::OutcomeAsCondition(word), term.word());
        }
        match &term.kind {
            TermKind::List(parts) => self.parts(parts, scope).map(Condition::All),
            TermKind::Single if syntax::is_comparison(self.written(term.place)) => {
                self.comparison(term.place, scope)
            }
            _ => {
                let call = self.call(term, CONDITION_WORDS)?;
                let condition = self.test(&call, term.place, scope)?;
                self.check_sense(&condition, call.word, term.place, scope);
                Some(condition)
            }
        }
    }

    fn parts(&mut self, parts: &[Term], scope: BuildScope) -> Option<Vec<Condition>> {
        let inner = BuildScope { depth: scope.depth + 1, ..scope };
        // All are read before any is missed, so that each reports its own error.
        let parts: Vec<_> = parts.iter().map(|part| self.nested_condition(part, inner)).collect();
        parts.into_iter().collect()
    }

    fn test(
        &mut self,
        call: &WordCall<'_, ConditionWord>,
        place: Span,
        scope: BuildScope,
    ) -> Option<Condition> {
        Some(match (call.meaning, call.arguments.unwrap_or_default()) {
            (ConditionWord::Has, [who, effect]) => {
                let effect = self.resolve(Category::Effect, effect.place);
                Condition::Has(self.subject(who, scope)?, effect?)
            }
            (ConditionWord::Is, [who, tag]) => {
                let tag = self.asked_tag(tag.place);
                Condition::Is(self.subject(who, scope)?, tag?)
            }
            (ConditionWord::Below, [who, percent]) => {
                let percent = self.read(percent.place, syntax::percent);
                Condition::Below(self.subject(who, scope)?, percent?)
            }
            (ConditionWord::By, [agent]) => Condition::By(self.word(Some(agent.place), AGENTS)?),
            (ConditionWord::Deals, [kind]) => Condition::Deals(self.asked_kind(kind.place)?),
            (ConditionWord::Chance, [percent]) => {
                Condition::Chance(self.read(percent.place, syntax::percent)?)
            }
            (ConditionWord::Passes | ConditionWord::Fails, [_, .., last])
                if self.written(last.place).parse::<i32>().is_ok() =>
            {
                return self.fail(Problem::CheckWithDifficulty(call.word), last.place);
            }
            // A string in the first place is a stat whose owner was left out.
            (ConditionWord::Passes | ConditionWord::Fails, [who, stat @ ..])
                if stat.len() == 1
                    || (stat.is_empty() && !syntax::is_string(self.written(who.place))) =>
            {
                let stat = stat.first().and_then(|stat| self.asked_stat(stat.place));
                match call.meaning {
                    ConditionWord::Passes => Condition::Passes(self.subject(who, scope)?, stat),
                    _ => Condition::Fails(self.subject(who, scope)?, stat),
                }
            }
            (ConditionWord::Ask, [question]) => Condition::Ask(self.sentence(question.place)?),
            (ConditionWord::Not, [inner]) => {
                let scope = BuildScope { depth: scope.depth + 1, ..scope };
                Condition::Not(Box::new(self.nested_condition(inner, scope)?))
            }
            (ConditionWord::Any, [Term { kind: TermKind::List(parts), .. }]) => {
                Condition::Any(self.parts(parts, scope)?)
            }
            (test, _) => {
                let problem = Problem::Arguments { word: call.word, examples: test.examples() };
                return self.fail(problem, place);
            }
        })
    }

    fn subject(&mut self, who: &Term, scope: BuildScope) -> Option<Subject> {
        let subject = self.word(Some(who.place), SUBJECTS)?;
        match subject {
            Subject::Target if !scope.has_target() => self.report(Problem::NoTargetYet, who.place),
            Subject::Other if !scope.trigger_is(|_| true) => {
                self.report(Problem::NoOther, who.place);
            }
            Subject::Other if !scope.trigger_is(Trigger::has_other) => {
                self.report(Warning::OtherIsNobody, who.place);
            }
            _ => {}
        }
        Some(subject)
    }

    /// Reports a condition that cannot be judged here, or whose answer is known beforehand.
    fn check_sense(
        &mut self,
        condition: &Condition,
        word: &'static str,
        place: Span,
        scope: BuildScope,
    ) {
        let loses_hp = |trigger: Trigger| trigger.has_amount() || trigger == Trigger::AllyFalls;
        let problem: Problem = match *condition {
            Condition::Chance(_)
            | Condition::Passes(..)
            | Condition::Fails(..)
            | Condition::Ask(_)
                if scope.is_requirement() =>
            {
                Problem::RollInRequirement(word)
            }
            Condition::Chance(0) => Warning::NeverHolds.into(),
            Condition::Any(ref parts) if parts.is_empty() => Warning::NeverHolds.into(),
            Condition::Chance(100..) | Condition::Below(_, 100..) => Warning::AlwaysHolds.into(),
            Condition::By(agent) => match possible_agents(scope.holder) {
                AgentSet::Nothing => Warning::NothingToBeBy.into(),
                AgentSet::Weapons if agent != Agent::Weapon => Warning::NeverHolds.into(),
                AgentSet::Hits if agent == Agent::Effect => Warning::NeverHolds.into(),
                AgentSet::Weapons | AgentSet::Hits | AgentSet::Anything => return,
            },
            Condition::Deals(_) if !scope.trigger_is(loses_hp) => Warning::NothingDealt.into(),
            _ => return,
        };
        self.report(problem, place);
    }
}

/// What `By` can turn out to be.
enum AgentSet {
    Nothing,
    Weapons,
    /// Anything but an effect.
    Hits,
    Anything,
}

fn possible_agents(holder: Holder) -> AgentSet {
    use Trigger::*;
    match holder {
        Holder::Action | Holder::Weapon | Holder::Effect { .. } => AgentSet::Nothing,
        Holder::Trigger(Start | Turn | TurnEnd) => AgentSet::Nothing,
        Holder::Trigger(Hits) => AgentSet::Weapons,
        Holder::Answer | Holder::Trigger(Acts | Blocks | Dodges) => AgentSet::Hits,
        Holder::Unknown | Holder::Trigger(Hurt | Falls | Kills | AllyFalls) => AgentSet::Anything,
    }
}
