//! From format version 1 to 2. The shapes of version 1 are in `tests/fixtures/v1/schema.json`.
//!
//! There is a function for each kind of stored value, called wherever that kind is found: in the
//! opening and in every patch. Each upgrades its parts first, so paths use the names of version 1.

use serde_json::{Value, json};

use super::{each, insert, remove, rename};

pub fn step(step: &mut Value) {
    each(step, "Start", start);
    each(step, "Do", undo_entry);
}

fn start(start: &mut Value) {
    each(start, "fight/encounter", encounter);
    each(start, "fight/state", state);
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
    each(change, "entries/*/event", event);
    rename(change, "dealer", "auto_answer");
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
    rename(patch, "invented", "definitions");
}

fn fighter(fighter: &mut Value) {
    each(fighter, "name", name);
    each(fighter, "effects/*", |active| insert(active, "stacks", json!(1)));
    remove(fighter, "clock_runs_to");
    remove(fighter, "has_helpers");
}

fn name(name: &mut Value) {
    remove(name, "print");
}

/// A slot's members were a run of ids.
fn slot(slot: &mut Value) {
    let [first, size] = ["first", "size"].map(|key| {
        remove(slot, key).and_then(|number| u16::try_from(number.as_u64()?).ok()).unwrap_or(0)
    });
    insert(slot, "members", (first..first.saturating_add(size)).collect());
}

fn stack_step(step: &mut Value) {
    each(step, "Attack/weapon", weapon);
    each(step, "Second/first", weapon);
    each(step, "Hit/blow", blow);
    each(step, "Land/blow", blow);
    each(step, "Land/next", position);
    each(step, "Land", |landing| rename(landing, "next", "position"));
}

fn blow(blow: &mut Value) {
    each(blow, "source/Weapon", weapon);
    each(blow, "source/Counter", weapon);
}

fn weapon(weapon: &mut Value) {
    *weapon = json!({ "index": weapon.take() });
}

fn position(place: &mut Value) {
    *place = json!({ "index": place.take() });
}

/// What was rolled for all targets was kept as an amount, and is kept as the table's answer.
fn cast(cast: &mut Value) {
    each(cast, "rolled/*/0", position);
    each(cast, "rolled/*/1", |amount| {
        *amount = match remove(amount, "shown").filter(|shown| !shown.is_null()) {
            Some(shown) => json!({ "Shown": shown }),
            None => json!({ "Total": total(amount) }),
        };
    });
    rename(cast, "means", "usable_ref");
}

/// What an amount without dice comes to.
fn total(amount: &Value) -> i64 {
    let [flat, power] = ["flat", "power"].map(|key| amount[key].as_i64().unwrap_or(0));
    (flat.max(0).saturating_mul(power) / 100).min(i32::MAX.into())
}

fn round_state(round_state: &mut Value) {
    remove(round_state, "passed");
    remove(round_state, "decided");
}

fn event(event: &mut Value) {
    each(event, "Renamed/from", name);
    each(event, "Renamed/to", name);
    each(event, "Attacked/weapon", weapon);
    for kind in ["Used", "CastChecked"] {
        each(event, kind, |event| rename(event, "means", "usable_ref"));
    }
}
