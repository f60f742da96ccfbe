//! A hero's state under a sheet that may have changed since, as after a level-up.
//!
//! What the GM changed in the files wins, and all else is as the last fight left it.

use super::Hero;
use crate::engine::{Carried, LastingEffect};
use crate::model::{
    Correction, Creature, CreatureId, EffectId, Encounter, Formula, Import, Kind, Member, OnClash,
    Outcome, SideId, StatId, UsableId,
};

impl Hero {
    /// Its creature's id in another encounter, which gets a copy unless it has one of that name.
    pub(super) fn creature_in(&self, encounter: &mut Encounter) -> CreatureId {
        Import::new(&self.definitions, encounter, OnClash::Keep).creature(self.creature)
    }

    /// A line of a side's roster that brings this hero.
    pub fn member_in(&self, encounter: &mut Encounter, side: SideId) -> Member {
        let creature = self.creature_in(encounter);
        let has_own_name = !self.is_named(&encounter.creatures[creature].name);
        let name = has_own_name.then(|| encounter.names.add(self.name().to_owned()));
        Member { name, ..Member::new(side, creature) }
    }

    /// Its state as a fighter of `creature`. The encounter gets the definitions that it lacks.
    pub(super) fn carried_into(&self, encounter: &mut Encounter, creature: CreatureId) -> Carried {
        let mut import = Import::new(&self.definitions, encounter, OnClash::Keep);
        let old = import.translate(self.creature());
        let mut corrections: Vec<_> =
            self.corrections.iter().map(|it| import.translate(it)).collect();
        let [held, used]: [Vec<_>; 2] = [&self.items, &self.used]
            .map(|counts| counts.iter().map(|&(id, count)| (import.usable(id), count)).collect());
        let borne = self.effects.iter();
        let borne: Vec<_> =
            borne.map(|it| LastingEffect { effect: import.effect(it.effect), ..*it }).collect();

        let new = &encounter.creatures[creature];
        corrections.retain(|correction| agree_on(correction, &old, new));
        // Hit points that are dice were rolled once and for all.
        let max_hp = if old.hp == new.hp { self.max_hp } else { new.typical_hp() };
        let hp = match self.hp {
            0 => 0,
            hp => hp.saturating_add(max_hp.saturating_sub(self.max_hp)).min(max_hp),
        };
        let items = revised_items(&held, &old, new, encounter);
        let effects = revised_effects(borne, &old, new);
        Carried { creature, corrections, hp, max_hp, items, effects, used }
    }
}

/// A resource follows its starting number as hit points follow their maximum. It never rises past
/// that number, since the GM may have written down loot that is in the bag already.
fn revised_items(
    held: &[(UsableId, u32)],
    old: &Creature,
    new: &Creature,
    encounter: &Encounter,
) -> Vec<(UsableId, u32)> {
    let mut items = new.items.clone();
    for &(item, count) in held {
        let Some((_, listed)) = items.iter_mut().find(|(own, _)| *own == item) else {
            items.extend((count > 0).then_some((item, count)));
            continue;
        };
        let [before, after] = [old.starting_count(item), *listed];
        *listed = if encounter.usables[item].kind != Kind::Resource || after == before {
            count
        } else if after > before {
            count.saturating_add(after - before).min(after).max(count)
        } else {
            count.min(after)
        };
    }
    items
}

/// What was cured stays cured. What the file has added or struck out since comes or goes.
fn revised_effects(
    mut borne: Vec<LastingEffect>,
    old: &Creature,
    new: &Creature,
) -> Vec<LastingEffect> {
    let endless = |creature: &Creature| -> Vec<EffectId> {
        creature.effects.iter().filter(|it| it.actions.is_none()).map(|it| it.effect).collect()
    };
    let before = endless(old);
    let is_listed = |effect| new.effects.iter().any(|it| it.effect == effect);
    borne.retain(|it| !before.contains(&it.effect) || is_listed(it.effect));
    let mut added = endless(new);
    added.retain(|effect| !before.contains(effect) && borne.iter().all(|it| it.effect != *effect));
    let added =
        added.into_iter().map(|effect| LastingEffect { effect, absorb: 0, stacks: 1, value: 0 });
    added.chain(borne).collect()
}

/// Whether the file still has the value that a `set` stood in for.
fn agree_on(correction: &Correction, old: &Creature, new: &Creature) -> bool {
    match *correction {
        Correction::Shield(_) => old.shield == new.shield,
        Correction::Bonus(bonus, _) => old.traits.bonuses[bonus] == new.traits.bonuses[bonus],
        Correction::Stat(stat, _) => stat_of(old, stat) == stat_of(new, stat),
        Correction::Damage(_) => damage_of(old) == damage_of(new),
        // What was made up at the table is for one fight.
        Correction::Learnt(_) => false,
    }
}

fn stat_of(creature: &Creature, stat: StatId) -> Option<i32> {
    creature.traits.stats.iter().find(|(own, _)| *own == stat).map(|(_, value)| *value)
}

fn damage_of(creature: &Creature) -> Option<&Formula> {
    match creature.weapons.first()?.does.first()? {
        Outcome::Damage(formula, _) => Some(formula),
        _ => None,
    }
}
