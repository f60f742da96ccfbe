//! What a fighter is at this moment: its creature's traits with those of every effect it bears.

use super::{Fight, FighterId, Refusal};
use crate::model::{Bonus, DamageKindId, EffectId, Forbid, Traits};

impl Fight {
    /// Each with the effect that it comes from; the creature's own come first, with none.
    #[inline]
    pub fn traits(&self, who: FighterId) -> impl Iterator<Item = (Option<EffectId>, &Traits)> {
        let borne = self.fighter(who).effects.iter();
        std::iter::once((None, &self.creature(who).traits)).chain(
            borne.map(|borne| (Some(borne.effect), &self.encounter.effects[borne.effect].traits)),
        )
    }

    #[inline]
    pub fn bonus(&self, who: FighterId, bonus: Bonus) -> i32 {
        self.traits(who).fold(0, |sum, (_, traits)| sum.saturating_add(traits.bonus(bonus)))
    }

    /// The percent of this kind of damage that is taken off; below 0 it is a weakness.
    pub fn resists(&self, who: FighterId, kind: DamageKindId) -> i32 {
        self.traits(who)
            .map(|(_, traits)| traits.resists(kind))
            .fold(0, i32::saturating_add)
            .min(100)
    }

    pub fn is_immune(&self, who: FighterId, effect: EffectId) -> bool {
        self.traits(who).any(|(_, traits)| traits.immune.contains(&effect))
    }

    #[inline]
    pub fn is_forbidden(&self, who: FighterId, what: Forbid) -> bool {
        self.check_permitted(who, what).is_err()
    }

    #[inline]
    pub(super) fn check_permitted(&self, who: FighterId, what: Forbid) -> Result<(), Refusal> {
        match self.traits(who).find(|(_, traits)| traits.forbids.iter().any(|f| *f == what)) {
            Some((by, _)) => Err(Refusal::Forbidden { what, by }),
            None => Ok(()),
        }
    }
}
