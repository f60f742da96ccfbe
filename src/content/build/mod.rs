//! Parsed files to an [`Encounter`]: every value is read and checked, every name resolved.
//!
//! A faulty value is reported and a stand-in takes its place, so that one run finds every error.
//! An encounter that was built with errors is never handed out.

mod bounds;
mod conditions;
mod creatures;
mod effects;
mod formulas;
mod groups;
mod labels;
mod namespace;
mod outcomes;
mod rules;
mod scope;
mod sides;
mod terms;
mod traits;
mod triggers;
mod usables;
mod values;
mod variables;
mod warnings;

use std::collections::HashMap;

use enum_map::EnumMap;

pub use self::formulas::nameless_formula;
use self::labels::LabelSet;
use self::namespace::{Namespace, Suggester};
use self::warnings::Usage;
use super::include::Library;
use super::problem::{Problem, Warning};
use super::report::{Diagnostic, Findings};
use super::source::{SourceFile, Span};
use super::tree::Node;
use crate::language::Category;
use crate::model::{
    CreatureId, DamageKindId, Encounter, IdVec, NameId, Reminder, StatId, TagId, Usable, UsableId,
};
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
    /// Abilities and items, and the triggers that are written inside other definitions.
    usables: IdVec<UsableId, Usable>,
    /// By [`names::key`], the abilities that are written inside the creature being read.
    own_abilities: HashMap<String, UsableId>,
    /// The stat that holds each creature's `level`, if a formula reads that.
    level: Option<StatId>,
    suggester: Suggester,
    usage: Usage,
}

/// With the heroes of its campaign. `None` if there are more errors than can be reported.
pub fn encounter(
    library: &Library,
    sources: &[SourceFile],
    findings: &mut Findings,
) -> Option<(Encounter, Vec<CreatureId>)> {
    let builder = Builder {
        library,
        sources,
        findings,
        namespaces: EnumMap::default(),
        damage_kinds: LabelSet::default(),
        stats: LabelSet::default(),
        tags: LabelSet::default(),
        names: IdVec::default(),
        usables: IdVec::default(),
        own_abilities: HashMap::new(),
        level: None,
        suggester: Suggester::default(),
        usage: Usage::default(),
    };
    builder.encounter()
}

impl<'a> Builder<'a> {
    fn encounter(mut self) -> Option<(Encounter, Vec<CreatureId>)> {
        let own = &self.library.files[0];

        // All names come first, since a definition may refer to one that follows it.
        let creatures = self.define(Category::Creature, 0, self.in_all_files("creatures"))?;
        let abilities = self.define(Category::Ability, 0, self.in_all_files("abilities"))?;
        let items = self.define(Category::Item, abilities.len(), self.in_all_files("items"))?;
        let effects = self.define(Category::Effect, 1, self.in_all_files("effects"))?;
        self.define_exhaustion(&effects);
        self.define_stats();

        self.usables.reserve_exact(abilities.len() + items.len());
        let mut reserve = |(name, written)| (self.reserve_usable(name), written);
        let abilities: Vec<_> = abilities.into_iter().map(&mut reserve).collect();
        let items: Vec<_> = items.into_iter().map(&mut reserve).collect();
        self.each(abilities, |this, (id, written)| this.ability(id, written))?;
        self.each(items, |this, (id, written)| this.item(id, written))?;
        let effects = self.effects(effects)?;
        let mut creatures = self.creatures(creatures)?;
        self.give_levels(&mut creatures);
        let campaign = &self.library.files[self.library.campaign.unwrap_or(0)];
        let heroes =
            self.distinct(campaign.list("heroes"), |this, it| this.resolve(Category::Creature, it));
        let (sides, members) = self.sides(own, &creatures, &heroes)?;
        let encounter = Encounter {
            name: match own.at("name") {
                Some(name) => self.name_or_blank(name),
                None => file_name(&self.sources[0]),
            },
            text: self.text(own.at("text")),
            rules: self.rules(),
            reminders: self.reminders(own.pairs("reminders")).into(),
            loot: self.entries(own.pairs("loot"), Self::loot, |this, it| this.count(it.place)),
            sides,
            members,
            creatures,
            usables: std::mem::take(&mut self.usables),
            effects,
            damage_kinds: self.damage_kinds.names.clone(),
            stats: self.stats.names.clone(),
            tags: self.tags.names.clone(),
            names: std::mem::take(&mut self.names),
        };
        // After an error, what seems to be missing may be only what could not be read.
        if self.findings.errors() == 0 {
            self.warn_of_unmatched_labels(&encounter);
            self.warn_of_what_never_happens(&encounter);
        }
        Some((encounter, heroes))
    }

    /// The sound records of one list, such as `creatures`, in all the files.
    fn in_all_files(&self, list: &'static str) -> impl Iterator<Item = &'a Node> + use<'a> {
        self.library.files.iter().flat_map(move |file| file.records(list))
    }

    /// The item of this name. One that no file defines is only counted, as gold is.
    fn loot(&mut self, place: Span) -> Option<UsableId> {
        let name = self.name(place)?;
        let items = &self.namespaces[Category::Item];
        if let Some(id) = items.id(&names::key(&name)) {
            return Some(id.into());
        } else if let Some(meant) = self.suggester.nearest(&name, items.names()) {
            let warning = Diagnostic::new(Warning::NewLoot(name.clone()), place);
            self.findings.add(warning.suggesting(Some(meant)));
        }
        let id = self.reserve_usable(name.clone());
        self.alias(Category::Item, &name, id.into());
        Some(id)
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

    fn reminders(&mut self, written: &[(Node, Node)]) -> Vec<Reminder> {
        let mut reminders = Vec::new();
        let mut seen = HashMap::new();
        for (key, text) in written {
            let (key, text) = (key.place, self.text(Some(text.place)));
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
