//! Which definition a name stands for, and what a name that stands for none may have meant.

use std::collections::{HashMap, HashSet};

use super::Builder;
use crate::content::problem::{Category, Problem, Warning};
use crate::content::report::Diagnostic;
use crate::content::source::Span;
use crate::model::{DamageKindId, IdVec};
use crate::names;

/// A search compares a name with all others, so thousands of searches would take quadratic time.
/// They stop after about this many pairs of bytes: a fraction of a second.
pub const PATIENCE: usize = 30_000_000;
/// What reading a name costs, in the same unit for each of its bytes.
const KEY_COST: usize = 20;

#[derive(Default)]
pub struct Namespace {
    ids: HashMap<String, usize>,
    names: Vec<String>,
    /// For each unknown name met so far, the nearest known one.
    guesses: HashMap<String, Option<String>>,
}

/// Any name is a kind of damage once it is mentioned.
#[derive(Default)]
pub struct DamageKinds {
    pub names: IdVec<DamageKindId, String>,
    ids: HashMap<String, DamageKindId>,
    dealt: HashSet<DamageKindId>,
    resisted: Vec<(DamageKindId, Span)>,
}

impl Builder<'_> {
    /// Gives ids from `first_id` to the definitions that hold, and returns those with their names.
    pub(super) fn define<T>(
        &mut self,
        category: Category,
        first_id: usize,
        definitions: impl Iterator<Item = (Span, T)>,
    ) -> Vec<(String, T)> {
        let mut ids = HashMap::new();
        let (mut holding, mut rivals) = (Vec::new(), Vec::<Vec<Span>>::new());
        let mut nameless = Vec::new();
        for (place, definition) in definitions {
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
        self.namespaces[category as usize] = Namespace { ids, names, guesses: HashMap::new() };
        // Those with a faulty name come last, only to have their other fields checked.
        holding
            .into_iter()
            .map(|(_, name, definition)| (name, definition))
            .chain(nameless)
            .collect()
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
        let namespace = &mut self.namespaces[category as usize];
        namespace.names.push(name.to_owned());
        Some(*namespace.ids.entry(names::key(name)).or_insert(id)).filter(|held| *held != id)
    }

    pub(super) fn resolve<Id: From<usize>>(&mut self, wanted: Category, place: Span) -> Option<Id> {
        let name = self.name(place)?;
        let key = names::key(&name);
        let id_in = |category: Category| self.namespaces[category as usize].ids.get(&key).copied();
        if let Some(id) = id_in(wanted) {
            return Some(id.into());
        }
        let others = [Category::Ability, Category::Item, Category::Effect, Category::Creature];
        let other = others.into_iter().find(|category| id_in(*category).is_some());

        let Namespace { names, guesses, .. } = &mut self.namespaces[wanted as usize];
        let guess = guesses.entry(key).or_insert_with(|| nearest(&name, names, &mut self.patience));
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

    pub(super) fn dealt_kind(&mut self, place: Option<Span>) -> Option<DamageKindId> {
        let kind = self.damage_kind(place?)?;
        self.damage_kinds.dealt.insert(kind);
        Some(kind)
    }

    pub(super) fn resisted_kind(&mut self, place: Span) -> Option<DamageKindId> {
        let kind = self.damage_kind(place)?;
        self.damage_kinds.resisted.push((kind, place));
        Some(kind)
    }

    fn damage_kind(&mut self, place: Span) -> Option<DamageKindId> {
        let name = self.name(place)?;
        let DamageKinds { names, ids, .. } = &mut self.damage_kinds;
        Some(*ids.entry(names::key(&name)).or_insert_with(|| names.add(name)))
    }

    /// A kind that nothing deals is fine in a bestiary, unless it is nearly one that is dealt.
    pub(super) fn warn_of_misspelt_kinds(&mut self) {
        let DamageKinds { names, dealt, resisted, .. } = &self.damage_kinds;
        let dealt_names = names.entries().filter(|(kind, _)| dealt.contains(kind));
        let dealt_names: Vec<String> = dealt_names.map(|(_, name)| name.clone()).collect();
        let mut guesses = HashMap::new();
        for &(kind, place) in resisted.iter().filter(|(kind, _)| !dealt.contains(kind)) {
            let name = &names[kind];
            let search = || nearest(name, &dealt_names, &mut self.patience);
            if let Some(meant) = guesses.entry(kind).or_insert_with(search) {
                let warning = Diagnostic::new(Warning::MisspeltKind(name.clone()), place);
                self.findings.add(warning.suggesting(Some(meant.as_str())));
            }
        }
    }
}

fn nearest(name: &str, known: &[String], patience: &mut usize) -> Option<String> {
    let affordable = known.iter().map(String::as_str).take_while(|other| {
        *patience = patience.saturating_sub(other.len() * (name.len() + KEY_COST));
        *patience > 0
    });
    names::nearest(name, affordable).map(str::to_owned)
}
