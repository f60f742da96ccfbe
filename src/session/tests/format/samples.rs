//! Records made up from the schema, for the fields and variants that no played fight happens to
//! hold. They make no sense as a fight, but a later version must still be able to read them.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use serde_reflection::{ContainerFormat, Format, Named, Registry, VariantFormat};

/// A step that holds this `Type.member`.
pub fn step_with(member: &str, schema: &Registry) -> Value {
    let mut search = Search { schema, member, visited: BTreeSet::new() };
    search.find(&Format::TypeName("HistoryStep".to_owned())).expect(member)
}

/// The content of a struct or a variant.
enum Content<'a> {
    Nothing,
    One(&'a Format),
    Tuple(&'a [Format]),
    Fields(&'a [Named<Format>]),
}

impl<'a> Content<'a> {
    fn of(variant: &'a VariantFormat) -> Self {
        match variant {
            VariantFormat::Unit | VariantFormat::Variable(_) => Self::Nothing,
            VariantFormat::NewType(format) => Self::One(format),
            VariantFormat::Tuple(formats) => Self::Tuple(formats),
            VariantFormat::Struct(fields) => Self::Fields(fields),
        }
    }

    fn parts(&self) -> Vec<&'a Format> {
        match *self {
            Self::Nothing => Vec::new(),
            Self::One(format) => vec![format],
            Self::Tuple(formats) => formats.iter().collect(),
            Self::Fields(fields) => fields.iter().map(|field| &field.value).collect(),
        }
    }

    /// From a value for each of its parts. `tag` is a variant's name.
    fn build(&self, tag: Option<&str>, mut values: Vec<Value>) -> Value {
        let content = match self {
            Self::Nothing => return json!(tag),
            Self::One(_) => values.remove(0),
            Self::Tuple(_) => values.into(),
            Self::Fields(fields) => fields.iter().map(|field| &*field.name).zip(values).collect(),
        };
        match tag {
            Some(tag) => json!({ tag: content }),
            None => content,
        }
    }
}

/// The forms that a type can take: one for a struct, and one for each variant of an enum.
fn forms(container: &ContainerFormat) -> Vec<(Option<&str>, Content<'_>)> {
    match container {
        ContainerFormat::UnitStruct => vec![(None, Content::Nothing)],
        ContainerFormat::NewTypeStruct(format) => vec![(None, Content::One(format))],
        ContainerFormat::TupleStruct(formats) => vec![(None, Content::Tuple(formats))],
        ContainerFormat::Struct(fields) => vec![(None, Content::Fields(fields))],
        ContainerFormat::Enum(variants) => {
            variants.values().map(|it| (Some(&*it.name), Content::of(&it.value))).collect()
        }
    }
}

struct Search<'a> {
    schema: &'a Registry,
    member: &'a str,
    visited: BTreeSet<String>,
}

impl Search<'_> {
    /// A value of this format that holds the member, if there is one.
    fn find(&mut self, format: &Format) -> Option<Value> {
        match format {
            Format::TypeName(name) if self.visited.insert(name.clone()) => self.find_in_type(name),
            Format::Option(content) => self.find(content),
            Format::Seq(content) => Some(json!([self.find(content)?])),
            Format::Tuple(formats) => self.find_in(None, &Content::Tuple(formats)),
            Format::TupleArray { content, size } => Some(vec![self.find(content)?; *size].into()),
            _ => None,
        }
    }

    fn find_in_type(&mut self, name: &str) -> Option<Value> {
        let forms = forms(&self.schema[name]);
        let Some((_, wanted)) = self.member.split_once('.').filter(|(of, _)| *of == name) else {
            // From the last, so that `Do` is tried before `Start`, whose ids are followed on reading.
            return forms.iter().rev().find_map(|(tag, content)| self.find_in(*tag, content));
        };
        // A struct is always written with all its fields.
        let (tag, content) = forms.iter().find(|(tag, _)| tag.is_none_or(|tag| tag == wanted))?;
        Some(content.build(*tag, self.simplest_parts(content)))
    }

    fn find_in(&mut self, tag: Option<&str>, content: &Content<'_>) -> Option<Value> {
        let mut parts = content.parts().into_iter().enumerate();
        let (index, found) = parts.find_map(|(index, part)| Some((index, self.find(part)?)))?;
        let mut values = self.simplest_parts(content);
        values[index] = found;
        Some(content.build(tag, values))
    }

    fn simplest_parts(&self, content: &Content<'_>) -> Vec<Value> {
        content.parts().into_iter().map(|part| self.simplest(part)).collect()
    }

    fn simplest(&self, format: &Format) -> Value {
        match format {
            Format::TypeName(name) => {
                let (tag, content) = forms(&self.schema[name]).remove(0);
                content.build(tag, self.simplest_parts(&content))
            }
            Format::Map { key, value } => match &**key {
                Format::TypeName(name) => (forms(&self.schema[name]).into_iter())
                    .filter_map(|(tag, _)| Some((tag?, self.simplest(value))))
                    .collect(),
                _ => json!({}),
            },
            Format::Tuple(formats) => self.simplest_parts(&Content::Tuple(formats)).into(),
            Format::TupleArray { content, size } => vec![self.simplest(content); *size].into(),
            Format::Option(_) | Format::Unit | Format::Variable(_) => Value::Null,
            Format::Seq(_) | Format::Bytes => json!([]),
            Format::Str | Format::Char => json!("1"),
            Format::Bool => json!(true),
            _ => json!(0),
        }
    }
}
