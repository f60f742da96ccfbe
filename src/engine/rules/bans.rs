//! What `forbids` takes away. A ban under `while` may hold for some weapons or abilities only, or
//! against some targets.

use super::traits::During;
use crate::engine::{Fight, FighterId, Giver, Refusal, Source};
use crate::model::{Aim, Forbid};

impl Fight {
    #[inline]
    pub fn is_forbidden(&self, who: FighterId, what: Forbid) -> bool {
        self.total(who, During::Now, |totals| totals.forbids[what])
    }

    pub fn check_permitted(&self, who: FighterId, what: Forbid) -> Result<(), Refusal> {
        self.check_permitted_in(who, what, During::Now)
    }

    /// For this very weapon, ability or item, and this very target.
    #[inline]
    pub fn check_not_banned(
        &self,
        who: FighterId,
        target: FighterId,
        with: Source,
    ) -> Result<(), Refusal> {
        let blow = self.features.situational_traits.then(|| self.intended(who, target, with));
        self.check_bans(who, with, blow.as_ref().map_or(During::Constants, During::Blow))
    }

    /// For before a target is chosen: it is refused only if it is banned against everyone.
    #[inline]
    pub fn check_not_banned_outright(&self, who: FighterId, with: Source) -> Result<(), Refusal> {
        self.check_bans(who, with, During::Constants)?;
        if !self.features.situational_traits {
            return Ok(());
        }
        let may_be_named = |target: &FighterId| match with {
            Source::Cast(usable_ref) => match self.usable(usable_ref).aim {
                Some(Aim::Enemy) => *target != who,
                Some(Aim::Ally) => true,
                _ => *target == who,
            },
            _ => *target != who,
        };
        let targets = self.fighters().ids().filter(may_be_named);
        let mut verdicts = targets.map(|target| self.check_not_banned(who, target, with));
        let first = verdicts.next().unwrap_or(Ok(()));
        first.or_else(|_| verdicts.find(Result::is_ok).unwrap_or(first))
    }

    /// For judging a target: an outright ban is held against the use, and not against the target.
    pub(super) fn check_target_not_banned(
        &self,
        who: FighterId,
        target: FighterId,
        with: Source,
    ) -> Result<(), Refusal> {
        match self.check_not_banned(who, target, with) {
            Err(_) if self.check_not_banned_outright(who, with).is_err() => Ok(()),
            verdict => verdict,
        }
    }

    /// Nothing forbids a trigger, unless that stands in for a defence.
    #[inline]
    fn check_bans(&self, who: FighterId, with: Source, during: During<'_>) -> Result<(), Refusal> {
        let bans = match with {
            Source::Weapon(_) | Source::Counter(_) => &[Forbid::Attack],
            Source::Cast(usable_ref) => match self.usable(usable_ref) {
                usable if usable.is_trigger() && !usable.answers => &[],
                usable => usable.kind.forbidden_as(),
            },
            Source::Effect(_) | Source::EffectEnd(_) | Source::EffectBreak(_) => &[],
        };
        bans.iter().try_for_each(|what| self.check_permitted_in(who, *what, during))
    }

    #[inline]
    fn check_permitted_in(
        &self,
        who: FighterId,
        what: Forbid,
        during: During<'_>,
    ) -> Result<(), Refusal> {
        let is_forbidden = self.total(who, during, |totals| totals.forbids[what]);
        if is_forbidden { Err(self.prohibition(who, what, during)) } else { Ok(()) }
    }

    #[cold]
    fn prohibition(&self, who: FighterId, what: Forbid, during: During<'_>) -> Refusal {
        let all = self.traits_during(who, during);
        let forbidder = all.iter().find(|given| given.traits.forbids.contains(&what));
        let by = forbidder.map_or((who, Giver::Creature), |given| (given.owner, given.giver));
        let is_conditional = matches!(during, During::Blow(_))
            && !self.total(who, During::Constants, |totals| totals.forbids[what]);
        Refusal::Forbidden { what, by, is_conditional }
    }
}
