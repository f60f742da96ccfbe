//! What a file says, apart from how it is written: a tree that can be changed and compared.

use serde::{Deserialize, Serialize};

use crate::content::{self, Node, NodeKind};
use crate::language::{Field, Need, Piece, Record, Type};
use crate::names::key;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// Something has to stand here, and nothing does yet.
    #[default]
    Hole,
    /// An argument that is left out, or the word `None`.
    Absent,
    /// A number, `true` or `false`.
    Bare(String),
    Text(String),
    /// A word of the language, with a value for each of its arguments.
    Term(String, Vec<Value>),
    List(Vec<Value>),
    Map(Vec<(Value, Value)>),
    Record(Vec<(String, Value)>),
}

/// One step down into a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Field(&'static str),
    /// An entry of a list, an argument of a word, or the value of a pair.
    Index(usize),
    /// The key of a pair.
    Key(usize),
}

/// Where something is inside a value.
pub type Place = Vec<Step>;

pub fn below(place: &[Step], step: Step) -> Place {
    [place, &[step]].concat()
}

impl Value {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn bare(value: impl ToString) -> Self {
        Self::Bare(value.to_string())
    }

    /// A word that takes no arguments.
    pub fn word(word: &str) -> Self {
        Self::Term(word.to_owned(), Vec::new())
    }

