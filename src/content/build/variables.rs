//! What a name in a formula stands for, and whether it has a meaning where it is written.

use super::Builder;
use super::scope::{BuildScope, InEffect};
use crate::content::problem::{Problem, Warning};
use crate::content::report::Diagnostic;
use crate::content::source::{Span, quotable};
use crate::language::Category;
use crate::model::{Moment, Quantity, Sort, Variable, Who};
use crate::names;
use crate::notation::{self, BuiltIn, Name, Owner, WORDS_FOR_HARM, is_among};

impl Builder<'_> {
    pub(super) fn variable(
        &mut self,
        name: Name<'_>,
        place: Span,
        scope: BuildScope,
    ) -> Option<Variable> {
        let key = names::key(name.text);
        let defined = self.quantity(&key).filter(|_| name.argument.is_none());
        let built_in = built_in(&key, scope)
            .filter(|it| !name.is_bracketed && (defined.is_none() || it.hides(&key)))
            .filter(|it| {
                name.owner == Owner::User || name.argument.is_some() || is_a_fighters(*it)
            });
        if let (None, None, false, Owner::User) = (defined, built_in, name.is_bracketed, name.owner)
            && let Some((owner, text)) = Owner::split_possessive(name.text)
        {
            return self.variable(Name { owner, text, ..name }, place, scope);
        }
        let who = self.present(name.owner.into(), place, scope)?;
        match (built_in, defined) {
            (Some(built_in), _) => {
                if defined.is_some() {
                    self.report(Warning::HiddenByBuiltIn(quotable(name.text)), place);
                }
                self.built_in(built_in, who, name.argument, place, scope)
            }
            (None, Some(quantity)) => Some(Variable::Of(who, quantity)),
            (None, None) if who == Who::User => {
                self.report_unknown_variable(name.text, place);
                None
            }
            // Another file's creature may have it.
            (None, None) => {
                let name = self.checked_name(name.text, place)?;
                Some(Variable::Of(who, Quantity::Stat(self.stats.ask(name, place))))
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
        who: Who,
        argument: Option<&str>,
        place: Span,
        scope: BuildScope,
    ) -> Option<Variable> {
        let argument = match argument {
            Some(argument) => Some(self.checked_name(argument, place)?),
            None => None,
        };
        let quantity = match (name, argument) {
            (BuiltIn::Hp, _) => Quantity::Hp,
            (BuiltIn::MaxHp, _) => Quantity::MaxHp,
            (BuiltIn::Harmful, _) => Quantity::Harmful,
            (BuiltIn::Helpful, _) => Quantity::Helpful,
            (BuiltIn::Level, _) => {
                let name = if self.written(place).is_ascii() {
                    name.piece().word
                } else {
                    name.twins()[0]
                };
                let stat = self.level.unwrap_or_else(|| self.stats.provide(name.to_owned()));
                Quantity::Stat(*self.level.insert(stat))
            }
            (BuiltIn::Armor, _) => Quantity::Armor,
            (BuiltIn::Initiative, _) => Quantity::Initiative,
            (BuiltIn::Turns, _) => Quantity::Turns,
            (BuiltIn::Barrier, None) => Quantity::Barrier(None),
            (BuiltIn::Barrier, Some(effect)) => {
                Quantity::Barrier(Some(self.resolve_name(Category::Effect, effect, place)?))
            }
            (BuiltIn::RoundLoss, _) => Quantity::RoundLoss,
            (BuiltIn::FormerHp, _) => Quantity::FormerHp,
            (BuiltIn::Helpers, sort) => Quantity::Helpers(sort.map(|it| self.sort(it, place))),
            (BuiltIn::Lost, kind) => {
                Quantity::Lost(kind.map(|it| self.damage_kinds.ask(it, place)))
            }
            (BuiltIn::Allies, sort) => Quantity::Allies(sort.map(|it| self.sort(it, place))),
            (BuiltIn::Enemies, sort) => Quantity::Enemies(sort.map(|it| self.sort(it, place))),
            (BuiltIn::Fallen, sort) => Quantity::Fallen(sort.map(|it| self.sort(it, place))),
            (BuiltIn::Bearers, None) => Quantity::Bearers(None),
            (BuiltIn::Bearers, Some(effect)) => {
                Quantity::Bearers(Some(self.resolve_name(Category::Effect, effect, place)?))
            }
            (BuiltIn::Stacks, Some(effect)) => {
                Quantity::Stacks(self.resolve_name(Category::Effect, effect, place)?)
            }
            (BuiltIn::Stacks | BuiltIn::Age, _) if scope.effect.is_none() => {
                return self.fail(Problem::OnlyInEffect(name.piece().word), place);
            }
            (BuiltIn::Stacks, None) => {
                if scope.effect == Some(InEffect { stacks: false }) {
                    self.report(Warning::DoesNotStack, place);
                }
                return Some(Variable::Stacks);
            }
            (BuiltIn::Amount, _) if !scope.hears(Moment::has_amount) => {
                return self.fail(Problem::NoAmount, place);
            }
            (BuiltIn::Last | BuiltIn::Excess, _) => {
                if !scope.has_last {
                    self.report(Warning::NothingBeforeLast, place);
                }
                return Some(if name == BuiltIn::Last { Variable::Last } else { Variable::Excess });
            }
            (BuiltIn::Value, _) => {
                if !scope.has_value && scope.effect.is_none() {
                    self.report(Warning::NothingRemembered, place);
                }
                return Some(Variable::Value);
            }
            (BuiltIn::Amount, _) => return Some(Variable::Amount),
            (BuiltIn::Age, _) => return Some(Variable::Age),
            (BuiltIn::Round, _) => return Some(Variable::Round),
            (BuiltIn::Die, _) => return Some(Variable::Die),
            (BuiltIn::Nth, _) => return Some(Variable::Nth),
            (BuiltIn::Targets, _) => return Some(Variable::Targets),
            (BuiltIn::Used, _) => return Some(Variable::Used),
            (BuiltIn::Streak, _) => return Some(Variable::Streak),
            (BuiltIn::Hits, _) => return Some(Variable::Hits),
            (BuiltIn::FullCost, _) => return Some(Variable::FullCost),
        };
        Some(Variable::Of(who, quantity))
    }

    /// The creature or the effect of this name, or else the tag.
    fn sort(&mut self, name: String, place: Span) -> Sort {
        let key = names::key(&name);
        let id = |category: Category| self.namespaces[category].id(&key);
        match (id(Category::Creature), id(Category::Effect)) {
            (Some(creature), _) => Sort::Creature(creature.into()),
            (None, Some(effect)) => Sort::Effect(effect.into()),
            (None, None) => Sort::Tag(self.tags.ask(name, place)),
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
        let built_in = BuiltIn::ALL.iter().flat_map(|it| [it.word(), it.twins()[0]]);
        let meant = self.suggester.nearest(name, self.quantity_names().chain(built_in));
        meant.map(notation::written_name)
    }

    fn quantity_names(&self) -> impl Iterator<Item = &str> {
        let defined = [Category::Item, Category::Effect].map(|it| self.namespaces[it].names());
        self.stats.provided_names().chain(defined.into_iter().flatten())
    }
}

fn built_in(key: &str, scope: BuildScope) -> Option<BuiltIn> {
    if is_among(&WORDS_FOR_HARM, key) {
        Some(if scope.hears(Moment::has_amount) { BuiltIn::Amount } else { BuiltIn::Last })
    } else {
        BuiltIn::find(key)
    }
}

/// Whether every fighter has its own, so that `target.` may stand before it.
fn is_a_fighters(name: BuiltIn) -> bool {
    use BuiltIn::{
        Allies, Armor, Barrier, Bearers, Enemies, Fallen, FormerHp, Harmful, Helpers, Helpful, Hp,
        Initiative, Level, Lost, MaxHp, RoundLoss, Turns,
    };
    matches!(
        name,
        Hp | MaxHp
            | Lost
            | Turns
            | Barrier
            | RoundLoss
            | FormerHp
            | Helpers
            | Bearers
            | Allies
            | Enemies
            | Fallen
            | Harmful
            | Helpful
            | Armor
            | Initiative
            | Level
    )
}

impl From<Owner> for Who {
    fn from(owner: Owner) -> Self {
        match owner {
            Owner::User => Self::User,
            Owner::Target => Self::Target,
            Owner::Other => Self::Other,
            Owner::Placer => Self::Placer,
            Owner::Aimed => Self::Aimed,
            Owner::Subject => Self::Subject,
            Owner::Master => Self::Owner,
        }
    }
}
