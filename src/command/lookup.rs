//! The names that a command can use, for each kind of thing in a fight.

use std::collections::HashMap;

use super::NameKind;
use super::candidates::Candidates;
use crate::engine::{Fight, FighterId, WeaponId};
use crate::model::{DamageKindId, Effect, EffectId, SideId, StatId, UsableId};
use crate::text::{Lang, Narrator, fighter_name};

pub fn fighters(fight: &Fight) -> Candidates<FighterId> {
    let everyone = fight.fighters().ids().map(|who| (fighter_name(fight, who), who));
    Candidates::new(NameKind::Fighter, everyone)
}

/// Of two weapons with one name, the one that would be used anyway comes first.
pub fn weapons(fight: &Fight, who: FighterId) -> Candidates<WeaponId> {
    let default = (fight.prompt().who() == Some(who)).then(|| fight.default_weapon(who, None));
    let in_each_language =
        |weapon| Lang::ALL.map(|lang| (Narrator::new(lang, fight).weapon(who, weapon), weapon));
    let weapons = default.into_iter().chain(fight.weapons(who));
    Candidates::new(NameKind::Weapon, weapons.flat_map(in_each_language))
}

/// Abilities and items, this fighter's own first; the GM can force any other.
pub fn usables(fight: &Fight, who: FighterId) -> Candidates<UsableId> {
    own_first(fight, who, NameKind::Usable)
}

/// Items, those in this fighter's bag first.
pub fn items_for(fight: &Fight, who: FighterId) -> Candidates<UsableId> {
    own_first(fight, who, NameKind::Item)
}

fn own_first(fight: &Fight, who: FighterId, kind: NameKind) -> Candidates<UsableId> {
    let all = &fight.encounter().usables;
    let is_wanted = |id: &UsableId| kind != NameKind::Item || !all[*id].kind.is_ability();
    let items = fight.fighter(who).items.iter().map(|(item, _)| *item);
    let own = fight.abilities(who).chain(items).filter(is_wanted);
    let own_count = own.clone().count();
    let named = own
        .chain(fight.encounter().named_usables().map(|(id, _)| id).filter(is_wanted))
        .map(|id| (all[id].name.clone(), id));
    Candidates::new(kind, named).preferring_first(own_count)
}

pub fn items(fight: &Fight) -> Candidates<UsableId> {
    let items = fight.encounter().named_usables().filter(|(_, item)| !item.kind.is_ability());
    Candidates::new(NameKind::Item, items.map(|(id, item)| (item.name.clone(), id)))
}

pub fn effects(fight: &Fight) -> Candidates<EffectId> {
    let defined = fight.encounter().effects.entries().skip(1).map(|(id, e)| (e.name.clone(), id));
    let exhaustion = Effect::EXHAUSTION_NAMES.map(|name| (name.to_owned(), EffectId::EXHAUSTION));
    Candidates::new(NameKind::Effect, defined.chain(exhaustion))
}

pub fn sides(fight: &Fight) -> Candidates<SideId> {
    let sides = fight.encounter().sides.entries().map(|(id, side)| (side.name.clone(), id));
    Candidates::new(NameKind::Side, sides)
}

pub fn stats(fight: &Fight) -> Candidates<StatId> {
    let stats = fight.encounter().stats.entries().map(|(id, name)| (name.clone(), id));
    Candidates::new(NameKind::Stat, stats)
}

pub fn damage_kinds(fight: &Fight) -> Candidates<DamageKindId> {
    let kinds = fight.encounter().damage_kinds.entries().map(|(id, name)| (name.clone(), id));
    Candidates::new(NameKind::TargetOrKind, kinds)
}

/// The fighters whose place in the order a joiner can share. All the members of one group stand
/// for its first, so that `wolf` is enough for a pack.
pub fn groups(fight: &Fight) -> Candidates<FighterId> {
    let mut first_of_slot = HashMap::new();
    let present = fight.fighters().entries().filter(|(_, fighter)| fighter.is_present());
    let named = present.filter(|(_, fighter)| fighter.bond.is_none()).map(|(who, fighter)| {
        (fighter_name(fight, who), *first_of_slot.entry(fighter.slot).or_insert(who))
    });
    Candidates::new(NameKind::Fighter, named)
}
