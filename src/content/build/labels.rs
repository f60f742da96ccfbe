//! Kinds of damage, stats and tags: names that have no definition, and exist once mentioned.

use std::collections::HashMap;

use super::Builder;
use crate::content::problem::Warning;
use crate::content::report::Diagnostic;
use crate::content::schema;
use crate::content::source::Span;
use crate::content::syntax;
use crate::model::{DamageKindId, IdVec, StatId, TagId};
use crate::names;

/// What a GM may write in the hope that it stands for every kind of damage.
const WORDS_FOR_ALL: [&str; 8] = ["all", "any", "everything", "*", "всё", "все", "весь", "любой"];

/// A label is *provided* by what deals that damage or has that stat or tag, and *asked for* by a
/// resistance, a condition or a formula.
pub struct LabelSet<Id> {
    pub names: IdVec<Id, String>,
    ids: HashMap<String, Id>,
    is_provided: IdVec<Id, bool>,
    /// The provided ids as a list, so that a search need not go through all the labels.
    provided: Vec<Id>,
    asked: Vec<(Id, Span)>,
}

impl<Id> Default for LabelSet<Id> {
    fn default() -> Self {
        Self {
            names: IdVec::default(),
            ids: HashMap::new(),
            is_provided: IdVec::default(),
            provided: Vec::new(),
            asked: Vec::new(),
        }
    }
}

impl<Id: Copy + From<usize> + Into<usize>> LabelSet<Id> {
    fn id(&mut self, name: String) -> Id {
        *self.ids.entry(names::key(&name)).or_insert_with(|| {
            self.is_provided.push(false);
            self.names.add(name)
        })
    }

    pub fn provide(&mut self, name: String) -> Id {
        let id = self.id(name);
        if !std::mem::replace(&mut self.is_provided[id], true) {
            self.provided.push(id);
        }
        id
    }

    pub fn ask(&mut self, name: String, place: Span) -> Id {
        let id = self.id(name);
        self.asked.push((id, place));
        id
    }

    pub fn provided(&self, key: &str) -> Option<Id> {
        self.ids.get(key).copied().filter(|id| self.is_provided[*id])
    }

    pub fn provided_names(&self) -> impl Iterator<Item = &str> {
        self.provided.iter().map(|id| self.names[*id].as_str())
    }

    /// Each place that asks for what nothing provides.
    fn unmatched(&self) -> Vec<(String, Span)> {
        let unmatched = self.asked.iter().filter(|(id, _)| !self.is_provided[*id]);
        unmatched.map(|(id, place)| (self.names[*id].clone(), *place)).collect()
    }
}

impl Builder<'_> {
    /// A formula has to know every stat before any creature is built. A faulty name is passed over
    /// here, and reported when its creature or effect is built.
    pub(super) fn define_stats(&mut self) {
        let creatures = self.in_all_files(|file| &file.creatures).map(schema::Creature::traits);
        let effects = self.in_all_files(|file| &file.effects).map(schema::Effect::traits);
        let rules = self.library.files.iter().filter_map(schema::File::rules);
        let exhaustions =
            rules.filter_map(|rules| Some(rules.exhaustion.as_ref()?.fields()?.traits()));
        for traits in creatures.chain(effects).chain(exhaustions) {
            for &(place, _) in &traits.stats.0 {
                if let Ok(name) = syntax::string(self.written(place), place) {
                    self.stats.provide(names::plain_line(&name));
                }
            }
        }
    }

    pub(super) fn dealt_kind(&mut self, place: Option<Span>) -> Option<DamageKindId> {
        self.name(place?).map(|name| self.damage_kinds.provide(name))
    }

    pub(super) fn asked_kind(&mut self, place: Span) -> Option<DamageKindId> {
        self.name(place).map(|name| self.damage_kinds.ask(name, place))
    }

    pub(super) fn own_stat(&mut self, place: Span) -> Option<StatId> {
        self.name(place).map(|name| self.stats.provide(name))
    }

    pub(super) fn asked_stat(&mut self, place: Span) -> Option<StatId> {
        self.name(place).map(|name| self.stats.ask(name, place))
    }

    pub(super) fn own_tag(&mut self, place: Span) -> Option<TagId> {
        self.name(place).map(|name| self.tags.provide(name))
    }

    pub(super) fn asked_tag(&mut self, place: Span) -> Option<TagId> {
        self.name(place).map(|name| self.tags.ask(name, place))
    }

    pub(super) fn warn_of_unmatched_labels(&mut self) {
        // A kind that nothing deals is fine in a bestiary, unless it is nearly one that is dealt.
        for (kind, place) in self.damage_kinds.unmatched() {
            if WORDS_FOR_ALL.contains(&kind.to_lowercase().as_str()) {
                self.report(Warning::NoKindMeansAll(kind), place);
            } else if let Some(meant) =
                self.suggester.nearest(&kind, self.damage_kinds.provided_names())
            {
                let warning = Diagnostic::new(Warning::MisspeltKind(kind), place);
                self.findings.add(warning.suggesting(Some(meant)));
            }
        }
        for (stat, place) in self.stats.unmatched() {
            let meant = if syntax::is_string(self.written(place)) {
                self.suggester.nearest(&stat, self.stats.provided_names()).map(String::from)
            } else {
                self.nearest_variable(&stat)
            };
            self.findings
                .add(Diagnostic::new(Warning::NobodyHasStat(stat), place).suggesting(meant));
        }
        for (tag, place) in self.tags.unmatched() {
            let meant = self.suggester.nearest(&tag, self.tags.provided_names());
            self.findings.add(Diagnostic::new(Warning::NobodyHasTag(tag), place).suggesting(meant));
        }
    }
}
