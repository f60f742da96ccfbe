//! What each change to a fighter is worth at this moment, in hit points.

use super::effects::Stint;
use super::foresight::Foreseen;
use super::goals::Regard;
use super::impact::{Change, Fate};
use super::odds::{ByCourse, Prospect};
use super::sparring::{bare_build, borne};
use super::trial::Attempt;
use super::{HEALING, HORIZON, LATER, THRIFT, Tactician, discounted, is_badly_hurt, turns};
use crate::engine::FighterId;
use crate::model::{CreatureId, Kind, UsableId};

/// The most summons that one fighter keeps, its summons' own included.
const RETINUE: usize = 4;
/// The least that being able to use an item, or to pay for an ability, is worth, in turns.
const ANY_USE: f32 = 0.6;

impl Tactician<'_> {
    pub(super) fn prospect(&self, attempt: Attempt<'_>) -> Prospect {
        self.foresight.expect(&attempt, |seen, who, fate, power| self.worth(seen, who, fate, power))
    }

    /// To me. Wounds and healing are multiplied by `power`.
    #[inline]
    pub(super) fn worth(
        &self,
        seen: &Foreseen,
        who: FighterId,
        fate: &Fate,
        power: f32,
    ) -> ByCourse {
        let regard = self.regard(who);
        let hp = regard.fighter.hp as f32;
        let mut worth = ByCourse::default();
        let mut hp_left = hp;
        for possible in &fate.changes {
            let gain = match possible.change {
                Change::Wounded(points) => {
                    hp_left = hp - points as f32;
                    -self.loss(&regard, points as f32 * power)
                }
                Change::Felled => -self.loss(&regard, hp),
                // What comes all at once is kept for the badly hurt.
                Change::Healed(_) if !is_badly_hurt(regard.fighter) => 0.0,
                Change::Healed(points) => self.healing(&regard, points as f32 * power),
                Change::Placed { effect, stacks, actions, value, by } => {
                    let placer = by.map(|placer| seen.fighter(placer));
                    self.placing(
                        &regard,
                        Stint { effect, placer, stacks, value, actions, hp: hp_left },
                    )
                }
                change => self.other_gain(&regard, change),
            };
            worth[possible.course] += possible.chance * gain * regard.sign;
        }
        worth
    }

    /// What one of the rarer changes gives the fighter.
    #[inline(never)]
    fn other_gain(&self, regard: &Regard<'_>, change: Change) -> f32 {
        let Regard { who, fighter, importance, caution, .. } = *regard;
        match change {
            Change::Barrier(points @ ..0) => points as f32 * importance,
            // Healing in advance, of less use to someone who is not under attack.
            Change::Barrier(points) | Change::MaxHp(points) => {
                points as f32 * HEALING * caution * if is_badly_hurt(fighter) { 1.0 } else { 0.5 }
            }
            Change::Lessened { effect, stacks, actions } => {
                self.lessening(regard, effect, stacks, actions)
            }
            // Or an action that gives actions would be taken for ever.
            Change::Actions(1..) if fighter.more_actions > 0 => 0.0,
            Change::Actions(more) => {
                self.strength(who).offence * more.min(HORIZON as i32) as f32 * LATER * self.patience
            }
            Change::Items(item, more) => self.stocking(who, item, more as f32),
            Change::Stat(stat, more) => {
                let gain = self.profile_of(who).raising(self.fight, self.memory, stat, more);
                (gain.offence * self.patience + gain.defence * caution) * discounted(turns(None))
            }
            Change::Uses(ability, more) => {
                let left = self.fight.uses_left(who, ability).unwrap_or(0).max(1);
                self.readiness(who, ability) * more as f32 / left as f32
            }
            Change::Cooldown(ability, more) => {
                -self.readiness(who, ability) * (more as f32 / HORIZON as f32).clamp(-1.0, 1.0)
            }
            Change::Summons(creature, actions) => self.summoning(who, creature, actions),
            Change::Wounded(_) | Change::Felled | Change::Healed(_) | Change::Placed { .. } => 0.0,
        }
    }

    /// Damage past the last hit point is wasted, but whoever falls also loses a turn.
    #[inline]
    fn loss(&self, regard: &Regard<'_>, wound: f32) -> f32 {
        let hp = regard.fighter.hp as f32;
        regard.importance * if wound < hp { wound } else { hp + self.threat(regard.who) }
    }

    /// What healing gives this fighter.
    pub(super) fn healing(&self, regard: &Regard<'_>, amount: f32) -> f32 {
        let Regard { who, fighter, importance, caution, .. } = *regard;
        let healed = amount.min(fighter.max_hp.saturating_sub(fighter.hp) as f32);
        let turn_regained = if fighter.hp == 0 { self.threat(who) } else { 0.0 };
        // Someone frailer than I am counts for that much less, so that potions do not go on hawks.
        let stature = fighter.max_hp as f32 / self.fighter.max_hp as f32;
        (healed * HEALING + turn_regained) * (stature * importance).min(1.0) * caution
    }

    /// What a summon gives its owner.
    fn summoning(&self, owner: FighterId, creature: CreatureId, actions: Option<u32>) -> f32 {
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
        let definition = &self.fight.encounter().creatures[creature];
        let mut build = bare_build(self.fight, creature);
        build.effects.extend(definition.effects.iter().map(|starting| borne(starting.effect, 1)));
        let attacks = self.memory.strength(self.fight, &build).offence * turns(actions);
        // It also draws blows that would have fallen on someone else.
        let drawn = build.max_hp as f32 * HEALING / 2.0;
        (attacks + drawn) * self.patience
    }

    /// What having an ability or a trigger at hand gives this fighter.
    fn readiness(&self, who: FighterId, ability: UsableId) -> f32 {
        let mut surpluses = self.strength(who).surpluses.iter();
        let surplus = surpluses.find(|(id, _)| *id == ability).map_or(0.0, |(_, it)| *it);
        surplus.max(THRIFT * self.threat(who))
    }

    /// What a fighter gains or loses with items. Only as many count as it can
    /// spend within the horizon.
    fn stocking(&self, who: FighterId, item: UsableId, change: f32) -> f32 {
        let usables = &self.fight.encounter().usables;
        let held = self.fight.fighter(who).count_of(item) as f32;
        let worth = |needed: u32, gain: f32| {
            let uses = |count: f32| (count / needed.max(1) as f32).min(HORIZON as f32);
            (uses(held + change) - uses(held)).abs() * gain.max(self.threat(who) * ANY_USE)
        };
        let as_price = self.strength(who).surpluses.iter().filter_map(|&(ability, surplus)| {
            let (_, needed) = usables[ability].costs.iter().find(|(cost, _)| *cost == item)?;
            Some(worth(*needed, surplus))
        });
        let as_itself = if usables[item].kind == Kind::Resource { 0.0 } else { worth(1, 0.0) };
        as_price.fold(as_itself, f32::max).copysign(change) * self.patience
    }

    /// How much has to be aimed at a fighter to bring it down.
    #[inline]
    pub(super) fn toughness(&self, who: FighterId) -> f32 {
        self.fight.fighter(who).hp as f32 / self.strength(who).exposure.max(0.01)
    }
}
