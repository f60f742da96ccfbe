//! Which definition a name stands for, and what a name that stands for none may have meant.

use std::cell::Cell;
use std::collections::HashMap;

use super::Builder;
use crate::content::problem::Problem;
use crate::content::report::Diagnostic;
use crate::content::source::Span;
use crate::content::tree::Node;
use crate::language::Category;
use crate::names;

/// The names of one [`Category`].
#[derive(Default)]
pub struct Namespace {
    ids: HashMap<String, usize>,
    names: Vec<String>,
    /// For each unknown name met so far, the nearest known one.
    guesses: HashMap<String, Option<String>>,
}

impl Namespace {
    pub fn id(&self, key: &str) -> Option<usize> {
        self.ids.get(key).copied()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }
}

/// Finds what to say after "did you mean". A search compares a name with all the others, so
/// thousands of searches would take quadratic time. They share a budget, and stop when it is spent.
#[derive(Default)]
pub struct Suggester {
    /// In pairs of bytes compared.
    spent: Cell<usize>,
}

impl Suggester {
    /// A fraction of a second.
    const BUDGET: usize = 30_000_000;
    /// What [`names::key`] costs for each byte of a name.
    const KEY_COST: usize = 50;

    pub fn nearest<'n>(&self, name: &str, known: impl Iterator<Item = &'n str>) -> Option<&'n str> {
        names::nearest(name, self.affordable(name, known))
    }

    /// As many of `known` as there is budget left to compare with `name`.
    pub fn affordable<'n>(
        &self,
        name: &str,
        known: impl Iterator<Item = &'n str>,
    ) -> impl Iterator<Item = &'n str> {
        known.take_while(move |other| {
            let cost = other.len() * (name.len() + Self::KEY_COST);
            self.spent.set(self.spent.get().saturating_add(cost));
            self.spent.get() <= Self::BUDGET
        })
    }
}

impl Builder<'_> {
    /// Gives ids from `first_id` to the definitions that hold, and returns those with their names.
    /// `None` if the errors become too many to report.
    pub(super) fn define<'n>(
        &mut self,
        category: Category,
        first_id: usize,
        definitions: impl Iterator<Item = &'n Node>,
    ) -> Option<Vec<(String, &'n Node)>> {
        let mut ids = HashMap::new();
        let mut holding = Vec::new();
        // For each of `holding`, all the places that define its name, if there are several.
        let mut rivals: Vec<Vec<Span>> = Vec::new();
        let mut nameless = Vec::new();
        for definition in definitions {
            let place = definition.name_place();
            if self.findings.is_full() {
                return None;
            }
            let Some(name) = self.name(place) else {
                nameless.push((String::new(), definition));
                continue;
            };
            let next = holding.len();
            let index = *ids.entry(names::key(&name)).or_insert(first_id + next) - first_id;
            if index == next {
                holding.push((place, name, definition));
                rivals.push(Vec::new());
                continue;
            }
            let held = holding[index].0;
            if rivals[index].is_empty() {
                rivals[index].push(held);
            }
            rivals[index].push(place);
            if self.library.outranks(place.file(), held.file()) {
                holding[index] = (place, name, definition);
            }
        }
        for ((place, name, _), rivals) in holding.iter().zip(rivals) {
            self.report_clashes(*place, &rivals, || Problem::DefinedTwice(category, name.clone()));
        }
        let names = holding.iter().map(|(_, name, _)| name.clone()).collect();
        self.namespaces[category] = Namespace { ids, names, guesses: HashMap::new() };
        // Those with a faulty name come last, only to have their other fields checked.
        let named = holding.into_iter().map(|(_, name, definition)| (name, definition));
        Some(named.chain(nameless).collect())
    }

    /// Reports those of `rivals`, which are in the order of the files, that `holder` cannot replace.
    pub(super) fn report_clashes(
        &mut self,
        holder: Span,
        rivals: &[Span],
        problem: impl Fn() -> Problem,
    ) {
        for in_one_file in rivals.chunk_by(|one, other| one.file() == other.file()) {
            let first = in_one_file[0];
            if first != holder && !self.library.outranks(holder.file(), first.file()) {
                self.findings.add(Diagnostic::new(problem(), first).related_to(holder));
            }
            for &again in &in_one_file[1..] {
                self.findings.add(Diagnostic::new(problem(), again).related_to(first));
            }
        }
    }

    /// Lets `name` stand for `id`, unless it stands for something already: then that is returned.
    pub(super) fn alias(&mut self, category: Category, name: &str, id: usize) -> Option<usize> {
        let namespace = &mut self.namespaces[category];
        namespace.names.push(name.to_owned());
        Some(*namespace.ids.entry(names::key(name)).or_insert(id)).filter(|held| *held != id)
    }

    pub(super) fn resolve<Id: From<usize>>(&mut self, wanted: Category, place: Span) -> Option<Id> {
        let name = self.name(place)?;
        self.resolve_name(wanted, name, place)
    }

    pub(super) fn resolve_name<Id: From<usize>>(
        &mut self,
        wanted: Category,
        name: String,
        place: Span,
    ) -> Option<Id> {
        let key = names::key(&name);
        let id_in = |category: Category| self.namespaces[category].id(&key);
        if let Some(id) = id_in(wanted) {
            return Some(id.into());
        }
        let others = [Category::Ability, Category::Item, Category::Effect, Category::Creature];
        let other = others.into_iter().find(|category| id_in(*category).is_some());

        let Namespace { names, guesses, .. } = &mut self.namespaces[wanted];
        let guess = guesses.entry(key).or_insert_with(|| {
            self.suggester.nearest(&name, names.iter().map(String::as_str)).map(String::from)
        });
        // Otherwise one missing include would be followed by every name that it holds.
        if guess.is_some() || !self.library.has_gaps {
            let problem = match other {
                Some(is) => Problem::WrongCategory { name, wanted, is },
                None => Problem::UnknownName(wanted, name),
            };
            self.findings.add(Diagnostic::new(problem, place).suggesting(guess.as_deref()));
        }
        None
    }
}
