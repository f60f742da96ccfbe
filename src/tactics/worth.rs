//! What a blow is worth, in hit points.

use super::Tactician;
use crate::dice::Dice;
use crate::engine::{Amount, Blow, Defence, FighterId, Harm, Odds, Source};
use crate::model::{Bonus, Creature, CreatureId, DamageKindId, Formula, Outcome, UsableId};

/// What `"?"` is taken to be.
const GUESSED_AMOUNT: i32 = 5;
/// The share of attacks that is taken to get past the defence of an enemy not yet chosen.
const USUALLY_LANDS: f32 = 0.6;
/// A hit point healed counts for less than one dealt, since only damage ends a fight.
pub(super) const HEALING: f32 = 0.6;
/// How many turns ahead anyone looks.
const HORIZON: u32 = 3;
/// The most summons that one fighter keeps, its summons' own included.
const RETINUE: usize = 4;

/// A poor roll and a good one, whose average is that of the dice.
fn typical_rolls(dice: &Dice) -> [i32; 2] {
    if matches!(dice, Dice::Ask) {
        return [GUESSED_AMOUNT; 2];
    }
    let (low, high) = dice.faces().into_inner();
    let quarter = (high - low) / 4;
    [low + quarter, high - quarter]
}

pub(super) fn mean(dice: &Dice) -> f32 {
    dice.mean().unwrap_or(GUESSED_AMOUNT as f32).max(0.0)
}

