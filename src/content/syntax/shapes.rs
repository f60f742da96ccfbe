//! The pieces of the schema that serde cannot derive: they know where they are written.

use std::cell::Cell;
use std::fmt;

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};

use super::misfit::ShapeError;
use crate::content::source::Span;

thread_local! {
    /// The index and the address of the text that is being read. ron tells no offsets but lends
    /// slices, and a derived `Deserialize` has no way to be told what they are slices of.
    static ORIGIN: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

pub(super) fn read_file<T: DeserializeOwned>(
    file: usize,
    mended: &str,
) -> Result<T, Box<ShapeError>> {
    ORIGIN.set((file, mended.as_ptr().addr()));
    read(mended)
}

/// Reads a slice of the current file.
fn read<T: DeserializeOwned>(slice: &str) -> Result<T, Box<ShapeError>> {
    let misfit = |error, unread: &str| {
        Box::new(ShapeError::new(error, slice, span_of(slice), slice.len() - unread.len()))
    };
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut parser = ron::Deserializer::from_str_with_options(slice, &options)
        .map_err(|error| misfit(error.code, slice))?;
    let value = T::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map_err(|error| misfit(error, parser.remainder()))
}

fn span_of(slice: &str) -> Span {
    let (file, origin) = ORIGIN.get();
    let start = slice.as_ptr().addr() - origin;
    Span::new(file, start..start + slice.len())
}

fn next_value<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'de str, D::Error> {
    <&RawValue>::deserialize(deserializer).map(|raw| raw.get_ron().trim_ascii())
}

impl<'de> Deserialize<'de> for Span {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        next_value(deserializer).map(span_of)
    }
}

/// A record or a list with its place. A fault in it does not stop the rest from being read.
pub struct Located<T> {
    pub place: Span,
    pub value: Result<Box<T>, Box<ShapeError>>,
}

impl<T: DeserializeOwned> Located<T> {
    fn read(slice: &str) -> Self {
        Self { place: span_of(slice), value: read(slice) }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        next_value(deserializer).map(Self::read)
    }
}

/// A record that may be shortened to a name.
pub enum NameOr<T> {
    Name(Span),
    Record(Located<T>),
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for NameOr<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        next_value(deserializer).map(|slice| match slice.ends_with([')', ']', '}']) {
            true => Self::Record(Located::read(slice)),
            false => Self::Name(span_of(slice)),
        })
    }
}

/// An outcome: a word, and what is in the brackets after it.
pub struct Call {
    pub place: Span,
    pub word: Span,
    /// Each is `None` where the file says so. All is `None` if they are not a plain row of values.
    pub arguments: Option<Vec<Option<Span>>>,
}

impl<'de> Deserialize<'de> for Call {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let slice = next_value(deserializer)?;
        let bracket = slice.find('(').filter(|at| *at > 0 && slice.ends_with(')'));
        let (word, arguments) = match bracket.map(|at| slice.split_at(at)) {
            Some((word, rest)) => (word.trim_end(), read(rest).ok().map(|Arguments(all)| all)),
            None => (slice, Some(Vec::new())),
        };
        Ok(Self { place: span_of(slice), word: span_of(word), arguments })
    }
}

struct Arguments(Vec<Option<Span>>);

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
pub struct Entries<V>(pub Vec<(Span, V)>);

impl<V> Default for Entries<V> {
    fn default() -> Self {
        Self(Vec::new())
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

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
