//! Outcomes such as `Damage("1d6")`, and which of them may stand where.

use super::Builder;
use super::conditions::CONDITION_WORDS;
use super::scope::{BuildScope, Holder};
use super::terms::WordCall;
use super::values::Keywords;
use crate::content::problem::{Category, Problem, Warning};
use crate::content::source::Span;
use crate::content::syntax::Term;
use crate::model::{Aim, EffectId, Formula, MAX_NESTING, Outcome, UsableId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutcomeWord {
    Damage,
    Drain,
    Heal,
    Apply,
    Cure,
    Cleanse,
    Dispel,
    Summon,
    Restore,
    Give,
    Take,
    Strike,
    Ward,
    Redirect,
    Say,
    If,
    OnSelf,
}

pub const OUTCOME_WORDS: &Keywords<OutcomeWord> = &[
    ("Damage", OutcomeWord::Damage),
    ("Drain", OutcomeWord::Drain),
    ("Heal", OutcomeWord::Heal),
    ("Apply", OutcomeWord::Apply),
    ("Cure", OutcomeWord::Cure),
    ("Cleanse", OutcomeWord::Cleanse),
    ("Dispel", OutcomeWord::Dispel),
    ("Summon", OutcomeWord::Summon),
    ("Restore", OutcomeWord::Restore),
    ("Give", OutcomeWord::Give),
    ("Take", OutcomeWord::Take),
    ("Strike", OutcomeWord::Strike),
    ("Ward", OutcomeWord::Ward),
    ("Redirect", OutcomeWord::Redirect),
    ("Say", OutcomeWord::Say),
    ("If", OutcomeWord::If),
    ("OnSelf", OutcomeWord::OnSelf),
];

impl OutcomeWord {
    /// Every way of writing it, in a form that reads the same in any language.
    fn examples(self) -> &'static str {
        match self {
            Self::Damage => r#"Damage("1d6"), Damage("1d6", "…")"#,
            Self::Drain => r#"Drain("1d6"), Drain("1d6", "…")"#,
            Self::Heal => r#"Heal("1d6")"#,
            Self::Apply => r#"Apply("…", 2), Apply("…")"#,
            Self::Cure => r#"Cure("…")"#,
            Self::Cleanse => "Cleanse",
            Self::Dispel => "Dispel",
            Self::Summon => r#"Summon("…", 3), Summon("…")"#,
            Self::Restore => r#"Restore("…", 1)"#,
            Self::Give => r#"Give("…", 1)"#,
            Self::Take => r#"Take("…", 1)"#,
            Self::Strike => "Strike",
            Self::Ward => "Ward",
            Self::Redirect => "Redirect",
            Self::Say => r#"Say("…")"#,
            Self::If => "If(Chance(50), [Damage(4)]), If(Chance(50), [Damage(4)], [Damage(2)])",
            Self::OnSelf => "OnSelf([Heal(2)])",
        }
    }

    /// Whether a formula after it can read what it took or gave as `last`.
    fn sets_last(self) -> bool {
        use OutcomeWord::{Damage, Drain, Give, Heal, Restore, Take};
        matches!(self, Damage | Drain | Heal | Restore | Give | Take)
    }
}

