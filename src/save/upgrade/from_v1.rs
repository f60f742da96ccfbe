//! From format version 1 to 2. The shapes of version 1 are in `tests/fixtures/v1/schema.json`.
//!
//! There is a function for each kind of stored value, called wherever that kind is found: in the
//! opening and in every patch. Each upgrades its parts first, so paths use the names of version 1.

use serde_json::{Value, json};

use super::{each, rename};

pub fn step(step: &mut Value) {
    each(step, "Start", start);
    each(step, "Do", undo_entry);
}

fn start(start: &mut Value) {
    each(start, "fight/encounter", encounter);
    each(start, "fight/state", state);
    each(start, "dealer", auto_answer);
    each(start, "beats/*", change);
    rename(start, "dealer", "auto_answer");
    rename(start, "beats", "changes");
}

fn undo_entry(entry: &mut Value) {
    each(entry, "beats/*", change);
    rename(entry, "beats", "changes");
    rename(entry, "gist", "summary");
}

fn change(change: &mut Value) {
    each(change, "patch", patch);
    each(change, "dealer", auto_answer);
    each(change, "entries/*/event", event);
    rename(change, "dealer", "auto_answer");
}

fn auto_answer(auto_answer: &mut Value) {
    each(auto_answer, "held", prompt);
}

fn encounter(encounter: &mut Value) {
    each(encounter, "creatures/*", creature);
    each(encounter, "usables/*", usable);
    each(encounter, "effects/*", effect);
    each(encounter, "reminders", revisable);
    each(encounter, "rules/table/rows", revisable);
}

fn revisable(list: &mut Value) {
    *list = json!({ "all": list.take() });
}

/// Dice were stored as text, and a duration or a count as a number.
fn formula(amount: &mut Value) {
    let text = amount.as_str().map_or_else(|| amount.to_string(), str::to_owned);
    *amount = json!({ "Dice": text });
}

fn creature(creature: &mut Value) {
    each(creature, "weapons/*/does/*", outcome);
    each(creature, "weapons", revisable);
    each(creature, "hp", formula);
    each(creature, "traits", traits);
}

fn usable(usable: &mut Value) {
    each(usable, "does/*", outcome);
}

fn effect(effect: &mut Value) {
    each(effect, "each_turn/*", outcome);
    each(effect, "traits", traits);
}

fn traits(traits: &mut Value) {
    const BONUSES: [&str; 7] =
        ["Initiative", "Attack", "Ability", "Block", "Dodge", "Damage", "Armor"];
    each(traits, "bonuses", |bonuses| {
        let values = bonuses.as_array().into_iter().flatten().cloned();
        *bonuses = BONUSES.into_iter().zip(values).collect();
    });
}

fn outcome(outcome: &mut Value) {
    for path in ["Damage/0", "Drain/0", "Heal", "Apply/1", "Summon/1", "Restore/1"] {
        each(outcome, path, formula);
    }
}

fn state(state: &mut Value) {
    each(state, "fighters/*", fighter);
    each(state, "slots/*", slot);
    each(state, "stack/*", stack_step);
    each(state, "casts/*", cast);
    each(state, "flow", round_state);
}

/// A patch lists each changed place as `[index, value]`.
fn patch(patch: &mut Value) {
    each(patch, "fighters/*/1", fighter);
    each(patch, "slots/*/1", slot);
    each(patch, "stack/*/1", stack_step);
    each(patch, "casts/*/1", cast);
    each(patch, "flow", round_state);
    each(patch, "invented/creatures/*/1", creature);
    each(patch, "invented/effects/*/1", effect);
}

fn fighter(fighter: &mut Value) {
    each(fighter, "name", name);
}

fn name(_name: &mut Value) {}

fn slot(_slot: &mut Value) {}

fn stack_step(_step: &mut Value) {}

fn cast(_cast: &mut Value) {}

fn round_state(round_state: &mut Value) {
    each(round_state, "prompt", prompt);
}

fn prompt(_prompt: &mut Value) {}

fn event(event: &mut Value) {
    each(event, "Renamed/from", name);
    each(event, "Renamed/to", name);
}
