//! From format version 2 to 3. The shapes of version 2 are in `tests/fixtures/v2/schema.json`.
//!
//! There is a function for each kind of stored value, called wherever that kind is found: in the
//! opening and in every patch. Each upgrades its parts first, so paths use the names of version 2.

use serde_json::{Value, json};

use super::{each, insert, remove};

pub fn step(step: &mut Value) {
    each(step, "Start", start);
    each(step, "Do/changes/*", change);
}

fn start(start: &mut Value) {
    each(start, "fight/encounter", encounter);
    each(start, "fight/state/stack/*", stack_step);
    each(start, "fight/party/heroes/*/definitions", encounter);
    each(start, "changes/*", change);
    if let Some(party) = start.get_mut("fight").and_then(|fight| remove(fight, "party")) {
        insert(start, "party", party);
    }
}

/// A patch lists each changed place as `[index, value]`.
fn change(change: &mut Value) {
    each(change, "patch/stack/*/1", stack_step);
    each(change, "patch/definitions/creatures/*/1", creature);
    each(change, "patch/definitions/usables/*/1", usable);
    each(change, "patch/definitions/effects/*/1", effect);
}

fn encounter(encounter: &mut Value) {
    each(encounter, "creatures/*", creature);
    each(encounter, "usables/*", usable);
    each(encounter, "effects/*", effect);
}

fn creature(creature: &mut Value) {
    each(creature, "weapons/all/*/does/*", outcome);
    each(creature, "traits/bonuses", bonuses);
}

fn usable(usable: &mut Value) {
    each(usable, "does/*", outcome);
    each(usable, "only_if", condition);
    if let Some(moment) = remove(usable, "on").filter(|moment| !moment.is_null()) {
        insert(usable, "on", json!([moment]));
    }
}

fn effect(effect: &mut Value) {
    each(effect, "each_turn/*", outcome);
    each(effect, "on_end/*", outcome);
    each(effect, "weapons/all/*/does/*", outcome);
    each(effect, "traits/bonuses", bonuses);
    if let Some(points) = remove(effect, "absorb").filter(|points| *points != 0) {
        insert(effect, "absorb", formula(&points));
    }
}

fn formula(number: &Value) -> Value {
    json!({ "Dice": number.to_string() })
}

fn bonuses(bonuses: &mut Value) {
    for added in ["Check", "Pierce", "Discount"] {
        insert(bonuses, added, json!(0));
    }
}

fn outcome(own: &mut Value) {
    each(own, "If/condition", condition);
    for list in ["If/then/*", "If/otherwise/*", "OnSelf/*"] {
        each(own, list, outcome);
    }
    each(own, "Cure", |effect| *effect = json!([{ "Named": effect.take() }, null]));
    if let Some(word @ ("Cleanse" | "Dispel")) = own.as_str() {
        *own = json!({ word: null });
    }
}

fn condition(own: &mut Value) {
    for inner in ["Not", "Any/*", "All/*"] {
        each(own, inner, condition);
    }
    each(own, "Has/1", |effect| *effect = json!({ "Named": effect.take() }));
    each(own, "Chance", |percent| *percent = formula(percent));
    for save in ["Passes", "Fails"] {
        each(own, save, |arguments| *arguments = json!([arguments[0], arguments[1], null]));
    }
}

fn stack_step(step: &mut Value) {
    each(step, "Land", landing);
}

fn landing(landing: &mut Value) {
    each(landing, "wounds/*/fell_with/*", |ability| {
        *ability = json!({ "ability": ability.take() })
    });
    let wounds = remove(landing, "wounds").unwrap_or(json!([]));
    insert(landing, "aftermath", json!({ "wounds": wounds }));
    let placer = remove(landing, "placer");
    let stacks = remove(landing, "stacks").unwrap_or(json!(0));
    insert(landing, "borne", json!({ "placer": placer, "stacks": stacks }));
    // Only a weapon's hit set anything off by being one.
    let source = &landing["blow"]["source"];
    let is_hit = source.get("Weapon").or(source.get("Counter")).is_some();
    insert(landing, "is_hit", json!(is_hit));
}
