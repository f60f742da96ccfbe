//! The heroes, each with the card that its player may read.
//!
//! A card has names and numbers, but none of the file's texts, where the GM may have written anything.

use std::collections::HashMap;

use super::moment::Moment;
use super::{ShownEffect, Witness, is_hero};
use crate::engine::{Defence, FighterId, Status, UsableRef};
use crate::model::{Bonus, Kind, StatId, UsableId};
use crate::text::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownHero {
    pub name: String,
    /// A pet, mercenary or summon of the nearest hero above it who is not one.
    pub is_helper: bool,
    pub hp: u32,
    pub max_hp: u32,
    pub is_down: bool,
    /// Such as "down" or "gone". It is empty for one who stands.
    pub status: String,
    pub is_awaited: bool,
    /// What to tell its player. A helper has none, since its owner's covers it.
    pub cue: Option<Cue>,
    /// What ends soonest is first.
    pub effects: Vec<ShownEffect>,
    pub resources: Vec<Fact>,
    /// Weapons and defences, with the numbers that the d20 must show.
    pub rolls: Vec<Fact>,
    pub abilities: Vec<Fact>,
    pub stats: Vec<Fact>,
    pub bag: Vec<Fact>,
}

/// A line of a hero's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub name: String,
    pub state: String,
    pub is_available: bool,
}

/// How soon a player is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    pub urgency: Urgency,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Now,
    Next,
    Later,
}

