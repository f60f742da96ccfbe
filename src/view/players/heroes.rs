//! The heroes, and how soon each of their players is wanted.

use std::collections::HashMap;

use super::call::Call;
use super::present::{Present, Scene};
use super::{Fact, Section, ShownEffect, Witness, is_hero};
use crate::engine::{ActiveEffect, FighterId, Status};
use crate::text::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownHero {
    pub name: String,
    /// The first name that the players knew it by in this fight, which no renaming changes.
    pub first_name: String,
    /// A pet, mercenary or summon of the nearest hero above it who is not one.
    pub is_helper: bool,
    pub hp: u32,
    pub max_hp: u32,
    /// What its barriers have left.
    pub barrier: u32,
    pub is_down: bool,
    /// Such as "down" or "gone". It is empty for one who stands.
    pub status: String,
    pub is_awaited: bool,
    /// What to tell its player. A helper has none, since its owner's covers it.
    pub cue: Option<Cue>,
    /// What ends soonest is first.
    pub effects: Vec<ShownEffect>,
    pub resources: Vec<Fact>,
    pub sheet: Vec<Section>,
}

/// How soon a player is wanted. Nothing else on the page speaks to a player as "you".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    pub urgency: Urgency,
    pub text: String,
    /// What to do, if the player is wanted now.
    pub request: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Now,
    Next,
    Later,
}

impl<'a> Witness<'a> {
    /// `others` are called on along with the hero whom `call` names, each with its own request.
    pub(super) fn heroes(
        self,
        present: &Present,
        call: &Call,
        others: &[(FighterId, String)],
    ) -> Vec<ShownHero> {
        let places: HashMap<_, _> = present.queue.iter().copied().zip(0..).collect();
        // A sheet must not count the hidden, nor what the blow under way has lent its hero.
        let in_sight = self.fight.at_rest_without_hidden();
        let mut heroes = Vec::new();
        for party in self.parties() {
            let turns_before = party.iter().filter_map(|who| places.get(who)).min().copied();
            let awaited = party.iter().find(|who| present.awaits(**who));
            let mut cue = match (awaited, others.iter().find(|(who, _)| party.contains(who))) {
                (Some(&who), _) => Some(self.summons(who, present, call)),
                (None, Some((_, request))) => Some(self.urgent("players-cue-now", request.clone())),
                (None, None) => turns_before.map(|count| self.warning(count)),
            };
            for (place, who) in party.into_iter().enumerate() {
                heroes.push(ShownHero {
                    is_helper: place > 0,
                    cue: cue.take(),
                    is_awaited: present.awaits(who) || others.iter().any(|(own, _)| *own == who),
                    ..Witness { fight: &in_sight, ..self }.hero(who)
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
            // At camp, those who have left are the dead and the retired.
            let has_vanished = fighter.status == Status::Left
                && (fighter.bond.is_some() || self.fight.is_in_camp());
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

    fn summons(self, who: FighterId, present: &Present, call: &Call) -> Cue {
        let (id, request) = match present.scene {
            Scene::Initiative { is_tie, .. } => {
                ("players-cue-now", self.initiative_roll(who, is_tie))
            }
            _ if present.actor() == Some(who) => ("players-cue-turn", call.request.clone()),
            _ => ("players-cue-now", call.request.clone()),
        };
        self.urgent(id, request)
    }

    fn urgent(self, id: &str, request: String) -> Cue {
        Cue { urgency: Urgency::Now, text: say!(self.lang, id), request }
    }

    fn warning(self, turns_before: u32) -> Cue {
        let (urgency, text) = match turns_before {
            0 => (Urgency::Next, say!(self.lang, "players-cue-next")),
            count => (Urgency::Later, say!(self.lang, "players-cue-later", count = count)),
        };
        Cue { urgency, text, request: String::new() }
    }

    fn hero(self, who: FighterId) -> ShownHero {
        let fight = self.fight;
        let fighter = fight.fighter(who);
        let effects = self.effects_by_time(who).into_iter();
        ShownHero {
            name: self.name(who),
            first_name: self.names.first_name(fight, who),
            is_helper: false,
            hp: fighter.hp,
            max_hp: fighter.max_hp,
            barrier: fighter
                .effects
                .iter()
                .map(|active| active.absorb)
                .fold(0, u32::saturating_add),
            is_down: fighter.status == Status::Down,
            status: if fighter.stands() { String::new() } else { self.lang.status(fighter.status) },
            is_awaited: false,
            cue: None,
            effects: effects.map(|own| self.shown_effect(own, fight.remaining(own))).collect(),
            resources: self.resources(who),
            sheet: self.sheet(who),
        }
    }

    /// What ends soonest is first.
    pub(super) fn effects_by_time(self, who: FighterId) -> Vec<&'a ActiveEffect> {
        let mut effects = Vec::from_iter(&self.fight.fighter(who).effects);
        effects.sort_by_key(|active| self.fight.remaining(active).unwrap_or(u32::MAX));
        effects
    }
}
