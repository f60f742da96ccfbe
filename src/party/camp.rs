//! Making camp: the end of a fight, with the whole party seated.

use super::pairing::{Identity, Pairing};
use super::{Hero, Party, is_hero};
use crate::engine::{EventSink, Fight, FighterId, HeroId};
use crate::model::{Member, SideId};
use crate::names::key;

/// The party as it is to be in the camp. Making camp again brings the camp up to date.
#[derive(Clone, Debug, PartialEq)]
pub struct Camp {
    pub party: Party,
}

impl Camp {
    /// Ends the fight that `carried` was carried into, and seats every hero. From then on it is
    /// this camp's party that the fight has.
    pub fn make(&self, fight: &mut Fight, carried: &mut Party, sink: &mut impl EventSink) {
        let Some(side) = fight.players_side() else { return };
        // The camp's heroes keep their numbers, and so does a guest who is no longer among them.
        let mut party = carried.clone();
        let mut pairs = self.already_here(fight, carried);
        pairs.iter().for_each(|(who, _)| fight.call_to_camp(*who, side));
        for (id, hero) in self.party.heroes.entries() {
            if hero.owner.is_none() && pairs.iter().all(|(_, paired)| *paired != id) {
                pairs.extend(self.seat(hero, fight, side));
            }
        }
        for (who, id) in pairs {
            let hero = &self.party.heroes[id];
            let own = fight.fighter(who).hero.or_else(|| place_of(hero, &party, fight));
            let own = own.unwrap_or_else(|| party.heroes.add(hero.clone()));
            party.heroes[own] = hero.clone();
            let creature = fight.define(|encounter| hero.creature_in(encounter));
            let state = party.carried_into(fight, own, creature);
            fight.restore(who, own, &state);
        }
        *carried = party;
        fight.make_camp(sink);
        fight.settle(sink);
    }

    /// Whether making this camp would change anything that lasts.
    pub fn would_change(&self, fight: &Fight, carried: &Party) -> bool {
        let (mut camp, mut party) = (fight.clone(), carried.clone());
        self.make(&mut camp, &mut party, &mut Vec::<crate::engine::Event>::new());
        !fight.is_in_camp()
            || camp.encounter() != fight.encounter()
            || party.after(&camp) != carried.after(fight)
    }

    /// The heroes who have a fighter in the fight, even one who fled or never came.
    fn already_here(&self, fight: &Fight, carried: &Party) -> Vec<(FighterId, HeroId)> {
        let heroes = fight.fighters().ids().filter(|who| is_hero(fight, *who));
        let identity = |who| Identity::of(fight, who, |who| carried.first_name(fight, who));
        let all = self.party.heroes.entries().collect();
        self.party.pair_identities(heroes.map(identity).collect(), all, Pairing::ByName)
    }

    /// Adds a hero's fighter and those of its helpers.
    fn seat(&self, hero: &Hero, fight: &mut Fight, side: SideId) -> Vec<(FighterId, HeroId)> {
        let first = fight.fighters().len();
        let member = fight.define(|encounter| {
            let creature = hero.creature_in(encounter);
            let has_own_name = key(hero.name()) != key(&encounter.creatures[creature].name);
            let name = has_own_name.then(|| encounter.names.add(hero.name().to_owned()));
            Member { name, hidden: hero.hidden, ..Member::new(side, creature) }
        });
        fight.seat(&member);
        let is_theirs =
            |it: &Hero| it == hero || it.owner.as_ref().is_some_and(|own| hero.is_named(own));
        let theirs = self.party.heroes.entries().filter(|(_, it)| is_theirs(it)).collect();
        let arrivals = fight.fighters().ids().skip(first).collect();
        self.party.pair(fight, arrivals, theirs, Pairing::Lenient)
    }
}

/// The number that a hero who sat the fight out has in the party that was carried into it.
fn place_of(hero: &Hero, carried: &Party, fight: &Fight) -> Option<HeroId> {
    let is_same = |own: &Hero| own.owner == hero.owner && hero.answers_to(own.name());
    carried.sitting_out(fight).into_iter().find(|(_, own)| is_same(own)).map(|(id, _)| id)
}
