//! The fixtures of each version hold every variant and field that its schema has.

use std::collections::BTreeSet;
use std::fs;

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
fn members(schema: &Registry) -> Vec<String> {
    let mut members = Vec::new();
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

/// What the folder's schema has and none of its saves holds.
fn missing_from(folder: &str) -> Vec<String> {
    let schema = fs::read_to_string(format!("{folder}/schema.json")).unwrap();
    let schema: Registry = serde_json::from_str(&schema).unwrap();
    let mut walk = Walk { schema: &schema, met: BTreeSet::new() };
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "fight") {
            for line in fs::read_to_string(path).unwrap().lines().skip(1) {
                let line: Value = serde_json::from_str(line).unwrap();
                walk.container("HistoryStep", &line["data"]["step"]);
            }
        }
    }
    members(&schema).into_iter().filter(|member| !walk.met.contains(member)).collect()
}

#[test]
fn the_version_1_fixtures_hold_all_that_can_be_stored() {
    // The start of a turn is never put in the log, and `Idle` is stored by leaving the field out.
    assert_eq!(missing_from("tests/fixtures/v1"), ["Event.TurnBegan", "TurnStage.Idle"]);
}
