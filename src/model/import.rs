//! Finding one encounter's definitions in another, by name, and copying those that are missing.

use super::{
    Creature, CreatureId, DamageKindId, EffectId, Encounter, IdVec, Outcome, Traits, UsableId,
};
use crate::names::key;

pub struct Import<'a> {
    from: &'a Encounter,
    into: &'a mut Encounter,
}

fn find<Id: From<usize>, T>(table: &IdVec<Id, T>, is_it: impl Fn(&T) -> bool) -> Option<Id> {
    table.iter().position(is_it).map(Id::from)
}

/// A copy is added before its references are followed, so definitions may refer to each other.
impl<'a> Import<'a> {
    pub fn new(from: &'a Encounter, into: &'a mut Encounter) -> Self {
        Self { from, into }
    }

    /// An item or an ability.
    pub fn item(&mut self, id: UsableId) -> UsableId {
        let mut usable = self.from.usables[id].clone();
        let wanted = (key(&usable.name), usable.kind.is_ability());
        find(&self.into.usables, |u| (key(&u.name), u.kind.is_ability()) == wanted).unwrap_or_else(
            || {
                let id = self.into.usables.add(usable.clone());
                self.outcomes(&mut usable.does);
                usable.costs.iter_mut().for_each(|(item, _)| *item = self.item(*item));
                self.into.usables[id] = usable;
                id
            },
        )
    }

    pub fn effect(&mut self, id: EffectId) -> EffectId {
        let mut effect = self.from.effects[id].clone();
        let wanted = key(&effect.name);
        find(&self.into.effects, |known| key(&known.name) == wanted).unwrap_or_else(|| {
            let id = self.into.effects.add(effect.clone());
            self.outcomes(&mut effect.each_turn);
            self.traits(&mut effect.traits);
            self.into.effects[id] = effect;
            id
        })
    }

    /// Only a summon needs one, and a summon brings no helpers.
    fn creature(&mut self, id: CreatureId) -> CreatureId {
        let mut creature = Creature { helpers: Vec::new(), ..self.from.creatures[id].clone() };
        let wanted = key(&creature.name);
        find(&self.into.creatures, |known| key(&known.name) == wanted).unwrap_or_else(|| {
            let id = self.into.creatures.add(creature.clone());
            creature.weapons.iter_mut().for_each(|weapon| self.outcomes(&mut weapon.does));
            creature.abilities.iter_mut().for_each(|ability| *ability = self.item(*ability));
            creature.items.iter_mut().for_each(|(item, _)| *item = self.item(*item));
            creature
                .effects
                .iter_mut()
                .for_each(|active| active.effect = self.effect(active.effect));
            self.traits(&mut creature.traits);
            self.into.creatures[id] = creature;
            id
        })
    }

    fn damage_kind(&mut self, id: DamageKindId) -> DamageKindId {
        let name = &self.from.damage_kinds[id];
        find(&self.into.damage_kinds, |known| key(known) == key(name))
            .unwrap_or_else(|| self.into.damage_kinds.add(name.clone()))
    }

    fn traits(&mut self, traits: &mut Traits) {
        traits.resists.iter_mut().for_each(|(kind, _)| *kind = self.damage_kind(*kind));
        traits.immune.iter_mut().for_each(|effect| *effect = self.effect(*effect));
    }

    fn outcomes(&mut self, outcomes: &mut [Outcome]) {
        for outcome in outcomes {
            match outcome {
                Outcome::Damage(_, kind) | Outcome::Drain(_, kind) => {
                    *kind = kind.map(|kind| self.damage_kind(kind));
                }
                Outcome::Apply(effect, _) | Outcome::Cure(effect) => *effect = self.effect(*effect),
                Outcome::Summon(creature, _) => *creature = self.creature(*creature),
                Outcome::Restore(item, _) => *item = self.item(*item),
                Outcome::Heal(_) | Outcome::Ward => {}
            }
        }
    }
}
