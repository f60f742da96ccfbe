//! What an ability's outcomes imply for the rest of its record: its target, its moment, its timing.

use super::habits::is_harmful;
use super::merge::{is_blank, merge};
use super::offers::Names;
use crate::language::{Category, Type};
use crate::model::Moment;
use crate::workshop::value::{Step, Value};

/// Takes out a target that [`complete`] could have filled in.
pub fn forget_likely_target(value: &mut Value) {
    if value.field("target").is_some_and(|it| ["Enemy", "Ally", "Self"].contains(&it.as_str())) {
        value.remove(&[Step::Field("target")]);
    }
}

/// An answer to a hit that has been given a moment becomes a trigger that says the same.
fn answer_as_a_trigger(value: &mut Value) {
    if value.field("on").is_none() || value.field("out_of_turn").is_none() {
        return;
    }
    value.remove(&[Step::Field("out_of_turn")]);
    value.set("may", Value::bare(true));
    value.set("answers", Value::bare(true));
    while let Some(at) = value.list("does").iter().position(|it| it.as_str() == "Ward") {
        *value.entry(&[Step::Field("does"), Step::Index(at)]) = Value::word("Cancel");
    }
}

/// In `heals self for 3 and 1d6`, the damage is an enemy's.
fn turn_damage_outwards(value: &mut Value) {
    if let [earlier @ .., last] = value.list("does")
        && last.as_str() == "Damage"
        && !earlier.is_empty()
        && earlier.iter().all(|it| it.as_str() == "Heal")
        && value.field("on").is_none()
        && value.field("target") == Some(&Value::word("Self"))
    {
        let own = Value::Term("OnSelf".into(), vec![Value::List(earlier.to_vec())]);
        value.set("does", Value::List(vec![own, last.clone()]));
        value.set("target", Value::word("Enemy"));
    }
}

/// Fills in what the outcomes of the nearest record above `place` imply, unless the GM has said it.
pub fn complete(root: &mut Value, ty: Type, place: &[Step], names: &Names<'_>) {
    let mut nearest = None;
    root.walk(ty, &mut |at, _, ty| match ty {
        Type::Record(record) if place.starts_with(at) && record.field("target").is_some() => {
            nearest = Some((at.to_vec(), record));
        }
        _ => {}
    });
    let Some((at, record)) = nearest else { return };
    let value = root.entry(&at);
    if matches!(place[at.len()..], [Step::Field("does"), _]) {
        turn_damage_outwards(value);
    }
    let mut words = Vec::new();
    let mut harms = None;
    let mut is_unfinished = false;
    let mut has_bare_effect = false;
    let does = value.field("does").cloned().unwrap_or_default();
    does.walk(crate::language::OUTCOME_LIST, &mut |_, outcome, _| {
        is_unfinished |= *outcome == Value::Hole || is_blank(outcome);
        let Value::Term(word, arguments) = outcome else { return };
        words.push(word.as_str());
        harms = harms.or(match (word.as_str(), arguments.first()) {
            (
                "Damage" | "Drain" | "Strike" | "Kill" | "Take" | "Dispel" | "Steal" | "Lock"
                | "LoseAction",
                _,
            ) => Some(true),
            ("Heal" | "Raise" | "Cure" | "Cleanse" | "Restore", _) => Some(false),
            ("Apply", Some(Value::Text(name))) => {
                let effect = names.value(Category::Effect, name);
                let is_bare = matches!(effect, Some(Value::Record(fields)) if fields.len() == 1);
                has_bare_effect |= is_bare;
                effect.filter(|_| !is_bare).map(|it| is_harmful(Some(it)))
            }
            _ => None,
        });
    });
    let guards = value.field("guards").is_some();
    let mut imply = |word, implied| {
        if value.field(word).is_none() {
            merge(value, Value::record([(word, implied)]), Type::Record(record), names.lang);
        }
    };
    if (words.contains(&"Ward") || guards) && record.field("out_of_turn").is_some() {
        imply("out_of_turn", Value::bare(true));
    }
    if words.contains(&"Reroll") {
        imply("on", Value::word("Rolling"));
        imply("may", Value::bare(true));
    }
    answer_as_a_trigger(value);
    // What healed a chosen ally would, as a trigger, heal whoever has struck.
    if place.ends_with(&[Step::Field("on")]) && value.field("target") == Some(&Value::word("Ally"))
    {
        value.set("target", Value::word("Self"));
    }
    let awaits_effect = harms.is_none() && words.contains(&"Apply") && !has_bare_effect;
    if words.is_empty()
        || awaits_effect
        || (harms.is_none() && is_unfinished)
        || value.field("target").is_some()
    {
        return;
    }
    let is_potion = value.field("kind").is_some_and(|kind| kind.as_str() == "Potion");
    let moment = value.field("on").map_or("", Value::as_str);
    let has_no_foe = Moment::ALL.iter().any(|it| it.word() == moment && !it.has_other());
    let target = match harms {
        // At the start of a turn there is no other party to be meant.
        Some(true) if has_no_foe => Value::word("Self"),
        Some(true) => Value::word("Enemy"),
        _ if is_potion || record.word == "Trigger" => return,
        Some(false) if value.field("on").is_none() => Value::word("Ally"),
        // A name alone does not tell whom an effect is for, so the GM is asked.
        None if has_bare_effect && value.field("on").is_none() => Value::Hole,
        _ => Value::word("Self"),
    };
    merge(value, Value::record([("target", target)]), Type::Record(record), names.lang);
}
