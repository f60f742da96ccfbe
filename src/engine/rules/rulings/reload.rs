//! `reload`: taking in definitions that were changed after the fight began.

use std::sync::Arc;

use crate::engine::{Event, EventSink, Fight, Kit};
use crate::model::{Creature, Encounter, Import, OnClash};
use crate::names::key;

impl Fight {
    pub(super) fn reload(&mut self, files: &Encounter, sink: &mut impl EventSink) {
        let before = Arc::clone(&self.encounter);
        let after = revised(&before, files);
        let changed = changed_names(&before, &after);
        if after != *before {
            self.encounter = Arc::new(after);
            self.definitions_changed();
        }
        sink.record(Event::Reloaded { changed }, self);
        for who in self.state.fighters.ids() {
            let old = &before.creatures[self.fighter(who).creature];
            if Kit::of(old) != Kit::of(self.creature(who)) {
                self.state.fighters[who].issued.get_or_insert_with(|| Kit::of(old).into());
            }
            let creature = self.creature(who);
            if creature.hp == old.hp {
                continue;
            }
            // Making the living wolves tougher is not meant to raise the fallen ones.
            match self.fighter(who).hp {
                0 => self.set_hit_points(who, 0, creature.typical_hp(), sink),
                _ => self.set_max_hp(who, creature.typical_hp(), sink),
            }
        }
    }
}

/// `old` with all that `files` define, under the ids that the fight already uses. The members
/// stay as they were, since the fighters have been made from them.
fn revised(old: &Encounter, files: &Encounter) -> Encounter {
    let mut new = old.clone();
    let mut import = Import::new(files, &mut new, OnClash::Replace);
    files.creatures.ids().for_each(|id| _ = import.creature(id));
    files.usables.ids().for_each(|id| _ = import.usable(id));
    files.effects.ids().for_each(|id| _ = import.effect(id));
    let loot = files.loot.iter().map(|&(item, count)| (import.usable(item), count)).collect();
    new.loot = loot;

    for id in new.creatures.ids() {
        let Some(variant) = new.creatures[id].variant.clone() else { continue };
        let mut copy = new.creatures[variant.of].clone();
        variant.corrections.iter().for_each(|correction| copy.correct(correction));
        new.creatures[id].replace_with(Creature { variant: Some(variant), ..copy });
    }
    for side in files.sides.iter() {
        match new.sides.iter_mut().find(|old| key(&old.name) == key(&side.name)) {
            Some(old) => old.clone_from(side),
            None => new.sides.push(side.clone()),
        }
    }
    new.rules = new.rules.revised(&files.rules);
    new.reminders.revise(files.reminders.to_vec(), PartialEq::eq);
    new.name.clone_from(&files.name);
    new.text.clone_from(&files.text);
    new
}

/// Of the definitions that are new or differ. The encounter's own name stands for everything else.
fn changed_names(old: &Encounter, new: &Encounter) -> Vec<String> {
    fn differing<'a, T: PartialEq>(old: &'a [T], new: &'a [T]) -> impl Iterator<Item = &'a T> {
        new.iter().enumerate().filter(|(at, row)| old.get(*at) != Some(row)).map(|(_, row)| row)
    }
    let creatures = differing(&old.creatures, &new.creatures).filter(|it| it.variant.is_none());
    let names = (creatures.map(|it| &it.name))
        .chain(differing(&old.usables, &new.usables).map(|it| &it.name))
        .chain(differing(&old.effects, &new.effects).map(|it| &it.name));
    let mut names: Vec<_> = names.filter(|name| !name.is_empty()).cloned().collect();
    // A trigger bears its holder's name.
    let mut seen = std::collections::HashSet::new();
    names.retain(|name| seen.insert(name.clone()));
    if names.is_empty() && old != new {
        names.push(new.name.clone());
    }
    names
}
