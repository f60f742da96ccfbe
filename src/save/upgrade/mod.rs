//! Brings a record of an earlier format version up to the present one.
//!
//! Upgrades work on JSON values, so the program's types never have to know their earlier shapes.
//! Each version has a file that leads to the next, and a record passes through them in order.

mod from_v1;
mod from_v2;

use serde_json::Value;

use super::VERSION;

/// The first leads from version 1 to 2. Raising [`VERSION`] does not compile until one is added.
const UPGRADES: [fn(&mut Value); VERSION as usize - 1] = [from_v1::step, from_v2::step];

/// Rewrites the `step` of a record that was written in format `version`.
pub fn upgrade(step: &mut Value, version: u32) {
    for upgrade in UPGRADES.iter().skip(version.saturating_sub(1) as usize) {
        upgrade(step);
    }
}

/// Calls `upgrade` on each value at `path`, which is keys parted by `/`. The key `*` stands for
/// every item of a list, and a number for one item. What is missing or `null` is passed over, so a
/// variant's name selects that variant.
fn each(value: &mut Value, path: &str, upgrade: fn(&mut Value)) {
    if value.is_null() {
        return;
    }
    if path.is_empty() {
        return upgrade(value);
    }
    let (key, rest) = path.split_once('/').unwrap_or((path, ""));
    match (value, key) {
        (Value::Array(items), "*") => items.iter_mut().for_each(|item| each(item, rest, upgrade)),
        (Value::Array(items), index) => {
            if let Some(item) = index.parse().ok().and_then(|index: usize| items.get_mut(index)) {
                each(item, rest, upgrade);
            }
        }
        (value, key) => {
            if let Some(field) = value.get_mut(key) {
                each(field, rest, upgrade);
            }
        }
    }
}

/// Takes a field out of an object.
fn remove(object: &mut Value, key: &str) -> Option<Value> {
    object.as_object_mut()?.remove(key)
}

/// Sets a field of an object. Unlike indexing, it leaves anything but an object alone.
fn insert(object: &mut Value, key: &str, value: Value) {
    if let Some(fields) = object.as_object_mut() {
        fields.insert(key.to_owned(), value);
    }
}

/// Renames a field, or a variant that has content.
fn rename(object: &mut Value, old: &str, new: &str) {
    if let Some(value) = remove(object, old) {
        insert(object, new, value);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_path_reaches_through_lists_and_passes_over_what_is_missing() {
        let mut patch = json!({"fighters": [[0, {"a": 1}], [1, null], [2, {"b": 2}], "odd"]});
        each(&mut patch, "fighters/*/1", |fighter| rename(fighter, "a", "c"));
        each(&mut patch, "slots/*/1", |_| panic!("there are no slots"));
        assert_eq!(patch, json!({"fighters": [[0, {"c": 1}], [1, null], [2, {"b": 2}], "odd"]}));
    }
}
