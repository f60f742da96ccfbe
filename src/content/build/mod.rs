//! Parsed files to an [`Encounter`]: every value is read and checked, every name resolved.
//!
//! A faulty value is reported and a stand-in takes its place, so that one run finds every fault.
//! An encounter that was built with errors is never handed out.

mod creatures;
mod effects;
mod namespace;
mod outcomes;
mod rules;
mod sides;
mod usables;
mod values;

use std::collections::HashMap;

use self::namespace::{DamageKinds, Namespace};
use super::include::Library;
use super::problem::{Category, Problem};
use super::report::{Diagnostic, Findings};
use super::source::{Source, Span};
use crate::model::{Encounter, IdVec, NameId, Reminder};
use crate::names;

struct Builder<'a> {
    library: &'a Library,
    sources: &'a [Source],
    findings: &'a mut Findings,
    /// One for each [`Category`].
    namespaces: [Namespace; 5],
    damage_kinds: DamageKinds,
    names: IdVec<NameId, String>,
    /// How much more comparing may be spent on "did you mean".
    patience: usize,
}

pub fn encounter(library: &Library, sources: &[Source], findings: &mut Findings) -> Encounter {
    let builder = Builder {
        library,
        sources,
        findings,
        namespaces: Default::default(),
        damage_kinds: DamageKinds::default(),
        names: IdVec::default(),
        patience: namespace::PATIENCE,
    };
    builder.encounter()
}

impl Builder<'_> {
    fn encounter(mut self) -> Encounter {
        let files = &self.library.files;
        let own = &files[0];

        // All names come first, since a definition may refer to one that follows it.
        let all = files.iter().flat_map(|file| &file.creatures);
        let creatures = self.define(Category::Creature, 0, all.map(|it| (it.name, it)));
        let all = files.iter().flat_map(|file| &file.abilities);
        let abilities = self.define(Category::Ability, 0, all.map(|it| (it.name, it)));
        let all = files.iter().flat_map(|file| &file.items);
        let items = self.define(Category::Item, abilities.len(), all.map(|it| (it.name, it)));
        let all = files.iter().flat_map(|file| &file.effects);
        let effects = self.define(Category::Effect, 1, all.map(|it| (it.name, it)));
        self.define_exhaustion(&effects);

        let usables = self.usables(abilities, items);
        let effects = self.effects(effects);
        let creatures = creatures.into_iter().map(|(name, it)| self.creature(name, it, &usables));
        let creatures = IdVec::from(creatures.collect::<Vec<_>>());
        let (sides, members) = self.sides(&own.sides, &creatures);
        self.warn_of_misspelt_kinds();
        Encounter {
            name: own
                .name
                .map_or_else(|| file_name(&self.sources[0]), |name| self.name_or_blank(name)),
            text: self.text(own.text),
            rules: self.rules(),
            reminders: self.reminders(&own.reminders.0).into(),
            stats: IdVec::default(),
            tags: IdVec::default(),
            sides,
            members,
            creatures,
            usables,
            effects,
            damage_kinds: self.damage_kinds.names,
            names: self.names,
        }
    }

    fn reminders(&mut self, written: &[(Span, Span)]) -> Vec<Reminder> {
        let (mut reminders, mut seen) = (Vec::new(), HashMap::new());
        for &(key, text) in written {
            let text = self.text(Some(text));
            let Some(round) = self.count(key) else { continue };
            if let Some(first) = seen.insert(round, key) {
                let repeated = Problem::RepeatedKey(round.to_string());
                self.findings.add(Diagnostic::new(repeated, key).related_to(first));
            }
            reminders.push(Reminder { round, text });
        }
        reminders.sort_by_key(|reminder| reminder.round);
        reminders
    }

    fn report(&mut self, problem: impl Into<Problem>, place: Span) {
        self.findings.add(Diagnostic::new(problem, place));
    }
}

fn file_name(source: &Source) -> String {
    names::plain_line(&source.path.file_stem().unwrap_or_default().to_string_lossy())
}
