//! Parsed files to an [`Encounter`]: every value is read and checked, every name resolved.
//!
//! A faulty value is reported and a stand-in takes its place, so that one run finds every error.
//! An encounter that was built with errors is never handed out.

mod bounds;
mod conditions;
mod creatures;
mod effects;
mod formulas;
mod labels;
mod namespace;
mod outcomes;
mod rules;
mod scope;
mod sides;
mod terms;
mod traits;
mod usables;
mod values;
mod variables;
mod warnings;

use std::collections::HashMap;

use enum_map::EnumMap;

use self::labels::LabelSet;
use self::namespace::{Namespace, Suggester};
use self::warnings::Usage;
use super::include::Library;
use super::problem::{Category, Problem};
use super::report::{Diagnostic, Findings};
use super::schema;
use super::source::{SourceFile, Span};
use super::syntax::Record;
use crate::model::{DamageKindId, Encounter, IdVec, NameId, Reminder, StatId, TagId};
use crate::names;

struct Builder<'a> {
    library: &'a Library,
    sources: &'a [SourceFile],
    findings: &'a mut Findings,
    namespaces: EnumMap<Category, Namespace>,
    damage_kinds: LabelSet<DamageKindId>,
    stats: LabelSet<StatId>,
    tags: LabelSet<TagId>,
    names: IdVec<NameId, String>,
    suggester: Suggester,
    usage: Usage,
}

/// `None` if there are more errors than can be reported.
pub fn encounter(
    library: &Library,
    sources: &[SourceFile],
    findings: &mut Findings,
) -> Option<Encounter> {
    let builder = Builder {
        library,
        sources,
        findings,
        namespaces: EnumMap::default(),
        damage_kinds: LabelSet::default(),
        stats: LabelSet::default(),
        tags: LabelSet::default(),
        names: IdVec::default(),
        suggester: Suggester::default(),
        usage: Usage::default(),
    };
    builder.encounter()
}

impl<'a> Builder<'a> {
    fn encounter(mut self) -> Option<Encounter> {
        let own = &self.library.files[0];

        // All names come first, since a definition may refer to one that follows it.
        let written = self.in_all_files(|file| &file.creatures).map(|it| (it.name, it));
        let creatures = self.define(Category::Creature, 0, written)?;
        let written = self.in_all_files(|file| &file.abilities).map(|it| (it.name, it));
        let abilities = self.define(Category::Ability, 0, written)?;
        let written = self.in_all_files(|file| &file.items).map(|it| (it.name, it));
        let items = self.define(Category::Item, abilities.len(), written)?;
        let written = self.in_all_files(|file| &file.effects).map(|it| (it.name, it));
        let effects = self.define(Category::Effect, 1, written)?;
        self.define_exhaustion(&effects);
        self.define_stats();

        let mut usables = self.usables(abilities, items)?;
        let effects = self.effects(effects)?;
        let creatures = self.creatures(creatures, &mut usables)?;
        let (sides, members) = self.sides(&own.sides, &creatures)?;
        let encounter = Encounter {
            name: match own.name {
                Some(name) => self.name_or_blank(name),
                None => file_name(&self.sources[0]),
            },
            text: self.text(own.text),
            rules: self.rules(),
            reminders: self.reminders(&own.reminders.0).into(),
            sides,
            members,
            creatures,
            usables,
            effects,
            damage_kinds: self.damage_kinds.names.clone(),
            stats: self.stats.names.clone(),
            tags: self.tags.names.clone(),
            names: std::mem::take(&mut self.names),
        };
        // After an error, what seems to be missing may be only what could not be read.
        if self.findings.errors() == 0 {
            self.warn_of_unmatched_labels();
            self.warn_of_what_never_happens(&encounter);
        }
        Some(encounter)
    }

    /// The sound records of one list, such as `creatures`, in all the files.
    fn in_all_files<T: 'a>(
        &self,
        list: fn(&schema::File) -> &[Record<T>],
    ) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.library.files.iter().flat_map(list).filter_map(Record::fields)
    }

    /// Builds each of `written`, unless the errors become too many to report.
    fn each<W, T>(
        &mut self,
        written: impl IntoIterator<Item = W>,
        mut build: impl FnMut(&mut Self, W) -> T,
    ) -> Option<Vec<T>> {
        let built =
            written.into_iter().map(|it| (!self.findings.is_full()).then(|| build(self, it)));
        built.collect()
    }

    fn reminders(&mut self, written: &[(Span, Span)]) -> Vec<Reminder> {
        let mut reminders = Vec::new();
        let mut seen = HashMap::new();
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

    /// Reports an error, for a function that then has nothing to return.
    fn fail<T>(&mut self, problem: impl Into<Problem>, place: Span) -> Option<T> {
        self.report(problem, place);
        None
    }
}

fn file_name(source: &SourceFile) -> String {
    names::plain_line(&source.path.file_stem().unwrap_or_default().to_string_lossy())
}
