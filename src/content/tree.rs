//! A file as a tree of values, each of which knows where it is written.
//!
//! A single value is kept as its place and is read later, so that one run can report every faulty
//! name, number and word. Lists are boxed slices, since a large file has a great many short ones.

use std::ops::Range;

use super::source::Span;
use super::syntax;
use crate::language::{Field, Need, Piece, Type};
use crate::names;

#[derive(Clone, Debug)]
pub struct Node {
    pub place: Span,
    pub kind: NodeKind,
}

#[derive(Clone, Debug)]
pub enum NodeKind {
    /// A word, a number or a string.
    Single,
    /// The word `None`.
    Absent,
    List(Box<[Node]>),
    /// In the order of the file, repeated keys included.
    Map(Box<[(Node, Node)]>),
    Record(Box<[Entry]>),
    /// `Word(a, b)`
    Call {
        word: Span,
        arguments: Box<[Node]>,
    },
    /// Brackets that make no sense as an outcome or a condition, or as their arguments.
    Misshapen,
    /// A record or a list whose fault has been reported.
    Faulty,
}

/// A field of a record, with its value.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Span,
    pub field: &'static Field,
    pub value: Node,
}

impl Node {
    /// Its bytes in the text that was parsed.
    pub fn range(&self) -> Range<usize> {
        self.place.range()
    }

    pub fn is_record(&self) -> bool {
        matches!(self.kind, NodeKind::Record(_))
    }

    /// The fields of a record that have a value.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let entries = match &self.kind {
            NodeKind::Record(entries) => &**entries,
            _ => &[],
        };
        let has_value = |entry: &&Entry| {
            entry.field.need == Need::Required || !matches!(entry.value.kind, NodeKind::Absent)
        };
        entries.iter().filter(has_value)
    }

    /// The value of a record's field, unless it is left out or is `None`.
    pub fn get(&self, field: &str) -> Option<&Self> {
        self.entries().find(|entry| entry.field.word == field).map(|entry| &entry.value)
    }

    /// Where the value of a record's field is.
    pub fn at(&self, field: &str) -> Option<Span> {
        self.get(field).map(|value| value.place)
    }

    /// Where a record's name is, or the record itself if it has none.
    pub fn name_place(&self) -> Span {
        self.at("name").unwrap_or(self.place)
    }

    /// Calls `visit` on it, and on every value inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match &self.kind {
            NodeKind::List(inner) | NodeKind::Call { arguments: inner, .. } => {
                inner.iter().for_each(|node| node.walk(visit));
            }
            NodeKind::Map(pairs) => pairs.iter().for_each(|(_, value)| value.walk(visit)),
            NodeKind::Record(entries) => entries.iter().for_each(|it| it.value.walk(visit)),
            NodeKind::Single | NodeKind::Absent | NodeKind::Misshapen | NodeKind::Faulty => {}
        }
    }

    /// The entries of a list, and none of anything else.
    pub fn items(&self) -> &[Self] {
        match &self.kind {
            NodeKind::List(items) => items,
            _ => &[],
        }
    }

    /// The entries of the list in a record's field.
    pub fn list(&self, field: &str) -> &[Self] {
        self.get(field).map_or(&[], Self::items)
    }

    /// The sound records of the list in a record's field.
    pub fn records<'a>(&'a self, field: &str) -> impl Iterator<Item = &'a Self> + Clone + use<'a> {
        self.list(field).iter().filter(|item| item.is_record())
    }

    /// The pairs in a record's field.
    pub fn pairs(&self, field: &str) -> &[(Self, Self)] {
        match self.get(field).map(|value| &value.kind) {
            Some(NodeKind::Map(pairs)) => pairs,
            _ => &[],
        }
    }

    /// Where the word is that it begins with.
    pub fn word(&self) -> Span {
        match self.kind {
            NodeKind::Call { word, .. } => word,
            _ => self.place,
        }
    }

    /// What stands in brackets after its word.
    pub fn arguments(&self) -> &[Self] {
        match &self.kind {
            NodeKind::Call { arguments, .. } => arguments,
            _ => &[],
        }
    }

    /// What a string says, line breaks and all. `None` if it is no string.
    pub fn string(&self, text: &str) -> Option<String> {
        syntax::string(&text[self.range()], self.place).ok().map(Into::into)
    }

    /// A string without its quotes, or any other value as it stands in `text`, on one line.
    pub fn value(&self, text: &str) -> String {
        let written = &text[self.range()];
        names::plain_line(&syntax::string(written, self.place).unwrap_or(written.into()))
    }
}

impl Type {
    /// Which of its [choices](Self::choices) a value is meant as, going by the way it is written.
    pub fn choice_for(&self, node: &Node, text: &str) -> Self {
        let written = &text[node.word().range()];
        let is_quoted = syntax::is_string(written);
        let is_number = syntax::is_number(written);
        let is_single = matches!(node.kind, NodeKind::Single | NodeKind::Absent);
        let is_word = !is_quoted && !is_number && (is_single || node.word() != node.place);
        let fits = |choice: &&Self| match (choice, &node.kind) {
            (Self::List(_), NodeKind::List(_))
            | (Self::Map(..), NodeKind::Map(_))
            | (Self::Record(_), NodeKind::Record(_) | NodeKind::Faulty) => true,
            (Self::Word(vocabulary), _) => vocabulary.piece(written).is_some(),
            (Self::Comparison, NodeKind::Single) => syntax::is_comparison(written),
            (Self::Number { .. } | Self::Percent, _) => is_number,
            (Self::Formula | Self::Turns, _) => is_number || is_quoted,
            (Self::Reference(_) | Self::Label(_) | Self::Name | Self::Text, _) => is_quoted,
            _ => false,
        };
        let choices = self.choices();
        let vocabulary = choices.iter().find(|it| is_word && matches!(it, Self::Word(_)));
        *choices.iter().find(fits).or(vocabulary).unwrap_or(&choices[0])
    }
}

impl Piece {
    /// What stands in each of its holes, or `None` if there are too many arguments or too few.
    pub fn bind<'a>(&self, arguments: &'a [Node], text: &str) -> Option<Vec<Option<&'a Node>>> {
        let mut rest = arguments;
        while let [earlier @ .., Node { kind: NodeKind::Absent, .. }] = rest {
            rest = earlier;
        }
        let mut bound = Vec::new();
        for (index, hole) in self.arguments.iter().enumerate() {
            let is_optional = hole.need != Need::Required;
            // In `Passes(Target, 14)` the stat is left out.
            let is_passed_over = |next: &&Node| {
                let is_last = index + 1 == self.arguments.len();
                let is_name = matches!(hole.ty, Type::Label(_));
                is_optional && is_name && !is_last && syntax::is_number(&text[next.range()])
            };
            let next = rest.first().filter(|next| !is_passed_over(next));
            rest = &rest[usize::from(next.is_some())..];
            bound.push(match next.map(|node| &node.kind) {
                Some(NodeKind::Misshapen) => return None,
                Some(NodeKind::Absent) | None if is_optional => None,
                _ => Some(next?),
            });
        }
        rest.is_empty().then_some(bound)
    }
}
