//! The pieces of the schema that serde cannot derive: they know where they are written.

use std::fmt;

use ron::value::RawValue;
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};

use super::reader::{read, report, span_of};
use super::record::Record;
use super::shape_error::ShapeError;
use crate::content::source::Span;

/// A single value, which in the mended text is always an identifier.
impl<'de> Deserialize<'de> for Span {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(SpanVisitor)
    }
}

struct SpanVisitor;

impl<'de> Visitor<'de> for SpanVisitor {
    type Value = Span;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a single value")
    }

    fn visit_borrowed_str<E>(self, slice: &'de str) -> Result<Span, E> {
        Ok(span_of(slice))
    }
}

/// The text of the next value, whatever its shape.
fn next_value<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'de str, D::Error> {
    <&RawValue>::deserialize(deserializer).map(|raw| raw.get_ron().trim_ascii())
}

/// A record or a list with its place. An error in it does not stop the rest from being read.
pub struct Located<T> {
    pub place: Span,
    /// `None` if it has the wrong shape, which has then been reported.
    pub value: Option<T>,
}

impl<T: DeserializeOwned> Located<T> {
    fn read<E: de::Error>(slice: &str) -> Result<Self, E> {
        let value = match read(slice) {
            Ok(value) => Some(value),
            Err(ron_error) => report(ShapeError::Refused(ron_error)).map(|()| None)?,
        };
        Ok(Self { place: span_of(slice), value })
    }
}

impl<T> Located<Record<T>> {
    pub fn fields(&self) -> Option<&T> {
        self.value.as_ref()?.fields()
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(next_value(deserializer)?)
    }
}

/// A name, or a whole record in its place.
pub enum NameOr<T> {
    Name(Span),
    Record(Located<Record<T>>),
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for NameOr<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let slice = next_value(deserializer)?;
        if slice.ends_with([')', ']', '}']) {
            Located::read(slice).map(Self::Record)
        } else {
            Ok(Self::Name(span_of(slice)))
        }
    }
}

/// An outcome, a condition or a goal, or an argument of one. What shape it should have depends on
/// the word before it, so it is kept as it is written.
pub struct Term {
    pub place: Span,
    pub kind: TermKind,
}

pub enum TermKind {
    /// A word, a number or a string.
    Single,
    /// The word `None`.
    Absent,
    /// `[a, b]`
    List(Box<[Term]>),
    /// `Word(a, b)`, with no arguments if they are not a plain row of values.
    Call { word: Span, arguments: Option<Box<[Term]>> },
    /// Anything else in brackets.
    Other,
}

impl<'de> Deserialize<'de> for Term {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let slice = next_value(deserializer)?;
        let kind = match slice.find(['(', '[', '{']) {
            None if slice == "None" => TermKind::Absent,
            None => TermKind::Single,
            Some(0) => read(slice).map_or(TermKind::Other, TermKind::List),
            Some(bracket) => TermKind::Call {
                word: span_of(slice[..bracket].trim_end()),
                arguments: read(&slice[bracket..]).ok().map(|Arguments(all)| all.into()),
            },
        };
        Ok(Self { place: span_of(slice), kind })
    }
}

struct Arguments(Vec<Term>);

impl<'de> Deserialize<'de> for Arguments {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(0, Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Arguments {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("arguments")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut tuple: A) -> Result<Self, A::Error> {
        while let Some(argument) = tuple.next_element()? {
            self.0.push(argument);
        }
        Ok(self)
    }
}

/// A map in the order of the file, repeated keys included.
pub struct Entries<V>(pub Box<[(Span, V)]>);

impl<V> Default for Entries<V> {
    fn default() -> Self {
        Self(Box::default())
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Entries<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, V: Deserialize<'de>> Visitor<'de> for Entries<V> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("entries")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Self)
    }
}
