//! The difference between two states of a fight, which serves saving, undo and redo alike.

use std::mem::swap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::RoundState;
use super::step::{Cast, Step};
use super::{Fight, Fighter, Slot, SlotId};
use crate::model::{Creature, Effect, is_default};

/// The other side of a change. Swapping it into a fight makes the change, and leaves in the patch
/// what takes it back.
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
    invented: Option<Box<Invented>>,
}

/// Definitions that rulings add.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Invented {
    creatures: Changes<Creature>,
    effects: Changes<Effect>,
    names: Changes<String>,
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

impl Patch {
    /// What turns `old` into `new`.
    pub fn between(old: &Fight, new: &Fight) -> Self {
        let (was, is) = (&old.encounter, &new.encounter);
        let has_grown = was.creatures.len() != is.creatures.len()
            || was.effects.len() != is.effects.len()
            || was.names.len() != is.names.len();
        let invented = has_grown.then(|| Invented {
            creatures: changes(&was.creatures, &is.creatures),
            effects: changes(&was.effects, &is.effects),
            names: changes(&was.names, &is.names),
        });
        let (old, new) = (&old.state, &new.state);
        Self {
            flow: (old.flow != new.flow).then_some(new.flow),
            fighters: changes(&old.fighters, &new.fighters),
            slots: changes(&old.slots, &new.slots),
            stack: changes(&old.stack, &new.stack),
            casts: changes(&old.casts, &new.casts),
            order: changes(&old.order, &new.order),
            delayed: changes(&old.delayed, &new.delayed),
            invented: invented.map(Box::new),
        }
    }

    pub fn swap(&mut self, fight: &mut Fight) {
        let state = &mut fight.state;
        if let Some(flow) = &mut self.flow {
            swap(&mut state.flow, flow);
        }
        swap_changes(&mut state.fighters, &mut self.fighters);
        swap_changes(&mut state.slots, &mut self.slots);
        swap_changes(&mut state.stack, &mut self.stack);
        swap_changes(&mut state.casts, &mut self.casts);
        swap_changes(&mut state.order, &mut self.order);
        swap_changes(&mut state.delayed, &mut self.delayed);
        if let Some(invented) = &mut self.invented {
            let encounter = Arc::make_mut(&mut fight.encounter);
            swap_changes(&mut encounter.creatures, &mut invented.creatures);
            swap_changes(&mut encounter.effects, &mut invented.effects);
            swap_changes(&mut encounter.names, &mut invented.names);
        }
        for &(at, _) in &self.fighters {
            if (at as usize) < fight.fighters().len() {
                fight.update_sheet((at as usize).into());
            }
        }
    }
}
