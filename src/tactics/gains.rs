//! What hit points, items and helpers are worth. But for `loss`, each worth is to me.

use super::blows::turns;
use super::{HEALING, HORIZON, Tactician};
use crate::engine::FighterId;
use crate::model::{CreatureId, Forbid, Kind, UsableId};

/// The most summons that one fighter keeps, its summons' own included.
const RETINUE: usize = 4;
/// The least that being able to use an item, or to pay for an ability, is worth, in turns.
const ANY_USE: f32 = 0.6;

impl Tactician<'_> {
    /// What a poor roll and a good one cost their victim on average. Damage past the last hit
    /// point is wasted, but whoever falls also loses a turn.
    pub(super) fn loss(&self, who: FighterId, wounds: [f32; 2]) -> f32 {
        let fighter = self.fight.fighter(who);
        let mut left = fighter.hp as f32;
        if wounds[1] >= left {
            left += fighter.effects.iter().map(|active| active.absorb as f32).sum::<f32>();
        }
        let fall = left + self.threat(who);
        let [poor, good] = wounds.map(|damage| if damage < left { damage } else { fall });
        (poor + good) / 2.0 * self.importance(who)
    }

    /// Healing that comes all at once is kept for the badly hurt.
    pub(super) fn healing(&self, who: FighterId, amount: f32, is_gradual: bool) -> f32 {
        let is_due = is_gradual || self.is_badly_hurt(who);
        if amount == 0.0 || !is_due || self.fight.is_forbidden(who, Forbid::Healing) {
            return 0.0;
        }
        let fighter = self.fight.fighter(who);
        let healed = amount.min(fighter.max_hp.saturating_sub(fighter.hp) as f32);
        let turn_regained = if fighter.hp == 0 { self.threat(who) } else { 0.0 };
        // Someone frailer than I am counts for that much less, so that potions do not go on hawks.
        let stature = (fighter.max_hp as f32 / self.fight.fighter(self.me).max_hp as f32).min(1.0);
        let care = (stature * self.importance(who)).min(1.0) * self.caution(who);
        self.to_me(who, (healed * HEALING + turn_regained) * care)
    }

    pub(super) fn draining(&self, drainer: FighterId, amount: f32) -> f32 {
        if self.fight.fighter(drainer).stands() {
            self.healing(drainer, amount, false)
        } else {
            0.0
        }
    }

    pub(super) fn summoning(
        &self,
        owner: FighterId,
        creature: CreatureId,
        actions: Option<u32>,
    ) -> f32 {
        let master = |who| {
            let summoner = |who: &FighterId| {
                let fighter = self.fight.fighter(*who);
                fighter.owner().filter(|_| fighter.is_summon())
            };
            std::iter::successors(Some(who), summoner).last()
        };
        let summons = self.fight.fighters().entries();
        let summons = summons.filter(|(_, fighter)| fighter.is_summon() && fighter.is_in_fight());
        let retinue = summons.filter(|(who, _)| master(*who) == master(owner)).count();
        if retinue >= RETINUE || actions == Some(0) {
            return 0.0;
        }
        let attacks = self.memory.threat_of(self.fight, creature) * turns(actions);
        // It also draws blows that would have fallen on someone else.
        let drawn = self.fight.encounter().creatures[creature].typical_hp() as f32 * HEALING / 2.0;
        self.to_me(owner, (attacks + drawn) * self.patience)
    }

    /// Restoring waits until at least half of the stock is gone.
    pub(super) fn restoring(&self, who: FighterId, item: UsableId, count: u32) -> f32 {
        let is_low = self.fight.room_for(who, item) >= self.fight.fighter(who).count_of(item);
        if is_low { self.stocking(who, item, count as f32) } else { 0.0 }
    }

    /// Gaining or losing items, of which only as many count as can be spent within the horizon.
    pub(super) fn stocking(&self, who: FighterId, item: UsableId, change: f32) -> f32 {
        let profile = self.memory.profile(who);
        let usables = &self.fight.encounter().usables;
        let held = self.fight.fighter(who).count_of(item) as f32;
        let worth = |needed: u32, gain: f32| {
            let uses = |count: f32| (count / needed.max(1) as f32).min(HORIZON as f32);
            (uses(held + change) - uses(held)).abs() * gain.max(profile.threat * ANY_USE)
        };
        let as_price = profile.abilities.iter().filter_map(|ability| {
            let (_, needed) = usables[ability.id].costs.iter().find(|(cost, _)| *cost == item)?;
            Some(worth(*needed, ability.surplus))
        });
        let as_itself = if usables[item].kind == Kind::Resource { 0.0 } else { worth(1, 0.0) };
        self.to_me(who, as_price.fold(as_itself, f32::max).copysign(change) * self.patience)
    }

    /// How much has to be aimed at a fighter to bring it down.
    pub(super) fn toughness(&self, who: FighterId) -> f32 {
        self.fight.fighter(who).hp as f32 / self.memory.profile(who).exposure.max(0.01)
    }
}
