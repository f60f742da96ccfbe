//! Outcomes such as `Damage("1d6")`, and which of them may stand where.

use super::Builder;
use super::conditions::TESTS;
use super::scope::{Holder, Scope};
use super::terms::Call;
use super::values::Keywords;
use crate::content::problem::{Category, Problem, Warning};
use crate::content::source::Span;
use crate::content::syntax::Term;
use crate::model::{Aim, EffectId, Formula, MAX_NESTING, Outcome, UsableId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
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

pub const VERBS: &Keywords<Verb> = &[
    ("Damage", Verb::Damage),
    ("Drain", Verb::Drain),
    ("Heal", Verb::Heal),
    ("Apply", Verb::Apply),
    ("Cure", Verb::Cure),
    ("Cleanse", Verb::Cleanse),
    ("Dispel", Verb::Dispel),
    ("Summon", Verb::Summon),
    ("Restore", Verb::Restore),
    ("Give", Verb::Give),
    ("Take", Verb::Take),
    ("Strike", Verb::Strike),
    ("Ward", Verb::Ward),
    ("Redirect", Verb::Redirect),
    ("Say", Verb::Say),
    ("If", Verb::If),
    ("OnSelf", Verb::OnSelf),
];

impl Verb {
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
        use Verb::{Damage, Drain, Give, Heal, Restore, Take};
        matches!(self, Damage | Drain | Heal | Restore | Give | Take)
    }
}

impl Builder<'_> {
    pub(super) fn outcomes(&mut self, written: &[Term], mut scope: Scope) -> Vec<Outcome> {
        self.outcomes_in_order(written, &mut scope)
    }

    /// Leaves in `scope` whether any of them sets `last`.
    fn outcomes_in_order(&mut self, written: &[Term], scope: &mut Scope) -> Vec<Outcome> {
        written.iter().filter_map(|term| self.outcome(term, scope)).collect()
    }

    fn outcome(&mut self, term: &Term, scope: &mut Scope) -> Option<Outcome> {
        if let Some(word) = self.word_among(term, TESTS) {
            return self.fail(Problem::ConditionAsOutcome(word), term.word());
        }
        let call = self.call(term, VERBS)?;
        self.check_place(&call, term.place, *scope);
        let outcome = self.with_arguments(&call, term.place, scope);
        scope.has_last |= call.meaning.sets_last();
        outcome
    }

    fn check_place(&mut self, call: &Call<'_, Verb>, place: Span, scope: Scope) {
        use Holder::{Answer, Effect, Unknown, Weapon};
        match (call.meaning, scope.holder) {
            (Verb::Ward | Verb::Redirect, holder) if !matches!(holder, Answer | Unknown) => {
                self.report(Problem::NeedsOutOfTurn(call.word), place);
            }
            (Verb::Strike, Weapon | Effect { .. }) => self.report(Problem::MisplacedStrike, place),
            (Verb::Ward | Verb::Redirect | Verb::Strike, _) if scope.in_on_self => {
                self.report(Problem::NotInOnSelf(call.word), place);
            }
            (Verb::Strike, _) if scope.aim == Some(Aim::User) => {
                self.report(Warning::StrikesSelf, place);
            }
            // Under a condition it may well be meant, as when fire heals a salamander.
            (Verb::Heal, _) if scope.aim.is_some_and(Aim::is_hostile) && !scope.in_if => {
                self.report(Warning::HealsEnemy, place);
            }
            _ => {}
        }
    }

    fn with_arguments(
        &mut self,
        call: &Call<'_, Verb>,
        place: Span,
        scope: &mut Scope,
    ) -> Option<Outcome> {
        let misshapen = Problem::Arguments { word: call.word, examples: call.meaning.examples() };
        let Some(arguments) = call.arguments else { return self.fail(misshapen, place) };
        let second = arguments.get(1).map(|argument| argument.place);
        Some(match (call.meaning, arguments) {
            (Verb::Damage, [amount] | [amount, _]) => {
                Outcome::Damage(self.amount_formula(amount.place, *scope), self.dealt_kind(second))
            }
            (Verb::Drain, [amount] | [amount, _]) => {
                Outcome::Drain(self.amount_formula(amount.place, *scope), self.dealt_kind(second))
            }
            (Verb::Heal, [amount]) => Outcome::Heal(self.amount_formula(amount.place, *scope)),
            (Verb::Apply, [effect] | [effect, _]) => {
                let actions = second.map(|actions| self.amount_formula(actions, *scope));
                let effect: EffectId = self.resolve(Category::Effect, effect.place)?;
                self.usage.endless.extend(actions.is_none().then_some((effect, place)));
                Outcome::Apply(effect, actions)
            }
            (Verb::Cure, [effect]) => Outcome::Cure(self.resolve(Category::Effect, effect.place)?),
            (Verb::Summon, [creature] | [creature, _]) => {
                let actions = second.map(|actions| self.amount_formula(actions, *scope));
                let creature = self.resolve(Category::Creature, creature.place)?;
                self.usage.summoned.insert(creature);
                Outcome::Summon(creature, actions)
            }
            (Verb::Restore, [item, count]) => {
                let (item, count) = self.counted_item(item, count, *scope)?;
                self.usage.restored.push((item, place));
                Outcome::Restore(item, count)
            }
            (Verb::Give, [item, count]) => {
                let (item, count) = self.counted_item(item, count, *scope)?;
                self.usage.given.insert(item);
                Outcome::Give(item, count)
            }
            (Verb::Take, [item, count]) => {
                let (item, count) = self.counted_item(item, count, *scope)?;
                Outcome::Take(item, count)
            }
            (Verb::Cleanse, []) => Outcome::Cleanse,
            (Verb::Dispel, []) => Outcome::Dispel,
            (Verb::Strike, []) => Outcome::Strike,
            (Verb::Ward, []) => Outcome::Ward,
            (Verb::Redirect, []) => Outcome::Redirect,
            (Verb::Say, [text]) => Outcome::Say(self.sentence(text.place)?),
            (Verb::If | Verb::OnSelf, _) if scope.depth == MAX_NESTING => {
                return self.fail(Problem::NestedTooDeep, place);
            }
            (Verb::If, [condition, then] | [condition, then, _]) => {
                let condition = self.condition(condition, *scope);
                let inner = Scope { in_if: true, ..*scope };
                let then = self.branch(then, inner, scope);
                let otherwise = arguments.get(2).map(|list| self.branch(list, inner, scope));
                Outcome::If {
                    condition: condition?,
                    then,
                    otherwise: otherwise.unwrap_or_default(),
                }
            }
            (Verb::OnSelf, [list]) => {
                let inner = Scope { in_on_self: true, aim: Some(Aim::User), ..*scope };
                Outcome::OnSelf(self.branch(list, inner, scope))
            }
            _ => return self.fail(misshapen, place),
        })
    }

    /// A list inside an `If` or an `OnSelf`.
    fn branch(&mut self, list: &Term, mut inner: Scope, outer: &mut Scope) -> Vec<Outcome> {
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
        scope: Scope,
    ) -> Option<(UsableId, Formula)> {
        let count = self.amount_formula(count.place, scope);
        Some((self.resolve(Category::Item, item.place)?, count))
    }
}
