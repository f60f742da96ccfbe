//! Reading single values. Each reports its own error and gives `None`, or a default, for it.

use std::collections::{HashMap, HashSet};

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use super::Builder;
use crate::content::problem::Problem;
use crate::content::report::Diagnostic;
use crate::content::source::Span;
use crate::content::syntax::{self, Parsed};
use crate::content::tree::Node;
use crate::language::Type;
use crate::model::{MAX_NAME_CHARS, NameId};
use crate::names;

impl<'a> Builder<'a> {
    pub(super) fn written(&self, place: Span) -> &'a str {
        &self.sources[place.file()].text[place.range()]
    }

    /// The whole text of the file that has this value.
    pub(super) fn text_of(&self, node: &Node) -> &'a str {
        &self.sources[node.place.file()].text
    }

    pub(super) fn read<T>(
        &mut self,
        place: Span,
        read: impl FnOnce(&'a str, Span) -> Parsed<T>,
    ) -> Option<T> {
        if self.findings.is_full() {
            return None;
        }
        read(self.written(place), place).map_err(|error| self.findings.add(*error)).ok()
    }

    pub(super) fn name(&mut self, place: Span) -> Option<String> {
        let name = self.read(place, syntax::string)?;
        self.checked_name(&name, place)
    }

    pub(super) fn checked_name(&mut self, name: &str, place: Span) -> Option<String> {
        let name = names::plain_line(name);
        let problem = if name.chars().nth(MAX_NAME_CHARS).is_some() {
            Problem::NameTooLong
        } else if !name.contains(char::is_alphanumeric) && names::key(&name).is_empty() {
            Problem::EmptyName
        } else {
            return Some(name);
        };
        self.fail(problem, place)
    }

    pub(super) fn name_or_blank(&mut self, place: Span) -> String {
        self.name(place).unwrap_or_default()
    }

    /// A name that a fighter has in place of its creature's.
    pub(super) fn given_name(&mut self, place: Option<Span>) -> Option<NameId> {
        let name = self.name(place?)?;
        Some(self.names.add(name))
    }

    pub(super) fn text(&mut self, place: Option<Span>) -> String {
        let text = place.and_then(|place| self.read(place, syntax::string));
        text.map(|text| names::plain_text(&text)).unwrap_or_default()
    }

    /// A text that has to say something.
    pub(super) fn sentence(&mut self, place: Span) -> Option<String> {
        let text = names::plain_text(&self.read(place, syntax::string)?);
        if text.is_empty() { self.fail(Problem::EmptyText, place) } else { Some(text) }
    }

    pub(super) fn number(&mut self, place: Span) -> Option<i32> {
        self.read(place, syntax::number)
    }

    /// A number from 1.
    pub(super) fn count(&mut self, place: impl Into<Option<Span>>) -> Option<u32> {
        self.at_least(1, place.into()?)
    }

    /// A number from 0.
    pub(super) fn amount(&mut self, place: impl Into<Option<Span>>) -> Option<u32> {
        self.at_least(0, place.into()?)
    }

    fn at_least(&mut self, minimum: i32, place: Span) -> Option<u32> {
        let number = self.number(place)?;
        if number < minimum {
            self.report(Problem::BelowMinimum(minimum), place);
        }
        (number >= minimum).then_some(number.unsigned_abs())
    }

    /// A word with no arguments, as the variant of that name. The model calls `Self` the `User`.
    pub(super) fn keyword<T: DeserializeOwned>(&mut self, place: Span, ty: Type) -> Option<T> {
        let word = self.read(place, |written, place| syntax::word(written, place, ty))?.word;
        let variant = if word == "Self" { "User" } else { word };
        let meaning = T::deserialize(StrDeserializer::<Error>::new(variant));
        debug_assert!(meaning.is_ok(), "the model has no {variant}");
        meaning.ok()
    }

    /// What a list of words means, each once.
    pub(super) fn keywords<T>(&mut self, written: &[Node], ty: Type) -> Vec<T>
    where
        T: DeserializeOwned + PartialEq,
    {
        let mut meanings = Vec::new();
        for node in written {
            meanings.extend(self.keyword(node.place, ty).filter(|it| !meanings.contains(it)));
        }
        meanings
    }

    pub(super) fn flag(&mut self, place: Option<Span>) -> Option<bool> {
        self.read(place?, syntax::flag)
    }

    /// A flag that is `false` unless given.
    pub(super) fn is_set(&mut self, place: Option<Span>) -> bool {
        self.flag(place).unwrap_or(false)
    }

    /// What a list of names stands for, each once.
    pub(super) fn distinct<'n, Id: Copy + Into<usize>>(
        &mut self,
        names: impl IntoIterator<Item = &'n Node>,
        resolve: impl Fn(&mut Self, Span) -> Option<Id>,
    ) -> Vec<Id> {
        let mut seen = HashSet::new();
        let found = names.into_iter().filter_map(|name| resolve(self, name.place));
        found.filter(|&id| seen.insert(id.into())).collect()
    }

    /// A map whose keys are names. `resolve` finds what a key stands for, and `value` reads its value.
    pub(super) fn entries<Id: Copy + Into<usize>, T>(
        &mut self,
        entries: &[(Node, Node)],
        resolve: impl Fn(&mut Self, Span) -> Option<Id>,
        value: impl Fn(&mut Self, &Node) -> Option<T>,
    ) -> Vec<(Id, T)> {
        let mut read = Vec::with_capacity(entries.len());
        let mut seen = HashMap::new();
        for (key, written) in entries {
            let key = key.place;
            let id = resolve(self, key);
            let value = value(self, written);
            if let Some(first) = id.and_then(|id| seen.insert(id.into(), key)) {
                let repeated = Problem::RepeatedKey(self.name_or_blank(key));
                self.findings.add(Diagnostic::new(repeated, key).related_to(first));
            }
            read.extend(id.zip(value));
        }
        read
    }
}