impl Tactician<'_> {
    /// What a blow is worth to me on average, from its check to the target's defence.
    #[inline(always)]
    pub(super) fn attempt_worth(self, blow: Blow, odds: Odds, is_hit: bool) -> f32 {
        let worth = odds.success * self.blow_worth(Blow { power: odds.power, ..blow });
        if is_hit && worth != 0.0 { worth * self.gets_past(blow.target) } else { worth }
    }

    pub(super) fn blow(self, source: Source, target: FighterId) -> Blow {
        Blow { from: self.me, target, source, power: 100, stopped: 0 }
    }

    /// The share of a hit that is left after every block and dodge that the target can try.
    pub(super) fn gets_past(self, target: FighterId) -> f32 {
        let tried = [Defence::Block, Defence::Dodge].into_iter();
        let tried = tried.filter(|defence| self.fight.can_defend(target, *defence));
        tried.map(|defence| 1.0 - self.defence_odds(target, defence).stops).product()
    }

    pub(super) fn defence_odds(self, who: FighterId, defence: Defence) -> Odds {
        self.fight.odds(self.fight.modifier(who, defence.bonus()))
    }

    /// What it is worth to me that this blow lands.
    pub(super) fn blow_worth(self, blow: Blow) -> f32 {
        let target = blow.target;
        let (mut wounds, mut help, mut drained) = ([0.0; 2], 0.0, 0.0);
        for (place, outcome) in self.fight.outcomes(blow).iter().enumerate() {
            match *outcome {
                _ if !self.fight.reaches(outcome, target) => {}
                Outcome::Damage(ref dice, kind) | Outcome::Drain(ref dice, kind) => {
                    let [poor, good] = self.typical_damage(blow, place, &dice.dice(&|_| 0), kind);
                    wounds = [wounds[0] + poor, wounds[1] + good];
                    if matches!(outcome, Outcome::Drain(..)) {
                        drained += (poor + good) / 2.0;
                    }
                }
                Outcome::Heal(ref dice) => {
                    let amount = mean(&dice.dice(&|_| 0)) * blow.power as f32 / 100.0;
                    help += self.healing(target, amount) * self.stature(target);
                }
                Outcome::Apply(effect, ref actions) => {
                    help += self.placing(
                        effect,
                        actions.as_ref().map(|it: &Formula| it.typical(&|_| 0).unwrap_or(1) as u32),
                        target,
                    )
                }
                Outcome::Cure(effect) => help += self.curing(effect, target),
                Outcome::Summon(creature, ref actions) => {
                    help += self.summoning(
                        creature,
                        actions.as_ref().map(|it: &Formula| it.typical(&|_| 0).unwrap_or(1) as u32),
                    )
                }
                Outcome::Restore(item, ref count) => {
                    help += self.restoring(target, item, count.typical(&|_| 0).unwrap_or(1) as u32)
                }
                _ => {}
            }
        }
        if wounds[1] == 0.0 && help == 0.0 {
            return 0.0;
        }
        let loss = (self.loss(target, wounds[0]) + self.loss(target, wounds[1])) / 2.0;
        let to_me = |who, gain: f32| if self.is_ally(who) { gain } else { -gain };
        to_me(target, help - loss) + to_me(blow.from, self.healing(blow.from, drained))
    }

    #[inline(always)]
    pub(super) fn typical_damage(
        self,
        blow: Blow,
        place: usize,
        dice: &Dice,
        kind: Option<DamageKindId>,
    ) -> [f32; 2] {
        let (bonus, [poor, good]) = (self.fight.amount_bonus(blow, place), typical_rolls(dice));
        let amount = |shown| Amount::of(dice, shown, bonus, blow.power);
        let harm = self.fight.harm(blow, amount(poor), kind);
        [harm.dealt() as f32, Harm { amount: amount(good), ..harm }.dealt() as f32]
    }

    /// Damage past the last hit point is wasted, but whoever falls also loses an action.
    #[inline(always)]
    fn loss(self, who: FighterId, damage: f32) -> f32 {
        if damage == 0.0 {
            return 0.0;
        }
        let fighter = self.fight.fighter(who);
        let barriers: f32 = fighter.effects.iter().map(|active| active.absorb as f32).sum();
        let left = fighter.hp as f32 + barriers;
        if damage < left { damage } else { left + self.threat(who) }
    }

    /// At half of the hit points, or below.
    #[inline(always)]
    pub(super) fn is_badly_hurt(self, who: FighterId) -> bool {
        let fighter = self.fight.fighter(who);
        fighter.hp <= fighter.max_hp / 2
    }

    #[inline(always)]
    fn healing(self, who: FighterId, amount: f32) -> f32 {
        if amount == 0.0 || !self.is_badly_hurt(who) {
            return 0.0;
        }
        let fighter = self.fight.fighter(who);
        let healed = amount.min((fighter.max_hp - fighter.hp) as f32);
        let action_regained = if fighter.hp == 0 { self.threat(who) } else { 0.0 };
        (healed * HEALING + action_regained) * self.patience
    }

    /// Someone frailer than I am counts for that much less, so that potions do not go on hawks.
    fn stature(self, who: FighterId) -> f32 {
        let max_hp = |who| self.fight.fighter(who).max_hp as f32;
        (max_hp(who) / max_hp(self.me)).min(1.0)
    }

    fn summoning(self, creature: CreatureId, actions: Option<u32>) -> f32 {
        let master = |who| {
            let summoner = |who: &FighterId| {
                let fighter = self.fight.fighter(*who);
                fighter.owner().filter(|_| fighter.is_summon())
            };
            std::iter::successors(Some(who), summoner).last()
        };
        let summons = self.fight.fighters().entries();
        let summons = summons.filter(|(_, fighter)| fighter.is_summon() && fighter.is_in_fight());
        if summons.filter(|(who, _)| master(*who) == master(self.me)).count() >= RETINUE {
            return 0.0;
        }
        let creature = &self.fight.encounter().creatures[creature];
        let bonus = |bonus| creature.traits.bonus(bonus);
        let threat = self.threat_of(creature, bonus(Bonus::Attack), bonus(Bonus::Damage));
        // It also draws blows that would have fallen on someone else.
        (threat * turns(actions) + creature.typical_hp() as f32 * HEALING / 2.0) * self.patience
    }

    /// Stock is worth an action for every half of it, once at least half is gone.
    pub(super) fn restoring(self, who: FighterId, item: UsableId, count: u32) -> f32 {
        let (room, held) = (self.fight.room_for(who, item), self.fight.fighter(who).count_of(item));
        if room == 0 || room < held {
            return 0.0;
        }
        let share = count.min(room) as f32 / (room + held) as f32;
        2.0 * share * self.threat(who) * self.patience
    }

    /// Roughly what one action of this fighter's does to its enemies.
    pub(super) fn threat(self, who: FighterId) -> f32 {
        let bonus = |bonus| self.fight.bonus(who, bonus);
        self.threat_of(self.fight.creature(who), bonus(Bonus::Attack), bonus(Bonus::Damage))
    }

    /// Its best weapon stands for all that it can do, and a second weapon or an ability for half
    /// as much again.
    fn threat_of(self, creature: &Creature, attack: i32, damage: i32) -> f32 {
        let strikes = creature.weapons.iter().map(|weapon| {
            let odds = self.fight.odds(attack.saturating_add(weapon.attack).into());
            let amount = weapon
                .does
                .first()
                .and_then(Outcome::formula)
                .map_or(0.0, |it| mean(&it.dice(&|_| 0)));
            odds.success * odds.power as f32 / 100.0 * (amount + damage as f32)
        });
        let has_more = creature.weapons.len() > 1 || !creature.abilities.is_empty();
        strikes.fold(1.0, f32::max) * USUALLY_LANDS * if has_more { 1.5 } else { 1.0 }
    }
}

/// How much of a duration falls within the horizon.
pub(super) fn turns(actions: Option<u32>) -> f32 {
    actions.map_or(HORIZON, |actions| actions.min(HORIZON)) as f32
}
