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
use super::sketch::{Entry, Sketch, mix};
use super::trial::{Attempt, Reply};
use crate::engine::{Deed, Fight, Fighter, FighterId, Input, Targets, UsableRef};

#[derive(Clone)]
pub(super) struct Foresight<'a> {
    pub fight: &'a Fight,
    pub memory: &'a Memory,
    /// The profiles of whoever is looking and of the latest other to be asked for, each with its
    /// fingerprint.
    own: (u64, &'a Profile),
    latest: Cell<(u64, &'a Profile)>,
    /// Whether anyone can take part in a blow between others: without checks, and with them.
    has_meddlers: [OnceCell<bool>; 2],
}

pub(super) struct Foreseen {
    pub impact: Rc<Impact>,
    /// Whom each stand-in stands for; `None` if the whole fight was played.
    parties: Option<[FighterId; 4]>,
}

/// The different fighters among these, in order; and the number that each of these then has.
fn distinct<const N: usize>(parties: [FighterId; N]) -> ([FighterId; 4], [u8; N]) {
    let (mut fighters, mut numbers, mut count) = ([parties[0]; 4], [0; N], 1);
    for place in 1..N {
        numbers[place] = match parties[..place].iter().position(|who| *who == parties[place]) {
            Some(earlier) => numbers[earlier],
            None => {
                fighters[usize::from(count)] = parties[place];
                count += 1;
                count - 1
            }
        };
    }
    (fighters, numbers)
}

impl Foreseen {
    fn in_full(impact: Impact) -> Self {
        Self { impact: Rc::new(impact), parties: None }
    }

    pub fn fates(&self) -> impl Iterator<Item = (FighterId, &Fate)> {
        self.impact.fates.iter().map(|fate| (self.fighter(fate.who), fate))
    }

    /// The real fighter who has this number in the impact.
    pub fn fighter(&self, who: FighterId) -> FighterId {
        self.parties.map_or(who, |parties| parties[usize::from(who)])
    }
}

impl<'a> Foresight<'a> {
    pub fn new(fight: &'a Fight, memory: &'a Memory, me: FighterId) -> Self {
        let own = (fight.fighter(me).fingerprint(), memory.profile(fight, me));
        Self { fight, memory, own, latest: Cell::new(own), has_meddlers: Default::default() }
    }

    #[inline(always)]
    pub fn profile(&self, who: FighterId) -> &'a Profile {
        match (self.fight.fighter(who).fingerprint(), self.own, self.latest.get()) {
            (wanted, (known, profile), _) | (wanted, _, (known, profile)) if wanted == known => {
                profile
            }
            (wanted, ..) => self.look_up_profile(who, wanted),
        }
    }

    #[inline(never)]
    fn look_up_profile(&self, who: FighterId, fingerprint: u64) -> &'a Profile {
        let profile = self.memory.profile(self.fight, who);
        self.latest.set((fingerprint, profile));
        profile
    }

    /// For an answer to the open question, which is an offer or a choice.
    pub fn foresee_decision(&self, answer: &Input, option: u32) -> Foreseen {
        Foreseen::in_full(self.memory.stage().try_decision(self.fight, answer, option))
    }

    #[inline]
    pub fn foresee(&self, attempt: &Attempt<'_>) -> Foreseen {
        let seen = match (attempt.targets, attempt.reply) {
            (&[target], None) => self.between(attempt, [attempt.user, target]),
            (&[target], Some(Reply { user, targets: aims @ ([] | [_]), .. })) => {
                let aim = aims.first().copied().unwrap_or(user);
                self.between(attempt, [attempt.user, target, user, aim])
            }
            _ => None,
        };
        seen.unwrap_or_else(|| self.play_in_full(attempt))
    }

    /// `parties` are the blow's user and target, and then those of any reply. `None` if more of the
    /// fight can matter than they.
    ///
    /// Hit points are left out at first. If the blow would take someone to 0 or to the maximum, it
    /// is looked up again with that fighter's own.
    fn between<const N: usize>(
        &self,
        attempt: &Attempt<'_>,
        parties: [FighterId; N],
    ) -> Option<Foreseen> {
        let footprint = &self.footprint(attempt, parties);
        if footprint.whole_fight {
            return None;
        }
        let (fighters, numbers) = distinct(parties);
        let roles = numbers.iter().fold(0, |all, it| all << 2 | u64::from(*it));
        let mut key = mix(roles, Entry::Blow, (attempt.power, attempt.option, attempt.deed));
        if let Some(Reply { usable, targets, .. }) = attempt.reply {
            key = mix(key, Entry::Reply, (usable, targets.is_empty()));
        }
        let mut has_hp = [false; 4];
        let with_hp = |key, number: usize, fighter: &Fighter, has_hp: &mut [bool; 4]| {
            has_hp[number] = true;
            mix(key, Entry::HitPoints, (fighter.hp, fighter.max_hp, number))
        };
        for (who, number) in parties.into_iter().zip(numbers) {
            let sketch = self.sketch(who, footprint);
            key = sketch.mix_into(key);
            if footprint.hit_points || sketch.fighter.hp == 0 {
                key = with_hp(key, number.into(), sketch.fighter, &mut has_hp);
            }
        }
        loop {
            let play = || self.play_between(attempt, &fighters, &numbers, footprint, has_hp);
            let (impact, tried) = (self.memory.impact(key, play), key);
            for fate in &impact.fates {
                let number = usize::from(fate.who);
                let fighter = self.fight.fighter(fighters[number]);
                let room = fighter.max_hp.saturating_sub(fighter.hp);
                if (fate.dip >= fighter.hp || fate.rise > room) && !has_hp[number] {
                    key = with_hp(key, number, fighter, &mut has_hp);
                }
            }
            if key == tried {
                return Some(Foreseen { impact, parties: Some(fighters) });
            }
        }
    }

    #[inline(always)]
    fn footprint<const N: usize>(
        &self,
        attempt: &Attempt<'_>,
        parties: [FighterId; N],
    ) -> Footprint {
        let mut footprint = self.footprint_of(attempt.user, attempt.deed);
        if let Some(reply) = attempt.reply {
            footprint.add(&self.memory.footprint_of(self.fight, reply.usable));
        }
        for checks in [false, true] {
            if checks && !footprint.checks {
                break;
            }
            for who in parties {
                if let Some(more) = self.profile(who).footprint(checks) {
                    footprint.add(more);
                }
            }
            footprint.whole_fight |= self.memory.has_meddling && self.has_meddlers(checks);
        }
        footprint
    }

    #[cold]
    fn play_in_full(&self, attempt: &Attempt<'_>) -> Foreseen {
        // Only triggers that the fight has at all can make anything of a miss or a defence.
        let own = self.footprint_of(attempt.user, attempt.deed);
        let mut moments = self.fight.features().moments.iter();
        let misses = own.misses || moments.any(|(it, heard)| *heard && Footprint::hears_misses(it));
        Foreseen::in_full(self.memory.stage().try_in_full(self.fight, *attempt, misses))
    }

    #[inline(always)]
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

    fn has_meddlers(&self, checks: bool) -> bool {
        *self.has_meddlers[usize::from(checks)].get_or_init(|| {
            let mut fighters = self.fight.fighters().entries().filter(|(_, it)| it.is_present());
            fighters.any(|(who, _)| {
                self.profile(who).footprint(checks).is_some_and(|it| it.reaches_others)
            })
        })
    }

    #[cold]
    fn play_between(
        &self,
        attempt: &Attempt<'_>,
        fighters: &[FighterId],
        numbers: &[u8],
        footprint: &Footprint,
        has_hp: [bool; 4],
    ) -> Impact {
        let count = numbers.iter().max().map_or(0, |last| usize::from(*last) + 1);
        let stand_ins: Vec<_> = (fighters[..count].iter().zip(has_hp))
            .map(|(who, has_hp)| self.sketch(*who, footprint).stand_in(has_hp))
            .collect();
        let ids: Targets = numbers.iter().map(|number| FighterId((*number).into())).collect();
        let reply = (attempt.reply).map(|it| Reply {
            user: ids[2],
            targets: &ids[3..][..it.targets.len()],
            ..it
        });
        let attempt = Attempt { user: ids[0], targets: &ids[1..2], reply, ..*attempt };
        self.memory.stage().try_between(self.fight, &stand_ins, attempt, footprint.misses)
    }

    fn sketch<'s>(&'s self, who: FighterId, footprint: &'s Footprint) -> Sketch<'s> {
        let fighter = self.fight.fighter(who);
        let side = self.fight.allegiance_of(fighter);
        Sketch { fighter, side, footprint, alters_blows: &self.memory.alters_blows }
    }
}
