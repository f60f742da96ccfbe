//! Reading a record in such a way that a wrong field does not stop the rest of the file.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::StrDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::reader::{report, span_of};
use super::shape_error::ShapeError;
use crate::content::source::Span;

/// Fields in round brackets. It is empty if a field was unknown, repeated or missing, which has
/// then been reported.
pub struct Record<T>(Option<Box<T>>);

impl<T> Record<T> {
    pub fn fields(&self) -> Option<&T> {
        self.0.as_deref()
    }

    pub fn into_fields(self) -> Option<T> {
        self.0.map(|fields| *fields)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Record<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Record", &[], RecordVisitor(PhantomData))
    }
}

struct RecordVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for RecordVisitor<T> {
    type Value = Record<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Record<T>, A::Error> {
        let mut filter = FieldFilter {
            map,
            known: &[],
            seen: 0,
            first_key: None,
            is_faulty: false,
            error: None,
        };
        let fields = T::deserialize(&mut filter);
        if let Some(error) = filter.error {
            return Err(error);
        }
        match (fields, filter.first_key) {
            // A field that is missing as well is most likely the misspelt one.
            _ if filter.is_faulty => Ok(Record(None)),
            (Ok(fields), _) => Ok(Record(Some(Box::new(fields)))),
            (Err(ron::Error::MissingStructField { field, .. }), Some(first_key)) => {
                report(ShapeError::MissingField { field, first_key })?;
                Ok(Record(None))
            }
            // An empty record has no place that we know of, but ron knows where it is.
            (Err(ron::Error::MissingStructField { field, .. }), None) => {
                Err(de::Error::missing_field(field))
            }
            (Err(error), _) => Err(de::Error::custom(error)),
        }
    }
}

/// Stands between ron and a derived `Deserialize`, which is shown only the fields that it knows,
/// each once. The others are reported and skipped.
struct FieldFilter<A, E> {
    map: A,
    known: &'static [&'static str],
    /// A bit for each of `known`.
    seen: u64,
    first_key: Option<Span>,
    is_faulty: bool,
    /// What `map` failed with. It is kept apart, so that the derived code's own error can be told.
    error: Option<E>,
}

impl<'de, A: MapAccess<'de>> FieldFilter<A, A::Error> {
    fn next_known_field(&mut self) -> Result<Option<&'static str>, A::Error> {
        while let Some(name) = self.map.next_key::<&str>()? {
            let key = span_of(name);
            self.first_key.get_or_insert(key);
            let error = match self.known.iter().position(|field| *field == name) {
                Some(index) if self.seen & (1 << index) == 0 => {
                    self.seen |= 1 << index;
                    return Ok(Some(self.known[index]));
                }
                Some(index) => ShapeError::RepeatedField { field: self.known[index], key },
                None => ShapeError::UnknownField { known: self.known, key },
            };
            self.is_faulty = true;
            self.map.next_value::<IgnoredAny>()?;
            report(error)?;
        }
        Ok(None)
    }

    fn set_aside(&mut self, error: A::Error) -> ron::Error {
        self.error = Some(error);
        ron::Error::Eof
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for FieldFilter<A, A::Error> {
    type Error = ron::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> ron::Result<Option<K::Value>> {
        let field = self.next_known_field().map_err(|error| self.set_aside(error))?;
        field.map(|field| seed.deserialize(StrDeserializer::new(field))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> ron::Result<V::Value> {
        self.map.next_value_seed(seed).map_err(|error| self.set_aside(error))
    }
}

impl<'de, A: MapAccess<'de>> Deserializer<'de> for &mut FieldFilter<A, A::Error> {
    type Error = ron::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> ron::Result<V::Value> {
        self.known = fields;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> ron::Result<V::Value> {
        visitor.visit_map(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