impl Builder<'_> {
    pub(super) fn outcomes(&mut self, written: &[Term], mut scope: BuildScope) -> Vec<Outcome> {
        self.outcomes_in_order(written, &mut scope)
    }

    /// Leaves in `scope` whether any of them sets `last`.
    fn outcomes_in_order(&mut self, written: &[Term], scope: &mut BuildScope) -> Vec<Outcome> {
        written.iter().filter_map(|term| self.outcome(term, scope)).collect()
    }

    fn outcome(&mut self, term: &Term, scope: &mut BuildScope) -> Option<Outcome> {
        if let Some(word) = self.word_among(term, CONDITION_WORDS) {
            return self.fail(Problem::ConditionAsOutcome(word), term.word());
        }
        let call = self.call(term, OUTCOME_WORDS)?;
        self.check_place(&call, term.place, *scope);
        let outcome = self.with_arguments(&call, term.place, scope);
        scope.has_last |= call.meaning.sets_last();
        outcome
    }

    fn check_place(&mut self, call: &WordCall<'_, OutcomeWord>, place: Span, scope: BuildScope) {
        use Holder::{Answer, Effect, Unknown, Weapon};
        match (call.meaning, scope.holder) {
            (OutcomeWord::Ward | OutcomeWord::Redirect, holder)
                if !matches!(holder, Answer | Unknown) =>
            {
                self.report(Problem::NeedsOutOfTurn(call.word), place);
            }
            (OutcomeWord::Strike, Weapon | Effect { .. }) => {
                self.report(Problem::MisplacedStrike, place)
            }
            (OutcomeWord::Ward | OutcomeWord::Redirect | OutcomeWord::Strike, _)
                if scope.in_on_self =>
            {
                self.report(Problem::NotInOnSelf(call.word), place);
            }
            (OutcomeWord::Strike, _) if scope.aim == Some(Aim::User) => {
                self.report(Warning::StrikesSelf, place);
            }
            // Under a condition it may well be meant, as when fire heals a salamander.
            (OutcomeWord::Heal, _) if scope.aim.is_some_and(Aim::is_hostile) && !scope.in_if => {
                self.report(Warning::HealsEnemy, place);
            }
            _ => {}
        }
    }

    fn with_arguments(
        &mut self,
        call: &WordCall<'_, OutcomeWord>,
        place: Span,
        scope: &mut BuildScope,
    ) -> Option<Outcome> {
        let misshapen = Problem::Arguments { word: call.word, examples: call.meaning.examples() };
        let Some(arguments) = call.arguments else { return self.fail(misshapen, place) };
        let second = arguments.get(1).map(|argument| argument.place);
        Some(match (call.meaning, arguments) {
            (OutcomeWord::Damage, [amount] | [amount, _]) => {
                Outcome::Damage(self.amount_formula(amount.place, *scope), self.dealt_kind(second))
            }
            (OutcomeWord::Drain, [amount] | [amount, _]) => {
                Outcome::Drain(self.amount_formula(amount.place, *scope), self.dealt_kind(second))
            }
            (OutcomeWord::Heal, [amount]) => {
                Outcome::Heal(self.amount_formula(amount.place, *scope))
            }
            (OutcomeWord::Apply, [effect] | [effect, _]) => {
                let actions = second.map(|actions| self.amount_formula(actions, *scope));
                let effect: EffectId = self.resolve(Category::Effect, effect.place)?;
                self.usage.endless.extend(actions.is_none().then_some((effect, place)));
                Outcome::Apply(effect, actions)
            }
            (OutcomeWord::Cure, [effect]) => {
                Outcome::Cure(self.resolve(Category::Effect, effect.place)?)
            }
            (OutcomeWord::Summon, [creature] | [creature, _]) => {
                let actions = second.map(|actions| self.amount_formula(actions, *scope));
                let creature = self.resolve(Category::Creature, creature.place)?;
                self.usage.summoned.insert(creature);
                Outcome::Summon(creature, actions)
            }
            (OutcomeWord::Restore, [item, count]) => {
                let (item, count) = self.counted_item(item, count, *scope)?;
                self.usage.restored.push((item, place));
                Outcome::Restore(item, count)
            }
            (OutcomeWord::Give, [item, count]) => {
                let (item, count) = self.counted_item(item, count, *scope)?;
                self.usage.given.insert(item);
                Outcome::Give(item, count)
            }
            (OutcomeWord::Take, [item, count]) => {
                let (item, count) = self.counted_item(item, count, *scope)?;
                Outcome::Take(item, count)
            }
            (OutcomeWord::Cleanse, []) => Outcome::Cleanse,
            (OutcomeWord::Dispel, []) => Outcome::Dispel,
            (OutcomeWord::Strike, []) => Outcome::Strike,
            (OutcomeWord::Ward, []) => Outcome::Ward,
            (OutcomeWord::Redirect, []) => Outcome::Redirect,
            (OutcomeWord::Say, [text]) => Outcome::Say(self.sentence(text.place)?),
            (OutcomeWord::If | OutcomeWord::OnSelf, _) if scope.depth == MAX_NESTING => {
                return self.fail(Problem::NestedTooDeep, place);
            }
            (OutcomeWord::If, [condition, then] | [condition, then, _]) => {
                let condition = self.condition(condition, *scope);
                let inner = BuildScope { in_if: true, ..*scope };
                let then = self.branch(then, inner, scope);
                let otherwise = arguments.get(2).map(|list| self.branch(list, inner, scope));
                Outcome::If {
                    condition: condition?,
                    then,
                    otherwise: otherwise.unwrap_or_default(),
                }
            }
            (OutcomeWord::OnSelf, [list]) => {
                let inner = BuildScope { in_on_self: true, aim: Some(Aim::User), ..*scope };
                Outcome::OnSelf(self.branch(list, inner, scope))
            }
            _ => return self.fail(misshapen, place),
        })
    }

    /// A list inside an `If` or an `OnSelf`.
    fn branch(
        &mut self,
        list: &Term,
        mut inner: BuildScope,
        outer: &mut BuildScope,
    ) -> Vec<Outcome> {
        inner.depth += 1;
        let written = self.list(list).unwrap_or_default();
        let outcomes = self.outcomes_in_order(written, &mut inner);
        outer.has_last |= inner.has_last;
        outcomes
    }

    fn counted_item(
        &mut self,
        item: &Term,
        count: &Term,
        scope: BuildScope,
    ) -> Option<(UsableId, Formula)> {
        let count = self.amount_formula(count.place, scope);
        Some((self.resolve(Category::Item, item.place)?, count))
    }
}
