//! Which fields and variants of a schema a save holds.

use std::collections::BTreeSet;

use serde_json::Value;
use serde_reflection::{ContainerFormat, Format, Named, Registry, VariantFormat};

/// Walks stored values along their schema, and notes each `Type.member` that it meets.
struct Walk<'a> {
    schema: &'a Registry,
    met: BTreeSet<String>,
}

impl Walk<'_> {
    fn container(&mut self, name: &str, value: &Value) {
        match &self.schema[name] {
            ContainerFormat::UnitStruct => {}
            ContainerFormat::NewTypeStruct(format) => self.value(format, value),
            ContainerFormat::TupleStruct(formats) => self.tuple(formats, value),
            ContainerFormat::Struct(fields) => self.fields(name, fields, value),
            ContainerFormat::Enum(variants) => {
                let (tag, content) = match value {
                    Value::Object(object) => object.iter().next().unwrap(),
                    Value::String(tag) => (tag, &Value::Null),
                    _ => panic!("{value} is no {name}"),
                };
                let variant = variants.values().find(|variant| variant.name == *tag).unwrap();
                let name = format!("{name}.{tag}");
                match &variant.value {
                    VariantFormat::Unit | VariantFormat::Variable(_) => {}
                    VariantFormat::NewType(format) => self.value(format, content),
                    VariantFormat::Tuple(formats) => self.tuple(formats, content),
                    VariantFormat::Struct(fields) => self.fields(&name, fields, content),
                }
                self.met.insert(name);
            }
        }
    }

    fn fields(&mut self, owner: &str, fields: &[Named<Format>], object: &Value) {
        for (key, value) in object.as_object().unwrap() {
            let field = fields.iter().find(|field| field.name == *key);
            self.value(&field.unwrap_or_else(|| panic!("{owner} has no {key}")).value, value);
            self.met.insert(format!("{owner}.{key}"));
        }
    }

    fn tuple(&mut self, formats: &[Format], list: &Value) {
        for (format, value) in formats.iter().zip(list.as_array().unwrap()) {
            self.value(format, value);
        }
    }

    fn value(&mut self, format: &Format, value: &Value) {
        match format {
            Format::TypeName(name) => self.container(name, value),
            Format::Option(content) if !value.is_null() => self.value(content, value),
            Format::Seq(content) | Format::TupleArray { content, .. } => {
                value.as_array().unwrap().iter().for_each(|item| self.value(content, item));
            }
            Format::Map { value: content, .. } => {
                value.as_object().unwrap().values().for_each(|item| self.value(content, item));
            }
            Format::Tuple(formats) => self.tuple(formats, value),
            _ => {}
        }
    }
}

/// Every field of a struct and every variant of an enum.
pub fn members(schema: &Registry) -> BTreeSet<String> {
    let mut members = BTreeSet::new();
    for (name, container) in schema {
        let names: Vec<&String> = match container {
            ContainerFormat::Struct(fields) => fields.iter().map(|field| &field.name).collect(),
            ContainerFormat::Enum(variants) => variants.values().map(|v| &v.name).collect(),
            _ => Vec::new(),
        };
        members.extend(names.iter().map(|member| format!("{name}.{member}")));
    }
    members
}

/// The members that this line of a save holds. It must not be the title.
pub fn members_in(line: &str, schema: &Registry) -> BTreeSet<String> {
    let line: Value = serde_json::from_str(line).unwrap();
    let mut walk = Walk { schema, met: BTreeSet::new() };
    walk.container("HistoryStep", &line["data"]["step"]);
    walk.met
}
