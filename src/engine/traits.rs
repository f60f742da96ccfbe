//! What a fighter is at this moment: its creature's traits with those of every effect it bears.

use super::memo::Memo;
use super::{Fight, FighterId, Refusal};
use crate::model::{Bonus, DamageKindId, EffectId, Forbid, Traits};

/// What every turn asks about a fighter, summed up anew whenever its effects change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sheet {
    bonuses: [i32; 7],
    /// One bit for each [`Forbid`].
    forbids: u16,
    pub has_resists: bool,
    pub has_abilities: bool,
    pub has_second_weapon: bool,
    pub has_shield: bool,
}

impl Fight {
    /// Each with the effect that it comes from; the creature's own come first, with none.
    #[inline]
    pub fn traits(&self, who: FighterId) -> impl Iterator<Item = (Option<EffectId>, &Traits)> {
        let active = self.fighter(who).effects.iter();
        std::iter::once((None, &self.creature(who).traits)).chain(
            active
                .map(|active| (Some(active.effect), &self.encounter.effects[active.effect].traits)),
        )
    }

    #[inline(always)]
    pub fn sheet(&self, who: FighterId) -> &Sheet {
        &self.fighter(who).sheet
    }

    /// To be called whenever the effects that a fighter bears have changed.
    pub(super) fn update_sheet(&mut self, who: FighterId) {
        let creature = self.creature(who);
        let mut sheet = Sheet {
            has_abilities: !creature.abilities.is_empty(),
            has_second_weapon: creature.weapons.len() > 1,
            has_shield: creature.shield,
            ..Sheet::default()
        };
        self.traits(who).for_each(|(_, traits)| sheet.add(traits));
        self.state.fighters[who].sheet = Memo(sheet);
    }

    #[inline(always)]
    pub fn bonus(&self, who: FighterId, bonus: Bonus) -> i32 {
        self.sheet(who).bonuses[bonus as usize]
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

    #[inline(always)]
    pub fn is_forbidden(&self, who: FighterId, what: Forbid) -> bool {
        self.sheet(who).forbids & bit(what) != 0
    }

    #[inline(always)]
    pub(super) fn check_permitted(&self, who: FighterId, what: Forbid) -> Result<(), Refusal> {
        match self.is_forbidden(who, what) {
            true => Err(Refusal::Forbidden { what, by: self.forbidder(who, what) }),
            false => Ok(()),
        }
    }

    /// The effect that forbids it, unless the creature itself does.
    fn forbidder(&self, who: FighterId, what: Forbid) -> Option<EffectId> {
        self.traits(who).find(|(_, traits)| traits.forbids.contains(&what))?.0
    }
}

impl Sheet {
    fn add(&mut self, traits: &Traits) {
        for (sum, bonus) in self.bonuses.iter_mut().zip(traits.bonuses.into_values()) {
            *sum = sum.saturating_add(bonus);
        }
        self.forbids = traits.forbids.iter().fold(self.forbids, |bits, what| bits | bit(*what));
        self.has_resists |= !traits.resists.is_empty();
    }
}

#[inline(always)]
fn bit(what: Forbid) -> u16 {
    1 << what as u8
}
