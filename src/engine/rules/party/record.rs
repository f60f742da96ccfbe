//! Reading the party off a fight.

use crate::engine::{
    ActiveEffect, Fight, FighterId, Hero, HeroId, LastingEffect, NameBase, Party, Status,
};
use crate::model::{Encounter, Import, OnClash};
use crate::names::key;

impl Fight {
    /// Every hero as things stand: those who are in this fight, then those who sit it out.
    pub fn party(&self) -> Party {
        let mut party = self.party_of(|who| self.fighter(who).status != Status::Absent);
        let never_came = self.fighters().iter().filter(|fighter| fighter.status == Status::Absent);
        let never_came =
            never_came.filter_map(|fighter| self.party.heroes.get(usize::from(fighter.hero?)));
        let others = never_came.chain(self.sitting_out().map(|(_, hero)| hero));
        let others = others.map(|hero| Hero { sat_out: true, is_firsthand: false, ..hero.clone() });
        party.heroes.extend(others);
        party
    }

    /// Some of the heroes who have a fighter here.
    pub fn party_of(&self, is_wanted: impl Fn(FighterId) -> bool) -> Party {
        let wanted = self.fighters().ids().filter(|who| self.is_hero(*who) && is_wanted(*who));
        Party { heroes: wanted.map(|who| self.record_hero(who)).collect::<Vec<_>>().into() }
    }

    /// The heroes that were carried into this fight and have no fighter in it.
    pub fn sitting_out(&self) -> impl Iterator<Item = (HeroId, &Hero)> {
        let has_fighter = |id| self.fighters().iter().any(|fighter| fighter.hero == Some(id));
        self.party.heroes.entries().filter(move |(id, _)| !has_fighter(*id))
    }

    /// Whether it is on a players' side, or came into the fight on one.
    pub fn is_hero(&self, who: FighterId) -> bool {
        let fighter = self.fighter(who);
        let came_as_one = fighter.was_player
            || fighter.hero.is_some()
            || self.member(who).is_some_and(|member| self.encounter.sides[member.side].players);
        (came_as_one || self.is_player(who)) && !fighter.is_summon()
    }

    fn record_hero(&self, who: FighterId) -> Hero {
        let fighter = self.fighter(who);
        let mut definitions = Encounter::blank();
        let mut import = Import::new(&self.encounter, &mut definitions, OnClash::Keep);
        let creature = import.creature(fighter.creature);
        let corrections = self.creature(who).variant.iter().flat_map(|it| &it.corrections);
        let corrections = corrections.map(|correction| import.translate(correction)).collect();
        let items =
            fighter.items.iter().map(|&(item, count)| (import.usable(item), count)).collect();
        let lasting = fighter.effects.iter().filter(|active| self.outlasts_the_fight(active));
        let effects = lasting.map(|active| LastingEffect {
            effect: import.effect(active.effect),
            absorb: active.absorb,
            stacks: active.stacks,
        });
        Hero {
            names: self.names_of(who),
            owner: fighter.owner().map(|owner| self.name_on_arrival(owner)),
            creature,
            corrections,
            hp: fighter.hp,
            max_hp: fighter.max_hp,
            items,
            effects: effects.collect(),
            definitions,
            sat_out: false,
            is_firsthand: true,
        }
    }

    /// One that a trigger placed will be placed again, and the others need their placer.
    pub(super) fn outlasts_the_fight(&self, active: &ActiveEffect) -> bool {
        let effect = &self.encounter.effects[active.effect];
        active.timer.is_none()
            && !(active.by_trigger || effect.tied || effect.taunts || effect.charms)
    }

    /// In the order of [`Hero::names`]. The first may come again as the latest.
    pub(super) fn names_of(&self, who: FighterId) -> Vec<String> {
        let [first, latest] = [self.name_on_arrival(who), self.full_name(who)];
        let carried = self.fighter(who).hero.and_then(|id| self.party.heroes.get(usize::from(id)));
        let former = carried.iter().flat_map(|hero| &hero.names);
        let former = former.filter(|name| key(name) != key(&first) && key(name) != key(&latest));
        let mut names = vec![first.clone()];
        names.extend(former.cloned().chain([latest.clone()]));
        names.dedup();
        names
    }

    /// Its name before any `rename`.
    fn name_on_arrival(&self, who: FighterId) -> String {
        if let Some(name) = self.fighter(who).first_name {
            return self.spell(name);
        }
        // A save of version 1 does not say, but the file's roster does.
        let base = self.base_on_arrival(who);
        if self.fighter(who).name.base == base || self.fighter(who).member.is_none() {
            return self.full_name(who);
        }
        let name = self.base_name(base);
        let is_namesake =
            |other: &FighterId| key(self.base_name(self.base_on_arrival(*other))) == key(name);
        let is_written = |other: &FighterId| self.fighter(*other).member.is_some();
        let namesakes: Vec<_> =
            self.fighters().ids().filter(is_written).filter(is_namesake).collect();
        match namesakes.iter().position(|other| *other == who) {
            Some(place) if namesakes.len() > 1 => format!("{name} {}", place + 1),
            _ => name.to_owned(),
        }
    }

    fn base_on_arrival(&self, who: FighterId) -> NameBase {
        let fighter = self.fighter(who);
        let given = match fighter.owner() {
            None => self.member(who).and_then(|member| member.name),
            Some(owner) => {
                let elders = self.fighters().iter().take(who.into());
                let place = elders.filter(|other| other.owner() == Some(owner)).count();
                self.creature(owner).helpers.get(place).and_then(|helper| helper.name)
            }
        };
        let creature = self.creature(who).variant.as_ref().map_or(fighter.creature, |it| it.of);
        given.map_or(NameBase::Creature(creature), NameBase::Given)
    }

    pub(super) fn full_name(&self, who: FighterId) -> String {
        self.spell(self.fighter(who).name)
    }
}