impl Witness<'_> {
    pub(super) fn heroes(self, moment: &Moment) -> Vec<ShownHero> {
        let places: HashMap<_, _> = moment.queue.iter().copied().zip(0..).collect();
        let mut heroes = Vec::new();
        for party in self.parties() {
            let turns_before = party.iter().filter_map(|who| places.get(who)).min().copied();
            let is_awaited = party.iter().any(|who| moment.awaits(*who));
            let mut cue = self.cue(is_awaited, turns_before);
            for (place, who) in party.into_iter().enumerate() {
                heroes.push(ShownHero {
                    is_helper: place > 0,
                    cue: cue.take(),
                    ..self.hero(who, moment)
                });
            }
        }
        heroes
    }

    /// What each player plays: a hero, and then its helpers.
    fn parties(self) -> Vec<Vec<FighterId>> {
        let mut parties: Vec<Vec<FighterId>> = Vec::new();
        let mut party_of = HashMap::new();
        for (who, fighter) in self.fight.fighters().entries() {
            let has_vanished = fighter.bond.is_some() && fighter.status == Status::Left;
            if !self.sees(who) || !is_hero(self.fight, who) || has_vanished {
                continue;
            }
            let owners = fighter.owner().and_then(|owner| party_of.get(&owner).copied());
            let party = owners.unwrap_or_else(|| {
                parties.push(Vec::new());
                parties.len() - 1
            });
            parties[party].push(who);
            party_of.insert(who, party);
        }
        parties
    }

    fn cue(self, is_awaited: bool, turns_before: Option<u32>) -> Option<Cue> {
        let (urgency, text) = match turns_before {
            _ if is_awaited => (Urgency::Now, say!(self.lang, "players-cue-now")),
            Some(0) => (Urgency::Next, say!(self.lang, "players-cue-next")),
            Some(count) => (Urgency::Later, say!(self.lang, "players-cue-later", count = count)),
            None => return None,
        };
        Some(Cue { urgency, text })
    }

    fn hero(self, who: FighterId, moment: &Moment) -> ShownHero {
        let fight = self.fight;
        let fighter = fight.fighter(who);
        let effects = fighter.effects.iter();
        let mut effects: Vec<_> =
            effects.map(|active| self.shown_effect(active, fight.remaining(active))).collect();
        effects.sort_by_key(|effect| effect.turns.unwrap_or(u32::MAX));
        let items = |are_resources: bool| {
            let is_wanted = |(item, _): &&(UsableId, u32)| {
                (fight.encounter().usables[*item].kind == Kind::Resource) == are_resources
            };
            let fact = |&(item, count): &(UsableId, u32)| Fact {
                name: self.things().usable(item),
                state: count.to_string(),
                is_available: count > 0,
            };
            fighter.items.iter().filter(is_wanted).map(fact).collect()
        };
        let stat = |(stat, value): (StatId, i32)| Fact {
            name: fight.encounter().stats[stat].clone(),
            state: value.to_string(),
            is_available: true,
        };
        ShownHero {
            name: self.name(who),
            is_helper: false,
            hp: fighter.hp,
            max_hp: fighter.max_hp,
            is_down: fighter.status == Status::Down,
            status: if fighter.stands() { String::new() } else { self.lang.status(fighter.status) },
            is_awaited: moment.awaits(who),
            cue: None,
            effects,
            resources: items(true),
            rolls: self.rolls(who),
            abilities: self
                .known_abilities(who)
                .map(|ability| self.ability(who, ability))
                .collect(),
            stats: fight.stats(who).into_iter().map(stat).collect(),
            bag: items(false),
        }
    }

    /// A trigger that comes with an effect, such as a curse's, is known only when it fires.
    fn known_abilities(self, who: FighterId) -> impl Iterator<Item = UsableId> {
        let is_known = move |ability: &UsableId| {
            let is_own = self.fight.creature(who).abilities.contains(ability);
            let is_chosen = self.fight.encounter().usables[*ability].on.is_none();
            is_chosen || (is_own && !self.is_reminder(*ability))
        };
        self.fight.abilities(who).filter(is_known)
    }

    fn rolls(self, who: FighterId) -> Vec<Fact> {
        let fight = self.fight;
        let roll = |name, modifier| Fact { name, state: self.needs(modifier), is_available: true };
        let of_bonus = |id, bonus| roll(say!(self.lang, id), fight.modifier(who, bonus));
        let weapons = fight.weapons(who).map(|weapon| {
            roll(self.things().weapon(who, weapon), fight.attack_modifier(who, weapon))
        });
        let has_checks = self.known_abilities(who).any(|id| fight.encounter().usables[id].check);
        let checks = has_checks.then(|| of_bonus("players-abilities", Bonus::Ability));
        let defences = [(Defence::Block, "players-block"), (Defence::Dodge, "players-dodge")];
        let defences = defences.into_iter().filter(|(defence, _)| fight.can_defend(who, *defence));
        let defences = defences.map(|(defence, id)| of_bonus(id, defence.bonus()));
        weapons.chain(checks).chain(defences).collect()
    }

    fn ability(self, who: FighterId, ability: UsableId) -> Fact {
        let fight = self.fight;
        let lang = self.lang;
        let usable = &fight.encounter().usables[ability];
        let uses = fight.uses_left(who, ability);
        let cooldown = fight.fighter(who).cooldown(ability);
        let is_available = match usable.on {
            Some(_) => uses != Some(0) && cooldown.is_none(),
            None => fight.check_ready(who, UsableRef::Known(ability)).is_ok(),
        };
        let readiness = match (uses, cooldown) {
            (Some(0), _) => say!(lang, "players-used-up"),
            (_, Some(turns)) => lang.ready_in(turns),
            _ if !is_available => say!(lang, "players-not-now"),
            (Some(count), None) => say!(lang, "players-uses", count = count),
            (None, None) if usable.on.is_some() => say!(lang, "players-by-itself"),
            (None, None) => say!(lang, "players-ready"),
        };
        let costs = usable.costs.iter();
        let costs = costs.map(|&(item, count)| format!("{} ×{count}", self.things().usable(item)));
        let blood =
            (usable.hp_cost > 0).then(|| say!(lang, "players-hp-cost", count = usable.hp_cost));
        let state = costs.chain(blood).chain([readiness]).collect::<Vec<_>>().join(" · ");
        Fact { name: self.things().usable(ability), state, is_available }
    }
}
