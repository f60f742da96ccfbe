//! Making camp: the end of a fight, with the whole party seated.

use std::sync::Arc;

use super::pairing::{Identity, Pairing};
use super::{Hero, Party, is_hero};
use crate::content::Loaded;
use crate::engine::{Event, EventSink, Fight, FighterId, HeroId, Ruling};
use crate::model::{Encounter, Import, Member, OnClash, SideId};

/// The party as it is to be in the camp. Making camp again brings the camp up to date.
#[derive(Clone, Debug)]
pub struct Camp {
    pub party: Party,
    /// A campaign's files. Its heroes, items and effects take the place of the fight's own.
    pub sheets: Option<Arc<Loaded>>,
}

/// The sheets are told apart by identity.
impl PartialEq for Camp {
    fn eq(&self, other: &Self) -> bool {
        let sheets = |camp: &Self| camp.sheets.as_ref().map(Arc::as_ptr);
        self.party == other.party && sheets(self) == sheets(other)
    }
}

impl Camp {
    /// Ends the fight that `carried` was carried into, and seats every hero. From then on it is
    /// this camp's party that the fight has.
    pub fn make(&self, fight: &mut Fight, carried: &mut Party, sink: &mut impl EventSink) {
        let Some(side) = fight.players_side() else { return };
        fight.make_camp(sink);
        if let Some(sheets) = &self.sheets {
            fight.define(|encounter| take_in(sheets, encounter));
        }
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
            let is_renamed =
                hero.owner.is_none() && !hero.is_named(&carried.first_name(fight, who));
            fight.restore(who, own, &state);
            if is_renamed {
                // If someone else in the fight has the name, only the label stays the old one.
                let name = hero.name().to_owned();
                let _ = fight.apply(&Ruling::Rename { target: who, name }.into(), sink);
            }
            if hero.fate.is_gone() {
                fight.send_from_camp(who);
            }
        }
        *carried = party;
        fight.settle(sink);
    }

    /// Whether making this camp would change anything that lasts.
    pub fn would_change(&self, fight: &Fight, carried: &Party) -> bool {
        let (mut camp, mut party) = (fight.clone(), carried.clone());
        self.make(&mut camp, &mut party, &mut Vec::<Event>::new());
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
        let member = fight.define(|encounter| hero.member_in(encounter, side));
        let member = Member { hidden: hero.hidden, ..member };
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

fn take_in(Loaded { encounter: sheets, heroes, .. }: &Loaded, encounter: &mut Encounter) {
    let mut import = Import::new(sheets, encounter, OnClash::Replace);
    heroes.iter().for_each(|hero| _ = import.creature(*hero));
    let items = sheets.usables.ids().filter(|id| !sheets.usables[*id].kind.is_ability());
    items.for_each(|item| _ = import.usable(item));
    // The first is exhaustion, which is the fight's own house rule.
    sheets.effects.ids().skip(1).for_each(|effect| _ = import.effect(effect));
}
