//! How likely each course of a blow is, and so what the blow comes to.

use std::cell::OnceCell;

use enum_map::{EnumMap, enum_map};

use super::foresight::{Foreseen, Foresight};
use super::impact::{Course, Fate};
use super::targets::MOST_WEIGHED;
use super::trial::Attempt;
use crate::engine::{Deed, Defence, FighterId, Odds};

/// A chance or a worth for each course of a blow.
pub(super) type ByCourse = EnumMap<Course, f32>;

/// What a blow comes to, all its courses together.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub worth: f32,
    /// Whether what it does to someone is for the worse, as with thorns.
    pub backfires: bool,
}

impl Foresight<'_> {
    /// Weighs each course of a blow by its odds, with its best option if it gives a choice. `worth`
    /// is given each fighter's fate, and the mean power of a success as a share.
    #[inline]
    pub fn expect(
        &self,
        attempt: &Attempt<'_>,
        worth: impl Fn(&Foreseen, FighterId, &Fate, f32) -> ByCourse,
    ) -> Prospect {
        let (mut best, options) = self.expect_of_option(attempt, &worth);
        for option in 1..options.min(MOST_WEIGHED as u32) {
            let (other, _) = self.expect_of_option(&Attempt { option, ..*attempt }, &worth);
            if other.worth > best.worth {
                best = other;
            }
        }
        best
    }

    /// Also tells how many options there are.
    fn expect_of_option(
        &self,
        attempt: &Attempt<'_>,
        worth: &impl Fn(&Foreseen, FighterId, &Fate, f32) -> ByCourse,
    ) -> (Prospect, u32) {
        let (seen, check) = (self.foresee(attempt), self.odds(attempt));
        let mut prospect = Prospect { worth: 0.0, backfires: false };
        let mut chances = chances(check, 0.0, 0.0);
        for (who, fate) in seen.fates() {
            // What befalls anyone else goes with what befalls the last who could defend.
            if fate.may_defend() {
                chances = self.chances(attempt, check, who, fate);
            }
            let worth = worth(&seen, who, fate, check.power as f32 / 100.0);
            let expected = worth.values().zip(chances.values()).map(|(a, b)| a * b).sum::<f32>();
            prospect.worth += expected;
            prospect.backfires |= expected < 0.0;
        }
        (prospect, seen.impact.options)
    }

    /// Of the blow's own check.
    #[inline(always)]
    pub fn odds(&self, attempt: &Attempt<'_>) -> Odds {
        let (fight, Attempt { user, deed, targets, .. }) = (self.fight, *attempt);
        let target = || if let [target] = *targets { Some(target) } else { None };
        let profile = self.profile(user);
        match deed {
            Deed::Attack(weapon) | Deed::Counter(weapon) => {
                let kept = profile.weapon(weapon).map(|weapon| &weapon.odds);
                self.kept_in(kept, || fight.odds(fight.attack_modifier(user, weapon, target())))
            }
            Deed::Use(usable, _) if fight.usable(usable).check => {
                let kept = fight.usable(usable).needs.is_none().then_some(&profile.ability_odds);
                self.kept_in(kept, || fight.odds(fight.ability_modifier(user, usable, target())))
            }
            Deed::Use(..) | Deed::Upkeep | Deed::End(_) => Odds::CERTAIN,
        }
    }

    /// The chance of each course for one of those at whom a blow is aimed.
    #[inline]
    pub fn chances(
        &self,
        attempt: &Attempt<'_>,
        check: Odds,
        who: FighterId,
        fate: &Fate,
    ) -> ByCourse {
        let [block, dodge] = self.kept_in(Some(&self.profile(who).stops), || {
            let source = attempt.deed.source();
            let blow = source.map(|source| self.fight.intended(attempt.user, who, source));
            let stops = |defence| Some(self.fight.defence_odds(defence, blow.as_ref()?)?.stops);
            [Defence::Block, Defence::Dodge].map(|defence| stops(defence).unwrap_or(0.0))
        });
        chances(check, block * f32::from(fate.may_block), dodge * f32::from(fate.may_dodge))
    }

    /// Odds go with a profile, unless the fight has traits that count only sometimes.
    #[inline(always)]
    fn kept_in<T: Copy>(&self, kept: Option<&OnceCell<T>>, work_out: impl FnOnce() -> T) -> T {
        match kept.filter(|_| !self.fight.features().situational_traits) {
            Some(kept) => *kept.get_or_init(work_out),
            None => apart(work_out),
        }
    }
}

/// Given the share of a hit that a block stops, and then a dodge.
fn chances(check: Odds, block: f32, dodge: f32) -> ByCourse {
    let blocked = check.success * block;
    let dodged = (check.success - blocked) * dodge;
    enum_map! {
        Course::Failed => 1.0 - check.success,
        Course::Blocked => blocked,
        Course::Dodged => dodged,
        Course::Landed => check.success - blocked - dodged,
    }
}

/// Keeps the engine's long way out of the code that every blow goes through.
#[inline(never)]
fn apart<T>(work_out: impl FnOnce() -> T) -> T {
    work_out()
}
