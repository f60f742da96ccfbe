//! Carrying the party into a fight: at its start, or one by one as latecomers.

use super::pairing::{self, Pairing};
use super::{Camp, Hero, Party};
use crate::engine::{
    Carried, Event, EventSink, Fight, FighterId, HeroId, Joiners, Named, Newcomers,
};
use crate::model::{Creature, CreatureId, Encounter, SideId};
use crate::names::key;

/// A fight that is lined up and has not begun, with the party that was carried into it.
#[derive(Clone, Debug, PartialEq)]
pub struct Muster {
    pub fight: Fight,
    /// Those who sit the fight out are here too.
    pub party: Party,
}

impl From<Fight> for Muster {
    fn from(fight: Fight) -> Self {
        Self { fight, party: Party::default() }
    }
}

impl Muster {
    /// A copy of a fight in which camp has been made, with everyone whom it knows of.
    pub fn in_camp(fight: &Fight, carried: &Party) -> Self {
        let camp = Camp { party: carried.after(fight), sheets: None };
        let (mut fight, mut party) = (fight.clone(), carried.clone());
        camp.make(&mut fight, &mut party, &mut Vec::<Event>::new());
        Self { fight, party }
    }
}

impl Party {
    /// Starts the players' fighters as this party knows them, and keeps the others for when they come.
    pub fn muster(&self, encounter: Encounter, pairing: Pairing) -> Muster {
        let mut muster = Muster { fight: Fight::new(encounter), party: self.clone() };
        let Muster { fight, party } = &mut muster;
        for (who, id) in self.pair_with(fight, pairing) {
            let name = pairing::full_name(fight, who);
            party.heroes[id].names = self.heroes[id].names_between(&name, &name);
            let creature = fight.fighter(who).creature;
            let carried = self.carried_into(fight, id, creature);
            fight.restore(who, id, &carried);
        }
        party.name_creatures_for_latecomers(fight);
        muster
    }

    /// The party under the sheets of `roll_call`, whose members are the heroes: with every level-up
    /// made, and a fresh state for each newcomer. Those who have no sheet there come last, as they were.
    pub fn with_sheets(&self, roll_call: Encounter) -> Self {
        let Muster { fight, party } = self.muster(roll_call, Pairing::ByName);
        let mut revised = party.after(&fight);
        for (who, hero) in fight.fighters().ids().zip(revised.heroes.iter_mut()) {
            let leader = fight.fighter(who).owner().unwrap_or(who);
            hero.fate = party.carried_as(&fight, leader).map(|it| it.fate).unwrap_or_default();
            hero.hidden = party.carried_as(&fight, who).is_some_and(|it| it.hidden);
        }
        revised
    }

    pub(super) fn carried_into(
        &self,
        fight: &mut Fight,
        hero: HeroId,
        creature: CreatureId,
    ) -> Carried {
        fight.define(|encounter| self.heroes[hero].carried_into(encounter, creature))
    }

    /// The heroes that were carried into this fight and have no fighter in it.
    pub fn sitting_out<'a>(&'a self, fight: &Fight) -> Vec<(HeroId, &'a Hero)> {
        let has_fighter = |id| fight.fighters().iter().any(|fighter| fighter.hero == Some(id));
        self.heroes.entries().filter(|(id, _)| !has_fighter(*id)).collect()
    }

    /// `join` takes a creature's name, so each name of each hero who sits out has to be one.
    fn name_creatures_for_latecomers(&self, fight: &mut Fight) {
        for (_, hero) in self.sitting_out(fight).into_iter().filter(|(_, it)| it.owner.is_none()) {
            fight.define(|encounter| {
                let own = hero.creature_in(encounter);
                let creatures = &mut encounter.creatures;
                for name in [hero.name(), hero.latest_name()] {
                    if creatures.iter().all(|creature| key(&creature.name) != key(name)) {
                        creatures.add(Creature { name: name.to_owned(), ..creatures[own].clone() });
                    }
                }
            });
        }
    }

    /// The side that joiners take unless another is named. A hero who sat the fight out joins the
    /// players, unless the file has its creature on another side.
    pub fn default_side(&self, fight: &Fight, joiners: &Joiners) -> SideId {
        let is_latecomer = match joiners {
            Joiners::Creatures(Newcomers { creature: Named::Known(id), group: None, .. }) => {
                let name = &fight.encounter().creatures[*id].name;
                let is_named = |hero: &Hero| hero.owner.is_none() && hero.answers_to(name);
                self.sitting_out(fight).into_iter().any(|(_, hero)| is_named(hero))
                    && fight.encounter().members.iter().all(|member| member.creature != *id)
            }
            _ => false,
        };
        let players = fight.players_side().filter(|_| is_latecomer);
        players.unwrap_or_else(|| fight.default_side(joiners))
    }

    /// Restores the heroes among those who have just joined, from the fighter `first` on. Hit points
    /// that the GM gave stand.
    pub fn welcome(
        &self,
        fight: &mut Fight,
        first: FighterId,
        newcomers: &Newcomers,
        sink: &mut impl EventSink,
    ) {
        let arrivals = pairing::players(fight).filter(|who| *who >= first).collect();
        let mut pairs = self.pair(fight, arrivals, self.sitting_out(fight), Pairing::Lenient);
        pairs.retain(|&(who, id)| {
            self.heroes[id].owner.is_some() == fight.fighter(who).bond.is_some()
        });
        let is_hp_given = newcomers.hp.as_ref().is_some_and(|hp| !hp.is_rolled());
        for &(who, id) in &pairs {
            let creature = fight.define(|encounter| self.heroes[id].creature_in(encounter));
            let mut carried = self.carried_into(fight, id, creature);
            if is_hp_given && who == first {
                carried.hp = fight.fighter(who).hp;
                carried.max_hp = carried.max_hp.max(carried.hp);
            }
            fight.restore(who, id, &carried);
        }
        if !pairs.is_empty() {
            fight.settle(sink);
        }
    }
}
