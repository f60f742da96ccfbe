//! What hit points, items and helpers are worth.

use super::blows::turns;
use super::{HEALING, HORIZON, Tactician};
use crate::engine::FighterId;
use crate::model::{CreatureId, Forbid, Kind, UsableId};

/// The most summons that one fighter keeps, its summons' own included.
const RETINUE: usize = 4;
/// The least that being able to use an item, or to pay for an ability, is worth, in turns.
const ANY_USE: f32 = 0.6;

impl Tactician<'_> {
    /// What a poor roll and a good one cost their victim on average, with more damage to come.
    /// Damage past the last hit point is wasted, but whoever falls at once also loses a turn.
    pub(super) fn loss(&self, who: FighterId, wounds: [f32; 2], lingering: f32) -> f32 {
        let fighter = self.fight.fighter(who);
        let mut left = fighter.hp as f32;
        if wounds[1] + lingering >= left {
            left += fighter.effects.iter().map(|active| active.absorb as f32).sum::<f32>();
        }
        let fall = if wounds[0].max(wounds[1]) < left { left } else { left + self.threat(who) };
        let loss = |damage: f32| if damage < left { left.min(damage + lingering) } else { fall };
        (loss(wounds[0]) + loss(wounds[1])) / 2.0 * self.importance(who)
    }

    /// What healing gives this fighter. What comes all at once is kept for the badly hurt.
    pub(super) fn healing(&self, who: FighterId, at_once: f32, gradual: f32) -> f32 {
        let amount = gradual + if self.is_badly_hurt(who) { at_once } else { 0.0 };
        if amount == 0.0 || self.fight.is_forbidden(who, Forbid::Healing) {
            return 0.0;
        }
        let fighter = self.fight.fighter(who);
        let healed = amount.min(fighter.max_hp.saturating_sub(fighter.hp) as f32);
        let turn_regained = if fighter.hp == 0 { self.threat(who) } else { 0.0 };
        // Someone frailer than I am counts for that much less, so that potions do not go on hawks.
        let stature = fighter.max_hp as f32 / self.fighter.max_hp as f32;
        let care = (stature * self.importance(who)).min(1.0) * self.caution(who);
        (healed * HEALING + turn_regained) * care
    }

    /// A barrier is healing in advance, of less use to someone who is not under attack.
    pub(super) fn shelter(&self, who: FighterId, points: f32) -> f32 {
        points * HEALING * if self.is_badly_hurt(who) { 1.0 } else { 0.5 }
    }

    /// What a summon is worth to me.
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
        self.worth_to_me(owner, (attacks + drawn) * self.patience)
    }

    /// Restoring waits until at least half of the stock is gone.
    pub(super) fn restoring(&self, who: FighterId, item: UsableId, count: u32) -> f32 {
        let is_low = self.fight.room_for(who, item) >= self.fight.fighter(who).count_of(item);
        if is_low { self.stocking(who, item, count as f32) } else { 0.0 }
    }

    /// What it is worth to me that a fighter gains or loses items. Only as many count as it can
    /// spend within the horizon.
    pub(super) fn stocking(&self, who: FighterId, item: UsableId, change: f32) -> f32 {
        let profile = self.profile_of(who);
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
        self.worth_to_me(who, as_price.fold(as_itself, f32::max).copysign(change) * self.patience)
    }

    /// How much has to be aimed at a fighter to bring it down.
    pub(super) fn toughness(&self, who: FighterId) -> f32 {
        self.fight.fighter(who).hp as f32 / self.profile_of(who).exposure.max(0.01)
    }
}
