//! All the definitions that can come into play in a fight, and what brings each.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Fight, FighterId, Status, WeaponId};
use crate::model::{
    Condition, CreatureId, EffectId, Forbid, InUse, Link, Outcome, Reference, References, UsableId,
    Weapon,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Definition {
    /// With a fighter who has it. Fighters of one creature all name the first of them.
    Weapon(FighterId, WeaponId),
    Usable(UsableId),
    Effect(EffectId),
    /// One that can be summoned.
    Creature(CreatureId),
}

pub(super) struct Reach<'a> {
    fight: &'a Fight,
    /// The first fighter of each creature that has these weapons in hand.
    wielders: BTreeMap<(CreatureId, WeaponId), FighterId>,
    /// Each definition, with those that bring it. They may form cycles.
    brought_by: BTreeMap<Definition, Vec<Definition>>,
    /// The effects that something tests for, counts or removes.
    pub mentioned: BTreeSet<EffectId>,
}

impl<'a> Reach<'a> {
    pub fn of(fight: &'a Fight) -> Self {
        let mut reach = Self {
            fight,
            wielders: BTreeMap::new(),
            brought_by: BTreeMap::new(),
            mentioned: BTreeSet::new(),
        };
        for who in reach.fighters() {
            for weapon in weapons(fight, who) {
                reach.wielders.entry((fight.fighter(who).creature, weapon)).or_insert(who);
            }
        }
        let owned = reach.fighters().flat_map(|who| reach.owned_by(who));
        reach.brought_by = owned.map(|definition| (definition, Vec::new())).collect();
        let mut pending: Vec<_> = reach.definitions().collect();
        while let Some(definition) = pending.pop() {
            for brought in reach.follow(definition) {
                let bringers = reach.brought_by.entry(brought).or_insert_with(|| {
                    pending.push(brought);
                    Vec::new()
                });
                bringers.push(definition);
            }
        }
        reach
    }

    pub fn fighters(&self) -> impl Iterator<Item = FighterId> + use<'a> {
        let fighters = self.fight.fighters().entries();
        fighters.filter(|(_, fighter)| fighter.status != Status::Left).map(|(who, _)| who)
    }

    pub fn definitions(&self) -> impl Iterator<Item = Definition> {
        self.brought_by.keys().copied()
    }

    /// What the fighter itself has, holds and bears, and the exhaustion that anyone may come to.
    pub fn owned_by(&self, who: FighterId) -> Vec<Definition> {
        let fighter = self.fight.fighter(who);
        let weapons = weapons(self.fight, who)
            .map(|weapon| Definition::Weapon(self.wielders[&(fighter.creature, weapon)], weapon));
        let items = fighter.items.iter().filter(|(_, count)| *count > 0).map(|(item, _)| item);
        let creature = self.fight.creature(who);
        let triggers = creature.parts.iter().flat_map(|part| &part.triggers);
        let usables = creature.abilities.iter().chain(triggers).chain(items).copied();
        let effects = fighter.effects.iter().map(|active| active.effect);
        let exhaustion = fighter.active_effect(EffectId::EXHAUSTION).is_none();
        let effects = effects.chain(exhaustion.then_some(EffectId::EXHAUSTION));
        weapons
            .chain(usables.map(Definition::Usable))
            .chain(effects.map(Definition::Effect))
            .collect()
    }

    /// These definitions, and all that bring any of them, however indirectly.
    pub fn leading_to(&self, mut pending: Vec<Definition>) -> BTreeSet<Definition> {
        let mut found = BTreeSet::new();
        while let Some(definition) = pending.pop() {
            if found.insert(definition) {
                pending.extend(&self.brought_by[&definition]);
            }
        }
        found
    }

    /// Those written in the definition itself.
    pub fn outcomes(&self, definition: Definition) -> impl Iterator<Item = &'a Outcome> + use<'a> {
        let encounter = self.fight.encounter();
        let of_weapon = |weapon: &'a Weapon| lists_of(&weapon.does, &weapon.in_use);
        let lists: Vec<&'a Vec<Outcome>> = match definition {
            Definition::Weapon(who, weapon) => of_weapon(self.fight.weapon(who, weapon)).into(),
            Definition::Usable(id) => {
                lists_of(&encounter.usables[id].does, &encounter.usables[id].in_use).into()
            }
            Definition::Effect(id) => {
                let effect = &encounter.effects[id];
                let weapons = effect.weapons.iter().flat_map(of_weapon);
                weapons.chain([&effect.each_turn, &effect.on_end, &effect.on_break]).collect()
            }
            Definition::Creature(id) => {
                let creature = &encounter.creatures[id];
                let weapons = creature.weapons.iter().flat_map(of_weapon);
                weapons.filter(|_| ever_strikes(&creature.traits.forbids)).collect()
            }
        };
        lists.into_iter().flat_map(|list| Outcome::all_in(list))
    }

    /// Those written in the definition itself.
    pub fn conditions(&self, definition: Definition) -> impl Iterator<Item = &'a Condition> {
        let only_if = match definition {
            Definition::Usable(id) => self.fight.encounter().usables[id].only_if.as_ref(),
            Definition::Weapon(..) | Definition::Effect(_) | Definition::Creature(_) => None,
        };
        let of_ifs = self.outcomes(definition).filter_map(|outcome| match outcome {
            Outcome::If { condition, .. } => Some(condition),
            _ => None,
        });
        only_if.into_iter().chain(of_ifs)
    }

    /// What a definition brings. The walk can also renumber, so it is given a copy.
    fn follow(&mut self, definition: Definition) -> Vec<Definition> {
        let encounter = self.fight.encounter();
        let mut brought = Vec::new();
        let visit = &mut |reference: Reference<'_>, link| match (reference, link) {
            (Reference::Creature(id), Link::Brings) => brought.push(Definition::Creature(*id)),
            (Reference::Usable(id), Link::Brings) => brought.push(Definition::Usable(*id)),
            (Reference::Effect(id), Link::Brings) => brought.push(Definition::Effect(*id)),
            (Reference::Effect(id), Link::Mentions) => _ = self.mentioned.insert(*id),
            _ => {}
        };
        match definition {
            Definition::Weapon(who, weapon) => self.fight.weapon(who, weapon).clone().walk(visit),
            Definition::Usable(id) => encounter.usables[id].clone().walk(visit),
            Definition::Effect(id) => encounter.effects[id].clone().walk(visit),
            Definition::Creature(id) => encounter.creatures[id].clone().walk(visit),
        }
        brought
    }
}

fn lists_of<'a>(does: &'a Vec<Outcome>, in_use: &'a InUse) -> [&'a Vec<Outcome>; 5] {
    [does, &in_use.first, &in_use.on_stopped, &in_use.on_fail, &in_use.then]
}

/// Its creature's own, which it has again when any that an effect grants are gone.
fn weapons(fight: &Fight, who: FighterId) -> impl Iterator<Item = WeaponId> {
    let strikes = ever_strikes(&fight.creature(who).traits.forbids);
    fight.own_weapons(who).filter(move |_| strikes)
}

/// A crystal or a captive never does, so the plain strike that it has is no obstacle.
fn ever_strikes(forbids: &[Forbid]) -> bool {
    let is_forbidden = |what| forbids.contains(&what);
    let counters = !is_forbidden(Forbid::Counter) && !is_forbidden(Forbid::Dodge);
    !is_forbidden(Forbid::Attack) && (counters || !is_forbidden(Forbid::Action))
}
