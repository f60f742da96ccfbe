//! Blows that have no target yet, and what one comes to on a given target.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::Tactician;
use super::impact::Impact;
use crate::engine::{Blow, Fight, Fighter, FighterId, Odds, Source, Status};
use crate::model::Bonus;

/// A weapon's blow, or an ability's or item's, as far as it is known before it is aimed.
#[derive(Clone, Copy)]
pub(super) struct Move {
    source: Source,
    power: u32,
    /// The chance of passing its check.
    success: f32,
    pub can_be_answered: bool,
    /// A hash of its source, and for a weapon also of what its wielder adds.
    fingerprint: u64,
}

/// What is remembered of one move on one profile.
#[derive(Clone, Copy)]
pub(super) struct KnownImpact {
    pub impact: Impact,
    /// The profile's, kept here to spare looking it up.
    exposure: f32,
}

/// What a move on one target comes to at this moment.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// The chance that it gets past its check and the target's defence.
    pub lands: f32,
    /// What it is worth to me if it does.
    pub worth: f32,
}

impl Move {
    /// As it is whoever makes it, before any check. That is all there is to an ability or item.
    pub fn new(source: Source, can_be_answered: bool) -> Self {
        let fingerprint = FixedState::default().hash_one(source);
        Self { source, power: 100, success: 1.0, can_be_answered, fingerprint }
    }

    /// With what this user adds to a weapon.
    pub fn of(fight: &Fight, user: FighterId, source: Source) -> Self {
        let bare = Self::new(source, fight.can_be_answered(source));
        let Some(weapon) = source.weapon() else { return bare };
        // A counterattack does what an attack does, so the two are remembered as one.
        let wielder = (fight.fighter(user).creature, fight.bonus(user, Bonus::Damage));
        Self {
            fingerprint: FixedState::default().hash_one((Source::Weapon(weapon), wielder)),
            ..bare
        }
    }

    pub fn with_check(self, odds: Odds) -> Self {
        Self { power: odds.power, success: odds.success, ..self }
    }

    /// A hash of all that decides an impact which is not fleeting.
    fn key_on(&self, target: &Fighter) -> u64 {
        let is_down = u64::from(target.status == Status::Down);
        self.fingerprint ^ target.fingerprint() ^ (u64::from(self.power) << 1 | is_down)
    }
}

impl Prospect {
    pub fn expected(self) -> f32 {
        self.lands * self.worth
    }
}

impl Tactician<'_> {
    /// What it is worth to me that this blow lands, with nothing stopped.
    pub(super) fn blow_worth(&self, blow: Blow) -> f32 {
        let attempt = Move { power: blow.power, ..Move::of(self.fight, blow.from, blow.source) };
        let known = self.known_impact(blow.from, &attempt, blow.target);
        self.total(&known.impact, blow.target, Some(blow.from))
    }

    /// Of a move of mine.
    pub(super) fn prospect(&self, attempt: &Move, target: FighterId) -> Prospect {
        let KnownImpact { impact, exposure } = self.known_impact(self.me, attempt, target);
        Prospect {
            lands: attempt.success * if attempt.can_be_answered { exposure } else { 1.0 },
            worth: self.total(&impact, target, Some(self.me)),
        }
    }

    pub(super) fn known_impact(
        &self,
        from: FighterId,
        attempt: &Move,
        target: FighterId,
    ) -> KnownImpact {
        let Move { source, power, .. } = *attempt;
        self.memory.known_impact(attempt.key_on(self.fight.fighter(target)), || KnownImpact {
            impact: self.impact(Blow { power, ..Blow::new(from, target, source) }),
            exposure: self.profile_of(target).exposure,
        })
    }
}
