//! A hero between fights: wounds, lasting effects and the bag.

use super::Mark;
use super::column::is_paid_with;
use crate::engine::{Fight, FighterId};
use crate::model::{Creature, EffectId, Encounter, Kind, Usable, UsableId};
use crate::party::{Fate, Hero, Party};
use crate::text::{Lang, fighter_name, say};

pub struct HeroSummary {
    pub name: String,
    pub is_helper: bool,
    pub fate: Fate,
    pub hp: u32,
    pub max_hp: u32,
    /// Those that its creature always has are left out.
    pub effects: Vec<(String, Mark)>,
    /// Such as "Mana 2/6" and "Healing potion ×2", what a rest refills first.
    pub bag: Vec<String>,
}

impl HeroSummary {
    pub fn of_fighter(lang: Lang, fight: &Fight, who: FighterId) -> Self {
        let fighter = fight.fighter(who);
        let effects = fighter.effects.iter().map(|active| active.effect);
        Self {
            name: fighter_name(fight, who),
            is_helper: fighter.bond.is_some(),
            fate: Fate::Active,
            hp: fighter.hp,
            max_hp: fighter.max_hp,
            effects: acquired(lang, fight.encounter(), fight.creature(who), effects),
            bag: bag(fight.encounter(), fight.creature(who), &fighter.items),
        }
    }

    /// The dead and the retired come last, without their helpers.
    pub fn of_party(lang: Lang, party: &Party) -> Vec<Self> {
        let listed =
            party.heroes.iter().filter(|hero| hero.owner.is_none() || !hero.fate.is_gone());
        let mut heroes: Vec<_> = listed.map(|hero| Self::of_hero(lang, hero)).collect();
        heroes.sort_by_key(|hero| hero.fate.is_gone());
        heroes
    }

    pub fn of_hero(lang: Lang, hero: &Hero) -> Self {
        let effects = hero.effects.iter().map(|lasting| lasting.effect);
        Self {
            name: hero.latest_name().to_owned(),
            is_helper: hero.owner.is_some(),
            fate: hero.fate,
            hp: hero.hp,
            max_hp: hero.max_hp,
            effects: acquired(lang, &hero.definitions, hero.creature(), effects),
            bag: bag(&hero.definitions, hero.creature(), &hero.items),
        }
    }
}

/// `None` for a hero who is with the party as usual.
pub fn fate_name(fate: Fate, lang: Lang) -> Option<String> {
    match fate {
        Fate::Active => None,
        Fate::SittingOut => Some(say!(lang, "fate-is-sitting-out")),
        Fate::Dead => Some(say!(lang, "fate-is-dead")),
        Fate::Retired => Some(say!(lang, "fate-is-retired")),
    }
}

fn acquired(
    lang: Lang,
    definitions: &Encounter,
    creature: &Creature,
    effects: impl Iterator<Item = EffectId>,
) -> Vec<(String, Mark)> {
    let acquired = effects.filter(|id| creature.effects.iter().all(|own| own.effect != *id));
    let described = acquired.map(|id| &definitions.effects[id]).map(|effect| {
        let mark = Mark::of_effect(effect);
        match effect.name.as_str() {
            "" => (say!(lang, "name-exhaustion"), mark),
            name => (name.to_owned(), mark),
        }
    });
    described.collect()
}

fn bag(definitions: &Encounter, creature: &Creature, items: &[(UsableId, u32)]) -> Vec<String> {
    let mut resources = Vec::new();
    let mut others = Vec::new();
    for &(item, count) in items {
        let Usable { name, kind, .. } = &definitions.usables[item];
        let starting = creature.items.iter().find(|(own, _)| *own == item).map(|(_, count)| *count);
        let abilities = creature.abilities.iter().copied();
        let is_spent = *kind == Kind::Resource && is_paid_with(definitions, item, abilities, items);
        match (starting.filter(|full| is_spent && *full > 0), count) {
            (Some(full), _) if count <= full => resources.push(format!("{name} {count}/{full}")),
            (_, 0) => {}
            (_, 1) => others.push(name.clone()),
            _ => others.push(format!("{name} ×{count}")),
        }
    }
    [resources, others].concat()
}
