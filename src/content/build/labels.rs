//! Kinds of damage, stats and tags: names that have no definition, and exist once mentioned.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::Builder;
use crate::content::problem::Warning;
use crate::content::report::Diagnostic;
use crate::content::source::Span;
use crate::content::syntax;
use crate::content::tree::Node;
use crate::model::{DamageKindId, Encounter, IdVec, StatId, TagId};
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
        let mut names = Vec::new();
        let mut collect = |node: &Node| {
            names.extend(node.pairs("stats").iter().map(|(name, _)| name.place));
            let is_word = |word: &str| word.eq_ignore_ascii_case(self.written(node.word()));
            let first = node.arguments().first().filter(|_| is_word("Set") || is_word("Add"));
            names.extend(first.map(|name| name.place));
        };
        for field in ["creatures", "effects", "rules", "abilities", "items"] {
            let values = self.library.files.iter().filter_map(|file| file.get(field));
            values.for_each(|value| value.walk(&mut collect));
        }
        for place in names {
            if let Ok(name) = syntax::string(self.written(place), place) {
                self.stats.provide(names::plain_line(&name));
            }
        }
    }

    pub(super) fn dealt_kind(&mut self, place: Span) -> Option<DamageKindId> {
        let kind = self.name(place).map(|name| self.damage_kinds.provide(name))?;
        self.usage.dealt.entry(kind).or_insert(place);
        Some(kind)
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

    /// What `By` names in quotes: a tag, or a weapon, ability or item.
    pub(super) fn asked_means(&mut self, place: Span) -> Option<TagId> {
        self.usage.means.insert(place);
        self.asked_tag(place)
    }

    fn warn_of_unmatched_kinds(&mut self, is_a_fight: bool) {
        let kinds = &self.damage_kinds;
        let by_stem: HashMap<_, _> = kinds.provided_names().map(|it| (stem(it), it)).collect();
        for (kind, place) in kinds.unmatched() {
            let meant = by_stem.get(&stem(&kind)).copied();
            let meant = meant.or_else(|| self.suggester.nearest(&kind, kinds.provided_names()));
            if WORDS_FOR_ALL.contains(&kind.to_lowercase().as_str()) {
                self.findings.add(Diagnostic::new(Warning::NoKindMeansAll(kind), place));
            // A bestiary may well resist what only another fight's creatures deal.
            } else if meant.is_some() || (is_a_fight && place.file() == 0) {
                let warning = Diagnostic::new(Warning::MisspeltKind(kind), place);
                self.findings.add(warning.suggesting(meant));
            }
        }
        // «огнём» beside an «огонь» that is both dealt and resisted.
        let asked: HashSet<_> = kinds.asked.iter().map(|(id, _)| *id).collect();
        let matched = asked.iter().filter(|id| kinds.is_provided[**id]).map(|id| &kinds.names[*id]);
        let matched: HashMap<_, _> = matched.map(|name| (stem(name), name)).collect();
        for (kind, place) in self.usage.dealt.iter().filter(|(kind, _)| !asked.contains(kind)) {
            let name = &kinds.names[*kind];
            if let Some(meant) = matched.get(&stem(name)) {
                let warning = Diagnostic::new(Warning::OtherFormOfKind(name.clone()), *place);
                self.findings.add(warning.suggesting(Some(*meant)));
            }
        }
    }

    pub(super) fn warn_of_unmatched_labels(&mut self, encounter: &Encounter) {
        self.warn_of_unmatched_kinds(!encounter.sides.is_empty());
        for (stat, place) in self.stats.unmatched() {
            let meant = if syntax::is_string(self.written(place)) {
                self.suggester.nearest(&stat, self.stats.provided_names()).map(String::from)
            } else {
                self.nearest_variable(&stat)
            };
            self.findings
                .add(Diagnostic::new(Warning::NobodyHasStat(stat), place).suggesting(meant));
        }
        let means = LazyCell::new(|| names_of_means(encounter));
        for (tag, place) in self.tags.unmatched() {
            let (warning, others) = match self.usage.means.contains(&place) {
                true if means.contains_key(&names::key(&tag)) => continue,
                true => (Warning::NoSuchMeans(tag.clone()), Some(&*means)),
                false => (Warning::NobodyHasTag(tag.clone()), None),
            };
            let others = others.into_iter().flat_map(|means| means.values().copied());
            let meant = self.suggester.nearest(&tag, self.tags.provided_names().chain(others));
            self.findings.add(Diagnostic::new(warning, place).suggesting(meant));
        }
    }
}

/// The names of all weapons, abilities and items, by their keys.
fn names_of_means(encounter: &Encounter) -> BTreeMap<String, &str> {
    let own = encounter.creatures.iter().flat_map(|creature| creature.weapons.iter());
    let weapons = own.chain(encounter.effects.iter().flat_map(|effect| effect.weapons.iter()));
    let usables = encounter.usables.iter().map(|usable| &usable.name);
    let all = weapons.map(|weapon| &weapon.name).chain(usables);
    all.map(|name| (names::key(name), name.as_str())).collect()
}

/// What the cases of a Russian noun have in common: «огн» for both «огонь» and «огнём».
fn stem(noun: &str) -> String {
    const ENDINGS: [&str; 6] = ["ами", "ями", "ом", "ем", "ой", "ей"];
    let key = names::key(noun);
    let bare = ENDINGS.iter().find_map(|ending| key.strip_suffix(ending)).unwrap_or(&key);
    let bare = bare.trim_end_matches(['а', 'я', 'у', 'ю', 'ы', 'и']);
    let is_fleeting = |&(at, letter): &(usize, char)| at > 0 && "оеь".contains(letter);
    bare.char_indices().filter(|it| !is_fleeting(it)).map(|(_, letter)| letter).collect()
}
