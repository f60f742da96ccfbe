//! Finding what a blow does without playing it anew each time.
//!
//! A blow is played between *stand-ins*, who have only what its [footprint](super::footprint) says
//! can matter, and is remembered under a hash of just that. Nothing else is there to be read, so
//! what is remembered is the same whichever fight first asked for it.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::footprint::Footprint;
use super::impact::{Fate, Impact};
use super::memory::Memory;
use super::profile::Profile;
use super::sketch::{Sketch, mix};
use super::trial::{Attempt, Reply};
use crate::engine::{Deed, Fight, FighterId, Targets, UsableRef};

/// A blow's user and its target, and those of an answer to it.
const MOST_PARTIES: usize = 4;

#[derive(Clone)]
pub(super) struct Foresight<'a> {
    pub fight: &'a Fight,
    pub memory: &'a Memory,
    /// The profiles of whoever is looking, and of the latest other to be asked for.
    own: (FighterId, &'a Profile),
    latest: Cell<(FighterId, &'a Profile)>,
    /// Whether anyone can take part in a blow between others: without checks, and with them.
    has_meddlers: [OnceCell<bool>; 2],
}

pub(super) struct Foreseen {
    pub impact: Rc<Impact>,
    /// Whom each stand-in stands for. Empty if the whole fight was played.
    parties: Parties,
}

#[derive(Clone, Copy)]
struct Parties {
    fighters: [FighterId; MOST_PARTIES],
    count: u8,
}

impl Parties {
    const NONE: Self = Self { fighters: [FighterId(0); MOST_PARTIES], count: 0 };

    fn of(user: FighterId, target: FighterId) -> Self {
        Self { fighters: [user, target, user, user], count: 1 + u8::from(user != target) }
    }

    fn all(&self) -> &[FighterId] {
        &self.fighters[..self.count.into()]
    }

    /// The number of this fighter's stand-in. It gets one if it has none.
    fn number(&mut self, who: FighterId) -> FighterId {
        let place = self.all().iter().position(|party| *party == who);
        FighterId::from(place.unwrap_or_else(|| {
            self.fighters[usize::from(self.count)] = who;
            self.count += 1;
            usize::from(self.count) - 1
        }))
    }
}

impl Foreseen {
    fn in_full(impact: Impact) -> Self {
        Self { impact: Rc::new(impact), parties: Parties::NONE }
    }

    pub fn fates(&self) -> impl Iterator<Item = (FighterId, &Fate)> {
        self.impact.fates.iter().map(|fate| (self.fighter(fate.who), fate))
    }

    /// The real fighter who has this number in the impact.
    pub fn fighter(&self, who: FighterId) -> FighterId {
        self.parties.all().get(usize::from(who)).copied().unwrap_or(who)
    }
}

impl<'a> Foresight<'a> {
    pub fn new(fight: &'a Fight, memory: &'a Memory, me: FighterId) -> Self {
        let own = (me, memory.profile(fight, me));
        Self { fight, memory, own, latest: Cell::new(own), has_meddlers: Default::default() }
    }

    #[inline]
    pub fn profile(&self, who: FighterId) -> &'a Profile {
        if who == self.own.0 {
            return self.own.1;
        }
        if who != self.latest.get().0 {
            self.latest.set((who, self.memory.profile(self.fight, who)));
        }
        self.latest.get().1
    }

    /// For the open question of a trigger that `may` fire.
    pub fn foresee_decision(&self, yes: bool) -> Foreseen {
        Foreseen::in_full(self.memory.stage().try_decision(self.fight, yes))
    }

    pub fn foresee(&self, attempt: &Attempt<'_>) -> Foreseen {
        let mut own = self.footprint_of(attempt.user, attempt.deed);
        let &[target] = attempt.targets else { return self.play_in_full(attempt) };
        let mut parties = Parties::of(attempt.user, target);
        let mut key = mix(mix(parties.count.into(), attempt.deed), attempt.power);
        match attempt.reply {
            None => {}
            Some(Reply { targets: [_, _, ..], .. }) => return self.play_in_full(attempt),
            Some(Reply { user, usable, targets }) => {
                own = own.and(self.memory.footprint_of(self.fight, usable));
                key = mix(key, (usable, parties.number(user)));
                key = mix(key, targets.first().map(|aim| parties.number(*aim)));
            }
        }
        let mut footprint = self.with_fighters(own, &parties, false);
        if footprint.checks {
            footprint = self.with_fighters(own, &parties, true);
        }
        if footprint.whole_fight {
            return self.play_in_full(attempt);
        }
        Foreseen { impact: self.between_stand_ins(attempt, key, &parties, &footprint), parties }
    }

    #[cold]
    fn play_in_full(&self, attempt: &Attempt<'_>) -> Foreseen {
        // Only triggers that the fight has at all can make anything of a miss or a defence.
        let own = self.footprint_of(attempt.user, attempt.deed);
        let mut moments = self.fight.features().moments.iter();
        let misses = own.misses || moments.any(|(it, heard)| *heard && Footprint::hears_misses(it));
        Foreseen::in_full(self.memory.stage().try_in_full(self.fight, *attempt, misses))
    }

    #[inline]
    fn footprint_of(&self, user: FighterId, deed: Deed) -> Footprint {
        match deed {
            Deed::Attack(weapon) => self.profile(user).footprint_of(weapon),
            // Even one that misses may exhaust.
            Deed::Counter(weapon) => {
                Footprint { misses: true, ..self.profile(user).footprint_of(weapon) }
            }
            Deed::Use(UsableRef::Known(usable), _) => self.memory.footprint_of(self.fight, usable),
            Deed::Use(UsableRef::Improvised(..), _) | Deed::Upkeep | Deed::End(_) => {
                Footprint::whole()
            }
        }
    }

    #[inline]
    fn with_fighters(
        &self,
        mut footprint: Footprint,
        parties: &Parties,
        checks: bool,
    ) -> Footprint {
        for &who in parties.all() {
            footprint = footprint.and(self.profile(who).footprint(checks));
        }
        footprint.whole_fight |= self.memory.has_meddling && self.has_meddlers(checks);
        footprint
    }

    fn has_meddlers(&self, checks: bool) -> bool {
        *self.has_meddlers[usize::from(checks)].get_or_init(|| {
            let mut fighters = self.fight.fighters().entries().filter(|(_, it)| it.is_in_fight());
            fighters.any(|(who, _)| self.profile(who).footprint(checks).reaches_others)
        })
    }

    /// Hit points are left out at first. If the blow would take someone to 0 or to the maximum, it
    /// is looked up again with that fighter's own.
    #[inline]
    fn between_stand_ins(
        &self,
        attempt: &Attempt<'_>,
        mut key: u64,
        parties: &Parties,
        footprint: &Footprint,
    ) -> Rc<Impact> {
        let mut has_hp = [false; MOST_PARTIES];
        let with_hp = |key, place: usize, has_hp: &mut [bool; MOST_PARTIES]| {
            let fighter = self.fight.fighter(parties.fighters[place]);
            has_hp[place] = true;
            mix(mix(key, place), (fighter.hp, fighter.max_hp))
        };
        for (place, &who) in parties.all().iter().enumerate() {
            let sketch = self.sketch(who, footprint);
            key = sketch.mix_into(key);
            if footprint.hit_points || sketch.fighter.hp == 0 {
                key = with_hp(key, place, &mut has_hp);
            }
        }
        loop {
            let play = || self.play_between(attempt, *parties, footprint, has_hp);
            let (impact, tried) = (self.memory.impact(key, play), key);
            for fate in &impact.fates {
                let place = usize::from(fate.who);
                let fighter = self.fight.fighter(parties.fighters[place]);
                let room = fighter.max_hp.saturating_sub(fighter.hp);
                if (fate.dip >= fighter.hp || fate.rise > room) && !has_hp[place] {
                    key = with_hp(key, place, &mut has_hp);
                }
            }
            if key == tried {
                return impact;
            }
        }
    }

    #[cold]
    fn play_between(
        &self,
        attempt: &Attempt<'_>,
        mut parties: Parties,
        footprint: &Footprint,
        has_hp: [bool; MOST_PARTIES],
    ) -> Impact {
        let stand_in =
            |(who, has_hp): (&FighterId, bool)| self.sketch(*who, footprint).stand_in(has_hp);
        let stand_ins: Vec<_> = parties.all().iter().zip(has_hp).map(stand_in).collect();
        let mut numbers =
            |all: &[FighterId]| -> Targets { all.iter().map(|who| parties.number(*who)).collect() };
        let (user, targets) = (numbers(&[attempt.user])[0], &numbers(attempt.targets));
        let aims = numbers(attempt.reply.map_or(&[], |reply| reply.targets));
        let reply = (attempt.reply).map(|reply| Reply {
            user: numbers(&[reply.user])[0],
            targets: &aims,
            ..reply
        });
        let attempt = Attempt { user, targets, reply, ..*attempt };
        self.memory.stage().try_between(self.fight, &stand_ins, attempt, footprint.misses)
    }

    fn sketch<'s>(&'s self, who: FighterId, footprint: &'s Footprint) -> Sketch<'s> {
        let fighter = self.fight.fighter(who);
        let side = self.fight.allegiance_of(fighter);
        Sketch { fighter, side, footprint, alters_blows: &self.memory.alters_blows }
    }
}
