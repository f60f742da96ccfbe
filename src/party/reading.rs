//! Reading the party off a fight.

use super::pairing::full_name;
use super::{Hero, Party};
use crate::engine::{Fight, FighterId, LastingEffect, NameBase, Status};
use crate::model::{Creature, Encounter, Import, OnClash};
use crate::names::key;

/// Whether it is on a players' side, or came into the fight on one. A summon is not.
pub fn is_hero(fight: &Fight, who: FighterId) -> bool {
    let fighter = fight.fighter(who);
    let came_as_one = fighter.was_player
        || fighter.hero.is_some()
        || fight.member(who).is_some_and(|member| fight.encounter().sides[member.side].players);
    (came_as_one || fight.is_player(who)) && !fighter.is_summon()
}

impl Party {
    /// Every hero as things stand in a fight that this party was carried into: those who are in
    /// it, then those who sit it out.
    pub fn after(&self, fight: &Fight) -> Self {
        let has_come = |who| fight.fighter(who).status != Status::Absent;
        let mut party = self.read(fight, has_come);
        let never_came = fight.fighters().ids().filter(|who| !has_come(*who));
        let never_came = never_came.filter_map(|who| self.carried_as(fight, who));
        let others = never_came.chain(self.sitting_out(fight).into_iter().map(|(_, hero)| hero));
        party.heroes.extend(others.cloned());
        party
    }

    /// Some of the heroes who have a fighter in a fight that this party was carried into.
    pub fn read(&self, fight: &Fight, is_wanted: impl Fn(FighterId) -> bool) -> Self {
        let wanted = fight.fighters().ids().filter(|who| is_hero(fight, *who) && is_wanted(*who));
        Self { heroes: wanted.map(|who| self.read_hero(fight, who)).collect::<Vec<_>>().into() }
    }

    /// The hero that this fighter was restored from.
    pub fn carried_as(&self, fight: &Fight, who: FighterId) -> Option<&Hero> {
        self.heroes.get(usize::from(fight.fighter(who).hero?))
    }

    fn read_hero(&self, fight: &Fight, who: FighterId) -> Hero {
        let fighter = fight.fighter(who);
        let carried = fight.carried(who);
        let mut definitions = Encounter::blank();
        let mut import = Import::new(fight.encounter(), &mut definitions, OnClash::Keep);
        let creature = import.creature(carried.creature);
        let corrections = carried.corrections.iter().map(|it| import.translate(it)).collect();
        let [items, used] = [carried.items, carried.used]
            .map(|counts| counts.iter().map(|&(id, count)| (import.usable(id), count)).collect());
        let effects = carried.effects.iter();
        let effects =
            effects.map(|it| LastingEffect { effect: import.effect(it.effect), ..*it }).collect();
        // What `reload` added to the sheet has not reached the fighter, so the next fight brings it.
        if let Some(kit) = fighter.issued.as_deref().cloned() {
            let sheet = fight.encounter().creatures[carried.creature].clone();
            let seen = Creature { items: kit.items, effects: kit.effects, ..sheet };
            definitions.creatures[creature] = import.translate(&seen);
        }
        let [first, latest] = [self.first_name(fight, who), full_name(fight, who)];
        let mut names = match self.carried_as(fight, who) {
            Some(hero) => hero.names_between(&first, &latest),
            None => vec![first, latest],
        };
        names.dedup();
        // Whoever takes part in a fight is back, whatever was said of them before.
        let fate = self.carried_as(fight, who).map(|hero| hero.fate);
        Hero {
            names,
            owner: fighter.owner().map(|owner| self.first_name(fight, owner)),
            definitions,
            creature,
            corrections,
            hp: carried.hp,
            max_hp: carried.max_hp,
            items,
            effects,
            used,
            hidden: fighter.hidden,
            fate: fate.filter(|_| fight.is_in_camp()).unwrap_or_default(),
        }
    }

    /// The name that the files have for a fighter, whatever `rename` has done since.
    pub(super) fn first_name(&self, fight: &Fight, who: FighterId) -> String {
        let carried = self.carried_as(fight, who);
        carried.map_or_else(|| name_on_arrival(fight, who), |hero| hero.name().to_owned())
    }
}

fn name_on_arrival(fight: &Fight, who: FighterId) -> String {
    let fighter = fight.fighter(who);
    if let Some(name) = fighter.first_name {
        return fight.spell(name);
    }
    // A save of version 1 does not say, but the file's roster does.
    let base = base_on_arrival(fight, who);
    if fighter.name.base == base || fighter.member.is_none() {
        return full_name(fight, who);
    }
    let name = fight.base_name(base);
    let is_namesake = |other: &FighterId| {
        fight.fighter(*other).member.is_some()
            && key(fight.base_name(base_on_arrival(fight, *other))) == key(name)
    };
    let namesakes: Vec<_> = fight.fighters().ids().filter(is_namesake).collect();
    match namesakes.iter().position(|other| *other == who) {
        Some(place) if namesakes.len() > 1 => format!("{name} {}", place + 1),
        _ => name.to_owned(),
    }
}

fn base_on_arrival(fight: &Fight, who: FighterId) -> NameBase {
    let fighter = fight.fighter(who);
    let given = match fighter.owner() {
        None => fight.member(who).and_then(|member| member.name),
        Some(owner) => {
            let elders = fight.fighters().iter().take(who.into());
            let place = elders.filter(|other| other.owner() == Some(owner)).count();
            fight.creature(owner).helpers.get(place).and_then(|helper| helper.name)
        }
    };
    let creature = fight.creature(who).variant.as_ref().map_or(fighter.creature, |it| it.of);
    given.map_or(NameBase::Creature(creature), NameBase::Given)
}