    pub fn term(word: &str, arguments: impl Into<Vec<Self>>) -> Self {
        Self::Term(word.to_owned(), arguments.into())
    }

    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Record(fields.into_iter().map(|(word, value)| (word.to_owned(), value)).collect())
    }

    /// A whole file. `None` if its punctuation or its fields are faulty.
    pub fn parse_file(text: &str) -> Option<Self> {
        let root = content::tree(text).ok()?;
        Some(Self::of(&root, Type::Record(&crate::language::FILE), text))
    }

    pub(super) fn of(node: &Node, ty: Type, text: &str) -> Self {
        let written = &text[node.word().range()];
        match (&node.kind, ty.choice_for(node, text)) {
            (NodeKind::Absent, _) => Self::Absent,
            (NodeKind::List(items), Type::List(ty)) => {
                Self::List(items.iter().map(|item| Self::of(item, *ty, text)).collect())
            }
            (NodeKind::Map(pairs), Type::Map(keys, values)) => {
                let pair =
                    |(key, value): &_| (Self::of(key, *keys, text), Self::of(value, *values, text));
                Self::Map(pairs.iter().map(pair).collect())
            }
            (NodeKind::Record(entries), _) => Self::record(
                (entries.iter())
                    .map(|entry| (entry.field.word, Self::of(&entry.value, entry.field.ty, text))),
            ),
            (_, Type::Word(vocabulary))
                if let Some(piece) = vocabulary.piece(written)
                    && let Some(bound) = piece.bind(node.arguments(), text) =>
            {
                let argument = |(node, hole): (Option<&Node>, &Field)| {
                    node.map_or(Self::Absent, |node| Self::of(node, hole.ty, text))
                };
                let arguments = bound.into_iter().zip(piece.arguments).map(argument);
                Self::Term(piece.word.to_owned(), arguments.collect())
            }
            _ => match node.string(text) {
                Some(string) => Self::Text(string.replace("\r\n", "\n")),
                None => Self::bare(&text[node.range()]),
            },
        }
    }

    /// The least that a value of this type has: a hole for all that it cannot do without.
    pub fn blank(ty: Type) -> Self {
        match ty {
            Type::List(_) => Self::List(Vec::new()),
            Type::Map(..) => Self::Map(Vec::new()),
            Type::Record(record) => Self::blank_record(record),
            _ => Self::Hole,
        }
    }

    pub fn blank_record(record: &Record) -> Self {
        let required = record.fields().filter(|field| field.need == Need::Required);
        Self::record(required.map(|field| (field.word, Self::blank(field.ty))))
    }

    pub fn blank_term(piece: &Piece) -> Self {
        let argument = |hole: &Field| match hole.need {
            Need::Required => Self::blank(hole.ty),
            Need::Optional | Need::Default(_) => Self::Absent,
        };
        Self::Term(piece.word.to_owned(), piece.arguments.iter().map(argument).collect())
    }

    /// Which of a type's choices this is.
    pub fn choice(&self, ty: Type) -> Type {
        let fits = |choice: &&Type| match (self, choice) {
            (Self::List(_), Type::List(_))
            | (Self::Map(_), Type::Map(..))
            | (Self::Record(_), Type::Record(_)) => true,
            (_, Type::List(_) | Type::Map(..) | Type::Record(_)) => false,
            (Self::Term(word, _), Type::Word(vocabulary)) => vocabulary.piece(word).is_some(),
            (Self::Absent, Type::Word(vocabulary)) => vocabulary.piece("None").is_some(),
            (Self::Bare(_), Type::Flag) => self.flag().is_some(),
            (Self::Bare(_), Type::Number { .. } | Type::Percent | Type::Formula | Type::Turns) => {
                true
            }
            (_, Type::Word(_) | Type::Flag | Type::Number { .. }) => false,
            _ => matches!(self, Self::Text(_)),
        };
        ty.choices().iter().find(fits).copied().unwrap_or(ty)
    }

    /// The word of the language that it is.
    pub fn piece(&self, ty: Type) -> Option<&'static Piece> {
        let Self::Term(word, _) = self else { return None };
        ty.pieces().find(|piece| piece.word == word)
    }

    /// A text, a number or a word, as it is spelt.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Bare(text) | Self::Text(text) | Self::Term(text, _) => text,
            _ => "",
        }
    }

    pub fn flag(&self) -> Option<bool> {
        let Self::Bare(word) = self else { return None };
        word.to_ascii_lowercase().parse().ok()
    }

    pub fn number(&self) -> Option<i32> {
        self.as_str().parse().ok()
    }

    /// A record's field, unless it is left out.
    pub fn field(&self, word: &str) -> Option<&Self> {
        let Self::Record(fields) = self else { return None };
        let (_, value) = fields.iter().find(|(own, _)| own == word)?;
        (*value != Self::Absent).then_some(value)
    }

    pub fn name(&self) -> &str {
        self.field("name").map_or("", Self::as_str)
    }

    /// The entries of the list in a record's field.
    pub fn list(&self, word: &str) -> &[Self] {
        match self.field(word) {
            Some(Self::List(items)) => items,
            _ => &[],
        }
    }

    /// Whether it is a text that spells this name.
    pub fn is_name(&self, name: &str) -> bool {
        matches!(self, Self::Text(text) if key(text) == key(name))
    }

    pub fn get(&self, place: &[Step]) -> Option<&Self> {
        place.iter().try_fold(self, |value, step| match (value, *step) {
            (Self::Record(_), Step::Field(word)) => value.field(word),
            (Self::List(items) | Self::Term(_, items), Step::Index(at)) => items.get(at),
            (Self::Map(pairs), Step::Index(at)) => pairs.get(at).map(|(_, value)| value),
            (Self::Map(pairs), Step::Key(at)) => pairs.get(at).map(|(key, _)| key),
            _ => None,
        })
    }

    /// Makes room for what is not there yet: a field, or one more entry of a list.
    pub fn entry(&mut self, place: &[Step]) -> &mut Self {
        let Some((step, rest)) = place.split_first() else { return self };
        match (&*self, step) {
            (Self::Record(_), Step::Field(_))
            | (Self::List(_) | Self::Term(..) | Self::Map(_), Step::Index(_))
            | (Self::Map(_), Step::Key(_)) => {}
            (_, Step::Field(_)) => *self = Self::Record(Vec::new()),
            (_, Step::Index(_)) => *self = Self::List(Vec::new()),
            (_, Step::Key(_)) => *self = Self::Map(Vec::new()),
        }
        let inner = match (self, *step) {
            (Self::Record(fields), Step::Field(word)) => {
                let at = fields.iter().position(|(own, _)| own == word).unwrap_or(fields.len());
                &mut grown(fields, at, || (word.to_owned(), Self::Hole)).1
            }
            (Self::List(items) | Self::Term(_, items), Step::Index(at)) => {
                grown(items, at, Self::default)
            }
            (Self::Map(pairs), Step::Index(at)) => &mut grown(pairs, at, Default::default).1,
            (Self::Map(pairs), Step::Key(at)) => &mut grown(pairs, at, Default::default).0,
            (other, _) => other,
        };
        inner.entry(rest)
    }

    pub fn set(&mut self, word: &'static str, value: Self) {
        *self.entry(&[Step::Field(word)]) = value;
    }

    /// Adds to the list in a record's field.
    pub fn push(&mut self, word: &'static str, value: Self) {
        let end = self.list(word).len();
        *self.entry(&[Step::Field(word), Step::Index(end)]) = value;
    }

    /// Takes a field or an entry out. An argument becomes absent.
    pub fn remove(&mut self, place: &[Step]) {
        let Some((step, above)) = place.split_last().filter(|_| self.get(place).is_some()) else {
            return;
        };
        match (self.entry(above), *step) {
            (Self::Record(fields), Step::Field(word)) => fields.retain(|(own, _)| own != word),
            (Self::List(items), Step::Index(at)) => drop(items.remove(at)),
            (Self::Term(_, arguments), Step::Index(at)) => arguments[at] = Self::Absent,
            (Self::Map(pairs), Step::Index(at) | Step::Key(at)) => drop(pairs.remove(at)),
            _ => {}
        }
    }

    /// Whether a hole is left anywhere in it.
    pub fn has_holes(&self) -> bool {
        match self {
            Self::Hole => true,
            Self::Absent | Self::Bare(_) | Self::Text(_) => false,
            Self::List(items) | Self::Term(_, items) => items.iter().any(Self::has_holes),
            Self::Map(pairs) => {
                pairs.iter().any(|(key, value)| key.has_holes() || value.has_holes())
            }
            Self::Record(fields) => fields.iter().any(|(_, value)| value.has_holes()),
        }
    }

    /// Calls `visit` for it and for all that is inside it, each with the choice of type that it is.
    pub fn walk<'a>(&'a self, ty: Type, visit: &mut impl FnMut(&[Step], &'a Self, Type)) {
        self.walk_from(&mut Place::new(), ty, visit);
    }

    /// The first value, in the order of [`walk`](Self::walk), that is wanted.
    pub fn find(
        &self,
        ty: Type,
        is_wanted: impl Fn(&[Step], &Self, Type) -> bool,
    ) -> Option<Place> {
        let mut first = None;
        self.walk(ty, &mut |place, value, ty| {
            if first.is_none() && is_wanted(place, value, ty) {
                first = Some(place.to_vec());
            }
        });
        first
    }

    fn walk_from<'a>(
        &'a self,
        place: &mut Place,
        ty: Type,
        visit: &mut impl FnMut(&[Step], &'a Self, Type),
    ) {
        let ty = self.choice(ty);
        visit(place, self, ty);
        let mut enter = |step, value: &'a Self, ty| {
            place.push(step);
            value.walk_from(place, ty, visit);
            place.pop();
        };
        match (self, ty) {
            (Self::List(items), Type::List(ty)) => {
                items.iter().zip(0..).for_each(|(item, at)| enter(Step::Index(at), item, *ty));
            }
            (Self::Map(pairs), Type::Map(keys, values)) => {
                for ((key, value), at) in pairs.iter().zip(0..) {
                    enter(Step::Key(at), key, *keys);
                    enter(Step::Index(at), value, *values);
                }
            }
            (Self::Record(fields), Type::Record(record)) => {
                for (word, value) in fields {
                    if let Some(field) = record.field(word) {
                        enter(Step::Field(field.word), value, field.ty);
                    }
                }
            }
            (Self::Term(_, arguments), _) => {
                let holes = self.piece(ty).map_or(&[][..], |piece| piece.arguments);
                for ((argument, hole), at) in arguments.iter().zip(holes).zip(0..) {
                    enter(Step::Index(at), argument, hole.ty);
                }
            }
            _ => {}
        }
    }
}

