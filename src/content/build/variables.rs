//! What a name in a formula stands for, and whether it has a meaning where it is written.

use super::Builder;
use super::scope::{BuildScope, Holder};
use crate::content::problem::{Category, Problem, Warning};
use crate::content::report::Diagnostic;
use crate::content::source::{Span, quotable};
use crate::model::{Quantity, Subject, Trigger, Variable};
use crate::names;
use crate::notation::{self, BuiltIn, Name, Owner};

impl Builder<'_> {
    pub(super) fn variable(
        &mut self,
        name: Name<'_>,
        place: Span,
        scope: BuildScope,
    ) -> Option<Variable> {
        let subject = match name.owner {
            Owner::User => Subject::User,
            Owner::Target if scope.has_target() => Subject::Target,
            Owner::Other if scope.trigger_is(Trigger::has_other) => Subject::Other,
            Owner::Placer if scope.is_effect() => Subject::Placer,
            Owner::Target => return self.fail(Problem::NoTargetYet, place),
            Owner::Other => return self.fail(Problem::NoOther, place),
            Owner::Placer => return self.fail(Problem::NoPlacer, place),
        };
        let key = names::key(name.text);
        let defined = self.quantity(&key);
        // The Russian twins are everyday words, so they give way to a name in the files.
        let built_in = BuiltIn::from_english(&key)
            .or_else(|| BuiltIn::from_russian(&key).filter(|_| defined.is_none()))
            .filter(|it| subject == Subject::User || matches!(it, BuiltIn::Hp | BuiltIn::MaxHp))
            .filter(|_| !name.is_bracketed);
        match (built_in, defined) {
            (Some(built_in), _) => {
                if defined.is_some() {
                    self.report(Warning::HiddenByBuiltIn(quotable(name.text)), place);
                }
                self.built_in(built_in, subject, place, scope)
            }
            (None, Some(quantity)) => Some(Variable::Of(subject, quantity)),
            (None, None) if subject == Subject::User => {
                self.report_unknown_variable(name.text, place);
                None
            }
            // Another file's creature may have it.
            (None, None) => {
                let name = self.checked_name(name.text, place)?;
                Some(Variable::Of(subject, Quantity::Stat(self.stats.ask(name, place))))
            }
        }
    }

    /// The stat, item or effect of this name.
    fn quantity(&self, key: &str) -> Option<Quantity> {
        let in_category = |category: Category| self.namespaces[category].id(key);
        (self.stats.provided(key).map(Quantity::Stat))
            .or_else(|| in_category(Category::Item).map(|id| Quantity::Items(id.into())))
            .or_else(|| in_category(Category::Effect).map(|id| Quantity::Stacks(id.into())))
    }

    fn built_in(
        &mut self,
        name: BuiltIn,
        subject: Subject,
        place: Span,
        scope: BuildScope,
    ) -> Option<Variable> {
        match name {
            BuiltIn::Hp => Some(Variable::Of(subject, Quantity::Hp)),
            BuiltIn::MaxHp => Some(Variable::Of(subject, Quantity::MaxHp)),
            BuiltIn::Round => Some(Variable::Round),
            BuiltIn::Stacks if !scope.is_effect() => self.fail(Problem::NoStacks, place),
            BuiltIn::Stacks => {
                if scope.holder == (Holder::Effect { stacks: false }) {
                    self.report(Warning::DoesNotStack, place);
                }
                Some(Variable::Stacks)
            }
            BuiltIn::Amount if scope.trigger_is(Trigger::has_amount) => Some(Variable::Amount),
            BuiltIn::Amount => self.fail(Problem::NoAmount, place),
            BuiltIn::Last => {
                if !scope.has_last {
                    self.report(Warning::NothingBeforeLast, place);
                }
                Some(Variable::Last)
            }
        }
    }

    fn report_unknown_variable(&mut self, name: &str, place: Span) {
        // A name such as `Half-moon` was read as a subtraction, so it is looked for whole.
        let from_here = &self.sources[place.file()].text[place.range().start..];
        let is_cut = |known: &&str| known.len() > name.len() && from_here.starts_with(known);
        let whole = self.suggester.affordable(name, self.quantity_names()).find(is_cut);
        let error = if let Some(whole) = whole {
            Diagnostic::new(Problem::NameNeedsBrackets, place.part(0..whole.len()))
                .suggesting(Some(notation::written_name(whole)))
        } else if self.findings.latest_covers(place) {
            return;
        } else {
            let unknown = Problem::UnknownVariable(quotable(name));
            Diagnostic::new(unknown, place).suggesting(self.nearest_variable(name))
        };
        if error.suggestion.is_some() || !self.library.has_gaps {
            self.findings.add(error);
        }
    }

    /// What an unknown name may have meant, as a formula has to write it.
    pub(super) fn nearest_variable(&self, name: &str) -> Option<String> {
        let built_in = BuiltIn::ALL.into_iter().flat_map(|it| [it.english(), it.russian()[0]]);
        let meant = self.suggester.nearest(name, self.quantity_names().chain(built_in));
        meant.map(notation::written_name)
    }

    fn quantity_names(&self) -> impl Iterator<Item = &str> {
        let defined = [Category::Item, Category::Effect].map(|it| self.namespaces[it].names());
        self.stats.provided_names().chain(defined.into_iter().flatten())
    }
}
