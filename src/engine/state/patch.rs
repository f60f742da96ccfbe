//! The difference between two states of a fight, which serves saving, undo and redo alike.

use std::mem::swap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cached, Cast, Fired, RoundState, Step};
use crate::engine::{Fight, Fighter, Slot, SlotId};
use crate::model::{
    Creature, Effect, Encounter, Reminder, Revisable, Rules, Side, Usable, UsableId, is_default,
};

/// The state to swap in to make, undo or redo one change. Afterwards the patch holds what it
/// replaced, so swapping it in again takes the change back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Patch {
    #[serde(skip_serializing_if = "is_default")]
    flow: Option<RoundState>,
    #[serde(skip_serializing_if = "is_default")]
    fighters: Changes<Fighter>,
    #[serde(skip_serializing_if = "is_default")]
    slots: Changes<Slot>,
    #[serde(skip_serializing_if = "is_default")]
    stack: Changes<Step>,
    #[serde(skip_serializing_if = "is_default")]
    casts: Changes<Cast>,
    #[serde(skip_serializing_if = "is_default")]
    order: Changes<SlotId>,
    #[serde(skip_serializing_if = "is_default")]
    delayed: Changes<SlotId>,
    #[serde(skip_serializing_if = "is_default")]
    fired: Changes<Fired>,
    #[serde(skip_serializing_if = "is_default")]
    definitions: Option<Box<EncounterPatch>>,
}

/// What rulings invent, and what `reload` replaces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct EncounterPatch {
    #[serde(skip_serializing_if = "is_default")]
    name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    text: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    sides: Changes<Side>,
    #[serde(skip_serializing_if = "is_default")]
    creatures: Changes<Creature>,
    #[serde(skip_serializing_if = "is_default")]
    usables: Changes<Usable>,
    #[serde(skip_serializing_if = "is_default")]
    effects: Changes<Effect>,
    #[serde(skip_serializing_if = "is_default")]
    damage_kinds: Changes<String>,
    #[serde(skip_serializing_if = "is_default")]
    stats: Changes<String>,
    #[serde(skip_serializing_if = "is_default")]
    tags: Changes<String>,
    #[serde(skip_serializing_if = "is_default")]
    names: Changes<String>,
    #[serde(skip_serializing_if = "is_default")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "is_default")]
    reminders: Option<Revisable<Reminder>>,
    #[serde(skip_serializing_if = "is_default")]
    loot: Changes<(UsableId, u32)>,
}

/// Each place in a list that differs, in order, with what is there: `None` past the end.
type Changes<T> = Box<[(u32, Option<T>)]>;

fn changes<T: Clone + PartialEq>(old: &[T], new: &[T]) -> Changes<T> {
    let differing = (0..old.len().max(new.len())).filter(|&at| old.get(at) != new.get(at));
    differing.map(|at| (at as u32, new.get(at).cloned())).collect()
}

fn swap_changes<T>(list: &mut Vec<T>, changes: &mut Changes<T>) {
    let mut surplus = 0;
    for (at, other) in changes.iter_mut() {
        match (list.get_mut(*at as usize), other) {
            (Some(own), Some(other)) => swap(own, other),
            (Some(_), None) => surplus += 1,
            (None, other) => list.extend(other.take()),
        }
    }
    for (_, removed) in changes.iter_mut().rev().take(surplus) {
        *removed = list.pop();
    }
}

fn change<T: Clone + PartialEq>(old: &T, new: &T) -> Option<T> {
    (old != new).then(|| new.clone())
}

fn swap_change<T>(value: &mut T, change: &mut Option<T>) {
    if let Some(other) = change {
        swap(value, other);
    }
}

impl Patch {
    /// What turns `old` into `new`.
    pub fn between(old: &Fight, new: &Fight) -> Self {
        let is_shared = Arc::ptr_eq(&old.encounter, &new.encounter);
        let definitions = (!is_shared && old.encounter != new.encounter)
            .then(|| Box::new(EncounterPatch::between(&old.encounter, &new.encounter)));
        let [old, new] = [old, new].map(|fight| &fight.state);
        Self {
            flow: change(&old.flow, &new.flow),
            fighters: changes(&old.fighters, &new.fighters),
            slots: changes(&old.slots, &new.slots),
            stack: changes(&old.stack, &new.stack),
            casts: changes(&old.casts, &new.casts),
            order: changes(&old.order, &new.order),
            delayed: changes(&old.delayed, &new.delayed),
            fired: changes(&old.fired, &new.fired),
            definitions,
        }
    }

    pub fn swap(&mut self, fight: &mut Fight) {
        fight.passed = Cached(0);
        let state = &mut fight.state;
        swap_change(&mut state.flow, &mut self.flow);
        swap_changes(&mut state.fighters, &mut self.fighters);
        swap_changes(&mut state.slots, &mut self.slots);
        swap_changes(&mut state.stack, &mut self.stack);
        swap_changes(&mut state.casts, &mut self.casts);
        swap_changes(&mut state.order, &mut self.order);
        swap_changes(&mut state.delayed, &mut self.delayed);
        swap_changes(&mut state.fired, &mut self.fired);
        if let Some(definitions) = &mut self.definitions {
            definitions.swap(fight.encounter_mut());
            return fight.definitions_changed();
        }
        for &(at, _) in &self.fighters {
            if (at as usize) < fight.fighters().len() {
                fight.update_sheet((at as usize).into());
            }
        }
        if !self.fighters.is_empty() {
            fight.fighters().ids().for_each(|who| fight.note_dependence(who));
            fight.sum_up_features();
        }
        fight.update_decision();
    }
}

impl EncounterPatch {
    fn between(old: &Encounter, new: &Encounter) -> Self {
        Self {
            name: change(&old.name, &new.name),
            text: change(&old.text, &new.text),
            rules: change(&old.rules, &new.rules),
            reminders: change(&old.reminders, &new.reminders),
            loot: changes(&old.loot, &new.loot),
            sides: changes(&old.sides, &new.sides),
            creatures: changes(&old.creatures, &new.creatures),
            usables: changes(&old.usables, &new.usables),
            effects: changes(&old.effects, &new.effects),
            damage_kinds: changes(&old.damage_kinds, &new.damage_kinds),
            stats: changes(&old.stats, &new.stats),
            tags: changes(&old.tags, &new.tags),
            names: changes(&old.names, &new.names),
        }
    }

    fn swap(&mut self, encounter: &mut Encounter) {
        swap_change(&mut encounter.name, &mut self.name);
        swap_change(&mut encounter.text, &mut self.text);
        swap_change(&mut encounter.rules, &mut self.rules);
        swap_change(&mut encounter.reminders, &mut self.reminders);
        swap_changes(&mut encounter.loot, &mut self.loot);
        swap_changes(&mut encounter.sides, &mut self.sides);
        swap_changes(&mut encounter.creatures, &mut self.creatures);
        swap_changes(&mut encounter.usables, &mut self.usables);
        swap_changes(&mut encounter.effects, &mut self.effects);
        swap_changes(&mut encounter.damage_kinds, &mut self.damage_kinds);
        swap_changes(&mut encounter.stats, &mut self.stats);
        swap_changes(&mut encounter.tags, &mut self.tags);
        swap_changes(&mut encounter.names, &mut self.names);
    }
}
