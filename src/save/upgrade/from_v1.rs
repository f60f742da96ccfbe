//! From format version 1 to 2. The shapes of version 1 are in `tests/fixtures/v1/schema.json`.
//!
//! There is a function for each kind of stored value, called wherever that kind is found: in the
//! opening and in every patch. Each upgrades its parts first, so paths use the names of version 1.

use serde_json::Value;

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
}

fn creature(creature: &mut Value) {
    each(creature, "weapons/*/does/*", outcome);
    each(creature, "traits", traits);
}

fn usable(usable: &mut Value) {
    each(usable, "does/*", outcome);
}

fn effect(effect: &mut Value) {
    each(effect, "each_turn/*", outcome);
    each(effect, "traits", traits);
}

fn traits(_traits: &mut Value) {}

fn outcome(_outcome: &mut Value) {}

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