/// The entry at this place, or a new last one.
fn grown<T>(entries: &mut Vec<T>, at: usize, new: impl FnOnce() -> T) -> &mut T {
    if at >= entries.len() {
        entries.push(new());
    }
    let at = at.min(entries.len() - 1);
    &mut entries[at]
}

/// The place of the innermost value that has this byte of the text.
pub(super) fn place_at(node: &Node, ty: Type, text: &str, offset: usize) -> Place {
    let mut inner: Vec<(Step, usize, &Node, Type)> = Vec::new();
    let mut add = |step, node, ty| inner.push((step, Node::range(node).start, node, ty));
    match (&node.kind, ty.choice_for(node, text)) {
        (NodeKind::List(items), Type::List(ty)) => {
            items.iter().zip(0..).for_each(|(item, at)| add(Step::Index(at), item, *ty));
        }
        (NodeKind::Map(pairs), Type::Map(keys, values)) => {
            for ((key, value), at) in pairs.iter().zip(0..) {
                add(Step::Key(at), key, *keys);
                add(Step::Index(at), value, *values);
            }
        }
        (NodeKind::Record(entries), _) => inner.extend(entries.iter().map(|entry| {
            (Step::Field(entry.field.word), entry.key.range().start, &entry.value, entry.field.ty)
        })),
        (NodeKind::Call { word, arguments }, Type::Word(vocabulary))
            if let Some(piece) = vocabulary.piece(&text[word.range()]) =>
        {
            let bound = piece.bind(arguments, text).unwrap_or_default();
            for ((argument, hole), at) in bound.into_iter().zip(piece.arguments).zip(0..) {
                argument.into_iter().for_each(|node| add(Step::Index(at), node, hole.ty));
            }
        }
        _ => {}
    }
    let found =
        inner.into_iter().find(|(_, start, node, _)| (*start..node.range().end).contains(&offset));
    found.map_or_else(Place::new, |(step, _, node, ty)| {
        [vec![step], place_at(node, ty, text, offset)].concat()
    })
}
